use super::*;
use crate::judge::{Fault, built_in_vocabulary};
use crate::transcript::decimal::Tolerance;

fn wanted(value: &str) -> Wanted {
    Wanted::parse(value, Tolerance::default()).unwrap()
}

/// Each reply comes with what is said of the score after it: `9`, a change such as `+2` or
/// `-1|-2`, `26/97` for a value and the most that it could be, or nothing.
fn judge(opening: &str, replies: &[(&str, &str)]) -> Finding {
    let names = ["the score", "the final score", "the number of words found"].map(String::from);
    let mut pairs = vec![("", opening)];
    let (mut followed, mut finding) = (Followed::default(), Finding::Holds);
    for (reply, said) in replies {
        pairs.push(("word", reply));
        let (value, most) = said.split_once('/').unzip();
        let due = match *said {
            "" => continue,
            _ if said.starts_with(['+', '-']) => {
                Due::ChangesBy(said.split('|').map(wanted).collect())
            }
            _ => Due::Is(wanted(value.unwrap_or(said))),
        };
        let claim = Claim { called: "the score", due, out_of: most.map(wanted), names: &names };
        finding = followed.check(&Turn::dialogue(&pairs), &claim, built_in_vocabulary());
        if finding != Finding::Holds {
            break;
        }
    }
    finding
}

fn told(replies: &[(&str, &str)]) -> String {
    judge("", replies).told()
}

fn fault(opening: &str, replies: &[(&str, &str)]) -> Fault {
    match judge(opening, replies) {
        Finding::Broken(fault) => fault,
        other => panic!("{other:?} for {replies:?}"),
    }
}

#[test]
fn any_label_or_none_will_do() {
    for [first, second] in [
        ["4 doubloons", "9 doubloons"],
        ["[004] 1/23", "[009] 2/23"],
        ["Wow, 4!", "You are up to 9 now"],
        ["4 for you", "Word 2 makes it 9, with 21 left"],
        ["1 word 4 doubloons", "2 words 9 doubloons"],
        ["Word score: 4, total: 4", "Word score: 5, total: 9"],
    ] {
        assert_eq!(told(&[(first, "4"), (second, "9")]), "holds", "{second}");
    }
}

#[test]
fn printing_every_number_is_no_score() {
    let all = "1 2 3 4 5 6 7 8 9 10";
    fault("", &[(all, "4"), (all, "9")]);
    fault(all, &[(all, "+2")]);
}

#[test]
fn a_value_that_stands_still_in_new_wording_goes_to_a_person() {
    assert_eq!(told(&[("4 gems", "4"), ("No. 4 gems", "4")]), "holds");
    assert_eq!(told(&[("4 gems of 7", "4"), ("Still 4", "4")]), "review: Still 4");
}

#[test]
fn a_wrong_value_is_told_from_a_missing_one() {
    for (replies, said) in [
        (&[("Score: 1", "4")][..], "your program showed 1 as the score."),
        (
            &[("4 gems", "4"), ("5 gems", "9")],
            "your program printed `5 gems`, but 5 is the wrong value for the score.",
        ),
        (&[("Found: 1", "4")], "your program did not show the score as 4."),
        (&[("High score: 1", "4")], "your program did not show the score as 4."),
        (
            &[("4 gems, 23 words", "4"), ("23 words", "9")],
            "your program did not show the score as 9.",
        ),
        (&[("Well done", "4")], "your program did not show the score."),
    ] {
        assert_eq!(told(replies), format!("After `word`, {said}"));
    }
}

#[test]
fn another_number_in_the_same_place_is_not_named_as_ours() {
    for other in ["You have 2 strikes left.", "Strikes: 2", "You have 2"] {
        let replies =
            [("You have 8 litres left.", "8"), ("You have 7 litres left.", "7"), (other, "7")];
        assert!(told(&replies).ends_with("did not show the score as 7."), "{other}");
    }
}

#[test]
fn each_mistake_has_its_own_cause() {
    for (shown, due, cause) in [
        ("4", "10", "is shown without being brought up to date"),
        ("6", "10", "is the latest amount, and not a running total"),
        ("-2", "10", "moves the wrong way"),
        ("16", "10", "is changed twice for one move"),
        ("11", "10", "is off by one"),
        ("5", "10", "changes by 1, whatever the amount"),
        ("40", "10", "changes by the wrong amount"),
        ("7", "4", "changes when it should stay the same"),
    ] {
        let fault = fault("", &[("Score: 4", "4"), (&format!("Score: {shown}"), due)]);
        assert_eq!(fault.symptom.unwrap(), format!("The score {cause}"));
    }
    let first = fault("Score: 0", &[("Score: 1", "4")]);
    assert_eq!(first.symptom.unwrap(), "The score changes by 1, whatever the amount");
}

#[test]
fn the_turn_that_is_marked_is_the_one_where_the_number_went_off() {
    let fault = fault("", &[("Score: 4", "4"), ("No! Score: 6", ""), ("Score: 11", "9")]);
    assert_eq!(
        (fault.turn, fault.expected.unwrap()),
        (Some(2), "The score should still be 4.".into())
    );
    assert!(fault.message.contains("showed 6 as the score"));
}

#[test]
fn a_number_may_change_by_an_amount_from_any_start() {
    let opening = "There are 21 sticks. Take 1, 2 or 3";
    let game = |last| judge(opening, &[("19 left. Take 1, 2 or 3", "-2"), (last, "-1|-2|-3")]);
    assert_eq!(game("16 left. Take 1, 2 or 3"), Finding::Holds);
    assert_eq!(game("Only 18 remain"), Finding::Holds);
    assert!(
        game("15 left. Take 1, 2 or 3").told().ends_with("15 is the wrong value for the score.")
    );
    let unmoved = fault(opening, &[(opening, "-2")]);
    assert_eq!(unmoved.expected.unwrap(), "The score should change by -2.");
    assert_eq!(judge("$10.10", &[("$10.30", "+0.2"), ("$10.30", "+0")]), Finding::Holds);
}

#[test]
fn numbers_under_each_others_labels_go_to_a_person() {
    for swapped in
        ["Score: 1   Words found: 4", "You found 4 words for 1 points", "Points=1\nCount=4"]
    {
        assert_eq!(told(&[(swapped, "4")]), format!("review: {swapped}"));
    }
    for right in [
        "Score: 4   Words found: 1",
        "1 word 4 points",
        "Found 1 word and 4 of 9 points",
        "You found a 4-letter word! Score 4",
    ] {
        assert_eq!(told(&[(right, "4")]), "holds", "{right}");
    }
}

#[test]
fn the_best_possible_score_in_place_of_the_players_goes_to_a_person() {
    for wrong in
        ["You scored 97 out of 26", "Score: 26\nFinal score: 97", "97/26", "Yours: 97, maximum: 26"]
    {
        assert_eq!(told(&[(wrong, "26/97")]), format!("review: {wrong}"));
    }
    for right in [
        "You scored 26 out of 97",
        "26/97",
        "26 of a possible 97",
        "Out of 97 possible points you scored 26",
        "Score: 26 (97 available)",
        "26",
    ] {
        assert_eq!(told(&[(right, "26/97")]), "holds", "{right}");
    }
    assert_eq!(told(&[("Score: 97", "97/97")]), "holds");
}

#[test]
fn a_dash_that_may_be_a_sign_goes_to_a_person() {
    assert_eq!(told(&[("Score -4", "4")]), "review: Score -4");
    assert!(told(&[("Score: -4", "4")]).ends_with("showed -4 as the score."));
}
