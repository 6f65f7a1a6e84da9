//! Who handed in what, and what it is graded with.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::digest;
use super::time::{Time, Zone};

/// Stands for the digest, and so for the version, of work that was never handed in.
pub const NOTHING: &str = "nothing";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub title: String,
    pub setup: Setup,
    /// Where the lab was, unless it is built in. Fixed copies are graded with it later.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lab_folder: Option<String>,
    pub lms: Lms,
    pub submissions: Vec<RosterEntry>,
    /// What the lab is out of, with the points that a person gives.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_score: Option<f64>,
    /// The due time of `--due`. One in the late policy takes its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due: Option<Time>,
    /// Students on the gradebook who have nothing in the download.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<Absent>,
    /// Whether some of them may own a submission that found no row of the gradebook.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub absence_is_in_doubt: bool,
    /// The section of everyone on the gradebook, by id. It is empty where the gradebook has none.
    #[serde(skip)]
    pub enrolled: BTreeMap<String, String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Absent {
    pub student: Student,
    /// Whether the mark for no submission passes them over, as it does someone who is excused.
    pub is_exempt: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Lms {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
    Gradescope,
    /// One folder, archive or file for each student
    Folders,
}

impl Lms {
    /// Advice for an instructor whose download has no times.
    pub fn source_of_times(self) -> &'static str {
        match self {
            Lms::Moodle => "Add --gradebook with a grading worksheet in English, which does",
            _ => "Deduct in the LMS, or rule on each late student",
        }
    }
}

impl fmt::Display for Lms {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Lms::Canvas => "Canvas download",
            Lms::Moodle => "Moodle download",
            Lms::Blackboard => "Blackboard download",
            Lms::Brightspace => "Brightspace download",
            Lms::Gradescope => "Gradescope export",
            Lms::Folders => "folder of submissions",
        })
    }
}

/// All that a result depends on, apart from the submission.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub lab: String,
    pub lab_files: String,
    pub seed: u64,
    pub python: String,
    pub grader: String,
    /// The layers of protection. Records from the first release have neither of these two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layers: Option<String>,
    /// A digest of the Python packages, or of the lab's compiler.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub installed: Option<String>,
}

/// What the roster records of one submission, or of one student who has none.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RosterEntry {
    /// Where to find it in the download.
    pub origin: String,
    pub students: Vec<Student>,
    /// The LMS's own late flag, if it gives one.
    pub late: Option<bool>,
    /// When it was handed in, if the LMS says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<Time>,
    /// The course's time zone, if the download shows it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub zone: Option<Zone>,
    /// What a Moodle worksheet said of an earlier version of these files.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier_arrival: Option<Arrival>,
    /// How several uploads of one file were put in order, if the LMS did not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub upload_order: Option<UploadOrder>,
    /// The later due time that the LMS gave this student, if it says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extended_until: Option<Time>,
    /// The Moodle group of a student who has a copy of the group's work.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// What the instructor should know about the choice of files.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The names under which the LMS's bulk upload would take feedback on it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub feedback_names: Vec<String>,
    /// It covers the files' own names and contents, however they were packed.
    pub digest: String,
}

/// When something was handed in, as far as the LMS says.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub time: Option<Time>,
    pub late: Option<bool>,
}

/// The surer way comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UploadOrder {
    /// A later program has another name, so it may or may not replace the lab's main file.
    OtherProgramLater,
    ByFileDates,
    Guessed,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Student {
    pub id: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub email: Option<String>,
    /// The institution's student number, where `id` is one that only the LMS uses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<String>,
}

impl Student {
    pub fn new(id: &str, name: &str) -> Student {
        Student { id: id.to_owned(), name: name.to_owned(), email: None, number: None }
    }

    pub fn label(&self) -> String {
        if self.name.is_empty() || self.name == self.id {
            self.id.clone()
        } else {
            format!("{} ({})", self.name, self.id)
        }
    }
}

