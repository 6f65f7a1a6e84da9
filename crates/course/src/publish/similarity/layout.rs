//! Lays out the class's code as Dolos and JPlag read it.

use anyhow::{Context, Result};

use crate::publish::grades_csv::cell;
use crate::publish::output_files::OutputFiles;
use crate::records::roster::RosterEntry;
use crate::records::sources::Sources;
use crate::records::store::Store;

pub const FOLDER: &str = "code";

/// One submission's files.
pub struct Code<'a> {
    pub entry: &'a RosterEntry,
    pub key: String,
    /// A name for its folder that is safe in a path.
    pub folder: &'a str,
    pub files: &'a [String],
}

/// JPlag takes a folder for each submission. Dolos takes a list of files, here `info.csv`.
pub fn write(
    files: &mut OutputFiles,
    store: &Store,
    class: &[Code],
    starter: &Sources,
) -> Result<()> {
    let mut list = csv::Writer::from_writer(Vec::new());
    list.write_record(["filename", "id", "full_name", "ignored"])?;
    for Code { entry, key, folder, files: names } in class {
        let student = &entry.students[0];
        for name in *names {
            let path = format!("submissions/{folder}/{name}");
            files.write_from(&format!("{FOLDER}/{path}"), key.clone(), || {
                let sources = store.sources(key).unwrap_or_default();
                let file = sources.programs().find(|(saved, _)| saved == name);
                Ok(file.context("a saved file is lost; run `grader class --regrade-all`")?.1.into())
            })?;
            list.write_record([path, cell(&student.id), cell(&student.name), String::new()])?;
        }
    }
    for (index, (name, text)) in starter.files().enumerate() {
        let path = format!("starter/{name}");
        files.write(&format!("{FOLDER}/{path}"), text.into())?;
        // Dolos takes only one file of starter code.
        if index == 0 {
            list.write_record([&path, "", "", "true"])?;
        }
    }
    files.write(&format!("{FOLDER}/info.csv"), list.into_inner()?)
}
