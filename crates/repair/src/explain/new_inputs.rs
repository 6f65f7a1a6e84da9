//! Compares a mended function with the solution's, on inputs that no case has.

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;

use engine::execute::Played;
use engine::folder::Folder;
use engine::grade::Grader;
use engine::judge::Finding;
use engine::judge::calls::{self, Due, Evaluation, Leeway};
use engine::runner::{Launch, Request, ask_tool};
use engine::transcript::Answer;

/// `played` holds calls that all went right. It is true too if the solution cannot give the answers.
pub fn agrees_with_solution(grader: &Grader, played: &Played, seed: u64) -> Result<bool> {
    let (Some(launch), Some(solution)) = (&played.launch, grader.lab().solution_folder()) else {
        return Ok(true);
    };
    // After a statement, what a call gives may depend on the calls before it.
    let stand_alone = !played.requests.iter().any(|request| matches!(request, Request::Execute(_)));
    if played.requests.is_empty() || !stand_alone {
        return Ok(true);
    }
    let argument = json!({"requests": played.requests, "seed": seed});
    let new: Vec<Request> = ask_tool(grader.runner(), &launch.folder, "tools.inputs", argument)?;
    if new.is_empty() {
        return Ok(true);
    }
    let solution = Launch {
        folder: Folder::read(&solution)?.overlaid(&grader.lab().course_files),
        ..Launch::clone(launch)
    };
    let requests = [&played.requests[..], &new].concat();
    let rights = grader.runner().call(&solution, &requests)?;
    // An input on which the solution raises is taken to be one that the lab does not allow.
    let (requests, rights): (Vec<_>, Vec<_>) = (requests.into_iter().zip(rights))
        .filter(|(_, right)| matches!(right, Answer::Returned { .. }))
        .unzip();
    if requests.is_empty() {
        return Ok(true);
    }
    let answers = grader.runner().call(launch, &requests)?;
    let known = requests.iter().take_while(|request| played.requests.contains(request)).count();
    let agree_so_far = |count: usize, any_order: bool| {
        let pairs = answers.iter().zip(&rights).take(count).collect_vec();
        pairs.len() == count && pairs.iter().all(|(own, right)| is_right(own, right, any_order))
    };
    // The strictest comparison that the case's own calls meet is the one to hold the new ones to.
    let any_order = [false, true].into_iter().find(|any_order| agree_so_far(known, *any_order));
    Ok(any_order.is_none_or(|any_order| agree_so_far(requests.len(), any_order)))
}

fn is_right(answer: &Answer, solution: &Answer, any_order: bool) -> bool {
    let leeway = Leeway { any_order, within: None, as_in_yaml: true };
    let evaluation =
        Evaluation { expression: "", after: &[], due: &Due::default(), leeway, solution };
    !matches!(calls::evaluated(&evaluation, answer), Finding::Broken(_))
}
