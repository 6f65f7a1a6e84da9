//! Which student a marker sees next.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::markers::{self, Marker};
use super::session::{Class, Session};
use crate::decisions::mark::{Marked, Status};
use crate::decisions::rulings::Ruling;
use crate::records::roster::RosterEntry;

/// What a page asks for.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Visit {
    /// It is unknown until the page's script has asked.
    marker: Option<String>,
    /// The id or the alias of the student on the screen.
    student: Option<String>,
    go: Go,
    /// The ids that were chosen on the class page, in their order there.
    chosen: Vec<String>,
    /// The section to take. An empty name gives it up.
    take: Option<String>,
    pub anonymous: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Go {
    #[default]
    Nowhere,
    Next,
    Previous,
    Unmarked,
}

/// Where a visit ends.
#[derive(Serialize)]
pub struct Stop {
    /// The place of the student among everyone.
    #[serde(skip)]
    pub number: usize,
    marker: String,
    /// The place in the marker's list, from 1, if the student is on it.
    position: Option<usize>,
    count: usize,
    left: usize,
    is_chosen: bool,
    section: Option<String>,
    sections: Vec<Section>,
    /// The colleagues who have this student open too.
    also_here: Vec<String>,
    notice: Option<String>,
}

#[derive(Serialize)]
struct Section {
    name: String,
    left: usize,
    taken_by: Vec<String>,
}

pub fn visit(session: &Session, class: &Class, visit: &Visit) -> Result<Stop> {
    let queue = Queue { class, left: left_to_mark(session, class) };
    match &visit.marker {
        Some(name) => markers::update(&session.store, name, |marker, colleagues| {
            queue.visit(visit, marker, colleagues)
        }),
        None => queue.visit(visit, &mut Marker::default(), &[]),
    }
}

/// The published files lag behind the rulings, so the few that may differ are worked out again.
fn left_to_mark(session: &Session, class: &Class) -> HashSet<usize> {
    let (published, _) = session.last_published();
    let rows = &published.index.overview.rows;
    let done: HashSet<&str> =
        rows.iter().filter(|it| it.is_done).map(|it| &*it.student.id).collect();
    let is_left = |work: &RosterEntry| {
        let entries = class.rulings.about(work);
        let marked = || Marked::new(&session.store, &class.roster, work, &class.rulings);
        if work.is_absent() {
            return !entries.is_empty() && marked().marks[0].status == Status::Recheck;
        }
        let says_done = (entries.iter())
            .any(|entry| matches!(entry.ruling(), Ruling::Done(_)) && !entry.is_outdated(work));
        !(says_done && (done.contains(&*work.students[0].id) || marked().is_done))
    };
    class.everyone.iter().positions(is_left).collect()
}

struct Queue<'a> {
    class: &'a Class,
    left: HashSet<usize>,
}

impl Queue<'_> {
    fn visit(&self, visit: &Visit, marker: &mut Marker, colleagues: &[Marker]) -> Result<Stop> {
        if let Some(section) = &visit.take {
            marker.section = Some(section.clone());
        }
        let sections = self.sections(colleagues);
        marker.section.take_if(|name| sections.iter().all(|it| it.name != *name));
        let current = match &visit.student {
            Some(student) if visit.go == Go::Nowhere => Some(self.class.number_of(student)?),
            student => student.as_ref().and_then(|student| self.class.number_of(student).ok()),
        };
        let chosen = self.chosen(&visit.chosen, current);
        let list = chosen.clone().unwrap_or_else(|| self.in_section(marker.section.as_deref()));
        let place = |number| list.iter().position(|it| *it == number);

        let start =
            current.map(|it| place(it).unwrap_or_else(|| list.partition_point(|n| *n < it)));
        let (before, after) = list.split_at(start.unwrap_or(0));
        let after = after.iter().filter(|number| Some(**number) != current);
        let (ahead, at_the_end) = match visit.go {
            Go::Nowhere if current.is_some() => (Vec::new(), None),
            Go::Next => (after.collect(), Some("This is the last student.")),
            Go::Previous => (before.iter().rev().collect(), Some("This is the first student.")),
            Go::Unmarked | Go::Nowhere => {
                let left = after.chain(before).filter(|number| self.left.contains(number));
                let is_only_one = current.is_some_and(|it| self.left.contains(&it));
                let end =
                    if is_only_one { "Nobody else is left." } else { "Everyone here is marked." };
                (left.collect_vec(), Some(end))
            }
        };
        let holders = |number: usize| {
            let id = &self.class.everyone[number].students[0].id;
            colleagues.iter().filter(move |it| it.has_open(id)).map(|it| it.name.clone())
        };
        let is_free =
            |number: &usize| visit.go == Go::Previous || holders(*number).next().is_none();
        let next = ahead.iter().copied().copied().find(is_free);
        let passed =
            ahead.iter().take_while(|it| !is_free(it)).flat_map(|it| holders(**it)).join(" and ");
        let notice = match (next, passed.is_empty()) {
            (Some(_), true) => None,
            (Some(_), false) => Some(format!("Passed over the work that is open for {passed}.")),
            (None, false) => Some(format!("The rest is open for {passed}.")),
            (None, true) => at_the_end.map(str::to_owned),
        };

        let number = next.or(current).or(list.first().copied()).context("the class is empty")?;
        marker.open(Some(self.class.everyone[number].students[0].id.clone()));
        Ok(Stop {
            number,
            marker: marker.name.clone(),
            position: place(number).map(|place| place + 1),
            count: list.len(),
            left: list.iter().filter(|number| self.left.contains(number)).count(),
            is_chosen: chosen.is_some(),
            section: marker.section.clone(),
            sections,
            also_here: holders(number).collect(),
            notice,
        })
    }

    /// The list from the class page holds for as long as the marker stays on it.
    fn chosen(&self, ids: &[String], current: Option<usize>) -> Option<Vec<usize>> {
        let numbers: HashMap<&String, usize> = (self.class.everyone.iter().enumerate())
            .flat_map(|(number, work)| work.students.iter().map(move |it| (&it.id, number)))
            .collect();
        let list = ids.iter().filter_map(|id| numbers.get(id).copied()).unique().collect_vec();
        list.contains(&current?).then_some(list)
    }

    fn in_section(&self, section: Option<&str>) -> Vec<usize> {
        let is_in = |work: &RosterEntry| {
            section.is_none()
                || work.students.iter().any(|it| self.class.roster.section_of(it) == section)
        };
        self.class.everyone.iter().positions(is_in).collect()
    }

    fn sections(&self, colleagues: &[Marker]) -> Vec<Section> {
        let students = self.class.everyone.iter().flat_map(|work| &work.students);
        let names = students.filter_map(|student| self.class.roster.section_of(student));
        let section = |name: &str| {
            let takers = colleagues.iter().filter(|it| it.section.as_deref() == Some(name));
            Section {
                name: name.to_owned(),
                left: self
                    .in_section(Some(name))
                    .iter()
                    .filter(|it| self.left.contains(it))
                    .count(),
                taken_by: takers.map(|marker| marker.name.clone()).collect(),
            }
        };
        names.unique().sorted().map(section).collect()
    }
}
