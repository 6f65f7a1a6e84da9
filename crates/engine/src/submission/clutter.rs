//! What tools leave in a student's folder. It is never read, and a link in it is not refused.

use std::collections::BTreeSet;

use super::names::{file_name, folder_of};

const LEFT_BY_OPENING: [&str; 6] =
    ["__MACOSX", "__pycache__", ".git", ".DS_Store", "Thumbs.db", "desktop.ini"];
const FOLDERS: [&str; 2] = ["node_modules", "site-packages"];
const FILES: [&str; 1] = ["Icon\r"];
const ENVIRONMENT_NAMES: [&str; 2] = ["venv", ".venv"];
/// Only these parts of a virtual environment go, because beginners save their work beside them.
const ENVIRONMENT_PARTS: [&str; 10] =
    ["bin", "etc", "include", "Include", "lib", "Lib", "lib64", "pyvenv.cfg", "Scripts", "share"];

/// Whether a file or folder of this name appears when someone merely opens or runs a submission.
/// A class leaves these out of a submission's digest, so a change here flags stored rulings.
pub fn is_left_by_opening(name: &str) -> bool {
    LEFT_BY_OPENING.contains(&name) || name.starts_with("._")
}

pub fn is_clutter_folder(name: &str) -> bool {
    is_left_by_opening(name)
        || FOLDERS.contains(&name)
        || (name.starts_with('.') && !ENVIRONMENT_NAMES.contains(&name))
}

/// Whether its path alone shows that a file or link is clutter.
pub fn is_clutter(path: &str) -> bool {
    let name = file_name(path);
    folder_of(path).split('/').any(is_clutter_folder)
        || [&FOLDERS[..], &FILES, &ENVIRONMENT_NAMES].iter().any(|names| names.contains(&name))
        || is_left_by_opening(name)
        || name.starts_with(".#")
        || name.ends_with('~')
        || name.ends_with(".swp")
}

/// Folders of any name that a file inside them shows to be a tool's.
#[derive(Default)]
pub struct ToolFolders {
    environments: BTreeSet<String>,
    whole: BTreeSet<String>,
}

impl ToolFolders {
    pub fn notice(&mut self, path: &str) {
        let folder = folder_of(path);
        if file_name(path) == "pyvenv.cfg" {
            self.environments.insert(folder.to_owned());
        } else if file_name(path) == "CACHEDIR.TAG" {
            self.whole.insert(folder.to_owned());
        } else if file_name(folder) == "conda-meta" {
            self.whole.insert(folder_of(folder).to_owned());
        }
    }

    /// The tool's folder that `path` belongs to. It is empty for an environment at the very top.
    pub fn owner_of<'a>(&self, path: &'a str) -> Option<&'a str> {
        let mut child = path;
        while !child.is_empty() {
            let folder = folder_of(child);
            let is_owner = if self.is_environment(folder) {
                ENVIRONMENT_PARTS.contains(&file_name(child))
            } else {
                !folder.is_empty() && self.whole.contains(folder)
            };
            if is_owner {
                return Some(folder);
            }
            child = folder;
        }
        None
    }

    fn is_environment(&self, folder: &str) -> bool {
        self.environments.contains(folder) || ENVIRONMENT_NAMES.contains(&file_name(folder))
    }
}
