//! Names the misconceptions that failing runs show. `grader_python.diagnosis` sights them, and this
//! module keeps those that have to do with the failure.

mod variables;
mod what_if;

use anyhow::Result;
use itertools::Itertools;
use serde::Deserialize;

use super::describe::as_handed_in;
use super::evidence::Step;
use super::record::{Diagnosis, Table};
use super::replay::{End, Input, Replay, Watched};
use super::version::{Failed, Version};
use engine::grade::Grader;
use engine::submission::Submission;
use what_if::WhatIfs;

const MOST_FAILURES: usize = 6;
/// More would bury the first, which is the place to start.
const MOST_DIAGNOSES: usize = 4;
const MOST_OF_A_KIND: usize = 2;
const LONGEST_TEXT: usize = 500;

/// The watcher's report.
#[derive(Deserialize)]
struct WatcherReport {
    sightings: Vec<Sighting>,
    variables: variables::Variables,
}

#[derive(Deserialize)]
struct Sighting {
    file: String,
    line: u32,
    name: String,
    /// A line's number stands in it as `⟦12⟧`.
    message: String,
    advice: String,
    needs: Needs,
    /// Copies of the file in which Python does what the student expected.
    what_ifs: Vec<String>,
}

/// What must be true before a sighting is told. `sightings.py` gives the reasons.
#[derive(Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Needs {
    Crash,
    Nothing,
    Change,
    Gain,
}

pub struct Diagnoser<'a> {
    pub grader: &'a Grader<'a>,
    pub jobs: usize,
    pub unedited: &'a Version,
    /// The fixes that the search found.
    pub steps: &'a [Step],
}

impl Diagnoser<'_> {
    /// The program is looked at as it was handed in, and again with the fixes, which may let it get further.
    pub fn diagnoses(&self) -> Result<Vec<Diagnosis>> {
        let mut found = Vec::new();
        let mut what_ifs = WhatIfs::new(self.grader, self.jobs);
        for fixes in [0, self.steps.len()].into_iter().dedup() {
            for failed in self.version(fixes).failing_code().into_iter().take(MOST_FAILURES) {
                self.diagnose(fixes, failed, &mut what_ifs, &mut found)?;
            }
        }
        Ok(found)
    }

    /// The variables behind a failure that is left when all the fixes are in.
    pub fn table(&self, failed: Failed) -> Result<Option<Table>> {
        let watched = self.watch(&self.version(self.steps.len()).submission, failed)?;
        Ok(watched.and_then(|watched| watched.seen.variables.table(failed.failure)))
    }

    fn diagnose(
        &self,
        fixes: usize,
        failed: Failed,
        what_ifs: &mut WhatIfs,
        found: &mut Vec<Diagnosis>,
    ) -> Result<()> {
        let version = self.version(fixes);
        let Some(Watched { run, seen }) = self.watch(&version.submission, failed)? else {
            return Ok(());
        };
        let harmless = self.harmless(failed)?;
        for sighting in seen.sightings.iter().filter(|it| version.submission.has(&it.file)) {
            let diagnosis = self.described(fixes, sighting, failed)?;
            let is_same =
                |other: &Diagnosis| other.kind == diagnosis.kind && other.place == diagnosis.place;
            let of_its_kind = found.iter().filter(|other| other.kind == diagnosis.kind).count();
            let has_room = found.len() < MOST_DIAGNOSES && of_its_kind < MOST_OF_A_KIND;
            if !has_room || found.iter().chain(&harmless).any(is_same) {
                continue;
            }
            let is_borne_out = match sighting.needs {
                Needs::Crash => run.end == End::Raised && failed.failure.fault.crash.is_some(),
                Needs::Nothing => true,
                Needs::Change | Needs::Gain => what_ifs.bear_out(sighting, version, failed)?,
            };
            if is_borne_out {
                found.push(diagnosis);
            }
        }
        Ok(())
    }

    /// What the run still shows once the fixes have made its case pass was not the cause.
    fn harmless(&self, failed: Failed) -> Result<Vec<Diagnosis>> {
        let last = self.version(self.steps.len());
        if !last.has_passed(failed.case) {
            return Ok(Vec::new());
        }
        let sightings =
            self.watch(&last.submission, failed)?.into_iter().flat_map(|it| it.seen.sightings);
        let own = sightings.filter(|it| last.submission.has(&it.file));
        own.map(|sighting| self.described(self.steps.len(), &sighting, failed)).collect()
    }

    fn version(&self, fixes: usize) -> &Version {
        self.steps[..fixes].last().map_or(self.unedited, |step| &step.after)
    }

    fn watch(
        &self,
        submission: &Submission,
        failed: Failed,
    ) -> Result<Option<Watched<WatcherReport>>> {
        let played = &failed.failure.played;
        let replay = Replay::new(self.grader.runner(), submission, played, &[Input::of(played)])?;
        Ok(replay
            .map(|replay| replay.watch("diagnosis"))
            .transpose()?
            .and_then(|mut runs| runs.pop()))
    }

    fn described(&self, fixes: usize, sighting: &Sighting, failed: Failed) -> Result<Diagnosis> {
        let place = |line| {
            as_handed_in(&self.unedited.submission, &self.steps[..fixes], &sighting.file, line)
        };
        let mut message = String::new();
        for (index, piece) in sighting.message.split(['⟦', '⟧']).enumerate() {
            match piece.parse() {
                Ok(line) if index % 2 == 1 => message += &place(line)?.line.to_string(),
                _ => message += piece,
            }
        }
        Ok(Diagnosis {
            case: failed.result.id.clone(),
            kind: clipped(&sighting.name),
            place: place(sighting.line)?,
            message: clipped(&message),
            advice: clipped(&sighting.advice),
        })
    }
}

/// All that a watcher reports comes from the student's process.
fn clipped(text: &str) -> String {
    text.chars().take(LONGEST_TEXT).collect()
}
