//! The Python package `grader_python`, which runs in the course's interpreter.

use std::io;

use include_dir::{Dir, include_dir};

static PACKAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/grader_python");

/// Each source file, with its path inside the package.
pub fn sources() -> Vec<(&'static str, &'static str)> {
    let (mut folders, mut found) = (vec![&PACKAGE], Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        let named =
            folder.files().filter_map(|file| file.path().to_str().zip(file.contents_utf8()));
        found.extend(named.filter(|(path, _)| path.ends_with(".py")));
    }
    found
}

pub fn source(path: &str) -> io::Result<&'static str> {
    let text = PACKAGE.get_file(path).and_then(|file| file.contents_utf8());
    text.ok_or_else(|| io::Error::other(format!("the grader has no Python file {path}")))
}
