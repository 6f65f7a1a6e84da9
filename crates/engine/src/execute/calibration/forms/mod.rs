//! The values that `learn` may take. The forms of a move are found in the program, and tried on its screen.

mod items;
mod squares;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::sync::LazyLock;

use anyhow::Result;
use itertools::Itertools;
use regex::Regex;
use serde_json::Value;

use super::probe::Prober;
use crate::dialogue::Dialogue;
use crate::lab::spec::Learn;
use crate::lab::step::Start;
use crate::lab::untypable;
use crate::transcript::Stop;
use crate::transcript::echo::{Echo, Picks};
use crate::transcript::grid::Size;

/// At a question that seems to want a name, a yes, Enter or a kind of game, only the likeliest forms
/// are tried.
const MOST_FORMS_AT_A_SIDE_QUESTION: usize = 3;
/// Of the forms that the screen neither confirms nor rules out, so many are given to the probe.
const MOST_UNCONFIRMED: usize = 4;
const MOST_NAMES_IN_VAIN: usize = 15;

/// A short string in the source of most languages. An escaped quote only loses us a guess.
static STRING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""([^"\n]*)"|'([^'\n]*)'"#).expect("the pattern is constant"));
const LONGEST_KEY: usize = 16;
/// No program takes this for a move, or for the first letter of one.
const NONSENSE: &str = "zzz";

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
    /// What a probe is tried with if the screen rules every form out.
    last_resort: Option<Form>,
    /// The last resort is a form at which the program met an error of its own.
    has_crashed: bool,
    pub all_are_refused: bool,
    /// The screen has the keys of the form that was last given, or has drawn its moves on the board.
    pub is_shown: bool,
}

