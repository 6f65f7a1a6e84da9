//! Deals a TextTwist puzzle, its word lists, and entries of each bad kind.

mod deals;

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::index::Index;
use super::{BuiltInDealer, Stock};
use reference::rules::twist::can_spell;
use reference::words::is_fit_for_class;

/// Enough for programs that redraw until a puzzle is rich, and a prime, so that a board's last row is never full.
const ANSWERS: usize = 23;
/// With these lengths the score (4, 9, 13, 18, 22, 26) is never the count, the last word's length or the words left.
const FIRST_LENGTHS: [usize; 6] = [4, 5, 4, 5, 4, 4];
const NONWORD_LENGTH: usize = 4;
const PUZZLES_TO_CHOOSE_FROM: usize = 8;
/// The three words that are otherwise played last, and one more, after which they must still be shown.
const TURNS_BACKWARDS: usize = 4;
const PUZZLE_FILE_LINES: usize = 240;

pub struct Twist;

impl BuiltInDealer for Twist {
    fn values(&self, stock: &Stock, rng: &mut ChaCha8Rng) -> Result<Value> {
        let list = stock.list("words")?.join("\n").to_lowercase();
        let words = Words::new(&list, &stock.prose);
        let mut candidates: Vec<String> =
            stock.list("puzzles")?.iter().map(|word| word.to_lowercase()).collect();
        candidates.retain(|word| {
            word.len() == 6 && is_plain(word) && !stock.prose.contains(word.as_str())
        });
        candidates.shuffle(rng);
        let (puzzle, traps) = candidates
            .iter()
            .filter(|word| word.contains('t') && word.chars().unique().count() == 5)
            .find_map(|word| {
                let puzzle = Puzzle::new(word, &words, rng).filter(Puzzle::tries_common_slips)?;
                Some((puzzle, Traps::new(word, &words, rng)?))
            })
            .with_context(|| {
                format!("no puzzle with a t and a repeated letter makes {ANSWERS} uncommon words")
            })?;
        let others = candidates
            .iter()
            .unique_by(|word| sorted(word))
            .filter_map(|word| Puzzle::new(word, &words, rng));
        let several: Vec<Puzzle> = others.take(PUZZLES_TO_CHOOSE_FROM).collect();
        ensure!(
            several.len() == PUZZLES_TO_CHOOSE_FROM,
            "fewer than {PUZZLES_TO_CHOOSE_FROM} puzzles make {ANSWERS} words"
        );

        let usual = [puzzle.answers.as_slice(), &traps.unrelated].concat();
        let with = |extra: &[&str]| json!(word_file(usual.iter().chain(extra).copied()));
        let long_word_file = puzzle.long_word_file(&list);
        let real = Index::new(list.lines().filter(|word| is_plain(word)));
        let dealer = deals::Dealer { words: &words, real, candidates: &candidates, rng };
        Ok(json!({
            "deals": dealer.deals(&puzzle, &word_file(usual.iter().copied()), &long_word_file, &several),
            "puzzle": puzzle.word,
            "best_score": puzzle.answers.concat().len(),
            "answers": word_file(puzzle.answers.iter().copied()),
            "turns": puzzle.turns(),
            "backwards": puzzle.backwards().turns()[..TURNS_BACKWARDS],
            "long_word_file": long_word_file,
            "puzzle_file": vec![puzzle.word; PUZZLE_FILE_LINES],
            "word_file": with(&[]),
            "unrelated": traps.unrelated,
            "short": traps.short,
            "nonwords": traps.nonwords,
            "foreign": {"words": traps.foreign, "word_file": with(&traps.foreign)},
            "overused": {"words": traps.overused, "word_file": with(&traps.overused)},
            "several": {
                "puzzles": several.iter().map(|puzzle| puzzle.word).collect_vec(),
                "puzzle_file": several.iter().map(|puzzle| puzzle.word).cycle().take(PUZZLE_FILE_LINES).collect_vec(),
                "word_file": word_file(several.iter().flat_map(|puzzle| puzzle.answers.iter().copied())),
                "turns": Value::from_iter(several.iter().map(|puzzle| (sorted(puzzle.word), json!(puzzle.turns()[..2])))),
            },
        }))
    }
}

struct Words<'a> {
    /// Those that no program's sentences would hold.
    uncommon: Index<'a>,
    real: HashSet<&'a str>,
}

impl<'a> Words<'a> {
    fn new(list: &'a str, prose: &HashSet<&'a str>) -> Self {
        let real = || list.lines().filter(|word| word.len() <= 6 && is_plain(word));
        Words {
            uncommon: Index::new(real().filter(|word| word.len() >= 3 && !prose.contains(word))),
            real: real()
                .filter(|word| word.len() == NONWORD_LENGTH)
                .chain(prose.iter().copied())
                .collect(),
        }
    }
}

#[derive(Clone)]
struct Puzzle<'a> {
    word: &'a str,
    /// In the order in which they are played. The puzzle's own word is last.
    answers: Vec<&'a str>,
}

