//! Reads one line of text as a row of cells, in each style in which a board may be drawn.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::transcript::letters::EMOJI_STYLES;

const BARS: [char; 11] = ['|', '│', '┃', '║', '¦', '┆', '┊', '╎', '!', ':', '#'];
const LIKE_A_BAR: [char; 11] = ['⏐', '⎮', '∣', '‖', '❘', '❙', '❚', '┇', '┋', '╏', 'ǀ'];
/// A cell may hold a word, such as `None`.
const LONGEST_SIGN: usize = 6;
const WIDEST_CELL: usize = 6;

static LIST_ITEM: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"'([^']*)'|"([^"]*)"|([\w.-]+)"#).expect("the pattern is constant")
});
static BRACKETED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[\[({]([^\[\](){},]{0,4})[\])}]|\|(.)\|(?: |$)").expect("the pattern is constant")
});
static HEADING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\s*(?:\p{L}{3,} ?)?(?:[0-9]{1,2}|[a-hA-H])[:.)]?(?:\s|$)")
        .expect("the pattern is constant")
});

/// Each cell may show its number before its sign, as in `| 4: X |`.
static CELL_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[0-9]{1,2}[:)] *").expect("the pattern is constant"));

/// How the rows of a board are drawn. All the rows of one board have one style.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    /// `X | O |  `. Boards that stand side by side are panels, counted from the left. A prompt
    /// with two colons is punctuated, and so is no row of a board with real bars.
    Ruled { panel: usize, is_underlined: bool, is_punctuated: bool },
    /// `['X', 'O', ' ']`
    List,
    /// `[X][O][ ]`, or `|X| |O| | |`
    Bracketed,
    /// `X O .`
    Spaced,
    /// `XO.`, or `X O  ` with nothing but the width of the line to show an empty cell.
    Columns { width: usize, has_heading: bool },
}

/// Each way of reading the line as this many cells. An empty cell may be an empty text.
pub fn readings(line: &str, count: usize) -> Vec<(Style, Vec<String>)> {
    let line = line.replace(EMOJI_STYLES, "").replace(LIKE_A_BAR, "|");
    let unheaded = HEADING.find(&line).map(|heading| &line[heading.end()..]);
    let mut found = ruled(&line, count);
    if let Some((_, list)) = line.split_once(['[', '(']) {
        found.push((Style::List, groups(&LIST_ITEM, list)));
    }
    found.push((Style::Bracketed, groups(&BRACKETED, &line)));
    for (text, has_heading) in [(line.as_str(), false)].into_iter().chain(unheaded.zip(Some(true)))
    {
        found.push((Style::Spaced, spaced(text, count, has_heading)));
        found.extend(
            columns(text, count).map(|(width, it)| (Style::Columns { width, has_heading }, it)),
        );
    }
    let is_sign = |cell: &String| {
        cell.chars().count() <= LONGEST_SIGN && !cell.contains([' ', '[', ']', '\'', '"'])
    };
    found.retain(|(_, cells)| cells.len() == count && cells.iter().all(is_sign));
    found
}

fn groups(regex: &Regex, text: &str) -> Vec<String> {
    let group = |found: regex::Captures| {
        Some(found.iter().skip(1).flatten().next()?.as_str().trim().to_owned())
    };
    regex.captures_iter(text).filter_map(group).collect()
}

fn spaced(text: &str, count: usize, has_heading: bool) -> Vec<String> {
    let parts = |c: char| c.is_whitespace() || c == ',' || BARS[..8].contains(&c);
    // The winning line may be marked with brackets.
    let bare = |cell: &str| {
        cell.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or(cell).to_owned()
    };
    let mut cells = text.split(parts).filter(|cell| !cell.is_empty()).map(bare).collect_vec();
    // The heading may stand on both sides, and a key to the cells may stand beside the board.
    let is_heading = |cell: &String| HEADING.is_match(cell);
    if has_heading && cells.len() == count + 1 || cells.len() == 2 * count {
        let rest = cells.split_off(count);
        cells.retain(|_| rest.iter().all(is_heading));
    }
    cells
}

