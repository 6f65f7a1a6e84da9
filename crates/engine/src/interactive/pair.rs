//! Puts a student's program and the solution in the same game.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::{LiveGame, arguments, launch, use_full_lists};
use crate::execute::{Earlier, Target, calibrated, run_partly, side_by_side};
use crate::lab::{Case, Lab};
use crate::transcript::Turn;

/// Starts one of the two programs for a live game.
pub fn start<'a>(target: &'a Target<'a>, given_args: &[String]) -> Result<LiveGame<'a>> {
    let lab = target.lab;
    let variables = calibrated(target)?.1;
    let args = arguments(lab, &variables, given_args)?;
    let mut launch = launch(target, &variables, &args, 0)?;
    // A file that repeats one line fixes the puzzle, and one made for this program fixes its moves.
    use_full_lists(lab, &mut launch, |name, dealt| {
        dealt.lines().all_equal() || is_made_for_the_program(lab, name)
    })?;
    LiveGame::open(target, launch)
}

/// Whether the fixture depends on what the lab learns about a program, as Ghost's words do on who starts.
pub fn is_made_for_the_program(lab: &Lab, fixture: &str) -> bool {
    let named = lab.spec.fixtures[fixture].holds.variables();
    lab.learn()
        .zip(named.ok())
        .is_some_and(|(learn, named)| named.iter().any(|(name, _)| *name == learn.name.text))
}

/// Moves that make a good game: those of the lab's probe.
pub fn good_moves<'a>(solution: &'a Target<'a>) -> Result<Vec<String>> {
    let Some(manners) = &solution.lab.spec.manners else {
        return Ok(Vec::new());
    };
    let earlier = Earlier::default();
    let (played, _) = run_partly(solution, &manners.probe, &earlier, usize::MAX, true)?;
    Ok(moves(&played.turns).into_iter().map(str::to_owned).collect())
}

/// The run of the case in which the student's program fails, or else the last, and the solution's like it.
pub fn replay<'a>(
    student: &'a Target<'a>,
    solution: &'a Target<'a>,
    case: &'a Case,
    earlier: &'a Earlier,
) -> Result<[Vec<Turn>; 2]> {
    let no_dialogue = || {
        format!(
            "the case `{0}` has no dialogue to compare. See `grader check --case {0}`.",
            case.id.text
        )
    };
    let [played, answered] = side_by_side(student, solution, case, earlier)?;
    let own = played.launch.map(|_| played.turns).with_context(no_dialogue)?;
    let (launch, mut right) = (answered.launch.with_context(no_dialogue)?, answered.turns);
    right.truncate(own.len());
    if moves(&right) != moves(&own) {
        right = LiveGame::replay(solution, (*launch).clone(), &moves(&own))?;
    }
    Ok([own, right])
}

pub fn moves(turns: &[Turn]) -> Vec<&str> {
    turns.iter().filter_map(Turn::typed).collect()
}
