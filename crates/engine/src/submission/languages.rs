//! What a program needs, by the rules of its language, in order to find its own files.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::names::extension;
use crate::folder::Folder;

/// Each copy is written for every run.
const MOST_COPIES: usize = 8;

/// The name on a Java file's `package` line.
pub fn java_package(source: &[u8]) -> Option<String> {
    // Only comments may come before the line.
    static PACKAGE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\A\x{feff}?(?:\s|//.*\n|/\*(?s:.*?)\*/)*package\s+([\w$]+(?:\.[\w$]+)*)\s*;")
            .expect("a tested pattern")
    });
    PACKAGE.captures(&String::from_utf8_lossy(source)).map(|found| found[1].to_owned())
}

/// The folder above all the packages of a Java file that lies in `home`.
pub fn java_source_root<'a>(home: &'a str, source: &[u8]) -> Option<&'a str> {
    let root = home.strip_suffix(&java_package(source)?.replace('.', "/"))?;
    if root.is_empty() { Some(root) } else { root.strip_suffix('/') }
}

/// What stands in quotes and looks like a file's path.
pub fn quoted_paths(source: &str) -> impl Iterator<Item = String> {
    static QUOTED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"["']([\w./\\ -]+\.\w+)["']"#).expect("a tested pattern"));
    let quoted = QUOTED.captures_iter(source);
    quoted.map(|found| found[1].trim_start_matches("./").replace(r"\\", r"\"))
}

/// Each path in quotes that finds a file only as Windows reads it, with that file's real path.
/// Python's runner does this while the program runs, for paths that are put together too.
pub fn misspelt_paths<'a>(
    folder: &'a Folder,
    sources: impl Iterator<Item = &'a str>,
) -> Vec<(String, String)> {
    let sources = sources.filter(|name| !matches!(extension(name).as_str(), "py" | "txt" | "md"));
    let texts = sources.filter_map(|name| str::from_utf8(folder.get(name)?).ok());
    let paths = texts.flat_map(quoted_paths).unique();
    let with_its_file = |path: String| {
        let as_on_windows = path.trim_start_matches(r".\").replace('\\', "/");
        let (real, _) =
            folder.files().find(|(real, _)| real.eq_ignore_ascii_case(&as_on_windows))?;
        Some((path, real.to_owned()))
    };
    let missing = paths.filter(|path| folder.get(path).is_none());
    missing.filter_map(with_its_file).take(MOST_COPIES).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_real_package_line_counts() {
        let package = |source: &str| super::java_package(source.as_bytes());
        assert_eq!(package("/* Lab\n 3 */ // Ada\r\npackage edu.lab3 ;").unwrap(), "edu.lab3");
        assert_eq!(package("// package old;\nclass Main {}"), None);
        assert_eq!(package("/*\npackage old;\n*/ class Main {}"), None);
    }
}
