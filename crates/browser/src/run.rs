//! One run of the Python package, cut into turns where it waits for input.

use anyhow::{Result, bail};
use serde_json::json;

use crate::interpreter::{self, Claim, Letter};
use engine::folder::Folder;
use engine::runner::events::Events;
use engine::runner::output::Output;
use engine::runner::{Launch, WrittenFile};
use engine::transcript::{END_OF_INPUT, Reply, Stop};

const ORDERS: &str = "/scratch/.orders.json";
const WORKING_FOLDER: &str = "/scratch/submission";
pub const FIXTURE_FOLDER: &str = "/scratch/fixtures";

/// Python is slower as WebAssembly, and a browser gives no CPU time, only the time that has passed.
const SLOWDOWN: f64 = 3.0;
/// A run may be the first to need a library, which must then be compiled.
const SPARE_SECONDS: f64 = 2.0;
/// A program that has met the end of its input this often will go on asking for ever.
const MOST_ENDS_OF_INPUT: usize = 5000;
const SECONDS_TO_READ_FILES: f64 = 30.0;

pub struct Run {
    launch: Launch,
    orders: String,
    claim: Claim,
    seconds_left: f64,
    /// Each turn's line, to play again if another run has had the worker since.
    typed: Vec<Option<String>>,
    /// Why the last reply ended.
    stop: Option<Stop>,
    pub output: Output,
    pub events: Events,
}

impl Run {
    pub fn new(launch: Launch, orders: String) -> Run {
        let fixtures = launch.fixtures.iter().map(|fixture| fixture.path.clone());
        Run {
            events: Events::new(fixtures, orders.len()),
            output: Output::new(launch.limits.output_kb),
            seconds_left: launch.limits.cpu_seconds * SLOWDOWN + SPARE_SECONDS,
            claim: Claim::new(),
            typed: Vec::new(),
            stop: None,
            launch,
            orders,
        }
    }

    /// The reply to a typed line, or with `None` the opening. A run that has ended says nothing more.
    pub fn exchange(&mut self, typed: Option<&str>) -> Result<Reply> {
        let stop = match (self.stop.clone(), typed) {
            (None, _) => self.begin()?,
            (Some(Stop::Waiting), Some(line)) => self.type_line(line)?,
            (Some(stop), _) => stop,
        };
        self.typed.push(typed.map(str::to_owned));
        let (stop, printed) = match stop {
            Stop::Flooding => (stop, self.output.take_flood()),
            Stop::Spinning if self.output.is_heavy() => (Stop::Flooding, self.output.take_flood()),
            _ => (stop, self.output.take_reply()),
        };
        self.stop = Some(stop.clone());
        let trace = self.events.take_trace(&printed.origins, &stop);
        Ok(Reply { text: disguise(&printed.text), stop, trace })
    }

    pub fn written_file(&mut self, path: &str) -> Result<WrittenFile> {
        let Some(letter) = self.ask_of_disk("read", path)?.pop() else {
            return Ok(WrittenFile::Missing);
        };
        Ok(match letter.kind.as_str() {
            "content" => WrittenFile::Bytes(letter.bytes),
            "missing" => WrittenFile::Missing,
            "too_large" => WrittenFile::TooLarge,
            _ => WrittenFile::NotPlain,
        })
    }

    /// The plain files in the working folder.
    pub fn files(&mut self) -> Result<Folder> {
        let mut folder = Folder::default();
        for Letter { kind, bytes } in self.ask_of_disk("read_all", "")? {
            if let Some(path) = kind.strip_prefix("./") {
                folder.insert(path, bytes)?;
            }
        }
        Ok(folder)
    }

    /// Gives nothing for a run that had to be ended, since its files went with its worker.
    fn ask_of_disk(&mut self, question: &str, path: &str) -> Result<Vec<Letter>> {
        self.reclaim()?;
        if !self.claim.holds() {
            return Ok(Vec::new());
        }
        interpreter::put(question, path.as_bytes());
        let (letters, seconds) = interpreter::ask(SECONDS_TO_READ_FILES);
        if seconds >= SECONDS_TO_READ_FILES {
            interpreter::restart();
            bail!("cannot read the files that the program wrote");
        }
        Ok(letters)
    }

