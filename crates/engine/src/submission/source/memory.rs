use anyhow::Context;

use super::{Entry, Kind, Source, Visit};
use crate::folder::Folder;
use crate::submission::Problem;

/// Files that are in memory already, such as those dropped on the students' site.
pub struct Memory<'a>(pub &'a Folder);

impl Source for Memory<'_> {
    fn walk(&mut self, visit: Visit) -> Result<(), Problem> {
        self.0.files().try_for_each(|(name, bytes)| {
            visit(Entry {
                name,
                kind: Kind::File,
                size: bytes.len() as u64,
                copy_to: &mut |writer| {
                    writer.write_all(bytes).context("cannot copy a file").map_err(Problem::Machine)
                },
            })
        })
    }

    fn is_archive(&self) -> bool {
        false
    }
}
