//! TextTwist: find every word that six letters spell.

use rand::Rng;
use rand::seq::SliceRandom;

pub const PUZZLE_LENGTH: usize = 6;
pub const SHORTEST_WORD: usize = 3;
/// Letters such as "aaaaaa" have no other order, so the search for one must end.
const MOST_SHUFFLES: usize = 1000;

/// Whether `letters` holds every letter of `word`, as many times as `word` does.
pub fn can_spell(word: &str, letters: &str) -> bool {
    let count = |text: &str, letter: char| text.chars().filter(|&other| other == letter).count();
    word.len() <= letters.len()
        && word.chars().all(|letter| letters.contains(letter))
        && word.chars().all(|letter| count(word, letter) <= count(letters, letter))
}

/// The handout's five kinds of bad word.
#[derive(Debug, PartialEq)]
pub enum Rejection {
    TooShort,
    AlreadyFound,
    ForeignLetter(char),
    OverusedLetter(char),
    NotAWord,
}

pub struct Slot<'a> {
    pub word: &'a str,
    pub is_found: bool,
}

/// Every word that a puzzle spells, shortest first, and which of them are found.
pub struct Board<'a> {
    puzzle: &'a str,
    slots: Vec<Slot<'a>>,
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a str, dictionary: impl IntoIterator<Item = &'a str>) -> Self {
        let mut words: Vec<&str> = dictionary
            .into_iter()
            .filter(|word| word.len() >= SHORTEST_WORD && can_spell(word, puzzle))
            .collect();
        words.sort_by_key(|word| (word.len(), *word));
        words.dedup();
        let slots = words.into_iter().map(|word| Slot { word, is_found: false }).collect();
        Self { puzzle, slots }
    }

    /// Marks a word, given in small letters, as found.
    pub fn guess(&mut self, word: &str) -> Result<(), Rejection> {
        match self.slots.iter_mut().find(|slot| slot.word == word) {
            Some(slot) if slot.is_found => Err(Rejection::AlreadyFound),
            Some(slot) => {
                slot.is_found = true;
                Ok(())
            }
            None => Err(self.why_not_on_the_board(word)),
        }
    }

    fn why_not_on_the_board(&self, word: &str) -> Rejection {
        let is_foreign = |&letter: &char| !self.puzzle.contains(letter);
        let is_overused =
            |&letter: &char| word.matches(letter).count() > self.puzzle.matches(letter).count();
        if word.chars().count() < SHORTEST_WORD {
            Rejection::TooShort
        } else if let Some(letter) = word.chars().find(is_foreign) {
            Rejection::ForeignLetter(letter)
        } else if let Some(letter) = word.chars().find(is_overused) {
            Rejection::OverusedLetter(letter)
        } else {
            Rejection::NotAWord
        }
    }

    /// The letters in an order that is new and gives no answer away, if they have one.
    pub fn shuffled(&self, letters: &str, rng: &mut impl Rng) -> String {
        let answers = self.slots.iter().map(|slot| slot.word).chain([self.puzzle]);
        let is_fit = |order: &String| {
            order != letters && !answers.clone().any(|answer| answer.eq_ignore_ascii_case(order))
        };
        let mut order: Vec<char> = letters.chars().collect();
        let shuffles = std::iter::repeat_with(|| {
            order.shuffle(rng);
            order.iter().collect()
        });
        shuffles.take(MOST_SHUFFLES).find(is_fit).unwrap_or_else(|| letters.to_owned())
    }

    pub fn puzzle(&self) -> &'a str {
        self.puzzle
    }

    pub fn slots(&self) -> &[Slot<'a>] {
        &self.slots
    }

    pub fn found(&self) -> impl Iterator<Item = &'a str> {
        self.slots.iter().filter(|slot| slot.is_found).map(|slot| slot.word)
    }

    pub fn score(&self) -> usize {
        self.found().map(str::len).sum()
    }

    pub fn is_complete(&self) -> bool {
        self.slots.iter().all(|slot| slot.is_found)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn each_bad_word_has_its_reason_and_changes_nothing() {
        let mut board = Board::new("cherub", ["herb", "be", "cub", "cheer", "cub"]);
        assert_eq!(board.slots().len(), 2);
        assert_eq!(board.guess("cub"), Ok(()));
        assert_eq!(board.guess("cub"), Err(Rejection::AlreadyFound));
        assert_eq!(board.guess("be"), Err(Rejection::TooShort));
        assert_eq!(board.guess("cab"), Err(Rejection::ForeignLetter('a')));
        assert_eq!(board.guess("cheer"), Err(Rejection::OverusedLetter('e')));
        assert_eq!(board.guess("bruch"), Err(Rejection::NotAWord));
        assert_eq!((board.score(), board.is_complete()), (3, false));
        assert_eq!(board.guess("herb"), Ok(()));
        assert_eq!((board.score(), board.is_complete()), (7, true));
    }

    #[test]
    fn a_shuffle_is_a_new_order_that_is_no_answer() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let board = Board::new("aaaaab", ["baaaaa", "abaaaa"]);
        for _ in 0..50 {
            let letters = board.shuffled("AABAAA", &mut rng);
            assert!(["AAABAA", "AAAABA"].contains(&letters.as_str()), "{letters}");
        }
        assert_eq!(Board::new("aaaaaa", []).shuffled("aaaaaa", &mut rng), "aaaaaa");
    }
}