impl Roster {
    /// The name of a submission's result. Identical submissions share one.
    pub fn key(&self, submission: &RosterEntry) -> String {
        digest::of_record(&(&self.setup, &submission.digest))
    }

    /// Whether this student is on the gradebook, and has no submission and no partner's.
    pub fn is_absent(&self, id: &str) -> bool {
        self.absent.iter().any(|absent| absent.student.id == id) && self.submission_of(id).is_none()
    }

    /// Whether the mark for no submission passes this student over.
    pub fn is_exempt(&self, id: &str) -> bool {
        self.absent.iter().find(|absent| absent.student.id == id).is_none_or(|it| it.is_exempt)
    }

    /// The submissions, and then an entry for each student who has none.
    pub fn everyone(&self) -> Vec<RosterEntry> {
        let absent = self.absent.iter().filter(|it| self.submission_of(&it.student.id).is_none());
        let absent = absent.map(|absent| RosterEntry {
            students: vec![absent.student.clone()],
            digest: NOTHING.to_owned(),
            ..RosterEntry::default()
        });
        self.submissions.iter().cloned().chain(absent).collect()
    }

    /// The student under whose id the rulings on this one's submission are kept.
    pub fn owner<'a>(&'a self, id: &'a str) -> &'a str {
        self.submission_of(id).map_or(id, |submission| &submission.students[0].id)
    }

    pub fn label_of(&self, id: &str) -> String {
        let students = self.submissions.iter().flat_map(|entry| &entry.students);
        let mut students = students.chain(self.absent.iter().map(|absent| &absent.student));
        students.find(|student| student.id == id).map_or(id.to_owned(), Student::label)
    }

    pub fn section_of(&self, student: &Student) -> Option<&str> {
        self.enrolled.get(&student.id).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// A partner from the rulings has only an id, and the gradebook may have their name.
    pub fn name_partners(&mut self) {
        let students = self.submissions.iter_mut().flat_map(|entry| &mut entry.students);
        for student in students.filter(|student| student.name.is_empty()) {
            if let Some(known) = self.absent.iter().find(|it| it.student.id == student.id) {
                student.name.clone_from(&known.student.name);
                student.number = Some(student.id.clone());
            }
        }
    }

    pub fn submission_of(&self, id: &str) -> Option<&RosterEntry> {
        self.submissions.iter().find(|submission| submission.is_by(id))
    }
}

impl RosterEntry {
    pub fn is_by(&self, id: &str) -> bool {
        self.students.iter().any(|student| student.id == id)
    }

    pub fn is_absent(&self) -> bool {
        self.digest == NOTHING
    }

    pub fn arrival(&self) -> Arrival {
        Arrival { time: self.time, late: self.late }
    }

    /// Whether the files have changed and the worksheet still gives the time of the old ones.
    pub fn is_newer_than_worksheet(&self) -> bool {
        self.earlier_arrival == Some(self.arrival())
    }

    /// Returns as much of the digest as a ruling needs to notice a change.
    pub fn version(&self) -> &str {
        self.digest.get(..12).unwrap_or(&self.digest)
    }
}

impl Setup {
    pub fn differences(&self, other: &Setup) -> Vec<&'static str> {
        // The lab's digest covers the dealt values, which another seed changes too.
        let files_differ = self.lab_files != other.lab_files && self.seed == other.seed;
        let differ = |one: &Option<String>, other: &Option<String>| {
            one.is_some() && other.is_some() && one != other
        };
        [
            ("the lab", self.lab != other.lab || files_differ),
            ("the seed", self.seed != other.seed),
            ("the interpreter", self.python != other.python),
            ("the grader's build", self.grader != other.grader),
            ("the layers of protection", differ(&self.layers, &other.layers)),
            ("the installed packages", differ(&self.installed, &other.installed)),
        ]
        .into_iter()
        .filter_map(|(what, differs)| differs.then_some(what))
        .collect()
    }
}
