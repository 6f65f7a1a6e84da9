//! A question that a program asks, and the answers worth trying.

use std::collections::HashSet;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::lab::Vocabulary;
use crate::lab::vocabulary::glossed;
use crate::transcript::letters::words;
use crate::transcript::lines::{Wording, worded_lines};
use crate::transcript::{Origin, Reply};

/// Choices as programs offer them: `(easy/hard)`, `[h]uman`, `'go'`, `2) Quit`, `1-3`.
static CHOICE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = concat!(
        r#"(?m)[(\[<'"«“„](L{1,12})[)\]>'"»”“]|(L+) ?[/|] ?(L+)?|[/|] ?(L+)"#,
        r#"|(?:^|[ \t(\[])(L) ?(?:[).:=]|- )|([0-9]+)-([0-9]+)|['"]([.*#!?])['"]"#,
    );
    // `\w` would take several times as long to compile.
    Regex::new(&pattern.replace('L', "[a-z0-9ß-ӿ]")).expect("the pattern is constant")
});
const MOST_CHOICES: usize = 4;
const MOST_OTHER_CHOICES: usize = 2;
const LINES_OF_A_MENU: usize = 6;

/// A prompt as short as `you:` may serve for every question, which then stands on the line above.
const WORDS_IN_A_GENERAL_PROMPT: usize = 3;

/// How far two questions are one, from the least to the most.
///
/// One line of code means one question. Two do not prove two, since a retry has a line of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Different,
    /// Both wait at the same signs, such as `...`.
    SameCursor,
    /// Both have one short prompt, under lines that differ.
    SamePrompt,
    /// Both have one short prompt, and only one has a line above it.
    Possible,
    /// They are asked by one line of code, or else in the same words.
    Likely,
    /// Neither the line of code nor the prompt tells them apart.
    Certain,
}

#[derive(Debug, Clone)]
pub struct Question {
    /// The student's line that asked, in a Python program.
    origin: Option<Origin>,
    /// The last line with a word in it.
    prompt: String,
    /// The line with a word before that, where the prompt is short.
    above: Option<String>,
    /// The line that the cursor is on, where that has no word in it.
    bare_cursor: Option<String>,
    /// The last few lines, which may be a menu.
    context: String,
}

impl Question {
    pub fn in_reply(reply: &Reply) -> Question {
        let mut worded = worded_lines(&reply.text).rev().map(str::to_owned);
        let prompt = worded.next().unwrap_or_default();
        let cursor = reply.text.rsplit('\n').next().unwrap_or_default().trim();
        let is_short = words(&prompt).iter().filter(|word| word.chars().count() > 1).count()
            <= WORDS_IN_A_GENERAL_PROMPT;
        Question {
            origin: reply.trace.asked_by.clone(),
            above: worded.next().filter(|_| is_short && cursor == prompt),
            bare_cursor: (cursor != prompt).then(|| cursor.to_owned()),
            context: reply.text.lines().tail(LINES_OF_A_MENU).join("\n").to_lowercase(),
            prompt,
        }
    }

    pub fn prompt(&self) -> &str {
        &self.prompt
    }

    pub fn likeness(&self, other: &Question) -> Likeness {
        let origins = self.origin.as_ref().zip(other.origin.as_ref());
        let has_its_line = origins.map(|(mine, theirs)| mine == theirs);
        let wording = match (&self.above, &other.above) {
            _ if !ask_alike(&self.prompt, &other.prompt) => Likeness::Different,
            (Some(mine), Some(theirs)) if !ask_alike(mine, theirs) => Likeness::SamePrompt,
            (Some(_), None) | (None, Some(_)) => Likeness::Possible,
            _ => Likeness::Likely,
        };
        let has_its_cursor = self.bare_cursor.is_some() && self.bare_cursor == other.bare_cursor;
        match (has_its_line, wording) {
            (Some(true), Likeness::Different) => Likeness::Likely,
            (Some(true), _) | (None, Likeness::Likely) => Likeness::Certain,
            (_, Likeness::Different) if has_its_cursor => Likeness::SameCursor,
            _ => wording,
        }
    }

