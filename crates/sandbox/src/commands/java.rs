//! Editors put a `package` line in a new Java file, and `java Main` then cannot find its class.

use std::fs;
use std::path::Path;

use super::programs_in;
use crate::plan::Plan;
use engine::folder::Folder;
use engine::submission::java_package;

/// `javac` looks for a class in the folder of its package, so each source gets a copy there.
pub fn with_sources_in_their_packages(folder: &Folder, command: &[String]) -> Folder {
    let mut whole = folder.clone();
    if !programs_in(command).iter().any(|program| Path::new(program).ends_with("javac")) {
        return whole;
    }
    // A script that searches for the sources would find both.
    let searches = command.iter().any(|word| word.contains("find ") || word.contains("*/"));
    for (path, source) in folder.files().filter(|(path, _)| path.ends_with(".java") && !searches) {
        let name = path.rsplit('/').next().unwrap_or(path);
        let place = java_package(source).map(|it| format!("{}/{name}", it.replace('.', "/")));
        if let Some(place) = place.filter(|place| whole.get(place).is_none()) {
            // If a file has the folder's name, the compiler says what it misses.
            let _ = whole.insert(&place, source);
        }
    }
    whole
}

pub fn plan_run(plan: &mut Plan) {
    if plan.command.first().is_some_and(|program| Path::new(program).ends_with("java")) {
        find_main_class_in_its_package(&mut plan.command[1..], &plan.working_folder);
        // Java does not read TMPDIR.
        plan.command.insert(1, format!("-Djava.io.tmpdir={}", plan.writable.display()));
    }
}

/// Gives the main class its full name in `java`'s arguments, and puts it where that name leads.
fn find_main_class_in_its_package(arguments: &mut [String], working_folder: &Path) {
    let source_of = |class: &str| fs::read(working_folder.join(format!("{class}.java"))).ok();
    let main = arguments.iter_mut().find_map(|word| Some((source_of(word)?, word)));
    let Some((source, class)) = main else { return };
    let Some(package) = java_package(&source) else { return };
    // `javac -d` has made the package's folder already. Plain `javac` leaves classes at the top.
    let folder = working_folder.join(package.replace('.', "/"));
    if !folder.join(format!("{class}.class")).exists() && fs::create_dir_all(&folder).is_ok() {
        for entry in fs::read_dir(working_folder).into_iter().flatten().flatten() {
            if entry.path().extension().is_some_and(|ending| ending == "class") {
                let _ = fs::rename(entry.path(), folder.join(entry.file_name()));
            }
        }
    }
    *class = format!("{package}.{class}");
}
