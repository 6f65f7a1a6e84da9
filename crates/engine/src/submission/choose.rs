//! Decides which handed-in file stands for each of the lab's files.

use itertools::Itertools;

use super::limits::{FILE_BYTES, in_megabytes};
use super::names::{
    below, copy_number, earlier_names, extension, file_name, folded, folder_of, listed, shown,
};
use super::{HandedIn, Problem, encoding};

#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub file: &'a HandedIn,
    /// The folder that would be the top of the submission if this file were chosen.
    pub home: &'a str,
    pub is_renamed: bool,
}

pub struct Choice<'a> {
    pub wanted: &'a str,
    pub chosen: Candidate<'a>,
    pub bytes: &'a [u8],
    /// The candidates with other contents that were passed over.
    pub passed_over: Vec<&'a str>,
}

/// A choice for each wanted file that was handed in.
pub fn choose_all<'a>(
    files: &'a [HandedIn],
    wanted: &'a [String],
) -> Result<Vec<Choice<'a>>, Problem> {
    let mut contests =
        wanted.iter().unique().map(|name| (name, candidates(files, name, wanted))).collect_vec();
    if let Some((main, candidates)) = contests.first_mut().filter(|main| main.1.is_empty()) {
        candidates.extend(only_program(files, main, wanted));
    }
    // A file that leaves no doubt shows which folder holds the work, and that settles the others.
    let home = contests
        .iter()
        .find_map(|(name, candidates)| choose(name, candidates, None).ok().flatten())
        .map(|choice| choice.chosen.home);
    contests
        .iter()
        .filter_map(|(name, candidates)| choose(name, candidates, home).transpose())
        .collect()
}

/// The files of the same kind as `like` that have the name of none of the lab's files.
fn unclaimed<'a>(files: &'a [HandedIn], like: &str, wanted: &[String]) -> Vec<&'a HandedIn> {
    let is_claimed = |file: &HandedIn| {
        wanted.iter().any(|name| !candidates(std::slice::from_ref(file), name, &[]).is_empty())
    };
    let kind = extension(like);
    files.iter().filter(|file| extension(&file.path) == kind && !is_claimed(file)).collect()
}

/// The one file that can be the main file under another name.
fn only_program<'a>(files: &'a [HandedIn], main: &str, wanted: &[String]) -> Option<Candidate<'a>> {
    // A Java class does not compile in a file of another name.
    let can_be_renamed = !matches!(extension(main).as_str(), "" | "java");
    let file = unclaimed(files, main, wanted).into_iter().exactly_one().ok()?;
    can_be_renamed.then_some(Candidate { file, home: folder_of(&file.path), is_renamed: true })
}

/// Whether a person might pick other files than these.
pub fn is_in_doubt(files: &[HandedIn], wanted: &[String], choices: &[Choice]) -> bool {
    let number = |path: &str| copy_number(file_name(path));
    wanted.iter().enumerate().any(|(place, name)| {
        let Some(choice) = choices.iter().find(|choice| choice.wanted == name) else {
            let is_main = place == 0;
            return is_main && !files.is_empty() || !unclaimed(files, name, wanted).is_empty();
        };
        let chosen = choice.chosen.file;
        candidates(std::slice::from_ref(chosen), name, &[]).is_empty()
            || choice.passed_over.iter().any(|other| number(other) > number(&chosen.path))
    })
}

/// The files that may be `wanted`. A file with a name in `reserved` is never one of them.
pub fn candidates<'a>(
    files: &'a [HandedIn],
    wanted: &str,
    reserved: &[String],
) -> Vec<Candidate<'a>> {
    let target = folded(file_name(wanted));
    let reserved = reserved.iter().map(|name| folded(file_name(name))).collect_vec();
    let as_candidate = |file: &'a HandedIn| {
        let mut names = earlier_names(file_name(&file.path)).into_iter().map(|name| folded(&name));
        names
            .find(|name| *name == target || reserved.contains(name))
            .filter(|name| *name == target)?;
        let mut home = folder_of(&file.path);
        for part in wanted.rsplit('/').skip(1) {
            home = (folded(file_name(home)) == folded(part)).then(|| folder_of(home))?;
        }
        Some(Candidate { file, home, is_renamed: below(home, &file.path) != Some(wanted) })
    };
    files.iter().filter_map(as_candidate).collect()
}

pub fn choose<'a>(
    wanted: &'a str,
    candidates: &[Candidate<'a>],
    home: Option<&str>,
) -> Result<Option<Choice<'a>>, Problem> {
    let is_unbeaten = |one: &&Candidate| !candidates.iter().any(|other| other.outranks(one));
    let mut best = candidates.iter().filter(is_unbeaten).collect_vec();
    if best.iter().any(|candidate| Some(candidate.home) == home) {
        best.retain(|candidate| Some(candidate.home) == home);
    }
    let Some(&&chosen) = best.first() else {
        return Ok(None);
    };
    let bytes = chosen.file.bytes.as_deref().ok_or_else(|| {
        Problem::Refused(format!(
            "{} is too large to grade (the limit is {}). Check that it is the right file.",
            shown(&chosen.file.path),
            in_megabytes(FILE_BYTES)
        ))
    })?;
    let text = encoding::repair(bytes).bytes;
    let differs = |other: &&Candidate| {
        other.file.bytes.as_deref().is_none_or(|other| encoding::repair(other).bytes != text)
    };
    let path = |candidate: &Candidate<'a>| candidate.file.path.as_str();

    let rivals = best.into_iter().filter(differs).map(path).collect_vec();
    if !rivals.is_empty() {
        return Err(Problem::Refused(format!(
            "{} differ, and each could be your {wanted}. Hand in only the one to be graded.",
            listed([path(&chosen)].into_iter().chain(rivals))
        )));
    }
    let passed_over = candidates.iter().filter(differs).map(path).collect();
    Ok(Some(Choice { wanted, chosen, bytes, passed_over }))
}

impl Candidate<'_> {
    /// A loose file beats a packed one. Otherwise a file must be better in its name or its place,
    /// and no worse in the other: `twist.py` beats `old/twist.py`, but `twist-1.py` does not.
    fn outranks(&self, other: &Self) -> bool {
        if self.file.nesting != other.file.nesting {
            self.file.nesting < other.file.nesting
        } else if self.home == other.home {
            !self.is_renamed && other.is_renamed
        } else {
            (!self.is_renamed || other.is_renamed) && below(self.home, other.home).is_some()
        }
    }
}