impl<'a> Puzzle<'a> {
    fn new(word: &'a str, words: &Words<'a>, rng: &mut ChaCha8Rng) -> Option<Self> {
        let mut rest = words
            .uncommon
            .near(word, 0)
            .filter(|answer| answer.len() < 6 && can_spell(answer, word))
            .unique()
            .collect_vec();
        rest.shuffle(rng);
        let mut answers = Vec::new();
        for length in FIRST_LENGTHS {
            let simple = |answer: &&str| {
                answer.len() == length
                    && answer.chars().all_unique()
                    && !answer.starts_with(['q', 't'])
            };
            answers.push(rest.remove(rest.iter().position(simple)?));
        }
        answers.extend(rest.get(..ANSWERS - FIRST_LENGTHS.len() - 1)?);
        answers.push(word);
        Some(Puzzle { word, answers })
    }

    /// Whether the answers meet a doubled letter, a word that starts like a command, and the shortest length.
    fn tries_common_slips(&self) -> bool {
        let some =
            |test: fn(&str) -> bool| self.answers[..ANSWERS - 2].iter().any(|answer| test(answer));
        some(|word| !word.chars().all_unique())
            && some(|word| word.starts_with('t'))
            && some(|word| word.len() == 3)
    }

    fn backwards(&self) -> Puzzle<'a> {
        Puzzle { word: self.word, answers: self.answers.iter().rev().copied().collect() }
    }

    /// The whole list as one text, with no other answers, and with the puzzle's own word as its last line.
    fn long_word_file(&self, list: &str) -> String {
        let comes_first = |word: &&str| {
            (3..=self.word.len()).contains(&word.len())
                && (word.len(), *word) < (self.word.len(), self.word)
        };
        let others = list
            .lines()
            .filter(comes_first)
            .filter(|word| is_plain(word) && !can_spell(word, self.word));
        word_file(others.chain(self.answers.iter().copied())).join("\n")
    }

    fn turns(&self) -> Vec<Value> {
        let turn = |(index, word): (usize, &&str)| {
            let (found, hidden) = self.answers.split_at(index + 1);
            let score: usize = found.iter().map(|word| word.len()).sum();
            json!({"word": word, "score": score, "count": found.len(), "found": found, "hidden": hidden})
        };
        self.answers.iter().enumerate().map(turn).collect()
    }
}

/// Entries that each break one rule and no other.
struct Traps<'a> {
    short: [String; 2],
    nonwords: Vec<String>,
    /// With the stray letter first, inside and last.
    foreign: [&'a str; 3],
    /// One overuses its first letter, the other does not.
    overused: [&'a str; 2],
    /// Words so far from the puzzle that no slip would take them for answers.
    unrelated: Vec<&'a str>,
}

impl<'a> Traps<'a> {
    fn new(puzzle: &str, words: &Words<'a>, rng: &mut ChaCha8Rng) -> Option<Self> {
        let mut pick = |from: &[&'a str], test: &dyn Fn(&str) -> bool| {
            from.iter().copied().filter(|word| test(word)).collect_vec().choose(rng).copied()
        };
        let strays = words
            .uncommon
            .near(puzzle, 1)
            .filter(|word| word.len() >= 4 && word.chars().all_unique())
            .collect_vec();
        let stray_at = |word: &str| word.find(|letter| !puzzle.contains(letter));
        let foreign = [
            pick(&strays, &|word| stray_at(word) == Some(0))?,
            pick(&strays, &|word| stray_at(word) == Some(2))?,
            pick(&strays, &|word| stray_at(word) == Some(word.len() - 1))?,
        ];
        let greedy =
            words.uncommon.near(puzzle, 0).filter(|word| !can_spell(word, puzzle)).collect_vec();
        let first_overused =
            |word: &str| word.matches(&word[..1]).count() > puzzle.matches(&word[..1]).count();
        let overused =
            [pick(&greedy, &|word| !first_overused(word))?, pick(&greedy, &first_overused)?];

        let apart = words.uncommon.apart_from(puzzle).filter(|word| word.len() >= 4);
        let unrelated = apart.collect_vec().sample(rng, 12).copied().collect_vec();

        let mut jumbles = puzzle
            .chars()
            .unique()
            .permutations(NONWORD_LENGTH)
            .map(String::from_iter)
            .collect_vec();
        jumbles.shuffle(rng);
        let nonwords = jumbles
            .into_iter()
            .filter(|word| !words.real.contains(word.as_str()) && is_fit_for_class(word))
            .take(3)
            .collect_vec();

        // A lone vowel is the one letter that no program would use as a command of its own.
        let vowel = puzzle.chars().find(|letter| "aeou".contains(*letter))?;
        let consonant = puzzle.chars().find(|letter| !"aeiouqt".contains(*letter))?;
        let short = [format!("{consonant}{vowel}"), vowel.to_string()];
        (unrelated.len() == 12 && nonwords.len() == 3).then_some(Traps {
            short,
            nonwords,
            foreign,
            overused,
            unrelated,
        })
    }
}

/// In the order of the course's file.
fn word_file<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    words.sorted_by_key(|word| (word.len(), *word)).dedup().collect()
}

fn is_plain(word: &str) -> bool {
    word.bytes().all(|letter| letter.is_ascii_lowercase())
}

fn sorted(word: &str) -> String {
    word.chars().sorted().collect()
}
