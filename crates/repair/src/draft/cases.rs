//! Chooses the games that become cases, and names them.

use itertools::Itertools;

use super::changes::{Risk, in_turns};
use super::search::{Found, Played};
use super::steps::Writer;
use super::yaml;
use engine::judge::agrees::number_places;
use engine::transcript::{END_OF_INPUT, items};

const MOST_BRANCHES: usize = 14;
const MOST_EDGES: usize = 12;
const FEWEST_MORE: usize = 10;
const MOST_MORE: usize = 14;
const MOST_ROWS: usize = 16;
const MOST_NUMBERS_RANKED: usize = 4;
/// Each spare game is played by every planted fault that the cases miss.
const MOST_SPARES: usize = 20;
const MOST_ENTRIES_NAMED: usize = 6;

/// Why a game is a case, in the order of the file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reason {
    Typed,
    Branch,
    Edge,
    More,
    /// It is a case only if it catches a planted fault that no other does.
    Fault,
}

impl Reason {
    fn id_and_heading(self) -> (&'static str, &'static str) {
        match self {
            Reason::Typed => ("typed", "The runs that you typed."),
            Reason::Branch => (
                "branch",
                "Each reaches another branch of the solution. Delete any that the handout does not ask for.",
            ),
            Reason::Edge => {
                ("edge", "The entries on either side of a point where the solution changes course.")
            }
            Reason::More => ("more", "Other entries like yours."),
            Reason::Fault => (
                "fault",
                "Each catches a fault, planted in the solution, that the cases above miss.",
            ),
        }
    }
}

pub struct Case {
    pub game: usize,
    pub reason: Reason,
    pub steps: Vec<String>,
}

pub fn choose(played: &[Played], writer: &Writer) -> Vec<Case> {
    let case = |game: usize| {
        let reason = match played[game].found {
            Found::Typed => Reason::Typed,
            Found::Branch => Reason::Branch,
            _ if played.iter().any(|other| is_edge(&played[game], other, played)) => Reason::Edge,
            _ => Reason::Fault,
        };
        Some(Case { game, reason, steps: writer.steps(game)? })
    };
    let mut cases =
        (0..played.len()).filter_map(case).unique_by(|case| case.steps.clone()).collect_vec();
    let with =
        |cases: &[Case], reason| cases.iter().positions(|case| case.reason == reason).collect_vec();
    let late_branches = with(&cases, Reason::Branch).into_iter().skip(MOST_BRANCHES);
    // One edge between two courses is enough, whichever game it was found from.
    let edge = |at: &usize| {
        let game = &played[cases[*at].game];
        (
            &game.marks,
            played.iter().find(|other| is_edge(game, other, played)).map(|other| &other.marks),
        )
    };
    let edges =
        with(&cases, Reason::Edge).into_iter().unique_by(edge).take(MOST_EDGES).collect_vec();
    let other_edges = with(&cases, Reason::Edge).into_iter().filter(|at| !edges.contains(at));
    for at in late_branches.chain(other_edges) {
        cases[at].reason = Reason::Fault;
    }
    // Spare games are taken from each course through the solution in turn.
    let spares = with(&cases, Reason::Fault);
    let course = |at: &usize| (&played[cases[*at].game].marks, ranks(&played[cases[*at].game]));
    let courses = spares.iter().map(course).unique().collect_vec();
    let on_course =
        |taken| spares.iter().copied().filter(|at| course(at) == taken).collect_vec().into_iter();
    let count = courses.len().clamp(FEWEST_MORE, MOST_MORE);
    let spares = in_turns(courses.into_iter().map(on_course).collect());
    // Each game with a refusal charges again for a missing one, so those only fill places that are left.
    let is_refused = |at: &&usize| {
        let game = cases[**at].game;
        played[game].risk != Risk::Text && writer.has_a_refusal(game)
    };
    let (refused, mut more): (Vec<&usize>, Vec<&usize>) = spares.iter().partition(is_refused);
    let refused = refused.into_iter().filter(|at| played[cases[**at].game].risk == Risk::Usual);
    // Any row of a table may be mistyped, so each other choice in a typed run gets a case.
    let is_a_row = |at: &&usize| {
        let game = &played[cases[**at].game];
        game.risk == Risk::Choice
            && game.parent.is_some_and(|(parent, _)| played[parent].found == Found::Typed)
    };
    let rows = more.split_off(count.min(more.len())).into_iter().filter(is_a_row);
    more.extend(rows.take(MOST_ROWS));
    more.extend(refused.take((count / 2).saturating_sub(more.len())));
    let unused = spares.iter().filter(|at| !more.contains(at)).skip(MOST_SPARES).collect_vec();
    more.into_iter().for_each(|at| cases[*at].reason = Reason::More);
    let cases = cases.into_iter().enumerate().filter(|(at, _)| !unused.contains(&at));
    cases.map(|(_, case)| case).sorted_by_key(|case| case.reason).collect()
}

/// For each of a few typed numbers, how many are below it. A student's comparisons may go wrong
/// on a tie or in some order, though the solution calls `max`.
fn ranks(played: &Played) -> Vec<usize> {
    let given = items::given(played.dialogue());
    let numbers = given.iter().filter_map(|item| Some(item.number()?.approximate)).collect_vec();
    let rank = |number: &f64| numbers.iter().filter(|other| *other < number).count();
    numbers.iter().filter(|_| numbers.len() <= MOST_NUMBERS_RANKED).map(rank).collect()
}

/// Whether the games differ by one in the last digit of one number, and take different courses.
fn is_edge(one: &Played, other: &Played, played: &[Played]) -> bool {
    let Some((parent, entry)) = one.parent.filter(|_| one.risk != Risk::Choice) else {
        return false;
    };
    let is_kin = other.parent == one.parent || std::ptr::eq(other, &played[parent]);
    if !is_kin || one.marks == other.marks {
        return false;
    }
    let [mine, theirs] =
        [one, other].map(|it| number_places(it.entries().get(entry).map_or("", String::as_str)));
    let pairs = mine.iter().zip(&theirs).map(|((_, mine), (_, theirs))| (mine, theirs));
    pairs.filter(|(mine, theirs)| mine.exact() != theirs.exact()).exactly_one().is_ok_and(
        |(mine, theirs)| {
            (mine.exact() - theirs.exact()).abs()
                == bigdecimal::BigDecimal::new(1.into(), mine.decimals())
        },
    )
}

/// The `cases` of a case file.
pub fn written(cases: &[Case], played: &[Played]) -> String {
    let group = |cases: &[Case]| {
        let (id, heading) = cases[0].reason.id_and_heading();
        let case = |(case, number): (&Case, usize)| {
            yaml::case(&format!("{id}-{number}"), &name(&played[case.game]), &case.steps)
        };
        format!("  # {heading}\n{}", cases.iter().zip(1..).map(case).join("\n"))
    };
    format!(
        "cases:\n{}",
        cases.chunk_by(|one, next| one.reason == next.reason).map(group).join("\n")
    )
}

fn name(played: &Played) -> String {
    let entries = played.entries().into_iter().filter(|entry| entry != END_OF_INPUT).collect_vec();
    let shown = |entry: &String| {
        if entry.is_empty() { "an empty line".to_owned() } else { format!("`{entry}`") }
    };
    let named = entries.iter().take(MOST_ENTRIES_NAMED).map(shown).join(", ");
    match entries.len() {
        0 => "The output is right".to_owned(),
        1..=MOST_ENTRIES_NAMED => format!("The answer is right for {named}"),
        _ => format!("The answers are right for {named} and so on"),
    }
}
