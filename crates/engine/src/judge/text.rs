//! Judges literal text.

use itertools::Itertools;
use regex::Regex;

use super::{Fault, Finding, clip, dash_in_doubt, named};
use crate::transcript::Turn;
use crate::transcript::decimal::{Tolerance, Wanted};
use crate::transcript::letters::{spellings, undecorated};
use crate::transcript::numbers::{Fit, Number, Numbers};
use crate::transcript::prompt::{Parted, without_prompt};

pub fn expect(turn: &Turn, wanted: &[String], within: Tolerance) -> Finding {
    expect_in(turn, turn.text(), wanted, within)
}

/// As [`expect`], but what the program asks for next does not count.
pub fn expect_without_prompt(turns: &[Turn], wanted: &[String], within: Tolerance) -> Finding {
    let turn = &turns[turns.len() - 1];
    let Parted { answer, at_cursor } = without_prompt(turn, &turns[0]);
    let finding = expect_in(turn, &answer, wanted, within);
    let Finding::Broken(fault) = finding else { return finding };
    if expect_in(turn, &format!("{answer}\n{at_cursor}"), wanted, within) == Finding::Holds {
        let question =
            format!("Does this give {} as a message, apart from its question?", named(wanted));
        return Finding::unsure(question, &at_cursor);
    }
    let message = format!("{} Its prompt does not count.", fault.message);
    Fault { message, ..fault }.into()
}

fn expect_in(turn: &Turn, text: &str, wanted: &[String], within: Tolerance) -> Finding {
    let numbers = Numbers::of(text);
    let mut finding = Finding::Holds;
    let mut missing = Vec::new();
    for sought in wanted {
        match Wanted::parse(sought, within).map(|number| numbers.best_fit(&number)) {
            Some(Some((_, Fit::Yes))) => {}
            Some(Some((number, _))) => finding = dash_in_doubt(numbers.line_of(number)),
            // A code such as `12e4` may be meant as text.
            Some(None) if !sought.contains(['e', 'E']) => missing.push(sought),
            _ if has_words(text, sought) => {}
            _ => missing.push(sought),
        }
    }
    let Some(first) = missing.first() else {
        return finding;
    };
    let near = near_miss(text, first);
    let nearest =
        near.iter().map(|near| format!(" The nearest that it printed is `{near}`.")).join("");
    let fault = Fault::new(format!(
        "{}, your program did not show {}.{nearest}",
        turn.when(),
        named(&missing)
    ));
    let line = near.and_then(|near| turn.text().lines().position(|line| line.contains(&near)));
    let tolerance =
        if within.0 > 0.0 { format!(", give or take {}", within.0) } else { String::new() };
    line.into_iter()
        .fold(fault, |fault, line| fault.printed_on(turn, line))
        .expected(named(wanted) + &tolerance)
        .into()
}

/// Whether the text has these words or this number, where a doubt cannot be put to a person.
pub fn holds(text: &str, wanted: &str) -> bool {
    match Wanted::parse(wanted, Tolerance::default()) {
        Some(number) => Numbers::of(text).best_fit(&number).is_some(),
        None => has_words(text, wanted),
    }
}

fn has_words(text: &str, wanted: &str) -> bool {
    let (whole, wanted) = (normalised(text), normalised(wanted));
    let numbers = Numbers::of(&whole).all;
    let joins = |inner: Option<char>, outer: Option<char>| {
        inner.zip(outer).is_some_and(|(a, b)| a.is_alphanumeric() && b.is_alphanumeric())
    };
    let stands_alone = |(start, _): (usize, &str)| {
        let range = start..start + wanted.len();
        !joins(wanted.chars().next(), whole[..start].chars().next_back())
            && !joins(wanted.chars().next_back(), whole[range.end..].chars().next())
            && !Number::any_is_cut(&numbers, &range)
    };
    whole.match_indices(&wanted).any(stands_alone) || spellings(text).contains(&wanted)
}

fn normalised(text: &str) -> String {
    undecorated(text).to_lowercase().split_whitespace().join(" ")
}

fn near_miss(text: &str, wanted: &str) -> Option<String> {
    let length = wanted.split_whitespace().count().max(1);
    let distance =
        |near: &String| strsim::damerau_levenshtein(&near.to_lowercase(), &wanted.to_lowercase());
    let pieces = text.split_whitespace().take(2000).collect_vec();
    let alike = pieces
        .windows(length)
        .map(|window| window.join(" "))
        .filter(|near| near.len().abs_diff(wanted.len()) <= 3);
    alike.min_by_key(distance).filter(|near| distance(near) * 4 <= wanted.len())
}

pub fn exactly(turn: &Turn, wanted: &str) -> Finding {
    let shown = turn.text().split('\n').collect_vec();
    let wanted = wanted.lines().collect_vec();
    let differences = |(_, window): &(usize, &[&str])| {
        window.iter().zip(&wanted).map(|(a, b)| columns_that_differ(a, b)).sum::<usize>()
    };
    let Some((first, nearest)) =
        shown.windows(wanted.len().max(1)).enumerate().min_by_key(differences)
    else {
        return Fault::new(format!("{}, your program printed too few lines.", turn.when()))
            .expected(wanted.join("\n"))
            .into();
    };
    let Some((row, (line, right))) =
        nearest.iter().zip(&wanted).find_position(|(line, right)| line != right)
    else {
        return Finding::Holds;
    };
    let column = line.chars().zip(right.chars()).take_while(|(a, b)| a == b).count();
    let name = |line: &str| match line.chars().nth(column) {
        None => "the end of the line".to_owned(),
        Some(c) => format!("{c:?} (U+{:04X})", c as u32),
    };
    let around: String = line.chars().skip(column.saturating_sub(20)).take(40).collect();
    let message = format!(
        "{}, a line has {} at column {}, where {} belongs: `{around}`.",
        turn.when(),
        name(line),
        column + 1,
        name(right)
    );
    Fault::new(message).printed_on(turn, first + row).expected(clip(right)).into()
}

