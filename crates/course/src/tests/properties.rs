//! What holds after any sequence of rulings and regrades.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use super::class::{CASES, Class, Outcome, RIGHT, adjust, apply, item, set};
use crate::decisions::mark::Marked;
use crate::decisions::rulings::Rulings;
use crate::records::roster::Lms;

const STUDENTS: &[&str] = &["1", "2", "3", "4"];

#[derive(Debug, Clone)]
enum Step {
    Rule(Value),
    Fix(&'static str, f64, [bool; 3]),
    HandIn(&'static str, Outcome),
    Regrade(&'static str, Outcome),
}

fn outcome() -> impl Strategy<Value = Outcome> {
    prop::option::weighted(0.9, any::<[bool; 3]>())
}

fn points(most: i32) -> impl Strategy<Value = f64> {
    (0..=most * 4).prop_map(|quarters| f64::from(quarters) / 4.0)
}

fn on_case(student: &str, case: &str, points: f64) -> Value {
    json!({"case": {"student": student, "case": case, "points": points, "comment": "Seen"}})
}

fn refund(cause: &str, percent: f64) -> Value {
    json!({"cause": {"cause": cause, "comment": "Unclear", "percent_back": percent}})
}

fn ruling() -> impl Strategy<Value = Value> {
    let (student, case) = (|| select(STUDENTS), || select(&CASES[..]).prop_map(|case| case.0));
    prop_oneof![
        (student(), points(24)).prop_map(|(id, points)| adjust(id, points - 12.0)),
        (student(), points(20)).prop_map(|(id, score)| set(id, score)),
        student().prop_map(|id| apply(id, "names")),
        (student(), case(), points(4)).prop_map(|(id, case, points)| on_case(id, case, points)),
        (case(), select(vec![33.0, 50.0, 100.0])).prop_map(|(cause, share)| refund(cause, share)),
        student().prop_map(|id| json!({"extension": {"student": id}})),
        Just(json!({"no_submission": {"score": 1}})),
        Just(json!({"partners": ["1", "4"]})),
    ]
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        6 => ruling().prop_map(Step::Rule),
        1 => (select(&STUDENTS[..3]), points(6), any::<[bool; 3]>()).prop_map(|(id, off, it)| Step::Fix(id, off, it)),
        1 => (select(STUDENTS), outcome()).prop_map(|(id, it)| Step::HandIn(id, it)),
        1 => (select(STUDENTS), outcome()).prop_map(|(id, it)| Step::Regrade(id, it)),
    ]
}

fn class_with(outcomes: [Outcome; 3], rulings: &[Value]) -> Class {
    let class = Class::new(outcomes);
    let start = [item("names", "Poor names", -1.5), json!({"late_policy": {"penalty": "40%"}})];
    class.change("Ana", json!({"add": ([&start[..], rulings].concat())})).unwrap();
    class
}

/// Each student's mark, worked out without writing a page.
fn scores(class: &Class) -> Vec<(String, Option<f64>)> {
    let mut roster = class.informed();
    let rulings = Rulings::load(&class.store, &mut roster).unwrap();
    let everyone = roster.everyone();
    let marks =
        everyone.iter().flat_map(|work| Marked::new(&class.store, &roster, work, &rulings).marks);
    marks.map(|mark| (mark.student.id, mark.score)).sorted_by_key(|it| it.0.clone()).collect()
}

fn cell(table: &str, id: &str, column: usize) -> String {
    let mut rows = csv::Reader::from_reader(table.as_bytes()).into_records().map(Result::unwrap);
    rows.find(|row| &row[1] == id).unwrap()[column].to_owned()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn each_student_has_one_mark_in_every_file(
        outcomes in [outcome(), outcome(), outcome()],
        steps in prop::collection::vec(step(), 1..10),
    ) {
        let mut class = class_with(outcomes, &[]);
        for step in steps {
            if !matches!(step, Step::Rule(_) | Step::Fix(..)) {
                crate::decisions::mark::note_what_was_seen(&class.store, class.informed()).unwrap();
            }
            match step {
                Step::Rule(ruling) => if let Err(refusal) = class.rule("Ana", ruling) {
                    prop_assert!(refusal.to_string().contains("handed in nothing"), "{refusal}");
                },
                Step::Fix(id, off, passes) => drop(class.rule("Ana", class.fix(id, off, Some(passes))).unwrap()),
                Step::HandIn(id, outcome) => class.hand_in(id, outcome),
                Step::Regrade(id, outcome) => class.regrade(id, outcome),
            }
        }
        let marks = class.publish().unwrap().marks;
        prop_assert_eq!(marks.iter().map(|it| &it.student.id).sorted().collect_vec(), STUDENTS);
        for mark in marks {
            let (id, text) = (&mark.student.id, |it: Option<f64>| it.iter().join(""));
            prop_assert!(mark.score.is_none_or(|score| (0.0..=20.0).contains(&score)));
            prop_assert_eq!(cell(&class.read("grades.csv"), id, 2), text(mark.score));
            prop_assert_eq!(cell(&class.read("filled-gradebook.csv"), id, 4), text(mark.final_score()));
            let total = mark.score.map_or("No mark yet".into(), |it| format!("<strong>{it}</strong> <span>/ 20<"));
            let page = class.read(&format!("feedback/{id}.html"));
            prop_assert!(page.contains(&total) && !page.contains("secret") && !page.contains("Private"));
            let details = class.read(&format!("details/{id}.html"));
            prop_assert!(details.contains(&total));
            if class.roster.submission_of(id).is_some() {
                let in_zip = class.in_zip(id).map(|text| text.lines().last().unwrap().to_owned());
                prop_assert_eq!(in_zip, mark.final_score().map(|it| format!("# Your mark: {it}/20")));
            }
        }
    }

    #[test]
    fn the_order_of_independent_rulings_does_not_matter(
        passes in any::<[[bool; 3]; 3]>(),
        (rulings, shuffled) in subsequence(vec![
            adjust("1", 9.0), adjust("1", -7.25), adjust("2", -15.0), apply("1", "names"),
            apply("2", "names"), set("3", 11.0), on_case("1", "first", 3.0), on_case("2", "secret", 1.0),
            refund("first", 50.0), refund("secret", 33.0), json!({"partners": ["4", "2"]}),
            json!({"extension": {"student": "4"}}), json!({"no_submission": {"score": 1}}),
        ], 2..=13).prop_flat_map(|it| (Just(it.clone()), Just(it).prop_shuffle())),
    ) {
        let [one, other] = [rulings, shuffled].map(|it| scores(&class_with(passes.map(Some), &it)));
        prop_assert_eq!(one, other);
    }

    #[test]
    fn a_fix_never_lowers_a_mark(
        (own, fixed) in any::<([bool; 3], [bool; 3])>(),
        deduction in points(10),
        rulings in subsequence(vec![
            refund("first", 100.0), refund("secret", 50.0), on_case("2", "second", 4.0), adjust("2", 3.0),
        ], 0..=4),
    ) {
        let class = class_with([RIGHT, Some(own), RIGHT], &rulings);
        let before = scores(&class)[1].1;
        for outcome in [Some(fixed), RIGHT] {
            class.rule("Ana", class.fix("2", deduction, outcome)).unwrap();
            prop_assert!(scores(&class)[1].1 >= before);
        }
    }

    #[test]
    fn a_group_has_one_mark_whatever_the_order_of_its_rows(
        statuses in Just(vec![
            "Submitted for grading - 2 days late",
            "Submitted for grading - 2 days late - Extension granted until: Monday, 2 March 2026, 11:00 PM",
            "Submitted for grading - 2 days late - Extension granted until: Monday, 2 March 2026, 1:00 AM",
        ]).prop_shuffle(),
    ) {
        let mut class = Class::new([RIGHT; 3]);
        class.roster.lms = Lms::Moodle;
        class.roster.submissions.truncate(1);
        class.roster.submissions[0].students[0].name = "Team".into();
        let row = |(id, status)| format!("Participant {id},P{id},\"{status}\",Team,,\"Tuesday, 3 March 2026, 10:00 PM\",-\n");
        let header = "Identifier,Full name,Status,Group,Grade,Last modified (submission),Last modified (grade)";
        class.use_gradebook(&format!("{header}\n{}", (11..).zip(statuses).map(row).join("")));
        class.rule("Ana", json!({"late_policy": {"due": "2026-03-01 12:00", "penalty": "10%/day"}})).unwrap();
        prop_assert_eq!(scores(&class), [("1".to_owned(), Some(18.0))]);
    }
}
