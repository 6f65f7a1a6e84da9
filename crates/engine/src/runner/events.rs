//! What the Python runner reports from inside the program, one line of JSON for each event.
//!
//! The program can forge or garble these, so they are bounded and a bad line is passed over.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::marks::OriginId;
use crate::transcript::{Activity, Answer, Data, Draw, Exception, Origin, Picture, Stop, Trace};

/// How much of our memory a run's events may take, by the estimate in `weight`.
const MOST_WEIGHT: usize = 32 << 20;
const MOST_OPENS: usize = 5000;
/// The runner itself stops short of these two.
const MOST_ORIGINS: usize = 5000;
const MOST_DRAWS: usize = 2001;
const UNPINNED: [&str; 2] = ["/dev/random", "/dev/urandom"];

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Event {
    Ready,
    Waiting {
        alone: bool,
        origin: Option<OriginId>,
    },
    Origin(OriginId, Origin),
    Drew(Draw),
    /// How many shapes of the last picture it keeps, and the rest of it.
    Picture(usize, Picture),
    WaitsInWindow,
    Forked,
    GameEnded(i32),
    Opened(String),
    Closed(String),
    Unpinned(String),
    Misspelt(String),
    Raised(Exception),
    Answer(AnswerEvent),
    Result(Value),
    Replayed(Value),
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnswerEvent {
    Returned { value: Data, arguments: Vec<Data> },
    Undefined { name: String, defined: Vec<String> },
    Raised { exception: Exception, classes: Vec<String> },
    Exited(i32),
    AskedForInput,
}

impl AnswerEvent {
    pub fn with_output(self, printed: String) -> Answer {
        match self {
            Self::Returned { value, arguments } => Answer::Returned { value, arguments, printed },
            Self::Undefined { name, defined } => Answer::Undefined { name, defined },
            Self::Raised { exception, classes } => Answer::Raised { exception, classes },
            Self::Exited(code) => Answer::Stopped(Stop::Exited(code)),
            Self::AskedForInput => Answer::Stopped(Stop::Waiting),
        }
    }
}

/// The runner's word that it is about to read from the terminal.
#[derive(Clone, Copy, PartialEq)]
pub enum WaitSignal {
    Alone,
    /// Other threads are alive, and may have more to print.
    AmongThreads,
}

#[derive(Clone, Default)]
pub struct Events {
    /// The runner is loaded, and about to run the first line that is not ours.
    pub ready: bool,
    pub waiting: Option<WaitSignal>,
    pub raised: Option<Exception>,
    pub answer: Option<AnswerEvent>,
    /// What a tool gave.
    pub result: Option<Value>,
    pub replayed: Vec<Value>,
    /// The game goes on in a child of a process that keeps its start.
    pub is_forked: bool,
    /// The status with which that child ended, as `wait` gives it.
    pub game_ended: Option<i32>,
    /// `None` stands for a number that was given two meanings.
    origins: BTreeMap<OriginId, Option<Origin>>,
    asked_by: Option<OriginId>,
    draws: Vec<Draw>,
    draws_in_run: usize,
    picture: Picture,
    is_redrawn: bool,
    waits_in_window: bool,
    opened: Vec<String>,
    /// For each fixture, how many times it is open.
    open_now: BTreeMap<String, usize>,
    unpinned: Vec<String>,
    misspelt: Option<String>,
    unfinished: Vec<u8>,
    received: usize,
    allowed: usize,
}

impl Events {
    /// `echoed` is how many bytes of our own requests may come back in the answers.
    pub fn new(fixtures: impl Iterator<Item = String>, echoed: usize) -> Self {
        let open_now = fixtures.map(|path| (path, 0)).collect();
        Self { open_now, allowed: MOST_WEIGHT + 32 * echoed, ..Self::default() }
    }

    pub fn is_over_limit(&self) -> bool {
        self.received > self.allowed
    }

    /// `tidy` rewrites each line before it is read.
    pub fn push(&mut self, bytes: &[u8], tidy: impl Fn(&str) -> String) {
        self.received += weight(bytes);
        for piece in bytes.split_inclusive(|byte| *byte == b'\n') {
            self.unfinished.extend(piece);
            if piece.ends_with(b"\n") {
                let line = tidy(&String::from_utf8_lossy(&std::mem::take(&mut self.unfinished)));
                if let Ok(event) = serde_json::from_str(&line) {
                    self.record(event);
                }
            }
        }
    }

    fn record(&mut self, event: Event) {
        match event {
            Event::Ready => self.ready = true,
            Event::Forked => self.is_forked = true,
            Event::GameEnded(status) => self.game_ended = Some(status),
            Event::Waiting { alone, origin } => {
                self.waiting =
                    Some(if alone { WaitSignal::Alone } else { WaitSignal::AmongThreads });
                self.asked_by = origin;
            }
            Event::Origin(id, origin) if self.origins.len() < MOST_ORIGINS => {
                let known = self.origins.entry(id).or_insert_with(|| Some(origin.clone()));
                known.take_if(|known| *known != origin);
            }
            Event::Drew(draw) if draw.ordinal == self.draws_in_run && draw.ordinal < MOST_DRAWS => {
                self.draws_in_run += 1;
                self.draws.push(draw);
            }
            Event::Origin(..) | Event::Drew(_) => {}
            Event::Picture(kept, next) => {
                self.picture.redraw(kept, next);
                self.is_redrawn = true;
            }
            Event::WaitsInWindow => self.waits_in_window = true,
            Event::Opened(path) => {
                if let Some(count) = self.open_now.get_mut(&path) {
                    *count += 1;
                    if self.opened.len() < MOST_OPENS {
                        self.opened.push(path);
                    }
                }
            }
            Event::Closed(path) => {
                self.open_now.entry(path).and_modify(|count| *count = count.saturating_sub(1));
            }
            Event::Unpinned(source) => {
                if UNPINNED.contains(&source.as_str()) && !self.unpinned.contains(&source) {
                    self.unpinned.push(source);
                }
            }
            Event::Misspelt(path) => self.misspelt = Some(path),
            Event::Raised(exception) => self.raised = Some(exception),
            Event::Answer(answer) => self.answer = Some(answer),
            Event::Replayed(run) => self.replayed.push(run),
            Event::Result(result) => self.result = Some(result),
        }
    }

    /// What has been reported since the last reply, which stopped so and has lines of these origins.
    pub fn take_trace(&mut self, lines: &[Vec<OriginId>], stop: &Stop) -> Trace {
        let origin = |id: &OriginId| self.origins.get(id).cloned().flatten();
        let mut printed_by: Vec<Vec<_>> =
            lines.iter().map(|ids| ids.iter().filter_map(origin).collect()).collect();
        while printed_by.pop_if(|origins| origins.is_empty()).is_some() {}
        Trace {
            asked_by: self
                .asked_by
                .take()
                .filter(|_| *stop == Stop::Waiting)
                .and_then(|id| origin(&id)),
            printed_by,
            draws: std::mem::take(&mut self.draws),
            picture: std::mem::take(&mut self.is_redrawn)
                .then(|| self.picture.within_limit().into()),
            waits_in_window: std::mem::take(&mut self.waits_in_window) && *stop == Stop::Waiting,
        }
    }

    pub fn activity(&self) -> Activity {
        let left_open = self.open_now.iter().filter(|(_, count)| **count > 0);
        Activity {
            opened: self.opened.clone(),
            left_open: left_open.map(|(path, _)| path.clone()).collect(),
            unpinned: self.unpinned.clone(),
            misspelt: self.misspelt.clone(),
        }
    }
}

/// A line is copied a few times on its way in, and each value in it costs far more than its text.
fn weight(json: &[u8]) -> usize {
    4 * json.len() + 100 * json.iter().filter(|byte| b",[{".contains(byte)).count()
}
