//! The values that `learn` may take. The forms of a move are found in the program, and tried on its screen.

mod items;
mod squares;
#[cfg(test)]
mod tests;
mod trial;

use std::sync::LazyLock;

use anyhow::Result;
use itertools::Itertools;
use regex::Regex;
use serde_json::Value;

use super::probe::Prober;
use crate::dialogue::{Dialogue, Question};
use crate::lab::spec::Learn;
use crate::lab::untypable;
use crate::transcript::grid::Size;
use trial::{Sign, Trial};

/// At a question that seems to want a name, a yes, Enter, a mark or a kind of game, only the likeliest
/// forms are tried.
const MOST_FORMS_AT_A_SIDE_QUESTION: usize = 3;
/// Of the forms that the screen neither confirms nor rules out, so many are given to the probe.
const MOST_UNCONFIRMED: usize = 4;
const MOST_NAMES_IN_VAIN: usize = 15;

/// A short string in the source of most languages. An escaped quote only loses us a guess.
static STRING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""([^"\n]*)"|'([^'\n]*)'"#).expect("the pattern is constant"));
const LONGEST_KEY: usize = 16;

/// For each move, the lines that are typed for it.
type Form = Vec<Vec<String>>;

/// Yields the values that are worth a probe, and starts the program only as far as they are asked for.
pub struct Values<'a> {
    /// Those that need no look at the screen. The next is the last.
    listed: Vec<Value>,
    forms: std::vec::IntoIter<Form>,
    at: Option<Dialogue<'a>>,
    board: Option<Size>,
    unconfirmed: Vec<Form>,
    is_a_side_question: bool,
    /// What a probe is tried with if the screen rules every form out.
    last_resort: Option<Form>,
    /// Set once the last resort is a form that the program crashed at or swallowed, and not just the likeliest.
    sign_of_the_last_resort: Option<Sign>,
    pub all_are_refused: bool,
    /// The screen has the keys of the form that was last given, or has drawn its moves on the board.
    pub is_shown: bool,
}

impl<'a> Values<'a> {
    /// `at` is the run after its set-up answers, if there are any.
    pub fn new(prober: &Prober<'a>, learn: &Learn, at: Option<&Dialogue<'a>>) -> Result<Self> {
        let dealt = prober.target.dealt;
        let listed = learn.among.as_ref().map(|among| among.data(dealt)).transpose()?;
        let mut listed: Vec<Value> = listed.unwrap_or_default();
        listed.reverse();
        let board = learn.squares.map(|sides| sides.map(usize::from));
        let board = board.map(|[rows, columns]| Size { rows, columns, pieces: 2 });
        let items = learn.items.as_ref().map(|items| items.texts(dealt)).transpose()?;
        let at = match at {
            _ if !learn.is_of_a_form() => None,
            Some(at) => Some(at.clone()),
            None => prober.opening()?,
        };
        let (screen, strings) = (at.as_ref().map_or("", |at| at.turn().text()), strings(prober));
        let question = at.as_ref().and_then(Dialogue::question);
        let mut forms = match (board, items) {
            (Some(size), _) => squares::forms(size, screen, &strings),
            (None, Some(items)) if items.len() > 1 => {
                let prompt = question.as_ref().map_or("", Question::prompt);
                items::as_asked_for(&items, prompt, items::forms(&items, screen, &strings))
            }
            (None, _) => Vec::new(),
        };
        let vocabulary = prober.vocabulary();
        let is_before_any_board =
            board.is_some_and(|size| squares::marked(size, screen).is_empty());
        let is_a_side_question = question.is_some_and(|it| {
            it.may_close(vocabulary)
                || it.offers_two_games(vocabulary)
                || is_before_any_board && it.offers_a_list_or_marks(vocabulary)
        });
        if is_a_side_question {
            // "Name your weapon" asks for no name, so letters that the screen offers are tried too.
            let others = forms.split_off(MOST_FORMS_AT_A_SIDE_QUESTION.min(forms.len()));
            let is_a_letter =
                |key: &String| key.chars().exactly_one().is_ok_and(char::is_lowercase);
            let is_kept = |form: &Form| {
                form.iter().flatten().all(is_a_letter)
                    && at.iter().any(|at| is_offered(form, board, at))
            };
            forms.extend(others.into_iter().filter(is_kept));
        }
        let (last_resort, unconfirmed) = (forms.first().cloned(), Vec::new());
        Ok(Values {
            listed,
            forms: forms.into_iter(),
            at,
            board,
            unconfirmed,
            is_a_side_question,
            last_resort,
            sign_of_the_last_resort: None,
            all_are_refused: false,
            is_shown: false,
        })
    }

