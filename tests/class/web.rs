//! The marking server, without a browser.

use predicates::str::contains;
use serde_json::{Value, json};

use crate::course::{Course, RIGHT, right_by, wrong};
use crate::first_release::stored_class;
use crate::server::Server;

/// `a` has 10, and `b` and `c` have 1.5 for the same mistake.
fn graded_class() -> Course {
    let course = Course::new();
    course.hand_in("a", right_by("Ada"));
    course.hand_in("b", wrong());
    course.hand_in("c", format!("# c\n\n{}", wrong()));
    course.class("in").success();
    course
}

fn adjust(student: &str, points: f64) -> Value {
    json!({"adjust": {"student": student, "points": points, "comment": "For a reason"}})
}

#[test]
fn only_this_page_with_its_token_is_answered() {
    let course = graded_class();
    course.write("secret.txt", "decoy");
    course.write("out/notes.html", "decoy");
    let server = Server::start(&course);
    let (token, host) = (&server.token, &format!("Host: {}", server.host));
    assert!(server.host.starts_with("127.0.0.1:"));
    assert_ne!(*token, Server::start(&course).token);

    let (get, port) = (&format!("GET /{token}/mark"), server.host.split(':').nth(1).unwrap());
    assert_eq!(server.send(&[get, host], "").0, 200);
    assert_eq!(server.send(&[get, &format!("Host: localhost:{port}")], "").0, 200);
    let refused: [&[&str]; 9] = [
        &["GET /", host],
        &["GET /mark", host],
        &[&format!("GET /{}/mark", &token[1..]), host],
        &[get],
        &[get, &format!("Host: example.invalid:{port}")],
        &[get, &format!("Host: localhost.example.invalid:{port}")],
        &[get, host, "Origin: http://example.invalid"],
        &[get, host, "Origin: http://127.0.0.1:1"],
        &[get, host, "Origin: null"],
    ];
    for head in refused {
        let (status, text) = server.send(head, "");
        assert!(status == 403 && !text.contains(token), "{head:?}: {status}");
    }

    let (post, rulings) = (&format!("POST /{token}/rulings"), course.read("out/rulings.yaml"));
    let (json, change) = ("Content-Type: application/json", json!({"add": [adjust("b", 5.0)]}));
    let send = |head: &[&str]| server.send(head, &change.to_string()).0;
    assert_eq!(send(&["POST /rulings", host, json]), 403);
    assert_eq!(send(&[post, host, json, "Origin: http://example.invalid"]), 403);
    assert_eq!(send(&[post, host, "Content-Type: text/plain"]), 415);
    assert_eq!(course.read("out/rulings.yaml"), rulings);

    std::fs::remove_file(course.path("out/details/b.html")).unwrap();
    std::os::unix::fs::symlink(course.path("secret.txt"), course.path("out/details/b.html"))
        .unwrap();
    let outside = course.path("secret.txt").display().to_string();
    for path in [
        "../secret.txt",
        "details/../../secret.txt",
        "%2e%2e%2fsecret.txt",
        "scripts/..%2f..%2fsecret.txt",
        &outside,
        "details/b.html",
        "notes.html",
        "rulings.yaml",
        "grader-records/roster.json",
        "copy?student=a&file=../../secret.txt",
        "mark?student=d",
    ] {
        let (status, text) = server.get(path);
        assert!(status >= 400 && !text.contains("decoy"), "{path}: {status}");
    }
    assert!(server.page("details/a.html").contains("# Ada"));
}

#[test]
fn a_rubric_item_changes_for_all_who_have_it_and_each_step_can_be_undone() {
    let course = graded_class();
    let server = Server::start(&course);
    let rulings = course.read("out/rulings.yaml");
    let item = |points: f64, comment: &str| json!({"rubric": {"id": "names", "points": points, "comment": comment}});
    let apply = |student: &str| json!({"apply": {"student": student, "item": "names"}});
    let (first, second) = (item(-1.0, "Poor names"), item(-2.0, "Say what it holds"));

    let mut steps = Vec::new();
    let mut decide = |change, scores: [&'static str; 3]| {
        server.decide(change);
        assert_eq!(course.grades("score"), scores);
        steps.push(scores);
    };
    decide(json!({"add": [first, apply("a"), apply("b")], "by": "Ana"}), ["9", "0.5", "1.5"]);
    decide(json!({"add": [second], "remove": [first], "by": "Ana"}), ["8", "0", "1.5"]);
    let page = course.read("out/feedback/b.html");
    assert!(page.contains("Say what it holds") && page.contains("cannot go below 0"));
    let question = server.post("rulings", json!({"remove": [second], "by": "Ana"})).unwrap_err();
    let agreed = &serde_json::from_str::<Value>(&question).unwrap()["entries"];
    decide(json!({"remove": [second], "by": "Ana", "agreed": agreed}), ["10", "1.5", "1.5"]);

    drop(server);
    let server = Server::start(&course);
    while let Some(scores) = steps.pop() {
        server.page("grades.csv");
        assert_eq!(course.grades("score"), scores);
        server.post("undo", json!({"by": "Ana"})).unwrap();
    }
    assert_eq!(course.read("out/rulings.yaml"), rulings);
}

