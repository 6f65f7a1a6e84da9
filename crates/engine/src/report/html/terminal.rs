//! A transcript laid out as it looked on the screen.

use serde::Serialize;

use crate::result::{Location, ShownTurn};

#[derive(Clone, Serialize)]
pub struct Terminal {
    /// Where a case did not pass, the last is the one to be marked.
    exchanges: Vec<ShownExchange>,
}

#[derive(Clone, Serialize)]
struct ShownExchange {
    /// The unfinished line of the turn before, on which the typing appears.
    prompt: ShownLine,
    typed: Option<String>,
    lines: Vec<ShownLine>,
}

#[derive(Clone, Default, Serialize)]
struct ShownLine {
    text: String,
    printed_by: Option<Location>,
}

impl Terminal {
    pub fn new(turns: &[ShownTurn]) -> Terminal {
        let mut exchanges = Vec::new();
        let mut prompt = ShownLine::default();
        for (index, turn) in turns.iter().enumerate() {
            let is_answered = turns.get(index + 1).is_some_and(|next| next.typed.is_some());
            let printed =
                if is_answered { &turn.printed } else { turn.printed.trim_end_matches('\n') };
            let line = |(index, text): (usize, &str)| ShownLine {
                text: text.to_owned(),
                printed_by: (turn.printed_by.get(index).and_then(Option::as_ref)).map(|by| {
                    Location { file: by.file.to_string(), line: by.line, code: String::new() }
                }),
            };
            let mut lines: Vec<ShownLine> = printed.split('\n').enumerate().map(line).collect();
            let next_prompt = lines.pop_if(|_| is_answered || printed.is_empty());
            exchanges.push(ShownExchange { prompt, typed: turn.typed.clone(), lines });
            prompt = next_prompt.unwrap_or_default();
        }
        Terminal { exchanges }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn typing_appears_after_the_prompt_that_asked_for_it() {
        let turn = |typed: Option<&str>, printed: &str| ShownTurn {
            typed: typed.map(str::to_owned),
            printed: printed.to_owned(),
            printed_by: Vec::new(),
        };
        let terminal = Terminal::new(&[
            turn(None, "Hello\nWord? "),
            turn(Some("cub"), "Again? "),
            turn(Some("q"), "Bye\n> "),
        ]);
        let seen = |it: &ShownExchange| {
            format!("{}: {}", it.prompt.text, it.lines.iter().map(|line| &line.text).join("|"))
        };
        let seen = terminal.exchanges.iter().map(seen).collect_vec();
        assert_eq!(seen, [": Hello", "Word? : ", "Again? : Bye|> "]);
    }
}
