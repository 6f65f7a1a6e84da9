//! Runs the examples on every page of the manual, and checks that the reference is whole.
//!
//! The words after a block's fence say how it is run. `LAB` is a folder of `examples/labs`.
//!
//! | Fence | The block |
//! |---|---|
//! | `yaml steps=LAB` | Is the steps of a case. The solution and a sample pass it, and an empty program fails. |
//! | `yaml cases=LAB` | Is a whole case file, tried in the same way. |
//! | `yaml lab=LAB` | Replaces those keys of `lab.yaml`, and the solution still passes. |
//! | `KIND from=PATH` | Is an excerpt of that file of the project. |
//! | Any, under the line `` `PATH`: `` | Is written to that file, for the page's `console` blocks. |
//! | `console` | In the tutorial and the recipes, is run, and must print the lines that it shows. |

use std::collections::BTreeSet;

use serde_json::Value;

use crate::scratch::{Scratch, case, project};

const TUTORIAL: &str = "docs/writing-a-lab.md";

/// A fenced block, with the word or words after its fence and the line of prose above it.
struct Block {
    lead: String,
    kind: String,
    text: String,
}

impl Block {
    fn file(&self) -> Option<&str> {
        self.lead.strip_prefix('`')?.strip_suffix("`:").filter(|path| !path.contains('`'))
    }
}

/// Paths from the top of the project.
fn pages() -> Vec<String> {
    let paths = walkdir::WalkDir::new(project("docs")).sort_by_file_name().into_iter();
    let names = paths.map(|entry| {
        entry.unwrap().path().strip_prefix(project("")).unwrap().display().to_string()
    });
    names.filter(|name| name.ends_with(".md")).chain(["README.md".to_owned()]).collect()
}

fn page(name: &str) -> String {
    std::fs::read_to_string(project(name)).unwrap()
}

fn is_recipe(name: &str) -> bool {
    name.starts_with("docs/recipes/")
}

fn blocks(name: &str) -> Vec<Block> {
    let page = page(name);
    let pieces: Vec<&str> = page.split("\n```").collect();
    let block = |pair: &[&str; 2]| {
        let (kind, text) = pair[1].split_once('\n').unwrap();
        Block {
            lead: pair[0].trim().lines().last().unwrap_or_default().to_owned(),
            kind: kind.to_owned(),
            text: format!("{text}\n"),
        }
    };
    pieces.as_chunks().0.iter().map(block).collect()
}

/// Writes the page's files and runs its commands, in order. Returns how many it ran.
fn follow(name: &str, scratch: &Scratch) -> usize {
    let mut commands = 0;
    for block in blocks(name) {
        if block.kind != "console" {
            block.file().inspect(|path| scratch.write(path, &block.text));
            continue;
        }
        for session in format!("\n{}", block.text).split("\n$ ").skip(1) {
            let (command, shown) = session.split_once('\n').unwrap_or((session, ""));
            let (program, arguments) = command.split_once(' ').unwrap();
            println!("{name}: {command}");
            let ran = match program {
                "grader" => scratch.grader(arguments),
                _ => scratch.run(program, &shlex::split(arguments).unwrap()),
            };
            let status =
                if shown.starts_with("error: ") { 2 } else { shown.contains("FAIL").into() };
            shown.lines().fold(ran.exits(status), |ran, line| ran.says(line));
            commands += 1;
        }
    }
    commands
}

#[test]
fn the_tutorial_works_from_top_to_bottom() {
    assert!(follow(TUTORIAL, &Scratch::empty()) > 5);
}

#[test]
fn the_recipes_work_from_top_to_bottom() {
    let commands = pages().into_iter().filter(|name| is_recipe(name)).map(|name| {
        let scratch = Scratch::empty();
        scratch.copy("examples", "examples");
        follow(&name, &scratch)
    });
    assert!(commands.sum::<usize>() > 0);
}

/// Each block of any page whose fence has `KEY=VALUE`: the value, and the block's text.
fn examples(key: &str) -> Vec<(String, String)> {
    let with_key =
        |block: Block| Some((block.kind.split_once(&format!(" {key}="))?.1.to_owned(), block.text));
    pages().iter().flat_map(|name| blocks(name)).filter_map(with_key).collect()
}

#[test]
fn every_yaml_example_says_how_to_run_it_or_at_least_parses() {
    for name in pages() {
        let blocks = blocks(&name);
        let has_commands = blocks.iter().any(|block| block.kind == "console");
        let is_about_labs =
            is_recipe(&name) || [TUTORIAL, "docs/case-language.md"].contains(&name.as_str());
        for block in blocks.iter().filter(|block| block.kind.starts_with("yaml")) {
            let keys = [" steps=", " cases=", " lab=", " from="];
            let is_run = keys.iter().any(|key| block.kind.contains(key))
                || has_commands && block.file().is_some();
            assert!(is_run || !is_about_labs, "nothing runs this in {name}:\n{}", block.text);
            if let Err(error) = serde_saphyr::from_str::<Value>(&block.text) {
                panic!("{name}: {error}");
            }
        }
    }
}

#[test]
fn excerpts_match_their_files() {
    let unindented = |text: &str| Vec::from_iter(text.lines().map(str::trim)).join("\n");
    for (path, excerpt) in examples("from") {
        assert!(unindented(&page(&path)).contains(&unindented(&excerpt)), "{path}:\n{excerpt}");
    }
}