#[test]
fn an_editor_a_second_server_and_a_stale_tab_lose_nothing() {
    let course = graded_class();
    let servers = [Server::start(&course), Server::start(&course)];
    course.append(
        "out/rulings.yaml",
        "# Mine\n- adjust: {student: c, points: 1, comment: By hand}\n",
    );
    assert!(servers[0].page("mark?student=c").contains("By hand"));

    std::thread::scope(|scope| {
        for (index, server) in servers.iter().enumerate() {
            let points = (1..=5).map(move |step| (index * 5 + step) as f64 / 10.0);
            let add = move |points| server.post("rulings", json!({"add": [adjust("b", points)]}));
            scope.spawn(move || points.map(add).for_each(|made| drop(made.unwrap())));
        }
    });
    let removal = json!({"remove": [adjust("b", 1.0)]});
    servers[0].post("rulings", removal.clone()).unwrap();
    assert!(servers[1].post("rulings", removal).unwrap_err().contains("has been changed since"));

    let good = course.read("out/rulings.yaml");
    course.append("out/rulings.yaml", "- adjust: {student: c, ponts: 1}\n");
    let broken = course.read("out/rulings.yaml");
    let refusal = servers[0].post("rulings", json!({"add": [adjust("a", -1.0)]})).unwrap_err();
    assert!(refusal.contains(&format!("line {}: unknown key `ponts`", broken.lines().count())));
    assert_eq!(course.read("out/rulings.yaml"), broken);

    course.write("out/rulings.yaml", good);
    let [first, second] = servers;
    second.stop();
    first.post("rulings", json!({"add": [adjust("a", -1.0)]})).unwrap();
    first.stop();
    assert_eq!(course.grades("score"), ["9", "6", "2.5"]);
    assert!(course.read("out/rulings.yaml").contains("# Mine"));
}

#[test]
fn a_fix_reaches_a_group_and_is_graded_again_with_the_lab() {
    let course = graded_class();
    let server = Server::start(&course);
    let source = json!({"copy": {"file": "double.py", "text": RIGHT}});
    let offer = server.post("propose", json!({"student": "b", "source": source})).unwrap();
    let proposals = [&offer["own"], &offer["others"][0]];
    assert_eq!(proposals.map(|it| it["edits"][0]["line"].as_u64()), [Some(2), Some(4)]);
    assert_eq!(
        server.post("regrade", offer["own"].clone()),
        Ok(json!({"before": 1.5, "after": 10.0, "problem": null, "place": null}))
    );

    let accept = |proposal: &Value, deduction: f64| {
        let mut fix = proposal.clone();
        fix["deduction"] = json!(deduction);
        json!({"fix": fix})
    };
    server.decide(json!({"add": [accept(proposals[0], 2.0), accept(proposals[1], 9.0)]}));
    // A deduction never takes more than the fix gains.
    assert_eq!(course.grades("score case_score"), ["10|10", "8|1.5", "1.5|1.5"]);
    let page = course.read("out/feedback/b.html");
    assert!(page.contains("\"removed\">    print(int(line) * 3)") && page.contains(">8</strong>"));
    assert_eq!(course.read("in/b/double.py"), wrong());

    course
        .write("lab/cases.yaml", course.read("lab/cases.yaml").replace("points: 6", "points: 16"));
    let refusal = server.post(
        "regrade",
        json!({"student": "b", "edits": [],
        "submission": offer["own"]["submission"]}),
    );
    assert!(refusal.unwrap_err().contains("the lab has changed"));
    course.class("in").success();
    assert_eq!(course.grades("score"), ["20", "18", "11"]);
    assert!(server.page("mark?student=b").contains("<strong>18</strong>"));

    course.hand_in("b", wrong().replace('3', "4"));
    course.class("in").success().stdout(contains("To recheck (1)"));
    assert_eq!(course.grades("score status")[1], "1.5|recheck");
}

#[test]
fn one_question_is_one_tab_and_done_does_not_hide_it() {
    let course = Course::new();
    let again = "  - {id: again, name: Again, requirement: manners, points: 1, \
                 steps: [send: 4, review: {question: Is this a goodbye?}]}\n";
    course.append("lab/cases.yaml", again);
    course.write("in/a_LATE_1_9_double.py", RIGHT);
    course.class("in --late-penalty 1").success();
    let server = Server::start(&course);
    server.decide(json!({"add": [{"done": {"student": "1"}}]}));
    let page = server.page("mark");
    assert_eq!(page.matches("? To read").count(), 1);
    assert!(page.contains("1 of 1 · 1 left"));
    assert!(server.page("").contains("class=\"remark\">Handed in late"));
}

#[test]
fn hiding_names_hides_them_in_the_code_too() {
    let course = Course::new();
    course.hand_in("lovelace", format!("# By Ada Lovelace\n{RIGHT}"));
    course.class("in").success();
    let server = Server::start(&course);
    assert!(server.page("mark").contains("# By Ada Lovelace"));
    let page = server.page("mark?anonymous=true");
    assert!(page.contains("<h1>Student 1</h1>") && page.contains("# By Ada █████"));
}

#[test]
fn a_class_from_the_first_release_can_be_marked_without_its_code() {
    let course = stored_class();
    let server = Server::start(&course);
    let page = server.page("mark?student=102");
    assert!(
        page.contains("<strong>11.5</strong>") && page.contains("before the grader kept the code")
    );
    assert!(server.page("").contains("Start marking"));
    server.decide(json!({"add": [adjust("102", -1.0)]}));
    assert_eq!(
        course.grades("id score"),
        ["101|14", "104|14", "102|10.5", "103|9", "105|10", "106|"]
    );
}
