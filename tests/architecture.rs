//! Imports go one way, in the order that docs/architecture.md lists.

use std::fs;
use std::path::Path;

use regex::Regex;
use walkdir::WalkDir;

#[test]
fn a_module_imports_only_those_listed_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let map = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let row = Regex::new(r"(?m)^\| `((?:src/)?(\w+)(?:/|\.rs))` \|").unwrap();
    let import = Regex::new(r"\bcrate::(\w+|\{[^}]*)").unwrap();

    let mut allowed = vec!["seeded"];
    for (_, [path, module]) in row.captures_iter(&map).map(|row| row.extract()) {
        allowed.push(module);
        let files = WalkDir::new(root.join(path)).into_iter().map(|file| file.unwrap().into_path());
        for file in files.filter(|file| file.extension().is_some_and(|ending| ending == "rs")) {
            let source = fs::read_to_string(&file).unwrap();
            for (written, [imported]) in import.captures_iter(&source).map(|found| found.extract())
            {
                let mut modules = imported.trim_start_matches('{').split(", ");
                assert!(
                    modules.all(|name| allowed.contains(&name)),
                    "{} has `{written}`",
                    file.display()
                );
            }
        }
    }
    let declared = fs::read_to_string(root.join("src/lib.rs")).unwrap();
    for module in declared.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')) {
        assert!(allowed.contains(&module), "the map has no row for `{module}`");
    }
}
