use predicates::str::contains;

use crate::course::{Course, GRADER, right_by, wrong};

fn class_of_six() -> Course {
    let course = Course::new();
    (1..=5).for_each(|number| course.hand_in(&format!("s{number}"), right_by(number)));
    course.hand_in("s6", wrong());
    course.grader("class in --lab ./lab --out whole").success();
    course
}

fn assert_same_as_one_run(course: &Course) {
    for name in ["grades.csv", "index.html", "feedback/s6.html", "details/s6.html"] {
        assert_eq!(
            course.read(&format!("out/{name}")),
            course.read(&format!("whole/{name}")),
            "{name}"
        );
    }
}

#[test]
fn shards_in_their_own_folders_merge_to_one_run() {
    let course = class_of_six();
    for number in 1..=3 {
        course
            .grader(&format!("class in --lab ./lab --out part{number} --shard {number}/3"))
            .success();
    }
    assert_eq!(
        ["part1", "part2", "part3"].map(|out| course.results_saved(out)).iter().sum::<usize>(),
        6
    );
    assert!(!course.path("part1/grades.csv").exists());

    course.grader("merge part1 part3 --out out").code(2).stderr(contains("did not finish: 2/3"));
    course.grader("merge part1 part2 part3 --out out").success();
    assert_same_as_one_run(&course);
    course.class("in").success().stdout(contains("0 graded now, 6 unchanged"));

    course.grader("class in --lab ./lab --out part2 --shard 2/3 --seed 2").success();
    course
        .grader("merge part1 part2 part3 --out out")
        .code(2)
        .stderr(contains("differ in the seed"));
}

#[test]
fn shards_count_from_one() {
    let course = Course::new();
    for shard in ["0/2", "3/2", "1/0", "2"] {
        course.class(&format!("in --shard {shard}")).code(2).stderr(contains("I from 1 to N"));
    }
}

#[test]
#[ignore = "needs GNU parallel"]
fn shards_run_by_gnu_parallel_can_share_a_folder() {
    let course = class_of_six();
    let arguments =
        format!("--quote -j4 '{GRADER}' class in --lab ./lab --out out --shard {{}}/4 ::: 1 2 3 4");
    assert_cmd::Command::from_std(course.command("parallel", &arguments)).assert().success();
    course.grader("merge out --out out").success();
    assert_same_as_one_run(&course);
}
