//! The questions of `grader review` in a terminal, and what their answers mean.

use itertools::Itertools;

use super::mark::{Mark, Marked};
use super::messages::{Unread, UnreadMessages};
use super::rulings::{CasesGave, Change, Decision, Override, Points, Ruling, Rulings, Signed};
use crate::records::roster::{Roster, RosterEntry, Student};
use crate::records::store::Store;
use crate::text::{count, number, one_line};
use engine::result::ManualItem;

pub enum OpenDecision {
    /// It is asked once, however many cases and programs print these words.
    Message(Box<Unread>),
    /// `earlier` is what an earlier version of the submission was given.
    Points { work: Work, item: ManualItem, earlier: Option<f64> },
    /// The work, or what its cases earn, has changed since the override was made.
    Override { work: Work, set: Override, entry: Box<Signed>, mark: Box<Mark> },
    /// The same, for its other rulings.
    Confirm { work: Work, lines: Vec<String>, change: Box<Change> },
}

/// What a question is about, as it stood when the question was put.
#[derive(Clone)]
pub struct Work {
    who: String,
    student: String,
    version: Option<String>,
    cases: Option<CasesGave>,
    /// An answer may replace these, which the question shows, without asking again.
    stale: Vec<Signed>,
}

pub enum Response {
    Change(Change),
    Skip,
    Stop,
    Unclear,
}

/// Messages come first, and the commonest of them before the rest.
pub fn questions(store: &Store, roster: &Roster, rulings: &Rulings) -> Vec<OpenDecision> {
    let mut messages = UnreadMessages::default();
    let mut others = Vec::new();
    for (number, submission) in roster.everyone().iter().enumerate() {
        let marked = Marked::new(store, roster, submission, rulings);
        if let Some(grade) = marked.grade() {
            let sources = || store.sources(&roster.key(submission));
            messages.add(number, marked.marks.len(), grade, rulings, sources);
        }
        others.extend(questions_about(roster, submission, &marked, rulings));
    }
    let messages = messages.into_list().into_iter().map(Box::new).map(OpenDecision::Message);
    messages.chain(others).collect()
}

fn questions_about(
    roster: &Roster,
    submission: &RosterEntry,
    marked: &Marked,
    rulings: &Rulings,
) -> Vec<OpenDecision> {
    let mut questions = Vec::new();
    let mut change = marked.confirmation(submission, rulings);
    let work = Work {
        who: who(submission),
        student: submission.students[0].id.clone(),
        version: Some(submission.version().to_owned()),
        cases: marked.cases,
        stale: change.remove.clone(),
    };
    let needs_points = marked.marks.iter().any(|mark| mark.awaited > 0.0);
    for item in marked.grade().iter().flat_map(|grade| &grade.for_a_person) {
        let given = |entry: &Signed| match &entry.ruling {
            Ruling::Points(given) if given.item == item.id => Some(given.points),
            _ => None,
        };
        let earlier = work.stale.iter().find_map(given);
        let is_given = rulings.about(submission).iter().any(|it| given(&it.signed).is_some());
        if earlier.is_some() || needs_points && !is_given && item.points > 0.0 {
            questions.push(OpenDecision::Points {
                work: work.clone(),
                item: item.clone(),
                earlier,
            });
        }
    }
    for entry in &work.stale {
        if let Ruling::Override(set) = &entry.ruling
            && let Some(mark) = marked.marks.iter().find(|mark| mark.student.id == set.student)
        {
            let (entry, mark) = (Box::new(entry.clone()), Box::new(mark.clone()));
            questions.push(OpenDecision::Override {
                work: work.clone(),
                set: set.clone(),
                entry,
                mark,
            });
        }
    }
    let is_asked_apart = |entry: &Signed| match entry.ruling {
        Ruling::Points(_) => marked.grade().is_some(),
        _ => matches!(entry.ruling, Ruling::Override(_) | Ruling::Done(_)),
    };
    for list in [&mut change.add, &mut change.remove] {
        list.retain(|entry| !is_asked_apart(entry));
    }
    let lines = change.remove.iter().map(|entry| rulings.in_words(entry, roster)).collect_vec();
    if !lines.is_empty() {
        questions.push(OpenDecision::Confirm { work, lines, change: Box::new(change) });
    }
    questions
}

/// What the lab leaves to a person without giving it points, so that there is nothing to ask.
pub fn unscored_items(store: &Store, roster: &Roster) -> Vec<String> {
    let items = store.any_grade(roster).into_iter().flat_map(|grade| grade.for_a_person);
    items.filter(|item| item.points == 0.0).map(|item| item.name).collect()
}

