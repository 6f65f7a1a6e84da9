//! A Canvas class of four on a lab worth 20. Student 2 is late, and 4 starts with no submission.

use std::fs;
use std::io::Read;

use anyhow::Result;
use serde_json::{Value, from_value, json};
use tempfile::TempDir;

use crate::decisions::mark::Mark;
use crate::decisions::regrade;
use crate::decisions::rulings::history::{self, Event};
use crate::decisions::rulings::{Change, Rulings};
use crate::publish::gradebook::{Choices, Gradebook};
use crate::publish::{self, Published};
use crate::records::roster::Roster;
use crate::records::store::{Access, SavedResult, Store};

const BOOK: &str =
    "Student,ID,SIS Login ID,Section,Lab (1)\nA,1,a,X,\nB,2,b,X,\nC,3,c,Y,\nD,4,d,Y,\n";
pub const CASES: [(&str, f64, &str); 3] =
    [("first", 8.0, "visible"), ("second", 4.0, "visible"), ("secret", 8.0, "hidden")];

/// Which of the cases pass, or `None` if the grader fails.
pub type Outcome = Option<[bool; 3]>;
pub const RIGHT: Outcome = Some([true; 3]);
pub const WRONG: Outcome = Some([false, true, false]);

pub struct Class {
    folder: TempDir,
    pub store: Store,
    pub roster: Roster,
}

fn result(outcome: Outcome) -> SavedResult {
    let Some(passes) = outcome else { return SavedResult::Failed("the disk is full".into()) };
    let cases = CASES.iter().zip(passes).map(|((id, points, visibility), passes)| {
        json!({"id": id, "name": id, "requirement": id, "part": "", "message": "",
            "verdict": if passes { "pass" } else { "fail" }, "visibility": visibility,
            "score": if passes { *points } else { 0.0 }, "max_score": points})
    });
    let mut grade: engine::result::Grade = from_value(json!({
        "format": 1, "lab": "lab", "title": "Lab", "seed": 1, "score": null, "max_score": 20,
        "cases": cases.collect::<Vec<_>>(), "for_a_person": [], "notes": [], "protection": "",
        "python": "", "timing": {"seconds": 0, "runs": 0},
    }))
    .unwrap();
    grade.add_up();
    SavedResult::Graded(Box::new(grade))
}

impl Class {
    pub fn new(outcomes: [Outcome; 3]) -> Class {
        let folder = TempDir::new().unwrap();
        let store = Store::create(folder.path(), Access::Alone).unwrap();
        let setup = json!({"lab": "lab", "lab_files": "", "seed": 1, "python": "", "grader": ""});
        let roster = json!({"title": "Lab", "setup": setup, "lms": "canvas", "submissions": [], "max_score": 20});
        let mut class = Class { folder, store, roster: from_value(roster).unwrap() };
        class.use_gradebook(BOOK);
        for (student, outcome) in ["1", "2", "3"].into_iter().zip(outcomes) {
            class.hand_in(student, outcome);
        }
        class
    }

    pub fn use_gradebook(&self, text: &str) {
        self.write("book.csv", text);
        let choices =
            Choices { column: None, scale: false, fills_comments: true, comments_column: None };
        let gradebook = Gradebook::read(&self.folder.path().join("book.csv"), choices).unwrap();
        gradebook.remember(&self.store).unwrap();
    }

    pub fn hand_in(&mut self, id: &str, outcome: Outcome) {
        let earlier = self.roster.submission_of(id).map(|it| it.digest.clone());
        let digest = crate::records::digest::of_record(&(id, earlier));
        self.roster.submissions.retain(|it| !it.is_by(id));
        let entry = json!({"origin": id, "students": [{"id": id, "name": ""}], "late": id == "2",
            "feedback_names": [format!("s_{id}_9_lab.py")], "digest": digest});
        self.roster.submissions.push(from_value(entry).unwrap());
        self.regrade(id, outcome);
    }

    pub fn regrade(&self, id: &str, outcome: Outcome) {
        if let Some(entry) = self.roster.submission_of(id) {
            self.store.save_result(&self.roster.key(entry), &result(outcome)).unwrap();
        }
    }

    /// A ruling that accepts a fix, whose copy gets this outcome.
    pub fn fix(&self, id: &str, deduction: f64, outcome: Outcome) -> Value {
        let edits =
            json!([{"file": "lab.py", "line": 1, "old": [], "new": [format!("{outcome:?}")]}]);
        let entry = self.roster.submission_of(id).unwrap();
        let key = regrade::key(&self.roster, entry, &from_value::<Vec<_>>(edits.clone()).unwrap());
        self.store.save_result(&key, &result(outcome)).unwrap();
        json!({"fix": {"student": id, "deduction": deduction, "edits": edits}})
    }

    pub fn informed(&self) -> Roster {
        publish::informed(&self.store, self.roster.clone()).unwrap()
    }

    pub fn save(&self, change: Change) -> Result<Event> {
        Ok(Rulings::save(&self.store, &mut self.informed(), change)?.0)
    }

    pub fn change(&self, by: &str, change: Value) -> Result<Event> {
        self.save(Change { by: Some(by.to_owned()), ..from_value(change).unwrap() })
    }

    pub fn rule(&self, by: &str, ruling: Value) -> Result<Event> {
        self.change(by, json!({"add": [ruling]}))
    }

    pub fn undo(&self, by: &str) -> Result<Event> {
        self.save(history::undoing(&self.store, by)?.unwrap())
    }

    pub fn publish(&self) -> Result<Published> {
        publish::publish(&self.store, self.roster.clone())
    }

    pub fn mark(&self, id: &str) -> Mark {
        self.publish().unwrap().marks.into_iter().find(|mark| mark.student.id == id).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    pub fn in_zip(&self, id: &str) -> Option<String> {
        let file = fs::File::open(self.folder.path().join("feedback.zip")).ok()?;
        let (mut zip, mut text) = (zip::ZipArchive::new(file).unwrap(), String::new());
        zip.by_name(&format!("s_{id}_9_lab.py")).ok()?.read_to_string(&mut text).unwrap();
        Some(text)
    }
}

pub fn adjust(student: &str, points: f64) -> Value {
    json!({"adjust": {"student": student, "points": points, "comment": "For a reason"}})
}

pub fn set(student: &str, score: f64) -> Value {
    json!({"override": {"student": student, "score": score, "reason": "Private"}})
}

pub fn item(id: &str, comment: &str, points: f64) -> Value {
    json!({"rubric": {"id": id, "comment": comment, "points": points, "key": 1}})
}

pub fn apply(student: &str, item: &str) -> Value {
    json!({"apply": {"student": student, "item": item}})
}
