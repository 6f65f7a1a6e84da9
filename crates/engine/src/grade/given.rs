//! Says what a program was given in a run that failed, so that a student can see why the answer is what it is.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::execute::Failure;
use crate::runner::{Fixture, Program};
use crate::transcript::Turn;
use crate::transcript::letters::spellings;

const MOST_LINES: usize = 8;
const LONGEST_LINE: usize = 60;
/// A shorter word starts too many lines by chance.
const SHORTEST_START: usize = 2;

pub fn given(Failure { fault, played }: &Failure) -> Option<String> {
    let launch = played.launch.as_ref().filter(|_| !played.turns.is_empty())?;
    let command = match &launch.program {
        Program::Script { file, args } => {
            ["python3", file].into_iter().chain(words(args)).join(" ")
        }
        Program::Import { file } => format!("import {}", file.trim_end_matches(".py")),
        Program::Expression { expression, .. } => expression.clone(),
        Program::Command(command) | Program::Trusted(command) => command.join(" "),
    };
    let told = [&fault.message].into_iter().chain(&fault.expected);
    let quoted = told.flat_map(|text| text.split('`').skip(1).step_by(2));
    let typed = played.turns.iter().filter_map(Turn::typed);
    let typed = typed.map(str::to_lowercase).filter(|entry| !entry.is_empty()).collect_vec();
    // A word on the screen may have been built from the entries, as a fragment is.
    let shown = played.turns.last().map(|turn| spellings(turn.text())).unwrap_or_default();
    let built = shown.into_iter().filter(|word| typed.iter().any(|entry| word.contains(entry)));
    let mentioned = built.chain(typed.clone()).chain(quoted.map(str::to_lowercase)).collect_vec();
    let files = launch.fixtures.iter().filter_map(|fixture| excerpt(fixture, &mentioned));
    Some([format!("It was run with `{command}`.")].into_iter().chain(files).join(" "))
}

fn words(args: &[String]) -> impl Iterator<Item = &str> {
    args.iter().map(String::as_str)
}

/// A short file whole, or else the lines that are among the words mentioned, or start with the longest of them.
fn excerpt(Fixture { path, content }: &Fixture, mentioned: &[String]) -> Option<String> {
    let listed = |lines: &[&str]| {
        let cut = |line: &&str| format!("`{}`", &line[..line.floor_char_boundary(LONGEST_LINE)]);
        lines.iter().map(cut).join(", ")
    };
    let lines = content.lines().unique().collect_vec();
    if lines.len() <= MOST_LINES {
        return (!lines.is_empty()).then(|| format!("{path} held only {}.", listed(&lines)));
    }
    let nearness = |line: &str| {
        let line = line.to_lowercase();
        let starts = mentioned.iter().filter(|word| line.starts_with(*word));
        starts.map(|word| (*word == line, word.len())).max().unwrap_or_default()
    };
    let near = lines.iter().map(|line| (nearness(line), *line));
    let near = near.filter(|((_, length), _)| *length >= SHORTEST_START);
    let nearest = near.sorted_by_key(|(nearness, _)| Reverse(*nearness)).take(MOST_LINES);
    let nearest = nearest.map(|(_, line)| line).collect_vec();
    (!nearest.is_empty()).then(|| format!("{path} held {}, among others.", listed(&nearest)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_file_is_cut_to_the_words_that_matter() {
        let file = |content: &str| Fixture { path: "words".into(), content: content.into() };
        let mentioned = ["1".to_owned(), "qu".to_owned(), "cub".to_owned()];
        assert_eq!(excerpt(&file("a\na\nb\n"), &mentioned).unwrap(), "words held only `a`, `b`.");
        let long = file("1st\na\nb\nc\nCub\nd\ne\nquart\nzebra\n");
        assert_eq!(excerpt(&long, &mentioned).unwrap(), "words held `Cub`, `quart`, among others.");
        assert_eq!(excerpt(&long, &[]), None);
    }
}
