//! Checks that an entry fits the class and its lab.

use std::collections::HashMap;

use indexmap::IndexMap;
use itertools::Itertools;

use super::Rulings;
use super::ruling::{RubricItem, Ruling};
use super::signed::Signed;
use crate::records::roster::{Roster, RosterEntry};
use crate::records::store::Store;
use engine::result::{Grade, round};
use engine::yaml::{Located, Position, suggestion};

#[derive(Debug, thiserror::Error)]
#[error("{}", at.mistake(problem))]
pub struct Rejected {
    pub entry: Signed,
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
        entry: &Located<Signed>,
        later: &[Located<Signed>],
        rulings: &Rulings,
        has_been_applied: bool,
    ) -> anyhow::Result<Option<String>> {
        let ruling = &entry.value.ruling;
        let owner = |it: &Ruling| it.on_work_of().map(|(id, _)| self.owner(id).to_owned());
        let replaces = |it: &Ruling| it.replaces(ruling) && owner(it) == owner(ruling);
        let fit = (self.check_against_lab(ruling, &rulings.rubric))
            .and_then(|()| self.check_students(ruling))
            .and_then(|()| self.check_reach(ruling, rulings));
        match fit {
            Ok(()) => Ok(None),
            Err(_) if later.iter().any(|it| replaces(&it.value.ruling)) => Ok(None),
            Err(Misfit::Unlikely(problem)) if has_been_applied => Ok(Some(problem)),
            Err(Misfit::Unlikely(problem) | Misfit::Impossible(problem)) => {
                Err(Rejected { entry: entry.value.clone(), at: entry.at.clone(), problem }.into())
            }
        }
    }

    fn check_students(&self, ruling: &Ruling) -> Result<(), Misfit> {
        let enrolled = &self.roster.enrolled;
        let is_known = |id: &str| self.by_student.contains_key(id) || self.roster.is_absent(id);
        let unknown = match ruling {
            // Only a gradebook can tell a partner who handed in nothing from a slip of the finger.
            Ruling::Partners(ids) => ids.iter().map(String::as_str).find(|id| {
                !is_known(id)
                    || !enrolled.is_empty()
                        && !enrolled.contains_key(*id)
                        && !self.has_handed_in(id)
            }),
            _ => ruling.student().filter(|id| !is_known(id)),
        };
        let Some(id) = unknown else {
            return Ok(());
        };
        let ids = self.by_student.keys().copied().chain(enrolled.keys().map(String::as_str));
        let advice = suggestion(id, ids.filter(|other| *other != id).sorted().dedup());
        // A list of every id would not help.
        let advice = if advice.ends_with('?') { &advice } else { "The ids are in grades.csv." };
        Err(Misfit::Unlikely(format!("nobody in this class has the id {id:?}. {advice}")))
    }

    fn has_handed_in(&self, id: &str) -> bool {
        self.submission_of(id).is_some_and(|submission| submission.students[0].id == id)
    }

    /// Points for someone who handed in nothing need a mark to be added to.
    fn check_reach(&self, ruling: &Ruling, rulings: &Rulings) -> Result<(), Misfit> {
        let Some(id) = ruling.student().filter(|id| !self.by_student.contains_key(id)) else {
            return Ok(());
        };
        let has_mark = || rulings.mark_for_nothing(self.roster, id).is_some();
        let lack = match ruling {
            Ruling::Case(_) | Ruling::Points(_) | Ruling::Fix(_) => "no work to rule on",
            Ruling::Adjust(_) if !has_mark() => "no mark to adjust",
            Ruling::Apply(it) if rulings.rubric[&it.item].points != 0.0 && !has_mark() => {
                "no mark to adjust"
            }
            _ => return Ok(()),
        };
        Err(Misfit::Unlikely(format!(
            "{} handed in nothing, so there is {lack}. Set the whole mark with an override",
            self.roster.label_of(id)
        )))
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
