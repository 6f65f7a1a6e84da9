//! Compares the replies to two entries, apart from the entries and the draws that they repeat.

use itertools::Itertools;

use super::letters::names_it;

pub const SENTENCE_ENDS: [char; 4] = ['.', '!', '。', '！'];

/// The things that each side chose in a round, by the lab's names for them.
#[derive(Debug, Clone, Default)]
pub struct Picks {
    pub players: Option<String>,
    pub programs: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Echo {
    lines: Vec<Vec<Run>>,
}

/// Letters and digits, or other signs, in lower case.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    text: String,
    is_the_players: bool,
    is_the_programs: bool,
}

impl Picks {
    pub fn names_the_players(&self, word: &str) -> bool {
        self.players.as_ref().is_some_and(|thing| names_it(word, thing))
    }

    pub fn names_the_programs(&self, word: &str) -> bool {
        self.programs.as_ref().is_some_and(|thing| names_it(word, thing))
    }
}

impl Echo {
    pub fn of(text: &str, entry: &str, picks: &Picks) -> Echo {
        let entry = entry.to_lowercase();
        let line = |line: &str| {
            let line = line.to_lowercase();
            let run = |text: String| {
                // At the end of a line, a thing may be shown by its first letter.
                let is_initial_of = |thing: &Option<String>| {
                    let initial = thing.as_ref().and_then(|thing| thing.get(..1));
                    initial.is_some_and(|it| it.eq_ignore_ascii_case(&text))
                        && !text.starts_with(char::is_numeric)
                        && line.ends_with(&format!(" {text}"))
                };
                Run {
                    is_the_players: picks.names_the_players(&text)
                        || is_initial_of(&picks.players)
                        || text == entry,
                    is_the_programs: picks.names_the_programs(&text)
                        || is_initial_of(&picks.programs),
                    text,
                }
            };
            runs(&line).into_iter().map(run).collect()
        };
        Echo { lines: text.lines().map(line).collect() }
    }

    pub fn says_what(&self, other: &Echo) -> bool {
        self.lines.len() == other.lines.len() && self.says_no_more_than(other)
    }

    /// Whether the other has all of these lines, in this order.
    pub fn says_no_more_than(&self, other: &Echo) -> bool {
        let mut theirs = other.lines.iter();
        self.lines.iter().all(|mine| {
            theirs.any(|it| it.len() == mine.len() && it.iter().zip(mine).all(Run::are_alike))
        })
    }

    /// Without the lines that have no word or number, and that one of the others has too.
    pub fn without_pictures_in(&self, others: &[&Echo]) -> Echo {
        let is_a_known_picture = |line: &&Vec<Run>| {
            !line.iter().any(|run| run.text.contains(char::is_alphanumeric))
                && others.iter().any(|other| other.lines.contains(line))
        };
        Echo { lines: self.lines.iter().filter(|it| !is_a_known_picture(it)).cloned().collect() }
    }

    pub fn sentences(&self) -> impl Iterator<Item = String> {
        self.lines.iter().flat_map(|runs| {
            let line = runs.iter().map(|run| &run.text).join("");
            line.split_inclusive(SENTENCE_ENDS).map(|it| it.trim().to_owned()).collect_vec()
        })
    }

    pub fn words(&self) -> impl Iterator<Item = &String> {
        let texts = self.lines.iter().flatten().map(|run| &run.text);
        texts.filter(|text| !text.trim().is_empty() && !text.contains(char::is_numeric))
    }
}

impl Run {
    /// "Paper wins" says one thing to the player who chose paper, and another to one who did not.
    /// A number may stand in both for a reason of its own, as the ends of a range do.
    fn are_alike((one, other): (&Run, &Run)) -> bool {
        let is_plain = |run: &Run| !run.is_the_players && !run.is_the_programs;
        one.is_the_players && other.is_the_players
            || one.is_the_programs && other.is_the_programs
            || one.text == other.text
                && (is_plain(one) && is_plain(other) || one.text.chars().all(char::is_numeric))
    }
}

/// The text, cut wherever letters and digits meet other signs.
pub fn runs(text: &str) -> Vec<String> {
    let signs = text.chars().collect_vec();
    let runs = signs.chunk_by(|a, b| a.is_alphanumeric() == b.is_alphanumeric());
    runs.map(String::from_iter).collect()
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
            let echo = |[entry, text]: [&str; 2]| Echo::of(text, entry, &Picks::default());
            assert_eq!(echo(first).says_what(&echo(second)), are_alike, "{first:?}");
        }
    }

    #[test]
    fn a_thing_counts_by_whose_it_is() {
        let echo = |text, [players, programs]: [&str; 2]| {
            let picks = Picks { players: Some(players.into()), programs: Some(programs.into()) };
            Echo::of(text, "1", &picks)
        };
        let [lost, won] = [["rock", "paper"], ["paper", "rock"]];
        assert!(echo("Mine: papel\nYay", lost).says_what(&echo("Mine: piedra\nYay", won)));
        assert!(echo("Yours r\nMine p\nYay", lost).says_what(&echo("Yours p\nMine r\nYay", won)));
        assert!(!echo("Paper wins", lost).says_what(&echo("Paper wins", won)));
        assert!(echo("I had paper", lost).says_no_more_than(&echo("I had rock\nYay", won)));
        assert!(!echo("Me\nover\nYou", lost).says_no_more_than(&echo("You\nover\nMe", won)));
    }
}
