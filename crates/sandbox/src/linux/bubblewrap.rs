//! The command line that puts a launcher in its own namespaces.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::plan::Plan;

const LAUNCHER: &str = "/.launcher";
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/urandom", "/dev/tty"];
const DEVICE_LINKS: [(&str, &str); 5] = [
    ("/dev/random", "urandom"),
    ("/dev/fd", "/proc/self/fd"),
    ("/dev/stdin", "fd/0"),
    ("/dev/stdout", "fd/1"),
    ("/dev/stderr", "fd/2"),
];

/// `fixtures` pairs each file with the absolute path at which it is to appear.
pub fn bubblewrap(
    program: &Path,
    launcher: &Path,
    plan: &Plan,
    fixtures: &[(PathBuf, PathBuf)],
) -> Command {
    let mut command = Command::new(program);
    // --die-with-parent would follow the spawning thread, so the launcher sees to that itself.
    command.args(["--unshare-pid", "--as-pid-1", "--unshare-net", "--unshare-ipc"]);
    command.args(["--unshare-uts", "--hostname", "grader"]);
    command.args(["--proc", "/proc"]);

    let mut mounts = Mounts { command, made: BTreeSet::new() };
    // This takes half the mounts of `--dev`, and gives no way to open more terminals.
    for device in DEVICES.map(Path::new) {
        mounts.bind("--dev-bind", device, device);
    }
    for (link, target) in DEVICE_LINKS {
        mounts.bind("--symlink", target.as_ref(), link.as_ref());
    }
    if plan.has_private_tmp {
        mounts.bind("--bind", &plan.private_tmp(), "/tmp".as_ref());
    }
    for path in &plan.readable {
        mounts.show(path);
    }
    mounts.bind("--ro-bind", launcher, LAUNCHER.as_ref());
    let opened: BTreeSet<_> =
        fixtures.iter().filter_map(|(_, shown)| folder_to_open(shown, plan)).collect();
    for folder in &opened {
        mounts.open_up(folder, fixtures);
    }
    for (file, shown) in fixtures {
        mounts.bind("--ro-bind", file, shown);
    }
    mounts.bind("--bind", &plan.writable, &plan.writable);

    let mut command = mounts.command;
    for folder in &opened {
        command.arg("--remount-ro").arg(folder);
    }
    command.args(["--remount-ro", "/", "--", LAUNCHER]);
    command
}

/// The nearest existing folder above a fixture, if a read-only mount covers it.
fn folder_to_open(fixture: &Path, plan: &Plan) -> Option<PathBuf> {
    let folder = fixture.ancestors().skip(1).find(|folder| folder.is_dir())?;
    let covered = plan.readable.iter().any(|readable| folder.starts_with(readable));
    folder.canonicalize().ok().filter(|_| covered)
}

struct Mounts {
    command: Command,
    made: BTreeSet<PathBuf>,
}

impl Mounts {
    fn show(&mut self, path: &Path) {
        match path.read_link() {
            Ok(target) => self.bind("--symlink", &target, path),
            Err(_) => self.bind("--ro-bind", path, path),
        }
    }

    fn bind(&mut self, how: &str, source: &Path, place: &Path) {
        // Left to itself, bubblewrap would make these folders private to root.
        let parents: Vec<_> =
            place.ancestors().skip(1).filter(|path| path.parent().is_some()).collect();
        for parent in parents.into_iter().rev() {
            if self.made.insert(parent.into()) {
                self.command.arg("--dir").arg(parent);
            }
        }
        self.command.arg(how).arg(source).arg(place);
    }

    /// Replaces a read-only folder with one that has the same entries and room for fixtures.
    fn open_up(&mut self, folder: &Path, fixtures: &[(PathBuf, PathBuf)]) {
        self.command.arg("--tmpfs").arg(folder);
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            let path = entry.path();
            if !fixtures.iter().any(|(_, shown)| *shown == path) {
                self.show(&path);
            }
        }
    }
}