fn columns(text: &str, count: usize) -> Option<(usize, Vec<String>)> {
    let inside = text.trim().strip_prefix(BARS).and_then(|rest| rest.strip_suffix(BARS));
    let text = inside.unwrap_or(text);
    if text.contains('\t') {
        let cells = text.split('\t').map(|cell| cell.trim().to_owned()).collect_vec();
        let (cells, rest) = cells.split_at_checked(count)?;
        return rest.concat().is_empty().then(|| (0, cells.to_vec()));
    }
    let is_packed = text.trim().chars().count() == count && !text.trim().contains(' ');
    let signs = if is_packed { text.trim() } else { text }.chars().collect_vec();
    // `X O .` lacks the space that ends a cell, and ` X O . ` has one to spare.
    let fits = |width: &usize| {
        (width * count + 1 - width..=width * count + usize::from(*width > 1)).contains(&signs.len())
    };
    let width = (1..=WIDEST_CELL).find(fits)?;
    let cells = signs.chunks(width).map(|cell| String::from_iter(cell).trim().to_owned());
    let mut cells = cells.collect_vec();
    cells.pop_if(|last| last.is_empty() && signs.len() > width * count);
    let is_single = |cell: &String| cell.chars().count() <= 1 && !cell.contains(BARS);
    cells.iter().all(is_single).then_some((width, cells))
}

fn ruled(line: &str, count: usize) -> Vec<(Style, Vec<String>)> {
    let Some(bar) = BARS.into_iter().position(|bar| line.matches(bar).count() + 1 >= count.max(2))
    else {
        return Vec::new();
    };
    // A frame may be drawn with a heavier line than the rules inside it.
    let is_punctuated = bar >= 8;
    let bars = if is_punctuated { &BARS[bar..=bar] } else { &BARS[..8] };
    let doubled = line.replace("||", "|").replace("##", "#");
    let pieces = if doubled.matches(bars).count() + 1 < count { line } else { &doubled };
    let pieces = pieces.split(bars).collect_vec();
    let length = |piece: &str| piece.chars().count();
    let inner = pieces[1..pieces.len() - 1].iter().map(|piece| length(piece));
    let width = inner.sorted().nth(pieces.len().saturating_sub(3) / 2).unwrap_or(3);
    let is_between_panels = |at: &usize| length(pieces[*at]) >= 2 * width + 2;
    let edges = [0].into_iter().chain((1..pieces.len() - 1).filter(is_between_panels));
    let panels = edges.chain([pieces.len() - 1]).tuple_windows().enumerate();
    let rows = panels.filter_map(|(panel, (first, last))| {
        Some((panel, ruled_cells(&pieces[first..=last], count, width.max(1))?))
    });
    let both = rows.flat_map(|(panel, cells)| {
        let bare = cells.iter().map(|cell| cell.trim_matches(['_', ' ']).to_owned()).collect();
        let style = |is_underlined| Style::Ruled { panel, is_underlined, is_punctuated };
        [(style(false), cells), (style(true), bare)]
    });
    both.collect()
}

/// The pieces between the bars are cells, but the outer ones may be a margin or a heading.
fn ruled_cells(pieces: &[&str], count: usize, width: usize) -> Option<Vec<String>> {
    let (first, last) = (pieces[0], pieces[pieces.len() - 1]);
    let skipped = match pieces.len().checked_sub(count)? {
        // Two bars may be a frame round a whole row, and not the sides of its middle cell.
        0 if width + 1 >= 2 * count && first.len() < width / 2 && last.is_empty() => return None,
        0 => 0,
        1 if HEADING.is_match(first) && !last.trim().is_empty() => 1,
        1 if last.trim().is_empty() && last.len() < first.len() && last.len() < width => 0,
        1 | 2 => 1,
        3 if HEADING.is_match(pieces[1]) || pieces[1].trim().is_empty() => 2,
        _ => return None,
    };
    let runs_on = |signs: &[char]| {
        signs.get(width - 1..width + 2).is_some_and(|edge| edge.iter().all(|c| c.is_alphabetic()))
    };
    let is_one_sign = |piece: &str| {
        piece.trim().chars().exactly_one().is_ok_and(char::is_alphabetic)
            && !HEADING.is_match(piece)
    };
    let cell = |at: usize| {
        let signs = pieces[at].chars().collect_vec();
        // An outer cell is no wider than the others. What lies beyond it is not the board.
        let signs = match at {
            // Where an empty cell takes no room, a sign makes its own cell wider.
            0 if is_one_sign(pieces[0]) => &signs,
            0 => &signs[signs.len().saturating_sub(width)..],
            // A prompt may follow the last sign with no space between, as in `| XYour move`.
            _ if at == pieces.len() - 1 && runs_on(&signs) => &signs[..width.div_ceil(2)],
            _ if at == pieces.len() - 1 => &signs[..width.min(signs.len())],
            _ => &signs,
        };
        let text = String::from_iter(signs);
        // A sign may be padded with dashes, as in `|-X-|`.
        let padded = text.strip_prefix('-').and_then(|rest| rest.strip_suffix('-'));
        let sign = padded.filter(|it| it.contains(char::is_alphanumeric)).unwrap_or(&text);
        CELL_NUMBER.replace(sign.trim(), "").into_owned()
    };
    Some((skipped..skipped + count).map(cell).collect())
}
