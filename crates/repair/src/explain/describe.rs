//! Puts what a search found in terms of the files that the student handed in.

use std::collections::HashMap;

use anyhow::Result;
use serde_json::json;

use super::patch::{SavedFile, original_line};
use super::record::{EditedFile, Explanation, Fix, LineOfCode, Unsolved};
use super::replay::{Input, Replay};
use super::search::Repair;
use super::version::Failed;
use crate::edits::{self, Edit};
use engine::grade::Grader;
use engine::submission::Submission;

const MOST_LINES_RUN: usize = 200;
const LONGEST_CODE: usize = 300;

pub fn describe_fixes(
    explanation: &mut Explanation,
    submission: &Submission,
    edits: &[Edit],
    scores: &[f64],
) -> Result<()> {
    let mut saved_files = HashMap::new();
    for (edit, score) in edits.iter().zip(scores) {
        let (name, text) = (edit.path(), edit.applied());
        let LineOfCode { file, line, code } =
            as_handed_in(submission, name, &edit.file.text, edit.line())?;
        let bytes = submission.original(name).map_or(edit.file.text.as_bytes(), |its| &its.bytes);
        let saved = saved_files.entry(name).or_insert_with(|| SavedFile::new(&file, bytes));
        let patch = saved.change(&edit.file.text, &text);
        let note =
            format!("Save {file} as UTF-8, with plain line ends, before you apply its patch.");
        if !patch.applies && !explanation.notes.contains(&note) {
            explanation.notes.push(note);
        }
        explanation.fixes.push(Fix {
            file,
            line,
            kind: edit.kind.clone(),
            code,
            patch: Some(patch.text),
            score: *score,
            whole_score: None,
            edited: Some(EditedFile { name: name.to_owned(), text }),
        });
    }
    Ok(())
}

/// Finds a line of `text`, an edited copy of the file `name`, in the student's own file.
fn as_handed_in(
    submission: &Submission,
    name: &str,
    text: &str,
    line: usize,
) -> Result<LineOfCode> {
    let original = submission.text_of(name)?;
    let line = original_line(&original, text, line);
    let code = original.lines().nth(line - 1).unwrap_or_default().trim();
    let file = submission.original(name).map_or(name, |its| &its.path).to_owned();
    Ok(LineOfCode { file, line, code: code.chars().take(LONGEST_CODE).collect() })
}

pub fn unsolved(
    grader: &Grader,
    submission: &Submission,
    edited: &Submission,
    Failed { result, failure, .. }: Failed,
) -> Result<Unsolved> {
    let played = &failure.played;
    let replay = Replay::new(grader.runner(), edited, played, &[Input::of(played)])?;
    let traces = replay.map(|replay| replay.trace()).transpose()?.unwrap_or_default();
    let ran = traces.iter().flat_map(|trace| trace.steps.last()).flatten();
    let mut lines = Vec::new();
    for (name, line) in
        ran.filter(|(name, line)| submission.has(name) && *line > 0).take(MOST_LINES_RUN)
    {
        lines.push(as_handed_in(submission, name, &edited.text_of(name)?, *line)?);
    }
    let is_definition = |code: &str| {
        ["def ", "class ", "import ", "from "].iter().any(|word| code.starts_with(word))
    };
    lines.retain(|line| !is_definition(&line.code));
    lines.dedup();
    Ok(Unsolved::of(result, lines))
}

/// A file that does not parse may have more slips than the search can mend. The first is still worth naming.
pub fn syntax_note(
    grader: &Grader,
    submission: &Submission,
    current: &Repair,
) -> Result<Option<String>> {
    let failures = current.version.failures();
    let Some(crashed) = failures.iter().find_map(|left| left.failure.fault.location.as_ref())
    else {
        return Ok(None);
    };
    // With no trace of a run, only slips of syntax are listed.
    let evidence = json!({"files": [crashed.file], "traces": [], "fixtures": [], "blamed": []});
    let edits = edits::fixes(grader.runner(), current.submission.folder(), &evidence)?;
    let Some(edit) = edits.first() else { return Ok(None) };
    let LineOfCode { file, line, .. } =
        as_handed_in(submission, edit.path(), &edit.file.text, edit.line())?;
    Ok(Some(format!(
        "Start at {file}, line {line}. {}. Mending that lets Python read further, but passes no case by itself.",
        edit.kind
    )))
}
