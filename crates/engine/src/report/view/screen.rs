//! A transcript laid out as it looked on the screen.

use itertools::Itertools;
use serde::Serialize;

use crate::result::{Location, ShownTurn};

const LINES_BEFORE_ENTRY: usize = 7;
const LINES_AFTER_ENTRY: usize = 30;
const ENTRIES_LISTED: usize = 24;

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

/// One line of an excerpt.
pub struct Row {
    pub text: String,
    /// What was typed at its end.
    pub typed: Option<String>,
    /// Whether that is the entry that went wrong.
    pub is_marked: bool,
}

impl Row {
    fn printed(text: &str) -> Row {
        Row { text: text.to_owned(), typed: None, is_marked: false }
    }
}

impl ShownExchange {
    fn entry(&self, is_marked: bool) -> Option<Row> {
        Some(Row { typed: Some(self.typed.clone()?), is_marked, ..Row::printed(&self.prompt.text) })
    }

    fn reply(&self) -> impl DoubleEndedIterator<Item = Row> {
        self.lines.iter().map(|line| Row::printed(&line.text))
    }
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

    /// What was typed, with commas between the entries.
    pub fn entries(&self) -> String {
        let entries = self.exchanges.iter().filter_map(|exchange| exchange.typed.as_deref());
        let entries =
            entries.map(|typed| if typed.trim().is_empty() { "(nothing)" } else { typed });
        let entries = entries.collect_vec();
        let skipped = if entries.len() > ENTRIES_LISTED { "..., " } else { "" };
        format!("{skipped}{}", entries.iter().tail(ENTRIES_LISTED).join(", "))
    }

    /// The lines around the last entry, for a report that cannot scroll or fold.
    pub fn excerpt(&self) -> Vec<Row> {
        let Some((last, earlier)) = self.exchanges.split_last() else { return Vec::new() };
        let before = earlier.last().filter(|_| last.typed.is_some());
        let before = before.into_iter().flat_map(ShownExchange::reply).collect_vec();
        let mut rows = Vec::new();
        for index in self.repeated_entry().into_iter().flatten().filter(|it| *it < earlier.len()) {
            let is_apart = before.len() > LINES_BEFORE_ENTRY || index + 1 < earlier.len();
            rows.extend(earlier[index].entry(false));
            rows.extend(is_apart.then(|| Row::printed("[...]")));
        }
        rows.extend(before.into_iter().tail(LINES_BEFORE_ENTRY));
        rows.extend(last.entry(true));

        let mut after = last.reply().collect_vec();
        let (half, cut) = (LINES_AFTER_ENTRY / 2, after.len().saturating_sub(LINES_AFTER_ENTRY));
        // The mark of a cut takes a line itself.
        if cut > 1 {
            after.splice(half..half + cut, [Row::printed(&format!("[... {cut} lines cut ...]"))]);
        }
        let is_blank = |row: &Row| row.text.is_empty() && row.typed.is_none();
        rows.into_iter().chain(after).skip_while(is_blank).collect()
    }

    /// If one of the last two entries was typed just once before, its first and second exchange.
    fn repeated_entry(&self) -> Option<[usize; 2]> {
        let entry =
            |index: usize| Some(self.exchanges[index].typed.as_deref()?.trim().to_lowercase());
        (0..self.exchanges.len()).rev().take(2).find_map(|again| {
            let repeated = entry(again).filter(|entry| !entry.is_empty())?;
            let earlier = (0..again).filter(|first| entry(*first).as_ref() == Some(&repeated));
            Some([earlier.exactly_one().ok()?, again])
        })
    }
}

#[cfg(test)]
mod tests {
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
