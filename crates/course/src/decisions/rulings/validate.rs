//! Checks that an entry fits the class and its lab.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::ruling::{RubricItem, Ruling};
use crate::records::roster::{Roster, RosterEntry};
use crate::records::store::Store;
use engine::result::{Grade, round};
use engine::yaml::{Located, Position, suggestion};

#[derive(Debug, thiserror::Error)]
#[error("{}", at.mistake(problem))]
pub struct Rejected {
    pub ruling: Ruling,
    at: Position,
    pub problem: String,
}

/// Why an entry does not fit.
enum Misfit {
    /// No mark can be worked out with it.
    Impossible(String),
    /// It is a mistake in a new entry. An entry that has been applied before only draws a warning,
    /// since the class or the lab may have changed under it.
    Unlikely(String),
}

pub struct Class<'a> {
    roster: &'a Roster,
    by_student: HashMap<&'a str, &'a RosterEntry>,
    /// Any one result, which names the lab's cases and items.
    outline: Option<Grade>,
}

impl<'a> Class<'a> {
    pub fn new(store: &Store, roster: &'a Roster) -> Class<'a> {
        let by_student = (roster.submissions.iter())
            .flat_map(|entry| entry.students.iter().map(move |it| (it.id.as_str(), entry)));
        Class { roster, by_student: by_student.collect(), outline: store.any_grade(roster) }
    }

    pub fn submission_of(&self, student: &str) -> Option<&'a RosterEntry> {
        self.by_student.get(student).copied()
    }

    /// The student under whose id the rulings on this one's submission are kept.
    pub fn owner<'b>(&'b self, student: &'b str) -> &'b str {
        self.submission_of(student).map_or(student, |submission| &submission.students[0].id)
    }

    /// Returns any warning about an entry. One that a `later` entry replaces does no harm.
    pub fn check(
        &self,
        entry: &Located<Ruling>,
        later: &[Located<Ruling>],
        rubric: &IndexMap<String, RubricItem>,
        has_been_applied: bool,
    ) -> anyhow::Result<Option<String>> {
        let ruling = &entry.value;
        let owner = |it: &Ruling| it.on_work_of().map(|(id, _)| self.owner(id).to_owned());
        let replaces =
            |it: &Located<Ruling>| it.value.replaces(ruling) && owner(&it.value) == owner(ruling);
        match self.check_student(ruling).and_then(|()| self.check_against_lab(ruling, rubric)) {
            Ok(()) => Ok(None),
            Err(_) if later.iter().any(replaces) => Ok(None),
            Err(Misfit::Unlikely(problem)) if has_been_applied => Ok(Some(problem)),
            Err(Misfit::Unlikely(problem) | Misfit::Impossible(problem)) => {
                Err(Rejected { ruling: ruling.clone(), at: entry.at.clone(), problem }.into())
            }
        }
    }

    fn check_student(&self, ruling: &Ruling) -> Result<(), Misfit> {
        let is_known = |id: &str| self.by_student.contains_key(id) || self.roster.is_absent(id);
        let named = match ruling {
            Ruling::Extension(extension) => Some(extension.student.as_str()),
            Ruling::Partners(ids) if !ids.iter().any(|id| is_known(id)) => Some(&*ids[0]),
            _ => ruling.on_work_of().map(|(student, _)| student),
        };
        let Some(id) = named.filter(|id| !is_known(id)) else {
            return Ok(());
        };
        let students = self.roster.submissions.iter().flat_map(|entry| &entry.students);
        let advice = suggestion(id, students.map(|student| student.id.as_str()));
        // A list of every id would not help.
        let advice = if advice.ends_with('?') { &advice } else { "The ids are in grades.csv." };
        Err(Misfit::Unlikely(format!("nobody in this class has the id {id:?}. {advice}")))
    }

    fn check_against_lab(
        &self,
        ruling: &Ruling,
        rubric: &IndexMap<String, RubricItem>,
    ) -> Result<(), Misfit> {
        if let Ruling::Apply(applied) = ruling
            && !rubric.contains_key(&applied.item)
        {
            let advice = suggestion(&applied.item, rubric.keys().map(String::as_str));
            let problem = format!("the rubric has no item `{}`. {advice}", applied.item);
            return Err(Misfit::Impossible(problem));
        }
        let Some(lab) = &self.outline else {
            return Ok(());
        };
        let most = round(lab.max_score + lab.for_a_person.iter().map(|it| it.points).sum::<f64>());
        let above = |what: String| {
            Misfit::Unlikely(format!(
                "{what} is more than the lab's maximum of {most}. If you mean it, add \
                 `above_maximum: true` or give --above-maximum"
            ))
        };
        match ruling {
            Ruling::Message(message) => {
                message.case.iter().try_for_each(|id| case_worth(lab, id).map(drop))
            }
            Ruling::Case(case) => at_most(&case.case, case_worth(lab, &case.case)?, case.points),
            Ruling::Points(points) => {
                at_most(&points.item, item_worth(lab, &points.item)?, points.points)
            }
            Ruling::Override(set) if set.score > most && !set.above_maximum => {
                Err(above(format!("a mark of {}", set.score)))
            }
            Ruling::Adjust(it) if it.points > most && !it.above_maximum => {
                Err(above(format!("an adjustment of {}", it.points)))
            }
            Ruling::NoSubmission(mark) => at_most(&lab.lab, most, mark.score),
            _ => Ok(()),
        }
    }
}

fn case_worth(lab: &Grade, id: &str) -> Result<f64, Misfit> {
    lab.cases.iter().find(|case| case.id == id).map(|case| case.max_score).ok_or_else(|| {
        let advice = suggestion(id, lab.cases.iter().map(|case| case.id.as_str()));
        Misfit::Unlikely(format!("the lab has no case `{id}`. {advice}"))
    })
}

fn item_worth(lab: &Grade, id: &str) -> Result<f64, Misfit> {
    lab.for_a_person.iter().find(|item| item.id == id).map(|item| item.points).ok_or_else(|| {
        let advice = suggestion(id, lab.for_a_person.iter().map(|item| item.id.as_str()));
        Misfit::Impossible(format!("the lab leaves no item `{id}` to a person. {advice}"))
    })
}

fn at_most(what: &str, worth: f64, given: f64) -> Result<(), Misfit> {
    if given > worth {
        return Err(Misfit::Impossible(format!("`{what}` is worth {worth} at most, not {given}")));
    }
    Ok(())
}
