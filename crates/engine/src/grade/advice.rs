//! Adds to a grade what the lab and the source can tell a student, and no single case can.

use indexmap::IndexMap;
use itertools::Itertools;

use crate::execute::Target;
use crate::judge::stop::WRONG_PATH;
use crate::lab::Lab;
use crate::result::{Grade, Verdict, Visibility};

pub fn handout(lab: &Lab) -> IndexMap<String, Vec<String>> {
    let ids = |names: &Vec<crate::lab::Name>| names.iter().map(|id| id.text.clone()).collect();
    lab.spec.handout.iter().map(|(place, names)| (place.clone(), ids(names))).collect()
}

pub fn add(grade: &mut Grade, target: &Target) {
    let paths = target.lab.spec.fixtures.values().map(|fixture| fixture.path.as_str());
    let paths = paths.collect_vec();
    for case in grade.cases.iter_mut().filter(|case| case.cause.as_deref() == Some(WRONG_PATH)) {
        case.hint = right_path(&case.message, &paths).or(case.hint.take());
    }
    // Reading the source costs a start of Python, which a nearly finished program is spared.
    let visible = || grade.cases.iter().filter(|case| case.visibility == Visibility::Visible);
    let lost = visible().filter(|case| matches!(case.verdict, Verdict::Fail | Verdict::Skipped));
    let is_unfinished = lost.clone().count() * 4 > visible().count();
    let calls = lost.filter_map(|case| Some(case.message.strip_prefix('`')?.split_once('(')?.0));
    let calls = calls.collect_vec();
    if is_unfinished || !calls.is_empty() {
        let mut unwritten = target.unwritten().unwrap_or_default();
        unwritten.retain(|it| is_unfinished || calls.contains(&it.function.as_str()));
        grade.unwritten = unwritten;
    }
}

/// Names the one course file that the error names too, or else all of them.
fn right_path(error: &str, paths: &[&str]) -> Option<String> {
    let last_line = error.lines().last()?;
    let is_named = |path: &&&str| path.rsplit('/').next().is_some_and(|it| last_line.contains(it));
    match (paths.iter().filter(is_named).exactly_one(), paths) {
        (_, []) => None,
        (Ok(path), _) | (_, [path]) => {
            Some(format!("Open `{path}`, with the path written just so."))
        }
        _ => Some(format!(
            "Write the path just so. The course's files are `{}`.",
            paths.join("` and `")
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::right_path;

    #[test]
    fn a_wrong_path_is_told_the_right_one() {
        let paths = ["/doc/puzzles.txt", "/doc/words.txt"];
        let told = |wrong| right_path(&format!("puzzles.txt\nNo such file: '{wrong}'"), &paths);
        assert_eq!(
            told("C:/words.txt").unwrap(),
            "Open `/doc/words.txt`, with the path written just so."
        );
        assert!(told("list.txt").unwrap().ends_with("`/doc/puzzles.txt` and `/doc/words.txt`."));
        assert_eq!(right_path("No such file", &[]), None);
    }
}
