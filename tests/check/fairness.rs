//! Habits that cost a right program nothing, and tricks that earn a wrong one nothing.

use super::*;

#[test]
fn every_way_of_choosing_a_puzzle_is_right() {
    for pick in
        ["puzzles[int(random.random() * len(puzzles))]", "(shuffle(puzzles), puzzles[0])[1]"]
    {
        let right = edited(
            "twist",
            &[("choice(puzzles)", pick), ("from random", "import random\nfrom random")],
        );
        check(right.path(), &["--case", "puzzle-varies"]).assert().code(0);
    }
}

#[test]
fn loose_sources_of_chance_give_the_same_transcript_every_time() {
    let loose = "random.seed()\n    puzzle = random.Random().choice(list(set(puzzles)))";
    let edits = [
        ("puzzle = choice(puzzles)", loose),
        ("from random", "import random\nfrom random"),
        ("letters = mix_letters(puzzle)\n        else", "pass\n        else"),
    ];
    let wrong = edited("twist", &edits);
    let first = report(wrong.path(), &["--case", "reshuffle"]);
    assert!(only_cause(&first)["transcript"].is_array());
    for _ in 0..3 {
        assert_eq!(report(wrong.path(), &["--case", "reshuffle"]), first);
    }
}

#[test]
fn a_prompt_may_stand_on_the_line_above_and_a_bare_one_costs_only_itself() {
    let prompt = "input(\"Enter a word (q to quit, t to shuffle): \")";
    for line in ["Your next word, please", "Spell something (t = mix, q = stop)"] {
        let above = edited("twist", &[(prompt, &format!("input(\"{line}\\n\")"))]);
        assert_eq!(report(above.path(), &["--case", "prompt"])["cases"][0]["verdict"], "pass");
    }
    let bare = report(edited("twist", &[(prompt, "input()")]).path(), &[]);
    assert_eq!(only_cause(&bare)["id"], "prompt");
    assert_eq!(bare["score"], 97.0);
}

#[test]
fn what_was_typed_is_no_evidence() {
    let silent = edited("twist", &[("    print_grid(found)\n", "")]);
    let report = report(silent.path(), &["--case", "found-words"]);
    let failed = only_cause(&report);
    assert!(failed["transcript"][1]["typed"].is_string());
    assert!(message(failed).contains("did not show the words found so far"));
}

#[test]
fn two_seconds_of_loading_pass_with_more_jobs_than_cores() {
    let load = "import time\n    while time.process_time() < 2:\n        pass\n    words = []";
    let slow = edited("ghost", &[("words = []", load)]);
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| check(slow.path(), &["--case", "game-starts"]).assert().code(0));
        }
    });
}

#[test]
fn a_word_list_left_open_draws_a_remark_and_costs_nothing() {
    let report =
        report(edited("ghost", &[("    infile.close()\n", "")]).path(), &["--case", "open-once"]);
    assert_eq!(report["score"], report["max_score"]);
    assert!(report["notes"][0].as_str().unwrap().contains("leaves /usr/share/dict/words open"));
}
