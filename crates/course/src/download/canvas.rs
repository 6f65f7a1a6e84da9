//! Canvas names each file `<name>[_LATE]_<user id>_<file id>_<own name>`, or for a quiz
//! `<name><user id>_question_<question id>_<file id>_<own name>`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::{Either, Itertools};
use regex::Regex;

use super::source::{Child, Part};
use super::uploads::{Attempt, Contents, Uploads};
use crate::records::roster::{Arrival, Student};

/// One way to read a file's name. A name with many numbers in it can be read in several.
struct FileName {
    name: String,
    /// A quiz does not say.
    late: Option<bool>,
    user_id: String,
    /// It is empty for a text or link entry.
    file_id: String,
    own_name: String,
}

pub fn is_entry(child: &Child) -> bool {
    !readings(child).is_empty()
}

pub fn read(children: &[Child]) -> Contents {
    let mut contents = Contents::default();
    let all_readings: Vec<_> = children.iter().map(readings).collect();

    // In `team_2_4711_90210_1_game.py` only the rest of the class can tell which numbers are ids.
    let certain = || all_readings.iter().filter_map(|readings| readings.iter().exactly_one().ok());
    let user_digits = median(certain().map(|reading| reading.user_id.len()));
    let file_digits =
        median(certain().map(|reading| reading.file_id.len()).filter(|&digits| digits > 0));
    let oddness = |reading: &FileName| {
        let (user, file) = (reading.user_id.len(), reading.file_id.len());
        let distance =
            |usual: Option<usize>, digits: usize| usual.map_or(0, |usual| usual.abs_diff(digits));
        (distance(user_digits, user) + distance(file_digits, file), std::cmp::Reverse(user + file))
    };

    let mut uploads: BTreeMap<String, Vec<(FileName, &Child)>> = BTreeMap::new();
    for (child, readings) in children.iter().zip(all_readings) {
        match readings.into_iter().min_by_key(oddness) {
            Some(reading) => {
                uploads.entry(reading.user_id.clone()).or_default().push((reading, child))
            }
            None => contents.left_out.push(child.name.clone()),
        }
    }
    for (id, mut files) in uploads {
        // File ids rise with time. One file under both flags means that an extension was granted.
        files.sort_by_key(|(it, _)| (it.file_id.len(), it.file_id.clone(), it.late != Some(true)));
        let newest = &files[files.len() - 1].0;
        // The flag is the whole submission's, so files with the other one are from an older download.
        let (parts, earlier): (Vec<Part>, Vec<Part>) = files.iter().partition_map(|(it, child)| {
            let part = child.named(&it.own_name);
            if it.late == newest.late { Either::Left(part) } else { Either::Right(part) }
        });
        let arrival = Arrival { time: None, late: newest.late.map(|late| !late) };
        let earlier = (!earlier.is_empty()).then_some(Attempt { arrival, parts: earlier });
        contents.uploads.push(Uploads {
            late: newest.late,
            earlier: Vec::from_iter(earlier),
            ..Uploads::new(Student::new(&id, &newest.name), parts)
        });
    }
    contents
}

/// Canvas takes feedback under the ids of any file that the student handed in, and shows it under
/// that file's name. Each name here therefore ends with the name that the student would see.
pub fn feedback_names(uploads: &Uploads) -> Vec<String> {
    let student = &uploads.students[0];
    let name_for = |part: &Part| {
        let in_download = part.path.file_name()?.to_str()?;
        let ids = in_download.strip_suffix(&part.own_name)?.strip_suffix('_')?;
        let (before, file_id) = ids.rsplit_once('_')?;
        // A quiz takes no feedback, and a text entry has no file id.
        if uploads.late.is_none() || !before.ends_with(&student.id) {
            return None;
        }
        // Canvas takes the first two whole numbers for the ids, and ignores a last word `link…`.
        let label = match student.name.replace('_', "-") {
            _ if student.id.starts_with("anon_") => String::new(),
            name if name.is_empty() || name == "anon" || is_number(&name) => format!("to{name}_"),
            name => format!("{name}_"),
        };
        let shown = part.own_name.replace('_', "-");
        Some((
            file_id.parse::<u128>().ok()?,
            format!("{label}{}_{file_id}_feedback-{shown}", student.id),
        ))
    };
    // The newest comes first, since it is surely part of the submission that Canvas now has.
    uploads.parts.iter().filter_map(name_for).sorted().rev().map(|(_, name)| name).collect()
}

