//! Pins the chance of a C or Java program, and shortens its sleeps.
//!
//! A generator takes its seed from the clock, so two reports would differ and a replay would play
//! another game. A pause for effect would be waited for in each of a hundred runs.

use std::fs;
use std::path::Path;
use std::sync::{LazyLock, OnceLock};

use anyhow::{Context, Result};
use regex::bytes::Regex;

use super::{has_program_with, programs_in};
use crate::plan::Plan;
use crate::probe::find_program;
use crate::sandbox::SEARCH_PATH;
use engine::folder::Folder;
use engine::runner::{Launch, Limits, Program, Runner};

const SOURCE: &str = "preload.c";
const LIBRARY: &str = "preload.so";

/// The libraries that are loaded before such programs. Each is built when it is first needed.
#[derive(Default)]
pub struct Libraries {
    c: OnceLock<Option<Vec<u8>>>,
    java: OnceLock<Option<Vec<u8>>>,
}

pub struct Pin<'a> {
    library: &'a [u8],
    seed: u64,
    may_hurry: bool,
}

impl Libraries {
    /// `None` for any other program, and on a machine where `cc` cannot build the library.
    pub fn pin(&self, launch: &Launch, runner: &dyn Runner) -> Option<Pin<'_>> {
        static CALLS: LazyLock<Regex> =
            LazyLock::new(|| Regex::new("\0(srand(om)?|u?sleep)\0").unwrap());
        let Program::Command(command) = &launch.program else { return None };
        let java = programs_in(command).into_iter().find(|it| Path::new(it).ends_with("java"));
        let library = match java {
            Some(java) => {
                self.java.get_or_init(|| build(include_str!("java.c"), &headers_of(java)?, runner))
            }
            None if has_program_with(&launch.folder, &CALLS) => {
                self.c.get_or_init(|| build(include_str!("libc.c"), &[], runner))
            }
            None => return None,
        };
        let may_hurry = !may_keep_time(&launch.folder);
        Some(Pin { library: library.as_deref()?, seed: launch.seed, may_hurry })
    }
}

/// Whether a sleep may race a timer, a thread or another process, and so must last as long as it says.
fn may_keep_time(folder: &Folder) -> bool {
    static IN_C: LazyLock<Regex> = LazyLock::new(|| {
        let calls = "clock_gettime|gettimeofday|alarm|setitimer|timer_create|pthread_create|thrd_create|fork|fcntl|ioctl|select|poll";
        Regex::new(&format!("\0({calls})\0|chrono|_M_start_thread")).unwrap()
    });
    static IN_JAVA: LazyLock<Regex> = LazyLock::new(|| {
        let names = r"currentTimeMillis|nanoTime|java/time/|java/util/(Date|Calendar|Timer)|Runnable|Callable|Supplier|\x05start|\x05ready|\x09available";
        Regex::new(names).unwrap()
    });
    // What is packed in a jar cannot be searched.
    let is_timed = |(path, bytes): (&str, &[u8])| {
        path.ends_with(".jar") || path.ends_with(".class") && IN_JAVA.is_match(bytes)
    };
    has_program_with(folder, &IN_C) || folder.files().any(is_timed)
}

/// The options with which `cc` finds the headers of the JDK that this program belongs to.
fn headers_of(java: &str) -> Option<[String; 2]> {
    let program = find_program(java, SEARCH_PATH.as_ref())?.canonicalize().ok()?;
    let home = program.parent()?.parent()?;
    Some(["include", "include/linux"].map(|it| format!("-I{}", home.join(it).display())))
}

fn build(source: &str, options: &[String], runner: &dyn Runner) -> Option<Vec<u8>> {
    let mut folder = Folder::default();
    folder.insert(SOURCE, source.as_bytes()).ok()?;
    let command = ["cc", "-shared", "-fPIC", SOURCE, "-o", LIBRARY, "-ldl"].map(String::from);
    let built = runner.build(&folder, &[&command, options].concat(), &Limits::default()).ok()?;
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
            plan.environment.extend(self.may_hurry.then(|| ("GRADER_HURRY".into(), "1".into())));
        }
        Ok(())
    }
}
