//! The zip that Gradescope takes as an autograder.

mod lab_copy;
pub mod program;

use std::fs::File;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use engine::folder::Folder;
use engine::lab::Lab;
use engine::report::gradescope::{GRADER_FAILED, not_graded};

const SETTINGS: &str = "settings.sh";
const SEED_SETTING: &str = "export GRADER_SEED=";
/// Kept back from Gradescope's timeout, to stop the grader and say so.
const SPARE_SECONDS: u32 = 30;

pub struct Autograder<'a> {
    pub lab: &'a Lab,
    pub part: Option<&'a str>,
    pub seed: u64,
    pub timeout_minutes: u32,
    /// Ubuntu packages for `setup.sh` to install.
    pub packages: &'a [String],
    /// A `grader` program that [`program::read`] accepted.
    pub program: Vec<u8>,
    /// The licences of all that is linked into that program.
    pub licences: Folder,
}

struct Entry {
    name: String,
    content: Vec<u8>,
    is_executable: bool,
}

impl Entry {
    fn data(name: &str, content: impl Into<Vec<u8>>) -> Entry {
        Entry { name: name.to_owned(), content: content.into(), is_executable: false }
    }

    fn executable(name: &str, content: impl Into<Vec<u8>>) -> Entry {
        Entry { is_executable: true, ..Entry::data(name, content) }
    }
}

impl Autograder<'_> {
    /// `out` is where the zip will go, so that it does not pack an earlier copy of itself.
    pub fn zip(self, out: &Path) -> Result<Vec<u8>> {
        self.lab.deal(self.seed)?;
        let lab = lab_copy::make(self.lab, self.seed, out)?;
        let too_slow = format!(
            "Grading did not finish within {} seconds. Your program may be very slow, or the \
             machine may have been busy.",
            self.seconds()
        );
        let mut entries = vec![
            Entry::executable("setup.sh", include_str!("setup.sh")),
            Entry::executable("run_autograder", include_str!("run_autograder")),
            Entry::data(SETTINGS, self.settings(&lab.place)?),
            Entry::data("failed.json", not_graded(GRADER_FAILED).to_string()),
            Entry::data("too-slow.json", not_graded(&too_slow).to_string()),
            Entry::data("NOTICE.txt", reference::words::NOTICE),
        ];
        let licences = self.licences.files();
        entries.extend(licences.map(|(name, text)| Entry::data(&format!("licenses/{name}"), text)));
        entries.extend(lab.entries);
        entries.push(Entry::executable("grader", self.program));

        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for entry in entries {
            let mode = if entry.is_executable { 0o755 } else { 0o644 };
            zip.start_file(entry.name, SimpleFileOptions::default().unix_permissions(mode))?;
            zip.write_all(&entry.content)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    fn seconds(&self) -> u32 {
        self.timeout_minutes * 60 - SPARE_SECONDS
    }

    fn settings(&self, lab: &str) -> Result<String> {
        let part = self.part.into_iter().flat_map(|part| ["--part", part]);
        Ok(format!(
            "# {mark}
# Any user can read a command line, so the seed goes in the environment.
{SEED_SETTING}{seed}
export GRADER_REQUIRE_PROTECTION=${{GRADER_REQUIRE_PROTECTION:-user}}
options=({options})
packages=({packages})
python_packages=({python_packages})
seconds={seconds}
",
            mark = program::version_mark(),
            seed = self.seed,
            options = shlex::try_join(["--lab", lab].into_iter().chain(part))?,
            packages = shlex::try_join(self.packages.iter().map(String::as_str))?,
            python_packages = shlex::try_join(self.lab.packages())?,
            seconds = self.seconds(),
        ))
    }
}

/// The seed of a zip that was exported earlier.
pub fn seed_in(zip: &Path) -> Result<u64> {
    let mut archive = ZipArchive::new(File::open(zip)?)?;
    let settings = std::io::read_to_string(archive.by_name(SETTINGS)?)?;
    settings
        .lines()
        .find_map(|line| line.strip_prefix(SEED_SETTING)?.parse().ok())
        .context("it holds no seed")
}
