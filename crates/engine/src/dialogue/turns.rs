//! One run as the turns of a game, with its set-up questions and pauses answered along the way.

use std::sync::Arc;

use anyhow::Result;

use super::connection::{Connection, History};
use super::question::{Likeness, Question};
use crate::folder::Folder;
use crate::lab::Vocabulary;
use crate::runner::{Launch, WrittenFile};
use crate::transcript::lines::worded_lines;
use crate::transcript::{Activity, Stop, Turn};

const MOST_PAUSES_IN_A_TURN: usize = 6;

/// What one program asks that its lab does not require.
#[derive(Debug, Clone, Default)]
pub struct Manners {
    /// The answers to its questions before play, in order.
    pub setup: Vec<String>,
    /// Pauses that the vocabulary does not know, with their answers.
    pub pauses: Vec<(Question, String)>,
    /// The questions that took the moves of the lab's probe.
    pub move_questions: Vec<Question>,
}

/// Something that a case asked to have typed.
#[derive(Clone)]
enum Input {
    Move(String),
    IfAsked(String),
    AnotherGame,
}

#[derive(Clone)]
pub struct Dialogue<'a> {
    history: History,
    turns: Vec<Turn>,
    inputs: Vec<Input>,
    pub(super) vocabulary: &'a Vocabulary,
    /// `None` in a lab that plays its dialogues exactly as written.
    pub(super) manners: Option<Arc<Manners>>,
    move_questions: Vec<Question>,
    setup_questions: Vec<Question>,
}

impl<'a> Dialogue<'a> {
    pub fn open(
        connection: &mut Connection,
        launch: Arc<Launch>,
        manners: Option<Arc<Manners>>,
        vocabulary: &'a Vocabulary,
    ) -> Result<Self> {
        let mut history = History::new(launch);
        let opening = connection.exchange(&mut history, None)?;
        let mut dialogue = Dialogue {
            history,
            turns: vec![Turn::new(opening)],
            inputs: Vec::new(),
            vocabulary,
            manners: manners.clone(),
            move_questions: Vec::new(),
            setup_questions: Vec::new(),
        };
        let Some(manners) = manners else { return Ok(dialogue) };
        for answer in &manners.setup {
            // With other arguments or other luck, a program may ask less before play.
            let is_setup = |question: &Question| {
                question.likeness_to_any(&manners.move_questions) < Likeness::Certain
            };
            let Some(question) = dialogue.question().filter(is_setup) else { break };
            dialogue.setup_questions.push(question);
            dialogue.answer(connection, answer)?;
        }
        Ok(dialogue)
    }

    pub fn launch(&self) -> &Arc<Launch> {
        self.history.launch()
    }

