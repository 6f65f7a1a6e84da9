use itertools::Itertools;

use super::*;
use crate::dialogue::fake::asks_at;
use crate::result::NOT_ENTERED;
use crate::transcript::{Exception, Reply, Stop};

const MANNERS: &str = "manners: {probe: [send: 4, expect: 16]}";
const CASE: &str = "steps: [send: 7, expect: 49]";

fn squares(typed: &[&str]) -> Reply {
    match typed.last().and_then(|entry| entry.parse::<u32>().ok()) {
        Some(number) => asks_at(99, &format!("That makes {}\nGive me a number: ", number * number)),
        None => asks_at(99, "Give me a number: "),
    }
}

/// Asks `count` questions that take any answer, and then squares numbers.
fn after(count: usize, question: fn(usize) -> Reply) -> Fake {
    Fake::new(move |seen| match seen.lines().split_at_checked(count) {
        Some((_, moves)) => squares(moves),
        None => question(seen.typed.len()),
    })
}

/// Whether the case only asks a person about a game that was never entered.
fn is_not_entered(outcome: &Outcome) -> bool {
    outcome.failure.is_none()
        && outcome.doubts.iter().any(|it| it.question.starts_with(NOT_ENTERED))
}

fn raises(kind: &str) -> Reply {
    Reply::new("", Stop::Raised(Exception { kind: kind.to_owned(), ..Exception::default() }))
}

fn typed(outcome: &Outcome) -> Vec<&str> {
    let exchanges = outcome.played.turns.iter().flat_map(|turn| turn.exchanges());
    exchanges.filter_map(|exchange| exchange.typed.as_deref()).collect()
}

#[test]
fn any_number_of_like_questions_is_got_past_with_different_names() {
    let questions: [fn(usize) -> Reply; 3] = [
        |_| asks_at(1, "Name: "),
        |index| asks_at(index as u32 + 1, "Name: "),
        |index| asks(&format!("What is the name of player {index}? ")),
    ];
    for (count, question) in [2, 13].into_iter().cartesian_product(questions) {
        let outcome = outcome(&after(count, question), MANNERS, CASE);
        assert_eq!(verdict_of(&outcome), "pass");
        assert_eq!(typed(&outcome).iter().unique().count(), count + 1);
    }
}

#[test]
fn like_questions_that_want_a_number_get_one() {
    let ages = Fake::new(|seen| {
        let lines = seen.lines();
        match lines.iter().positions(|age| age.parse::<u8>().is_ok()).nth(2) {
            Some(third) => squares(&lines[third + 1..]),
            None if lines.last().is_some_and(|age| age.parse::<u8>().is_err()) => crashes(),
            None => asks_at(1, "How old is the next child? "),
        }
    });
    assert_eq!(typed(&outcome(&ages, MANNERS, CASE)), ["1", "1", "1", "7"]);
}

#[test]
fn the_rules_are_asked_for_however_the_question_is_put() {
    let rules = "You give a number and I give you its square, for as long as you like.\n";
    for wanted in ["y", "n"] {
        let fake = Fake::new(move |seen| match seen.lines()[..] {
            [] => asks_at(1, "Played before? (y/n) "),
            [answer] if answer == wanted => asks_at(99, &format!("{rules}Give me a number: ")),
            [_, ref moves @ ..] => squares(moves),
        });
        assert_eq!(typed(&outcome(&fake, MANNERS, CASE)), [wanted, "7"]);
    }
}

#[test]
fn a_page_of_rules_is_opened_on_the_way_through_a_menu() {
    let menu = "1) Rules\n2) Play\nChoose from the menu: ";
    let fake = Fake::new(move |seen| {
        let lines = seen.lines();
        match (lines.iter().position(|choice| *choice == "2"), lines.last()) {
            (Some(play), _) => squares(&lines[play + 1..]),
            (None, Some(&"1")) => asks_at(1, &format!("{}\n{menu}", "rule ".repeat(25))),
            (None, _) => asks_at(1, menu),
        }
    });
    assert_eq!(typed(&outcome(&fake, MANNERS, CASE)), ["1", "2", "7"]);
}

#[test]
fn pauses_are_answered_whether_or_not_their_words_are_known() {
    let manners = "manners: {probe: [send: 4, send: 5, expect: 25]}";
    for pause in ["Press Enter to continue", "Weiter mit der Eingabetaste"] {
        let fake = Fake::new(move |seen| match seen.typed.len() % 2 {
            0 => asks_at(99, "Give me a number: "),
            _ => asks_at(2, &squares(&seen.lines()).text.replace("Give me a number: ", pause)),
        });
        let outcome = outcome(&fake, manners, "steps: [send: [6, 7], expect: 49]");
        assert_eq!(typed(&outcome), ["6", "", "7", ""], "{pause}");
    }
}

