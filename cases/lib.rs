//! The built-in labs with their word lists, the shared vocabulary, its glossary and the starter lab.

use include_dir::{Dir, include_dir};

pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR");

/// Small letters, sorted by length and then by alphabet.
pub static TWIST_WORDS: &str = include_str!("twist/words.txt");
pub static TWIST_PUZZLES: &str = include_str!("twist/puzzles.txt");
/// Capitals.
pub static SCRABBLE_WORDS: &str = include_str!("scrabble/words.txt");
/// In byte order, with the names, apostrophes and short words that students must filter out.
pub static GHOST_WORDS: &str = include_str!("ghost/words.txt");
/// The lists' licence asks that this goes wherever they go.
pub const NOTICE: &str = include_str!("NOTICE.txt");
