//! Sorts a reply into one of several meanings, such as too low, too high and right.

mod hint;
mod score;
mod sides;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use itertools::Itertools;

use super::meaning::{
    CLAUSE_ENDS, EarlierMessages, Message, Said, Statement, Strength, Verdict, lines_of_the_game,
    question_on_meaning,
};
use super::{Fault, Finding, clip};
use crate::lab::Vocabulary;
use crate::lab::step::Silence;
use crate::lab::vocabulary::glossed;
use crate::transcript::echo::{Echo, Picks, SENTENCE_ENDS};
use crate::transcript::lines::{Line, Wording, worded_lines};
use crate::transcript::{Stop, Turn};

const LEAST_TOPICS_UNDERSTOOD: usize = 2;

/// What a reply says, apart from the lines that the opening had too.
pub struct Sorted<'a> {
    turns: &'a [Turn],
    topics: &'a [&'a str],
    message: Message<'a>,
    echo: Echo,
    /// A line such as `None`, in a reply that has no sign of any topic.
    in_place_of_a_message: Option<Line<'a>>,
    vocabulary: &'a Vocabulary,
}

/// What becomes of a reply in words that the vocabulary lacks.
#[derive(Clone, Copy)]
pub struct IfUnknown {
    pub silence: Silence,
    /// It may pass for the one topic that is left.
    pub by_elimination: bool,
    /// The entry is known to be a legal move, so to refuse it is a fault.
    pub is_legal: bool,
}

/// Whether the text says in so many words that an entry cannot be used.
pub fn is_a_refusal(text: &str, vocabulary: &Vocabulary) -> bool {
    glossed(text).lines().any(|line| vocabulary.speaks_of("calls_it_invalid", line))
}

pub fn sort<'a>(
    turns: &'a [Turn],
    topics: &'a [&'a str],
    picks: &Picks,
    vocabulary: &'a Vocabulary,
) -> Sorted<'a> {
    let turn = &turns[turns.len() - 1];
    let opening = turns[..turns.len() - 1].first().map(Turn::text).unwrap_or_default();
    let is_message = |line: &Line| {
        !line.text.is_empty() && !opening.lines().any(|other| other.trim() == line.text)
    };
    let lines = lines_of_the_game(turn).filter(is_message).collect();
    let mut message = Message::read(turn, lines, topics, vocabulary);
    if picks.players.is_some() && picks.programs.is_some() {
        message = (message.or_reworded(|english| sides::after_the_things(english, picks)))
            .or_reworded(|english| sides::by_their_things(english, picks))
            .or_reworded(|english| sides::by_their_names(english, picks))
            .or_reworded(|english| sides::by_their_numbers(english, vocabulary));
        // Only the first round's result is the same as the score.
        if turns.len() == 2 {
            message = message.or_reworded(|_| score::as_a_result(turn, picks, vocabulary));
        }
    }
    if topics.contains(&"too_low") || topics.contains(&"too_high") {
        let guess = turn.typed().unwrap_or_default();
        message = message.and_reworded(|english| hint::in_plain_words(english, guess, vocabulary));
    }
    // Where a number is typed for a thing, the same number in the reply may be a player's or a score.
    let is_a_key = |entry: &&str| picks.players.is_some() && entry.chars().all(char::is_numeric);
    let entry = turn.typed().filter(|entry| !is_a_key(entry));
    let echo = Echo::of(
        &sides::with_the_thing_named(&message.text(), picks, vocabulary),
        entry.unwrap_or_default(),
        picks,
    );
    let is_empty = |line: &&Line| vocabulary.speaks_of("stands_for_no_message", line.text);
    let empty = message.lines.last().filter(is_empty).filter(|_| message.strength().is_none());
    Sorted { turns, topics, in_place_of_a_message: empty.copied(), message, echo, vocabulary }
}

