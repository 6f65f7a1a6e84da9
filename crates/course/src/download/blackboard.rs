//! Blackboard names each file `<assignment>_<username>_attempt_<time>_<own name>`, and adds a
//! receipt for each attempt, whose name ends `<time>.txt`.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::Read;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use itertools::Itertools;
use regex::Regex;

use super::source::{Child, Part, Source};
use super::uploads::{Contents, Uploads};
use crate::records::roster::Student;
use crate::records::time::{Time, Zone};
use reference::text::decode;

const LONGEST_RECEIPT: u64 = 1 << 20;
/// These are the American and the British form, once the weekday and the zone are taken off.
const RECEIPT_TIMES: [&str; 2] = ["%B %d, %Y %I:%M:%S %p", "%d %B %Y %H:%M:%S"];

struct FileName<'a> {
    /// The assignment and the username, either of which may hold a `_`.
    owner: &'a str,
    time: &'a str,
    /// A receipt has none.
    own_name: Option<&'a str>,
}

#[derive(Default)]
struct Receipt {
    name: String,
    username: Option<String>,
    /// The time on the clock, and the abbreviation of its zone.
    submitted: Option<(Time, String)>,
    /// Each file's own name, and its name in the download.
    files: Vec<(String, String)>,
}

#[derive(Default)]
struct Attempt<'a> {
    receipt: Receipt,
    receipt_file: Option<&'a Child>,
    files: Vec<(&'a Child, &'a str)>,
}

pub fn is_entry(child: &Child) -> bool {
    file_name(child).is_some()
}

/// How many students the names are for.
pub fn owners(children: &[Child]) -> usize {
    children.iter().filter_map(file_name).map(|file| file.owner).unique().count()
}

pub fn read(children: &[Child], source: &Source) -> Result<Contents> {
    let mut attempts: BTreeMap<(&str, &str), Attempt> = BTreeMap::new();
    let mut strays: BTreeMap<&str, &Child> = BTreeMap::new();
    for child in children {
        let Some(FileName { owner, time, own_name }) = file_name(child) else {
            strays.insert(&child.name, child);
            continue;
        };
        let attempt = attempts.entry((owner, time)).or_default();
        match own_name {
            Some(own_name) => attempt.files.push((child, own_name)),
            None => {
                attempt.receipt = source.read(&child.path, Receipt::read)?;
                attempt.receipt_file = Some(child);
            }
        }
    }
    let title = attempts.iter().find_map(|((owner, _), attempt)| {
        owner.strip_suffix(attempt.receipt.username.as_ref()?)?.strip_suffix('_')
    });
    let title = title.or_else(|| shared_title(attempts.keys().map(|(owner, _)| *owner)));

    let submitted = attempts.values().filter_map(|attempt| attempt.receipt.submitted.as_ref());
    let zone = Zone::with_abbreviations(&submitted.map(|it| (it.0, it.1.as_str())).collect_vec());

    let (mut titles, mut names) = (BTreeSet::new(), HashMap::new());
    let mut by_username: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for ((owner, time), attempt) in &attempts {
        let after_title = title.and_then(|title| owner.strip_prefix(title)?.strip_prefix('_'));
        let (title, username) =
            title.zip(after_title).or(owner.rsplit_once('_')).unwrap_or(("", owner));
        titles.insert(title);
        if attempt.receipt_file.is_some() {
            names.insert(username, attempt.receipt.name.as_str());
        }
        let time = attempt.time(time, zone.as_ref());
        by_username.entry(username).or_default().push((time, attempt.parts(&mut strays)));
    }
    ensure!(
        titles.len() <= 1,
        "the download mixes Blackboard assignments ({}). Grade one at a time",
        titles.iter().take(5).map(|title| format!("{title:?}")).join(", ")
    );
    let uploads = by_username.into_iter().map(|(username, attempts)| {
        let student = Student::new(username, names.get(username).unwrap_or(&""));
        Uploads { zone: zone.clone(), ..Uploads::of_attempts(student, attempts) }
    });
    Ok(Contents {
        uploads: uploads.collect(),
        left_out: strays.into_keys().map(str::to_owned).collect(),
    })
}