fn readings(child: &Child) -> Vec<FileName> {
    if child.is_folder {
        return Vec::new();
    }
    if let Some(reading) = quiz_reading(&child.name) {
        return vec![reading];
    }
    let words: Vec<&str> = child.name.split('_').collect();
    let reading_at = |start: usize| {
        let (before, rest) = words.split_at(start);
        let (late, name) = match before {
            [name @ .., "LATE" | "late"] => (true, name),
            name => (false, name),
        };
        let (user_id, rest) = match rest {
            ["anon", code, rest @ ..] if name.is_empty() => (format!("anon_{code}"), rest),
            [id, rest @ ..] if start > 0 && is_number(id) => ((*id).to_owned(), rest),
            _ => return None,
        };
        let (file_id, own_name) = match rest {
            [entry @ ("text.html" | "link.html")] => ("", (*entry).to_owned()),
            [file_id, own_name @ ..] if is_number(file_id) => (*file_id, own_name.join("_")),
            _ => return None,
        };
        let is_a_name = !matches!(own_name.as_str(), "" | "." | "..");
        is_a_name.then(|| FileName {
            name: name.join("_"),
            late: Some(late),
            user_id,
            file_id: file_id.to_owned(),
            own_name,
        })
    };
    // The ids lie in the first run of numbers: any later run is part of the file's own name.
    let mut readings: Vec<FileName> = (0..words.len())
        .map(reading_at)
        .skip_while(Option::is_none)
        .map_while(|reading| reading)
        .collect();
    if readings.first().is_some_and(|reading| reading.late == Some(true) || reading.name.is_empty())
    {
        readings.truncate(1);
    }
    readings
}

fn quiz_reading(name: &str) -> Option<FileName> {
    static FORM: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?s)([-a-z0-9_]*?)([0-9]+)_question_[0-9]+_([0-9]+)_(.*[^.].*)$")
            .expect("the pattern is valid")
    });
    if !name.contains("_question_") {
        return None;
    }
    let [name, user_id, file_id, own_name] = FORM.captures(name)?.extract().1.map(str::to_owned);
    // Canvas keeps whole numbers out of the name, so these would be an assignment's ids.
    let has_ids = name.split('_').any(is_number);
    (!has_ids).then_some(FileName { name, late: None, user_id, file_id, own_name })
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn median(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let numbers: Vec<usize> = numbers.sorted().collect();
    numbers.get(numbers.len() / 2).copied()
}

#[cfg(test)]
mod tests {
    use super::super::uploads::children;

    #[test]
    fn every_form_of_name_is_read() {
        let contents = super::read(&children(&[
            "LATE_anon_x7Qp_900007_game.py",
            "grades.csv",
            "studenta_1001_900001_design_game.py",
            "studenta_1001_900002_game-1.py",
            "studentb_LATE_1002_900003_1_2_game.py",
            "studentc_1003_text.html",
            "studentd_1004_900004_2024_10_game.py",
            "studenté_1005_900005_lab_1_2_b.zip",
            "team_2_1006_900006_game.py",
            "studentf_1007_900008_q1_question_1_2_game.py",
            "student_g1008_question_777_900009_my_game.py",
        ]));
        assert_eq!(
            contents.lines(),
            [
                "1001|studenta||design_game.py,game-1.py",
                "1002|studentb|late|1_2_game.py",
                "1003|studentc||text.html",
                "1004|studentd||2024_10_game.py",
                "1005|studenté||lab_1_2_b.zip",
                "1006|team_2||game.py",
                "1007|studentf||q1_question_1_2_game.py",
                "1008|student_g||my_game.py",
                "anon_x7Qp||late|game.py",
            ]
        );
        assert_eq!(contents.left_out, ["grades.csv"]);
    }
}
