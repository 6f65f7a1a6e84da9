//! Judges a picture made of characters, whichever signs draw it.

use itertools::Itertools;

use crate::judge::{Fault, Finding};
use crate::transcript::Turn;
use crate::transcript::items::pictures;
use crate::transcript::letters::EMOJI_STYLES;

/// For each line, the column of each sign, and which of the picture's signs it is.
type Shape = Vec<Vec<(usize, usize)>>;

pub fn draws(turn: &Turn, picture: &[String]) -> Finding {
    let due = shape(picture);
    let drawn = pictures(turn.text());
    // A rule above or below it is drawn with other signs than the picture.
    let candidates = drawn.iter().flat_map(|lines| {
        let parts = lines.chunk_by(|one, next| one.chars().any(|c| c != ' ' && next.contains(c)));
        parts.chain([lines.as_slice()])
    });
    let candidates = candidates.map(|lines| (lines, shape(lines))).collect_vec();
    if candidates.iter().any(|(_, shape)| *shape == due) {
        return Finding::Holds;
    }
    if let Some((lines, _)) = candidates.iter().find(|(_, shape)| outline(shape) == outline(&due)) {
        return Finding::unsure(
            "Is this the right picture, with other spacing?",
            &lines.join("\n"),
        );
    }
    let nearest =
        candidates.iter().map(|(_, shape)| shape).min_by_key(|it| it.len().abs_diff(due.len()));
    let what = match nearest {
        None => "drew no picture".to_owned(),
        Some(shape) if shape.len() != due.len() => {
            format!(
                "drew a picture {} high, where the right one is {} high",
                shape.len(),
                due.len()
            )
        }
        Some(shape) => {
            let line = shape.iter().zip(&due).take_while(|(one, other)| one == other).count();
            format!("drew line {} of the picture wrongly", line + 1)
        }
    };
    let fault = Fault::new(format!("{}, your program {what}.", turn.when()));
    fault.expected(picture.join("\n")).symptom("Draws the wrong picture").into()
}

/// The same for pictures that differ only in their signs, their margin, or a space after each cell.
fn shape(lines: &[String]) -> Shape {
    let inked = |line: &String| {
        let signs = line.chars().filter(|c| !EMOJI_STYLES.contains(c));
        signs.enumerate().filter(|(_, c)| *c != ' ').collect_vec()
    };
    let lines = lines.iter().map(inked).collect_vec();
    let signs = lines.iter().flatten().map(|(_, sign)| *sign).unique().collect_vec();
    let columns = || lines.iter().flatten().map(|(column, _)| *column);
    let margin = columns().min().unwrap_or_default();
    let width = if columns().all(|column| (column - margin) % 2 == 0) { 2 } else { 1 };
    let cell = |(column, sign): &(usize, char)| {
        ((column - margin) / width, signs.iter().position(|it| it == sign).unwrap_or_default())
    };
    lines.iter().map(|line| line.iter().map(cell).collect()).collect()
}

/// How many signs each line has, and which way its left edge leans.
fn outline(shape: &Shape) -> (Vec<usize>, Vec<std::cmp::Ordering>) {
    let edges = shape.iter().map(|line| line.first().map(|(column, _)| *column));
    (shape.iter().map(Vec::len).collect(), edges.tuple_windows().map(|(a, b)| a.cmp(&b)).collect())
}
