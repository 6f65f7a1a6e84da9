//! Turns a lab's files into a checked [`Lab`], and deals its seeded values.

mod answers;
mod course_files;
mod deal;
mod dry_run;
mod field;
mod files;
mod fingerprint;
mod jinja;
mod json;
mod limits;
mod name;
mod named_results;
mod own_programs;
pub mod pack;
pub mod play;
mod size;
pub mod spec;
pub mod step;
pub mod suite;
mod template;
#[cfg(test)]
mod tests;
mod validate;
pub mod vocabulary;
mod window;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

pub use files::{Files, built_in, built_in_folder};
pub use name::Name;
pub use named_results::ResultRule;
pub use own_programs::{Finished, run_own_programs_with};
pub use spec::Case;
use spec::{CaseFile, LabFile, ProgramSpec, Solution};
use step::Check;
pub use step::Step;
pub use template::{Template, Variables};
pub use vocabulary::Vocabulary;
pub use window::GO_ON;

use crate::folder::Folder;
pub use crate::games::BUILT_IN;
use crate::yaml;

pub const LAB_FILE: &str = "lab.yaml";
/// A terminal silently cuts a typed line after this many bytes.
pub const LONGEST_LINE: usize = if cfg!(target_os = "linux") { 4095 } else { 1023 };

#[derive(Debug)]
pub struct Lab {
    pub name: String,
    pub title: String,
    pub seed: u64,
    /// The names of the files that a student hands in.
    pub files: Vec<String>,
    pub spec: LabFile,
    pub cases: Vec<Case>,
    pub dialogues: BTreeMap<String, Vec<Step>>,
    pub vocabulary: Vocabulary,
    /// The names of the numbers that its `number` checks follow.
    pub followed_numbers: Vec<String>,
    /// In a lab that never clicks or presses a key, a program that waits for one is only pausing.
    pub moves_in_window: bool,
    pub course_files: Folder,
    /// The cases without rules of play that those with rules depend on, by index. No game is played before them.
    pub before_play: Vec<usize>,
    pub source: Files,
    pub(crate) answers: answers::Answers,
}

impl Lab {
    /// Opens a built-in lab by name, the lab in a folder, or a pack.
    pub fn open(name_or_folder: &str) -> Result<Lab> {
        if let Some(name) = BUILT_IN.iter().find(|name| **name == name_or_folder) {
            return Lab::load(Files::BuiltIn(name));
        }
        if pack::is_named_as_one(name_or_folder) && !Path::new(name_or_folder).is_dir() {
            return pack::open_file(name_or_folder);
        }
        if !Path::new(name_or_folder).join(LAB_FILE).is_file() {
            bail!(
                "`{name_or_folder}` is neither a built-in lab nor a folder with a {LAB_FILE}. {}",
                yaml::suggestion(name_or_folder, BUILT_IN)
            );
        }
        Lab::load(Files::Folder(name_or_folder.into()))
    }

    fn load(source: Files) -> Result<Lab> {
        let spec: LabFile = yaml::from_file(&source.path(LAB_FILE), &source.read(LAB_FILE)?)?;
        let mut cases = Vec::new();
        let mut dialogues = BTreeMap::new();
        for name in &spec.case_files {
            let text = source.read_named(name)?;
            if suite::is_test_file(name) {
                cases.extend(suite::cases(name, &source.path(&name.text), &text)?);
                limits::check_count(cases.len(), dialogues.len(), &name.at)?;
                continue;
            }
            let file: CaseFile = yaml::from_file(&source.path(&name.text), &text)?;
            cases.extend(file.cases.into_iter().map(|case| case.in_part(&file.part)));
            for (dialogue, steps) in file.dialogues {
                if dialogues.insert(dialogue.text.clone(), steps).is_some() {
                    bail!(dialogue.at.mistake(format!(
                        "an earlier file has a dialogue `{}` too. Rename one.",
                        dialogue.text
                    )));
                }
            }
            limits::check_count(cases.len(), dialogues.len(), &name.at)?;
        }
        let mut lab = Lab {
            name: spec.name.clone(),
            title: spec.title.clone(),
            seed: spec.seed,
            files: spec.files.iter().map(|file| file.text.clone()).collect(),
            vocabulary: Vocabulary::new(&spec.vocabulary)?,
            followed_numbers: Vec::new(),
            before_play: Vec::new(),
            moves_in_window: false,
            course_files: course_files::read(&spec, &source)?,
            spec,
            cases,
            dialogues,
            source,
            answers: Default::default(),
        };
        limits::check_steps(&lab, None)?;
        lab.before_play = lab.find_cases_before_play();
        validate::structure(&lab)?;
        // A pack may have lost the cases that used a topic.
        if !matches!(lab.source, Files::Pack(_)) {
            validate::own_topics(&lab)?;
        }
        play::validate::structure(&lab)?;
        let followed = validate::all_steps(&lab).into_iter().filter_map(|step| match step {
            Step::Check(step::Check::Number(number)) => Some(number.called.clone()),
            _ => None,
        });
        lab.followed_numbers = itertools::Itertools::unique(followed).collect();
        lab.moves_in_window = validate::all_steps(&lab).into_iter().any(window::has_moves);
        named_results::check(&lab)?;
        Ok(lab)
    }

