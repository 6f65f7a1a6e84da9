//! Reads and changes `rulings.yaml`.
//!
//! A change adds entries at the end and cuts out the lines of those that it removes, so whatever
//! else a person has written stays as it is.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::applied;
use super::ruling::Ruling;
use super::signed::Signed;
use crate::records::store::{Store, read_if_there};
use crate::text::count;
use engine::yaml::{self, Located};
use reference::text::decode;

pub const NAME: &str = "rulings.yaml";
/// The file as the grader last saw it, among the records.
pub const COPY: &str = "rulings-copy.yaml";
const FORMAT: u32 = 1;
const INDENT: &str = "  ";

const PREAMBLE: &str = "\
# Your decisions for this class. `grader review` keeps the list, and you may edit it.
# Of two entries about the same thing, the later counts. Students see each comment, and never a reason.
#
#   - adjust: {student: ID, points: -2, comment: TEXT}
#   - case: {student: ID, case: CASE, points: 3, comment: TEXT}
#   - points: {student: ID, item: ITEM, points: 4, comment: TEXT}
#   - override: {student: ID, score: 90, reason: TEXT}
#   - partners: [ID, ID]
#   - late_policy: {penalty: 10%/day, grace: 15m}
";

const LAID_OUT_AGAIN: &str = "\
# The grader could not change this file as it was laid out, so it wrote the entries out again below.
# This is what the file held, and you may delete it:
";

#[derive(Deserialize)]
struct Version {
    format: u32,
}

#[derive(Serialize)]
struct Heading<'a> {
    format: u32,
    lab: &'a str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    format: u32,
    lab: String,
    rulings: Option<Vec<Located<Signed>>>,
}

/// The file as it was at one moment.
#[derive(Default)]
pub struct RulingsFile {
    path: PathBuf,
    lab: String,
    /// `None` if there was no file.
    bytes: Option<Vec<u8>>,
    text: String,
    pub entries: Vec<Located<Signed>>,
}

impl RulingsFile {
    pub fn read(store: &Store, lab: &str) -> Result<RulingsFile> {
        let path = store.out().join(NAME);
        let bytes = read_if_there(&path)?;
        let text = match bytes.as_deref().map(decode).filter(|text| !text.trim().is_empty()) {
            Some(text) => text,
            None => ensure_nothing_is_lost(store, lab).and_then(|()| empty(lab))?,
        };
        let entries = parse(&path, &text, lab)?;
        Ok(RulingsFile { path, lab: lab.to_owned(), bytes, text, entries })
    }

