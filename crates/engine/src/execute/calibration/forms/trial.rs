//! Types the entries of one form into the program, and sees whether the screen takes them for moves.

use anyhow::Result;
use itertools::Itertools;

use super::super::probe::Prober;
use super::{Form, is_offered, squares};
use crate::dialogue::{Dialogue, Question};
use crate::judge::says::is_a_refusal;
use crate::transcript::Stop;
use crate::transcript::echo::{Echo, Picks};
use crate::transcript::grid::Size;

/// No program takes this for a move, or for the first letter of one.
const NONSENSE: &str = "zzz";

pub enum Sign {
    /// The board has shown where each entry goes, so no other form can be right.
    Drawn(Form),
    /// The entries get replies of their own.
    Taken,
    /// They get what nonsense gets, but the question offers them and they are not refused.
    Swallowed,
    None,
    /// An error of another kind than bad input gives, which may come after the entry was taken.
    Crashed,
    Refused,
}

pub struct Trial<'t, 'a> {
    at: &'t Dialogue<'a>,
    prober: &'t mut Prober<'a>,
    board: Option<Size>,
    has_own_error: bool,
}

impl<'t, 'a> Trial<'t, 'a> {
    /// `at` is the run before its first move.
    pub fn new(at: &'t Dialogue<'a>, prober: &'t mut Prober<'a>, board: Option<Size>) -> Self {
        Trial { at, prober, board, has_own_error: false }
    }

    pub fn sign_of(&mut self, form: &Form) -> Result<Sign> {
        match self.board {
            Some(size) => self.of_squares(form, size),
            None => self.of_things(form),
        }
    }

    fn is_offered(&self, form: &Form) -> bool {
        is_offered(form, self.board, self.at)
    }

    /// With the same luck, a move that is taken gets another reply than the next, or than nonsense.
    fn of_things(&mut self, form: &Form) -> Result<Sign> {
        let (mut keys, mut first) = (form.clone(), self.play(&form[0])?);
        // One round may have a crash of its own, such as the tie.
        if self.has_own_error {
            keys.rotate_left(1);
            first = self.play(&keys[0])?;
        }
        let Some(first) = first else {
            let sign = self.stopped();
            // Whatever the error is, an entry that gets further than nonsense was taken.
            let got_further = self.is_offered(form) && self.play(&[NONSENSE.to_owned()])?.is_some();
            return Ok(if got_further { Sign::Crashed } else { sign });
        };
        let echo = |text, entry| Echo::of(text, entry, &Picks::default());
        let (reply, mut differs) = (first.turn().text(), false);
        for entry in keys[1..].iter().map(|key| key[0].as_str()).chain([NONSENSE]) {
            differs = match self.play(&[entry.to_owned()])?.as_ref().map(|it| it.turn().text()) {
                Some(other) => {
                    let theirs = Echo::of(other, entry, &Picks::default());
                    reply != other && !echo(reply, &keys[0][0]).says_what(&theirs)
                }
                None => entry != NONSENSE && self.has_own_error,
            };
            if differs {
                break;
            }
        }
        // A last `else` may take anything for one of the things, but not for two.
        let nonsense = if differs { self.play(&[NONSENSE.to_owned()])? } else { None };
        let mut ignored = 0;
        for (key, other) in form.iter().cartesian_product(&nonsense) {
            let reply = self.play(key)?;
            ignored += usize::from(reply.is_some_and(|it| it.turn().text() == other.turn().text()));
        }
        Ok(match differs && ignored < 2 {
            true => Sign::Taken,
            false if self.is_offered(form) && self.was_a_whole_round(&first) => Sign::Swallowed,
            false => Sign::Refused,
        })
    }

    /// Whether the entry went to the game's own question, and the program has said all that it will of it.
    fn was_a_whole_round(&self, played: &Dialogue) -> bool {
        let (vocabulary, reply) = (self.prober.vocabulary(), played.turn().text());
        let Some(asked) = self.at.question().filter(|it| !it.may_close(vocabulary)) else {
            return false;
        };
        let has_drawn = played.turns().iter().any(|turn| turn.draws().next().is_some());
        let is_only_asked_again = reply.lines().all(|it| self.at.turn().text().contains(it.trim()));
        let is_over = |next: Question| match next.is_among([&asked]) {
            true => !is_only_asked_again || played.turn().draws().next().is_some(),
            false => next.only_offers_another_game(vocabulary),
        };
        (has_drawn || self.prober.target.lab.script().is_none())
            && !is_a_refusal(reply, vocabulary)
            && played.question().is_none_or(is_over)
    }

