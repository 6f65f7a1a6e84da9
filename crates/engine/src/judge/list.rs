//! Judges which words of a set a reply shows.

use itertools::Itertools;

use super::{Fault, Finding, capitalised, named};
use crate::transcript::Turn;
use crate::transcript::letters::{self, shown_and_missing};
use crate::transcript::lines::{Line, lines_of};

pub fn hides(turn: &Turn, words: &[String], called: &str, allow: usize) -> Finding {
    let (shown, _) = shown_and_missing(turn.text(), words);
    if shown.len() <= allow {
        return Finding::Holds;
    }
    let fault =
        Fault::new(format!("{}, your program showed {called}: {}.", turn.when(), named(&shown)))
            .symptom(format!("Shows {called}"));
    let first = lines_of(turn).find(|line| !shown_and_missing(line.text, words).0.is_empty());
    first.into_iter().fold(fault, |fault, line| fault.printed_on(turn, line.index)).into()
}

pub fn lists(turn: &Turn, words: &[String], called: &str, not: &[String]) -> Finding {
    let fault = |what: String, symptom: String| {
        Fault::new(format!("{}, your program {what}.", turn.when()))
            .symptom(symptom)
            .expected(format!("{}: {}", capitalised(called), words.join(", ")))
    };
    let (shown, missing) = shown_and_missing(turn.text(), words);
    if shown.is_empty() && !missing.is_empty() {
        return fault(format!("did not show {called}"), format!("Does not show {called}")).into();
    }
    if !missing.is_empty() {
        let what = format!("left {} out of {called}", named(&missing));
        return fault(what, format!("Leaves out some of {called}")).into();
    }
    let others = not.iter().filter(|other| !words.iter().any(|it| it.eq_ignore_ascii_case(other)));
    let others = others.cloned().collect_vec();
    let (strays, _) = shown_and_missing(turn.text(), &others);
    if strays.is_empty() {
        return Finding::Holds;
    }

    let strays = strays.into_iter().map(str::to_owned).collect_vec();
    let count = |line: &Line, of: &[String]| shown_and_missing(line.text, of).0.len();
    let lines =
        lines_of(turn).filter(|line| count(line, words) + count(line, &strays) > 0).collect_vec();
    let stands_apart =
        lines.iter().any(|it| count(it, words) == words.len() && count(it, &strays) == 0);
    let comes_twice = words.iter().all(|word| {
        lines.iter().filter(|line| count(line, std::slice::from_ref(word)) > 0).count() > 1
    });
    let is_one_list = |line: &&Line| {
        let listed = letters::words(line.text.rsplit(':').next().unwrap_or_default());
        let is_among =
            |set: &[String], word: &String| set.iter().any(|it| it.to_lowercase() == *word);
        listed.iter().any(|word| is_among(words, word))
            && listed.iter().any(|word| is_among(&strays, word))
            && listed.iter().all(|word| is_among(words, word) || is_among(&strays, word))
    };
    let mixed = lines.iter().find(is_one_list);
    // One stray may be a word of the program's own sentence, and several may be a list of their own.
    let may_be_two_lists = stands_apart && lines.iter().any(|line| count(line, &strays) > 1);
    if may_be_two_lists || comes_twice || strays.len() == 1 && mixed.is_none() {
        let question = format!("Is it clear that {} is not one of {called}?", named(&strays[..1]));
        return Finding::unsure(question, &lines.iter().map(|line| line.text).join("\n"));
    }
    let what = format!("listed {} among {called}", named(&strays));
    let fault = fault(what, format!("Lists other words among {called}"));
    let line = mixed.or(lines.iter().find(|line| count(line, &strays) > 0));
    line.into_iter().fold(fault, |fault, line| fault.printed_on(turn, line.index)).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turn(text: &str) -> Turn {
        Turn::dialogue(&[("", text)]).remove(0)
    }

    fn strings(words: &str) -> Vec<String> {
        words.split(' ').map(str::to_owned).collect()
    }

    fn judge(text: &str) -> String {
        lists(&turn(text), &strings("ZAX ZEX"), "the best words", &strings("AXE ZAX ADZ ZED"))
            .told()
    }

    #[test]
    fn a_list_must_be_whole() {
        assert_eq!(judge("Best: ['ZAX', 'ZEX']"), "holds");
        assert!(judge("Best: ZAX").ends_with("left `ZEX` out of the best words."));
        assert!(judge("Best:").ends_with("did not show the best words."));
    }

    #[test]
    fn a_word_that_is_ruled_out_fails_inside_the_list() {
        for mixed in
            ["Best: ZAX, AXE, ZEX", "ADZ AXE ZAX ZED ZEX", "ZAX ZEX\nADZ\nAXE", "ADZ AXE\nZAX\nZEX"]
        {
            assert!(judge(mixed).ends_with("among the best words."), "{mixed}");
        }
    }

    #[test]
    fn a_word_that_is_ruled_out_goes_to_a_person_anywhere_else() {
        for apart in [
            "All: ADZ AXE ZAX ZED ZEX\nBest: ZAX ZEX",
            "Others: ADZ AXE\nBest: ZAX ZEX",
            "ADZ\nAXE\nZAX\nZEX\nZAX\nZEX",
            "Grab an axe: ZAX ZEX",
            "ZAX\nZEX\nAXE",
        ] {
            assert_eq!(judge(apart), format!("review: {apart}"));
        }
    }

    #[test]
    fn some_hidden_words_may_show() {
        let judge = |text| hides(&turn(text), &strings("cub herb"), "answers", 1).told();
        assert_eq!([judge(""), judge("cub")], ["holds"; 2]);
        assert!(judge("cub herb").ends_with("showed answers: `cub`, `herb`."));
    }
}
