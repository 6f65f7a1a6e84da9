//! Judges what an ending announces. This is the one meaning that only vocabulary can give.

use itertools::Itertools;

use super::{Fault, Finding, clip};
use crate::lab::Vocabulary;
use crate::lab::step::Announces;
use crate::transcript::Turn;
use crate::transcript::letters::words;
use crate::transcript::lines::{has_only_grown, new_lines, typed_words};

/// `opposite` is a dialogue with the other outcome, or empty.
pub fn announces(
    turns: &[Turn],
    opposite: &[Turn],
    due: &Announces,
    vocabulary: &Vocabulary,
) -> Finding {
    let Some((turn, earlier)) = turns.split_last() else {
        return Finding::Holds;
    };
    let typed = typed_words(turns.iter().chain(opposite));
    let before = earlier.iter().map(Turn::text).join("\n");
    let mut lines = new_lines(turn.before_farewell(), [before.as_str()], &typed);
    lines.retain(|line| !has_only_grown(line, &before));
    let fault = |what: String| {
        Fault::new(format!("{}, {what}", turn.when()))
            .expected(format!("A message that says {}.", due.that))
    };

    let names = opponents_names(earlier, vocabulary);
    let plain = |clause: &str| {
        names.iter().fold(clause.to_lowercase(), |clause, name| clause.replace(name, "computer "))
    };
    // An ellipsis is a pause for effect, not the end of a clause.
    let unpaused =
        lines.iter().map(|line| line.replace("...", " ").replace('…', " ")).collect_vec();
    let clauses = unpaused
        .iter()
        .flat_map(|line| line.split_inclusive(['.', '!', '?', ';', ',']))
        .collect_vec();
    let stated = clauses
        .iter()
        .map(|clause| clause.trim())
        .filter(|clause| !vocabulary.speaks_of("not_a_result", clause))
        .collect_vec();
    let saying = |topic: &str| {
        stated.iter().find(|clause| {
            vocabulary.speaks_of(topic, clause) || vocabulary.speaks_of(topic, &plain(clause))
        })
    };
    let opposite_topic = due.not.as_ref().map(|topic| topic.text.as_str());
    let (right, wrong) = (saying(&due.is.text), opposite_topic.and_then(saying));
    if let (None, Some(wrong)) = (right, wrong) {
        return fault(format!("your program announced the wrong result: `{}`", clip(wrong))).into();
    }
    if lines.is_empty() {
        return fault("your program did not announce the result.".to_owned()).into();
    }
    let ending = lines.join("\n");
    if opposite.last().is_some_and(|other| new_lines(&ending, [other.text()], &typed).is_empty()) {
        return fault(
            "your program said nothing that it does not also say for the opposite result."
                .to_owned(),
        )
        .into();
    }
    let hinting = |topic: &str| vocabulary.hints_at(topic, &ending);
    if wrong.is_none()
        && (right.is_some() || hinting(&due.is.text) && !opposite_topic.is_some_and(hinting))
    {
        return Finding::Holds;
    }
    Finding::unsure(format!("Does this say {}?", due.that), &ending)
}

/// What a program calls its own player: the start of a line such as "The Dealer lays down k".
fn opponents_names(earlier: &[Turn], vocabulary: &Vocabulary) -> Vec<String> {
    let lines = earlier.iter().flat_map(|turn| turn.text().lines());
    let unnamed = lines.filter(|line| {
        !line.contains(',')
            && !["player", "computer"].iter().any(|side| vocabulary.speaks_of(side, line))
    });
    let mut names = Vec::new();
    for line in unnamed.unique().take(200) {
        let mut words = words(line);
        words.retain(|word| word != "the");
        if let [subject @ .., _verb, letter] = words.as_slice()
            && letter.chars().count() == 1
        {
            let subject =
                subject.iter().take_while(|word| word.chars().count() > 2).take(2).collect_vec();
            names.extend(
                (1..=subject.len())
                    .rev()
                    .map(|length| format!("{} ", subject[..length].iter().join(" "))),
            );
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::built_in_vocabulary;

    fn judge(opening: &str, ending: &str, opposite: &[(&str, &str)]) -> String {
        let due = "{that: the player won, is: player_wins, not: computer_wins}";
        let turns = Turn::dialogue(&[("", opening), ("k", ending)]);
        let due = crate::yaml::from_str(due).unwrap();
        announces(&turns, &Turn::dialogue(opposite), &due, built_in_vocabulary()).told()
    }

    #[test]
    fn the_winner_may_be_named_in_many_ways() {
        for ending in [
            "You win!",
            "That is a word, so I lose.",
            "And the winner is... the human",
            "If I had seen that, I would win. You won.",
            "Computer wins: 3\nYou win this one",
            "Well played!",
        ] {
            assert_eq!(judge("Hello", ending, &[]), "holds", "{ending}");
        }
    }

    #[test]
    fn the_wrong_winner_fails_and_is_quoted() {
        assert_eq!(
            judge("Hello", "Congratulations, I win!", &[]),
            "After `k`, your program announced the wrong result: `I win!`"
        );
    }

    #[test]
    fn mixed_or_unknown_signs_go_to_a_person() {
        for ending in ["You win. I win.", "Well played, better luck next time", "The tide turns"] {
            assert_eq!(judge("Hello", ending, &[]), format!("review: {ending}"));
        }
    }

    #[test]
    fn an_ending_must_be_new_and_differ_from_its_opposite() {
        assert!(
            judge("Fragment: kov", "Fragment: kovu", &[]).ends_with("not announce the result.")
        );
        let opposite = [("", "Hello"), ("q", "Thanks for playing")];
        assert!(judge("Hello", "Thanks for playing", &opposite).ends_with("opposite result."));
        assert_eq!(judge("Hello", "You win\nThanks for playing", &opposite), "holds");
    }

    #[test]
    fn the_opponent_is_known_by_the_name_under_which_it_played() {
        let ending = "The Old Badger wins.";
        assert!(judge("The Old Badger plays k", ending, &[]).contains("wrong result"));
        assert_eq!(judge("It is k", "It wins.", &[]), judge("Hello", "It wins.", &[]));
        for opening in ["Old Badger plays on", "Old Badger, add k", "Old Badger lets you add k"] {
            assert_eq!(judge(opening, ending, &[]), format!("review: {ending}"), "{opening}");
        }
    }
}
