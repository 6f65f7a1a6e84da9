use super::*;

fn load(own: &str) -> Result<Vocabulary, String> {
    let own = yaml::from_str(own).map_err(|mistake| mistake.to_string())?;
    Vocabulary::new(&own).map_err(|mistake| mistake.to_string())
}

/// Topics `t0` to `tN`, of which each holds the next as the pattern says, and the last is `end`.
fn chain(length: usize, pattern: &str) -> String {
    let link = |n| format!("t{n}: ['{}']\n", pattern.replace("NEXT", &format!("<t{}>", n + 1)));
    (0..length).map(link).collect::<String>() + &format!("t{length}: [end]")
}

#[test]
fn every_built_in_topic_is_written_out_and_compiles() {
    let place = Name { text: String::new(), at: Default::default() };
    for (name, topic) in load("{}").unwrap().topics {
        assert!(topic.all.compiles(&place).is_ok(), "{name}");
    }
    let named = regex::Regex::new("<([a-z_]+)>").unwrap();
    for found in BUILT_IN.values().flatten().flat_map(|pattern| named.captures_iter(pattern)) {
        assert!(BUILT_IN.contains_key(&found[1]), "{}", &found[0]);
    }
}

#[test]
fn topics_nest_to_any_depth_and_in_any_order() {
    let vocabulary = load("{a: ['<z>'], z: ['so <m>'], m: ['<player_wins>']}").unwrap();
    assert!(vocabulary.speaks_of("a", "So you win"));
    assert!(!vocabulary.speaks_of("a", "So you lose"));
    assert!(load(&chain(500, "NEXT")).unwrap().speaks_of("t0", "The end"));
    assert!(load(&chain(60, "-?NEXT")).unwrap().speaks_of("t0", "The end"));
}

#[test]
fn a_labs_words_reach_the_built_in_topics_that_hold_them() {
    assert!(load("computer: [badger]").unwrap().speaks_of("computer_wins", "The Badger wins"));
}

#[test]
fn circles_and_endless_growth_are_refused() {
    let circle = load("{a: ['<b> x'], b: ['<a> y']}").unwrap_err();
    assert!(circle.contains("a holds b holds a"), "{circle}");
    assert!(load("a: ['x<a>']").unwrap_err().contains("a holds a"));
    assert!(load("player: ['<player_wins>']").unwrap_err().contains("inside each other"));
    assert!(load(&chain(40, "NEXT NEXT")).unwrap_err().contains("Nest fewer"));
    assert!(load(r"a: ['(\w{900}){900}']").unwrap_err().contains("too large"));
}

#[test]
fn a_misspelt_topic_is_refused_and_other_angle_brackets_are_text() {
    for misspelt in ["playr", "Player_Wins", "player-wins", "player2", "gagné"] {
        let refusal = load(&format!("a: ['<{misspelt}>']")).unwrap_err();
        assert!(refusal.contains(&format!("there is no topic `{misspelt}`")), "{refusal}");
    }
    let vocabulary = load("a: ['<ENTER>', '(?<side>x) <b>']").unwrap();
    assert!(vocabulary.speaks_of("a", "Hit <Enter>") && vocabulary.speaks_of("a", "x <b>"));
}

#[test]
fn patterns_work_in_any_script() {
    for (pattern, said, not_said) in [
        (r"\bgagné\b", "Vous avez GAGNE\u{301} !", "gagnées"),
        (r"\bПобеда\b", "ПОБЕДА!", "победами"),
        (r"\bνίκης\b", "ΝΊΚΗΣ", "νίκη"),
        (r"\bİyi\b", "İYİ oyun", "iyilik"),
        ("你赢了", "恭喜，你赢了！", "你输了"),
        ("j’ai", "J'ai gagné", "jai"),
    ] {
        let vocabulary = load(&format!("a: ['{pattern}']")).unwrap();
        assert!(vocabulary.speaks_of("a", said), "{said}");
        assert!(!vocabulary.speaks_of("a", not_said), "{not_said}");
    }
}

#[test]
fn a_lab_can_replace_a_topic_or_build_on_its_built_in_patterns() {
    let replaced = load("{player_wins: {replace: [hurrah]}, pause: {replace: []}}").unwrap();
    assert!(replaced.speaks_of("player_wins", "Hurrah"));
    assert!(!replaced.speaks_of("player_wins", "You win"));
    assert!(!replaced.speaks_of("pause", "Press Enter"));
    let narrowed = load("player_wins: {replace: ['<player_wins> the cup']}").unwrap();
    assert!(narrowed.speaks_of("player_wins", "You win the cup"));
    assert!(!narrowed.speaks_of("player_wins", "You win"));
    assert!(load("pause: {replce: [a]}").unwrap_err().contains("`replace:`"));
}

#[test]
fn answers_are_plain_text_and_a_labs_own_come_first() {
    let vocabulary = load("{answer_yes: ['Oui ('], answer_no: {replace: [non]}}").unwrap();
    assert_eq!(vocabulary.answers("answer_yes"), ["Oui (", "y", "yes", "Y"]);
    assert_eq!(vocabulary.answers("answer_no"), ["non"]);
}
