//! Reads numbers, with their signs, their labels and the places where they stand.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use regex::Regex;

use super::decimal::{Decimal, Wanted};
use super::letters::{singular, undecorated, words};
use crate::lab::vocabulary::grammar;

const DASHES: [char; 3] = ['-', '−', '–'];
const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];
const DIGITS_IN_A_GROUP: usize = 3;
const WORDS_IN_A_LABEL: usize = 2;
/// A word places this many of the numbers that follow it or lead up to it.
const NUMBERS_NEAR_A_WORD: usize = 3;
const NUMBERS_NEAR_THE_END: usize = 12;
const LONGEST_HEADING: usize = 200;

static DIGITS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"[0-9]+(?:,[0-9]{3}(?-u:\b))*(?:\.[0-9]+)?(?:[eE](?:[-+][0-9]{1,4}|[0-9]{1,4}(?-u:\b)))?",
    )
    .expect("the pattern is constant")
});

#[derive(Debug, Clone)]
pub struct Number {
    pub value: Decimal,
    /// In `score -4` the dash may only set the number off from its label.
    dash_may_be_ornament: bool,
    /// What else it may stand for: itself without that dash, or each part of `120,240,360`.
    other_readings: Vec<Decimal>,
    /// The index of its line.
    pub line: usize,
    /// Where its digits stand in that line.
    pub at: Range<usize>,
}

/// Whether a printed number is the one that is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    /// It is, if the dash before it is no minus sign, or its commas part a list.
    IfReadOtherwise,
    Yes,
}

impl Number {
    /// Whether this range of a line has only a part of one of the line's numbers, or lacks its sign.
    pub fn any_is_cut(numbers: &[Number], range: &Range<usize>) -> bool {
        let at = |edge: usize| numbers.get(numbers.partition_point(|it| it.at.end <= edge));
        let is_inside = |edge: usize| at(edge).is_some_and(|number| number.at.start < edge);
        let lacks_its_sign = at(range.start).is_some_and(|number| {
            number.at.start == range.start
                && number.value.approximate < 0.0
                && !number.dash_may_be_ornament
        });
        is_inside(range.start) || is_inside(range.end) || lacks_its_sign
    }

    pub fn fit(&self, wanted: &Wanted) -> Fit {
        if wanted.is_met_by(&self.value) {
            Fit::Yes
        } else if self.other_readings.iter().any(|other| wanted.is_met_by(other)) {
            Fit::IfReadOtherwise
        } else {
            Fit::No
        }
    }

    /// The numbers that it is made of, if it may be a list as well as one number.
    pub fn as_list(&self) -> &[Decimal] {
        if self.other_readings.len() > 1 { &self.other_readings } else { &[] }
    }

    /// Its value, read so as to be one of those wanted if it can be.
    pub fn read_as(&self, wanted: &[Wanted]) -> &Decimal {
        let mut readings = [&self.value].into_iter().chain(&self.other_readings);
        let fits = |reading: &&Decimal| wanted.iter().any(|wanted| wanted.is_met_by(reading));
        readings.find(fits).unwrap_or(&self.value)
    }
}

/// One way of saying where a number stands, which stays the same from turn to turn.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// The nth number after a word.
    After(String, usize),
    /// The nth number before a word.
    Before(String, usize),
    /// The nth number on a line with these words, or under a line with them when it has none.
    OnLine(Arc<str>, usize),
    FromEnd(usize),
}

/// A text with its numbers picked out. Methods take a number by its index in `all`.
pub struct Numbers {
    lines: Vec<String>,
    pub all: Vec<Number>,
}

impl Numbers {
    pub fn of(text: &str) -> Numbers {
        let lines: Vec<String> = text.split('\n').map(undecorated).collect();
        let all = lines.iter().enumerate().flat_map(|(index, line)| on_line(line, index)).collect();
        Numbers { lines, all }
    }

    /// The number that fits best, and how well.
    pub fn best_fit(&self, wanted: &Wanted) -> Option<(&Number, Fit)> {
        let fits = self.all.iter().map(|number| (number, number.fit(wanted)));
        fits.filter(|(_, fit)| *fit != Fit::No).max_by_key(|(_, fit)| *fit)
    }

    pub fn line_of(&self, number: &Number) -> &str {
        self.lines[number.line].trim()
    }

    /// The text of its line from the number before it, and up to the number after it.
    pub fn around(&self, index: usize) -> (&str, &str) {
        let Number { line, at, .. } = &self.all[index];
        let neighbour = |index: Option<usize>| self.all.get(index?).filter(|it| it.line == *line);
        let text = &self.lines[*line];
        let start = neighbour(index.checked_sub(1)).map_or(0, |before| before.at.end);
        let end = neighbour(Some(index + 1)).map_or(text.len(), |after| after.at.start);
        (&text[start..at.start], &text[at.end..end])
    }