    /// The Python file that is the lab's program, if it is in Python.
    pub fn script(&self) -> Option<&str> {
        match &self.spec.program {
            ProgramSpec::Python(file) => Some(&file.text),
            ProgramSpec::Command { .. } => None,
        }
    }

    /// The names of the student's files and of the course's.
    pub fn files_beside_the_program(&self) -> Vec<&str> {
        let given = self.course_files.files().map(|(name, _)| name);
        self.files.iter().map(String::as_str).chain(given).collect()
    }

    /// The Python packages that it names, and pytest if one of its test files needs that.
    pub fn packages(&self) -> Vec<&str> {
        let mut tests = self.cases.iter().filter_map(|case| case.test.as_ref());
        let mut packages: Vec<&str> = self.spec.packages.iter().map(String::as_str).collect();
        let has_pytest = packages.iter().any(|name| name.split("==").next() == Some("pytest"));
        packages.extend((!has_pytest && tests.any(|it| it.suite.needs_pytest)).then_some("pytest"));
        packages
    }

    /// Whether its game is played by two people, and not against the computer.
    pub fn is_for_two(&self) -> bool {
        validate::all_steps(self).iter().any(|step| matches!(step, Step::Check(Check::Player(_))))
    }

    pub fn learn(&self) -> Option<&spec::Learn> {
        self.spec.manners.as_ref()?.learn.as_ref()
    }

    /// This is true of a pack too, which has that solution's answers in its place.
    pub fn has_solution_folder(&self) -> bool {
        matches!(self.spec.solution, Some(Solution::Folder(_)))
    }

    pub fn solution_folder(&self) -> Option<PathBuf> {
        match &self.spec.solution {
            Some(Solution::Folder(name)) => Some(self.source.folder()?.join(&name.text)),
            _ => None,
        }
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.cases.iter().position(|case| case.id.text == id)
    }

    /// These steps, the steps inside them and those of the dialogues that they name.
    pub fn reach<'a>(&'a self, steps: impl IntoIterator<Item = &'a Step>) -> Vec<&'a Step> {
        self.walk(steps, Step::inner)
    }

    /// As `reach`, but only into the steps that `inside` gives. Each dialogue is entered once.
    fn walk<'a>(
        &'a self,
        steps: impl IntoIterator<Item = &'a Step>,
        inside: fn(&Step) -> Vec<&Step>,
    ) -> Vec<&'a Step> {
        let mut reached = Vec::from_iter(steps);
        let mut entered = BTreeSet::new();
        let mut next = 0;
        while let Some(step) = reached.get(next).copied() {
            reached.extend(inside(step));
            if let Some(name) = step.dialogue().filter(|name| entered.insert(&name.text)) {
                reached.extend(self.dialogues.get(&name.text).into_iter().flatten());
            }
            next += 1;
        }
        reached
    }

    /// Whether the case judges the runs of the others in its part.
    pub fn watches_all_runs(&self, case: &Case) -> bool {
        self.reach(&case.steps)
            .iter()
            .any(|step| matches!(step, Step::Check(step::Check::NeverCrashes)))
    }

    /// The cases that must be judged before this one, by index.
    pub fn prerequisites(&self, case: &Case) -> Vec<usize> {
        let given = case
            .step_lists()
            .flat_map(|steps| self.reach(steps))
            .flat_map(|step| step.named(step::Named::Case));
        let mut before: Vec<usize> =
            case.needs.iter().chain(given).filter_map(|id| self.index_of(&id.text)).collect();
        if !case.play.is_empty() {
            before.extend(&self.before_play);
        }
        if self.watches_all_runs(case) {
            let watched = |other: &Case| other.part == case.part && !self.watches_all_runs(other);
            before.extend((0..self.cases.len()).filter(|&index| watched(&self.cases[index])));
        }
        before
    }
}

/// The one built-in lab that has a file among those handed in.
pub fn detect(holds: impl Fn(&str) -> bool) -> Option<&'static str> {
    #[derive(serde::Deserialize)]
    struct Summary {
        files: Vec<String>,
    }
    let fits = |name: &&'static str| {
        let text = Files::BuiltIn(name).read(LAB_FILE).unwrap_or_default();
        let files = yaml::from_str(&text).map(|summary: Summary| summary.files).unwrap_or_default();
        files.iter().any(|file| file.ends_with(".py") && holds(file))
    };
    itertools::Itertools::exactly_one(BUILT_IN.into_iter().filter(fits)).ok()
}

/// Why a terminal would not deliver this line as written, if it would not.
pub fn untypable(line: &str) -> Option<String> {
    if line.len() > LONGEST_LINE {
        return Some(format!(
            "a terminal cuts this line of {} bytes. Keep it to {LONGEST_LINE}.",
            line.len()
        ));
    }
    let control = line.chars().find(|c| c.is_control() && *c != '\t')?;
    Some(format!("a typed line cannot hold {control:?}. To type several lines, give a list."))
}
