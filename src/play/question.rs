//! A question that a program asks, and the answers worth trying.

use std::collections::HashSet;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::lab::Vocabulary;
use crate::transcript::Reply;
use crate::transcript::letters::words;
use crate::transcript::lines::{Wording, worded_lines};

const PLAYER_NAME: &str = "Student";

/// Choices as programs offer them: `(easy/hard)`, `[h]uman`, `'go'`, `2) Quit`, `heads or tails`.
static CHOICE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r#"(?m)[(\[<'"]([a-z0-9]{1,12})[)\]>'"]|([a-z0-9]+) ?[/|]|[/|] ?([a-z0-9]+)"#,
        r#"|(?:^|[ (\[])([a-z0-9]) ?(?:[).:=]|- |for )|([a-z0-9]+),? or ([a-z0-9]+)"#,
    ))
    .expect("the pattern is constant")
});

/// A prompt as short as `you:` may serve for every question, which then stands on the line above.
const WORDS_IN_A_GENERAL_PROMPT: usize = 3;

#[derive(Debug, Clone)]
pub struct Question {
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
        let is_short = words(&prompt).iter().filter(|word| word.len() > 1).count()
            <= WORDS_IN_A_GENERAL_PROMPT;
        Question {
            above: worded.next().filter(|_| is_short && cursor == prompt),
            bare_cursor: (cursor != prompt).then(|| cursor.to_owned()),
            context: reply.text.lines().tail(6).join("\n").to_lowercase(),
            prompt,
        }
    }

    pub fn has_prompt_of(&self, other: &Question) -> bool {
        ask_alike(&self.prompt, &other.prompt)
    }

    pub fn is_same_as(&self, other: &Question) -> bool {
        let above = self.above.as_ref().zip(other.above.as_ref());
        self.has_prompt_of(other) && above.is_none_or(|(mine, theirs)| ask_alike(mine, theirs))
    }

    /// A pause follows any message, so its prompt or its cursor line alone marks it.
    pub fn pauses_as(&self, other: &Question) -> bool {
        self.has_prompt_of(other)
            || self.bare_cursor.is_some() && self.bare_cursor == other.bare_cursor
    }

    pub fn is_about(&self, topic: &str, vocabulary: &Vocabulary) -> bool {
        self.above.iter().chain([&self.prompt]).any(|line| vocabulary.speaks_of(topic, line))
    }

    pub fn is_pause(&self, vocabulary: &Vocabulary) -> bool {
        let pauses = |line: &String| {
            vocabulary.speaks_of("pause", line) && !vocabulary.speaks_of("not_a_pause", line)
        };
        self.above.iter().chain([&self.prompt]).any(pauses)
    }

    /// Whether an empty line would mean another game, and something else would end it.
    pub fn is_pause_or_stop(&self, vocabulary: &Vocabulary) -> bool {
        vocabulary.speaks_of("or_stop", &self.prompt)
    }

    pub fn offers_another_game(&self, vocabulary: &Vocabulary) -> bool {
        let may_be_menu = self.above.is_some() || self.bare_cursor.is_some();
        vocabulary.speaks_of("another_game", if may_be_menu { &self.context } else { &self.prompt })
    }

    fn choices(text: &str) -> Vec<String> {
        let groups = CHOICE
            .captures_iter(text)
            .flat_map(|found| found.iter().skip(1).flatten().collect_vec());
        groups.map(|choice| choice.as_str().to_owned()).unique().take(4).collect()
    }

    fn offered(&self) -> Vec<String> {
        let own = Self::choices(&self.prompt.to_lowercase());
        if own.is_empty() { Self::choices(&self.context) } else { own }
    }

    /// Answers that may get past a question before play, the likeliest first.
    pub fn ways_in(&self, vocabulary: &Vocabulary) -> Vec<String> {
        let about = |topic| self.is_about(topic, vocabulary);
        let likeliest: &[&str] = match () {
            () if about("yes_or_no") => &["y", "yes"],
            () if self.is_pause(vocabulary) => &[""],
            () if about("player_name") => &[PLAYER_NAME],
            () if about("one_letter") => &["b"],
            () => &[],
        };
        let others = [PLAYER_NAME, "1", "y", "", "2", "b"];
        strings(likeliest).chain(self.offered()).chain(strings(&others)).unique().collect()
    }

    /// Answers that may end the program, the likeliest first. A yes confirms a wish to quit.
    pub fn ways_out(&self) -> Vec<String> {
        let offered = self.offered().into_iter().rev();
        strings(&["n", "no"]).chain(offered).chain(strings(&["", "y", "yes"])).unique().collect()
    }
}

fn ask_alike(line: &str, other: &str) -> bool {
    Wording::of(line, &HashSet::new()).asks_as(&Wording::of(other, &HashSet::new()))
}

fn strings<'a>(texts: &'a [&str]) -> impl Iterator<Item = String> + 'a {
    texts.iter().map(|text| text.to_string())
}
