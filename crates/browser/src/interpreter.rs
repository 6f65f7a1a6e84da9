//! The link to the worker that holds Python: `web/site/workers/python.js`.

use std::cell::{Cell, RefCell};

use anyhow::{Result, bail};
use serde_json::json;

use crate::host;

/// This allows for a slow phone on a slow network.
const SECONDS_TO_START: f64 = 300.0;

thread_local! {
    /// This is known once the worker is ready.
    static VERSION: RefCell<Option<String>> = const { RefCell::new(None) };
    static LATEST_RUN: Cell<u64> = const { Cell::new(0) };
}

pub struct Letter {
    pub kind: String,
    pub bytes: Vec<u8>,
}

impl Letter {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}

/// The worker holds one run at a time: the one whose claim is the latest.
pub struct Claim(u64);

impl Claim {
    pub fn new() -> Claim {
        LATEST_RUN.set(LATEST_RUN.get() + 1);
        Claim(LATEST_RUN.get())
    }

    pub fn holds(&self) -> bool {
        self.0 == LATEST_RUN.get()
    }
}

/// Ends the worker, whatever it is doing, and has another one started.
pub fn restart() {
    VERSION.take();
    Claim::new();
    host::ask("start_python", "", json!(python::sources()).to_string().as_bytes());
}

/// Waits until the worker is ready.
pub fn version() -> Result<String> {
    if let Some(version) = VERSION.with_borrow(Clone::clone) {
        return Ok(version);
    }
    match ask(SECONDS_TO_START).0.pop() {
        Some(letter) if letter.kind == "ready" => {
            VERSION.set(Some(letter.text()));
            Ok(letter.text())
        }
        other => {
            restart();
            let why = other.map_or("it took too long".to_owned(), |letter| letter.text());
            bail!("Python did not start ({why}). Reload the page, or try another browser.")
        }
    }
}

pub fn put(kind: &str, bytes: &[u8]) {
    host::ask("put", kind, bytes);
}

/// Hands over what was put. Gives what came back within the time, and the seconds that it took.
pub fn ask(seconds: f64) -> (Vec<Letter>, f64) {
    let taken = host::ask_text("ask", &seconds.to_string()).parse().unwrap_or(seconds);
    let next = || {
        let kind = host::ask_text("next_kind", "");
        (!kind.is_empty()).then(|| Letter { kind, bytes: host::ask("take", "", &[]) })
    };
    (std::iter::from_fn(next).collect(), taken)
}
