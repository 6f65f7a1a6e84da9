//! Starts a lab's dealer or helper for the engine, which knows no process.

use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::Command;

use engine::lab::Finished;

pub fn run(command: &[&str], folder: &Path, input: &str) -> io::Result<Finished> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let output = Command::new(command[0])
        .args(&command[1..])
        .current_dir(folder)
        .env("PYTHONHASHSEED", "0")
        .env("PYTHONDONTWRITEBYTECODE", "1")
        .stdin(stdin)
        .output()?;
    let failure = (!output.status.success()).then(|| output.status.to_string());
    Ok(Finished { printed: output.stdout, complaint: output.stderr, failure })
}
