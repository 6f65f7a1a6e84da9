//! The ways in for the targets under `.fuzz/`. Each takes any bytes, and must not panic or hang.

use std::collections::HashSet;
use std::fs;

use tempfile::TempDir;

use crate::lab::spec::{Deal, LabFile};
use crate::lab::{LAB_FILE, Lab};
use crate::submission;
use crate::transcript::{Exchange, Reply, Stop, Turn};
use crate::transcript::{blanks, grid, letters, lines, numbers, prompt, screen};
use crate::yaml;

/// Loads a lab and deals its values. Form feeds part its files, and each begins with a line that names it.
pub fn lab(bytes: &[u8]) {
    let folder = TempDir::new().expect("a scratch folder");
    fs::create_dir(folder.path().join("solution")).expect("a folder for the solution");
    for file in bytes.split(|byte| *byte == b'\x0c') {
        let mut parts = file.splitn(2, |byte| *byte == b'\n');
        if let (Some(Ok(name)), Some(content)) = (parts.next().map(str::from_utf8), parts.next())
            && stays_in_folder(name)
        {
            // A name that the file system refuses makes a lab with a missing file.
            fs::write(folder.path().join(name), content).ok();
        }
    }
    let lab_file = fs::read(folder.path().join(LAB_FILE)).unwrap_or_default();
    let lab_file = reference::text::decode(&lab_file);
    let Ok(spec) = yaml::from_file::<LabFile>(LAB_FILE, &lab_file) else {
        return;
    };
    let mut files_to_read = spec.case_files.iter().chain(spec.lists.values());
    if files_to_read.all(|name| stays_in_folder(&name.text))
        && let Ok(lab) = Lab::open(&folder.path().to_string_lossy())
        && !matches!(lab.spec.deal, Some(Deal::Command(_)))
    {
        lab.deal(lab.seed).ok();
    }
}

fn stays_in_folder(name: &str) -> bool {
    !name.contains('/')
}

/// Reads a terminal's bytes as text, and that text in every way that the judges do.
pub fn output(bytes: &[u8]) {
    let text = screen::plain_text(bytes);
    assert!(text.chars().all(|c| !c.is_control() || "\n\t\0".contains(c)));
    assert_eq!(screen::plain_text(text.as_bytes()), text);

    let (earlier, later) = text.split_at(text.floor_char_boundary(text.len() / 2));
    let words = letters::words(earlier);
    letters::shown_and_missing(&text, &words);
    letters::anagrams(&text, words.first().map_or("", String::as_str));
    letters::grouped_runs(&text, 6, letters::Reach::Lines);
    let numbers = numbers::Numbers::of(&text);
    numbers.places().into_values().for_each(|index| drop(numbers.label(index)));
    for (rows, columns) in [(1, 1), (1, 9), (3, 3), (6, 7)] {
        grid::boards(&text, grid::Size { rows, columns, pieces: 2 });
    }
    for style in blanks::styles(&text) {
        style.lengths(&text);
    }
    let typed = HashSet::from_iter(words.first().cloned());
    let [first, second] = [earlier, later]
        .map(|text| Turn::new(Exchange { typed: None, reply: Reply::new(text, Stop::Waiting) }));
    prompt::without_prompt(&second, &first);
    let familiar = lines::Familiar::of([&first], &typed);
    for line in lines::lines_of(&second).take(20) {
        familiar.novelty(&line);
        familiar.has_only_grown(&line);
    }
    if let Some(prompt) = lines::worded_lines(later).next_back() {
        lines::Wording::of(prompt, &typed).asks_as(&lines::Wording::of(earlier, &typed));
    }
}

/// Unpacks an archive, and picks a lab's files from it.
pub fn archive(bytes: &[u8]) {
    let wanted = ["twist.py", "design_twist.py"].map(String::from);
    let taken = submission::unpack_bytes(bytes).and_then(|unpacked| unpacked.arrange(&wanted));
    // A fault of the machine gives no grade, so no archive may be able to cause one.
    if let Err(submission::Problem::Machine(error)) = taken {
        panic!("{error:#}");
    }
}
