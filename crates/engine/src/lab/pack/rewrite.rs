//! Writes a lab's files again with only some cases, and only what those cases use.
//! A value or a dialogue that serves only a hidden case would give that case away, as a comment may.

use std::collections::BTreeSet;

use anyhow::Result;

use super::{LAST_SEED, Pack};
use crate::lab::spec::Deal;
use crate::lab::{Case, LAB_FILE, Lab, suite};
use crate::yaml::{self, Kind, Node};

/// The files, and every word that their templates hold.
pub fn with_only(lab: &Lab, kept: &[&Case]) -> Result<(Pack, BTreeSet<String>)> {
    let read = |name: &str| -> Result<Node> {
        Ok(yaml::from_file(&lab.source.path(name), &lab.source.read(name)?)?)
    };
    let probe = lab.spec.manners.iter().map(|manners| &manners.probe);
    let lists = kept.iter().flat_map(|case| case.all_step_lists()).chain(probe);
    let dialogues: BTreeSet<&str> = lists
        .flat_map(|steps| lab.reach(steps))
        .filter_map(|step| Some(&*step.dialogue()?.text))
        .collect();

    let mut pack = Pack { course_files: lab.course_files.clone(), ..Pack::default() };
    let mut words = BTreeSet::new();
    // A visible test has its file without the hidden ones.
    for test in kept.iter().filter_map(|case| case.test.as_ref()) {
        pack.insert(&test.file, test.suite.source.as_bytes());
        if let Ok(shared) = lab.source.read(&test.conftest()) {
            pack.insert(&test.conftest(), shared.as_bytes());
        }
    }
    for name in lab.spec.case_files.iter().filter(|name| !suite::is_test_file(name)) {
        let mut file = read(&name.text)?;
        retain(&mut file, "dialogues", |name| dialogues.contains(name));
        retain(&mut file, "cases", |id| kept.iter().any(|case| case.id.text == id));
        if ["dialogues", "cases"].iter().any(|key| value(&mut file, key).is_some()) {
            note_words(&file, &mut words);
            pack.insert(&name.text, written(&file));
        }
    }

    let mut settings = read(LAB_FILE)?;
    retain(&mut settings, "case_files", |name| pack.get(name).is_some());
    keep_requirements(&mut settings, kept);
    keep_values(lab, &mut settings, &mut words);
    // A named result may rest on a case that is gone, and the course's seed may be a secret.
    let is_whole = kept.len() == lab.cases.len();
    keep_keys(&mut settings, |key| match key {
        "results" => is_whole,
        "seed" => (1..=LAST_SEED).contains(&lab.seed),
        _ => true,
    });
    let is_used = |list: &str| matches!(lab.spec.deal, Some(Deal::Game(_))) || words.contains(list);
    retain(&mut settings, "lists", is_used);
    pack.insert(LAB_FILE, written(&settings));

    let lists = lab.spec.lists.iter().filter(|(list, _)| is_used(list)).map(|(_, file)| file);
    let in_play = lab.spec.fixtures.values().filter_map(|fixture| fixture.in_play.as_ref());
    for file in lists.chain(in_play) {
        pack.insert(&file.text, lab.source.read_named(file)?.as_bytes());
    }
    Ok((pack, words))
}

fn keep_requirements(settings: &mut Node, kept: &[&Case]) {
    let is_tested = |id: &str| kept.iter().any(|case| case.requirement == id);
    retain(settings, "requirements", is_tested);
    if let Some(handout) = value(settings, "handout") {
        for section in names(handout) {
            retain(handout, &section, is_tested);
        }
    }
    retain(settings, "handout", |_| true);
}

/// Keeps the named values that `words` lead to, and adds the words of their own templates.
fn keep_values(lab: &Lab, settings: &mut Node, words: &mut BTreeSet<String>) {
    let mut rest = settings.clone();
    keep_keys(&mut rest, |key| !["values", "deal"].contains(&key));
    note_words(&rest, words);
    let variants = match &lab.spec.deal {
        Some(Deal::Variants(variants)) => variants.as_slice(),
        _ => &[],
    };
    // A value may use only those before it.
    for (name, template) in variants.iter().flatten().chain(&lab.spec.values).rev() {
        if words.contains(name) {
            words.extend(template.variables().into_iter().flatten().map(|(name, _)| name));
        }
    }
    retain(settings, "values", |name| words.contains(name));
    let variants = value(settings, "deal").and_then(|deal| value(deal, "variants"));
    if let Some(Node { kind: Kind::List(variants), .. }) = variants {
        variants.iter_mut().for_each(|variant| keep_keys(variant, |name| words.contains(name)));
    }
}

fn note_words(node: &Node, words: &mut BTreeSet<String>) {
    match &node.kind {
        Kind::Text(text) if text.contains("{{") || text.contains("{%") => {
            words.extend(text.split(|c: char| !c.is_alphanumeric() && c != '_').map(String::from));
        }
        Kind::List(items) => items.iter().for_each(|item| note_words(item, words)),
        Kind::Map(entries) => entries.iter().for_each(|(_, value)| note_words(value, words)),
        Kind::Text(_) | Kind::Plain(_) => {}
    }
}

fn value<'a>(map: &'a mut Node, key: &str) -> Option<&'a mut Node> {
    let Kind::Map(entries) = &mut map.kind else { return None };
    entries.iter_mut().find(|(name, _)| name.text() == Some(key)).map(|(_, value)| value)
}

fn names(map: &Node) -> Vec<String> {
    let Kind::Map(entries) = &map.kind else { return Vec::new() };
    entries.iter().filter_map(|(name, _)| name.text().map(String::from)).collect()
}

fn keep_keys(map: &mut Node, keep: impl Fn(&str) -> bool) {
    if let Kind::Map(entries) = &mut map.kind {
        entries.retain(|(name, _)| name.text().is_some_and(&keep));
    }
}

/// Thins out what stands under `key`, and removes the key if nothing is left.
/// An entry of a map goes by its name, and an item of a list by its `id` or else its text.
fn retain(map: &mut Node, key: &str, keep: impl Fn(&str) -> bool) {
    let Some(node) = value(map, key) else { return };
    keep_keys(node, &keep);
    let left = match &mut node.kind {
        Kind::Map(entries) => entries.len(),
        Kind::List(items) => {
            items.retain_mut(|item| match value(item, "id") {
                Some(id) => id.text().is_some_and(&keep),
                None => item.text().is_some_and(&keep),
            });
            items.len()
        }
        Kind::Plain(text) | Kind::Text(text) => usize::from(keep(text)),
    };
    keep_keys(map, |name| name != key || left > 0);
}

/// The library would turn `1.10` into `1.1`, and a lab must type such text as it is written.
fn written(node: &Node) -> String {
    fn write(node: &Node, indent: &str) -> String {
        let deeper = &format!("{indent}  ");
        match &node.kind {
            Kind::Plain(text) => format!(" {text}"),
            Kind::Text(text) => format!(" {}", yaml::quoted(text)),
            Kind::List(items) if items.is_empty() => " []".to_owned(),
            Kind::Map(entries) if entries.is_empty() => " {}".to_owned(),
            Kind::List(items) => {
                items.iter().map(|item| format!("\n{indent}-{}", write(item, deeper))).collect()
            }
            Kind::Map(entries) => (entries.iter())
                .map(|(key, it)| {
                    format!("\n{indent}{}:{}", write(key, "").trim(), write(it, deeper))
                })
                .collect(),
        }
    }
    write(node, "").trim_start().to_owned() + "\n"
}
