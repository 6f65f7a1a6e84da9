//! Moves in a program's window: `{click: [10, 20]}`, `{press: Up}` and `{wait: 5}` under `send`.
//!
//! Each is typed as a line, such as `⟨click 10, 20⟩`, which the stand-in for tkinter carries out.
//! So moves are recorded, replayed and shown as any other line is.

use itertools::Itertools;
use minijinja::Value;
use minijinja::value::ValueKind;

use super::step::Action;
use super::{Step, Template, Variables};
use crate::yaml::{Kind, Mistake, Node, suggestion};

/// Closes the window, or gets past a last "click to go on".
pub const GO_ON: &str = "⟨go on⟩";

const MOVES: [&str; 3] = ["click", "press", "wait"];
const LONGEST_WAIT: f64 = 3600.0;
/// Tk's names for the keys that type no sign. Any other key is written as the sign that it types.
const KEYS: [&str; 14] = [
    "Up",
    "Down",
    "Left",
    "Right",
    "space",
    "Return",
    "Escape",
    "Tab",
    "BackSpace",
    "Delete",
    "Home",
    "End",
    "Prior",
    "Next",
];

pub(super) fn has_moves(step: &Step) -> bool {
    matches!(step, Step::Action(Action::Send(lines)) if writes_a_map(&lines.0))
}

pub(super) fn writes_a_map(node: &Node) -> bool {
    match &node.kind {
        Kind::Map(_) => true,
        Kind::List(items) => items.iter().any(writes_a_map),
        Kind::Plain(_) | Kind::Text(_) => false,
    }
}

impl Template {
    /// The lines to type, with each move in a window written as a line.
    pub fn typed_lines(&self, variables: &Variables) -> Result<Vec<String>, Mistake> {
        let line = |item: &Value| {
            match item.kind() {
            ValueKind::Map if writes_a_map(&self.0) => typed_move(item),
            ValueKind::Map => Err("this is a map, where text belongs. Write a move out, as in `{click: \"{{ point }}\"}`.".to_owned()),
            _ => Ok(item.to_string()),
        }
        };
        let lines: Result<_, String> = self.items(variables)?.iter().map(line).collect();
        lines.map_err(|why| self.at().mistake(why))
    }
}

fn typed_move(map: &Value) -> Result<String, String> {
    let name = map.try_iter().ok().and_then(|keys| keys.exactly_one().ok());
    let Some(name) = name.filter(|name| MOVES.contains(&name.to_string().as_str())) else {
        return Err("this is a map, where text belongs. Put quotes around text that holds `: `, or give one of `click`, `press` and `wait`.".to_owned());
    };
    let detail = map.get_item(&name).unwrap_or_default();
    let number = |value: &Value| value.to_string().parse::<f64>().ok().filter(|it| it.is_finite());
    match name.to_string().as_str() {
        "click" => {
            let parts = detail.try_iter().ok().filter(|_| detail.kind() != ValueKind::String);
            match parts.and_then(|parts| parts.map(|part| number(&part)).collect_tuple()) {
                Some((Some(x), Some(y))) => Ok(format!("⟨click {x}, {y}⟩")),
                _ => Err("a click takes two numbers, as in `{click: [10, 20]}`.".to_owned()),
            }
        }
        "press" => match detail.to_string() {
            key if key.chars().count() == 1 || KEYS.contains(&key.as_str()) => {
                Ok(format!("⟨press {key}⟩"))
            }
            key => Err(format!("there is no key `{key}`. {}", suggestion(&key, KEYS))),
        },
        _ => match number(&detail).filter(|seconds| *seconds > 0.0 && *seconds <= LONGEST_WAIT) {
            Some(seconds) => Ok(format!("⟨wait {seconds}⟩")),
            None => Err(format!(
                "a wait takes seconds, above 0 and up to {LONGEST_WAIT}, as in `{{wait: 5}}`."
            )),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(written: &str) -> Result<Vec<String>, String> {
        let mut variables = Variables::default();
        variables.set("point", [3, 4]);
        let template: Template = crate::yaml::from_str(written).unwrap();
        template.typed_lines(&variables).map_err(|mistake| mistake.to_string())
    }

    #[test]
    fn moves_stand_among_typed_lines() {
        let lines = typed(
            r#"[1.10, click: [-5, 2.5], click: "{{ point }}", press: Up, press: 7, wait: 2]"#,
        );
        let due =
            ["1.10", "⟨click -5, 2.5⟩", "⟨click 3, 4⟩", "⟨press Up⟩", "⟨press 7⟩", "⟨wait 2⟩"];
        assert_eq!(lines.unwrap(), due);
    }

    #[test]
    fn a_move_that_no_window_could_take_is_refused() {
        for (written, told) in [
            ("{click: 12}", "two numbers"),
            ("{click: [1, 2, 3]}", "two numbers"),
            ("{press: up}", "`Up`"),
            ("{wait: 0}", "above 0"),
            ("{Name: Ada}", "Put quotes"),
        ] {
            assert!(typed(written).unwrap_err().contains(told), "{written}");
        }
    }
}