    /// The words beside it that say what it counts.
    pub fn label(&self, index: usize) -> BTreeSet<String> {
        let parts_clauses = |c: char| ",;|│.!?()\t".contains(c);
        let (before, after) = self.around(index);
        let before = before.trim_end().rsplit(parts_clauses).next().unwrap_or_default();
        let before = before.rsplit("  ").next().unwrap_or_default();
        let after = after.split(parts_clauses).next().unwrap_or_default();
        let after = after.split("  ").next().unwrap_or_default();
        let mut label = nearest_words(words(before).into_iter().rev());
        // A colon binds a label to the number that follows it.
        if !before.ends_with([':', '=']) && !after.contains([':', '=']) {
            label.extend(nearest_words(words(after).into_iter()));
        }
        label
    }

    /// The index of the number at each place. Where a place comes twice, the later is the newer.
    pub fn places(&self) -> BTreeMap<Place, usize> {
        let singulars = |text| words(text).iter().map(|word| singular(word).to_owned()).collect();
        let mut places = BTreeMap::new();
        let mut heading: Arc<str> = "".into();
        let mut next = 0;
        for (line_index, line) in self.lines.iter().enumerate() {
            let count = self.all[next..].iter().take_while(|it| it.line == line_index).count();
            let on_line = next..next + count;
            next += count;
            let last = on_line.clone().last().map_or(line.as_str(), |last| self.around(last).1);
            let between = on_line.clone().map(|index| self.around(index).0).chain([last]);
            let between: Vec<Vec<String>> = between.map(singulars).collect();
            if between.iter().any(|words| !words.is_empty()) {
                heading = between.concat().join(" ").into();
            }
            for (nth, index) in on_line.enumerate() {
                let mut earlier = between[..=nth].iter().rev().take(NUMBERS_NEAR_A_WORD).zip(0..);
                let mut later = between[nth + 1..].iter().take(NUMBERS_NEAR_A_WORD).zip(0..);
                let found = [
                    earlier.find_map(|(words, far)| Some(Place::After(words.last()?.clone(), far))),
                    later.find_map(|(words, far)| Some(Place::Before(words.first()?.clone(), far))),
                    (heading.len() < LONGEST_HEADING).then(|| Place::OnLine(heading.clone(), nth)),
                ];
                places.extend(found.into_iter().flatten().map(|place| (place, index)));
            }
        }
        let from_end = (0..self.all.len()).rev().take(NUMBERS_NEAR_THE_END).enumerate();
        places.extend(from_end.map(|(far, index)| (Place::FromEnd(far), index)));
        places
    }
}

/// The words of a label or a name, in the singular and without the likes of "the".
pub fn telling_words(text: &str) -> impl DoubleEndedIterator<Item = String> {
    let telling = words(text).into_iter().filter(|word| !grammar("small_words").contains(word));
    telling.map(|word| singular(&word).to_owned())
}

/// Takes the words in order of their distance from a number.
fn nearest_words(outwards: impl Iterator<Item = String>) -> BTreeSet<String> {
    let clause = outwards.take_while(|word| !grammar("conjunctions").contains(word));
    clause.flat_map(|word| telling_words(&word).next()).take(WORDS_IN_A_LABEL).collect()
}

fn on_line(line: &str, index: usize) -> impl Iterator<Item = Number> {
    let places = DIGITS.find_iter(line).flat_map(|found| parted_if_a_list(line, found.range()));
    places.filter_map(move |at| {
        let (mut before, after) = (&line[..at.start], &line[at.end..]);
        let mut written = line[at.clone()].replace(',', "");
        let may_open_a_number = |c: char| c == ' ' || c == '-' || CURRENCIES.contains(&c);
        if let Some(rest) = before.strip_suffix('.')
            && rest.chars().next_back().is_none_or(may_open_a_number)
            && !written.contains('.')
        {
            written.insert_str(0, "0.");
            before = rest;
        }
        let dash = dash_before(before, after);
        let dash_may_be_ornament = dash == Dash::SignOrOrnament;
        let sign = if dash == Dash::None { "" } else { "-" };
        let other_readings = if dash_may_be_ornament {
            Vec::from_iter(Decimal::parse(&written))
        } else if may_be_a_list(&line[at.clone()]) && !before.ends_with(CURRENCIES) {
            let parts = format!("{sign}{}", &line[at.clone()]);
            parts.split(',').filter_map(Decimal::parse).collect()
        } else {
            Vec::new()
        };
        let value = Decimal::parse(&format!("{sign}{written}"))?;
        Some(Number { value, dash_may_be_ornament, other_readings, line: index, at })
    })
}

/// No item of a list begins with a zero, as the second part of `1,050` does.
fn may_be_a_list(digits: &str) -> bool {
    digits.contains(',') && !digits.contains(",0")
}