impl OpenDecision {
    pub fn text(&self) -> String {
        match self {
            OpenDecision::Message(unread) => message_text(unread),
            OpenDecision::Points { work, item, earlier } => {
                let earlier =
                    earlier.map(|given| format!("\nYou gave {given} to an earlier version."));
                format!("{}\n{}{}", work.who, item.name, earlier.unwrap_or_default())
            }
            OpenDecision::Override { work, set, entry, mark } => format!(
                "{}\n{} set the mark of {} to {} ({}). The submission or the lab has changed \
                 since, and its cases now earn {}.",
                work.who,
                one_line(entry.by.as_deref().unwrap_or("You")),
                one_line(&set.student),
                set.score,
                one_line(&set.reason),
                mark.case_score.map_or("no mark".to_owned(), |score| score.to_string())
            ),
            OpenDecision::Confirm { work, lines, .. } => format!(
                "{}\nThe submission, or what its cases earn, has changed since these rulings:\n  - {}",
                work.who,
                lines.join("\n  - ")
            ),
        }
    }

    pub fn prompt(&self) -> String {
        match self {
            OpenDecision::Message(_) => "Accept it? y or n".to_owned(),
            OpenDecision::Points { item, .. } => {
                format!("Points from 0 to {}, then any comment for the student?", item.points)
            }
            OpenDecision::Override { .. } => "Keep that mark? y, n, or type another".to_owned(),
            OpenDecision::Confirm { .. } => "Keep them? y or n".to_owned(),
        }
    }

    pub fn answer(&self, line: &str) -> Response {
        let yes_or_no = match line.trim().to_lowercase().as_str() {
            "" | "s" | "skip" => return Response::Skip,
            "q" | "quit" => return Response::Stop,
            "y" | "yes" => Some(true),
            "n" | "no" => Some(false),
            _ => None,
        };
        self.change(line.trim(), yes_or_no).map_or(Response::Unclear, Response::Change)
    }

    fn change(&self, line: &str, yes_or_no: Option<bool>) -> Option<Change> {
        let removing = |remove| Change { remove, ..Change::default() };
        let (work, change) = match self {
            OpenDecision::Message(unread) => {
                let verdict = if yes_or_no? { Decision::Pass } else { Decision::Fail };
                return Some(Change::adding(unread.rulings(verdict)));
            }
            OpenDecision::Points { work, item, .. } => {
                let (points, comment) = line.split_once(' ').unwrap_or((line, ""));
                let given = Ruling::Points(Points {
                    student: work.student.clone(),
                    item: item.id.clone(),
                    points: number(points).filter(|points| *points <= item.points)?,
                    comment: Some(comment.trim().to_owned()).filter(|text| !text.is_empty()),
                    reason: None,
                    submission: work.version.clone(),
                });
                (work, Change::adding([Signed::against(given, work.cases)]))
            }
            OpenDecision::Override { work, entry, .. } if yes_or_no == Some(false) => {
                (work, removing(vec![Signed::clone(entry)]))
            }
            OpenDecision::Override { work, set, mark, .. } => {
                let is_above = |score: &f64| mark.max_score.is_some_and(|most| *score > most);
                let score = match yes_or_no {
                    Some(_) => set.score,
                    None => number(line).filter(|score| set.above_maximum || !is_above(score))?,
                };
                let set = Ruling::Override(Override {
                    score,
                    above_maximum: is_above(&score),
                    submission: work.version.clone(),
                    case_score: None,
                    ..set.clone()
                });
                (work, Change::adding([Signed::against(set, work.cases)]))
            }
            OpenDecision::Confirm { work, change, .. } if yes_or_no? => {
                (work, Change::clone(change))
            }
            OpenDecision::Confirm { work, change, .. } => (work, removing(change.remove.clone())),
        };
        Some(Change { agreed: work.stale.clone(), ..change })
    }
}

fn message_text(unread: &Unread) -> String {
    let Unread { question, quotes, cases, students, example, .. } = unread;
    let others =
        (cases.len() > 1).then(|| format!(", and {}", count(cases.len() - 1, "other case")));
    let mut lines = vec![
        format!("{}{} ({})", example.name, others.unwrap_or_default(), count(*students, "student")),
        one_line(question),
    ];
    lines.extend(example.expected.iter().map(|it| format!("Expected: {}", one_line(it))));
    let shown = example.quote.as_ref().filter(|quote| quotes.contains(&one_line(quote)));
    let typed = example.transcript.last().and_then(|turn| turn.typed.as_ref());
    lines.push(match typed.filter(|_| shown.is_some()) {
        Some(typed) => format!("After {typed:?} was typed, it printed:"),
        None => "It printed:".to_owned(),
    });
    let barred = |line: &str| format!("    | {line}");
    lines.extend(shown.iter().flat_map(|quote| quote.trim().lines()).map(barred));
    let mut rest =
        quotes.iter().filter(|it| shown.map(|shown| one_line(shown)).as_ref() != Some(it));
    if let Some(first) = rest.next() {
        lines.extend(shown.map(|_| "Your answer settles these too:".to_owned()));
        lines.extend([first].into_iter().chain(rest).map(|quote| barred(quote)));
    }
    lines.join("\n")
}

fn who(submission: &RosterEntry) -> String {
    let students = submission.students.iter().map(Student::label).join(" and ");
    match submission.is_absent() {
        true => one_line(&format!("{students}, who handed in nothing")),
        false => one_line(&format!("{students}, in {}", submission.origin)),
    }
}