    /// Whether one word before the last is all that differs, as when a hint leads into the prompt.
    /// In Python the line of code tells more.
    pub(super) fn is_a_variant_of(&self, other: &Question) -> bool {
        let [mine, theirs] = [self, other].map(|question| words(&question.prompt));
        let changed = mine.iter().zip(&theirs).filter(|(one, other)| one != other).count();
        self.origin.is_none()
            && mine.len() == theirs.len()
            && mine.len() > WORDS_IN_A_GENERAL_PROMPT
            && (changed, mine.last()) == (1, theirs.last())
    }

    pub fn likeness_to_any<'q>(&self, others: impl IntoIterator<Item = &'q Question>) -> Likeness {
        others.into_iter().map(|other| self.likeness(other)).max().unwrap_or(Likeness::Different)
    }

    /// Whether it may be one of these, so that no guess must be typed into it.
    pub fn is_among<'q>(&self, others: impl IntoIterator<Item = &'q Question>) -> bool {
        self.likeness_to_any(others) >= Likeness::Possible
    }

    pub fn is_about(&self, topic: &str, vocabulary: &Vocabulary) -> bool {
        self.above.iter().chain([&self.prompt]).any(|line| vocabulary.speaks_of(topic, line))
    }

    fn is_pause(&self, vocabulary: &Vocabulary) -> bool {
        let pauses = |line: &String| {
            vocabulary.speaks_of("pause", line) && !vocabulary.speaks_of("not_a_pause", line)
        };
        self.above.iter().chain([&self.prompt]).any(pauses)
    }

    pub(super) fn offers_another_game(&self, vocabulary: &Vocabulary) -> bool {
        let may_be_menu = self.above.is_some() || self.bare_cursor.is_some();
        vocabulary.speaks_of("another_game", if may_be_menu { &self.context } else { &self.prompt })
    }

    pub(super) fn only_offers_another_game(&self, vocabulary: &Vocabulary) -> bool {
        self.is_about("yes_or_no", vocabulary) && self.offers_another_game(vocabulary)
    }

    pub(super) fn is_yes_or_no(entry: &str, vocabulary: &Vocabulary) -> bool {
        let answers = [vocabulary.answers("answer_yes"), vocabulary.answers("answer_no")].concat();
        answers.iter().any(|answer| answer.eq_ignore_ascii_case(entry))
    }

    /// Whether its words are those of a question that comes after a game.
    pub fn may_close(&self, vocabulary: &Vocabulary) -> bool {
        self.offers_another_game(vocabulary)
            || vocabulary.speaks_of("another_game", &glossed(&self.prompt))
            || self.is_pause(vocabulary)
            || ["yes_or_no", "needs_a_yes", "player_name"]
                .iter()
                .any(|topic| self.is_about(topic, vocabulary))
    }

    pub(super) fn closes_above_its_prompt(&self, vocabulary: &Vocabulary) -> bool {
        let topics = ["another_game", "yes_or_no", "needs_a_yes", "pause"];
        self.above.iter().any(|line| topics.iter().any(|topic| vocabulary.speaks_of(topic, line)))
    }

    pub(super) fn is_asked_above_its_prompt(&self) -> bool {
        self.above.iter().any(|line| line.contains(['?', '？']))
    }

    pub fn offered(&self, vocabulary: &Vocabulary) -> Vec<String> {
        let choices = |text: &str| {
            let groups = CHOICE.captures_iter(text).flat_map(|found| {
                let groups = found.iter().skip(1).flatten().map(|group| group.as_str().to_owned());
                match groups.clone().map(|end| end.parse::<u8>()).collect_tuple() {
                    Some((Ok(1), Ok(last)))
                        if found[0].contains('-') && usize::from(last) <= MOST_CHOICES =>
                    {
                        (1..=last).map(|choice| choice.to_string()).collect_vec()
                    }
                    _ => groups.collect(),
                }
            });
            let in_words = vocabulary.mentions("choice", text).into_iter().flat_map(|phrase| {
                let parts = phrase.split(|c: char| !c.is_alphanumeric()).map(str::to_owned);
                parts.filter(|part| !part.is_empty()).collect_vec()
            });
            let in_words = in_words.filter(|word| !vocabulary.speaks_of("choice_link", word));
            groups.chain(in_words).unique().take(MOST_CHOICES).collect_vec()
        };
        let own = choices(&self.prompt.to_lowercase());
        // Above a bare cursor, the last line may be only the last choice of a menu.
        let may_be_menu = own.is_empty() || own.len() == 1 && self.bare_cursor.is_some();
        let offered = if may_be_menu { choices(&self.context) } else { own };
        // In any language, a letter or a digit that stands alone in a question may be a key to press.
        let prompt = self.prompt.to_lowercase();
        let bare =
            prompt.split_whitespace().map(|it| it.trim_matches(|c: char| !c.is_alphanumeric()));
        let keys = bare.filter(|word| word.chars().count() == 1).map(str::to_owned);
        if offered.is_empty() { keys.unique().take(MOST_CHOICES).collect() } else { offered }
    }

    /// The answer to a pause or a confirmation between moves, if this is one.
    pub(super) fn way_on<'v>(&self, vocabulary: &'v Vocabulary) -> Option<&'v str> {
        if self.is_about("needs_a_yes", vocabulary) {
            return vocabulary.answers("answer_yes").first().copied();
        }
        // Where something else would stop the program, an empty line would mean another game.
        let may_stop = vocabulary.speaks_of("or_stop", &self.prompt);
        (self.is_pause(vocabulary) && !may_stop).then_some("")
    }

    /// The way to say no, if this asks for yes or no.
    pub(super) fn refusal<'v>(&self, vocabulary: &'v Vocabulary) -> Option<&'v str> {
        let no = vocabulary.answers("answer_no").first().copied();
        no.filter(|_| self.is_about("yes_or_no", vocabulary))
    }

    /// Answers that may get past a question before play, the likeliest first.
    /// A name is one that is not among the `earlier` answers.
    pub fn ways_in(&self, vocabulary: &Vocabulary, earlier: &[String]) -> Vec<String> {
        let about = |topic| self.is_about(topic, vocabulary);
        let name = Vec::from_iter(Question::unused_name(vocabulary, earlier));
        let likeliest = match () {
            () if about("yes_or_no") => answers(vocabulary, "answer_yes"),
            () if self.is_pause(vocabulary) => vec![String::new()],
            () if about("player_count") => answers(vocabulary, "answer_player_count"),
            () if about("board_size") => answers(vocabulary, "answer_board_size"),
            () if about("count_of_tries") => answers(vocabulary, "answer_count_of_tries"),
            () if about("top_of_a_range") => answers(vocabulary, "answer_top_of_a_range"),
            () if about("bottom_of_a_range") => answers(vocabulary, "answer_bottom_of_a_range"),
            () if about("player_name") => name.clone(),
            () if about("one_letter") => answers(vocabulary, "answer_letter"),
            () => Vec::new(),
        };
        let offered = self.offered(vocabulary);
        let as_written = offered.iter().filter_map(|choice| self.as_written(choice)).collect();
        let all = [likeliest, offered, as_written, name, answers(vocabulary, "answer_other")];
        // Two players who are asked for a mark must not choose the same one.
        let is_taken = |answer: &String| {
            answer.chars().exactly_one().is_ok_and(char::is_alphabetic)
                && !Question::is_yes_or_no(answer, vocabulary)
                && earlier.iter().any(|it| it.eq_ignore_ascii_case(answer))
        };
        all.concat().into_iter().unique().sorted_by_key(is_taken).collect()
    }

    pub fn offers_two_games(&self, vocabulary: &Vocabulary) -> bool {
        ["game_for_one", "game_for_two"]
            .iter()
            .all(|topic| vocabulary.speaks_of(topic, &self.context))
    }

    /// Whether the answer takes the first of its offers, and that is a game against the computer.
    pub fn leads_to_a_game_for_one(&self, answer: &str, vocabulary: &Vocabulary) -> bool {
        let menu = glossed(&self.context);
        let first = |topic| vocabulary.find(topic, &menu).into_iter().map(|at| at.start).min();
        let is_the_first = match self.is_about("yes_or_no", vocabulary) {
            true => vocabulary.answers("answer_yes").contains(&answer),
            false => {
                matches!(&self.offered(vocabulary)[..], [it, _, ..] if it.eq_ignore_ascii_case(answer))
            }
        };
        is_the_first
            && first("game_for_one")
                .is_some_and(|one| first("game_for_two").is_none_or(|two| one < two))
    }

    /// A program may take a choice only with the capitals that it shows.
    fn as_written(&self, choice: &str) -> Option<String> {
        let mut parts = self.prompt.split(|c: char| !c.is_alphanumeric());
        parts.rfind(|part| part.to_lowercase() == choice).map(str::to_owned)
    }

    /// What it offers besides the answer taken. After a number, the first and the next two may serve too.
    pub fn other_choices(&self, vocabulary: &Vocabulary, taken: &str) -> Vec<String> {
        let number = taken.parse::<u8>().map(u16::from);
        let numbers =
            number.into_iter().flat_map(|it| [1, it + 1, it + 2]).map(|it| it.to_string());
        let choices = self.offered(vocabulary).into_iter().chain(numbers);
        choices.filter(|choice| choice != taken).unique().take(MOST_OTHER_CHOICES).collect()
    }

    /// Past the vocabulary's last name, two are joined to make more.
    pub fn unused_name(vocabulary: &Vocabulary, earlier: &[String]) -> Option<String> {
        let names = vocabulary.answers("answer_name");
        let pairs = names.iter().cartesian_product(&names);
        let joined = pairs.map(|(first, second)| format!("{first}{}", second.to_lowercase()));
        names.iter().map(|name| name.to_string()).chain(joined).find(|name| !earlier.contains(name))
    }

    pub(super) fn unused_letter(vocabulary: &Vocabulary, earlier: &[String]) -> Option<String> {
        answers(vocabulary, "answer_letter").into_iter().find(|letter| !earlier.contains(letter))
    }

    pub(super) fn ways_to_accept(&self, vocabulary: &Vocabulary) -> Vec<String> {
        let offered = self.offered(vocabulary);
        let as_written = offered.iter().filter_map(|choice| self.as_written(choice)).collect();
        let all = [offered, as_written, answers(vocabulary, "answer_yes"), vec![String::new()]];
        all.concat().into_iter().unique().collect()
    }

    /// Whether the question itself says that it takes this answer.
    pub(super) fn invites(&self, answer: &str, vocabulary: &Vocabulary) -> bool {
        self.offered(vocabulary).iter().any(|choice| choice == answer)
            || self.refusal(vocabulary) == Some(answer)
    }

    /// Answers that may end the program, the likeliest first. A yes confirms a wish to quit.
    pub(super) fn ways_out(&self, vocabulary: &Vocabulary) -> Vec<String> {
        let offered = self.offered(vocabulary).into_iter().rev().collect_vec();
        let mut no = answers(vocabulary, "answer_no");
        no.sort_by_key(|answer| !offered.contains(answer));
        // A numbered menu may crash on a word, and a program with its own luck cannot be replayed.
        let is_a_number = |choice: &String| choice.parse::<u8>().is_ok();
        let numbers = offered.iter().filter(|it| is_a_number(it)).cloned().collect();
        let all = [numbers, no, offered, vec![String::new()], answers(vocabulary, "answer_yes")];
        all.concat().into_iter().unique().collect()
    }
}

fn answers(vocabulary: &Vocabulary, topic: &str) -> Vec<String> {
    vocabulary.answers(topic).into_iter().map(str::to_owned).collect()
}

fn ask_alike(line: &str, other: &str) -> bool {
    Wording::of(line, &HashSet::new()).asks_as(&Wording::of(other, &HashSet::new()))
}
