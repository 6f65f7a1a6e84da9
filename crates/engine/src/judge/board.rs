//! Judges what a word game draws: its letters and its fragment.

use itertools::Itertools;

use super::{Fault, Finding, capitalised};
use crate::transcript::Turn;
use crate::transcript::letters::{
    Reach, anagrams, grouped_runs, spaced_runs, spellings, undecorated, words,
};

/// Also returns each order that may be that of the letters in play, the likeliest first.
pub fn anagram(
    turn: &Turn,
    of: &[String],
    own_texts: impl FnOnce() -> Vec<String>,
) -> (Finding, Vec<String>) {
    let shown = of.iter().flat_map(|letters| anagrams(turn.text(), letters));
    let mut orders = shown.collect_vec().into_iter().rev().unique().collect_vec();
    // The program's own sentences may have such a word too, but the letters in play are in none of its files.
    if orders.len() > 1 {
        let written = words(&own_texts().join("\n")).concat();
        let lines = turn.text().lines().collect_vec();
        orders.sort_by_cached_key(|order| {
            lines.iter().rev().position(|line| anagrams(line, order).contains(order))
        });
        // Of the same letters, shuffled on the screen, the last order stands.
        let made = orders.iter().filter(|order| !written.contains(*order)).cloned();
        let made = made.unique_by(|order| order.chars().sorted().collect_vec()).collect_vec();
        if !made.is_empty() {
            orders = made;
        }
    }
    let fault = || {
        let choices = of.iter().map(|letters| letters.to_uppercase()).join(" or ");
        Fault::new(format!(
            "{}, your program did not show all of the letters, each once.",
            turn.when()
        ))
        .expected(format!("The letters of {choices}, in any order."))
        .symptom("The letters are missing or wrong")
    };
    (orders.is_empty().then(fault).into(), orders)
}

/// Also returns what was spelled.
pub fn spelled(turn: &Turn, pattern: &str, called: &str) -> (Finding, Option<String>) {
    let lower_case = pattern.to_lowercase();
    let last_that_fits = |runs: Vec<String>| runs.into_iter().rfind(|run| fits(&lower_case, run));
    // A letter that the program may choose could be found in any word of the next line.
    let reach = if pattern.contains(['?', '[']) { Reach::AfterLabel } else { Reach::Lines };
    let in_groups = || grouped_runs(turn.text(), length(pattern), reach);
    let found = last_that_fits(spellings(turn.text())).or_else(|| last_that_fits(in_groups()));
    let fault = || {
        let key = if pattern.contains('?') {
            ", where ? is a letter that your program chose"
        } else {
            ""
        };
        Fault::new(format!("{}, your program did not show {called} as it should be.", turn.when()))
            .expected(format!("{} should be `{pattern}`{key}.", capitalised(called)))
            .symptom(format!("{} is missing or wrong", capitalised(called)))
    };
    (found.is_none().then(fault).into(), found)
}

fn length(pattern: &str) -> usize {
    let outside_brackets = pattern.split('[').map(|part| part.rsplit(']').next().unwrap_or(part));
    outside_brackets.map(|part| part.chars().count()).sum::<usize>() + pattern.matches('[').count()
}

fn fits(pattern: &str, spelling: &str) -> bool {
    let mut pattern = pattern.chars();
    let each_fits = spelling.chars().all(|letter| match pattern.next() {
        Some('?') => true,
        Some('[') => {
            pattern.by_ref().take_while(|c| *c != ']').collect::<String>().contains(letter)
        }
        next => next == Some(letter),
    });
    each_fits && pattern.next().is_none()
}

/// Also returns the run, in capitals. Spaced letters are surer than a joined word, and capitals than small letters.
pub fn tiles(turn: &Turn, count: usize, called: &str, prose: &str) -> (Finding, Option<String>) {
    let text = undecorated(turn.text());
    let right_size = |run: &&str| run.chars().count() == count;
    let spaced = spaced_runs(&text);
    let joined = text.split(|c: char| !c.is_alphabetic()).filter(right_size).collect_vec();
    let is_capitals = |run: &&str| !run.contains(char::is_lowercase);
    let is_invented =
        |run: &&str| !prose.split_whitespace().any(|word| word.eq_ignore_ascii_case(run));
    let found = (spaced.iter().map(String::as_str).find(right_size))
        .or_else(|| joined.iter().copied().filter(is_capitals).find(is_invented))
        .or_else(|| {
            joined.iter().copied().filter(|run| !run.contains(char::is_uppercase)).find(is_invented)
        })
        .or_else(|| joined.iter().copied().find(is_capitals));
    let fault = || {
        Fault::new(format!("{}, your program did not show {called}.", turn.when()))
            .expected(format!("{count} letters."))
            .symptom(format!("{} is not shown", capitalised(called)))
    };
    (found.is_none().then(fault).into(), found.map(str::to_uppercase))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_anagram_has_each_letter_once() {
        let shown =
            |text| anagram(&Turn::dialogue(&[("", text)])[0], &["banana".to_owned()], Vec::new);
        assert_eq!(shown("N A B A N A"), (Finding::Holds, vec!["nabana".to_owned()]));
        assert!(shown("N A B").0.told().ends_with("all of the letters, each once."));
    }

    #[test]
    fn the_letters_in_play_are_told_from_a_word_of_the_programs_own() {
        let of = ["credit", "ranged", "blazed"].map(String::from);
        let source = || vec![r#"print("Try G A R D E N.\nDirect hits earn a credit.")"#.to_owned()];
        for text in [
            "Try G A R D E N.\nLetters: zbelda",
            "Letters: zbelda\nDirect hits earn a credit.",
            "Before: dablez\nLetters: zbelda",
        ] {
            let order = anagram(&Turn::dialogue(&[("", text)])[0], &of, source).1;
            assert_eq!(order, ["zbelda"], "{text}");
        }
        let two = Turn::dialogue(&[("", "Letters: zbelda\nBeware of danger.")]);
        assert_eq!(anagram(&two[0], &of, source).1, ["danger", "zbelda"]);
    }

    #[test]
    fn a_fragment_is_captured_with_the_programs_own_letters() {
        let shown = |text| spelled(&Turn::dialogue(&[("", text)])[0], "?ko", "the fragment");
        assert_eq!(shown("So far: B-K-O"), (Finding::Holds, Some("bko".to_owned())));
        assert_eq!(shown("So far: bk o").1.as_deref(), Some("bko"));
        assert!(shown("So far: bk").0.told().ends_with("the fragment as it should be."));
    }

    #[test]
    fn a_pattern_fits_the_whole_spelling() {
        assert!(fits("?k[ou]v", "akuv"));
        assert!(!fits("?k[ou]v", "akev") && !fits("?ko", "akov") && !fits("?kov", "ako"));
    }

    #[test]
    fn a_hand_is_told_from_a_word_of_the_same_length() {
        let hand =
            |text| tiles(&Turn::dialogue(&[("", text)])[0], 7, "the hand", "WELCOME PLAYING").1;
        assert_eq!(hand("WELCOME! Playing edcnduu").as_deref(), Some("EDCNDUU"));
        assert_eq!(hand("Q(10) A(1) B(3) C(3) D(2) E(1) F(4)").as_deref(), Some("QABCDEF"));
        assert_eq!(hand("Letters: EDCNDUU, welcome").as_deref(), Some("EDCNDUU"));
        assert_eq!(hand("Letters: edcnduu").as_deref(), Some("EDCNDUU"));
        assert_eq!(hand("Playing ['A', 'B', 'C', 'D', 'E', 'F']"), None);
    }
}
