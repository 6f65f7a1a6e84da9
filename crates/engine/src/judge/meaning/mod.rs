//! The one classifier of messages: which of several outcomes a reply tells.
//!
//! `announces`, `says` and `player` each choose the lines to read and word their own faults.

mod banner;
mod clauses;
mod one_question;
mod said;

use std::cell::OnceCell;

use itertools::Itertools;

use super::{Fault, Finding, clip};
use crate::lab::Vocabulary;
use crate::lab::step::Silence;
use crate::lab::vocabulary::glossed;
use crate::transcript::echo::SENTENCE_ENDS;
use crate::transcript::lines::{Familiar, Line, Novelty, lines_of, worded_lines};
use crate::transcript::{Stop, Turn};
use banner::banner;
pub use clauses::{CLAUSE_ENDS, Statement, Strength, statements};
pub use one_question::{ask_once, is_settled_by};
pub use said::{EarlierMessages, Said};

const QUESTION_STARTS: [&str; 2] = ["Does this say ", "Does this mean "];

/// Some lines of a reply, and what they say on each of the topics that they were read for.
pub struct Message<'a> {
    turn: &'a Turn,
    pub lines: Vec<Line<'a>>,
    topics: &'a [&'a str],
    vocabulary: &'a Vocabulary,
    statements: Vec<Option<Statement>>,
    english: OnceCell<String>,
}

/// How a message stands to the outcome that is known to be true.
pub enum Verdict<'m> {
    Right,
    /// It clearly tells the topic at this index.
    Wrong(usize, &'m Statement),
    /// There is no line to read, or only a farewell.
    Missing,
    /// It has no sign of any topic, and the lab counts that as a fault.
    Silent,
    Unknown,
}

