//! Reports: pure functions of one result record.

pub mod github;
pub mod gradescope;
pub mod html;
pub mod junit;
mod plain;
pub mod side_by_side;
pub mod terminal;
pub mod text;
pub mod view;

pub use terminal::Window;

/// A student's text, safe for a terminal or a CI log: control characters are drawn, and log commands are broken.
pub fn inert(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let draw = |character: char| match character {
        '\n' | '\t' => character,
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + u32::from(character))
            .unwrap_or(char::REPLACEMENT_CHARACTER),
        '\u{200b}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{feff}'
        | '\u{fffe}'
        | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(draw).collect::<String>().replace("##[", "## [")
}