#[test]
fn example_cases_pass_right_programs_and_fail_an_empty_one() {
    let steps = examples("steps").into_iter().map(|(lab, steps)| (lab, case(&steps)));
    let case_files: Vec<_> = steps.chain(examples("cases")).collect();
    assert!(case_files.len() > 5);
    for (lab, text) in case_files {
        let scratch = Scratch::empty();
        scratch.copy(&format!("examples/labs/{lab}"), "lab");
        let spec: Value = serde_saphyr::from_str(&scratch.read("lab/lab.yaml")).unwrap();
        let main_file = spec["files"][0].as_str().unwrap();
        scratch.write(&format!("empty/{main_file}"), "");
        // All the rules of play in a lab make one game, so the lab's own must go.
        match text.contains("play:") {
            true => scratch.replace("lab/lab.yaml", "[cases.yaml]", "[example.yaml]"),
            false => {
                scratch.replace("lab/lab.yaml", "case_files: [", "case_files: [example.yaml, ")
            }
        }
        scratch.write(
            "lab/example.yaml",
            &text.replacen("format: 1\n", "format: 1\npart: example\n", 1),
        );
        println!("{lab}:\n{text}");
        let sample = scratch.files("lab", main_file).into_iter().find(|path| {
            path.starts_with("lab/samples/")
                && !scratch.path(path).with_file_name("wrong.json").exists()
        });
        let sample = sample.as_deref().and_then(|path| path.strip_suffix(main_file));
        for right in sample.into_iter().chain(["lab/solution"]) {
            scratch.grader(&format!("check {right} --lab ./lab --part example")).succeeds();
        }
        scratch.grader("check empty --lab ./lab --part example").exits(1);
    }
}

/// Puts each example in place of the same keys of its lab, and grades the lab's solution.
fn settings_work(in_c: bool) {
    let key = |line: &str| {
        Some(line.split_once(':')?.0.to_owned()).filter(|key| !key.starts_with([' ', '#']))
    };
    for (lab, example) in examples("lab").into_iter().filter(|(lab, _)| lab.ends_with("-c") == in_c)
    {
        let scratch = Scratch::empty();
        scratch.copy("examples/labs", "");
        let replaced: Vec<String> = example.lines().filter_map(key).collect();
        let mut is_kept = true;
        let file = format!("{lab}/lab.yaml");
        let original = scratch.read(&file);
        let kept = original.split_inclusive('\n').filter(|line| {
            is_kept = key(line).map_or(is_kept, |key| !replaced.contains(&key));
            is_kept
        });
        scratch.write(&file, &(kept.collect::<String>() + &example));
        scratch.grader(&format!("check {lab}/solution --lab {lab}")).succeeds();
    }
}

#[test]
fn example_settings_work() {
    settings_work(false);
}

#[test]
#[ignore = "needs a C compiler"]
fn the_example_build_step_works() {
    settings_work(true);
}

/// The keys and the fixed words of a schema.
fn spellings(schema: &Value, found: &mut BTreeSet<String>) {
    found
        .extend(schema["properties"].as_object().into_iter().flat_map(|keys| keys.keys().cloned()));
    let words = schema["enum"].as_array().into_iter().flatten().chain([&schema["const"]]);
    found.extend(words.filter_map(|word| word.as_str().map(str::to_owned)));
    let inner = schema.as_object().into_iter().flat_map(|map| map.values());
    inner.chain(schema.as_array().into_iter().flatten()).for_each(|inner| spellings(inner, found));
}

/// The reference is docs/case-language.md, with the recipes and the pages on labs and games.
fn assert_in_reference(names: impl IntoIterator<Item = String>) {
    let is_reference = |name: &&String| {
        is_recipe(name) || ["language", "lab", "judging"].iter().any(|word| name.contains(word))
    };
    let page: String = pages().iter().filter(is_reference).map(|name| page(name)).collect();
    let prose: String = page.split("```").step_by(2).collect();
    let code = prose.split('`').skip(1).step_by(2);
    let words: BTreeSet<&str> =
        code.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
    let missing: Vec<String> =
        names.into_iter().filter(|name| !words.contains(name.as_str())).collect();
    assert!(missing.is_empty(), "the manual does not describe {missing:?}");
}

#[test]
fn the_reference_has_every_verb_and_key() {
    let mut names = BTreeSet::new();
    spellings(&Scratch::empty().grader("schema").succeeds().json(), &mut names);
    assert!(["expect", "asks", "in", "case_files"].iter().all(|name| names.contains(*name)));
    assert_in_reference(names);
}

#[test]
fn the_reference_has_every_value_of_the_built_in_dealers() {
    for lab in ["twist", "scrabble", "ghost"] {
        let scratch = Scratch::empty();
        scratch.grader(&format!("new lab --from {lab}")).succeeds();
        scratch.replace("lab/lab.yaml", "case_files: [", "case_files: [mine.yaml, ");
        scratch.write("lab/mine.yaml", &case("- expect: \"{{ no_such_variable }}\""));
        let refusal = scratch.grader("verify lab").exits(2).stderr;
        let (_, choices) = refusal.split_once("The choices are: ").unwrap();
        let names = choices.split_once('.').unwrap().0.split(", ");
        let lab_file = scratch.read("lab/lab.yaml");
        let is_the_labs_own = |name: &str| {
            lab_file.contains(&format!("name: {name},"))
                || lab_file.contains(&format!("\n  {name}: "))
        };
        assert_in_reference(names.filter(|name| !is_the_labs_own(name)).map(str::to_owned));
    }
}
