//! Deals for generated games: puzzles of awkward shapes, each with its files and its bad entries.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{ANSWERS, PUZZLE_FILE_LINES, Puzzle, Words, sorted, word_file};
use crate::games::index::Index;
use reference::rules::twist::can_spell;
use reference::words::is_fit_for_class;

const UNRELATED_WORDS: usize = 8;
/// With this many answers the score passes 100.
const MANY_ANSWERS: usize = 36;
/// In a file for a puzzle with few answers, one line in so many holds a rich one.
const LINES_TO_A_RICH_PUZZLE: usize = 16;

pub struct Dealer<'d, 'a> {
    pub words: &'d Words<'a>,
    /// Every word of the list, common or not.
    pub real: Index<'a>,
    /// In random order.
    pub candidates: &'d [String],
    pub rng: &'d mut ChaCha8Rng,
}

impl<'d, 'a: 'd> Dealer<'d, 'a> {
    /// `usual` is the word file of the `main` puzzle, and `long` its long one.
    pub fn deals(
        mut self,
        main: &Puzzle<'d>,
        usual: &[&'d str],
        long: &str,
        several: &[Puzzle<'d>],
    ) -> Value {
        let different = |word: &str| word.chars().unique().count();
        type Fits<'f> = &'f dyn Fn(&str) -> bool;
        // For rows of any width up to ten, some count leaves one word over.
        let shapes: [(usize, Fits); 9] = [
            (MANY_ANSWERS, &|word| {
                different(word) == 6 && word.contains('s') && word.contains('e')
            }),
            (ANSWERS + 1, &|word| different(word) == 5 && !word.contains('t')),
            (ANSWERS + 2, &|word| word.starts_with('t')),
            (ANSWERS + 5, &|_| true),
            (ANSWERS, &|word| different(word) == 5),
            (ANSWERS, &|word| different(word) == 6),
            (11, &|word| word.starts_with('q')),
            (5, &|word| word.chars().any(|letter| word.matches(letter).count() == 3)),
            (2, &|word| different(word) == 4),
        ];
        let [many, doubled, with_t, any, twice, once, with_q, thrice, two] =
            shapes.map(|(count, shape)| self.puzzle(count, shape).unwrap_or_else(|| main.clone()));
        let first_answer = word_file(main.answers.iter().copied())[0];
        let long = long.lines().skip_while(|word| *word != first_answer).collect_vec();
        let all_answers = several.iter().flat_map(|puzzle| puzzle.answers.iter().copied());
        let several = several.iter().map(|puzzle| puzzle.word).collect_vec();
        json!({
            "plain": [
                self.deal(&[main.word], usual.to_vec(), 0),
                self.alone(&doubled, &[], 1),
                self.alone(&many, &[], 0),
                self.alone(&with_t, &[], ANSWERS / 2),
            ],
            "few": [self.beside(&with_q, main, 0), self.beside(&thrice, main, 1), self.beside(&two, main, 2)],
            "foreign": [self.with_traps(&any, 1, ANSWERS / 3)],
            "overused": [self.with_traps(&twice, 0, ANSWERS / 2), self.with_traps(&once, 0, ANSWERS - 6)],
            "long": [self.deal(&[main.word], long, 0)],
            "several": [self.deal(&several, word_file(all_answers), ANSWERS - 8)],
        })
    }

    /// A puzzle of some shape with this many answers, of which up to half are awkward ones.
    fn puzzle(&mut self, count: usize, shape: &dyn Fn(&str) -> bool) -> Option<Puzzle<'d>> {
        let start = self.rng.random_range(0..self.candidates.len());
        let candidates = self.candidates[start..].iter().chain(&self.candidates[..start]);
        let (word, mut answers) = candidates.filter(|word| shape(word)).find_map(|word| {
            let spelled = self.words.uncommon.near(word, 0).filter(|it| can_spell(it, word));
            let answers = spelled.unique().collect_vec();
            let fits = answers.len() >= count && answers.iter().any(|answer| is_ordinary(answer));
            fits.then_some((word.as_str(), answers))
        })?;
        answers.retain(|answer| *answer != word);
        answers.shuffle(self.rng);
        answers.sort_by_key(|answer| answer.len() < 6 && !answer.contains('q'));
        let (ordinary, awkward): (Vec<&str>, _) = answers.iter().partition(|it| is_ordinary(it));
        let mixed = [word].into_iter().chain(ordinary.into_iter().interleave(awkward));
        Some(Puzzle { word, answers: mixed.take(count).collect() })
    }

    /// Words that share no letter with the puzzle. Where they can, they open and close its file.
    fn unrelated(&mut self, puzzle: &str) -> Vec<&'d str> {
        let apart = self.words.uncommon.apart_from(puzzle).collect_vec();
        let ends = apart.iter().minmax_by_key(|word| (word.len(), **word)).into_option();
        let ends = ends.into_iter().flat_map(<[_; 2]>::from);
        ends.chain(apart.sample(self.rng, UNRELATED_WORDS)).copied().collect()
    }

    fn alone(&mut self, puzzle: &Puzzle<'d>, traps: &[&'d str], stop: usize) -> Value {
        let unrelated = self.unrelated(puzzle.word);
        let file = word_file([&puzzle.answers, traps, &unrelated].concat().into_iter());
        self.deal(&[puzzle.word], file, stop)
    }

    /// The file has words that need `foreign` letters which the puzzle lacks, or else one of its own too often.
    fn with_traps(&mut self, puzzle: &Puzzle<'d>, foreign: u32, stop: usize) -> Value {
        let near = self.words.uncommon.near(puzzle.word, foreign);
        let mut traps = near.filter(|word| !can_spell(word, puzzle.word)).collect_vec();
        traps.retain(|word| foreign == 0 || word.chars().all_unique());
        traps.shuffle(self.rng);
        // A test may miss the letter at fault where it is first, where it is last, or by how often it comes.
        let way_of_failing = |word: &&str| {
            let end = (1..=word.len()).find(|end| !can_spell(&word[..*end], puzzle.word));
            let end = end.unwrap_or(word.len());
            let letter = &word[end - 1..end];
            (word.starts_with(letter), end == word.len(), puzzle.word.matches(letter).count())
        };
        let by_way = traps.iter().copied().unique_by(way_of_failing);
        let by_length = traps.iter().copied().unique_by(|word| word.len());
        self.alone(puzzle, &by_way.chain(by_length).collect_vec(), stop)
    }

    /// Some programs draw again until a puzzle has enough answers, so a poor one never stands alone.
    fn beside(&mut self, poor: &Puzzle<'d>, rich: &Puzzle<'d>, line: usize) -> Value {
        let mut puzzles = vec![poor.word; LINES_TO_A_RICH_PUZZLE];
        puzzles[line] = rich.word;
        self.deal(&puzzles, word_file([&poor.answers[..], &rich.answers].concat().into_iter()), 0)
    }

    /// A game is given up when `stop` words are left.
    fn deal(&mut self, puzzles: &[&str], words: Vec<&str>, stop: usize) -> Value {
        let index = Index::new(words.iter().copied());
        let each = puzzles.iter().unique().map(|word| (sorted(word), self.entries(word, &index)));
        json!({
            "puzzles": Value::from_iter(each),
            "puzzle_file": puzzles.iter().cycle().take(PUZZLE_FILE_LINES).join("\n"),
            "word_file": words.join("\n"),
            "stop": stop,
        })
    }

    /// What can be typed at a puzzle, given its word file.
    fn entries(&mut self, puzzle: &str, file: &Index) -> Value {
        let (answers, overused): (Vec<&str>, Vec<&str>) =
            file.near(puzzle, 0).partition(|word| can_spell(word, puzzle));
        let unrelated = file.apart_from(puzzle);
        let real = self.real.near(puzzle, 0).collect_vec();
        let is_no_word = |entry: &String| {
            !real.contains(&entry.as_str())
                && !self.words.real.contains(entry.as_str())
                && is_fit_for_class(entry)
        };
        let mut jumbles = Vec::new();
        for length in [3, 4, 5, 6].repeat(2) {
            let mut letters = puzzle.chars().collect_vec();
            letters.shuffle(self.rng);
            jumbles.push(String::from_iter(&letters[..length]));
        }
        // A program that looks in one long text, or only at how a word starts, takes these.
        let cut = answers.iter().filter(|it| it.len() > 3).map(|it| it[..it.len() - 1].to_owned());
        let grown =
            answers.iter().cartesian_product(puzzle.chars()).map(|(it, end)| format!("{it}{end}"));
        let grown = grown.filter(|entry| can_spell(entry, puzzle));
        let nonwords = (jumbles.into_iter().filter(is_no_word).take(5))
            .chain(cut.filter(is_no_word).take(2))
            .chain(grown.filter(is_no_word).take(1));
        // A lone vowel is the one letter that no program would use as a command of its own.
        let vowel = puzzle.chars().find(|letter| "aeou".contains(*letter)).map(String::from);
        let starts = answers.iter().filter(|it| is_ordinary(it)).map(|it| it[..2].to_owned());
        json!({
            "word": puzzle,
            "answers": answers,
            "ordinary": answers.iter().filter(|answer| is_ordinary(answer)).collect_vec(),
            "short": starts.filter(|it| !self.words.real.contains(it.as_str())).take(2).chain(vowel).collect_vec(),
            "nonwords": nonwords.collect_vec(),
            "overused": overused.into_iter().take(2 * UNRELATED_WORDS).collect_vec(),
            "foreign": file.near(puzzle, 1).take(2 * UNRELATED_WORDS).collect_vec(),
            "unrelated": unrelated.take(2 * UNRELATED_WORDS).collect_vec(),
        })
    }
}

/// No common slip refuses such a word.
fn is_ordinary(word: &str) -> bool {
    (4..=5).contains(&word.len())
        && word.chars().all_unique()
        && !word.starts_with('t')
        && !word.contains('q')
}
