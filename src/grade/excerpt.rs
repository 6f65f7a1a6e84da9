//! Cuts a dialogue down to what a report can carry.

use crate::result::ShownTurn;
use crate::transcript::Turn;

const LAST_TURN_BYTES: usize = 3000;
const OTHER_TURN_BYTES: usize = 900;
const MOST_TURNS: usize = 60;

/// The turn that went wrong gets the most room. `budget` is in bytes.
pub fn shown(turns: &[Turn], budget: usize) -> Vec<ShownTurn> {
    let exchanges: Vec<_> = turns.iter().flat_map(Turn::exchanges).collect();
    let kept = &exchanges[exchanges.len().saturating_sub(MOST_TURNS)..];
    let room = |index: usize| match index + 1 == kept.len() {
        true => LAST_TURN_BYTES.min(budget / 3),
        false => OTHER_TURN_BYTES.min(budget * 2 / 3 / kept.len()),
    };
    let shown = kept.iter().enumerate().map(|(index, exchange)| ShownTurn {
        typed: exchange.typed.as_deref().map(|typed| cut(typed, 200)),
        printed: cut(&exchange.reply.text, room(index)),
    });
    shown.collect()
}

/// Keeps the start and the end, and marks the cut.
fn cut(text: &str, room: usize) -> String {
    if text.len() <= room {
        return text.to_owned();
    }
    let (start, end) =
        (text.floor_char_boundary(room / 2), text.ceil_char_boundary(text.len() - room / 2));
    format!(
        "{}\n[... {} characters cut ...]\n{}",
        &text[..start],
        text[start..end].chars().count(),
        &text[end..]
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_is_marked_and_falls_between_characters() {
        assert_eq!(cut(&"é".repeat(100), 7), "é\n[... 98 characters cut ...]\né");
    }
}
