//! The files of a drafted lab, and a scratch copy of them on which to try it.

use std::fs;

use anyhow::Result;
use itertools::Itertools;
use tempfile::TempDir;

use super::cases::{self, Case};
use super::search::Played;
use super::solution::Solution;
use super::yaml::{self, list, scalar};
use engine::lab::{LAB_FILE, Lab};
use engine::scratch;
use engine::submission::{self, Submission};

const CASES_FILE: &str = "cases.yaml";
const SOLUTION_FOLDER: &str = "solution";
const COURSE_FOLDER: &str = "course";
const EMPTY_SAMPLE: &str = "samples/empty";
const NO_CASES: &str = "cases: [{id: starts, name: It starts, points: 1, steps: [asks]}]\n";
const HEADING: &str = "\
# Drafted from the solution. `shows` asks for results, in any wording and layout.
# A `message` may be in any words too, but must differ from the program's answers under `unlike`.
format: 1
";

pub struct LabFiles<'a> {
    name: &'a str,
    solution: &'a Solution,
    scratch: TempDir,
}

impl<'a> LabFiles<'a> {
    pub fn new(name: &'a str, solution: &'a Solution) -> Result<Self> {
        Ok(LabFiles { name, solution, scratch: scratch::folder()? })
    }

    pub fn open_without_cases(&self) -> Result<Lab> {
        self.write_and_open(self.with(NO_CASES, ""))
    }

    pub fn open(&self, cases: &[Case], played: &[Played], with_manners: bool) -> Result<Lab> {
        let manners = if with_manners { manners(cases) } else { String::new() };
        self.write_and_open(self.with(&cases::written(cases, played), &manners))
    }

    pub fn submission(&self, lab: &Lab) -> Result<Submission> {
        Ok(submission::unpack(&self.scratch.path().join(SOLUTION_FOLDER))?.arrange(&lab.files)?)
    }

    pub fn finished(&self, cases: &[Case], played: &[Played]) -> Vec<(String, Vec<u8>)> {
        let mut files = self.with(&cases::written(cases, played), &manners(cases));
        let label = "{\"note\": \"It does nothing.\", \"at_most\": 0}\n";
        files.push((format!("{EMPTY_SAMPLE}/wrong.json"), label.into()));
        files.push((
            format!("{EMPTY_SAMPLE}/{}", self.solution.main()),
            self.solution.empty_program().into(),
        ));
        files
    }

    fn write_and_open(&self, files: Vec<(String, Vec<u8>)>) -> Result<Lab> {
        for (name, bytes) in files {
            let path = self.scratch.path().join(name);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, bytes)?;
        }
        Lab::open(&self.scratch.path().to_string_lossy())
    }

    fn with(&self, cases: &str, manners: &str) -> Vec<(String, Vec<u8>)> {
        let Solution { sources, data, .. } = self.solution;
        let copies = [(SOLUTION_FOLDER, sources), (COURSE_FOLDER, data)].into_iter().flat_map(
            |(folder, files)| {
                files.iter().map(move |(name, bytes)| (format!("{folder}/{name}"), bytes.clone()))
            },
        );
        let own = [(LAB_FILE, self.lab_file(manners)), (CASES_FILE, format!("{HEADING}\n{cases}"))];
        own.map(|(name, text)| (name.to_owned(), text.into_bytes()))
            .into_iter()
            .chain(copies)
            .collect()
    }

    fn lab_file(&self, manners: &str) -> String {
        let solution = self.solution;
        let sources = solution.sources.iter().map(|(name, _)| name.clone()).collect_vec();
        let mut lines = vec![
            "format: 1".to_owned(),
            format!("name: {}\ntitle: {0}", scalar(self.name)),
            format!("files: {}\nprogram:", list(&sources)),
        ];
        let (build, run) = (solution.build(), solution.run());
        if solution.language.is_python() {
            lines.push(format!("  python: {}", scalar(solution.main())));
        } else {
            lines.push("  command:".to_owned());
            lines.extend((!build.is_empty()).then(|| format!("    build: {}", list(&build))));
            lines.push(format!("    run: {}", list(&run)));
        }
        lines.extend(
            solution.language.cpu_seconds.map(|it| format!("limits:\n  cpu_seconds: {it}")),
        );
        let supplied = solution.data.iter().filter_map(|(name, _)| name.split('/').next()).unique();
        let supplied = supplied.map(|name| format!("{COURSE_FOLDER}/{name}")).collect_vec();
        lines.extend((!supplied.is_empty()).then(|| format!("course_files: {}", list(&supplied))));
        lines.extend(solution.reads_the_date.then(|| {
            format!(
                "today: {}",
                jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).date()
            )
        }));
        lines.push(format!(
            "solution:\n  folder: {SOLUTION_FOLDER}\n{manners}case_files: [{CASES_FILE}]\n"
        ));
        lines.join("\n")
    }
}

/// The first case, up to its first check, shows that a program's own opening questions are over.
fn manners(cases: &[Case]) -> String {
    let is_check = |step: &&String| {
        ["shows", "says", "expect", "writes"].iter().any(|verb| step.starts_with(verb))
    };
    let steps = cases.iter().take(1).flat_map(|case| &case.steps);
    let probe = steps.take_while_inclusive(|step| !is_check(step)).cloned().collect_vec();
    if !probe.iter().any(|step| step.starts_with("send")) {
        return String::new();
    }
    let comment =
        "# With this, the grader gets past questions and pauses that a student has added.";
    format!("{comment}\nmanners:\n  probe:\n{}\n", yaml::steps(&probe, 4))
}
