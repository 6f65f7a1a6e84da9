//! A question that a program asks, and the answers worth trying.

use std::collections::HashSet;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::lab::Vocabulary;
use crate::transcript::Reply;
use crate::transcript::letters::words;
use crate::transcript::lines::{Wording, question};

const PLAYER_NAME: &str = "Student";

/// Choices as programs offer them: `(easy/hard)`, `[h]uman`, `'go'`, `2) Quit`, `heads or tails`.
static CHOICE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r#"(?m)[(\[<'"]([a-z0-9]{1,12})[)\]>'"]|([a-z0-9]+) ?[/|]|[/|] ?([a-z0-9]+)"#,
        r#"|(?:^|[ (\[])([a-z0-9]) ?(?:[).:=]|- |for )|([a-z0-9]+),? or ([a-z0-9]+)"#,
    ))
    .expect("the pattern is constant")
});

#[derive(Debug, Clone)]
pub struct Question {
    line: String,
    wording: Wording,
    /// The line that the cursor is on, where that has no word in it.
    bare_cursor: Option<String>,
    /// The question with the lines above it, which may be its menu.
    context: String,
}

impl Question {
    pub fn in_reply(reply: &Reply) -> Question {
        let line = question(&reply.text);
        let cursor = reply.text.rsplit('\n').next().unwrap_or_default().trim();
        Question {
            line: line.to_owned(),
            wording: Wording::of(line, &HashSet::new()),
            bare_cursor: (cursor != line).then(|| cursor.to_owned()),
            context: reply.text.lines().tail(6).join("\n").to_lowercase(),
        }
    }

    pub fn is_same_as(&self, other: &Question) -> bool {
        self.wording.asks_as(&other.wording)
    }

    /// A pause with no words of its own follows any message, and only its cursor line marks it.
    pub fn pauses_as(&self, other: &Question) -> bool {
        self.is_same_as(other)
            || self.bare_cursor.is_some() && self.bare_cursor == other.bare_cursor
    }

    pub fn is_about(&self, topic: &str, vocabulary: &Vocabulary) -> bool {
        vocabulary.speaks_of(topic, &self.line)
    }

    pub fn is_pause(&self, vocabulary: &Vocabulary) -> bool {
        self.is_about("pause", vocabulary) && !self.is_about("not_a_pause", vocabulary)
    }

    pub fn offers_another_game(&self, vocabulary: &Vocabulary) -> bool {
        self.is_about("another_game", vocabulary)
            || words(&self.line).len() <= 3 && vocabulary.speaks_of("another_game", &self.context)
    }

    fn choices(text: &str) -> Vec<String> {
        let groups = CHOICE
            .captures_iter(text)
            .flat_map(|found| found.iter().skip(1).flatten().collect_vec());
        groups
            .map(|choice| choice.as_str().to_owned())
            .unique()
            .take(4)
            .collect()
    }

    fn offered(&self) -> Vec<String> {
        let own = Self::choices(&self.line.to_lowercase());
        if own.is_empty() {
            Self::choices(&self.context)
        } else {
            own
        }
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
        strings(likeliest)
            .chain(self.offered())
            .chain(strings(&others))
            .unique()
            .collect()
    }

    /// Answers that may end the program, the likeliest first. A yes confirms a wish to quit.
    pub fn ways_out(&self) -> Vec<String> {
        let offered = self.offered().into_iter().rev();
        strings(&["n", "no"])
            .chain(offered)
            .chain(strings(&["", "y", "yes"]))
            .unique()
            .collect()
    }
}

fn strings<'a>(texts: &'a [&str]) -> impl Iterator<Item = String> + 'a {
    texts.iter().map(|text| text.to_string())
}
