//! All that knows a game's rules. The engine sees only [`BuiltInDealer`].

mod ghost;
mod index;
mod scrabble;
mod twist;

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result, bail};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Map, Value};

pub type Lists<'a> = BTreeMap<&'a str, Vec<&'a str>>;

/// What a game deals from.
pub struct Stock<'a> {
    pub lists: Lists<'a>,
    /// Words that a program's own sentences may hold, which would be mistaken for answers.
    pub prose: HashSet<&'a str>,
}

impl Stock<'_> {
    fn list(&self, name: &str) -> Result<&[&str]> {
        self.lists
            .get(name)
            .map(Vec::as_slice)
            .with_context(|| format!("this game needs `{name}` under `lists`"))
    }
}

pub trait BuiltInDealer {
    /// The values that the lab's templates use, as an object.
    fn values(&self, stock: &Stock, rng: &mut ChaCha8Rng) -> Result<Value>;

    /// What one of the lab's functions should return.
    fn answer(&self, function: &str, _arguments: Value) -> Result<Value> {
        bail!("this game has no function `{function}`")
    }

    fn deal(&self, stock: &Stock, seed: u64) -> Result<Map<String, Value>> {
        Ok(serde_json::from_value(self.values(stock, &mut ChaCha8Rng::seed_from_u64(seed))?)?)
    }
}

/// The built-in labs. Each has a folder under `cases/` and a dealer, both of this name.
const GAMES: [(&str, &dyn BuiltInDealer); 3] =
    [("twist", &twist::Twist), ("scrabble", &scrabble::Scrabble), ("ghost", &ghost::Ghost)];

pub const BUILT_IN: [&str; GAMES.len()] = [GAMES[0].0, GAMES[1].0, GAMES[2].0];

pub fn named(name: &str) -> Result<&'static dyn BuiltInDealer> {
    match GAMES.iter().find(|(known, _)| *known == name) {
        Some((_, game)) => Ok(*game),
        None => bail!("there is no game `{name}`"),
    }
}
