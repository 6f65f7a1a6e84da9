//! The goal of the search before play: answers after which the lab's probe holds.

use std::sync::LazyLock;

use anyhow::Result;
use itertools::Itertools;
use regex::Regex;

use super::probe::Prober;
use crate::dialogue::search::{Answer, Goal, Junction, Path, Progress, Tried};
use crate::dialogue::{Dialogue, Likeness};
use crate::transcript::letters::words;

const MOST_SETUP_QUESTIONS: usize = 40;
/// The first answer that a menu takes may lead to another game than the lab's, or to none.
const MOST_DETOURS: usize = 4;
const MOST_ANSWERS_REPEATED: usize = 3;
const MOST_OWN_ANSWERS: usize = 3;
/// A reply this long to a menu choice is a page of rules, and worth having in the opening.
const WORDS_IN_A_PAGE: usize = 25;
const WORDS_IN_A_SENTENCE: usize = 8;

static COMPARED: LazyLock<Regex> = LazyLock::new(|| {
    let text = r#"["']([^\x00-@\[-`]{1,8})["']"#;
    Regex::new(&format!(r"(?:[=!]= *|equals[A-Za-z]*\(){text}|{text}(?: *[=!]=|\.equals)"))
        .expect("the pattern is constant")
});

pub struct WayIn<'p, 'a> {
    prober: &'p mut Prober<'a>,
    /// The texts that the source compares with something, such as a yes in its own language.
    own_answers: Vec<String>,
    is_for_two: bool,
    detours: usize,
    has_read_a_page: bool,
    /// The way to a question that gave one reply to every answer.
    pub stuck_at: Option<Path<'a>>,
}

impl<'a> Goal<'a> for WayIn<'_, 'a> {
    fn next_answer(&mut self, at: &Junction<'a>) -> Result<Option<Answer>> {
        if self.prober.has_given_up() || self.prober.has_marked_a_board_after(&at.path.typed) {
            return Ok(None);
        }
        if let Some(taken) = at.tried.iter().find(|tried| tried.progress == Progress::Onward) {
            return Ok(self.detour(at, taken));
        }
        let vocabulary = self.prober.vocabulary();
        let mut ways = at.question.ways_in(vocabulary, &at.path.typed);
        if self.is_for_two {
            ways.sort_by_key(|way| at.question.leads_to_a_game_for_one(way, vocabulary));
        }
        // Any name will do, so there the next line to ask is the next question, however it is worded.
        let name = ways.first().filter(|_| at.question.is_about("player_name", vocabulary));
        let survived = at.tried.iter().filter(|tried| tried.after.question().is_some());
        let replies = survived.map(|tried| (tried.answer.text(), reply(&tried.after)));
        let replies = replies.collect_vec();
        let again = replies.iter().unique_by(|(_, reply)| reply).take(MOST_ANSWERS_REPEATED);
        let mut answers = (name.cloned().map(Answer::Repeated).into_iter())
            .chain(ways.iter().map(|way| Answer::Once(self.as_compared(way))))
            .chain(self.own_answers.iter().take(MOST_OWN_ANSWERS).cloned().map(Answer::Once))
            .chain(again.map(|(answer, _)| Answer::Repeated(answer.to_string())));
        match answers.find(|answer| !at.has_tried(answer)) {
            Some(answer) => self.more_telling(at, answer).map(Some),
            None => {
                let once = at.tried.iter().filter(|it| matches!(it.answer, Answer::Once(_)));
                let once = once.filter(|tried| tried.after.question().is_some()).collect_vec();
                let is_deaf = once.len() > 1 && once.iter().map(|it| reply(&it.after)).all_equal();
                if is_deaf && self.detours == 0 {
                    self.stuck_at = Some(at.path.clone());
                }
                Ok(None)
            }
        }
    }

    fn progress(&mut self, path: &Path<'a>) -> Result<Progress> {
        self.prober.count_if_endless(&path.dialogue);
        if has_moved_on(path) {
            return Ok(match self.prober.holds_after(path)? {
                true => Progress::Reached,
                false if path.steps.len() < MOST_SETUP_QUESTIONS => Progress::Onward,
                false => Progress::Astray,
            });
        }
        let step = path.last_step();
        let is_a_page = matches!(&step.answer, Answer::Once(key) if key.chars().count() == 1)
            && new_words(path) >= WORDS_IN_A_PAGE
            && path.dialogue.question().is_some_and(|next| next.is_among([&step.question]));
        if is_a_page && !std::mem::replace(&mut self.has_read_a_page, true) {
            return Ok(Progress::Stays);
        }
        Ok(Progress::Astray)
    }
}

