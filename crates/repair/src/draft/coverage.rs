//! Which parts of the solution the games have reached.

use std::cell::RefCell;
use std::collections::BTreeSet;

use anyhow::Result;
use itertools::Itertools;
use serde::Deserialize;

use super::search::Played;
use crate::explain::replay::{Input, Replay};
use engine::execute::{self, Player};
use engine::judge::agrees::Literals;
use engine::submission::Submission;
use engine::transcript::letters::words;

/// A text of fewer words may be a key or a format, and no message.
const WORDS_OF_A_MESSAGE: usize = 2;

type Line = (String, usize);

/// The report of `coverage.py`.
#[derive(Deserialize)]
struct Statements {
    reached: Vec<Line>,
    missed: Vec<Line>,
}

pub struct Coverage<'a> {
    player: &'a Player<'a>,
    solution: &'a Submission,
    statements: RefCell<BTreeSet<Line>>,
}

impl<'a> Coverage<'a> {
    pub fn new(player: &'a Player<'a>, solution: &'a Submission) -> Self {
        Coverage { player, solution, statements: RefCell::default() }
    }

    /// The lines that a game runs, each as `file:line`. None, unless the solution is in Python.
    pub fn lines_run(&self, chance: u64, entries: &[String]) -> Result<Vec<String>> {
        let Player { target, start, variables } = self.player;
        let launch = Some(target.launch(start, variables, chance)?.into());
        let played = execute::Played { launch, ..Default::default() };
        let input = Input { typed: entries.to_vec(), requests: Vec::new() };
        let Some(replay) = Replay::new(target.runner(), self.solution, &played, &[input])? else {
            return Ok(Vec::new());
        };
        let Some(run) = replay.watch::<Statements>("replay.coverage")?.pop() else {
            return Ok(Vec::new());
        };
        let Statements { reached, missed } = run.seen;
        let marks = reached.iter().map(mark).collect();
        self.statements.borrow_mut().extend(reached.into_iter().chain(missed));
        Ok(marks)
    }

    /// Whether there is a trace, and every statement is among these marks.
    pub fn is_whole(&self, marks: &BTreeSet<String>) -> bool {
        let statements = self.statements.borrow();
        !statements.is_empty() && statements.iter().all(|line| marks.contains(&mark(line)))
    }

    /// The first line of each stretch that none of the games ran. Without a trace, each message that none got.
    pub fn unreached(&self, games: &[&Played], literals: &Literals) -> Vec<String> {
        let statements = self.statements.borrow();
        if statements.is_empty() {
            let printed =
                games.iter().flat_map(|it| &it.game.turns).flat_map(|turn| words(turn.text()));
            let printed: BTreeSet<String> = printed.collect();
            let is_unseen = |text: &&String| {
                let own = words(&Literals::without_codes(text));
                own.len() >= WORDS_OF_A_MESSAGE
                    && text.contains(' ')
                    && !own.iter().all(|it| printed.contains(it))
            };
            return literals
                .texts
                .iter()
                .filter(is_unseen)
                .unique()
                .map(|text| format!("the text \"{text}\""))
                .collect();
        }
        let is_reached = |line: &&Line| games.iter().any(|game| game.marks.contains(&mark(line)));
        let stretches = statements
            .iter()
            .dedup_by(|one, next| one.0 == next.0 && is_reached(one) == is_reached(next));
        let shown = |line: &Line| {
            let text = self.solution.text_of(&line.0).unwrap_or_default();
            format!(
                "{}  {}",
                mark(line),
                text.lines().nth(line.1.saturating_sub(1)).unwrap_or_default().trim()
            )
        };
        stretches.filter(|line| !is_reached(line)).map(shown).collect()
    }
}

fn mark((file, line): &Line) -> String {
    format!("{file}:{line}")
}
