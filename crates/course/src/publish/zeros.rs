//! Notices when nearly a whole class gets nothing, which is seldom the students' doing.

use engine::judge::source::FILE_MISSING;
use engine::result::{Grade, NOT_OPENED, Verdict};

const NEARLY_ALL: f64 = 0.8;

/// It counts submissions that were graded.
#[derive(Default)]
pub struct Zeros {
    graded: usize,
    without_files: usize,
    without_points: usize,
}

impl Zeros {
    pub fn add(&mut self, grade: Option<&Grade>) {
        let Some((grade, score)) = grade.and_then(|grade| Some((grade, grade.score?))) else {
            return;
        };
        let mut failures = grade.cases.iter().filter(|case| case.verdict == Verdict::Fail);
        let lacks_files =
            failures.any(|case| matches!(case.cause.as_deref(), Some(FILE_MISSING | NOT_OPENED)));
        self.graded += 1;
        self.without_files += usize::from(lacks_files);
        self.without_points += usize::from(score == 0.0 && grade.max_score > 0.0);
    }

    pub fn warning(&self) -> Option<String> {
        let all = self.graded;
        let is_nearly_all = |count: usize| count > 1 && count as f64 >= NEARLY_ALL * all as f64;
        if is_nearly_all(self.without_files) {
            Some(format!(
                "{} of {all} submissions lack a file that the lab asks for. The likely cause is \
                 the download or the lab, not the students. Check --lab, --from and the names of \
                 the files before you use these marks.",
                self.without_files
            ))
        } else if is_nearly_all(self.without_points) {
            Some(format!(
                "{} of {all} submissions score 0. The likely cause is the download or the lab, \
                 not the students. Read the commonest cause in index.html before you use these \
                 marks.",
                self.without_points
            ))
        } else {
            None
        }
    }
}
