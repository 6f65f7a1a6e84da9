use super::*;
use crate::judge::built_in_vocabulary;
use crate::transcript::{Exchange, Reply, Stop};

/// Plays a program that gives this reply to the lines so far. A reply without a prompt ends it.
fn play(entries: &[String], program: &dyn Fn(&[&str]) -> String) -> Vec<Turn> {
    let entries = entries.iter().map(String::as_str).collect_vec();
    let turn = |count: usize| {
        let text = program(&entries[..count]);
        let stop = if text.ends_with(": ") { Stop::Waiting } else { Stop::Exited(0) };
        let typed = entries[..count].last().map(|entry| entry.to_string());
        Turn::new(Exchange { typed, reply: Reply::new(text, stop) })
    };
    (0..=entries.len()).map(turn).take_while_inclusive(|it| *it.stop() == Stop::Waiting).collect()
}

/// What is due in each turn of the first game. `wording` has the words of the program's source.
fn read(games: &[&str], wording: &str, program: impl Fn(&[&str]) -> String) -> Vec<Reading> {
    let games = games.iter().map(|game| game.split(';').map(String::from).collect_vec());
    let games = games.clone().chain(games.flat_map(|game| variants(&game)));
    let games = games.map(|game| SolutionRun { turns: play(&game, &program), again: Vec::new() });
    let games = games.collect_vec();
    let mut literals = Literals::default();
    literals.add("a.py", &format!("print('{wording}') # it's no 'literal'"));
    Reader::new(&games, &literals, built_in_vocabulary(), Standing::Repeated).read(0)
}

fn last(mut readings: Vec<Reading>) -> Due {
    readings.pop().unwrap().due
}

fn number(entry: &str) -> f64 {
    entry.trim_matches(['$', '%']).parse().unwrap()
}

#[test]
fn echoes_constants_and_counters_are_not_asked_for() {
    let readings = read(&["$50.00;15%"], "Number Of numbers tip", |entries| match entries {
        [meal, rate] => {
            format!("Of 2 numbers, {meal}: tip {}", number(meal) * number(rate) / 100.0)
        }
        _ => format!("Number {}: ", entries.len() + 1),
    });
    assert_eq!(readings.iter().flat_map(|it| &it.due.values).collect_vec(), ["7.5"]);
}

#[test]
fn a_result_that_equals_an_entry_is_no_echo() {
    let due = last(read(&["30;4"], "Next Larger", |entries| match entries {
        [one, other] => format!("Larger {}", number(one).max(number(other))),
        _ => "Next: ".to_owned(),
    }));
    assert_eq!(due.values, ["30"]);
}

#[test]
fn a_word_that_the_source_lacks_is_a_result() {
    let due = last(read(&["a"], "Give a word is Doubled", |entries| match entries {
        [word] => format!("Doubled, a word is {word}{word}"),
        _ => "Give a word: ".to_owned(),
    }));
    assert_eq!(due.values, ["aa"]);
}

#[test]
fn a_list_behind_a_menu_is_found() {
    let games = ["add;fig;add;plum;show;quit", "add;fig;show;quit"];
    let readings = read(&games, "Choice Item Added Bye", |entries| match entries {
        [.., "quit"] => "Bye".to_owned(),
        [.., "add"] => "Item: ".to_owned(),
        [.., "add", item] => format!("Added {item}\nChoice: "),
        [.., "show"] => {
            let added = entries.windows(2).filter(|pair| pair[0] == "add").zip(1..);
            added.map(|(pair, row)| format!("{row}. {}\n", pair[1])).join("") + "Choice: "
        }
        _ => "Choice: ".to_owned(),
    });
    let dues = readings.into_iter().map(|it| it.due).filter(|due| !due.is_empty()).collect_vec();
    assert_eq!(dues, [Due { lists: vec![vec!["fig".into(), "plum".into()]], ..Due::default() }]);
}

#[test]
fn an_answer_in_words_is_set_against_the_others_but_for_refusals() {
    let mut readings =
        read(&["1"], "Welcome Number is odd even Invalid Bye", |entries| match entries {
            [entry] if number(entry) < 1.0 => "Invalid\nBye".to_owned(),
            [entry] => format!("{entry} is {}\nBye", ["even", "odd"][number(entry) as usize % 2]),
            _ => "Welcome\nNumber: ".to_owned(),
        });
    let Reading { due, unlike, .. } = readings.pop().unwrap();
    assert_eq!(due, Due { message: Some("1 is odd".into()), ..Due::default() });
    assert_eq!(unlike.iter().map(|it| &it.message).collect_vec(), ["2 is even"]);
}

#[test]
fn what_luck_decides_is_not_asked_for() {
    let program = |luck: f64| {
        move |entries: &[&str]| match entries {
            [entry] => format!("Twice {}\nTicket {}", number(entry) * 2.0, number(entry) + luck),
            _ => "Number: ".to_owned(),
        }
    };
    let game = |entry: &str| {
        let entries = [entry.to_owned()];
        SolutionRun {
            turns: play(&entries, &program(7.0)),
            again: vec![play(&entries, &program(8.0))],
        }
    };
    let games = [game("3"), game("4")];
    let reader =
        Reader::new(&games, &Literals::default(), built_in_vocabulary(), Standing::Repeated);
    assert_eq!(last(reader.read(0)).values, ["6"]);
}

#[test]
fn a_changed_number_keeps_its_form() {
    let changed = |entry: &str| variants(&[entry.to_owned()]).concat().join(" ");
    assert_eq!(changed("$50.00"), "$51.00 $49.00 $1087.00");
    assert_eq!(changed("3/09"), "4/09 2/09 1040/09 3/10 3/08 3/1046");
}
