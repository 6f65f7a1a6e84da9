//! The questions of `grader review` in a terminal, and what their answers mean.

use itertools::Itertools;

use super::breakdown::Kind;
use super::mark::{Mark, Marked, Status};
use super::messages::{Unread, UnreadMessages};
use super::rulings::{Change, Decision, Override, Points, Ruling, Rulings};
use crate::records::roster::{Roster, RosterEntry, Student};
use crate::records::store::Store;
use crate::text::{count, number, one_line};
use engine::result::ManualItem;

pub enum OpenDecision<'a> {
    /// It is asked once, however many cases and programs print these words.
    Message(Box<Unread>),
    /// `earlier` is what an earlier version of the submission was given.
    Points { submission: &'a RosterEntry, item: ManualItem, earlier: Option<Points> },
    /// The submission, or what its cases earn, has changed since the override was made.
    Override { submission: &'a RosterEntry, set: Override, mark: Box<Mark> },
    /// The submission has changed since its other rulings were made.
    Confirm { submission: &'a RosterEntry, titles: Vec<String>, change: Change },
}

pub enum Response {
    Change(Change),
    Skip,
    Stop,
    Unclear,
}

/// Messages come first, and the commonest of them before the rest.
pub fn questions<'a>(
    store: &Store,
    roster: &'a Roster,
    rulings: &Rulings,
) -> Vec<OpenDecision<'a>> {
    let mut messages = UnreadMessages::default();
    let mut others = Vec::new();
    for (number, submission) in roster.submissions.iter().enumerate() {
        let marked = Marked::new(store, roster, submission, rulings);
        if let Some(grade) = marked.grade() {
            let sources = || store.sources(&roster.key(submission));
            messages.add(number, marked.marks.len(), grade, rulings, sources);
        }
        others.extend(questions_about(submission, &marked, rulings));
    }
    let messages = messages.into_list().into_iter().map(Box::new).map(OpenDecision::Message);
    messages.chain(others).collect()
}

fn questions_about<'a>(
    submission: &'a RosterEntry,
    marked: &Marked,
    rulings: &Rulings,
) -> Vec<OpenDecision<'a>> {
    let mut questions = Vec::new();
    let mut change = marked.confirmation(submission, rulings);
    let needs_points = marked.marks.iter().any(|mark| mark.awaited > 0.0);
    for item in marked.grade().iter().flat_map(|grade| &grade.for_a_person) {
        let given = |ruling: &Ruling| match ruling {
            Ruling::Points(points) if points.item == item.id => Some(points.clone()),
            _ => None,
        };
        let earlier = change.remove.iter().find_map(given);
        let is_given = rulings.about(submission).iter().any(|it| given(&it.ruling).is_some());
        if earlier.is_some() || needs_points && !is_given && item.points > 0.0 {
            questions.push(OpenDecision::Points { submission, item: item.clone(), earlier });
        }
    }
    for mark in marked.marks.iter().filter(|mark| mark.status == Status::Recheck) {
        let is_stale = |set: &Override| change.remove.contains(&Ruling::Override(set.clone()));
        if let Some(set) = mark.set_by_hand.clone().filter(is_stale) {
            questions.push(OpenDecision::Override {
                submission,
                set,
                mark: Box::new(mark.clone()),
            });
        }
    }
    let outdated = marked.marks[0].rows.iter().filter(|row| row.is_outdated);
    let rest = outdated.filter(|row| !matches!(row.kind, Kind::Item | Kind::Override));
    let titles = rest.map(|row| one_line(&row.title)).collect_vec();
    if !titles.is_empty() {
        for list in [&mut change.add, &mut change.remove] {
            list.retain(|ruling| !matches!(ruling, Ruling::Points(_) | Ruling::Override(_)));
        }
        questions.push(OpenDecision::Confirm { submission, titles, change });
    }
    questions
}

/// What the lab leaves to a person without giving it points, so that there is nothing to ask.
pub fn unscored_items(store: &Store, roster: &Roster) -> Vec<String> {
    let items = store.any_grade(roster).into_iter().flat_map(|grade| grade.for_a_person);
    items.filter(|item| item.points == 0.0).map(|item| item.name).collect()
}

impl OpenDecision<'_> {
    pub fn text(&self) -> String {
        match self {
            OpenDecision::Message(unread) => message_text(unread),
            OpenDecision::Points { submission, item, earlier } => {
                let earlier = (earlier.as_ref())
                    .map(|given| format!("\nYou gave {} to an earlier version.", given.points));
                format!("{}\n{}{}", who(submission), item.name, earlier.unwrap_or_default())
            }
            OpenDecision::Override { submission, set, mark } => format!(
                "{}\nYou set the mark of {} to {} ({}). The submission or the lab has changed \
                 since, and its cases now earn {}.",
                who(submission),
                one_line(&set.student),
                set.score,
                one_line(&set.reason),
                mark.case_score.map_or("no mark".to_owned(), |score| score.to_string())
            ),
            OpenDecision::Confirm { submission, titles, .. } => format!(
                "{}\nThe submission has changed since you made these rulings:\n  - {}",
                who(submission),
                titles.join("\n  - ")
            ),
        }
    }

    pub fn prompt(&self) -> String {
        match self {
            OpenDecision::Message(_) => "Accept it? y or n".to_owned(),
            OpenDecision::Points { item, .. } => {
                format!("Points from 0 to {}, then any comment for the student?", item.points)
            }
            OpenDecision::Override { .. } => "Keep your mark? y, or type another".to_owned(),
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
        let version = |submission: &RosterEntry| Some(submission.version().to_owned());
        Some(match self {
            OpenDecision::Message(unread) => {
                let verdict = if yes_or_no? { Decision::Pass } else { Decision::Fail };
                Change::adding(unread.rulings(verdict))
            }
            OpenDecision::Points { submission, item, .. } => {
                let (points, comment) = line.split_once(' ').unwrap_or((line, ""));
                Change::adding([Ruling::Points(Points {
                    student: submission.students[0].id.clone(),
                    item: item.id.clone(),
                    points: number(points).filter(|points| *points <= item.points)?,
                    comment: Some(comment.trim().to_owned()).filter(|text| !text.is_empty()),
                    reason: None,
                    submission: version(submission),
                })])
            }
            OpenDecision::Override { submission, set, mark } => {
                let is_above = |score: &f64| mark.max_score.is_some_and(|most| *score > most);
                let score = match yes_or_no {
                    Some(true) => set.score,
                    _ => number(line).filter(|score| set.above_maximum || !is_above(score))?,
                };
                Change::adding([Ruling::Override(Override {
                    score,
                    above_maximum: is_above(&score),
                    submission: version(submission),
                    case_score: mark.case_score,
                    ..set.clone()
                })])
            }
            OpenDecision::Confirm { change, .. } if yes_or_no? => change.clone(),
            OpenDecision::Confirm { change, .. } => Change { add: Vec::new(), ..change.clone() },
        })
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
    one_line(&format!("{students}, in {}", submission.origin))
}
