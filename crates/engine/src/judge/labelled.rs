//! Judges a number by the word beside it, for handouts that name the things to be counted.

use itertools::Itertools;

use super::{Fault, Finding, clip, reading_in_doubt};
use crate::lab::vocabulary::grammar;
use crate::transcript::Turn;
use crate::transcript::decimal::Wanted;
use crate::transcript::letters::words;
use crate::transcript::lines::{Line, lines_of};
use crate::transcript::numbers::{Fit, Number, Numbers};

pub fn beside(turn: &Turn, labels: &[String], due: &Wanted) -> Finding {
    let shown = numbers_beside(turn, labels);
    let label = labels.first().map_or("", String::as_str);
    let fault = |what: String| Fault::new(format!("{}, your program {what}.", turn.when()));
    let fault = match shown.iter().max_by_key(|(number, _)| number.fit(due)) {
        None => fault(format!("showed no number beside `{label}`"))
            .symptom(format!("No number is given for `{label}`")),
        Some((number, line)) => match number.fit(due) {
            Fit::Yes => return Finding::Holds,
            Fit::IfReadOtherwise => return reading_in_doubt(number, line.text),
            Fit::No => {
                fault(format!("showed {} beside `{label}`", clip(&number.value.to_string())))
                    .symptom(format!("The number for `{label}` is wrong"))
                    .printed_on(turn, line.index)
            }
        },
    };
    fault.expected(format!("{due} beside `{label}`.")).into()
}

/// Those in a label's own clause, or else on its line, or else in its column of the line below.
fn numbers_beside<'a>(turn: &'a Turn, labels: &[String]) -> Vec<(Number, Line<'a>)> {
    let endings = || grammar("plural_endings").iter().map(String::as_str).chain([""]);
    let forms = labels.iter().cartesian_product(endings());
    let forms = forms.map(|(label, ending)| label.to_lowercase() + ending).collect_vec();
    let has_label = |text: &str| words(text).iter().any(|word| forms.contains(word));
    let numbers = |text: &str| Numbers::of(text).all;
    let lines =
        lines_of(turn).filter(|line| line.text.contains(char::is_alphanumeric)).collect_vec();
    let for_line = |(index, line): (usize, &Line<'a>)| {
        let parted = |text: String, word| text.replace(&format!(" {word} "), ";");
        let clauses = grammar("conjunctions").iter().fold(line.text.replace(", ", ";"), parted);
        let in_clause =
            clauses.split(';').filter(|it| has_label(it)).flat_map(numbers).collect_vec();
        let headings = words(line.text);
        let below = lines.get(index + 1).filter(|next| words(next.text).is_empty());
        let mut in_column = below.map(|next| numbers(next.text)).unwrap_or_default();
        if let Some(column) = headings.iter().position(|word| forms.contains(word))
            && in_column.len() == headings.len()
        {
            in_column = vec![in_column.swap_remove(column)];
        }
        let places =
            [(in_clause, *line), (numbers(line.text), *line), (in_column, *below.unwrap_or(line))];
        let found = places.into_iter().find(|(found, _)| !found.is_empty());
        found
            .into_iter()
            .flat_map(|(found, line)| found.into_iter().map(move |number| (number, line)))
    };
    lines.iter().enumerate().filter(|(_, line)| has_label(line.text)).flat_map(for_line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(text: &str, due: f64) -> bool {
        let due = Wanted::parse(&due.to_string(), Default::default()).unwrap();
        beside(&Turn::dialogue(&[("", text)])[0], &["dime".to_owned()], &due) == Finding::Holds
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