/// In `60,120,180,24` and `1000,200` the commas cannot be those that mark thousands.
fn parted_if_a_list(line: &str, at: Range<usize>) -> Vec<Range<usize>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let digits = &line[at.clone()];
    let is_a_list = may_be_a_list(digits)
        && (digits.find(',') > Some(DIGITS_IN_A_GROUP)
            || line[..at.start].strip_suffix(',').is_some_and(|rest| rest.ends_with(is_digit))
            || line[at.end..].strip_prefix(',').is_some_and(|rest| rest.starts_with(is_digit)));
    if !is_a_list {
        return vec![at];
    }
    let part = |start: &mut usize, part: &str| {
        let range = *start..*start + part.len();
        *start = range.end + 1;
        Some(range)
    };
    digits.split(',').scan(at.start, part).collect()
}

#[derive(PartialEq)]
enum Dash {
    None,
    SignOrOrnament,
    Sign,
}

fn dash_before(before: &str, after: &str) -> Dash {
    let unpriced = before.strip_suffix(CURRENCIES);
    let Some(lead) = unpriced.unwrap_or(before).strip_suffix(DASHES) else {
        return Dash::None;
    };
    let is_digit = |c: char| c.is_ascii_digit();
    // As in `3-4`, `turn-4`, `----4` and `-4-`, but not `5--4`.
    let subtracts = lead.strip_suffix(DASHES).is_some_and(|lead| lead.ends_with(is_digit));
    let joins = lead.ends_with(|c: char| c.is_alphanumeric() || ")]%".contains(c))
        || lead.ends_with(DASHES) && !subtracts;
    let frames =
        after.starts_with(DASHES) && !after.trim_start_matches(DASHES).starts_with(is_digit);
    let follows_a_word = lead.strip_suffix(' ').is_some_and(|it| it.ends_with(char::is_alphabetic));
    match () {
        () if joins || frames => Dash::None,
        () if follows_a_word && unpriced.is_none() && !links(lead) => Dash::SignOrOrnament,
        () => Dash::Sign,
    }
}

/// After "is" or "have" the sentence runs on into the number, so a dash there sets nothing off.
fn links(lead: &str) -> bool {
    let last_word = lead.trim_end().rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    grammar("linking_words").iter().any(|word| word.eq_ignore_ascii_case(last_word))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::transcript::decimal::Tolerance;

    fn read(text: &str) -> String {
        Numbers::of(text).all.iter().map(|number| &number.value).join(" ")
    }

    #[test]
    fn numbers_are_read_whole() {
        assert_eq!(read("007 pts, 3/23, $1,250.50, 1.cub 3,4"), "007 3 23 1250.50 1 3 4");
        assert_eq!(read("5e-05mg, 1.0E10, -2.5e+30; 2e, 3eggs"), "5e-05 1.0E10 -2.5e+30 2 3");
        assert_eq!(read("$.50 or -.5 then...5 a.5"), "0.50 -0.5 5 5");
        assert_eq!(read("Q10A1E1Z10"), "10 1 1 10");
    }

    #[test]
    fn commas_that_cannot_mark_thousands_part_a_list() {
        assert_eq!(read("1,2,120,240 and 60,120,24 or 1000,200"), "1 2 120 240 60 120 24 1000 200");
        let parts = |text| Numbers::of(text).all[0].as_list().iter().join(" ");
        assert_eq!(
            ["-120,240,360", "$120,240", "1,050", "7"].map(parts),
            ["-120 240 360", "", "", ""]
        );
    }

    #[test]
    fn a_dash_is_a_sign_unless_it_joins_or_frames() {
        let signed =
            ["-4", "a:\t-4", "a\t-4", "[-4]", "{-4}", "x,-4", "|-4|", "'-4'", "x=-4", "−4"];
        for text in signed.into_iter().chain(["owed $-4", "owed -$4", "-€4", "It is -4", "a  -4"])
        {
            let numbers = Numbers::of(text);
            assert!(numbers.best_fit(&Wanted::parse("4", Tolerance(0.0)).unwrap()).is_none());
            assert_eq!(read(text), "-4", "{text}");
        }
        assert_eq!(read("3-4, turn-5, ---6, score: -7-, 8 - 9"), "3 4 5 6 7 8 9");
        assert_eq!(read("1 -2, 3--4, 5*-6"), "1 -2 3 -4 5 -6");
    }

    #[test]
    fn a_dash_after_a_label_may_be_either() {
        let fit = |value| {
            Numbers::of("score -4").all[0].fit(&Wanted::parse(value, Tolerance(0.0)).unwrap())
        };
        assert_eq!([fit("-4"), fit("4"), fit("5")], [Fit::Yes, Fit::IfReadOtherwise, Fit::No]);
    }

    #[test]
    fn a_place_survives_a_plural() {
        for text in ["1 word found", "2 words found"] {
            assert_eq!(Numbers::of(text).places()[&Place::Before("word".to_owned(), 0)], 0);
        }
    }

    #[test]
    fn a_label_stops_at_the_end_of_its_clause() {
        let numbers = Numbers::of("Score: 4 Words found: 1\nYou have 8 litres left, and 2 lives");
        let labels = (0..4).map(|index| numbers.label(index).iter().join(" ")).collect_vec();
        assert_eq!(labels, ["score", "found word", "left litre", "live"]);
    }
}
