//! Games that are forked from one start-up must not be told from games that each had their own.

use super::*;

/// This much to read makes a start worth keeping, and the loop outlasts a tick of the files' clock.
fn slow_to_start(source: &str) -> Sample {
    Sample::python(&format!("sum(range(2_000_000))\n{source}"))
        .file("words.txt", &"cub\n".repeat(9000))
}

/// Plays each game through `Runner::start`, which is what shares a start.
fn games(machine: &Machine, sample: &Sample, games: &[&[&str]]) -> Vec<(Vec<Reply>, Vec<String>)> {
    let play = |lines: &&[&str]| {
        let mut run = machine.start(&sample.launch).unwrap();
        let typed = [None].into_iter().chain(lines.iter().copied().map(Some));
        let replies = typed.map(|line| run.exchange(line).unwrap()).collect();
        (replies, run.finish().unwrap().opened)
    };
    games.iter().map(play).collect()
}

#[track_caller]
fn assert_same_as_fresh_starts(sample: &Sample, typed: &[&[&str]]) {
    let [machine, fresh] = machines();
    assert_eq!(games(&machine, sample, typed), games(&fresh, sample, typed));
}

#[test]
fn each_way_to_end_a_game_leaves_the_next_as_it_would_have_been() {
    let sample = slow_to_start(
        "import os, random\nseen = [random.random()]\nwhile True:\n    line = input('? ')\n    \
         exec(line)\n    seen.append(random.random())\n    print(seen)",
    );
    let end = engine::transcript::END_OF_INPUT;
    let endings =
        ["exit(3)", "1 / 0", "os.abort()", "os._exit(0)", end, "open('list.txt')", "pass"];
    let typed = endings.map(|ending| ["pass", ending]);
    let typed: Vec<&[&str]> = typed.iter().map(|game| &game[..]).chain([&["pass"][..]]).collect();
    assert_same_as_fresh_starts(&sample.fixture("list.txt", "a"), &typed);
}

#[test]
fn what_a_fork_would_share_or_lose_means_a_fresh_start() {
    for source in [
        "words = open('words.txt', 'rb', 0)\ninput()\nprint(words.read(5), words.tell())",
        "input()\nopen('words.txt', 'a').write('a')\nprint(len(open('words.txt').read()))",
        "import os\ninput()\nos.mkdir('made')",
        "import os\nme = os.getpid()\ninput()\nprint(me == os.getpid())",
        "import threading\ngo = threading.Event()\n\
         threading.Thread(target=lambda: go.wait() and print('on')).start()\ninput()\ngo.set()",
    ] {
        assert_same_as_fresh_starts(&slow_to_start(source), &[&["a"], &["b"], &["c"]]);
    }
}

#[test]
fn the_time_of_earlier_games_is_not_held_against_a_later_one() {
    let mut sample = slow_to_start(
        "import os\ninput()\nuntil = os.times().user + 0.3\nwhile os.times().user < until: sum(range(9999))",
    );
    sample.launch.limits.cpu_seconds = 1.0;
    let [machine, _] = machines();
    let played = games(&machine, &sample, &[&["a"][..]; 4]);
    assert!(played.iter().all(|(replies, _)| replies[1].stop == Stop::Exited(0)), "{played:?}");
}

#[test]
#[ignore = "needs bubblewrap or root"]
fn a_start_is_shared_unless_a_game_leaves_a_process_or_the_case_is_hidden() {
    let mut sample = slow_to_start(
        "import os\nstart = os.stat('words.txt').st_ctime_ns\nexec(input())\nprint(start)",
    );
    let [machine, _] = machines();
    let starts = |sample: &Sample, line: &str| {
        let played = games(&machine, sample, &[&[line][..]; 3]).into_iter();
        played
            .map(|(replies, _)| replies[1].text.clone())
            .collect::<std::collections::BTreeSet<_>>()
            .len()
    };
    assert_eq!(starts(&sample, "pass"), 1);
    assert_eq!(starts(&sample, "os.fork() or os.execv('/bin/sleep', ['sleep', '20'])"), 3);
    sample.launch.visibility = engine::result::Visibility::Hidden;
    assert_eq!(starts(&sample, "pass"), 3);
}