    pub fn next(&mut self, prober: &mut Prober<'a>) -> Result<Option<Value>> {
        // The program has offered these keys and taken them, so no others than it offers are tried.
        if self.is_shown {
            let is_offered =
                |form: &Form| self.at.iter().any(|at| is_offered(form, self.board, at));
            self.forms = self.forms.by_ref().filter(is_offered).collect_vec().into_iter();
            (self.unconfirmed, self.listed) = Default::default();
        }
        while !prober.has_given_up()
            && let Some(form) = self.forms.next()
        {
            let Some(at) = &self.at else { break };
            let sign = Trial::new(at, prober, self.board).sign_of(&form)?;
            let is_offered = is_offered(&form, self.board, at);
            match sign {
                Sign::Drawn(form) => {
                    (self.forms, self.unconfirmed) = Default::default();
                    return Ok(Some(self.give(form, true)));
                }
                Sign::Taken => return Ok(Some(self.give(form, is_offered))),
                Sign::None if self.unconfirmed.len() < MOST_UNCONFIRMED => {
                    self.unconfirmed.insert(0, form);
                }
                Sign::Crashed | Sign::Swallowed
                    if self.last_resort.is_some() && self.sign_of_the_last_resort.is_none() =>
                {
                    (self.last_resort, self.is_shown) = (Some(form), is_offered);
                    self.sign_of_the_last_resort = Some(sign);
                }
                Sign::None | Sign::Crashed | Sign::Swallowed | Sign::Refused => {}
            }
        }
        if let Some(form) = self.by_trial(prober)? {
            self.unconfirmed.clear();
            return Ok(Some(self.give(form, true)));
        }
        let is_swallowed = matches!(self.sign_of_the_last_resort, Some(Sign::Swallowed));
        self.all_are_refused =
            self.unconfirmed.is_empty() && self.last_resort.is_some() && !is_swallowed;
        let form = self.unconfirmed.pop().or(self.last_resort.take());
        Ok(form.map(|form| self.give(form, self.is_shown)).or_else(|| self.listed.pop()))
    }

    /// Types each of the program's own strings as a first move, and sees which square it marks.
    /// That is done once, and only at a question that stands under a board.
    fn by_trial(&mut self, prober: &mut Prober<'a>) -> Result<Option<Form>> {
        let (Some(at), Some(size)) = (self.at.take(), self.board) else { return Ok(None) };
        if self.is_shown
            || self.is_a_side_question
            || at.question().is_none()
            || squares::marked(size, at.turn().text()).is_empty()
        {
            return Ok(None);
        }
        let (mut names, mut misses) = (vec![None; size.rows * size.columns], 0);
        for name in strings(prober).into_iter().unique().filter(|it| untypable(it).is_none()) {
            if prober.has_given_up() || misses == MOST_NAMES_IN_VAIN || !names.contains(&None) {
                break;
            }
            let mut game = at.clone();
            game.play(&mut prober.connection(), &name)?;
            prober.count_if_endless(&game);
            match squares::marked(size, game.turn().text()).last().map(Vec::as_slice) {
                Some(&[square]) if names[square].is_none() => names[square] = Some(name),
                _ => misses += 1,
            }
        }
        Ok(names.into_iter().collect::<Option<Vec<_>>>().map(one_line_each))
    }

    fn give(&mut self, form: Form, is_shown: bool) -> Value {
        (self.last_resort, self.is_shown) = (None, is_shown);
        let entry = |lines: Vec<String>| match lines.into_iter().exactly_one() {
            Ok(line) => Value::from(line),
            Err(lines) => Value::from_iter(lines),
        };
        form.into_iter().map(entry).collect()
    }
}

/// The short strings in the program's source, in order.
fn strings(prober: &Prober) -> Vec<String> {
    let sources = prober.target.sources();
    let found = sources.iter().flat_map(|source| STRING.captures_iter(source));
    let texts = found.filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str()));
    let is_key = |text: &&str| text.len() <= LONGEST_KEY && text.contains(char::is_alphanumeric);
    texts
        .filter(is_key)
        .filter(|text| !text.contains(char::is_control))
        .map(str::to_owned)
        .collect()
}

/// Whether the screen before the first move has each key, in any capitals.
fn is_offered(form: &Form, board: Option<Size>, at: &Dialogue) -> bool {
    let shown = tokens(at.turn().text());
    let is_shown = |key: &String| shown.iter().any(|it| it.eq_ignore_ascii_case(key));
    board.is_none() && form.iter().flatten().all(is_shown)
}

/// The runs of letters and digits in a text.
fn tokens(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty()).collect()
}

/// The form in which each move is one of these lines.
fn one_line_each<T: ToString>(entries: impl IntoIterator<Item = T>) -> Form {
    entries.into_iter().map(|entry| vec![entry.to_string()]).collect()
}
