//! What one try of the probe has shown of the way into a game.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Calibration;
use crate::dialogue::{Dialogue, Likeness, Question};
use crate::lab::Vocabulary;
use crate::transcript::{Outcomes, Stop, Turn};

/// With fewer, each player's own question would seem to have been left.
const LEAST_MOVES_TO_TELL: usize = 4;

/// So many of a try's questions may be a pause.
const MOST_PAUSES: usize = 2;

/// What came of the probe under one calibration.
pub struct Probed<'a> {
    pub calibration: Calibration,
    pub holds: bool,
    pub has_doubts: bool,
    /// The first move was taken for a name or a menu's choice.
    pub met_a_side_question: bool,
    /// How far the ends of its draw lie from the lab's.
    pub range_error: u64,
    pub checks_held: f64,
    pub dialogue: Option<Dialogue<'a>>,
}

/// The signs that a try which missed was on the right way in. Each outweighs all those after it.
#[derive(PartialEq, PartialOrd)]
pub struct Promise {
    came_to_the_draw: bool,
    range_error: Reverse<u64>,
    has_taken_moves: bool,
    survived_a_move: bool,
    is_past_the_setup: bool,
    was_understood: bool,
    shows_the_form: bool,
    checks_held: f64,
    may_have_taken_a_move: bool,
    survived: bool,
}

/// The least and the most that the run's first draw of a whole number can give.
pub fn ends_of_its_draw(dialogue: &Dialogue) -> Option<[i64; 2]> {
    dialogue.turns().iter().flat_map(Turn::draws).find_map(|draw| match draw.outcomes {
        Outcomes::Integers { first, step: 1, count } => {
            Some([first, first.checked_add_unsigned(count.checked_sub(1)?)?])
        }
        _ => None,
    })
}

