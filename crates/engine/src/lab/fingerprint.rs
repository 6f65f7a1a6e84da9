//! One hash of everything in a lab that can change a mark.

use anyhow::Result;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::files::is_clutter;
use super::{LAB_FILE, Lab, Variables, json};

impl Lab {
    /// Covers the lab's own files, its solution, its helper and the dealt values. A dealer program, and any file
    /// that it reads, can change a mark only through those values.
    pub fn fingerprint(&self, dealt: &Variables) -> Result<String> {
        let mut hash = Sha256::new();
        let mut add = |bytes: &[u8]| {
            hash.update((bytes.len() as u64).to_le_bytes());
            hash.update(bytes);
        };
        add(json::from_template_value(&dealt.context())?.to_string().as_bytes());
        let texts = self.spec.case_files.iter().chain(self.spec.lists.values());
        for name in texts.map(|name| name.text.as_str()).chain([LAB_FILE]) {
            add(self.source.read(name)?.as_bytes());
        }
        for test in self.cases.iter().filter_map(|case| case.test.as_ref()) {
            add(self.source.read(&test.conftest()).unwrap_or_default().as_bytes());
        }
        for (name, bytes) in self.course_files.files() {
            add(name.as_bytes());
            add(bytes);
        }
        let solution = self.solution_folder().map(|folder| (folder, usize::MAX));
        // A helper may import or read any file that lies beside it.
        let beside_helper = self.spec.helper.iter().filter_map(|word| {
            let file =
                Some(self.source.folder()?.join(&word.text)).filter(|path| path.is_file())?;
            Some((file.parent()?.to_owned(), 1))
        });
        for (folder, depth) in solution.into_iter().chain(beside_helper) {
            let walk = WalkDir::new(&folder).max_depth(depth).sort_by_file_name().into_iter();
            for entry in walk.filter_entry(|entry| !is_clutter(entry.path())).flatten() {
                if let Some(Ok(content)) =
                    entry.path().is_file().then(|| std::fs::read(entry.path()))
                {
                    add(entry.path().strip_prefix(&folder)?.as_os_str().as_encoded_bytes());
                    add(&content);
                }
            }
        }
        Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
    }
}