/// Without receipts, the assignment is as many leading words as all the names share.
fn shared_title<'a>(owners: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let first = owners.clone().next()?;
    let ends = first.rmatch_indices('_').map(|(end, _)| end);
    let mut shared = ends.filter(|&end| owners.clone().all(|it| it.starts_with(&first[..=end])));
    shared.next().map(|end| &first[..end])
}

fn file_name(child: &Child) -> Option<FileName<'_>> {
    static FORM: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?s)(.+?_.+?)_attempt_([0-9]{4}(?:-[0-9]{2}){5})(?:\.txt|_(.*[^.].*))$")
            .expect("the pattern is valid")
    });
    let fields = FORM.captures(&child.name).filter(|_| !child.is_folder)?;
    let field = |index| fields.get(index).map(|field| field.as_str());
    Some(FileName { owner: field(1)?, time: field(2)?, own_name: field(3) })
}

impl Attempt<'_> {
    /// The receipt's time, or else the one in the names of the files.
    fn time(&self, in_name: &str, zone: Option<&Zone>) -> Option<Time> {
        match (&self.receipt.submitted, zone) {
            (Some((time, abbreviation)), Some(zone)) => zone.read(*time, abbreviation),
            (Some((time, _)), None) => Some(*time),
            (None, _) => Time::local(in_name, &["%Y-%m-%d-%H-%M-%S"])
                .map(|time| zone.map_or(time, |zone| zone.place(time))),
        }
    }

    /// Blackboard mangles some names, and the receipt gives them back. Students write part of a
    /// receipt, so it can claim only a file that is named for nobody.
    fn parts(&self, strays: &mut BTreeMap<&str, &Child>) -> Vec<Part> {
        let listed = || self.receipt.files.iter();
        let named = self.files.iter().map(|(child, own_name)| {
            let original = listed().find(|(_, name)| *name == child.name);
            child.named(original.map_or(own_name, |(original, _)| original))
        });
        let mangled = listed()
            .filter_map(|(original, name)| Some(strays.remove(name.as_str())?.named(original)));
        let parts = named.chain(mangled).collect_vec();
        // An attempt with no files still earns a row, which will say that they are missing.
        match self.receipt_file {
            Some(receipt) if parts.is_empty() => vec![receipt.named("receipt.txt")],
            _ => parts,
        }
    }
}

impl Receipt {
    /// The labels follow the course's language, so each field is found by its place.
    fn read(file: &mut dyn Read) -> Result<Receipt> {
        let mut bytes = Vec::new();
        file.take(LONGEST_RECEIPT).read_to_end(&mut bytes)?;
        let text = decode(&bytes);
        let value = |line: &str| line.split_once(':').map_or("", |it| it.1).trim().to_owned();

        let who = text.lines().next().map(value).unwrap_or_default();
        let (name, username) = match who.strip_suffix(')').and_then(|who| who.rsplit_once('(')) {
            Some((name, username)) => (name.trim().to_owned(), Some(username.to_owned())),
            None => (who, None),
        };
        let submitted = text.lines().nth(2).map(value).and_then(|time| {
            let (clock, zone) = time.split_once(", ")?.1.rsplit_once(' ')?;
            let clock = Time::local(clock.trim_end_matches(" o'clock"), &RECEIPT_TIMES)?;
            Some((clock, zone.to_owned()))
        });
        let last_lines = text.lines().rev().filter(|line| !line.trim().is_empty());
        let files = last_lines.take_while(|line| line.starts_with('\t')).map(value).tuples();
        let files = files.filter_map(|(name, original): (String, String)| {
            let original = original.rsplit(['/', '\\']).next()?;
            (!matches!(original, "" | "." | "..")).then(|| (original.to_owned(), name))
        });
        Ok(Receipt { name, username, submitted, files: files.collect() })
    }
}