impl Probed<'_> {
    pub fn promise(&self) -> Promise {
        let Calibration { readings, shows_the_form, took_no_move, .. } = &self.calibration;
        Promise {
            came_to_the_draw: !readings.is_empty(),
            // Without a draw to go by, the range only seems right until the game is reached.
            range_error: Reverse(if readings.is_empty() { 0 } else { self.range_error }),
            has_taken_moves: self.calibration.has_taken_moves(),
            // A program that crashes at once was given what it does not take, unless it offered just that.
            survived_a_move: self.crash_at_first_move().is_none() || *shows_the_form,
            is_past_the_setup: !self.met_a_side_question,
            was_understood: self.was_understood(),
            checks_held: self.checks_held,
            shows_the_form: *shows_the_form,
            may_have_taken_a_move: !took_no_move,
            survived: !self.has_crashed(),
        }
    }

    /// A hint or a result, even a wrong one, comes from the game and not from a menu.
    pub fn was_understood(&self) -> bool {
        self.calibration.said.iter().any(|said| said.told.is_some())
    }

    pub fn crash_at_first_move(&self) -> Option<&Stop> {
        let is_early = self.dialogue.iter().all(|dialogue| dialogue.turns().len() <= 2);
        self.crash().filter(|_| is_early && !self.calibration.saw_the_game)
    }

    pub fn drew_a_fraction(&self) -> bool {
        let mut draws = self.dialogue.iter().flat_map(Dialogue::turns).flat_map(Turn::draws);
        draws.any(|draw| matches!(draw.outcomes, Outcomes::Interval { .. }))
    }

    /// Whether its run ends at a question that may take another move.
    pub fn goes_on(&self, vocabulary: &Vocabulary) -> bool {
        let question = self.dialogue.as_ref().and_then(Dialogue::question);
        question.is_some_and(|it| !it.may_close(vocabulary))
    }

    pub fn has_crashed(&self) -> bool {
        self.crash().is_some()
    }

    /// Whether this question took the first move that it was given.
    pub fn got_past(&self, question: &Question) -> bool {
        let asks_it =
            |turn: &Turn| Question::in_reply(turn.last_reply()).prompt() == question.prompt();
        let turns = self.dialogue.iter().flat_map(Dialogue::turns);
        let reply = turns.skip_while(|turn| !asks_it(turn)).nth(1);
        reply.is_some_and(|reply| {
            matches!(reply.stop(), Stop::Waiting | Stop::Exited(_)) && !asks_it(reply)
        })
    }

    /// The set-up answers, changed in each way that might give a draw another range.
    pub fn other_setups(&self, vocabulary: &Vocabulary) -> Vec<Vec<String>> {
        if self.range_error == 0 || self.answered_the_game() {
            return Vec::new();
        }
        let menus = self.setup_questions().filter(|(_, it)| !it.is_about("yes_or_no", vocabulary));
        let levels = menus.flat_map(|(at, question)| {
            let choices = question.menu(vocabulary).into_iter().flatten();
            choices.map(move |choice| self.setup_with(at, choice))
        });
        let all = self.with_the_usual_bounds(vocabulary).into_iter().chain(levels);
        all.filter(|setup| *setup != self.calibration.manners.setup).collect()
    }

    /// The places of the set-up answers that are numbers below this one, and no choice from a menu.
    pub fn numbers_below(&self, limit: u32, vocabulary: &Vocabulary) -> Vec<usize> {
        let given = &self.calibration.manners.setup;
        let open = self.setup_questions().filter(|(_, it)| it.menu(vocabulary).is_none());
        open.map(|(at, _)| at)
            .filter(|at| given[*at].parse().is_ok_and(|it: u32| it < limit))
            .collect()
    }

    pub fn setup_with(&self, at: usize, answer: String) -> Vec<String> {
        let mut setup = self.calibration.manners.setup.clone();
        setup[at] = answer;
        setup
    }

    fn setup_questions(&self) -> impl Iterator<Item = (usize, &Question)> {
        self.dialogue.iter().flat_map(Dialogue::setup_questions).enumerate()
    }

    /// In any language, a set-up answer that comes back as an end of a draw was a bound. This gives
    /// the answers with the usual bounds in their place.
    fn with_the_usual_bounds(&self, vocabulary: &Vocabulary) -> Option<Vec<String>> {
        let given = &self.calibration.manners.setup;
        let ends = ends_of_its_draw(self.dialogue.as_ref()?)?.map(|end| end.to_string());
        let top = given.iter().rposition(|answer| *answer == ends[1])?;
        let mut setup = given.clone();
        setup[top] = vocabulary.answers("answer_top_of_a_range").first()?.to_string();
        if let Some(bottom) = given[..top].iter().rposition(|answer| *answer == ends[0]) {
            setup[bottom] = vocabulary.answers("answer_bottom_of_a_range").first()?.to_string();
        }
        Some(setup)
    }

    /// The questions between its moves, each with an answer that may lead back to play. A menu from
    /// before the game may come round before each move.
    pub fn possible_pauses(&self, vocabulary: &Vocabulary) -> Vec<(Question, String)> {
        let Some([opening, between @ .., last]) = self.dialogue.as_ref().map(Dialogue::turns)
        else {
            return Vec::new();
        };
        let [first, last] = [opening, last].map(|turn| Question::in_reply(turn.last_reply()));
        // A level may be asked for only after the first move.
        let is_a_menu = |it: &Question| it.menu(vocabulary).is_some() && !it.may_close(vocabulary);
        let last = Some(last).filter(|it| between.is_empty() && is_a_menu(it));
        let asked =
            between.iter().map(|turn| Question::in_reply(turn.last_reply())).chain(last.clone());
        let others = asked.filter(|it| it.likeness(&first) < Likeness::SamePrompt);
        let choices = last.and_then(|it| it.menu(vocabulary)).unwrap_or_default();
        let with_answers = |question: Question| {
            let earlier = self.setup_questions().find(|(_, it)| question.is_among([*it]));
            let [yes, no] = ["answer_yes", "answer_no"].map(|it| vocabulary.answers(it));
            let answers = match earlier {
                Some((at, _)) => vec![self.calibration.manners.setup[at].as_str()],
                None if !choices.is_empty() => choices.iter().take(1).map(String::as_str).collect(),
                None if question.only_offers_another_game(vocabulary) => {
                    no.into_iter().take(1).collect()
                }
                None => [""].into_iter().chain(yes.into_iter().take(1)).collect(),
            };
            answers.into_iter().map(|answer| (question.clone(), answer.to_owned())).collect_vec()
        };
        let others = others.unique_by(|it| it.prompt().to_owned()).take(MOST_PAUSES);
        others.flat_map(with_answers).collect()
    }

    /// Whether a set-up answer went into a question that then took a move.
    pub fn answered_the_game(&self) -> bool {
        self.dialogue.iter().any(|dialogue| {
            let mut pairs =
                dialogue.setup_questions().iter().cartesian_product(dialogue.move_questions());
            // A retry has an origin of its own. Only a probe that holds shows that the two differ.
            pairs.any(|(setup, played)| {
                setup.likeness(played) == Likeness::Certain
                    || !self.holds && setup.prompt() == played.prompt()
            })
        })
    }

    /// Whether the first move went to a question that offers choices, and is not asked again.
    pub fn has_left_a_menu(&self, vocabulary: &Vocabulary) -> bool {
        self.first_and_next_question().is_some_and(|(first, next)| {
            first.menu(vocabulary).is_some() && !next.is_among([first])
        })
    }

    /// Whether the first move may have been taken for a name or a menu's choice, since the program
    /// went on to a question that is neither the same nor one that follows a game.
    pub fn may_have_met_no_move(&self, vocabulary: &Vocabulary) -> bool {
        self.first_and_next_question()
            .is_some_and(|(first, next)| !next.is_among([first]) && !next.may_close(vocabulary))
    }

    /// Whether the question that took the first move takes none of the later half, as a set-up question would not.
    pub fn has_left_its_first_question(&self) -> bool {
        let turns = self.dialogue.iter().flat_map(Dialogue::turns);
        let mut asked = turns.map(|turn| Question::in_reply(turn.last_reply())).collect_vec();
        asked.pop();
        asked.len() >= LEAST_MOVES_TO_TELL && !asked[0].is_among(&asked[asked.len() / 2..])
    }

    fn first_and_next_question(&self) -> Option<(&Question, Question)> {
        let dialogue = self.dialogue.as_ref()?;
        dialogue.move_questions().first().zip(dialogue.question())
    }

    /// A program that reads no input has no manners to learn.
    pub fn never_asks(&self) -> bool {
        let asked = |it: &Dialogue| !it.move_questions().is_empty() || it.question().is_some();
        self.calibration.manners.setup.is_empty() && !self.dialogue.as_ref().is_some_and(asked)
    }

    fn crash(&self) -> Option<&Stop> {
        let stop = self.dialogue.as_ref().map(|dialogue| dialogue.turn().stop());
        stop.filter(|stop| !matches!(stop, Stop::Waiting | Stop::Exited(_)))
    }
}
