//! Judges the blanks that stand for a word game's hidden words.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Fault, Finding};
use crate::transcript::Turn;
use crate::transcript::blanks::{Lengths, Style, styles};
use crate::transcript::letters::words;
use crate::transcript::lines::typed_words;

/// A title may stand between two short rules, which look like blanks.
const ORNAMENTS_ON_A_LINE: usize = 2;
const SAMPLED_TURNS: usize = 3;

/// `course` is each turn in which blanks were due so far, with their lengths. The last is judged.
pub fn blanks(turns: &[Turn], course: &[(usize, Lengths)]) -> Finding {
    let Some((last, due)) = course.last() else {
        return Finding::Holds;
    };
    let turn = &turns[*last];
    let total = |lengths: &Lengths| lengths.values().sum::<usize>();
    let short_by = |style: &Style, turn: usize, due: &Lengths| -> usize {
        let shown = style.lengths(turns[turn].text());
        due.iter()
            .map(|(length, count)| count.saturating_sub(shown.get(length).copied().unwrap_or(0)))
            .sum()
    };
    let candidates = styles(turns[course[0].0].text());
    // Each turn was judged in its time, so a long game need not be read again whole.
    let samples =
        || course.iter().take(SAMPLED_TURNS).chain(course.iter().skip(SAMPLED_TURNS).tail(1));
    let covering = candidates
        .iter()
        .filter(|style| samples().all(|(turn, due)| short_by(style, *turn, due) == 0))
        .collect_vec();

    // The opening may have ornaments of its own, so the boards after it are the ones compared.
    let first = course
        .iter()
        .find(|(turn, _)| *turn > 0)
        .filter(|(_, earlier)| total(earlier) >= total(due) + 2);
    let gives_way = |style: &&Style| {
        first.is_none_or(|(earlier, was_due)| {
            let count = |turn: usize| {
                style
                    .lengths(turns[turn].text())
                    .into_iter()
                    .filter(|(length, _)| was_due.contains_key(length))
                    .map(|(_, count)| count)
                    .sum::<usize>()
            };
            count(*last) < count(*earlier)
        })
    };
    let fitting = covering.iter().copied().filter(gives_way).collect_vec();
    if due.is_empty() || !fitting.is_empty() {
        return without_spare_blanks(turns, course, &fitting);
    }
    let nearest = candidates
        .iter()
        .min_by_key(|style| short_by(style, *last, due))
        .map(|style| style.lengths(turn.text()));
    let nearest = nearest.map(|mut shown| {
        shown.retain(|length, _| {
            (2..=due.keys().max().map_or(0, |longest| longest + 2)).contains(length)
        });
        shown
    });
    let message = match nearest.filter(|shown| total(shown) > 2) {
        _ if !covering.is_empty() => "the words found still had blanks".to_owned(),
        Some(shown) => format!("the blanks that your program showed were {}", described(&shown)),
        None => "your program showed no blanks for the hidden words".to_owned(),
    };
    let symptom = match covering.is_empty() {
        true => "The blanks do not match the hidden words",
        false => "A word that is found keeps its blank",
    };
    Fault::new(format!("{}, {message}.", turn.when()))
        .symptom(symptom)
        .expected(format!("One blank for each hidden word: {}.", described(due)))
        .into()
}

