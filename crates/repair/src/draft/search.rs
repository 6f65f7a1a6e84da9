//! Plays the solution with other entries, and keeps the games that a lab may fairly ask for.

use std::collections::{BTreeSet, HashSet, VecDeque};

use anyhow::Result;
use itertools::Itertools;

use super::changes::Risk;
use super::coverage::Coverage;
use super::plan::{self, Plan};
use super::solution::file_names;
use super::steps::drawn_step;
use engine::execute::Player;
use engine::judge::agrees::{Literals, SolutionRun, question};
use engine::lab::Vocabulary;
use engine::transcript::items::{self, Item};
use engine::transcript::{Stop, Turn};

/// A game that prints more would make a case that nobody can read.
const LONGEST_GAME: usize = 6000;
/// Among so many choices, two with one result are rows of a table, and not two names for one choice.
const CHOICES_OF_A_TABLE: usize = 3;
const MOST_DRAWS_SET: usize = 8;
pub const OTHER_CHANCES: u64 = 6;

/// Why a game is kept.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Found {
    Typed,
    /// It is the first to reach some branch.
    Branch,
    /// It is like another, and may serve to catch a fault.
    Spare,
}

pub struct Played {
    pub game: SolutionRun,
    pub found: Found,
    pub risk: Risk,
    /// The lines of code that it ran, and the messages that it got.
    pub marks: BTreeSet<String>,
    /// The game and the entry that were changed to make it.
    pub parent: Option<(usize, usize)>,
    pub chance: u64,
}

impl Played {
    pub fn dialogue(&self) -> &[Turn] {
        dialogue(&self.game.turns)
    }

    pub fn entries(&self) -> Vec<String> {
        entries(&self.game.turns)
    }

    pub fn has_ended(&self) -> bool {
        self.game.turns.iter().any(|turn| *turn.stop() != Stop::Waiting)
    }

    pub fn has_an_empty_entry(&self) -> bool {
        self.entries().iter().any(String::is_empty)
    }
}

pub struct Search<'a> {
    pub player: &'a Player<'a>,
    pub literals: &'a Literals,
    coverage: Option<&'a Coverage<'a>>,
    /// The files that it may write.
    files: Vec<String>,
    /// The solution's draws are few and plain, so a case can set them.
    pub sets_draws: bool,
    pub played: Vec<Played>,
    pub runs: usize,
    marks: BTreeSet<String>,
    /// What has come of the entries tried so far, to tell a new choice from another name for one.
    outcomes: HashSet<String>,
    /// Each number on which the solution failed, after the game and the entry that it was put into.
    fatal_numbers: Vec<((usize, usize), f64)>,
}

impl<'a> Search<'a> {
    /// `typed` are whole games, without a crash.
    pub fn new(
        player: &'a Player<'a>,
        literals: &'a Literals,
        coverage: Option<&'a Coverage<'a>>,
        typed: &[Vec<Turn>],
        supplied: &[String],
    ) -> Result<Self> {
        let named = literals
            .texts
            .iter()
            .cloned()
            .chain(typed.iter().flat_map(|it| entries(it)))
            .collect_vec();
        let mut search = Search {
            player,
            literals,
            coverage,
            files: file_names(&named).into_iter().filter(|file| !supplied.contains(file)).collect(),
            sets_draws: typed.iter().all(|turns| can_set_draws(turns)),
            played: Vec::new(),
            runs: 0,
            marks: BTreeSet::new(),
            outcomes: HashSet::new(),
            fatal_numbers: Vec::new(),
        };
        for turns in typed {
            let turns = player.replay(0, &search.files, &entries(turns))?;
            let marks = search
                .marks_on_screen(&turns)
                .into_iter()
                .chain(search.lines_run(&turns, 0)?)
                .collect();
            search.keep(Played {
                game: SolutionRun { turns, again: Vec::new() },
                found: Found::Typed,
                risk: Risk::Usual,
                marks,
                parent: None,
                chance: 0,
            })?;
        }
        Ok(search)
    }

