//! What the Python runner is told. `runner/orders.py` in the Python package has the same types.

use jiff::civil::date;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Launch, Program, Request, Steering};

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Task<'a> {
    Script { file: &'a str, args: &'a [String] },
    Expression { file: &'a str, expression: &'a str },
    Import { file: &'a str },
    Call { file: &'a str, requests: &'a [Request] },
    Replay { job: &'a Value },
    Tool { module: &'a str, argument: &'a Value },
}

impl<'a> Task<'a> {
    /// `None` if the program is no Python file.
    pub fn running(program: &'a Program) -> Option<Self> {
        match program {
            Program::Script { file, args } => Some(Task::Script { file, args }),
            Program::Import { file } => Some(Task::Import { file }),
            Program::Expression { file, expression } => Some(Task::Expression { file, expression }),
            Program::Command(_) | Program::Trusted(_) => None,
        }
    }

    /// The runner sends `waiting` and reads one byte before each request, and then sends `answer`.
    pub fn calling(program: &'a Program, requests: &'a [Request]) -> anyhow::Result<Self> {
        let (Program::Script { file, .. } | Program::Import { file }) = program else {
            anyhow::bail!("functions can be called only in a Python file");
        };
        Ok(Task::Call { file, requests })
    }
}

/// A task, and the world in which the student's code is to find itself.
pub struct Orders<'a> {
    pub task: Task<'a>,
    /// A tool runs none of the student's code, so it has no launch.
    pub launch: Option<&'a Launch>,
}

#[derive(Serialize)]
struct World<'a> {
    seed: u64,
    /// The start of the day, in seconds since 1970.
    midnight: i64,
    steered: &'a Steering,
    shows_traceback: bool,
    shares_start: bool,
    course_files: &'a [String],
    fixtures: Vec<&'a str>,
    fixture_folder: &'a str,
    window: Window,
}

#[derive(Serialize)]
struct Window {
    takes_moves: bool,
    cpu_seconds: f64,
}

impl Orders<'_> {
    /// What `grader_python.runner.run` takes. Absolute fixtures lie under `fixture_folder`, by
    /// their whole path, and `import_path` has the folders of Python's own libraries.
    pub fn to_json(&self, fixture_folder: &str, import_path: &[String]) -> String {
        let world = self.launch.map(|launch| World {
            seed: launch.seed,
            midnight: launch.today.duration_since(date(1970, 1, 1)).as_secs(),
            steered: &launch.steered,
            shows_traceback: launch.shows_traceback,
            shares_start: launch.shares_start,
            course_files: &launch.course_files,
            fixtures: launch.fixtures.iter().map(|fixture| fixture.path.as_str()).collect(),
            fixture_folder,
            window: Window {
                takes_moves: launch.moves_in_window,
                cpu_seconds: launch.limits.cpu_seconds,
            },
        });
        json!({"task": self.task, "world": world, "import_path": import_path}).to_string()
    }
}
