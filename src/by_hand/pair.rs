//! Puts a student's program and the solution in the same game.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::{arguments, launch, use_full_lists};
use crate::lab::{Case, Lab};
use crate::play::{Earlier, Halt, Sitting, Subject, rehearse};
use crate::transcript::Turn;

/// Starts one of the two programs for a live game.
pub fn sit<'a>(subject: &'a Subject<'a>, given_args: &[String]) -> Result<Sitting<'a>, Halt> {
    let lab = subject.lab;
    let variables = Sitting::acquaint(subject)?;
    let args = arguments(lab, &variables, given_args)?;
    let mut launch = launch(subject, &variables, &args, 0)?;
    // A file that repeats one line fixes the puzzle, and one made for this program fixes its moves.
    use_full_lists(lab, &mut launch, |name, dealt| {
        dealt.lines().all_equal() || is_made_for_the_program(lab, name)
    })?;
    Sitting::open(subject, launch)
}

/// Whether the fixture depends on what the lab learns about a program, as Ghost's words do on who starts.
pub fn is_made_for_the_program(lab: &Lab, fixture: &str) -> bool {
    let named = lab.spec.fixtures[fixture].holds.variables();
    lab.learn()
        .zip(named.ok())
        .is_some_and(|(learn, named)| named.iter().any(|(name, _)| *name == learn.name))
}

/// Moves that make a good game: those of the lab's probe.
pub fn good_moves<'a>(solution: &'a Subject<'a>) -> Result<Vec<String>, Halt> {
    let Some(manners) = &solution.lab.spec.manners else {
        return Ok(Vec::new());
    };
    let earlier = Earlier::default();
    let run = rehearse(solution, &manners.probe, &earlier, usize::MAX, true)?.run;
    let turns = run.map(|(_, turns)| turns).unwrap_or_default();
    Ok(moves(&turns).into_iter().map(str::to_owned).collect())
}

/// The run of the case in which the student's program fails, or else the last, and the solution's like it.
pub fn replay<'a>(
    student: &'a Subject<'a>,
    solution: &'a Subject<'a>,
    case: &'a Case,
    earlier: &'a Earlier,
) -> Result<[Vec<Turn>; 2]> {
    let no_dialogue = || {
        format!(
            "the case `{0}` has no dialogue to compare. See `grader check --case {0}`.",
            case.id.text
        )
    };
    let played = rehearse(student, &case.steps, earlier, usize::MAX, false)?;
    let (_, own) = played.run.with_context(no_dialogue)?;
    // The solution plays the case for itself, since its fixtures may be made for it.
    let answered = rehearse(solution, &case.steps, earlier, played.steps_played, true)?;
    let (launch, mut right) = answered.run.with_context(no_dialogue)?;
    right.truncate(own.len());
    if moves(&right) != moves(&own) {
        right = Sitting::replay(solution, launch, &moves(&own))?;
    }
    Ok([own, right])
}

pub fn moves(turns: &[Turn]) -> Vec<&str> {
    turns.iter().filter_map(Turn::typed).collect()
}
