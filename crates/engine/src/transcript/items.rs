//! Parts a line into its items, which are numbers and chosen words, and the wording between them.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::decimal::Decimal;
use super::letters::{singular, undecorated, words};
use super::numbers::Numbers;
use super::{END_OF_INPUT, Turn};

/// Signs inside a word belong to it, as in `first_name` and `image/gif`.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[\pL\pN]+(?:[._/'’@-]+[\pL\pN]+)*").expect("the pattern is constant")
});

#[derive(Debug, Clone)]
pub enum Item {
    Number(Decimal),
    Word(String),
}

impl Item {
    pub fn parse(text: &str) -> Item {
        Decimal::parse(text).map_or_else(|| Item::Word(text.to_owned()), Item::Number)
    }

    pub fn text(&self) -> &str {
        match self {
            Item::Number(number) => number.written(),
            Item::Word(word) => word,
        }
    }

    pub fn number(&self) -> Option<&Decimal> {
        match self {
            Item::Number(number) => Some(number),
            Item::Word(_) => None,
        }
    }
}

/// Numbers are equal by their value, and words in any case.
impl PartialEq for Item {
    fn eq(&self, other: &Item) -> bool {
        match (self, other) {
            (Item::Number(mine), Item::Number(theirs)) => mine.exact() == theirs.exact(),
            _ => self.text().to_lowercase() == other.text().to_lowercase(),
        }
    }
}

/// A word of a line with its neighbours, which are empty at the line's ends.
pub struct Word<'a> {
    pub before: &'a str,
    pub text: &'a str,
    pub after: &'a str,
}

#[derive(Debug, Clone)]
pub struct Row {
    pub text: String,
    pub items: Vec<Item>,
    /// The text before each item, and then that after the last.
    pub gaps: Vec<String>,
}

impl Row {
    /// Every number is an item, unless it is part of a word that is one.
    pub fn of(line: &str, is_item: &dyn Fn(&Word) -> bool) -> Row {
        let text = undecorated(line.trim());
        let found = WORD.find_iter(&text).collect_vec();
        let at =
            |index: Option<usize>| index.and_then(|it| found.get(it)).map_or("", |it| it.as_str());
        let mut items: Vec<(Range<usize>, Item)> = Vec::new();
        for (index, word) in found.iter().enumerate() {
            let text = word.as_str();
            let is_word = text.contains(char::is_alphabetic) && Decimal::parse(text).is_none();
            let (before, after) = (at(index.checked_sub(1)), at(Some(index + 1)));
            if is_word && is_item(&Word { before, text, after }) {
                items.push((word.range(), Item::Word(text.to_owned())));
            }
        }
        let mut numbers = Numbers::of(&text).all;
        numbers.retain(|number| {
            let next = items.partition_point(|(word, _)| word.end <= number.at.start);
            items.get(next).is_none_or(|(word, _)| word.start >= number.at.end)
        });
        items.extend(numbers.into_iter().map(|number| (number.at, Item::Number(number.value))));
        items.sort_by_key(|(at, _)| at.start);

        let mut end = 0;
        let mut gaps = Vec::new();
        for (at, item) in &items {
            let gap = text.get(end..at.start).unwrap_or_default();
            let is_signed = item.text().starts_with('-');
            gaps.push(gap.strip_suffix('-').filter(|_| is_signed).unwrap_or(gap).to_owned());
            end = at.end;
        }
        gaps.push(text.get(end..).unwrap_or_default().to_owned());
        Row { text, items: items.into_iter().map(|(_, item)| item).collect(), gaps }
    }

    /// Its words apart from the items, in the singular.
    pub fn wording(&self) -> String {
        words(&self.gaps.join(" ")).iter().map(|word| singular(word)).join(" ")
    }

    /// Its items, in groups that are written as one list, such as `2, 3, 5`.
    pub fn runs(&self) -> Vec<&[Item]> {
        let is_number = |index: usize| self.items[index].number().is_some();
        let mut runs = Vec::new();
        let mut start = 0;
        for index in 1..=self.items.len() {
            let gap = self.gaps[index].trim();
            let goes_on = index < self.items.len()
                && is_number(index) == is_number(start)
                && !gap.contains(|c: char| c.is_alphanumeric() || ":=".contains(c))
                && (!is_number(index) || gap == self.gaps[start + 1].trim());
            if !goes_on {
                runs.push(&self.items[start..index]);
                start = index;
            }
        }
        runs
    }

    fn is_laid_out_as(&self, other: &Row) -> bool {
        self.items.len() == other.items.len() && self.wording() == other.wording()
    }
}

/// The lines that are not empty.
pub fn rows(text: &str, is_item: &dyn Fn(&Word) -> bool) -> Vec<Row> {
    text.lines().filter(|line| !line.trim().is_empty()).map(|line| Row::of(line, is_item)).collect()
}

/// Groups the rows that follow each other and differ only in their items.
pub fn tables(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(Row::is_laid_out_as)
}

pub fn columns(table: &[Row]) -> Vec<Vec<Item>> {
    let width = table.first().map_or(0, |row| row.items.len());
    (0..width).map(|at| table.iter().map(|row| row.items[at].clone()).collect()).collect()
}

/// What the program was given in these turns, by the keyboard or by chance.
pub fn given(turns: &[Turn]) -> Vec<Item> {
    let in_turn = |turn: &Turn| {
        let typed = turn.typed().filter(|typed| *typed != END_OF_INPUT).map(str::to_owned);
        let drawn = turn.draws().map(|draw| draw.gave.to_string());
        typed
            .into_iter()
            .chain(drawn)
            .flat_map(|text| Row::of(&text, &|_| true).items)
            .collect_vec()
    };
    turns.iter().flat_map(in_turn).collect()
}

/// The lines of the text in groups, each of which is drawn with signs, or with just one letter.
pub fn pictures(text: &str) -> Vec<Vec<String>> {
    let is_drawn = |line: &&str| {
        let mut letters = line.chars().filter(|c| c.is_alphanumeric());
        !line.contains(char::is_numeric) && letters.all_equal()
    };
    let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect_vec();
    let groups = lines.split(|line| !is_drawn(line)).filter(|group| !group.is_empty());
    groups.map(|group| group.iter().map(|line| line.to_string()).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn runs(line: &str) -> String {
        let row = Row::of(line, &|word| word.text.starts_with(char::is_uppercase));
        row.runs().iter().map(|run| run.iter().map(Item::text).join(" ")).join(" | ")
    }

    #[test]
    fn a_run_ends_where_its_layout_or_its_kind_changes() {
        assert_eq!(runs("factors of 12: [1, -2, 3] (6 in all)"), "12 | 1 -2 3 | 6");
        assert_eq!(runs("Khoor, Zruog! 5kg F1"), "Khoor Zruog | 5 | F1");
    }

    #[test]
    fn rows_that_are_worded_alike_make_a_table() {
        let rows = rows("year 1: 10\n\nyears 2: 21\ntotal 31", &|_| false);
        assert_eq!(tables(&rows).map(|table| columns(table).len()).collect_vec(), [2, 1]);
    }
}
