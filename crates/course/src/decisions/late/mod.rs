//! What late work costs, and the mark for work that never came.

mod amounts;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use crate::records::roster::{Roster, RosterEntry};
use crate::records::time::{Time, Zone};
use crate::text::count;
use amounts::Delay;
pub use amounts::{Amount, Grace, Penalty};
use engine::result::round;

const UNKNOWN_TIME: &str =
    "It is not known when this came in, so the late penalty could not be worked out";
const STALE_WORKSHEET: &str = "The files are newer than the worksheet, so the late penalty could \
    not be worked out. Give a fresh worksheet with --gradebook";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LatePolicy {
    /// Without it, the LMS's own flag says who is late.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<Time>,
    /// Where the times that have no offset from UTC were read from the clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<Zone>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grace: Option<Grace>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub penalty: Option<Penalty>,
    /// The most that lateness can cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Amount>,
}

/// A later due time for one student and their partners.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Extension {
    pub student: String,
    /// Without it, the work is on time whenever it came.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// The mark for everyone on the gradebook who handed in nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoSubmission {
    pub score: f64,
}

/// The entries about lateness that are in force.
#[derive(Default)]
pub struct LateRules {
    pub policy: LatePolicy,
    /// The key is the student's id.
    pub extensions: BTreeMap<String, Extension>,
    pub no_submission: Option<NoSubmission>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct LateDeduction {
    pub points: f64,
    /// The student reads it, as in "2 days late, at 10% per day".
    pub reason: String,
}

enum Lateness {
    Unknown,
    OnTime,
    /// It says by how much, if the download has times.
    Late(Option<Delay>),
}

impl LateRules {
    /// Fails if the rules ask for more than the download can tell.
    pub fn check(&self, roster: &Roster) -> Result<()> {
        let LatePolicy { due, time_zone, grace, penalty, limit } = &self.policy;
        let extended = self.extensions.values().filter_map(|extension| extension.until);
        let deadlines: Vec<Time> = due.iter().copied().chain(extended).collect();
        let needs_times = grace.is_some() || penalty.is_some_and(|it| it.period.is_some());
        ensure!(
            limit.is_none() || penalty.is_some(),
            "a limit on the late penalty needs a penalty"
        );

        let entries = || roster.submissions.iter();
        let Some(example) = entries().find_map(|entry| entry.time) else {
            let has_flags = entries().any(|entry| entry.late.is_some());
            if has_flags && (needs_times || !deadlines.is_empty()) {
                bail!(
                    "this {} says who was late, but not when work came in. Give a flat penalty \
                     such as 20%, with no due time or grace, and extensions with no time",
                    roster.lms
                );
            }
            ensure!(
                has_flags || penalty.is_none() && !needs_times && deadlines.is_empty(),
                "this {} does not say when work came in, so no late policy can apply. {}",
                roster.lms,
                roster.lms.source_of_times()
            );
            return Ok(());
        };
        let has_zone = time_zone.is_some() || entries().any(|entry| entry.zone.is_some());
        if let Some(time) = deadlines.iter().find(|it| !has_zone && it.since(example).is_none()) {
            let advice = if example.has_offset() {
                "needs its offset from UTC, as in \"2026-03-01 23:59:59 -08:00\", or --time-zone"
            } else {
                "must have no offset from UTC. Write it as the LMS shows it, or add --time-zone"
            };
            bail!("this {} has times such as \"{example}\", so \"{time}\" {advice}", roster.lms);
        }
        let needs_due = needs_times || penalty.is_some() && entries().all(|it| it.late.is_none());
        ensure!(due.is_some() || !needs_due, "the late policy needs the due time. Add --due");
        Ok(())
    }

    /// Returns `None` when the download does not say.
    pub fn is_late(&self, entry: &RosterEntry) -> Option<bool> {
        match self.lateness(entry) {
            Lateness::Unknown => None,
            Lateness::OnTime if self.may_have_come_later(entry) => None,
            Lateness::OnTime => Some(false),
            Lateness::Late(_) => Some(true),
        }
    }

