//! Short hashes that name content.

use std::fs::File;
use std::io::{self, Write};
use std::sync::OnceLock;

use anyhow::{Context, Result};
use serde::Serialize;
use sha2::{Digest, Sha256};

#[derive(Default)]
pub struct Hasher(Sha256);

impl Hasher {
    /// 128 bits, so that nobody can craft a submission that takes another's result.
    pub fn finish(self) -> String {
        let mut half = [0; 16];
        half.copy_from_slice(&self.0.finalize()[..16]);
        format!("{:032x}", u128::from_be_bytes(half))
    }
}

impl Write for Hasher {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn of_bytes(bytes: &[u8]) -> String {
    Hasher(Sha256::new_with_prefix(bytes)).finish()
}

pub fn of_record(record: &impl Serialize) -> String {
    of_bytes(&serde_json::to_vec(record).expect("our records have only text for keys"))
}

/// Tells this build from any other, which a version number alone would not.
pub fn of_this_program() -> Result<&'static str> {
    static DIGEST: OnceLock<String> = OnceLock::new();
    if let Some(digest) = DIGEST.get() {
        return Ok(digest);
    }
    let mut hasher = Hasher::default();
    std::env::current_exe()
        .and_then(File::open)
        .and_then(|mut program| io::copy(&mut program, &mut hasher))
        .context("cannot read the grader's own program file")?;
    Ok(DIGEST.get_or_init(|| hasher.finish()))
}
