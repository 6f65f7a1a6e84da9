//! Finds out which guard tests this machine can run, without asking the grader that they test.

use std::process::{Command, Stdio};
use std::sync::OnceLock;

use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
use libtest_mimic::Trial;

#[derive(Clone, Copy)]
pub enum Need {
    KernelLayer,
    Bubblewrap,
    Mounts,
    SystemPython,
}

impl Need {
    fn words(self) -> &'static str {
        match self {
            Need::KernelLayer => "Landlock or bubblewrap",
            Need::Bubblewrap => "bubblewrap",
            Need::Mounts => "the right to make a mount namespace",
            Need::SystemPython => "/usr/bin/python3",
        }
    }

    fn is_met(self) -> bool {
        static KNOWN: [OnceLock<bool>; 4] = [const { OnceLock::new() }; 4];
        *KNOWN[self as usize].get_or_init(|| match self {
            Need::KernelLayer => has_landlock() || Need::Bubblewrap.is_met(),
            Need::Bubblewrap => succeeds(&[
                "bwrap",
                "--unshare-pid",
                "--unshare-net",
                "--ro-bind",
                "/",
                "/",
                "--proc",
                "/proc",
                "true",
            ]),
            Need::Mounts => succeeds(&[own_mounts(), &["true"]].concat()),
            Need::SystemPython => succeeds(&["/usr/bin/python3", "--version"]),
        })
    }
}

/// How to start a command whose mounts no other process sees.
pub fn own_mounts() -> &'static [&'static str] {
    let is_root = rustix::process::geteuid().is_root();
    if is_root { &["unshare", "--mount"] } else { &["unshare", "-rm"] }
}

fn has_landlock() -> bool {
    let rules = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    rules.handle_access(AccessFs::ReadFile).is_ok()
}

fn succeeds(words: &[&str]) -> bool {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).stdout(Stdio::null()).stderr(Stdio::null());
    command.status().is_ok_and(|status| status.success())
}

/// A test that cannot run here is listed as ignored, with what it needs.
pub fn trial(path: &str, test: fn(), needs: &[Need]) -> Trial {
    let name = path.split_once("::").map_or(path, |(_crate, name)| name);
    let trial = Trial::test(name, move || {
        test();
        Ok(())
    });
    match needs.iter().find(|need| !need.is_met()) {
        Some(need) => trial.with_ignored_flag(true).with_kind(format!("needs {}", need.words())),
        None => trial,
    }
}

/// Lists a module's tests, each with what it needs. The compiler warns of one that is left out.
macro_rules! guards {
    ($($test:ident $(: $first:ident $(+ $more:ident)*)?,)*) => {
        pub fn trials() -> Vec<libtest_mimic::Trial> {
            vec![$(crate::needs::trial(
                concat!(module_path!(), "::", stringify!($test)),
                $test,
                &[$(crate::needs::Need::$first $(, crate::needs::Need::$more)*)?],
            )),*]
        }
    };
}
pub(crate) use guards;