enum Sign {
    Confirmed(Form),
    None,
    Crashed,
    Refused,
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
            None => opening(prober)?,
        };
        let (screen, strings) = (at.as_ref().map_or("", |at| at.turn().text()), strings(prober));
        let mut forms = match (board, items) {
            (Some(size), _) => squares::forms(size, screen, &strings),
            (None, Some(items)) if items.len() > 1 => items::forms(&items, screen, &strings),
            (None, _) => Vec::new(),
        };
        let question = at.as_ref().and_then(Dialogue::question);
        let vocabulary = prober.vocabulary();
        if question.is_some_and(|it| it.may_close(vocabulary) || it.offers_two_games(vocabulary)) {
            forms.truncate(MOST_FORMS_AT_A_SIDE_QUESTION);
        }
        let (last_resort, unconfirmed) = (forms.first().cloned(), Vec::new());
        Ok(Values {
            listed,
            forms: forms.into_iter(),
            at,
            board,
            unconfirmed,
            last_resort,
            has_crashed: false,
            all_are_refused: false,
            is_shown: false,
        })
    }

    pub fn next(&mut self, prober: &mut Prober<'a>) -> Result<Option<Value>> {
        // The program has offered these keys and played with them, so its fault is not theirs.
        if self.is_shown && prober.missed.last().is_some_and(|it| it.calibration.saw_the_game) {
            return Ok(None);
        }
        while !prober.has_given_up()
            && let Some(form) = self.forms.next()
        {
            match self.sign_of(&form, prober)? {
                Sign::Confirmed(form) => return Ok(Some(self.give(form))),
                Sign::None if self.unconfirmed.len() < MOST_UNCONFIRMED => {
                    self.unconfirmed.insert(0, form);
                }
                Sign::Crashed if self.last_resort.is_some() && !self.has_crashed => {
                    (self.last_resort, self.has_crashed) = (Some(form), true);
                }
                Sign::None | Sign::Crashed | Sign::Refused => {}
            }
        }
        if let Some(form) = self.by_trial(prober)? {
            (self.unconfirmed, self.is_shown) = (Vec::new(), true);
            return Ok(Some(self.give(form)));
        }
        self.all_are_refused = self.unconfirmed.is_empty() && self.last_resort.is_some();
        let form = self.unconfirmed.pop().or(self.last_resort.take());
        Ok(form.map(|form| self.give(form)).or_else(|| self.listed.pop()))
    }

    /// Types each of the program's own strings as a first move, and sees which square it marks.
    /// That is done once, and only at a question that stands under a board.
    fn by_trial(&mut self, prober: &mut Prober<'a>) -> Result<Option<Form>> {
        let (Some(at), Some(size)) = (self.at.take(), self.board) else { return Ok(None) };
        if self.is_shown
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

    fn give(&mut self, form: Form) -> Value {
        self.last_resort = None;
        let entry = |lines: Vec<String>| match lines.into_iter().exactly_one() {
            Ok(line) => Value::from(line),
            Err(lines) => Value::from_iter(lines),
        };
        form.into_iter().map(entry).collect()
    }

    fn sign_of(&mut self, form: &Form, prober: &mut Prober<'a>) -> Result<Sign> {
        let Some(at) = self.at.clone() else { return Ok(Sign::Refused) };
        let has_own_error = Cell::new(false);
        let mut play = |lines: &[String]| -> Result<Option<Dialogue<'a>>> {
            let (mut dialogue, connection) = (at.clone(), &mut prober.connection());
            dialogue.answer_pauses_from_now();
            for line in lines {
                if dialogue.question().is_none() {
                    return Ok(None);
                }
                dialogue.play(connection, line)?;
            }
            prober.count_if_endless(&dialogue);
            match dialogue.turn().stop() {
                Stop::Raised(error) => {
                    has_own_error
                        .set(!prober.vocabulary().speaks_of("bad_entry_error", &error.kind));
                }
                Stop::Signalled(_) => has_own_error.set(self.board.is_none()),
                _ => {}
            }
            Ok(Some(dialogue)
                .filter(|it| matches!(it.turn().stop(), Stop::Waiting | Stop::Exited(_))))
        };
        // An error of another kind than bad input gives may come after the entry was taken.
        let stopped = || if has_own_error.get() { Sign::Crashed } else { Sign::Refused };
        let Some(size) = self.board else {
            // With the same luck, a move that is taken gets another reply than the next, or than nonsense.
            let (mut keys, mut first) = (form.clone(), play(&form[0])?);
            // One round may have a crash of its own, such as the tie.
            if has_own_error.get() {
                keys.rotate_left(1);
                first = play(&keys[0])?;
            }
            let shown = tokens(at.turn().text());
            let is_offered = form
                .iter()
                .flatten()
                .all(|key| shown.iter().any(|it| it.eq_ignore_ascii_case(key)));
            let Some(first) = first else {
                self.is_shown |= is_offered && has_own_error.get() && !self.has_crashed;
                return Ok(stopped());
            };
            let mut differs_from = |entry: &str| -> Result<bool> {
                let other = play(&[entry.to_owned()])?;
                Ok(other.is_some_and(|other| {
                    let [mine, theirs] = [&first, &other].map(|it| it.turn().text());
                    let echo = |text, entry| Echo::of(text, entry, &Picks::default());
                    mine != theirs && !echo(mine, &keys[0][0]).says_what(&echo(theirs, entry))
                }))
            };
            let mut differs = false;
            for other in keys[1..].iter().map(|key| key[0].as_str()).chain([NONSENSE]) {
                differs =
                    differs || differs_from(other)? || other != NONSENSE && has_own_error.get();
            }
            // A last `else` may take anything for one of the things, but not for two.
            let nonsense = if differs { play(&[NONSENSE.to_owned()])? } else { None };
            let mut ignored = 0;
            for (key, other) in form.iter().cartesian_product(&nonsense) {
                let reply = play(key)?;
                ignored +=
                    usize::from(reply.is_some_and(|it| it.turn().text() == other.turn().text()));
            }
            let is_taken = differs && ignored < 2;
            self.is_shown = is_taken && is_offered;
            return Ok(if is_taken { Sign::Confirmed(form.clone()) } else { Sign::Refused });
        };
        let telling = squares::telling(size).map(|square| form[square].clone()).concat();
        let Some(played) = play(&telling)? else { return Ok(stopped()) };
        let after = |moves: usize| played.turns()[moves * form[0].len()].text();
        if let Some(form) = squares::as_drawn(form, size, [after(1), after(2)]) {
            // The board has shown where each entry goes, so no other form can be right.
            (self.forms, self.unconfirmed) = Default::default();
            self.is_shown = true;
            return Ok(Sign::Confirmed(form));
        }
        // Any move changes the board or whose turn it is, so it cannot get what nonsense gets.
        let nonsense = play(&vec![NONSENSE.to_owned(); form[0].len()])?;
        let is_ignored = nonsense.is_some_and(|other| other.turn().text() == after(1));
        let replies = played.turns().iter().skip(1).flat_map(|turn| turn.text().lines());
        let mut news = replies.filter(|line| !at.turn().text().contains(line.trim()));
        let is_refused = news.any(|line| prober.vocabulary().speaks_of("refuses_entry", line));
        Ok(if is_refused || is_ignored { Sign::Refused } else { Sign::None })
    }
}

/// `None` if the program cannot be started, which every case will report.
fn opening<'a>(prober: &Prober<'a>) -> Result<Option<Dialogue<'a>>> {
    let target = prober.target;
    let Ok(launch) = target.launch(&Start::default(), target.dealt, 0) else { return Ok(None) };
    Dialogue::open(&mut prober.connection(), launch.into(), None, prober.vocabulary()).map(Some)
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

/// The runs of letters and digits in a text.
fn tokens(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty()).collect()
}

/// The form in which each move is one of these lines.
fn one_line_each<T: ToString>(entries: impl IntoIterator<Item = T>) -> Form {
    entries.into_iter().map(|entry| vec![entry.to_string()]).collect()
}