    pub fn vocabulary(&self) -> &'a Vocabulary {
        &self.player.target.lab.vocabulary
    }

    /// Every game that reaches something new is varied in its turn, so that none uses up the runs.
    /// Any runs that are left go to games in which two entries are changed.
    pub fn explore(&mut self, most_runs: usize) -> Result<()> {
        let mut waiting: VecDeque<_> =
            (0..self.played.len()).map(|game| plan::around(self, game).into_iter()).collect();
        let (mut tried, mut later) = (HashSet::new(), VecDeque::new());
        while self.runs < if self.has_run_every_line() { most_runs / 3 } else { most_runs }
            && let Some(mut plans) = waiting.pop_front()
        {
            let Some(plan) = plans.find(|plan| tried.insert((plan.chance, plan.entries.clone())))
            else {
                if waiting.is_empty() {
                    waiting.append(&mut later);
                }
                continue;
            };
            waiting.push_back(plans);
            match self.attempt(&plan)?.map(|found| (found, self.played.len() - 1)) {
                Some((Found::Branch, game)) => {
                    waiting.push_back(plan::around(self, game).into_iter())
                }
                Some((_, game)) if self.played[plan.parent.0].found != Found::Spare => {
                    later.push_back(plan::with_a_second_change(self, game).into_iter())
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn attempt(&mut self, plan: &Plan) -> Result<Option<Found>> {
        self.runs += 1;
        let parent = &self.played[plan.parent.0];
        let turns = self.player.play(plan.chance, &self.files, plan.typist(parent))?;
        let stop = dialogue(&turns)[dialogue(&turns).len() - 1].stop();
        if !matches!(stop, Stop::Waiting | Stop::Exited(_)) {
            let number = number_at(&turns, plan.parent.1);
            self.fatal_numbers.extend(number.map(|number| (plan.parent, number)));
        }
        let is_sound = match stop {
            Stop::Waiting => !parent.has_ended() || entries(&turns).len() <= parent.entries().len(),
            stop => matches!(stop, Stop::Exited(_)),
        };
        let length: usize = turns.iter().map(|turn| turn.text().len()).sum();
        let is_repeated = |other: &Played| {
            items::given(&other.game.turns) == items::given(&turns)
                && other.entries() == entries(&turns)
        };
        if !is_sound
            || length > LONGEST_GAME
            || self.sets_draws && !can_set_draws(&turns)
            || self.played.iter().any(is_repeated)
        {
            return Ok(None);
        }
        let is_another_choice = self.outcomes.insert(outcome(&turns));
        let is_alternative =
            |it: &&Played| it.risk == Risk::Choice && it.parent == Some(plan.parent);
        let is_in_a_table = self.played.iter().filter(is_alternative).count() >= CHOICES_OF_A_TABLE;
        let has_a_result =
            || outcome(&turns).contains(char::is_numeric) && self.complaints(&turns) == 0;
        if plan.risk == Risk::Choice && !is_another_choice && !(is_in_a_table && has_a_result()) {
            return Ok(None);
        }
        let mut marks = self.marks_on_screen(&turns);
        if plan.risk <= Risk::Text || !self.has_run_every_line() || !marks.is_subset(&self.marks) {
            marks.extend(self.lines_run(&turns, plan.chance)?);
        }
        let parent = &self.played[plan.parent.0];
        let complains = self.complaints(&turns) > self.complaints(&parent.game.turns)
            || has_a_loop(&turns) && !has_a_loop(&parent.game.turns);
        let mut typed = self.played.iter().filter(|played| played.found == Found::Typed);
        let is_sorted_alike = typed.any(|played| outcome(&played.game.turns) == outcome(&turns));
        let found = match !marks.is_subset(&self.marks) {
            true => Found::Branch,
            false if plan.risk <= Risk::Choice => Found::Spare,
            false if plan.risk == Risk::Unusual && complains => Found::Spare,
            false if plan.risk == Risk::Text && is_sorted_alike => Found::Spare,
            false => return Ok(None),
        };
        let game = SolutionRun { turns, again: Vec::new() };
        self.keep(Played {
            game,
            found,
            risk: plan.risk,
            marks,
            parent: Some(plan.parent),
            chance: plan.chance,
        })?;
        Ok(Some(found))
    }

    fn keep(&mut self, mut played: Played) -> Result<()> {
        let has_draws = played.game.turns.iter().any(|turn| turn.draws().next().is_some());
        let chances = match (played.found, has_draws) {
            (Found::Spare, _) => 0,
            (_, true) if self.sets_draws => 0,
            (_, true) => OTHER_CHANCES,
            // The clock and the order of a set change with the luck too.
            (_, false) => 2,
        };
        for chance in 1..=chances {
            played.game.again.push(self.player.replay(chance, &self.files, &played.entries())?);
        }
        self.outcomes.insert(outcome(&played.game.turns));
        self.marks.extend(played.marks.iter().cloned());
        self.played.push(played);
        Ok(())
    }

    /// Whether the solution fails somewhere between the game's changed number and the first one. It
    /// then takes that number only by accident.
    pub fn is_past_a_crash(&self, played: &Played) -> bool {
        let Some(at @ (parent, entry)) = played.parent else { return false };
        let ends = [played, &self.played[parent]].map(|it| number_at(&it.game.turns, entry));
        let [Some(new), Some(old)] = ends else { return false };
        let is_between = |number: &f64| (old.min(new)..old.max(new)).contains(number);
        self.fatal_numbers.iter().any(|(place, number)| *place == at && is_between(number))
    }

    pub fn complaints(&self, turns: &[Turn]) -> usize {
        let lines = turns.iter().flat_map(|turn| turn.above_the_cursor().lines());
        lines.filter(|line| self.vocabulary().speaks_of("complaint", line)).count()
    }

    fn has_run_every_line(&self) -> bool {
        self.coverage.is_some_and(|coverage| coverage.is_whole(&self.marks))
    }

    fn lines_run(&self, turns: &[Turn], chance: u64) -> Result<Vec<String>> {
        self.coverage.map_or(Ok(Vec::new()), |it| it.lines_run(chance, &entries(turns)))
    }

    fn marks_on_screen(&self, turns: &[Turn]) -> BTreeSet<String> {
        let given = items::given(turns);
        let is_item = |word: &items::Word| {
            !self.literals.has(word.text)
                || given.contains(&Item::parse(word.text)) && !self.literals.has_in_a_phrase(word)
        };
        let rows = turns.iter().flat_map(|turn| items::rows(turn.text(), &is_item));
        let questions =
            dialogue(turns).iter().filter(|turn| *turn.stop() == Stop::Waiting).map(question);
        let asked_again = questions
            .tuple_windows()
            .filter(|(one, next)| one == next)
            .map(|(one, _)| format!("again {one}"));
        let endings = turns.iter().map(|turn| format!("{:?} {:?}", turn.stop(), turn.file()));
        let wordings = rows.map(|row| row.wording()).filter(|wording| !wording.is_empty());
        wordings.chain(asked_again).chain(endings).collect()
    }
}

/// All that a game printed, apart from the words that were typed.
fn outcome(turns: &[Turn]) -> String {
    let entries = entries(turns);
    let is_typed = |word: &&str| {
        entries
            .iter()
            .any(|entry| entry.eq_ignore_ascii_case(word.trim_matches(['\'', '"', '.', ',', '!'])))
    };
    turns
        .iter()
        .flat_map(|turn| turn.text().split_whitespace())
        .filter(|word| !is_typed(word))
        .join(" ")
}

pub fn has_a_loop(turns: &[Turn]) -> bool {
    !dialogue(turns).iter().map(question).all_unique()
}

fn can_set_draws(turns: &[Turn]) -> bool {
    let draws = turns.iter().flat_map(Turn::draws).collect_vec();
    draws.len() <= MOST_DRAWS_SET && draws.iter().all(|draw| drawn_step(draw, "").is_some())
}

/// The entry with this index, if it is one number.
fn number_at(turns: &[Turn], entry: usize) -> Option<f64> {
    Some(Item::parse(entries(turns).get(entry)?).number()?.approximate)
}

fn dialogue(turns: &[Turn]) -> &[Turn] {
    &turns[..turns.partition_point(|turn| turn.file().is_none())]
}

fn entries(turns: &[Turn]) -> Vec<String> {
    turns.iter().filter_map(Turn::typed).map(str::to_owned).collect()
}
