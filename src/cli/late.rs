//! The options for late and missing work. They add entries to `rulings.yaml`, so they are given once.

use anyhow::{Context, Result};

use course::decisions::late::{Amount, Extension, Grace, LatePolicy, NoSubmission, Penalty};
use course::decisions::rulings::{Change, Ruling, Rulings};
use course::records::roster::Roster;
use course::records::store::Store;
use course::records::time::{Time, Zone};

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Late and missing work (kept in rulings.yaml)")]
pub struct LateArgs {
    /// The due time, as in "2026-03-01 23:59:59". For Gradescope, end it with an offset like -08:00
    #[arg(long, value_name = "TIME")]
    pub due: Option<Time>,

    /// The course's time zone, as in America/New_York, so that daylight saving counts
    /// [default: the one that the download shows, or else this machine's]
    #[arg(long, value_name = "ZONE")]
    time_zone: Option<Zone>,

    /// What late work loses: points or a share of the maximum, once (20%) or for each hour, day or
    /// week begun (10%/day)
    #[arg(long, value_name = "AMOUNT")]
    late_penalty: Option<Penalty>,

    /// The most that late work can lose, as in 50%
    #[arg(long, value_name = "AMOUNT")]
    late_limit: Option<Amount>,

    /// How long after the due time work is still on time, as in 15m
    #[arg(long, value_name = "LENGTH")]
    grace: Option<Grace>,

    /// A later due time for one student, or without a time no penalty at all. It may be repeated
    #[arg(long, value_name = "ID[=TIME]", value_parser = extension)]
    extension: Vec<Extension>,

    /// The mark for students on the gradebook who handed in nothing
    #[arg(long, value_name = "POINTS")]
    no_submission: Option<f64>,
}

fn extension(text: &str) -> Result<Extension, String> {
    let (student, until) = match text.split_once('=') {
        Some((student, until)) => (student, Some(until.parse()?)),
        None => (text, None),
    };
    Ok(Extension { student: student.trim().to_owned(), until, reason: None })
}

impl LateArgs {
    /// Returns the rulings that these options add, once it is known that they can apply.
    pub fn rulings(&self, store: &Store, roster: &Roster) -> Result<Vec<Ruling>> {
        let mut roster = roster.clone();
        let mut rules = Rulings::load(store, &mut roster)?.late;
        let mut added = Vec::new();

        let old = &rules.policy;
        let policy = LatePolicy {
            due: self.due.or(old.due),
            time_zone: (self.time_zone.clone().or(old.time_zone.clone()))
                .or_else(|| self.due.and_then(|due| default_zone(due, &roster))),
            grace: self.grace.or(old.grace),
            penalty: self.late_penalty.or(old.penalty),
            limit: self.late_limit.or(old.limit),
        };
        if policy != *old {
            added.push(Ruling::LatePolicy(policy.clone()));
            rules.policy = policy;
        }
        for extension in &self.extension {
            let id = &extension.student;
            anyhow::ensure!(
                roster.submission_of(id).is_some() || roster.is_absent(id),
                "--extension: nobody in this class has the id {id:?}"
            );
            let old = rules.extensions.insert(id.clone(), extension.clone());
            if old.is_none_or(|old| old.until != extension.until) {
                added.push(Ruling::Extension(extension.clone()));
            }
        }
        if let Some(score) = self.no_submission {
            let most = roster.max_score.unwrap_or(f64::MAX);
            anyhow::ensure!(
                (0.0..=most).contains(&score),
                "--no-submission must be from 0 to {most}"
            );
            let mark = NoSubmission { score };
            if rules.no_submission.as_ref() != Some(&mark) {
                added.push(Ruling::NoSubmission(mark));
            }
        }
        rules.check(&roster)?;
        Ok(added)
    }

    pub fn needs_gradebook(&self) -> bool {
        self.no_submission.is_some()
    }
}

/// An instructor's clock is most likely the course's. It is never trusted to convert a time.
fn default_zone(due: Time, roster: &Roster) -> Option<Zone> {
    let mut times = roster.submissions.iter().filter_map(|entry| entry.time).chain([due]);
    Zone::of_this_machine().filter(|_| !times.any(Time::has_offset))
}

pub fn save(store: &Store, roster: &Roster, added: Vec<Ruling>) -> Result<()> {
    if !added.is_empty() {
        Rulings::save(store, &mut roster.clone(), Change::adding(added))
            .context("cannot save the options for late work")?;
    }
    Ok(())
}