impl<'a> Message<'a> {
    pub fn read(
        turn: &'a Turn,
        lines: Vec<Line<'a>>,
        topics: &'a [&'a str],
        vocabulary: &'a Vocabulary,
    ) -> Self {
        Message::retold(turn, lines, topics, vocabulary, str::to_owned)
    }

    /// Reads each line as `retell` puts it.
    pub fn retold(
        turn: &'a Turn,
        lines: Vec<Line<'a>>,
        topics: &'a [&'a str],
        vocabulary: &'a Vocabulary,
        retell: impl Fn(&str) -> String,
    ) -> Self {
        let (statements, english) = Default::default();
        let mut message = Message { turn, lines, topics, vocabulary, statements, english };
        message.statements = message.statements_in(&message.text().lines().map(&retell).join("\n"));
        // A running tally names every outcome, so the other lines are read first.
        let unless_a_count = |line: &str| match line.contains(char::is_numeric) {
            true => String::new(),
            false => retell(line),
        };
        (message.or_reworded(|english| english.lines().map(unless_a_count).join("\n")))
            .or_reworded(|english| english.lines().map(&retell).join("\n"))
    }

    /// If nothing has been read so far, reads what `reword` makes of the message in English.
    /// Our own rewording may have lost something, so it can pass a program and never fail one.
    pub fn or_reworded(mut self, reword: impl FnOnce(&str) -> String) -> Self {
        let is_read = self.meaning().is_some() || self.strength() >= Some(Strength::Clear);
        if self.lines.is_empty() || is_read {
            return self;
        }
        let reworded = self.statements_in(&reword(self.english()));
        let strongest = reworded.iter().flatten().map(|said| said.strength).max();
        if strongest >= Some(Strength::Usual) {
            let as_usual = |said: Option<Statement>| {
                let telling = said.filter(|said| Some(said.strength) == strongest)?;
                Some(Statement { strength: Strength::Usual, ..telling })
            };
            self.statements = reworded.into_iter().map(as_usual).collect();
        }
        self
    }

    /// Adds what `reword` makes of the message in English, as usual phrases, unless its own words are clear.
    pub fn and_reworded(mut self, reword: impl FnOnce(&str) -> String) -> Self {
        if self.lines.is_empty() || self.strength() >= Some(Strength::Clear) {
            return self;
        }
        let reworded = self.statements_in(&reword(self.english()));
        for (own, said) in self.statements.iter_mut().zip(reworded) {
            if let Some(said) = said.filter(|said| said.strength >= Strength::Usual) {
                *own = Some(Statement { strength: Strength::Usual, ..said });
            }
        }
        self
    }

    fn statements_in(&self, text: &str) -> Vec<Option<Statement>> {
        statements(&text.lines().collect_vec(), self.topics, self.vocabulary)
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|line| line.text).join("\n")
    }

    pub fn english(&self) -> &str {
        self.english.get_or_init(|| glossed(&with_joins_spaced(&self.text())))
    }

    pub fn strength(&self) -> Option<Strength> {
        self.said().map(|(_, said)| said.strength).max()
    }

    /// The topic that it likeliest tells, if one stands out and is more than a guess.
    pub fn meaning(&self) -> Option<(usize, &Statement)> {
        let strongest = self.said().max_set_by_key(|(_, said)| said.strength);
        strongest.into_iter().exactly_one().ok().filter(|(_, it)| it.strength >= Strength::Usual)
    }

    pub fn verdict(&self, due: usize, silence: Silence) -> Verdict<'_> {
        let clear = || self.said().filter(|(_, said)| said.strength >= Strength::Clear);
        let wrong = clear().max_by_key(|(_, said)| said.strength);
        match wrong.filter(|_| clear().all(|(topic, _)| topic != due)) {
            Some((topic, said)) => Verdict::Wrong(topic, said),
            None if self.meaning().is_some_and(|(topic, _)| topic == due) => Verdict::Right,
            None if self.lines.is_empty() || self.only_says_goodbye(due) => Verdict::Missing,
            None if silence == Silence::Fail && self.strength().is_none() => Verdict::Silent,
            None => Verdict::Unknown,
        }
    }

    /// Whether another topic is more than a guess, and surer than the one that is due.
    pub fn favours_another_than(&self, due: usize) -> bool {
        let own = self.statements[due].as_ref().map_or(Strength::Faint, |said| said.strength);
        self.said().any(|(_, said)| said.strength > own || said.strength >= Strength::Clear)
    }

    /// Whether it has a sentence besides its questions and farewells, before any offer of another
    /// game, and no such sentence is bad news.
    pub fn may_bring_good_news(&self) -> bool {
        let prompt = self.turn.text().rsplit('\n').next().unwrap_or_default().trim();
        let is_waiting = *self.turn.stop() == Stop::Waiting;
        let lines = self.lines.iter().filter(|line| !is_waiting || line.text != prompt);
        let english = glossed(&lines.map(|line| line.text).join("\n"));
        let speaks_of = |topic, text| self.vocabulary.speaks_of(topic, text);
        let sentences = english.split_inclusive(SENTENCE_ENDS).flat_map(worded_lines);
        let news = sentences
            .take_while(|it| !speaks_of("another_game", it))
            .filter(|it| !speaks_of("tells_no_result", it));
        news.map(|it| speaks_of("bad_news", it)).all_equal_value() == Ok(false)
    }

    /// "Game over" may tell a player that they lost, but tells nothing of a draw or a win.
    fn only_says_goodbye(&self, due: usize) -> bool {
        let topics = ["only_says_goodbye", "only_offers_another_game"];
        let is_goodbye = |line: &str| topics.iter().any(|it| self.vocabulary.speaks_of(it, line));
        let mut versions = [self.text(), self.english().to_owned()].into_iter();
        versions
            .any(|text| text.lines().all(is_goodbye) && self.statements_in(&text)[due].is_none())
    }

    /// Each other topic that it clearly tells, on a line of its own, as well as the one that is due.
    pub fn contradictions(&self, due: usize) -> impl Iterator<Item = (usize, &Statement)> {
        let is_clear = |said: &&Statement| said.strength >= Strength::Clear;
        let right = self.statements[due].as_ref().filter(is_clear);
        let is_apart = move |said: &Statement| right.is_some_and(|right| right.line != said.line);
        self.said().filter(move |(_, said)| is_clear(said) && is_apart(said))
    }

    /// Each topic that it clearly tells once it is put into English, on a line that tells no other.
    pub fn clear_in_english(&self) -> impl Iterator<Item = (usize, Statement)> {
        let said = self.statements_in(self.english()).into_iter().enumerate();
        let said = said.filter_map(|(topic, said)| Some((topic, said?)));
        let clear = said.filter(|(_, said)| said.strength >= Strength::Clear).collect_vec();
        let lines = clear.iter().map(|(_, said)| said.line).counts();
        clear.into_iter().filter(move |(_, said)| lines[&said.line] == 1)
    }

    /// Judges it as the announcement of the first topic, which `that` puts in words.
    pub fn announces(&self, that: &str, silence: Silence) -> Finding {
        let unsaid = "Does not announce the result";
        match self.verdict(0, silence) {
            Verdict::Right => Finding::Holds,
            Verdict::Wrong(_, said) => {
                let what = format!("announced the wrong result: `{}`", clip(self.quote(said)));
                let fault = self.misread(that, &what, "Announces the wrong result");
                self.printed(fault, said).into()
            }
            Verdict::Missing => {
                self.fault(that, "did not announce the result.").cause(unsaid).into()
            }
            Verdict::Silent => self.misread(that, &format!("did not say {that}."), unsaid).into(),
            Verdict::Unknown => self.doubt(that),
        }
    }

    /// Turns the fault of a missing message into a question, if the reply has words drawn as a picture.
    pub fn unless_a_banner(&self, earlier: &[Turn], that: &str, finding: Finding) -> Finding {
        let is_missing = matches!(self.verdict(0, Silence::Review), Verdict::Missing);
        match is_missing.then(|| banner(self.turn, earlier)).flatten() {
            Some(picture) => Finding::unsure(question(that), &picture),
            None => finding,
        }
    }

    pub fn doubt(&self, that: &str) -> Finding {
        Finding::unsure(question(that), &self.text())
    }

    /// A fault that rests on our reading of the words, so that a person may overrule it.
    pub fn misread(&self, that: &str, what: &str, cause: &str) -> Fault {
        self.fault(that, what).cause(cause).reading(question(that), &self.text())
    }

    /// Names the code that printed the statement.
    pub fn printed(&self, fault: Fault, said: &Statement) -> Fault {
        fault.printed_on(self.turn, self.lines[said.line].index)
    }

    /// A clause that was retold is not the program's own, so its whole line stands for it.
    pub fn quote<'m>(&'m self, said: &'m Statement) -> &'m str {
        let line = self.lines[said.line].text;
        if line.contains(&said.clause) { &said.clause } else { line }
    }

    fn fault(&self, that: &str, what: &str) -> Fault {
        Fault::new(format!("{}, your program {what}", self.turn.when()))
            .expected(format!("A message that says {that}."))
    }

    fn said(&self) -> impl Iterator<Item = (usize, &Statement)> {
        let topics = self.statements.iter().enumerate();
        topics.filter_map(|(topic, said)| Some((topic, said.as_ref()?)))
    }
}

