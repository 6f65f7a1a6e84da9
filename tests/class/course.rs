//! A scratch folder with a lab, submissions in `in`, and results in `out`.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use assert_cmd::assert::Assert;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

pub const GRADER: &str = env!("CARGO_BIN_EXE_grader");

pub const RIGHT: &str = "\
while (line := input('Number? ')) != 'q':
    print(int(line) * 2)
print('Bye')
";

/// Earns 1.5, for its goodbye.
pub fn wrong() -> String {
    RIGHT.replace("* 2", "* 3")
}

/// A right program that is like no other.
pub fn right_by(author: impl std::fmt::Display) -> String {
    format!("# {author}\n{RIGHT}")
}

pub struct Course(TempDir);

impl Course {
    pub fn new() -> Course {
        let course = Course(TempDir::new().unwrap());
        course.write("lab/lab.yaml", include_str!("lab/lab.yaml"));
        course.write("lab/cases.yaml", include_str!("lab/cases.yaml"));
        course
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn append(&self, name: &str, text: &str) {
        self.write(name, self.read(name) + text);
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn hand_in(&self, id: &str, program: impl AsRef<[u8]>) {
        self.write(&format!("in/{id}/double.py"), program);
    }

    pub fn zip(&self, name: &str, entries: &[(&str, &[u8])]) {
        let mut zip = zip::ZipWriter::new(File::create(self.path(name)).unwrap());
        let stored =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        for (name, contents) in entries {
            zip.start_file(*name, stored).unwrap();
            zip.write_all(contents).unwrap();
        }
        zip.finish().unwrap();
    }

    /// `arguments` are split as a shell would split them.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path());
        command
    }

    pub fn grader(&self, arguments: &str) -> Assert {
        self.answering(arguments, "")
    }

    pub fn answering(&self, arguments: &str, answers: &str) -> Assert {
        assert_cmd::Command::from_std(self.command(GRADER, arguments)).write_stdin(answers).assert()
    }

    pub fn class(&self, arguments: &str) -> Assert {
        self.grader(&format!("class --lab ./lab --out out {arguments}"))
    }

    /// These columns of `grades.csv`, one string for each row.
    pub fn grades(&self, columns: &str) -> Vec<String> {
        let mut table = csv::Reader::from_path(self.path("out/grades.csv")).unwrap();
        let pick = |row: HashMap<String, String>| {
            columns.split(' ').map(|column| row[column].as_str()).collect::<Vec<_>>().join("|")
        };
        table.deserialize().map(|row| pick(row.unwrap())).collect()
    }

    pub fn results_saved(&self, out: &str) -> usize {
        fs::read_dir(self.path(out).join("grader-records/results")).map_or(0, Iterator::count)
    }
}
