//! Puts what a search found in terms of the files that the student handed in.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;

use super::diff::SavedFile;
use super::evidence::Step;
use super::record::{EditedFile, Explanation, Fix, LineOfCode, Unsolved};
use super::replay::{Input, Replay};
use super::version::{Failed, Version, is_syntax_error};
use crate::edits::{self, Suggestion};
use engine::grade::Grader;
use engine::patch::original_line;
use engine::submission::Submission;

const MOST_LINES_RUN: usize = 200;
const MOST_OTHER_HINTS: usize = 2;
const LONGEST_CODE: usize = 300;

pub fn describe_fixes(
    explanation: &mut Explanation,
    submission: &Submission,
    steps: &[Step],
) -> Result<()> {
    let mut saved_files = HashMap::new();
    for (index, Step { suggestion, before, after, .. }) in steps.iter().enumerate() {
        let name = &suggestion.edit.file;
        let (old, text) = (before.submission.text_of(name)?, after.submission.text_of(name)?);
        let LineOfCode { file, line, code } =
            as_handed_in(submission, &steps[..index], name, suggestion.edit.line)?;
        let bytes = submission.original(name).map_or(old.as_bytes(), |its| &its.bytes);
        let saved = saved_files.entry(name).or_insert_with(|| SavedFile::new(&file, bytes));
        let patch = saved.change(&old, &text);
        let note =
            format!("Save {file} as UTF-8, with plain line ends, before you apply its patch.");
        if !patch.applies && !explanation.notes.contains(&note) {
            explanation.notes.push(note);
        }
        explanation.fixes.push(Fix {
            file,
            line,
            kind: suggestion.kind.clone(),
            code,
            patch: Some(patch.text),
            score: after.score(),
            whole_score: None,
            edited: Some(EditedFile { name: name.to_owned(), text }),
        });
    }
    Ok(())
}

/// Finds a line of the file `name`, as it is after these steps, in the student's own file.
pub fn as_handed_in(
    submission: &Submission,
    steps: &[Step],
    name: &str,
    line: u32,
) -> Result<LineOfCode> {
    let edits = steps.iter().rev().map(|step| std::slice::from_ref(&step.suggestion.edit));
    let line = edits.fold(line, |line, edit| original_line(edit, name, line)).max(1) as usize;
    let original = submission.text_of(name)?;
    let code = original.lines().nth(line - 1).unwrap_or_default().trim();
    let file = submission.original(name).map_or(name, |its| &its.path).to_owned();
    Ok(LineOfCode { file, line, code: code.chars().take(LONGEST_CODE).collect() })
}

pub fn unsolved(
    grader: &Grader,
    submission: &Submission,
    steps: &[Step],
    Failed { result, failure, .. }: Failed,
) -> Result<Unsolved> {
    let played = &failure.played;
    let edited = steps.last().map_or(submission, |step| &step.after.submission);
    let replay = Replay::new(grader.runner(), edited, played, &[Input::of(played)])?;
    let traces = replay.map(|replay| replay.trace()).transpose()?.unwrap_or_default();
    let ran = traces.iter().flat_map(|trace| trace.seen.steps.last()).flatten();
    let mut lines = Vec::new();
    for (name, line) in
        ran.filter(|(name, line)| submission.has(name) && *line > 0).take(MOST_LINES_RUN)
    {
        lines.push(as_handed_in(submission, steps, name, *line as u32)?);
    }
    let is_definition = |code: &str| {
        ["def ", "class ", "import ", "from "].iter().any(|word| code.starts_with(word))
    };
    lines.retain(|line| !is_definition(&line.code));
    lines.dedup();
    Ok(Unsolved::of(result, lines))
}

/// A failure has a hint of its own only if a run has shown its cause, which may be the larger one.
pub fn other_hints(last: &Version, first: Failed) -> Vec<String> {
    let faults = last.failing_code().into_iter().map(|left| &left.failure.fault);
    let hints = faults.filter(|fault| fault.crash.is_none()).filter_map(|fault| fault.hint.clone());
    let others = hints.filter(|hint| first.result.hint.as_ref() != Some(hint));
    others.unique().take(MOST_OTHER_HINTS).collect()
}

/// An unfinished program fails in many places, and its first failure alone would not show that.
pub fn other_requirements(last: &Version, first: Failed) -> Vec<String> {
    let results = last.failing_code().into_iter().map(|left| left.result);
    let others = results.filter(|result| result.requirement != first.result.requirement);
    others.map(|it| it.requirement_name.as_ref().unwrap_or(&it.name).clone()).unique().collect()
}

/// A file that does not parse may have more slips than the search can mend. The first is still worth naming.
pub fn syntax_note(
    grader: &Grader,
    submission: &Submission,
    steps: &[Step],
    last: &Version,
) -> Result<Option<String>> {
    let mut unreadable = last.failures().into_iter().filter(|left| is_syntax_error(left.failure));
    let Some(at) = unreadable.find_map(|left| left.failure.fault.location.as_ref()) else {
        return Ok(None);
    };
    let evidence =
        json!({"files": [at.file], "traces": [], "fixtures": [], "blamed": [], "most": 1});
    let edits = edits::fixes(grader.runner(), last.submission.folder(), &evidence)?;
    let Some(Suggestion { edit, kind, .. }) = edits.first() else { return Ok(None) };
    let LineOfCode { file, line, .. } = as_handed_in(submission, steps, &edit.file, edit.line)?;
    Ok(Some(format!(
        "Start at {file}, line {line}. {kind}. Mending that lets Python read further, but passes no case by itself."
    )))
}
