//! Plants small faults in a right Python submission, to find those that no case catches.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use crate::edits;
use engine::execute::{Earlier, Failure};
use engine::grade::{Grader, in_parallel};
use engine::judge::Fault;
use engine::patch::Edit;
use engine::runner::Limits;
use engine::submission::Submission;

/// The first limit with which the right submission is tried.
const LEAST_CPU_SECONDS: f64 = 0.15;
/// A mutant gets this many times the CPU time that was enough for the right submission.
const MARGIN: f64 = 3.0;

/// A mutant that fails no case.
pub struct Survivor<'a> {
    pub mutant: &'a Edit,
    /// Cases that ask a person about it, and not about the right submission.
    pub queried_by: Vec<String>,
}

enum Fate {
    Caught { case: usize, fault: Box<Fault> },
    Survived { queried_by: Vec<usize> },
}

/// A lab, with its time limit cut to what one right submission needs.
pub struct Bench<'a> {
    grader: &'a Grader<'a>,
    right: &'a Submission,
    most_cpu_seconds: f64,
    always_queried_by: Vec<usize>,
    /// The cases, with the latest to catch a mutant first: it will likely catch the next one too.
    order: Mutex<Vec<usize>>,
}

impl<'a> Bench<'a> {
    /// Fails unless the submission `right`, which came from `path`, passes every case.
    pub fn new(grader: &'a Grader<'a>, right: &'a Submission, path: &Path) -> Result<Self> {
        let lab = grader.lab();
        let allowed = (lab.spec.limits.cpu_seconds)
            .map_or(Limits::default().cpu_seconds, |seconds| seconds.0);
        let mut bench = Bench {
            grader,
            right,
            most_cpu_seconds: LEAST_CPU_SECONDS,
            always_queried_by: Vec::new(),
            order: Mutex::new((0..lab.cases.len()).collect()),
        };
        loop {
            let fate = bench.try_cases(right)?;
            let is_last_try = bench.most_cpu_seconds.is_infinite();
            let is_at_limit = bench.most_cpu_seconds >= allowed;
            bench.most_cpu_seconds *= if is_at_limit { f64::INFINITY } else { MARGIN };
            match fate {
                Fate::Survived { queried_by } => {
                    return Ok(Bench { always_queried_by: queried_by, ..bench });
                }
                Fate::Caught { case, fault } if is_last_try => bail!(
                    "{} must pass every case before faults are planted in it, and `{}` says: {}",
                    path.display(),
                    lab.cases[case].id.text,
                    fault.message
                ),
                Fate::Caught { .. } => {}
            }
        }
    }

    pub fn mutants(&self) -> Result<Vec<Edit>> {
        let script = self.grader.lab().script().context("the lab is not in Python")?;
        edits::faults(self.grader.runner(), self.right.folder(), script)
    }

    /// Tries the mutants, `jobs` at a time. The survivors keep their order.
    pub fn survivors<'m>(
        &self,
        mutants: &'m [Edit],
        jobs: usize,
        on_tried: &(dyn Fn() + Sync),
    ) -> Result<Vec<Survivor<'m>>> {
        let fates = in_parallel(mutants, jobs, |mutant| {
            let survivor = self.survivor(mutant).with_context(|| {
                format!("cannot grade a mutant of {}:{}", mutant.file, mutant.line)
            });
            on_tried();
            survivor
        })?;
        Ok(fates.into_iter().flatten().collect())
    }

    /// The first case that the mutant fails. Cases that have caught one are tried before the others.
    pub fn catcher(&self, mutant: &Edit) -> Result<Option<usize>> {
        Ok(match self.try_mutant(mutant)? {
            Fate::Caught { case, .. } => Some(case),
            Fate::Survived { .. } => None,
        })
    }

    /// Those of the cases that no mutant fails. One that cannot even start proves nothing of a case.
    pub fn never_failed(&self, mut cases: Vec<usize>) -> Result<Vec<usize>> {
        for mutant in self.mutants()? {
            if cases.is_empty() {
                break;
            }
            let copy = self.right.patched(&[mutant])?;
            let trial = self.grader.trial(&copy, self.most_cpu_seconds)?;
            let mut earlier = self.all_passed();
            let mut left = Vec::new();
            for case in cases {
                let outcome = trial.run(case, &earlier)?;
                let has_started = |failure: &Failure| {
                    failure.fault.crash.is_none() || failure.played.turns.len() != 1
                };
                earlier.crash = earlier.crash.or(outcome.crash.filter(has_started));
                if !outcome.failure.is_some_and(|failure| has_started(&failure)) {
                    left.push(case);
                }
            }
            cases = left;
        }
        Ok(cases)
    }

    fn try_mutant(&self, mutant: &Edit) -> Result<Fate> {
        let fate = self.try_cases(&self.right.patched(std::slice::from_ref(mutant))?)?;
        if let Fate::Caught { case, .. } = fate {
            let mut order = self.order.lock().unwrap_or_else(PoisonError::into_inner);
            order.sort_by_key(|other| *other != case);
        }
        Ok(fate)
    }

    fn survivor<'m>(&self, mutant: &'m Edit) -> Result<Option<Survivor<'m>>> {
        let Fate::Survived { queried_by } = self.try_mutant(mutant)? else { return Ok(None) };
        let cases =
            queried_by.into_iter().sorted().filter(|case| !self.always_queried_by.contains(case));
        let queried_by = cases.map(|case| self.grader.lab().cases[case].id.text.clone()).collect();
        Ok(Some(Survivor { mutant, queried_by }))
    }

    fn all_passed(&self) -> Earlier {
        let passed = self.grader.lab().cases.iter().map(|case| case.id.text.clone()).collect();
        Earlier { passed, crash: None }
    }

    /// Stops at the first failure. Each case is told that all others passed, so any order will do:
    /// where that is untrue, the submission is caught anyway.
    fn try_cases(&self, submission: &Submission) -> Result<Fate> {
        let lab = self.grader.lab();
        let trial = self.grader.trial(submission, self.most_cpu_seconds)?;
        let mut earlier = self.all_passed();
        let mut crashes = HashMap::new();
        let mut queried_by = Vec::new();
        for index in self.order() {
            let case = &lab.cases[index];
            earlier.crash = crashes.get(&case.part).cloned();
            let outcome = trial.run(index, &earlier)?;
            if let Some(failure) = outcome.failure {
                return Ok(Fate::Caught { case: index, fault: Box::new(failure.fault) });
            }
            crashes.extend(outcome.crash.map(|crash| (&case.part, crash)));
            queried_by.extend(outcome.doubts.first().map(|_| index));
        }
        Ok(Fate::Survived { queried_by })
    }

    /// Cases that watch the runs of others come after them.
    fn order(&self) -> Vec<usize> {
        let mut order = (self.order.lock().unwrap_or_else(PoisonError::into_inner)).clone();
        let lab = self.grader.lab();
        order.sort_by_cached_key(|&case| lab.watches_all_runs(&lab.cases[case]));
        order
    }
}
