//! Editors put a `package` line in a new Java file, and `java Main` then cannot find its class.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

/// Only comments may come before the line.
static PACKAGE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\A\x{feff}?(?:\s|//.*\n|/\*(?s:.*?)\*/)*package\s+([\w$]+(?:\.[\w$]+)*)\s*;")
        .unwrap()
});

/// Gives the main class its full name in a `java` command, and puts it where that name leads.
pub fn find_main_class_in_its_package(command: &mut [String], working_folder: &Path) {
    let [program, arguments @ ..] = command else { return };
    if !Path::new(program).ends_with("java") {
        return;
    }
    let source_of = |class: &str| fs::read(working_folder.join(format!("{class}.java"))).ok();
    let main = arguments.iter_mut().find_map(|word| Some((source_of(word)?, word)));
    let Some((source, class)) = main else { return };
    let source = String::from_utf8_lossy(&source);
    let Some(package) = PACKAGE.captures(&source).map(|found| found[1].to_owned()) else { return };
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

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_real_package_line_counts() {
        let package = |source| super::PACKAGE.captures(source).map(|found| found[1].to_owned());
        assert_eq!(package("/* Lab\n 3 */ // Ada\r\npackage edu.lab3 ;").unwrap(), "edu.lab3");
        assert_eq!(package("// package old;\nclass Main {}"), None);
        assert_eq!(package("/*\npackage old;\n*/ class Main {}"), None);
    }
}