#[test]
fn a_program_that_lets_nothing_in_is_flagged_and_a_wrong_one_is_not() {
    let locked = Fake::new(|seen| match seen.typed.len() {
        0 => asks_at(1, "Name: "),
        _ => asks_at(2, "Denied.\nThe password, please: "),
    });
    let asked = outcome(&locked, MANNERS, CASE);
    assert!(is_not_entered(&asked) && asked.is_unproven);
    assert!(asked.doubts[0].question.contains("got past `The password, please:`"));

    let doubles = Fake::new(|seen| {
        let number = seen.typed.last().and_then(|entry| entry.parse::<u32>().ok());
        asks_at(1, &format!("That makes {}\nGive me a number: ", number.unwrap_or(0) * 3))
    });
    let outcome = outcome(&doubles, MANNERS, CASE);
    assert_eq!(typed(&outcome), ["7"]);
    assert_eq!(verdict_of(&outcome), "fail");
}

#[test]
fn a_set_up_answer_is_not_typed_into_the_game_of_a_run_that_asks_less() {
    let fake = Fake::new(|seen| {
        let is_brief = format!("{:?}", seen.launch.program).contains("brief");
        match seen.lines().split_at_checked(usize::from(!is_brief)) {
            Some((_, moves)) => squares(moves),
            None => asks_at(1, "Name: "),
        }
    });
    assert_eq!(
        typed(&outcome(&fake, MANNERS, "steps: [start: {args: brief}, send: 7, asks]")),
        ["7"]
    );
}

#[test]
fn the_learnt_value_is_the_one_with_which_the_probe_holds() {
    let manners =
        "manners: {learn: {name: n, among: [3, 4]}, probe: [send: '{{ n }}', expect: 16]}";
    let fake = Fake::new(|seen| squares(&seen.lines()));
    assert_eq!(typed(&outcome(&fake, manners, "steps: [send: '{{ n }}', asks]")), ["4"]);
}

#[test]
fn a_menu_is_left_by_the_key_that_leads_to_the_labs_game() {
    for (menu, key) in [
        ("Type s to start, or e to end: ", "s"),
        ("Tapez j pour jouer ou f pour finir ", "j"),
        ("1) Cubes\n2) Squares\nWhich will it be today? ", "2"),
        ("Which kind of game, by its number? ", "2"),
    ] {
        let fake = Fake::new(move |seen| match seen.lines().split_first() {
            Some((choice, moves)) if *choice == key => squares(moves),
            Some((&"1", _)) => asks_at(50, "Give me something to cube: "),
            _ => asks_at(1, menu),
        });
        assert_eq!(typed(&outcome(&fake, MANNERS, CASE)), [key, "7"], "{menu}");
    }
}

#[test]
fn a_form_of_entry_that_crashes_is_the_last_to_be_learnt_and_is_flagged_if_all_do() {
    let manners =
        "manners: {learn: {name: n, among: [four, 4]}, probe: [send: '{{ n }}', expect: 16]}";
    let case = "steps: [send: '{{ n }}', asks]";
    let takes = |wanted: &'static str| {
        Fake::new(move |seen| match seen.typed.last() {
            Some(entry) if entry != wanted => raises("ValueError"),
            _ => asks_at(1, "Give me a number: "),
        })
    };
    assert_eq!(verdict_of(&outcome(&takes("4"), manners, case)), "pass");
    let asked = outcome(&takes("IV"), manners, case);
    assert!(is_not_entered(&asked) && !asked.is_unproven);
}

#[test]
fn players_who_choose_their_own_marks_get_different_ones() {
    let fake = after(2, |index| {
        asks_at(index as u32 + 1, ["Red's sign: ", "And now the other side's: "][index])
    });
    assert_eq!(typed(&outcome(&fake, MANNERS, CASE)), ["X", "O", "7"]);
}

#[test]
fn a_question_that_only_a_move_gets_past_is_no_obstacle() {
    let wrong = Fake::new(|seen| match seen.lines()[..] {
        [] => asks_at(1, "1) Add a square\nWhich will it be? "),
        [.., "e4"] => exits("Checkmate"),
        _ => asks_at(2, "Where to? "),
    });
    let steps = "[send: [1, e4], expect: 16]";
    let outcome =
        outcome(&wrong, &format!("manners: {{probe: {steps}}}"), &format!("steps: {steps}"));
    assert_eq!(typed(&outcome), ["1", "e4"]);
}

#[test]
fn where_the_probe_fails_the_way_in_is_the_one_with_which_most_of_it_held() {
    let manners = "manners: {probe: [send: 4, expect: 16, expect: zebra]}";
    let outcome = outcome(&after(1, |_| asks_at(1, "Name: ")), manners, CASE);
    assert_eq!((verdict_of(&outcome), typed(&outcome)), ("pass", vec!["Student", "7"]));
}

#[test]
fn a_game_that_was_seen_is_never_said_to_be_out_of_reach() {
    let stuck = Fake::new(|_| asks_at(1, "That makes 16\nNext number: "));
    let manners = "manners: {probe: [send: 4, expect: 16, expect: zebra]}";
    assert_eq!(verdict_of(&outcome(&stuck, manners, CASE)), "fail");
}

