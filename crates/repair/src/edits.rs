//! Small edits to a Python program: faults to plant in a right one, and fixes to try on a wrong one.
//!
//! The course's own interpreter makes them, with the package under `python/grader_python/edits/`.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use engine::execute::Played;
use engine::folder::Folder;
use engine::patch::Edit;
use engine::runner::{Runner, ask_tool};

/// These are `LIKELY` and `POSSIBLE` in `weights.py`.
const LEAST_PLAIN: f64 = 25.0;
const LEAST_USUAL: f64 = 3.0;

/// An edit that would undo a slip.
#[derive(Debug, Clone, Deserialize)]
pub struct Suggestion {
    pub edit: Edit,
    /// The kind of slip, in a student's words.
    pub kind: String,
    /// How likely the slip is in code like this, on the scale of `weights.py`.
    pub prior: f64,
    /// The prior, times the suspicion that the runs put on its line.
    pub weight: f64,
    /// The line and column of the comparison of texts that it rewrites or widens.
    pub text_test: Option<(usize, usize)>,
}

impl Suggestion {
    /// Whether the code is wrong on its face, as with a misspelt name or a result thrown away.
    pub fn is_plain(&self) -> bool {
        self.prior >= LEAST_PLAIN
    }

    /// Whether it is one of the many edits that could be made anywhere, and pass a case by luck.
    pub fn is_long_shot(&self) -> bool {
        self.prior < LEAST_USUAL
    }

    /// A long shot at a failed dialogue is believed only if it leaves nothing failing. A function's
    /// exact value on many inputs is evidence enough, however odd the edit.
    pub fn must_mend_all(&self, failed: &Played) -> bool {
        self.is_long_shot() && failed.requests.is_empty()
    }
}

/// The faults of `script` and of the files in `folder` that it imports, in the order of their text.
pub fn faults(runner: &dyn Runner, folder: &Folder, script: &str) -> Result<Vec<Edit>> {
    ask_tool(runner, folder, "edits.faults", script)
}

/// The fixes that the evidence points to, with the likeliest first. `fixes.py` reads the evidence.
pub fn fixes(
    runner: &dyn Runner,
    folder: &Folder,
    evidence: impl Serialize,
) -> Result<Vec<Suggestion>> {
    ask_tool(runner, folder, "edits.fixes", evidence)
}

/// Whether a file now has more code that runs for nothing, such as a value that is never used.
pub fn adds_waste(runner: &dyn Runner, before: &str, after: &str) -> Result<bool> {
    ask_tool(runner, &Folder::default(), "edits.waste", [before, after])
}
