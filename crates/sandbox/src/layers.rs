//! The layers of protection, and what a set of them amounts to.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

/// A layer that can be asked for by name.
#[derive(Clone, Copy, PartialEq, Eq, Debug, ValueEnum)]
pub enum Layer {
    /// Limits, a clean environment and, for root, an unprivileged user (always on)
    Limits,
    /// Landlock and seccomp
    Landlock,
    /// bubblewrap's namespaces
    Bubblewrap,
}

/// How much protection is in force, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, ValueEnum)]
pub enum Level {
    /// Limits and a clean environment
    Limits,
    /// At least a separate, unprivileged user
    User,
    /// Landlock or bubblewrap
    Kernel,
    /// bubblewrap
    Bubblewrap,
}

/// What is in force besides the limits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Layers {
    pub user: bool,
    pub seccomp: bool,
    pub landlock: bool,
    pub bubblewrap: bool,
}

impl Layers {
    pub fn level(self) -> Level {
        match self {
            Self { bubblewrap: true, .. } => Level::Bubblewrap,
            Self { landlock: true, .. } => Level::Kernel,
            Self { user: true, .. } => Level::User,
            _ => Level::Limits,
        }
    }

    pub fn describe(self) -> String {
        let names = [
            (self.bubblewrap, "bubblewrap"),
            (self.landlock, "Landlock"),
            (self.seccomp, "seccomp"),
            (self.user, "unprivileged user"),
        ];
        let in_force: Vec<_> = names.iter().filter(|(on, _)| *on).map(|(_, name)| *name).collect();
        if in_force.is_empty() {
            "limits only".into()
        } else {
            format!("{}, limits", in_force.join(", "))
        }
    }
}
