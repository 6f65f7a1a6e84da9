//! Judges what a word game draws: its letters, its fragment and its blanks.

use itertools::Itertools;

use super::{Fault, Finding, capitalised};
use crate::transcript::Turn;
use crate::transcript::blanks::{Lengths, Style, styles};
use crate::transcript::letters::{anagrams, spaced_runs, spellings, undecorated};

/// Also returns the order shown, the last if there are several.
pub fn anagram(turn: &Turn, of: &[String]) -> (Finding, Option<String>) {
    let order = of.iter().find_map(|letters| anagrams(turn.text(), letters).pop());
    let fault = || {
        let choices = of.iter().map(|letters| letters.to_uppercase()).join(" or ");
        Fault::new(format!(
            "{}, your program did not show all of the letters, each once.",
            turn.when()
        ))
        .expected(format!("The letters of {choices}, in any order."))
    };
    (order.is_none().then(fault).into(), order)
}

/// Also returns what was spelled.
pub fn spelled(turn: &Turn, pattern: &str, called: &str) -> (Finding, Option<String>) {
    let found = spellings(turn.text())
        .into_iter()
        .rfind(|spelling| fits(&pattern.to_lowercase(), spelling));
    let fault = || {
        let key = if pattern.contains('?') {
            ", where ? is a letter that your program chose"
        } else {
            ""
        };
        Fault::new(format!("{}, your program did not show {called} as it should be.", turn.when()))
            .expected(format!("{} should be `{pattern}`{key}.", capitalised(called)))
    };
    (found.is_none().then(fault).into(), found)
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
    };
    (found.is_none().then(fault).into(), found.map(str::to_uppercase))
}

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
    let covering = candidates
        .iter()
        .filter(|style| course.iter().all(|(turn, due)| short_by(style, *turn, due) == 0))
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
    if due.is_empty() || covering.iter().any(gives_way) {
        return Finding::Holds;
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
    Fault::new(format!("{}, {message}.", turn.when()))
        .expected(format!("One blank for each hidden word: {}.", described(due)))
        .into()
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
            blanks(&turns, &(0..).zip(course).collect_vec()) == Finding::Holds
        };
        assert!(holds([5, 4, 3]) && !holds([5, 5, 3]));
    }

    #[test]
    fn an_anagram_has_each_letter_once() {
        let shown = |text| anagram(&Turn::dialogue(&[("", text)])[0], &["banana".to_owned()]);
        assert_eq!(shown("N A B A N A"), (Finding::Holds, Some("nabana".to_owned())));
        assert!(shown("N A B").0.told().ends_with("all of the letters, each once."));
    }

    #[test]
    fn a_fragment_is_captured_with_the_programs_own_letters() {
        let shown = |text| spelled(&Turn::dialogue(&[("", text)])[0], "?ko", "the fragment");
        assert_eq!(shown("So far: B-K-O"), (Finding::Holds, Some("bko".to_owned())));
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