    fn of_squares(&mut self, form: &Form, size: Size) -> Result<Sign> {
        let [one, other] = squares::telling(size);
        let played = self.replies(form, &[one, other])?;
        let [first, second] = [0, 1].map(|at| played.get(at).map_or("", String::as_str));
        let stopped = (played.len() < 2).then(|| self.stopped());
        let mut drawn = squares::as_drawn(form, size, [first, second]);
        let has_one_mark =
            |screen: &str| squares::marked(size, screen).last().is_some_and(|it| it.len() == 1);
        // A fault or another question may spoil the second move, so it is made as the first.
        for square in squares::telling_beside_the_first(size) {
            if drawn.is_some() || !has_one_mark(first) {
                break;
            }
            let apart = self.replies(form, &[square])?.pop().filter(|it| has_one_mark(it));
            drawn = apart.and_then(|it| squares::as_drawn_apart(form, size, square, [first, &it]));
        }
        if let Some(sign) = drawn.map(Sign::Drawn).or(stopped) {
            return Ok(sign);
        }
        // Any move changes the board or whose turn it is, so it cannot get what nonsense gets.
        let nonsense = self.play(&vec![NONSENSE.to_owned(); form[0].len()])?;
        let is_ignored = nonsense.is_some_and(|other| other.turn().text() == first);
        let (at, vocabulary) = (self.at, self.prober.vocabulary());
        let speaks_of = |topic, line| vocabulary.speaks_of(topic, line);
        let hints_at_a_refusal = |line| {
            !at.turn().text().contains(str::trim(line))
                && speaks_of("refuses_entry", line)
                && !speaks_of("only_offers_another_game", line)
        };
        // A move's first line may be followed by a question for its second, whose words are no refusal.
        let midway = self.play(&form[one][..form[one].len() - 1])?.and_then(|it| it.question());
        let is_asked = |line: &&str| midway.iter().any(|it| it.prompt() == line.trim());
        let lines = played.iter().flat_map(|reply| reply.lines());
        let is_refused = lines.filter(|line| !is_asked(line)).any(hints_at_a_refusal);
        Ok(if is_refused || is_ignored { Sign::Refused } else { Sign::None })
    }

    /// All that is printed for each of these moves, as far as the program takes them without a crash.
    fn replies(&mut self, form: &Form, squares: &[usize]) -> Result<Vec<String>> {
        let (mut game, mut replies) = (self.at.clone(), Vec::new());
        for square in squares {
            let Some(next) = self.play_on(game, &form[*square])? else { break };
            let turns = next.turns().iter().tail(form[*square].len());
            replies.push(turns.map(|turn| turn.text()).join("\n"));
            game = next;
        }
        Ok(replies)
    }

    fn play(&mut self, lines: &[String]) -> Result<Option<Dialogue<'a>>> {
        self.play_on(self.at.clone(), lines)
    }

    /// `None` if the program crashes, or ends before the last line.
    fn play_on(
        &mut self,
        mut game: Dialogue<'a>,
        lines: &[String],
    ) -> Result<Option<Dialogue<'a>>> {
        game.answer_pauses_from_now();
        let connection = &mut self.prober.connection();
        for line in lines {
            if game.question().is_none() {
                return Ok(None);
            }
            game.play(connection, line)?;
        }
        self.prober.count_if_endless(&game);
        let is_of_a_bad_entry = |kind| self.prober.vocabulary().speaks_of("bad_entry_error", kind);
        match game.turn().stop() {
            Stop::Waiting | Stop::Exited(_) => return Ok(Some(game)),
            Stop::Raised(error) => self.has_own_error = !is_of_a_bad_entry(&error.kind),
            Stop::Signalled(_) => self.has_own_error = self.board.is_none(),
            Stop::Spinning | Stop::Stalled | Stop::Flooding => {}
        }
        Ok(None)
    }

    fn stopped(&self) -> Sign {
        if self.has_own_error { Sign::Crashed } else { Sign::Refused }
    }
}
