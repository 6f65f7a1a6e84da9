//! Gradescope exports a folder for each submission, and one YAML file that says whose it is.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, Result};
use itertools::Itertools;
use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle};

use super::source::{Child, Source};
use super::uploads::{Contents, Uploads};
use crate::records::roster::Student;
use crate::records::time::Time;
use reference::text::decode;

const METADATA: &str = "submission_metadata.yml";
/// Ruby writes YAML 1.1, in which these end a line. A parser of YAML 1.2 takes them for letters.
const OLD_LINE_BREAKS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

#[derive(Default)]
struct Record {
    /// The key is their place in the list.
    submitters: BTreeMap<String, Student>,
    created_at: Option<String>,
}

pub fn is_metadata(child: &Child) -> bool {
    !child.is_folder && child.name == METADATA
}

pub fn read(children: &[Child], source: &Source) -> Result<Contents> {
    let metadata = children.iter().find(|child| is_metadata(child));
    let metadata = metadata.with_context(|| format!("the download has no {METADATA}"))?;
    let mut records = source.read(&metadata.path, read_records)?;

    let mut contents = Contents::default();
    let mut dated = Vec::new();
    for child in children.iter().filter(|child| !is_metadata(child)) {
        if !child.is_folder {
            contents.left_out.push(child.name.clone());
            continue;
        }
        let record = records.remove(&child.name).unwrap_or_default();
        let time = record.created_at.as_deref().and_then(|time| time.parse::<Time>().ok());
        dated.push((time, child, record));
    }
    contents.left_out.extend(
        records.keys().map(|folder| format!("{folder} (listed, but its folder is missing)")),
    );

    // Someone who is named on two submissions gets the later one.
    dated.sort_by_key(|(time, ..)| std::cmp::Reverse(time.map(Time::sort_key)));
    let shared = shared_ids(dated.iter().flat_map(|(.., record)| record.submitters.values()));
    let mut placed = HashSet::new();
    for (time, child, record) in dated {
        let theirs = record.submitters.values().filter(|student| shared.contains(&student.id));
        let notes = theirs.map(|it| format!("Someone else also has the student id {:?}", it.id));
        let notes = notes.collect();
        let mut students = students(record, &child.name, &shared);
        students.retain(|student| placed.insert(student.id.clone()));
        if students.is_empty() {
            contents.left_out.push(format!("{} (its students handed in again later)", child.name));
        } else {
            let parts = vec![child.named("")];
            contents.uploads.push(Uploads { students, time, parts, notes, ..Uploads::default() });
        }
    }
    contents.uploads.sort_by(|one, other| one.students[0].id.cmp(&other.students[0].id));
    Ok(contents)
}

/// The student numbers that several people have. Gradescope tells people apart by their address.
fn shared_ids<'a>(students: impl Iterator<Item = &'a Student>) -> HashSet<String> {
    let people = students.filter(|student| !student.id.is_empty()).unique_by(|student| {
        (&student.id, student.email.as_ref().unwrap_or(&student.name).to_lowercase())
    });
    people.map(|student| student.id.clone()).duplicates().collect()
}

/// The id is the student's own number, or failing that the email address, or the folder's name.
fn students(record: Record, folder: &str, shared: &HashSet<String>) -> Vec<Student> {
    if record.submitters.is_empty() {
        return vec![Student::new(folder, "")];
    }
    let identify = |(place, mut student): (String, Student)| {
        if student.id.is_empty() || shared.contains(&student.id) {
            student.id = student.email.clone().unwrap_or_else(|| format!("{folder}-{place}"));
        }
        student
    };
    record.submitters.into_iter().map(identify).collect()
}

/// Where the reader stands in one enclosing list or map.
enum Position {
    Item(usize),
    BeforeKey,
    Value(String),
}

/// Streams the file, because it holds the report of every attempt and can be very large.
fn read_records(file: &mut dyn Read) -> Result<BTreeMap<String, Record>> {
    BufReader::new(file).split(b'\n').process_results(|lines| {
        let text = lines.flat_map(|line| {
            decode(&line).replace(OLD_LINE_BREAKS, "\n").chars().chain(['\n']).collect_vec()
        });
        let mut records = BTreeMap::new();
        let mut anchors: HashMap<usize, String> = HashMap::new();
        let mut positions: Vec<Position> = Vec::new();
        for event in Parser::new_from_iter(text) {
            let finished = match event?.0 {
                Event::MappingStart { .. } => {
                    positions.push(Position::BeforeKey);
                    continue;
                }
                Event::SequenceStart { .. } => {
                    positions.push(Position::Item(1));
                    continue;
                }
                Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                    positions.pop();
                    String::new()
                }
                Event::Scalar { value: text, style: ScalarStyle::Plain { .. }, .. }
                    if matches!(&*text, "~" | "null") =>
                {
                    String::new()
                }
                Event::Scalar { value: text, anchor_id: 0, .. } => text.into_owned(),
                Event::Scalar { value: text, anchor_id: anchor, .. } => {
                    anchors.entry(anchor).or_insert(text.into_owned()).clone()
                }
                Event::Alias { anchor_id: anchor, .. } => {
                    anchors.get(&anchor).cloned().unwrap_or_default()
                }
                _ => continue,
            };
            note(&mut records, &positions, finished.trim());
            if let Some(position) = positions.last_mut() {
                *position = match position {
                    Position::Item(number) => Position::Item(*number + 1),
                    Position::BeforeKey => {
                        Position::Value(finished.trim_start_matches(':').to_owned())
                    }
                    Position::Value(_) => Position::BeforeKey,
                };
            }
        }
        Ok(records)
    })?
}

fn note(records: &mut BTreeMap<String, Record>, positions: &[Position], text: &str) {
    use Position::{Item, Value};
    match positions {
        _ if text.is_empty() => {}
        [Value(folder), Value(key)] if key == "created_at" => {
            records.entry(folder.clone()).or_default().created_at = Some(text.to_owned());
        }
        [Value(folder), Value(key), Item(number), Value(field)] if key == "submitters" => {
            let submitters = &mut records.entry(folder.clone()).or_default().submitters;
            let student =
                submitters.entry(number.to_string()).or_insert_with(|| Student::new("", ""));
            match field.as_str() {
                "name" => student.name = text.to_owned(),
                "sid" => student.id = text.to_owned(),
                "email" => student.email = Some(text.to_owned()),
                _ => {}
            }
        }
        _ => {}
    }
}