/// A spare blank may be an ornament, so it is a person who decides.
fn without_spare_blanks(turns: &[Turn], course: &[(usize, Lengths)], styles: &[&Style]) -> Finding {
    let typed = typed_words(turns);
    // An opening may explain the blanks, so only the boards after it count, and it takes two.
    let boards =
        course.iter().filter(|(turn, due)| *turn > 0 && !due.is_empty()).tail(2).collect_vec();
    let overfull = |style: &Style, (turn, due): &(usize, Lengths)| {
        let replies = turns[*turn].exchanges().iter().map(|exchange| &exchange.reply.text);
        let drawn = replies.map(|text| rows_of_blanks(text, style, due, &typed));
        let (count, rows) = drawn.max_by_key(|(count, _)| *count)?;
        (count > due.values().sum()).then_some(rows)
    };
    let (&[earlier, last], false) = (&boards[..], styles.is_empty()) else {
        return Finding::Holds;
    };
    let quotes = styles.iter().map(|style| overfull(style, earlier).and(overfull(style, last)));
    match quotes.collect::<Option<Vec<_>>>() {
        Some(quotes) => {
            Finding::unsure("Is there just one blank for each hidden word?", &quotes[0])
        }
        None => Finding::Holds,
    }
}

/// The lines that are surely a part of the board, and how many blanks they have.
fn rows_of_blanks(
    text: &str,
    style: &Style,
    due: &Lengths,
    typed: &HashSet<String>,
) -> (usize, String) {
    let longest = due.keys().max().copied().unwrap_or_default();
    let count = |line: &str| style.lengths(line).range(2..=longest.max(2)).map(|(_, n)| n).sum();
    let is_a_row = |line: &&str| {
        let blanks: usize = count(line);
        let has_a_label =
            words(line).iter().any(|word| word.chars().count() > 1 && !typed.contains(word));
        let is_alone = blanks == 1 && !line.contains(char::is_alphanumeric);
        blanks > ORNAMENTS_ON_A_LINE || blanks > 0 && !has_a_label && !is_alone
    };
    let rows = text.lines().filter(is_a_row).collect_vec();
    (rows.iter().map(|row| count(row)).sum(), rows.join("\n"))
}

fn described(lengths: &Lengths) -> String {
    lengths.iter().map(|(length, count)| format!("{count} of length {length}")).join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judge(boards: [&str; 3]) -> Finding {
        let turns =
            Turn::dialogue(&[("", ""), ("a", boards[0]), ("b", boards[1]), ("c", boards[2])]);
        let due = [[(3, 2), (4, 2)], [(3, 1), (4, 2)], [(3, 1), (4, 1)]].map(Lengths::from);
        blanks(&turns, &(1..).zip(due).collect_vec())
    }

    #[test]
    fn blanks_must_have_the_right_lengths_and_give_way() {
        let right =
            ["--- --- ---- ----\n----", "cub --- ---- ----\n----", "cub --- herb ----\n----"];
        assert_eq!(judge(right), Finding::Holds);
        assert!(judge(["--- --- ---- ----"; 3]).told().ends_with("still had blanks."));
        assert!(judge(["cub"; 3]).told().ends_with("no blanks for the hidden words."));
        assert!(judge(["-- --"; 3]).told().ends_with("no blanks for the hidden words."));
        assert_eq!(
            judge(["-- -- ------ ------- -------"; 3]).told(),
            "After `c`, the blanks that your program showed were 2 of length 2, 1 of length 6."
        );
    }

    #[test]
    fn blanks_must_give_way_once_two_words_are_found_after_the_opening() {
        let holds = |counts: [usize; 3]| {
            let turns = Turn::dialogue(&[("a", "--- --- --- --- ---"); 3]);
            let course = counts.map(|count| Lengths::from([(3, count)]));
            !matches!(blanks(&turns, &(0..).zip(course).collect_vec()), Finding::Broken(_))
        };
        assert!(holds([5, 4, 3]) && !holds([5, 5, 3]));
    }

    #[test]
    fn too_many_blanks_go_to_a_person_but_ornaments_do_not() {
        let with = |extra: &str| {
            let boards = ["--- --- ---- ----", "a --- ---- ----", "a --- b ----"];
            judge(boards.map(|board| format!("{board}{extra}")).each_ref().map(String::as_str))
                .told()
        };
        assert_eq!(with(" ----"), "review: a --- b ---- ----");
        assert_eq!(with("\n--- Status ---\n----\n----------"), "holds");
    }
}