/// The text with a space where one message runs into the next, as in "a drawEnter 1".
fn with_joins_spaced(text: &str) -> String {
    let signs = text.chars().collect_vec();
    let parts = signs.chunk_by(|one, next| !(one.is_lowercase() && next.is_uppercase()));
    parts.map(String::from_iter).join(" ")
}

/// The lines of a turn, without a closing tally that may speak of other games.
pub fn lines_of_the_game(turn: &Turn) -> impl Iterator<Item = Line<'_>> {
    lines_of(turn).take(turn.before_farewell().split('\n').count())
}

/// Whether a line says something that the earlier turns did not.
pub fn is_news(line: &Line, earlier: &Familiar, vocabulary: &Vocabulary) -> bool {
    earlier.novelty(line) > Novelty::Copied
        && !earlier.has_only_grown(line)
        && !vocabulary.speaks_of("stands_for_no_message", line.text)
        && !vocabulary.speaks_of("only_offers_another_game", line.text)
}

fn question(that: &str) -> String {
    format!("{}{that}?", QUESTION_STARTS[0])
}

/// The question to a person about a reply that should have the meaning with this name.
pub fn question_on_meaning(name: &str) -> String {
    format!("{}\"{name}\"?", QUESTION_STARTS[1])
}

/// What a reply had to say, if the question is one of those about its words.
pub fn due_in(question: &str) -> Option<&str> {
    let due = QUESTION_STARTS.iter().find_map(|start| question.strip_prefix(start))?;
    Some(due.strip_prefix("that ").unwrap_or(due).trim_matches(['"', '?']))
}