#[test]
fn a_crash_is_blamed_on_the_form_of_entry_only_if_every_form_is_refused_by_one_at_once() {
    let is_flagged = |good_moves: usize, on_four: &'static str| {
        let fake = Fake::new(move |seen| match seen.typed.get(good_moves).map(String::as_str) {
            Some("4") if !on_four.is_empty() => raises(on_four),
            Some(entry) if entry != "4" => raises("ValueError"),
            _ => asks_at(1, &format!("Move {}\nGive me a number: ", seen.typed.concat().len())),
        });
        let moves = "send: ['{{ n }}', '{{ n }}']";
        let manners = format!(
            "manners: {{learn: {{name: n, among: [four, 4]}}, probe: [{moves}, expect: 16]}}"
        );
        is_not_entered(&outcome(&fake, &manners, &format!("steps: [{moves}, ends]")))
    };
    assert!(is_flagged(0, "KeyError"));
    assert!(!is_flagged(0, "NameError") && !is_flagged(1, "KeyError") && !is_flagged(0, ""));
}

#[test]
fn the_search_ends_within_its_budget_of_runs() {
    let maze = Fake::new(|seen| {
        let room = "x".repeat(seen.typed.len()) + &seen.typed.concat().replace(['1', '2'], "o");
        asks_at(seen.typed.len() as u32 + 1, &format!("1) Up\n2) Down\nWhere from {room}y? "))
    });
    let manners = "manners: {learn: {name: n, among: [3, 4, 5, 6, 7, 8, 9]}, \
                   probe: [send: '{{ n }}', expect: 16]}";
    outcome(&maze, manners, CASE);
    assert!((150..=200).contains(&maze.typed().len()), "{}", maze.typed().len());
}

#[test]
fn the_form_of_a_move_is_the_one_that_puts_a_mark_on_the_board() {
    let columns_first = Fake::new(|seen| {
        let cell = |row: &str, column: &str| match seen.typed.contains(&format!("{column}{row}")) {
            true => "X",
            false => ".",
        };
        let row = |row| format!("{row} {}", ["A", "B", "C"].map(|it| cell(row, it)).join(" "));
        asks_at(1, &format!("  A B C\n{}\nYour move: ", ["1", "2", "3"].map(row).join("\n")))
    });
    let steps = "[send: '{{ keys[5] }}', grid: {rows: [..., ..X, ...], called: it}]";
    let manners = format!("manners: {{learn: {{name: keys, squares: [3, 3]}}, probe: {steps}}}");
    assert_eq!(typed(&outcome(&columns_first, &manners, &format!("steps: {steps}"))), ["C2"]);

    let refuses = Fake::new(|_| asks_at(1, "Not a square.\nYour move: "));
    assert!(is_not_entered(&outcome(&refuses, &manners, &format!("steps: {steps}"))));
}

#[test]
fn the_search_gives_up_on_a_program_that_hangs_on_every_answer() {
    let hangs = Fake::new(|seen| match seen.typed.len() {
        0 => asks_at(1, "Name: "),
        _ => Reply::new("", Stop::Spinning),
    });
    outcome(&hangs, MANNERS, CASE);
    assert_eq!(hangs.typed(), ["4", "Student", "7"]);
}

#[test]
fn a_retry_on_another_line_is_not_taken_for_the_next_question() {
    let fake = Fake::new(|seen| {
        let lines = seen.lines();
        match lines.iter().position(|level| *level == "2") {
            Some(level) => squares(&lines[level + 1..]),
            None => asks_at(1 + u32::from(!lines.is_empty()), "Which level would you like? "),
        }
    });
    assert_eq!(typed(&outcome(&fake, MANNERS, CASE)), ["2", "7"]);
}

#[test]
fn a_crash_before_an_obstacle_is_told_as_a_crash() {
    let locked = Fake::new(|seen| match seen.lines()[..] {
        ["7"] => crashes(),
        _ => asks_at(1, "Denied.\nThe password, please: "),
    });
    let fault = outcome(&locked, MANNERS, CASE).failure.unwrap().fault;
    assert_eq!(fault.cause.as_deref(), Some("Stopped by SIGSEGV"));
}

#[test]
fn a_probe_that_holds_on_only_one_way_of_a_guess_settles_nothing() {
    let probe = format!("if: {{holds: [{UNSURE}], else: [expect: '{{{{ n }}}}']}}");
    let manners =
        format!("manners: {{learn: {{name: n, among: [zebra, heard]}}, probe: [{probe}]}}");
    assert_eq!(typed(&outcome(&parrot(), &manners, "steps: [send: '{{ n }}', asks]")), ["heard"]);
}

#[test]
fn a_game_that_a_guessed_answer_led_to_fails_nothing_until_a_move_is_confirmed() {
    let other_game = Fake::new(|seen| match seen.lines()[..] {
        [] => asks_at(1, "1) Alone\n2) With a friend\nWhich will it be? "),
        [_, ref moves @ ..] => asks_at(2, &format!("You have walked {moves:?}.\nWhere next? ")),
    });
    let steps = "[send: '{{ keys[0] }}', grid: {rows: [X.., ..., ...], called: the board}]";
    let manners = format!("manners: {{learn: {{name: keys, squares: [3, 3]}}, probe: {steps}}}");
    assert!(is_not_entered(&outcome(&other_game, &manners, &format!("steps: {steps}"))));
}