impl Sorted<'_> {
    pub fn text(&self) -> String {
        self.message.text()
    }

    /// The topic that its words tell, if they are known.
    pub fn topic(&self) -> Option<&str> {
        self.message.meaning().map(|(topic, _)| self.topics[topic])
    }

    /// Whether the reply means one of the topics that are due, if any are, and which it means.
    /// Of two that are due, the second is taken to be one that ends the game.
    pub fn judge(
        &self,
        due: &[usize],
        if_unknown: IfUnknown,
        earlier: &mut EarlierMessages,
    ) -> (Finding, &str) {
        let used_for = self.used_before_for(earlier);
        let told = used_for.or(self.message.meaning().map(|(topic, _)| topic));
        let is_unknown = told.is_none() && !self.message.lines.is_empty();
        let meant = match (due, told) {
            ([], _) => used_for,
            (_, Some(told)) if due.contains(&told) => Some(told),
            ([only], _) => Some(*only),
            ([first, ..], _) if if_unknown.is_legal && self.refusal().is_some() => Some(*first),
            ([first, _], _) if self.asks_again() || self.calls_it_wrong() => Some(*first),
            ([first, ..], _) => Some(*first).filter(|_| !is_unknown),
        };
        if let Some(told) = told.filter(|_| due.is_empty() && self.is_clear()) {
            earlier.insert(self.said_for(told));
        }
        let finding = match meant {
            Some(topic) => self.means(topic, if_unknown, earlier),
            None if due.is_empty() => Finding::Holds,
            None => {
                let due = due.iter().map(|topic| in_words(self.topics[*topic])).join(" or ");
                Finding::unsure(question_on_meaning(&due), &self.message.text())
            }
        };
        let name = match told {
            Some(topic) => self.topics[topic],
            None if is_unknown => "unsure",
            None => "nothing",
        };
        (finding, name)
    }

    /// The reply, to be remembered as what the program says for the topic at this index.
    pub fn said_for(&self, topic: usize) -> Said {
        let told = self.topic().map(str::to_owned);
        Said { told, ..Said::unread(self.echo.clone(), self.topics[topic]) }
    }

    /// Whether the program has been understood on the other topics, and so is left with this one.
    fn is_all_that_is_left(&self, due: usize, earlier: &EarlierMessages) -> bool {
        let read = self
            .comparable(earlier)
            .filter(|said| said.was_read_as_meant())
            .map(|said| &said.meant);
        let others = read.filter(|meant| *meant != self.topics[due]).unique().count();
        others >= LEAST_TOPICS_UNDERSTOOD
            && !self.message.favours_another_than(due)
            && (self.message.strength() >= Some(Strength::Usual)
                || self.message.may_bring_good_news())
    }

    /// The topic for which the program has used these very words, where we do not know them.
    fn used_before_for(&self, earlier: &EarlierMessages) -> Option<usize> {
        let meant = self.meant_before(earlier).unique().exactly_one().ok();
        let meant = meant.filter(|_| !self.is_clear() && !self.message.lines.is_empty())?;
        self.topics.iter().position(|topic| *topic == meant)
    }

    /// A sentence that the program has used for another topic, and whose words clearly tell that one.
    /// Each bears the other out, so here a reading in English may count against it.
    fn line_for_another(
        &self,
        due: usize,
        earlier: &EarlierMessages,
    ) -> Option<(usize, Statement)> {
        self.message.clear_in_english().find(|(topic, said)| {
            let sentences = self.message.lines[said.line].text.split_inclusive(SENTENCE_ENDS);
            let mut telling =
                sentences.map(str::trim).filter(|it| glossed(it).contains(&said.clause));
            // "You did not win" is true of a tie too.
            let is_denial = self.vocabulary.speaks_of("negation", &said.clause);
            *topic != due
                && !(self.topics[due] == "tie" && is_denial)
                && telling.any(|sentence| {
                    let used = earlier.iter().filter(|it| it.meant == self.topics[*topic]);
                    used.flat_map(|it| it.echo.sentences()).contains(&sentence.to_lowercase())
                })
        })
    }

    /// Another topic whose reply has all that this one has. If that reply tells its topic in words
    /// that this one lacks, pictures that come with other topics too are left out.
    fn says_more_for<'e>(&self, due: usize, earlier: &'e EarlierMessages) -> Option<&'e str> {
        let others =
            self.comparable(earlier).filter(|it| it.meant != self.topics[due]).collect_vec();
        let bare = self.echo.without_pictures_in(&others.iter().map(|it| &it.echo).collect_vec());
        let is_fuller = |other: &&&Said| {
            self.echo.says_no_more_than(&other.echo)
                || other.was_read_as_meant() && bare.says_no_more_than(&other.echo)
        };
        others.iter().find(is_fuller).map(|said| said.meant.as_str())
    }

    /// Whether the statement has a number, and comes with some number for every other topic too.
    fn is_a_tally(&self, said: &Statement, due: usize, earlier: &EarlierMessages) -> bool {
        let bare = |text: &str| text.to_lowercase().replace(char::is_numeric, "");
        let clause = bare(said.clause.trim_end_matches(CLAUSE_ENDS));
        let has_it = |other: &&Said| other.echo.sentences().any(|it| bare(&it).contains(&clause));
        let meanings = self.comparable(earlier).filter(has_it).map(|other| other.meant.as_str());
        let meanings: HashSet<&str> = meanings.chain([self.topics[due]]).collect();
        said.clause.contains(char::is_numeric) && meanings.len() == self.topics.len()
    }

    /// The line that refuses the entry, in a reply that tells of no topic.
    fn refusal(&self) -> Option<&Line<'_>> {
        let mut lines = self.message.lines.iter().filter(|_| self.topic().is_none());
        lines.find(|line| is_a_refusal(line.text, self.vocabulary))
    }

    fn is_clear(&self) -> bool {
        self.message.strength() >= Some(Strength::Clear)
    }

    /// The earlier messages on these topics.
    fn comparable<'e>(&self, earlier: &'e EarlierMessages) -> impl Iterator<Item = &'e Said> {
        earlier.iter().filter(|said| self.topics.contains(&said.meant.as_str()))
    }

    fn meant_before<'e>(&self, earlier: &'e EarlierMessages) -> impl Iterator<Item = &'e str> {
        let twins = self.comparable(earlier).filter(|other| self.echo.says_what(&other.echo));
        twins.map(|said| said.meant.as_str())
    }

    fn calls_it_wrong(&self) -> bool {
        self.vocabulary.speaks_of("calls_it_wrong", &self.message.text())
    }

    fn asks_again(&self) -> bool {
        let prompt = |turn: &Turn| {
            let line =
                worded_lines(turn.text()).next_back().filter(|_| *turn.stop() == Stop::Waiting);
            line.map(|line| Wording::of(line, &HashSet::new()).key())
        };
        self.turns.last().and_then(prompt) == self.turns.first().and_then(prompt)
    }

    fn means(&self, due: usize, if_unknown: IfUnknown, earlier: &mut EarlierMessages) -> Finding {
        let Sorted { turns, topics, message, .. } = self;
        let IfUnknown { silence, by_elimination, is_legal } = if_unknown;
        let twin = self.meant_before(earlier).find(|meant| *meant != topics[due]).map(in_words);
        earlier.insert(self.said_for(due));

        let due_words = in_words(topics[due]);
        let (question, text) = (question_on_meaning(&due_words), message.text());
        let fault = |what: String| {
            Fault::new(format!("{}, your program {what}", turns[turns.len() - 1].when()))
                .expected(format!("A message that means \"{due_words}\"."))
                .cause(format!("Does not say \"{due_words}\""))
        };
        let misread = match (message.verdict(due, silence), twin) {
            (Verdict::Right, _) => return Finding::Holds,
            (Verdict::Missing, _) if !text.is_empty() => {
                fault(format!("said nothing that means \"{due_words}\"."))
            }
            (Verdict::Missing, _) => return fault("printed no message.".to_owned()).into(),
            (Verdict::Unknown, _) if let Some(line) = self.refusal().filter(|_| is_legal) => {
                fault(format!("refused a legal move: `{}`", clip(line.text)))
                    .cause("Refuses a legal move")
                    .printed_on(&turns[turns.len() - 1], line.index)
            }
            (Verdict::Unknown, None) if let Some(line) = self.in_place_of_a_message => {
                fault(format!("printed `{}` in place of a message.", clip(line.text)))
            }
            (Verdict::Unknown, None)
                if let Some((topic, said)) = self.line_for_another(due, earlier) =>
            {
                let (quote, found) = (clip(message.quote(&said)), in_words(topics[topic]));
                let fault = fault(format!("said `{quote}`, as it does for \"{found}\"."))
                    .cause(format!("Says \"{found}\" where \"{due_words}\" is due"));
                message.printed(fault, &said)
            }
            (Verdict::Unknown, None)
                if let Some(other) = self.says_more_for(due, earlier).map(in_words) =>
            {
                fault(format!("said nothing that it does not also say for \"{other}\"."))
            }
            (Verdict::Unknown, None)
                if by_elimination && self.is_all_that_is_left(due, earlier) =>
            {
                return Finding::Holds;
            }
            (Verdict::Unknown, None) => return Finding::unsure(question, &text),
            (Verdict::Wrong(_, said), None) if self.is_a_tally(said, due, earlier) => {
                return Finding::unsure(question, &text);
            }
            (Verdict::Wrong(topic, said), _) => {
                let (quote, found) = (clip(message.quote(said)), in_words(topics[topic]));
                let fault = fault(format!("said `{quote}`, which means \"{found}\"."))
                    .cause(format!("Says \"{found}\" in place of \"{due_words}\""));
                message.printed(fault, said)
            }
            (_, Some(other)) => fault(format!("said just what it says for \"{other}\".")),
            (Verdict::Silent, None) => fault(format!("said nothing that means \"{due_words}\".")),
        };
        misread.reading(question, &text).into()
    }
}

fn in_words(topic: &str) -> String {
    topic.replace('_', " ")
}
