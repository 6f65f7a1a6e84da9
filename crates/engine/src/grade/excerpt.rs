//! Cuts a dialogue down to what a report can carry.

use std::ops::Range;

use crate::result::{Location, ShownTurn, SourceLine};
use crate::submission::Submission;
use crate::transcript::{Origin, Reply, Turn};

const LAST_TURN_BYTES: usize = 3000;
const OTHER_TURN_BYTES: usize = 900;
const LONGEST_CODE: usize = 200;
const MOST_TURNS: usize = 60;

/// The turn that went wrong gets the most room. `budget` is in bytes.
pub fn shown(turns: &[Turn], budget: usize) -> Vec<ShownTurn> {
    with_room(turns, budget, OTHER_TURN_BYTES)
}

/// In a game that a person will judge, every turn matters as much as the last.
pub fn whole_game(turns: &[Turn], budget: usize) -> Vec<ShownTurn> {
    with_room(turns, budget, LAST_TURN_BYTES)
}

fn with_room(turns: &[Turn], budget: usize, other_turn_bytes: usize) -> Vec<ShownTurn> {
    let exchanges: Vec<_> = turns.iter().flat_map(Turn::exchanges).collect();
    let kept = &exchanges[exchanges.len().saturating_sub(MOST_TURNS)..];
    let room = |index: usize| match index + 1 == kept.len() {
        true => LAST_TURN_BYTES.min(budget / 3),
        false => other_turn_bytes.min(budget * 2 / 3 / kept.len()),
    };
    let shown = kept.iter().enumerate().map(|(index, exchange)| {
        let printed = cut(&exchange.reply.text, room(index));
        ShownTurn {
            typed: exchange.typed.as_deref().map(|typed| cut(typed, 200)),
            printed_by: printed_by(&exchange.reply, room(index)),
            printed,
        }
    });
    shown.collect()
}

/// The student's line behind each line that `cut` keeps of this reply.
fn printed_by(reply: &Reply, room: usize) -> Vec<Option<SourceLine>> {
    let innermost = |(_, origins): (_, &[Origin])| Some(origins.first()?.innermost().clone());
    let mut lines: Vec<_> = reply.lines().map(innermost).collect();
    if let Some(Range { start, end }) = left_out(&reply.text, room) {
        let line_at = |offset: usize| reply.text[..offset].matches('\n').count();
        lines = [&lines[..=line_at(start)], &[None], &lines[line_at(end)..]].concat();
    }
    while lines.pop_if(|line| line.is_none()).is_some() {}
    lines
}

/// The middle of a text that is too long. It is whole lines, or whole words of a very long line.
fn left_out(text: &str, room: usize) -> Option<Range<usize>> {
    if text.len() <= room {
        return None;
    }
    let start = text.floor_char_boundary(room / 2);
    let end = text.ceil_char_boundary(text.len() - room / 2);
    let (head, tail) = (&text[..start], text[end..].trim_end());
    let start = head.rfind('\n').or_else(|| head.rfind(' ')).unwrap_or(start);
    Some(start..tail.find('\n').or_else(|| tail.find(' ')).map_or(end, |gap| end + gap + 1))
}

/// Keeps the start and the end, and marks the cut.
fn cut(text: &str, room: usize) -> String {
    let Some(Range { start, end }) = left_out(text, room) else {
        return text.to_owned();
    };
    let count = text[start..end].chars().count();
    format!("{}\n[... {count} characters cut ...]\n{}", &text[..start], &text[end..])
}

/// It is empty if the submission has no such line.
pub fn line_of_code(submission: &Submission, Location { file, line, .. }: &Location) -> String {
    let text = submission.text_of(file).unwrap_or_default();
    let code = (*line as usize).checked_sub(1).and_then(|index| text.lines().nth(index));
    code.unwrap_or_default().trim().chars().take(LONGEST_CODE).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_beside_a_cut_keep_their_sources() {
        let mut reply = Reply::new("one\ntwo\nsix\nten\n", crate::transcript::Stop::Waiting);
        reply.trace.printed_by = [1, 2, 6, 10].map(|line| vec![Origin::at(&[99, line])]).into();
        assert_eq!(cut(&reply.text, 12), "one\n[... 9 characters cut ...]\nten\n");
        let lines = printed_by(&reply, 12).into_iter().map(|source| Some(source?.line));
        assert_eq!(lines.collect::<Vec<_>>(), [Some(1), None, Some(10)]);
    }

    #[test]
    fn a_long_line_is_cut_between_words() {
        let cut = cut("alpha beta gamma delta epsilon", 18);
        assert_eq!(cut, "alpha\n[... 18 characters cut ...]\nepsilon");
    }

    #[test]
    fn a_cut_is_marked_and_falls_between_characters() {
        assert_eq!(cut(&"é".repeat(100), 7), "é\n[... 98 characters cut ...]\né");
    }
}
