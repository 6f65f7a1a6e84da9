//! Makes a pack, by grading the solution on each seed and noting all that was asked.

use std::collections::BTreeSet;
use std::sync::PoisonError;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde_json::Value;

use super::{LAST_SEED, Pack, choose, rewrite};
use crate::grade::{Grader, Options};
use crate::lab::answers::{self, Answers, Book};
use crate::lab::spec::Visibility;
use crate::lab::{Files, Lab, own_programs};
use crate::result::{CaseResult, Verdict};
use crate::runner::Runner;

pub struct Made<'a> {
    pub zip: Vec<u8>,
    pub cases: usize,
    /// The visible cases that cannot go without the solution.
    pub left_out: Vec<&'a crate::lab::Case>,
}

pub fn make<'a>(lab: &'a Lab, runner: &dyn Runner, jobs: usize) -> Result<Made<'a>> {
    ensure!(
        !matches!(lab.source, Files::Pack(_)),
        "this is a pack already. Name the lab's folder."
    );
    let options = Options { jobs, ..Options::default() };
    let mut refused = Vec::new();
    loop {
        let chosen = choose::cases(lab, &refused)?;
        ensure!(
            !chosen.is_empty(),
            "no case can go in a pack: each is hidden or needs the solution"
        );
        let (kept, others): (Vec<_>, Vec<_>) =
            lab.cases.iter().enumerate().partition(|(index, _)| chosen.contains(index));
        let kept = kept.into_iter().map(|(_, case)| case).collect_vec();
        let others = others.into_iter().map(|(_, case)| case);
        let left_out = others.filter(|case| case.visibility == Visibility::Visible).collect_vec();

        let (mut pack, words) = rewrite::with_only(lab, &kept)?;
        pack.name = "the pack".to_owned();
        pack.left_out = left_out.iter().map(|case| case.name.clone()).collect();
        let zip = pack.zip(work_out(lab, &pack, &words, runner, &options)?)?;

        // A kind of step that needs the solution's own files shows itself here.
        let packed = super::open(&pack.name, &zip)?;
        let results = grade_solution(lab, &packed, runner, packed.seed, &options)?;
        let unjudged = results.into_iter().filter(|result| result.verdict == Verdict::Error);
        let unjudged = unjudged.map(|result| result.id).collect_vec();
        if unjudged.is_empty() {
            return Ok(Made { zip, cases: kept.len(), left_out });
        }
        if let Some(id) = unjudged.iter().find(|id| refused.contains(*id)) {
            bail!("`{id}` cannot be judged from a pack, and its file cannot go without it");
        }
        refused.extend(unjudged);
    }
}

/// Only the pack's own cases are played, so that no answer to a hidden one is noted.
fn work_out(
    lab: &Lab,
    pack: &Pack,
    words: &BTreeSet<String>,
    runner: &dyn Runner,
    options: &Options,
) -> Result<Book> {
    let stripped = Lab::load(Files::Pack(pack.clone()))
        .context("the lab does not work without its hidden cases")?;
    let answers = Answers::Noted(Default::default());
    let noting = Lab { source: lab.source.clone(), answers, ..stripped };
    let noted = || match &noting.answers {
        Answers::Noted(book) => book.lock().unwrap_or_else(PoisonError::into_inner).clone(),
        Answers::Asked | Answers::Packed(_) => Book::new(),
    };
    for seed in 1..=LAST_SEED {
        let results = grade_solution(lab, &noting, runner, seed, options)?;
        let is_wrong =
            |result: &&CaseResult| matches!(result.verdict, Verdict::Fail | Verdict::Error);
        if let Some(CaseResult { id, message, .. }) = results.iter().find(is_wrong) {
            bail!("the solution does not pass `{id}` with seed {seed}: {message}");
        }
        if seed == 1 && noted().is_empty() {
            break;
        }
    }
    let mut book = noted();
    for seed in 1..=LAST_SEED {
        if let Some(Value::Object(dealt)) =
            book.get_mut(&answers::key(&own_programs::deal_for(seed)))
        {
            dealt.retain(|name, _| words.contains(name));
        }
    }
    Ok(book)
}

/// Deals `graded`, and grades the solution of `lab` on it if that has a folder.
fn grade_solution(
    lab: &Lab,
    graded: &Lab,
    runner: &dyn Runner,
    seed: u64,
    options: &Options,
) -> Result<Vec<CaseResult>> {
    let grader = Grader::new(graded, runner, seed)?;
    let Some(folder) = lab.solution_folder() else { return Ok(Vec::new()) };
    Ok(grader.grade(&folder, options)?.cases)
}