    /// Why the penalty that this submission gets, or does not get, may be the wrong one.
    pub fn doubt(&self, entry: &RosterEntry) -> Option<&'static str> {
        let penalty = self.policy.penalty.filter(|penalty| penalty.amount.points(1.0) > 0.0)?;
        let deadlines = self.deadlines(entry)?;
        let needs_time = match entry.late {
            None => true,
            Some(is_late) => !deadlines.is_empty() || is_late && penalty.period.is_some(),
        };
        if self.may_have_come_later(entry) {
            Some(STALE_WORKSHEET)
        } else if entry.time.is_none() && needs_time {
            Some(UNKNOWN_TIME)
        } else {
            matches!(self.lateness(entry), Lateness::Unknown).then_some(UNKNOWN_TIME)
        }
    }

    /// What comes off a mark of `score`. It is never more than the mark.
    pub fn deduction(&self, entry: &RosterEntry, score: f64, most: f64) -> Option<LateDeduction> {
        let (Lateness::Late(by), Some(penalty)) = (self.lateness(entry), self.policy.penalty)
        else {
            return None;
        };
        // Work that is late by an unknown time has begun one period at least.
        let periods = penalty.period.zip(by).map_or(1, |(period, by)| period.begun_in(by));
        let mut points = penalty.amount.points(most) * periods as f64;
        let mut reason = match penalty.period {
            Some(period) => format!("{} late, at {penalty}", count(periods, &period.to_string())),
            None => format!("Handed in late, which costs {penalty}"),
        };
        if let Some(limit) = self.policy.limit.filter(|limit| limit.points(most) < points) {
            points = limit.points(most);
            reason = format!("{reason}, up to {limit}");
        }
        Some(LateDeduction { points: round(points.min(score)), reason })
            .filter(|deduction| deduction.points > 0.0)
    }

    fn may_have_come_later(&self, entry: &RosterEntry) -> bool {
        entry.is_newer_than_worksheet() && self.deadlines(entry).is_some()
    }

    /// Every due time that applies, or `None` if an extension with no time excuses any lateness.
    fn deadlines(&self, entry: &RosterEntry) -> Option<Vec<Time>> {
        let extensions = entry.students.iter().filter_map(|it| self.extensions.get(&it.id));
        let others = entry.extended_until.into_iter().chain(self.policy.due);
        extensions.map(|extension| extension.until).chain(others.map(Some)).collect()
    }

    fn delay(&self, entry: &RosterEntry, deadline: Time) -> Option<Delay> {
        let zone = self.policy.time_zone.as_ref().or(entry.zone.as_ref());
        let grace = self.policy.grace.map_or(SignedDuration::ZERO, |grace| grace.0);
        let [time, deadline] = [entry.time?, deadline].map(|it| zone.map_or(it, |z| z.place(it)));
        let elapsed = time.since(deadline)?;
        let on_the_clock = zone.map_or(elapsed, |_| time.since_on_the_clock(deadline));
        Some(Delay { elapsed: elapsed - grace, on_the_clock: on_the_clock - grace })
    }

    fn lateness(&self, entry: &RosterEntry) -> Lateness {
        let Some(deadlines) = self.deadlines(entry) else {
            return Lateness::OnTime;
        };
        // The LMS's own flag decides, unless there are times to compare.
        if entry.late == Some(false) && (self.policy.due.is_none() || entry.time.is_none()) {
            return Lateness::OnTime;
        }
        match deadlines.into_iter().filter_map(|deadline| self.delay(entry, deadline)).min() {
            Some(delay) if delay.elapsed.is_positive() => Lateness::Late(Some(delay)),
            Some(_) => Lateness::OnTime,
            None if entry.late.is_some() => Lateness::Late(None),
            None => Lateness::Unknown,
        }
    }
}