fn columns_that_differ(a: &str, b: &str) -> usize {
    a.chars()
        .zip_longest(b.chars())
        .filter(|pair| pair.as_ref().both().is_none_or(|(a, b)| a != b))
        .count()
}

/// Also returns the first group, or else the whole match.
pub fn matches(turn: &Turn, regex: &Regex, means: &str) -> (Finding, Option<String>) {
    match regex.captures(turn.text()) {
        Some(found) => {
            (Finding::Holds, found.get(1).or(found.get(0)).map(|part| part.as_str().to_owned()))
        }
        None => (
            Fault::new(format!("{}, your program did not show {means}.", turn.when())).into(),
            None,
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turn(text: &str) -> Turn {
        Turn::dialogue(&[("", text)]).remove(0)
    }

    fn holds(text: &str, wanted: &str) -> bool {
        expect(&turn(text), &[wanted.to_owned()], Tolerance(0.0)) == Finding::Holds
    }

    #[test]
    fn text_is_matched_as_whole_words_and_whole_numbers() {
        for (text, wanted) in [
            ("SCORE:\t 3!", "score: 3"),
            ("C U B", "cub"),
            ("$1.50", "1.5"),
            ("007", "7"),
            ("a.b", "a"),
            ("#3.x", "#3"),
            ("#3 4", "#3"),
        ] {
            assert!(holds(text, wanted), "{wanted} in {text}");
        }
        for (text, wanted) in
            [("scuba", "cub"), ("13", "3"), ("score: 30", "score: 3"), ("score: 3.5", "score: 3")]
        {
            assert!(!holds(text, wanted), "{wanted} in {text}");
        }
    }

    #[test]
    fn a_near_miss_is_quoted() {
        let Finding::Broken(fault) =
            expect(&turn("Scroe: 3"), &["Score: 3".to_owned()], Tolerance(0.0))
        else {
            panic!()
        };
        assert!(fault.message.ends_with("The nearest that it printed is `Scroe: 3`."), "{fault:?}");
    }

    #[test]
    fn an_exact_check_names_the_character_and_its_column() {
        let right = "x".repeat(200);
        let shown = format!("title\n{}\0{}\n", &right[..149], &right[150..]);
        let Finding::Broken(fault) = exactly(&turn(&shown), &right) else { panic!() };
        assert!(fault.message.contains("'\\0' (U+0000) at column 150"), "{fault:?}");
        assert_eq!(exactly(&turn("a\nb\nc"), "b\r\nc\r\n"), Finding::Holds);
    }

    #[test]
    fn a_number_is_sought_by_its_value() {
        assert!(holds("Dose: 5e-05", "0.00005") && !holds("Dose: 5e-05", "5"));
        assert!(holds("[-7.5, 2]", "-7.5") && !holds("[-7.5, 2]", "7.5"));
        for (text, part) in
            [("Change: -7.5 km", "7.5 km"), ("1.5e-5 mg", "5 mg"), ("at 1,250", "at 1")]
        {
            assert!(!holds(text, part) && holds(text, text), "{part} in {text}");
        }
        assert!(!holds("15511210043330986055303168", "15511210043330985984000000"));
        let told = |text, within| expect(&turn(text), &["3.3333".into()], Tolerance(within)).told();
        assert_eq!(told("3.33", 0.005), "holds");
        assert_eq!(told("Mean -3.33", 0.005), "review: Mean -3.33");
        assert!(told("3.3", 0.005).contains("did not show `3.3333`"));
    }

    #[test]
    fn a_prompt_can_be_left_out() {
        let told = |reply| {
            let turns = Turn::dialogue(&[("", "Rock or paper? "), ("paper", reply)]);
            expect_without_prompt(&turns, &["rock".into()], Tolerance(0.0)).told()
        };
        assert_eq!(told("I chose rock.\nRock or paper? "), "holds");
        assert!(told("I chose.\nRock or paper? ").ends_with("Its prompt does not count."));
        assert_eq!(told("Rock for me. Again? "), "review: Rock for me. Again?");
    }

    #[test]
    fn only_a_close_miss_is_a_near_one() {
        assert_eq!(near_miss("a wurd", "word").as_deref(), Some("wurd"));
        assert_eq!(near_miss("a bird", "word"), None);
    }

    #[test]
    fn an_exact_check_blames_the_nearest_line() {
        assert!(exactly(&turn("wxyz\nabcx\na"), "abcd").told().ends_with("belongs: `abcx`."));
    }

    #[test]
    fn a_match_captures_its_first_group() {
        let regex = Regex::new(r"#(\d)").unwrap();
        assert_eq!(matches(&turn("#4"), &regex, "a tag"), (Finding::Holds, Some("4".into())));
        assert!(matches(&turn("4"), &regex, "a tag").0.told().ends_with("did not show a tag."));
    }
}
