//! The keys of the `agrees` check, and the games that it deals.

use std::borrow::Cow;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

use super::action::Start;
use super::parts::{Parts, Shape};
use crate::lab::field::filled;
use crate::lab::{Template, Variables};
use crate::yaml::{Kind, Mistake, Node, Position};

const GAMES: usize = 8;
const MOST_GAMES: usize = 100;
const MOST_TIMES: usize = 100;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Agrees {
    /// The entries of one game.
    #[serde(deserialize_with = "filled")]
    pub send: Vec<Entry>,
    /// How each game is started.
    #[serde(default)]
    pub start: Start,
    /// How many games to draw, where some entry is drawn.
    pub games: Option<usize>,
    /// How far a shown number may be from the solution's.
    pub within: Option<f64>,
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "Node")]
pub enum Entry {
    /// One line, or each line of a list.
    Fixed(Template),
    /// From one line up to `times` lines, each drawn anew.
    Drawn { source: Source, times: usize },
}

#[derive(Debug)]
pub enum Source {
    Between(Template, Template),
    Among(Template),
}

impl Agrees {
    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        self.send.iter().fold(self.start.parts(parts), |parts, entry| match entry {
            Entry::Fixed(lines) | Entry::Drawn { source: Source::Among(lines), .. } => {
                parts.values([lines], Shape::Typed)
            }
            Entry::Drawn { source: Source::Between(from, to), .. } => {
                parts.values([from, to], Shape::Number)
            }
        })
    }

    pub fn at(&self) -> &Position {
        match &self.send[0] {
            Entry::Fixed(first)
            | Entry::Drawn { source: Source::Among(first) | Source::Between(first, _), .. } => {
                first.at()
            }
        }
    }

    /// The distinct games for this seed, the shortest first.
    pub fn deal(&self, variables: &Variables, seed: u64) -> Result<Vec<Vec<String>>, Mistake> {
        let count = self.games.unwrap_or(GAMES);
        if !(1..=MOST_GAMES).contains(&count) {
            return Err(self.at().mistake(format!("`games` must be from 1 to {MOST_GAMES}.")));
        }
        let chance = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut game = || {
            self.send.iter().map(|entry| entry.lines(variables, chance)).flatten_ok().try_collect()
        };
        let games: Vec<Vec<String>> = (0..count).map(|_| game()).try_collect()?;
        Ok(games
            .into_iter()
            .unique()
            .sorted_by_key(|game| (game.len(), game.concat().len()))
            .collect())
    }
}

impl Entry {
    fn lines(
        &self,
        variables: &Variables,
        chance: &mut ChaCha8Rng,
    ) -> Result<Vec<String>, Mistake> {
        match self {
            Entry::Fixed(lines) => lines.texts(variables),
            Entry::Drawn { source, times } => (0..chance.random_range(1..=*times as u32))
                .map(|_| source.draw(variables, chance))
                .collect(),
        }
    }
}

impl Source {
    fn draw(&self, variables: &Variables, chance: &mut ChaCha8Rng) -> Result<String, Mistake> {
        match self {
            Source::Among(written) => {
                let mut lines = written.texts(variables)?;
                let count = u32::try_from(lines.len()).ok().filter(|count| *count > 0);
                let count = count.ok_or_else(|| written.at().mistake("this list is empty."))?;
                Ok(lines.swap_remove(chance.random_range(0..count) as usize))
            }
            Source::Between(from, to) => {
                // The entries get as many decimals as the ends are written with.
                let decimals = |end: &Template| {
                    Ok::<_, Mistake>(
                        end.text(variables)?.split_once('.').map_or(0, |(_, digits)| digits.len()),
                    )
                };
                let decimals = decimals(from)?.max(decimals(to)?).min(6);
                let scale = 10f64.powi(decimals as i32);
                let [least, most] = [from.number(variables)?, to.number(variables)?]
                    .map(|end| (end * scale).round() as i64);
                if least > most {
                    return Err(from.at().mistake("`from` is above `to`. Swap them."));
                }
                Ok(format!("{:.decimals$}", chance.random_range(least..=most) as f64 / scale))
            }
        }
    }
}

impl TryFrom<Node> for Entry {
    type Error = String;

    fn try_from(node: Node) -> Result<Self, String> {
        let Kind::Map(mut keys) = node.kind else { return Ok(Entry::Fixed(Template(node))) };
        let mut take = |name| {
            let index = keys.iter().position(|(key, _)| key.text() == Some(name))?;
            Some(keys.remove(index).1)
        };
        let times = take("times").map_or(Some(1), |times| times.text()?.parse().ok());
        let times = times.filter(|times| (1..=MOST_TIMES).contains(times));
        let times =
            times.ok_or(format!("`times` must be a whole number from 1 to {MOST_TIMES}."))?;
        let source = match ["from", "to", "among"].map(|name| take(name).map(Template)) {
            [Some(from), Some(to), None] if keys.is_empty() => Source::Between(from, to),
            [None, None, Some(among)] if keys.is_empty() => Source::Among(among),
            _ => return Err("give a line to type, or `from` and `to`, or `among`.".to_owned()),
        };
        Ok(Entry::Drawn { source, times })
    }
}

impl JsonSchema for Entry {
    fn schema_name() -> Cow<'static, str> {
        "Entry".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A line to type, or the range or the list from which to draw one.",
            "type": ["string", "number", "boolean", "array", "object"],
            "properties": {"from": {}, "to": {}, "among": {}, "times": {"type": "integer"}},
            "additionalProperties": false,
        })
    }
}
