//! The boundary with `web/site/workers/engine.js`: one function out, and bytes both ways.

#![expect(unsafe_code, reason = "Naming an import or an export needs the keyword.")]

use anyhow::Result;
use serde::Serialize;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Reads three spans of our memory, and gives the length of its result.
    safe fn call(
        service: *const u8,
        service_length: usize,
        name: *const u8,
        name_length: usize,
        bytes: *const u8,
        bytes_length: usize,
    ) -> usize;
    /// Writes exactly that many bytes.
    safe fn copy_result(to: *mut u8);
}

/// Carries out the page's latest request.
#[unsafe(no_mangle)]
extern "C" fn serve() {
    super::requests::serve();
}

pub fn ask(service: &str, name: &str, bytes: &[u8]) -> Vec<u8> {
    let length = call(
        service.as_ptr(),
        service.len(),
        name.as_ptr(),
        name.len(),
        bytes.as_ptr(),
        bytes.len(),
    );
    let mut result = vec![0; length];
    copy_result(result.as_mut_ptr());
    result
}

pub fn ask_text(service: &str, name: &str) -> String {
    String::from_utf8_lossy(&ask(service, name, &[])).into_owned()
}

/// What the page hears while a request is carried out, and at its end.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum News<'a> {
    Progress {
        done: usize,
        total: usize,
    },
    Printed {
        side: Side,
        text: &'a str,
    },
    Typed {
        side: Side,
        text: &'a str,
    },
    /// The program on that side is over, and this says how.
    Ended {
        side: Side,
        text: &'a str,
    },
    Note {
        text: &'a str,
    },
    Done {
        result: serde_json::Value,
    },
    Refused {
        message: String,
    },
    /// The engine has panicked, and must be loaded again.
    Broken {
        message: String,
    },
}

#[derive(Serialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Own,
    Reference,
}

pub fn tell(news: &News) {
    ask("tell", "", &serde_json::to_vec(news).unwrap_or_default());
}

/// Waits for the player's next line. `None` means that they have left the game.
pub fn next_line() -> Result<Option<String>> {
    Ok(serde_json::from_slice(&ask("line", "", &[]))?)
}