    /// Whether the file on the disk is still this one.
    pub fn is_current(&self) -> bool {
        read_if_there(&self.path).is_ok_and(|bytes| bytes == self.bytes)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn signed(&self) -> impl Iterator<Item = &Signed> {
        self.entries.iter().map(|entry| &entry.value)
    }

    pub fn rulings(&self) -> impl Iterator<Item = &Ruling> {
        self.signed().map(|entry| &entry.ruling)
    }

    /// The file without the entries at the places in `remove`, and with more. Nothing is written yet.
    pub fn changed(&self, remove: &BTreeSet<usize>, add: &[Signed]) -> Result<RulingsFile> {
        let kept = self.signed().enumerate().filter(|(place, _)| !remove.contains(place));
        let wanted = kept.map(|(_, entry)| entry).chain(add).collect_vec();
        let with_text = |text: String| {
            let entries = parse(&self.path, &text, &self.lab)?;
            let (path, lab, bytes) = (self.path.clone(), self.lab.clone(), text.clone().into());
            let file = RulingsFile { path, lab, bytes: Some(bytes), text, entries };
            ensure!(file.signed().eq(wanted.iter().copied()), "{NAME} would not read back");
            Ok(file)
        };
        let first_line = self.entries.first().map(|entry| entry.at.excerpt.as_str());
        let indent =
            first_line.map_or(INDENT, |line| &line[..line.len() - line.trim_start().len()]);
        with_text(self.text_without(remove) + &as_list(add, indent)?).or_else(|_| {
            let earlier = self.text.lines().map(|line| format!("# | {line}\n")).join("");
            let (start, list) = (empty(&self.lab)?, as_list(&wanted, INDENT)?);
            with_text(format!("{LAID_OUT_AGAIN}{earlier}\n{start}{list}"))
        })
    }

    /// An entry's lines run to the start of the next, but lines of comment among them are kept.
    fn text_without(&self, remove: &BTreeSet<usize>) -> String {
        let is_removed = |number: usize| {
            let before = self.entries.partition_point(|entry| entry.at.line <= number);
            before.checked_sub(1).is_some_and(|place| remove.contains(&place))
        };
        let is_kept = |(number, line): &(usize, &str)| {
            line.trim_start().starts_with('#') || !is_removed(*number)
        };
        let kept = (1..).zip(self.text.trim_end().lines()).filter(is_kept);
        kept.map(|(_, line)| line).join("\n") + "\n"
    }

    /// Puts this file in the place of `earlier`, whole or not at all. The caller holds the [`lock`].
    pub fn write_over(&self, earlier: &RulingsFile) -> Result<()> {
        // Instructors may keep the real file elsewhere, under version control.
        let path = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        let draft = path.with_file_name(format!(".{NAME}.new"));
        let write = || {
            let mut file = File::create(&draft)?;
            if let Ok(metadata) = path.metadata() {
                file.set_permissions(metadata.permissions())?;
            }
            file.write_all(self.text.as_bytes())?;
            file.sync_all()?;
            // An editor takes no lock, so look once more.
            ensure!(earlier.is_current(), "it was edited just now. Try again");
            Ok(fs::rename(&draft, &path)?)
        };
        write()
            .inspect_err(|_| drop(fs::remove_file(&draft)))
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// Keeps other graders from changing the file until the result is dropped.
pub fn lock(store: &Store) -> Result<File> {
    let path = store.record_path("rulings.lock");
    let file = File::options().append(true).create(true).open(&path);
    let file = file.with_context(|| format!("cannot write {}", path.display()))?;
    // Some cluster file systems have no locks at all, which is no reason to refuse.
    let _ = file.lock();
    Ok(file)
}

/// Gives the instructor a file to edit.
pub fn start(store: &Store, lab: &str) -> Result<()> {
    let (path, _lock) = (store.out().join(NAME), lock(store)?);
    if path.symlink_metadata().is_ok() {
        return Ok(());
    }
    store.replace_durably(&path, empty(lab)?.as_bytes())
}

/// An editor can leave an empty file when its disk is full, and a sync can drop one.
fn ensure_nothing_is_lost(store: &Store, lab: &str) -> Result<()> {
    let (path, copy) = (store.out().join(NAME), store.record_path(COPY));
    let (known, advice) = match read_if_there(&copy)? {
        Some(bytes) => {
            (entries_in(COPY, &decode(&bytes))?.len(), format!("Copy {} over it", copy.display()))
        }
        None => (applied::load(store, [].iter())?.len(), "Restore it from a backup".to_owned()),
    };
    ensure!(
        known == 0,
        "{} is empty or missing, and it last held {}. {advice}. To start again with none, put \
         this line in it: {{format: {FORMAT}, lab: {}}}",
        path.display(),
        count(known, "ruling"),
        yaml::quoted(lab)
    );
    Ok(())
}

/// The entries of a file for any lab.
pub fn entries_in(name: &str, text: &str) -> Result<Vec<Signed>> {
    let entries = yaml::from_file::<Contents>(name, text)?.rulings.unwrap_or_default();
    Ok(entries.into_iter().map(|entry| entry.value).collect())
}

pub fn at_line(entry: &Located<Signed>, problem: &str) -> String {
    format!("{NAME}, line {}: {problem}", entry.at.line)
}

fn empty(lab: &str) -> Result<String> {
    Ok(format!("{PREAMBLE}{}rulings:\n", yaml::to_string(&Heading { format: FORMAT, lab })?))
}

fn as_list(rulings: &[impl Serialize], indent: &str) -> Result<String> {
    let list = if rulings.is_empty() { String::new() } else { yaml::to_string(&rulings)? };
    Ok(textwrap::indent(&list, indent))
}

fn parse(path: &Path, text: &str, lab: &str) -> Result<Vec<Located<Signed>>> {
    let name = path.display().to_string();
    let contents = yaml::from_file::<Contents>(&name, text);
    // A later format may not parse, and then its number is the better explanation.
    let format = match &contents {
        Ok(contents) => contents.format,
        Err(_) => yaml::from_file::<Version>(&name, text)?.format,
    };
    ensure!(
        format == FORMAT,
        "{name} is in format {format}, and this grader reads format {FORMAT}"
    );
    let contents = contents?;
    ensure!(
        contents.lab == lab,
        "{name} is for the lab {:?}, not {lab:?}. Give each lab its own --out",
        contents.lab
    );
    let entries = contents.rulings.unwrap_or_default();
    for entry in &entries {
        entry.value.ruling.check().map_err(|error| entry.at.mistake(error.to_string()))?;
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::decisions::rulings::{CasesGave, Decision, Done, Message};

    fn file_of(text: &str) -> RulingsFile {
        let (path, lab) = (PathBuf::from(NAME), "a".to_owned());
        let entries = parse(&path, text, &lab).unwrap();
        RulingsFile { path, lab, bytes: None, text: text.to_owned(), entries }
    }

    fn done(student: &str) -> Signed {
        Ruling::Done(Done { student: student.to_owned(), submission: None }).into()
    }

    #[test]
    fn a_change_touches_only_the_lines_of_its_entries() {
        let start = "format: 1\nlab: a\nrulings:\n";
        let file = file_of(&format!(
            "{start}- done:\n    student: x\n# About y\n\n- done: {{student: y}}  # Mine\n"
        ));
        assert_eq!(
            file.changed(&[0].into(), &[done("z")]).unwrap().text.replace(['"', '\''], ""),
            format!("{start}# About y\n- done: {{student: y}}  # Mine\n- done:\n    student: z\n")
        );
    }

    #[test]
    fn a_layout_that_cannot_be_added_to_is_kept_as_a_comment() {
        for text in [
            "{format: 1, lab: a, rulings: [done: {student: x}]} # Mine",
            "rulings:\n  - done: {student: x} # Mine\nformat: 1\nlab: a",
        ] {
            let changed = file_of(text).changed(&[].into(), &[done("y")]).unwrap();
            assert_eq!(changed.signed().cloned().collect_vec(), [done("x"), done("y")]);
            assert!(changed.text.contains("# Mine"));
        }
    }

    proptest! {
        #[test]
        fn any_quote_is_read_back_as_written(
            quote in prop_oneof![
                prop::collection::vec(any::<char>(), 0..30).prop_map(String::from_iter),
                "[-#:`~\u{a0}\n\t a0]{0,6}|null|007|1e3|no",
            ]
        ) {
            let (case, question, verdict) = (Some("007".into()), None, Decision::Fail);
            let by = Some(quote.clone());
            let ruling = Ruling::Message(Message { case, question, quote, verdict, reason: None });
            let entry = Signed { by, ..Signed::against(ruling, Some(CasesGave::Points(7.5))) };
            let file = file_of(&empty("a").unwrap());
            let added = file.changed(&[].into(), std::slice::from_ref(&entry)).unwrap();
            prop_assert!(added.signed().eq([&entry]));
            prop_assert_eq!(added.changed(&[0].into(), &[]).unwrap().text, file.text);
        }
    }
}
