//! Compares the replies to two entries, apart from the entries that they repeat.

use itertools::Itertools;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Echo {
    /// The runs of letters and digits, and of other signs, in lower case.
    runs: Vec<String>,
    entry: String,
}

impl Echo {
    pub fn of(text: &str, entry: &str) -> Echo {
        let signs = text.to_lowercase().chars().collect_vec();
        let runs = signs.chunk_by(|a, b| a.is_alphanumeric() == b.is_alphanumeric());
        Echo { runs: runs.map(String::from_iter).collect(), entry: entry.to_lowercase() }
    }

    /// "Paper wins" says one thing to the player who typed `paper`, and another to one who did not.
    /// A number may stand in both for a reason of its own, as the ends of a range do.
    pub fn says_what(&self, other: &Echo) -> bool {
        let is_alike = |(mine, theirs): (&String, &String)| match (
            *mine == self.entry,
            *theirs == other.entry,
        ) {
            (true, true) => true,
            (false, false) => mine == theirs,
            _ => mine == theirs && mine.chars().all(char::is_numeric),
        };
        self.runs.len() == other.runs.len() && self.runs.iter().zip(&other.runs).all(is_alike)
    }

    pub fn has_line(&self, line: &str) -> bool {
        self.runs.concat().lines().contains(&line.to_lowercase().as_str())
    }

    pub fn words(&self) -> impl Iterator<Item = &String> {
        self.runs.iter().filter(|run| !run.trim().is_empty() && !run.contains(char::is_numeric))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_entries_may_differ() {
        for (first, second, are_alike) in [
            (["1", "Hi 1, from 1 to 100"], ["100", "Hi 100, from 1 to 100"], true),
            (["rock", "You threw Rock"], ["paper", "You threw Paper"], true),
            (["rock", "Paper wins"], ["paper", "Paper wins"], false),
            (["10", "10 ↑"], ["90", "90 ↓"], false),
            (["10", "Score 1:0"], ["90", "Score 0:1"], false),
        ] {
            let [mine, theirs] = [first, second].map(|[entry, text]| Echo::of(text, entry));
            assert_eq!(mine.says_what(&theirs), are_alike, "{first:?}");
        }
    }
}