    fn begin(&mut self) -> Result<Stop> {
        interpreter::version()?;
        self.claim = Claim::new();
        let Launch { limits, folder, fixtures, .. } = &self.launch;
        let limits = json!({
            "memory_mb": limits.memory_mb,
            "disk_mb": limits.disk_mb,
            "largest_file": WrittenFile::LARGEST,
        });
        interpreter::put("limits", limits.to_string().as_bytes());
        interpreter::put(ORDERS, self.orders.as_bytes());
        for (path, bytes) in folder.files() {
            interpreter::put(&format!("{WORKING_FOLDER}/{path}"), bytes);
        }
        for fixture in fixtures {
            let folder = if fixture.is_absolute() { FIXTURE_FOLDER } else { WORKING_FOLDER };
            let path = format!("{folder}/{}", fixture.path.trim_start_matches('/'));
            interpreter::put(&path, fixture.content.as_bytes());
        }
        self.await_stop()
    }

    fn type_line(&mut self, line: &str) -> Result<Stop> {
        self.reclaim()?;
        if let Some(stop) = self.stop.clone().filter(|stop| *stop != Stop::Waiting) {
            return Ok(stop);
        }
        if line != END_OF_INPUT {
            interpreter::put("typed", format!("{line}\n").as_bytes());
            return self.await_stop();
        }
        for _ in 0..MOST_ENDS_OF_INPUT {
            interpreter::put("typed", &[]);
            match self.await_stop()? {
                Stop::Waiting => {}
                stop => return Ok(stop),
            }
        }
        Ok(Stop::Spinning)
    }

    /// With chance pinned, the same lines bring a new run to the same place.
    fn reclaim(&mut self) -> Result<()> {
        if !self.claim.holds() && self.stop != Some(Stop::Spinning) {
            let mut again = Run::new(self.launch.clone(), self.orders.clone());
            for line in &self.typed {
                again.exchange(line.as_deref())?;
            }
            *self = again;
        }
        Ok(())
    }

    fn await_stop(&mut self) -> Result<Stop> {
        loop {
            let (letters, seconds) = interpreter::ask(self.seconds_left.max(0.0));
            self.seconds_left -= seconds;
            let mut last = None;
            for letter in letters {
                match letter.kind.as_str() {
                    "output" => self.output.push(&as_a_terminal_sends(&letter.bytes)),
                    "events" => self.events.push(&letter.bytes, disguise),
                    _ => last = Some(letter),
                }
            }
            let is_flooding = self.output.is_over_limit() || self.events.is_over_limit();
            let Some(last) = last else {
                interpreter::restart();
                return Ok(if is_flooding { Stop::Flooding } else { Stop::Spinning });
            };
            return Ok(match last.kind.as_str() {
                _ if is_flooding => Stop::Flooding,
                "printing" => {
                    interpreter::put("go_on", &[]);
                    continue;
                }
                "waiting" => Stop::Waiting,
                "exited" => {
                    let exited = Stop::Exited(last.text().parse()?);
                    self.events.raised.take().map_or(exited, Stop::Raised)
                }
                "killed" => Stop::Signalled(last.text()),
                "lacks" => bail!(
                    "your program needs {}, which a browser does not have. So this page cannot \
                     judge it, and that says nothing about whether it is right.",
                    last.text()
                ),
                _ => {
                    interpreter::restart();
                    let printed = self.output.take_reply().text;
                    let said = printed.trim().lines().last().unwrap_or_default();
                    bail!("Python stopped in this browser ({}). {said}", last.text())
                }
            });
        }
    }
}

fn as_a_terminal_sends(printed: &[u8]) -> Vec<u8> {
    printed.split(|byte| *byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..])
}

/// A program is to see a fixture at the path that the lab gave it.
fn disguise(text: &str) -> String {
    text.replace(FIXTURE_FOLDER, "")
}
