//! The instructor's solution: its files, its language, and how to run it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use engine::folder::Folder;
use engine::judge::agrees::Literals;
use engine::submission;
use reference::text::decode;

/// In its commands and its empty program, `NAME` is the main file without its ending,
/// `MAIN` is that file, and `SOURCES` are all the files with its ending.
pub struct Language {
    endings: &'static [&'static str],
    build: &'static str,
    /// Empty for Python, which the grader runs itself.
    run: &'static str,
    /// What only the main file has.
    entry_point: &'static str,
    empty_program: &'static str,
    /// How many games to try with the solution. Fewer where each start is slow.
    pub most_runs: usize,
    pub cpu_seconds: Option<u32>,
}

const QUICK: Language = Language {
    endings: &["py"],
    build: "",
    run: "",
    entry_point: "__main__",
    empty_program: "",
    most_runs: 240,
    cpu_seconds: None,
};
const SLOW: Language = Language { most_runs: 80, entry_point: "", ..QUICK };
const C: Language = Language {
    endings: &["c"],
    build: "cc SOURCES -o NAME -lm",
    run: "./NAME",
    entry_point: "main(",
    empty_program: "int main(void) { return 0; }\n",
    ..QUICK
};
const LANGUAGES: [Language; 8] = [
    QUICK,
    C,
    Language { endings: &["cpp", "cc"], build: "c++ SOURCES -o NAME", ..C },
    Language {
        endings: &["rs"],
        build: "rustc MAIN -o NAME",
        empty_program: "fn main() {}\n",
        ..C
    },
    Language {
        endings: &["go"],
        build: "go build -o NAME SOURCES",
        empty_program: "package main\n\nfunc main() {}\n",
        ..C
    },
    Language {
        endings: &["java"],
        build: "javac SOURCES",
        run: "java NAME",
        entry_point: "void main(",
        empty_program: "public class NAME {\n    public static void main(String[] args) {}\n}\n",
        cpu_seconds: Some(10),
        ..SLOW
    },
    Language { endings: &["js", "mjs"], run: "node MAIN", ..SLOW },
    Language { endings: &["rb"], run: "ruby MAIN", ..SLOW },
];

/// How other languages than Python ask for chance, which the grader cannot pin there.
const CALLS_ON_CHANCE: [&str; 5] = ["rand(", "random(", "Random(", "rand::", "rand."];

const WAYS_TO_WRITE: [&str; 5] =
    ["NAME\",\"w", "NAME\",\"a", "NAME\",mode=\"w", "Writer(\"NAME", "writeFileSync(\"NAME"];

pub struct Solution {
    /// The files that a student hands in, the main one first.
    pub sources: Vec<(String, Vec<u8>)>,
    /// The files that it names and finds beside it, which the course supplies.
    pub data: Vec<(String, Vec<u8>)>,
    pub language: &'static Language,
    pub literals: Literals,
    pub reads_the_date: bool,
}

impl Solution {
    /// `path` is the program's one file, or a folder of its files.
    pub fn open(path: &Path) -> Result<Solution> {
        let shown = path.display();
        let (files, beside) = if path.is_dir() {
            (Folder::read(path)?, path)
        } else {
            let bytes = fs::read(path).with_context(|| format!("cannot read {shown}"))?;
            let mut files = Folder::default();
            files.insert(&path.file_name().unwrap_or_default().to_string_lossy(), bytes)?;
            (files, path.parent().unwrap_or(path))
        };
        let is_source = |name: &str| {
            Literals::is_source(name) && !name.split('/').any(submission::is_left_by_opening)
        };
        let sources = files.files().filter(|(name, _)| is_source(name));
        let mut sources =
            sources.map(|(name, bytes)| (name.to_owned(), bytes.to_vec())).collect_vec();
        let language_of =
            |name: &str| LANGUAGES.iter().find(|it| it.endings.contains(&parts(name).1));
        let Some(language) = sources.iter().find_map(|(name, _)| language_of(name)) else {
            let endings = LANGUAGES.iter().flat_map(|it| it.endings).join(", .");
            bail!(
                "{shown} has no program. Name a file, or a folder with one, that ends in .{endings}."
            );
        };
        let main = main_file(&sources, language)
            .with_context(|| format!("cannot tell which file in {shown} starts the program. Keep only the program's own files there."))?;
        sources.swap(0, main);

        let mut literals = Literals::default();
        for (name, bytes) in &sources {
            let code = decode(bytes);
            ensure!(
                language.is_python() || !CALLS_ON_CHANCE.iter().any(|call| code.contains(call)),
                "{name} uses chance, which the grader can set only in Python. Write this lab by hand."
            );
            literals.add(name, &code);
        }
        let found = |name: String| Some((name.clone(), fs::read(beside.join(name)).ok()?));
        let code = sources
            .iter()
            .map(|(_, bytes)| decode(bytes))
            .join("\n")
            .replace(' ', "")
            .replace('\'', "\"");
        // A file that it writes may be left from an earlier run.
        let is_written = |name: &String| {
            WAYS_TO_WRITE.iter().any(|way| code.contains(&way.replace("NAME", name)))
        };
        let data = file_names(&literals.texts).into_iter().filter(|name| !is_written(name));
        let reads_the_date =
            language.is_python() && [".today(", ".now("].iter().any(|it| code.contains(it));
        Ok(Solution {
            data: data.filter_map(found).collect(),
            sources,
            language,
            literals,
            reads_the_date,
        })
    }

    pub fn main(&self) -> &str {
        &self.sources[0].0
    }

    pub fn build(&self) -> Vec<String> {
        self.command(self.language.build)
    }

    pub fn run(&self) -> Vec<String> {
        self.command(self.language.run)
    }

    pub fn empty_program(&self) -> String {
        self.language.empty_program.replace("NAME", parts(self.main()).0)
    }

    fn command(&self, written: &str) -> Vec<String> {
        let (name, ending) = parts(self.main());
        let words = written.split_whitespace().flat_map(|word| match word {
            "MAIN" => vec![self.main().to_owned()],
            "SOURCES" => {
                let files = self.sources.iter().map(|(file, _)| file.clone());
                files.filter(|file| parts(file).1 == ending).collect()
            }
            _ => vec![word.replace("NAME", name)],
        });
        words.collect()
    }
}

impl Language {
    pub fn is_python(&self) -> bool {
        self.run.is_empty()
    }
}

/// Those of the texts that may name a data file in the working folder.
pub fn file_names(texts: &[String]) -> Vec<String> {
    let is_a_name = |text: &&String| {
        let (name, ending) = parts(text);
        let is_plain = |part: &str| {
            !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
        };
        name.split('/').all(is_plain)
            && is_plain(ending)
            && ending.starts_with(char::is_alphabetic)
            && !Literals::is_source(text)
    };
    texts.iter().filter(is_a_name).unique().cloned().collect()
}

/// The only file with an entry point, or else the only one that no other names.
fn main_file(sources: &[(String, Vec<u8>)], language: &Language) -> Option<usize> {
    let own =
        || (0..sources.len()).filter(|it| language.endings.contains(&parts(&sources[*it].0).1));
    let has = |file: usize, text: &str| decode(&sources[file].1).contains(text);
    let is_named =
        |file: usize| own().any(|other| other != file && has(other, parts(&sources[file].0).0));
    let with_entry_point = own().filter(|file| has(*file, language.entry_point)).exactly_one().ok();
    with_entry_point.or_else(|| own().filter(|file| !is_named(*file)).exactly_one().ok())
}

fn parts(file: &str) -> (&str, &str) {
    file.rsplit_once('.').unwrap_or((file, ""))
}
