//! Pins the chance of a C program that calls `srand(time(NULL))`.
//!
//! All its runs within one second would draw alike, and a replay in the next would play another game.

use std::fs;
use std::sync::{LazyLock, OnceLock};

use anyhow::{Context, Result};
use regex::bytes::Regex;

use super::has_program_with;
use crate::plan::Plan;
use engine::folder::Folder;
use engine::runner::{Launch, Limits, Program, Runner};

const SOURCE: &str = "clock_seed.c";
const LIBRARY: &str = "clock_seed.so";

/// The library that is loaded before such a program. It is built when the first one is met.
#[derive(Default)]
pub struct Library(OnceLock<Option<Vec<u8>>>);

pub struct Pin<'a> {
    library: &'a [u8],
    seed: u64,
}

impl Library {
    /// `None` for any other program, and on a machine where `cc` cannot build the library.
    pub fn pin(&self, launch: &Launch, runner: &dyn Runner) -> Option<Pin<'_>> {
        static SEEDS: LazyLock<Regex> = LazyLock::new(|| Regex::new("\0srand(om)?\0").unwrap());
        let is_a_students = matches!(launch.program, Program::Command(_));
        (is_a_students && has_program_with(&launch.folder, &SEEDS)).then_some(())?;
        let library = self.0.get_or_init(|| build(runner)).as_deref()?;
        Some(Pin { library, seed: launch.seed })
    }
}

fn build(runner: &dyn Runner) -> Option<Vec<u8>> {
    let mut folder = Folder::default();
    folder.insert(SOURCE, include_bytes!("srand.c").as_slice()).ok()?;
    let command = ["cc", "-shared", "-fPIC", SOURCE, "-o", LIBRARY, "-ldl"].map(String::from);
    let built = runner.build(&folder, &command, &Limits::default()).ok()?;
    built.folder.get(LIBRARY).map(<[u8]>::to_vec)
}

impl Pin<'_> {
    pub fn plan_run(&self, plan: &mut Plan) -> Result<()> {
        let path = plan.writable.join(LIBRARY).to_string_lossy().into_owned();
        // The loader would take these signs to part two paths, and complain on the student's screen.
        if !path.contains([' ', ':']) {
            fs::write(&path, self.library).context("cannot write the library that pins chance")?;
            let seed = (self.seed as u32).to_string();
            plan.environment.extend([("LD_PRELOAD".into(), path), ("GRADER_SEED".into(), seed)]);
        }
        Ok(())
    }
}
