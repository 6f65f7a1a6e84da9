//! Names the submissions that are the same but for comments, layout and names.
//!
//! This is for staff alone. Nothing here reaches a mark, or anything that a student is given.

mod differences;
mod fingerprint;
mod layout;
mod tokens;

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::output_files::OutputFiles;
use super::pages::inputs;
use crate::records::roster::{Roster, RosterEntry, Student};
use crate::records::sources::Sources;
use crate::records::store::Store;
use differences::Piece;
use engine::report::html;
use fingerprint::StarterLines;
use layout::Code;
pub use layout::FOLDER as CODE;

pub const PAGE: &str = "similar.html";
const STARTER: &str = "starter.json";
const CACHE: &str = "fingerprints.json";
/// A page with more columns than this cannot be read, and the rest are in the code folder.
const MOST_COLUMNS: usize = 6;

/// It saves reading every submission again after each ruling.
#[derive(Default, Serialize, Deserialize)]
struct Cache {
    /// A digest of the starter code and the grader's build.
    made_with: String,
    by_key: BTreeMap<String, Known>,
}

#[derive(Serialize, Deserialize)]
struct Known {
    fingerprint: Option<String>,
    files: Vec<String>,
}

#[derive(Default)]
pub struct Similarity {
    pub groups: usize,
    pub has_code: bool,
    /// For each student, the ids of those who handed in the same and are not their partners.
    pub same_as: HashMap<String, Vec<String>>,
}

#[derive(Serialize)]
struct Page<'a> {
    title: &'a str,
    has_starter: bool,
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Group {
    students: Vec<String>,
    columns: Vec<Column>,
    not_shown: usize,
}

/// One text, and everyone who handed in exactly that.
#[derive(Serialize)]
struct Column {
    students: Vec<String>,
    #[serde(skip)]
    texts: Vec<(String, String)>,
    files: Vec<(String, Vec<Piece>)>,
}

pub fn remember_starter(store: &Store, starter: &Sources) -> Result<()> {
    store.save(STARTER, starter)
}

/// `folders` has a safe name for each submission, and `partners` the lists in the rulings.
pub fn publish(
    files: &mut OutputFiles,
    store: &Store,
    roster: &Roster,
    folders: &[String],
    partners: &[Vec<String>],
) -> Result<Similarity> {
    let starter: Sources = store.load(STARTER)?.unwrap_or_default();
    let keys = roster.submissions.iter().map(|entry| roster.key(entry)).collect_vec();
    let known = fingerprints(store, &keys, &starter)?;

    let mut class = Vec::new();
    let mut by_fingerprint: BTreeMap<&str, Vec<&RosterEntry>> = BTreeMap::new();
    for ((entry, key), folder) in roster.submissions.iter().zip(keys).zip(folders) {
        if let Some(Known { fingerprint, files }) = known.get(&key) {
            class.push(Code { entry, key, folder, files });
            fingerprint.iter().for_each(|it| by_fingerprint.entry(it).or_default().push(entry));
        }
    }
    let mut similarity = Similarity { has_code: !class.is_empty(), ..Similarity::default() };
    if similarity.has_code {
        layout::write(files, store, &class, &starter)?;
    }

    let mut groups = by_fingerprint.into_values().collect_vec();
    groups.retain(|group| similarity.name_strangers(group, partners));
    groups.sort_by_key(|group| (std::cmp::Reverse(group.len()), &group[0].students[0].id));
    similarity.groups = groups.len();
    if !groups.is_empty() {
        let made_from = inputs(&(&roster.title, &roster.setup, &starter, &groups))?;
        files.write_from(PAGE, made_from, || {
            let groups = groups.iter().map(|group| side_by_side(store, roster, group)).collect();
            let has_starter = starter != Sources::default();
            html::similarity_page(&Page { title: &roster.title, has_starter, groups })
        })?;
    }
    Ok(similarity)
}

impl Similarity {
    /// Records who in `group` matches someone who is not their partner, and says if anyone does.
    fn name_strangers(&mut self, group: &[&RosterEntry], partners: &[Vec<String>]) -> bool {
        let are_partners = |one: &RosterEntry, other: &RosterEntry| {
            let lists = |ids: &[String], entry: &RosterEntry| ids.iter().any(|id| entry.is_by(id));
            std::ptr::eq(one, other)
                || one.group.as_ref().is_some_and(|it| !it.is_empty()) && one.group == other.group
                || partners.iter().any(|ids| lists(ids, one) && lists(ids, other))
        };
        let before = self.same_as.len();
        for entry in group {
            let strangers = group.iter().filter(|other| !are_partners(entry, other));
            let ids =
                strangers.flat_map(|other| &other.students).map(|it| it.id.clone()).collect_vec();
            if !ids.is_empty() {
                self.same_as.extend(entry.students.iter().map(|it| (it.id.clone(), ids.clone())));
            }
        }
        self.same_as.len() > before
    }
}

fn fingerprints(
    store: &Store,
    keys: &[String],
    starter: &Sources,
) -> Result<BTreeMap<String, Known>> {
    let made_with = inputs(starter)?;
    let earlier = store.load::<Cache>(CACHE).ok().flatten();
    let mut earlier = earlier.filter(|it| it.made_with == made_with).unwrap_or_default().by_key;
    let starter = StarterLines::new(starter);
    let work_out = |key: &str| {
        let sources = store.sources(key)?;
        let files = sources.programs().map(|(name, _)| name.to_owned()).collect();
        Some(Known { fingerprint: fingerprint::of(&sources, &starter), files })
    };
    let by_key = keys
        .iter()
        .unique()
        .filter_map(|key| Some((key.clone(), earlier.remove(key).or_else(|| work_out(key))?)));
    let cache = Cache { made_with, by_key: by_key.collect() };
    store.save(CACHE, &cache)?;
    Ok(cache.by_key)
}

fn side_by_side(store: &Store, roster: &Roster, group: &[&RosterEntry]) -> Group {
    let names = |entry: &RosterEntry| entry.students.iter().map(Student::label).join(" and ");
    let mut columns: Vec<Column> = Vec::new();
    for entry in group {
        let sources = store.sources(&roster.key(entry)).unwrap_or_default();
        let files = fingerprint::program(&sources).into_iter();
        let files = files.map(|(name, text)| (name.to_owned(), text.to_owned())).collect_vec();
        match columns.iter_mut().find(|column| column.texts == files) {
            Some(column) => column.students.push(names(entry)),
            None => columns.push(Column {
                students: vec![names(entry)],
                texts: files,
                files: Vec::new(),
            }),
        }
    }
    let not_shown = columns.len().saturating_sub(MOST_COLUMNS);
    columns.truncate(MOST_COLUMNS);
    for place in 0..columns.len() {
        // The first column is held against the second, and every other against the first.
        let other = columns.get(usize::from(place == 0)).unwrap_or(&columns[0]);
        let files = columns[place].texts.iter().enumerate().map(|(index, (name, text))| {
            let theirs = other.texts.get(index).map_or("", |(_, text)| text);
            (name.clone(), differences::between(text, theirs))
        });
        columns[place].files = files.collect();
    }
    Group { students: group.iter().map(|entry| names(entry)).collect(), columns, not_shown }
}