    /// Whether a replay gave other replies, so that nothing since can be relied on.
    pub fn has_diverged(&self) -> bool {
        self.history.has_diverged()
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn turn(&self) -> &Turn {
        &self.turns[self.turns.len() - 1]
    }

    pub(super) fn turn_mut(&mut self) -> &mut Turn {
        let last = self.turns.len() - 1;
        &mut self.turns[last]
    }

    pub fn question(&self) -> Option<Question> {
        let reply = self.turn().last_reply();
        (reply.stop == Stop::Waiting).then(|| Question::in_reply(reply))
    }

    /// The questions at which moves were made in this run.
    pub fn move_questions(&self) -> &[Question] {
        &self.move_questions
    }

    pub fn setup_questions(&self) -> &[Question] {
        &self.setup_questions
    }

    /// The question being asked, unless it has taken a move.
    pub(super) fn side_question(&self) -> Option<Question> {
        self.question().filter(|question| !question.is_among(&self.move_questions))
    }

    /// Makes a move, which begins a new turn.
    pub fn play(&mut self, connection: &mut Connection, entry: &str) -> Result<()> {
        self.inputs.push(Input::Move(entry.to_owned()));
        let is_under_way = self.manners.is_some() && !self.move_questions.is_empty();
        if is_under_way && !Question::is_yes_or_no(entry, self.vocabulary) {
            self.agree_to_go_on(connection)?;
        }
        // A game that ends too soon gets the next move for its answer.
        let is_an_answer = is_under_way || Question::is_yes_or_no(entry, self.vocabulary);
        let asked = self.question().filter(|question| {
            !(is_an_answer && question.only_offers_another_game(self.vocabulary))
                && question.likeness_to_any(&self.move_questions) < Likeness::Certain
        });
        self.move_questions.extend(asked);
        self.turns.push(Turn::new(connection.exchange(&mut self.history, Some(entry))?));
        self.answer_pauses(connection)
    }

    /// "Try again?" may follow each move. It offers no other game if a yes only brings the prompt back.
    fn agree_to_go_on(&mut self, connection: &mut Connection) -> Result<()> {
        let asked = self.side_question().filter(|it| it.asks_whether_to_go_on(self.vocabulary));
        let Some(question) = asked else { return Ok(()) };
        let mut game = self.clone();
        game.answer(connection, &question.way_to_accept(self.vocabulary))?;
        let is_only_the_prompt = worded_lines(&game.turn().last_reply().text).count() <= 1
            && game.turn().draws().count() == self.turn().draws().count();
        if is_only_the_prompt && game.is_at_a_move() {
            *self = game;
        }
        Ok(())
    }

    fn is_at_a_move(&self) -> bool {
        self.question().is_some_and(|question| question.is_among(&self.move_questions))
    }

    /// Answers a question that is no move, so the turn goes on.
    pub fn answer(&mut self, connection: &mut Connection, answer: &str) -> Result<()> {
        let exchange = connection.exchange(&mut self.history, Some(answer))?;
        self.turn_mut().extend(exchange);
        Ok(())
    }

    /// For a run whose set-up was answered as it was written.
    pub fn answer_pauses_from_now(&mut self) {
        self.manners.get_or_insert_default();
    }

    pub(super) fn answer_pauses(&mut self, connection: &mut Connection) -> Result<()> {
        let Some(manners) = self.manners.clone() else { return Ok(()) };
        for _ in 0..MOST_PAUSES_IN_A_TURN {
            let Some(question) = self.side_question() else { break };
            // A pause follows any message, so its prompt or its cursor alone marks it.
            let is_it = |known| question.likeness(known) >= Likeness::SameCursor;
            let learnt = manners.pauses.iter().find(|(known, _)| is_it(known));
            let answer = learnt.map(|(_, answer)| answer.as_str());
            let Some(answer) = answer.or_else(|| question.way_on(self.vocabulary)) else { break };
            self.answer(connection, answer)?;
            // `scanf` and `next` read past an empty line without a word.
            let reply = self.turn().last_reply();
            let is_unheard = reply.stop == Stop::Waiting && reply.text.trim().is_empty();
            if answer.is_empty()
                && is_unheard
                && reply.trace.asked_by.is_none()
                && let Some(key) = self.vocabulary.answers("answer_any_key").first()
            {
                self.answer(connection, key)?;
            }
        }
        Ok(())
    }

    /// Answers a question that no move has met, such as a challenge.
    pub fn answer_if_asked(&mut self, connection: &mut Connection, answer: &str) -> Result<()> {
        self.inputs.push(Input::IfAsked(answer.to_owned()));
        let Some(question) = self.side_question() else { return Ok(()) };
        if question.offers_another_game(self.vocabulary) || self.is_back_at_the_start() {
            return Ok(());
        }
        self.answer(connection, question.refusal(self.vocabulary).unwrap_or(answer))?;
        self.answer_pauses(connection)
    }

    pub fn accept_another_game(&mut self, connection: &mut Connection) -> Result<()> {
        self.inputs.push(Input::AnotherGame);
        let Some(question) = self.side_question() else { return Ok(()) };
        let yes = &question.way_to_accept(self.vocabulary);
        let before = self.clone();
        self.answer(connection, yes)?;
        // The question may have been whether to stop, or may want another key.
        for other in question.keys_to_accept(self.vocabulary).into_iter().filter(|key| key != yes) {
            if self.question().is_some_and(|next| !next.is_among([&question])) {
                break;
            }
            let mut game = before.clone();
            game.answer(connection, &other)?;
            if game.is_at_a_move() {
                *self = game;
            }
        }
        self.answer_pauses(connection)?;
        // A new game may begin with some of the first one's questions.
        let answers = self.manners.iter().flat_map(|manners| manners.setup.clone());
        for (asked, answer) in
            self.setup_questions.clone().into_iter().zip(answers.collect::<Vec<_>>())
        {
            if self.side_question().is_some_and(|now| now.likeness(&asked) == Likeness::Certain) {
                self.answer(connection, &answer)?;
            }
        }
        Ok(())
    }

    pub(super) fn is_back_at_the_start(&self) -> bool {
        self.side_question().is_some_and(|question| question.is_among(&self.setup_questions))
    }

    /// The same input in a run that is started otherwise, for as long as it asks for it.
    pub fn replayed(&self, connection: &mut Connection, launch: Launch) -> Result<Self> {
        let manners = self.manners.clone();
        let mut again = Dialogue::open(connection, launch.into(), manners, self.vocabulary)?;
        for input in &self.inputs {
            match input {
                _ if again.question().is_none() => break,
                Input::Move(entry) => again.play(connection, entry)?,
                Input::IfAsked(answer) => again.answer_if_asked(connection, answer)?,
                Input::AnotherGame => again.accept_another_game(connection)?,
            }
        }
        Ok(again)
    }

    /// As `replayed`, with this entry in the place of the last move.
    pub fn replayed_with_last_move(
        &self,
        connection: &mut Connection,
        launch: Launch,
        entry: &str,
    ) -> Result<Self> {
        let mut changed = self.clone();
        if let Some(last) = changed.inputs.iter_mut().rfind(|it| matches!(it, Input::Move(_))) {
            *last = Input::Move(entry.to_owned());
        }
        changed.replayed(connection, launch)
    }

    pub fn written_file(&mut self, connection: &mut Connection, path: &str) -> Result<WrittenFile> {
        connection.written_file(&mut self.history, path)
    }

    /// Ends the run, for the files that it leaves.
    pub fn files_left(&mut self, connection: &mut Connection) -> Result<Folder> {
        connection.files_left(&mut self.history)
    }

    /// Ends the run, for what the program did with its files.
    pub fn activity(&mut self, connection: &mut Connection) -> Result<Activity> {
        connection.finish(&mut self.history)
    }
}
