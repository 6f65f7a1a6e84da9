//! Judges a number by the word beside it, for handouts that name the things to be counted.

use itertools::Itertools;

use super::{Fault, Finding};
use crate::transcript::Turn;
use crate::transcript::letters::words;
use crate::transcript::numbers::{Number, numbers};

pub fn beside(turn: &Turn, labels: &[String], due: f64) -> Finding {
    let shown = numbers_beside(turn.text(), labels);
    if shown.iter().any(|number| number.is(due)) {
        return Finding::Holds;
    }
    let label = labels.first().map_or("", String::as_str);
    let what = match shown.last() {
        Some(number) => format!("showed {} beside `{label}`", number.value()),
        None => format!("showed no number beside `{label}`"),
    };
    Fault::new(format!("{}, your program {what}.", turn.when()))
        .expected(format!("{due} beside `{label}`."))
        .into()
}

/// Those in a label's own clause, or else on its line, or else in its column of the line below.
fn numbers_beside(text: &str, labels: &[String]) -> Vec<Number> {
    let is_label = |word: &String| {
        let labels = labels.iter().map(|label| label.to_lowercase());
        labels.flat_map(|label| [format!("{label}s"), label]).contains(word)
    };
    let has_label = |text: &str| words(text).iter().any(is_label);
    let lines = text.lines().filter(|line| line.contains(char::is_alphanumeric)).collect_vec();
    let for_line = |(index, line): (usize, &&str)| {
        let clauses =
            line.split(';').flat_map(|part| part.split(", ")).flat_map(|part| part.split(" and "));
        let in_clause = clauses.filter(|clause| has_label(clause)).flat_map(numbers).collect_vec();
        let headings = words(line);
        let below = lines.get(index + 1).filter(|next| words(next).is_empty());
        let below = below.map(|next| numbers(next)).unwrap_or_default();
        let in_column = match headings.iter().position(is_label) {
            Some(column) if below.len() == headings.len() => vec![below[column]],
            _ => below,
        };
        [in_clause, numbers(line), in_column]
            .into_iter()
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    };
    lines.iter().enumerate().filter(|(_, line)| has_label(line)).flat_map(for_line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(text: &str, due: f64) -> bool {
        beside(&Turn::dialogue(&[("", text)])[0], &["dime".to_owned()], due) == Finding::Holds
    }

    #[test]
    fn a_number_belongs_to_the_label_beside_it() {
        for text in [
            "Quarters: 3\nDimes: 2\nNickels: 1",
            "3 quarters, 2 dimes and 1 nickel",
            "| 3 x quarter |\n| 2 x DIME (10c) |\n| 1 x nickel |",
            "Quarters Dimes Nickels\n----\n3 2 1",
            "Quarters:\n 3\nDimes:\n 2\nNickels:\n 1",
        ] {
            assert!(holds(text, 2.0) && !holds(text, 3.0) && !holds(text, 1.0), "{text}");
        }
        assert!(!holds("2 dimensions", 2.0));
    }
}
