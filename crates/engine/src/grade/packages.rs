//! Makes sure that the interpreter has what a lab's students were told that they may import.

use anyhow::{Result, ensure};

use crate::folder::Folder;
use crate::lab::Lab;
use crate::runner::{Runner, ask_tool};

pub fn check(lab: &Lab, runner: &dyn Runner) -> Result<()> {
    let wanted = lab.packages();
    if wanted.is_empty() {
        return Ok(());
    }
    let missing: Vec<String> = ask_tool(runner, &Folder::default(), "tools.packages", wanted)?;
    ensure!(
        missing.is_empty(),
        "the lab needs packages that {} lacks here, so nothing was graded. Run `python3 -m pip \
         install {}`, or name another interpreter with --python",
        runner.python(),
        missing.join(" ")
    );
    Ok(())
}
