//! One turn of the solution, taken apart so that it can be compared with its other turns.

use std::collections::HashMap;

use itertools::Itertools;

use super::Literals;
use crate::lab::Vocabulary;
use crate::transcript::items::{self, Item, Row, Word};
use crate::transcript::letters::words;
use crate::transcript::{Stop, Turn};

/// In so many lines of one word or number each, the words are results too, as `Fizz` is.
const LINES_OF_A_SEQUENCE: usize = 5;
const SIGNS_OF_A_RULE: usize = 8;

/// Where items stand in a turn.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Slot {
    pub wording: String,
    /// Its place along the line.
    place: usize,
    /// How many lines with this wording came before.
    repeat: usize,
}

/// The items of one run along a line, or of one column of a table.
pub struct Field {
    pub slot: Slot,
    pub items: Vec<Item>,
    /// It only counts the rows of its table.
    pub is_numbering: bool,
}

pub struct Page<'a> {
    pub game: usize,
    /// The game up to this turn.
    pub turns: &'a [Turn],
    /// The questions that were answered on the way here, this turn's last.
    pub path: Vec<String>,
    pub given: Vec<Item>,
    pub fields: Vec<Field>,
    /// The lines above the prompt that have words, each by its wording.
    pub sayings: Vec<(String, String)>,
    pub picture: Vec<String>,
}

impl<'a> Page<'a> {
    pub fn of(
        game: usize,
        turns: &'a [Turn],
        literals: &Literals,
        vocabulary: &Vocabulary,
    ) -> Self {
        let turn = &turns[turns.len() - 1];
        let given = items::given(turns);
        let is_item = |word: &Word| match given.contains(&Item::parse(word.text)) {
            true => !literals.has_in_a_phrase(word),
            false => !literals.has(word.text),
        };
        let lines = turn.text().lines().filter(|line| !line.trim().is_empty()).collect_vec();
        let is_sequence = |lines: &[&str]| {
            lines.len() >= LINES_OF_A_SEQUENCE
                && lines.iter().any(|it| it.contains(char::is_numeric))
        };
        let is_lone = |line: &&str| line.trim().chars().all(char::is_alphanumeric);
        let mut rows = Vec::new();
        for lines in lines.chunk_by(|one, next| is_lone(one) && is_lone(next)) {
            rows.extend(lines.iter().map(|line| match () {
                () if is_sequence(lines) => Row::of(line, &|_| true),
                // The words of an error that it prints are the language's, and no result.
                () if vocabulary.speaks_of("complaint", line) => {
                    Row::of(line, &|word| is_item(word) && given.contains(&Item::parse(word.text)))
                }
                () => Row::of(line, &is_item),
            }));
        }
        let picture = picture(turn);
        rows.retain(|row| !picture.iter().any(|line| line.trim() == row.text));

        let said = &rows[..rows.len().saturating_sub(prompt(turn).iter().count())];
        // Signs alone may be an answer too, but a bare value is none.
        let key = |row: &Row| match row.wording() {
            wording if wording.is_empty() && row.items.is_empty() => {
                row.text.chars().dedup().collect()
            }
            wording => wording,
        };
        let sayings = said.iter().map(|row| (key(row), row.text.clone()));
        let sayings = sayings.filter(|(key, _)| !key.is_empty()).unique_by(|(key, _)| key.clone());
        let asked = |(before, turn): (&Turn, &Turn)| {
            turn.file().map_or_else(|| question(before), str::to_owned)
        };
        let path = turns.iter().tuple_windows().map(asked).collect();
        Page {
            game,
            turns,
            path,
            fields: fields(&rows),
            sayings: sayings.collect(),
            given,
            picture,
        }
    }

    pub fn turn(&self) -> &'a Turn {
        &self.turns[self.turns.len() - 1]
    }

    pub fn is_end(&self) -> bool {
        *self.turn().stop() != Stop::Waiting
    }

    pub fn ends_a_loop(&self) -> bool {
        self.is_end() && self.path.iter().filter(|it| Some(*it) == self.path.last()).count() > 1
    }

    pub fn field(&self, slot: &Slot) -> Option<&Field> {
        self.fields.iter().find(|field| field.slot == *slot)
    }

    pub fn says(&self, key: &str) -> bool {
        self.sayings.iter().any(|(own, _)| own == key)
    }

    pub fn entries(&self) -> Vec<String> {
        self.turns.iter().filter_map(Turn::typed).map(str::to_owned).collect()
    }

    /// Whether the two replies answer one question, or both end a game.
    pub fn compares_with(&self, other: &Page) -> bool {
        let both_end = self.is_end() && other.is_end() && self.turn().file() == other.turn().file();
        self.path.last() == other.path.last() || both_end
    }
}

/// The same for each time that the program asks this turn's question.
pub fn question(turn: &Turn) -> String {
    match turn.asked_by() {
        Some(origin) => origin.frames().iter().join(" "),
        None => words(prompt(turn).unwrap_or_default()).join(" "),
    }
}

fn prompt(turn: &Turn) -> Option<&str> {
    let line = turn.text().lines().rfind(|line| !line.trim().is_empty())?;
    let is_at_the_cursor = !turn.text().trim_end_matches(' ').ends_with('\n');
    let asks = is_at_the_cursor || line.trim_end().ends_with([':', '?', '>']);
    (asks && *turn.stop() == Stop::Waiting).then_some(line)
}

fn fields(rows: &[Row]) -> Vec<Field> {
    let mut repeats: HashMap<String, usize> = HashMap::new();
    let mut fields = Vec::new();
    for table in items::tables(rows).filter(|table| !table[0].items.is_empty()) {
        let wording = table[0].wording();
        let repeat = *repeats.entry(wording.clone()).and_modify(|times| *times += 1).or_default();
        let groups = match table {
            [row] => row.runs().into_iter().map(<[Item]>::to_vec).collect(),
            _ => items::columns(table),
        };
        let width = groups.len();
        fields.extend(groups.into_iter().enumerate().map(|(place, items)| {
            let numbers = || items.iter().map(|item| Some(item.number()?.approximate));
            let counts_from =
                |first| numbers().eq((first..).take(items.len()).map(|it| Some(f64::from(it))));
            let is_numbering =
                place + 1 < width && (counts_from(1) || items.len() > 1 && counts_from(0));
            Field { slot: Slot { wording: wording.clone(), place, repeat }, items, is_numbering }
        }));
    }
    fields
}

/// The largest picture, without the rules that set it off from the text.
fn picture(turn: &Turn) -> Vec<String> {
    let text =
        prompt(turn).and_then(|it| turn.text().rsplit_once(it)).map_or(turn.text(), |it| it.0);
    let mut lines = items::pictures(text).into_iter().max_by_key(Vec::len).unwrap_or_default();
    let is_rule = |line: &String, next: &String| {
        line.chars().count() >= SIGNS_OF_A_RULE
            && !line.chars().any(|c| c != ' ' && next.contains(c))
    };
    if matches!(&lines[..], [.., next, last] if is_rule(last, next)) {
        lines.pop();
    }
    if matches!(&lines[..], [first, next, ..] if is_rule(first, next)) {
        lines.remove(0);
    }
    // One line amid text is an underline, and one letter is a word.
    let is_all = text.lines().filter(|line| !line.trim().is_empty()).count() == 1;
    let is_drawn = |line: &String| line.is_ascii() && !line.contains(char::is_alphabetic);
    let is_picture = lines.len() > 1 || is_all && lines.iter().all(is_drawn);
    if is_picture { lines } else { Vec::new() }
}