impl<'p, 'a> WayIn<'p, 'a> {
    pub fn new(prober: &'p mut Prober<'a>) -> Self {
        let sources = prober.target.sources();
        let compared = sources.iter().flat_map(|source| COMPARED.captures_iter(source));
        let own_answers =
            compared.map(|found| found.extract::<1>().1[0].to_owned()).unique().collect();
        let is_for_two = prober.target.lab.is_for_two();
        WayIn {
            prober,
            own_answers,
            is_for_two,
            detours: 0,
            has_read_a_page: false,
            stuck_at: None,
        }
    }

    /// The answer with the capitals that the source has for it.
    fn as_compared(&self, answer: &str) -> String {
        let alike =
            self.own_answers.iter().filter(|own| own.to_lowercase() == answer.to_lowercase());
        alike.min_by_key(|own| *own != answer).map_or(answer, String::as_str).to_owned()
    }

    fn detour(&mut self, at: &Junction, taken: &Tried) -> Option<Answer> {
        let choices = at.question.other_choices(self.prober.vocabulary(), taken.answer.text());
        // "Ready?" takes any answer, and may start the game only for the yes that the source has.
        let yeses = self.prober.vocabulary().answers("answer_yes");
        let own =
            self.own_answers.iter().filter(|own| yeses.contains(&own.to_lowercase().as_str()));
        let own =
            own.filter(|_| choices.is_empty() && at.question.prompt().ends_with('?')).cloned();
        let choices = choices.iter().map(|choice| self.as_compared(choice)).chain(own);
        let choice = choices.map(Answer::Once).find(|choice| !at.has_tried(choice))?;
        self.detours += 1;
        (self.detours <= MOST_DETOURS).then_some(choice)
    }

    /// "Want the rules?" and "Played before?" give them for opposite answers.
    fn more_telling(&self, at: &Junction<'a>, answer: Answer) -> Result<Answer> {
        let vocabulary = self.prober.vocabulary();
        let [yeses, noes] = ["answer_yes", "answer_no"].map(|topic| vocabulary.answers(topic));
        let no =
            yeses.into_iter().zip(noes).find(|(yes, _)| yes.eq_ignore_ascii_case(answer.text()));
        let no =
            no.map(|(_, no)| Answer::Once(self.as_compared(no))).filter(|no| !at.has_tried(no));
        let Some(no) = no.filter(|_| at.question.is_about("yes_or_no", vocabulary)) else {
            return Ok(answer);
        };
        let after = |answer: &Answer| at.answering(&mut self.prober.connection(), answer.clone());
        let (accepted, declined) = (after(&answer)?, after(&no)?);
        let says_more =
            reply(&declined.dialogue).len() > reply(&accepted.dialogue).len() + WORDS_IN_A_SENTENCE;
        Ok(if says_more && has_moved_on(&accepted) && has_moved_on(&declined) {
            no
        } else {
            answer
        })
    }
}

/// A retry may be asked by another line or in other words, so one answer must change both.
fn has_moved_on(path: &Path) -> bool {
    let familiar = match path.last_step().answer {
        Answer::Once(_) => Likeness::Possible,
        Answer::Repeated(_) => Likeness::Certain,
    };
    // `scanf` reads past an empty line without a word.
    let is_unheard = path.last_step().answer.text().is_empty() && reply(&path.dialogue).is_empty();
    !is_unheard && path.likeness().is_some_and(|likeness| likeness < familiar)
}

/// How many words the last reply has, on lines that were not on the screen before.
fn new_words(path: &Path) -> usize {
    let before = path.last_step().before.turn().text();
    let lines = path.dialogue.turn().last_reply().text.lines();
    lines.filter(|line| !before.contains(line.trim())).flat_map(words).count()
}

/// The words and numbers of the last reply, without what was typed for it.
fn reply(dialogue: &Dialogue) -> Vec<String> {
    let last = dialogue.turn().exchanges().last();
    let typed = last.and_then(|last| last.typed.as_deref()).unwrap_or_default().to_lowercase();
    let text = dialogue.turn().last_reply().text.to_lowercase();
    let numbers = text.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
    let all = words(&text).into_iter().chain(numbers.map(str::to_owned));
    all.filter(|word| *word != typed).collect()
}
