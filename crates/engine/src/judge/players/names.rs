//! Learns what a program calls its two players, and which name belongs to the one who moved first.

use std::ops::Range;

use itertools::Itertools;

use super::called::LINES_OF_A_REQUEST;
use crate::lab::Vocabulary;
use crate::lab::vocabulary::{folded, glossed, grammar};
use crate::transcript::Turn;
use crate::transcript::lines::worded_lines;

/// The topics for each pair of names. The names that the grader typed are one pair more, and so are
/// the marks on the board.
const PAIRS: [[&str; 2]; 2] = [["player_one", "player_two"], ["mark_one", "mark_two"]];
const NUMBERS: usize = 0;
const MARKS: usize = 1;
const TYPED: usize = PAIRS.len();
const DRAWN: usize = TYPED + 1;

/// A place where a folded line names a player.
#[derive(Clone)]
pub struct Mention {
    pair: usize,
    /// Which of its pair it is. Either may be the one who moved first.
    member: usize,
    pub at: Range<usize>,
}

/// A line that calls on a player to move.
pub struct Call<'a> {
    pub line: &'a str,
    pub mentions: Vec<Mention>,
}

#[derive(Clone)]
pub struct Names<'a> {
    vocabulary: &'a Vocabulary,
    typed: Vec<String>,
    /// Empty where the vocabulary knows the marks.
    drawn: Vec<String>,
    /// Names of the program's own, which only the order of its prompts ties to the players.
    called: Vec<String>,
    /// For each pair, the member who moved first, where the screen has shown that.
    first: [Option<usize>; DRAWN + 1],
}

impl<'a> Names<'a> {
    pub fn learnt_from(turns: &[Turn], vocabulary: &'a Vocabulary) -> Names<'a> {
        let opening = &turns[0];
        let known = vocabulary.answers("answer_name");
        let typed = opening.exchanges().iter().filter_map(|exchange| exchange.typed.as_deref());
        let typed = typed.filter(|entry| known.contains(entry)).map(folded).unique().take(2);
        let is_known = |mark: &String| PAIRS[MARKS].iter().any(|it| vocabulary.speaks_of(it, mark));
        let on_the_board = super::marks::drawn(turns);
        let drawn = on_the_board.clone().filter(|marks| !marks.iter().all(is_known));
        let drawn = drawn.into_iter().flatten().collect();
        let (typed, called, first) = (typed.collect(), Vec::new(), Default::default());
        let mut names = Names { vocabulary, typed, drawn, called, first };
        names.called = super::called::names(turns, |word| !names.mentions(word).is_empty());
        names.first[DRAWN] = Some(0);
        // The order of the moves outranks a prompt, whose `o` may be a word.
        for (player, mark) in on_the_board.iter().flatten().enumerate() {
            let member = PAIRS[MARKS].iter().position(|topic| vocabulary.speaks_of(topic, mark));
            names.first[MARKS] = names.first[MARKS].or(member.map(|member| member ^ player));
        }

        let announced = opening
            .text()
            .lines()
            .filter(|line| vocabulary.speaks_of("moves_first", &glossed(line)));
        let announced = announced.flat_map(|line| names.alone(line)).collect_vec();
        let calls = names.calls(opening).into_iter().map(|call| call.mentions).collect_vec();
        let ties = names.ties(opening);
        // The call for the first move, and all that is tied to it, outranks the lines above it.
        for mentions in calls.into_iter().chain([announced]) {
            for Mention { pair, member, .. } in mentions {
                names.first[pair].get_or_insert(member);
            }
            names.follow(&ties, &[NUMBERS, TYPED]);
        }
        names.first[MARKS] = names.first[MARKS].or(names.first_on_the_board(turns));
        names.follow(&ties, &[NUMBERS, MARKS, TYPED, DRAWN]);
        names
    }

    /// Among these pairs, a typed name may be tied to a number, and that number to a mark.
    fn follow(&mut self, ties: &[(Mention, Mention)], pairs: &[usize]) {
        let ties = ties.iter().filter(|(a, b)| pairs.contains(&a.pair) && pairs.contains(&b.pair));
        for (known, other) in ties.clone().chain(ties).flat_map(|(a, b)| [(a, b), (b, a)]) {
            if let Some(player) = self.player(known) {
                self.first[other.pair].get_or_insert(other.member ^ player);
            }
        }
    }

    /// 0 for the player who moved first and 1 for the other, if that is known.
    pub fn player(&self, mention: &Mention) -> Option<usize> {
        self.first[mention.pair].map(|first| first ^ mention.member)
    }

    /// Where the screen has not said otherwise, a reader takes it that Player 1 moved first, or X,
    /// or the player who was named first.
    pub fn in_their_order(&self) -> Names<'a> {
        let mut names = self.clone();
        if names.drawn.is_empty() {
            names.drawn = self.called.clone();
        }
        for pair in [NUMBERS, MARKS, TYPED] {
            names.first[pair].get_or_insert(0);
        }
        names
    }

    /// The player on whom the program called for the last move, or else the one whose mark it added.
    pub fn last_to_move(&self, turns: &[Turn]) -> Option<usize> {
        let [.., before, _] = turns else { return None };
        let called = self.calls(before).into_iter().flat_map(|call| call.mentions);
        let mut players = called.filter_map(|mention| self.player(&mention));
        players.next().or_else(|| super::marks::last_to_move(turns))
    }

    /// The folded word, with a space put back where a mark was joined to it, as in `xwins`.
    pub fn set_apart(&self, word: &str) -> String {
        let is_mark = |part: &str| self.mentions(part).iter().any(|it| it.at == (0..part.len()));
        let may_adjoin = |part: &str| self.vocabulary.speaks_of("beside_a_mark", &glossed(part));
        let is_joined = |(one, other): &(&str, &str)| {
            is_mark(one) && may_adjoin(other) || is_mark(other) && may_adjoin(one)
        };
        let starts = word.char_indices().map(|(at, _)| at).skip(1);
        let cuts = starts.clone().take(1).chain(starts.last());
        let cut = cuts.map(|at| word.split_at(at)).find(is_joined);
        cut.map_or(word.to_owned(), |(one, other)| glossed(&format!("{one} {other}")))
    }

    /// In the order in which they stand.
    pub fn mentions(&self, folded: &str) -> Vec<Mention> {
        let topics = PAIRS.iter().enumerate().cartesian_product(0..2);
        let by_topic = topics.flat_map(|((pair, topics), member)| {
            let places = self.vocabulary.find(topics[member], folded).into_iter();
            places.map(move |at| Mention { pair, member, at })
        });
        let own = [(TYPED, &self.typed), (DRAWN, &self.drawn)].into_iter();
        let own = own.flat_map(|(pair, names)| names.iter().enumerate().map(move |it| (pair, it)));
        let by_name = own.flat_map(|(pair, (member, name))| {
            let places = folded.match_indices(name.as_str()).map(|(at, _)| at..at + name.len());
            let stands_alone = move |at: &Range<usize>| {
                let is_in_a_word = folded[..at.start].ends_with(char::is_alphanumeric)
                    || folded[at.end..].starts_with(char::is_alphanumeric);
                pair == TYPED || !is_in_a_word
            };
            places.filter(stands_alone).map(move |at| Mention { pair, member, at })
        });
        let excluded = self.vocabulary.find("not_a_player", folded);
        let is_name = |mention: &Mention| !excluded.iter().any(|at| at.contains(&mention.at.start));
        let all = by_topic.chain(by_name).filter(is_name).sorted_by_key(|mention| mention.at.start);
        let mut all = all.collect_vec();
        // Beside another name or number, a 0 is a count and not a mark.
        if all.len() > 1 || folded.matches(char::is_numeric).count() > 1 {
            all.retain(|mention| &folded[mention.at.clone()] != "0");
        }
        all
    }

    /// The names in a line whose pair's other name it does not have.
    fn alone(&self, line: &str) -> Vec<Mention> {
        let all = self.mentions(&folded(line));
        let is_alone = |mention: &&Mention| {
            all.iter().all(|other| other.pair != mention.pair || other.member == mention.member)
        };
        all.iter().filter(is_alone).unique_by(|mention| mention.pair).cloned().collect()
    }

    /// The lines of the last reply that say whose turn it is, the last first.
    pub fn calls<'t>(&self, turn: &'t Turn) -> Vec<Call<'t>> {
        let text = &turn.last_reply().text;
        let at_cursor = text.rsplit('\n').next().unwrap_or_default().trim();
        let asks = |(index, line): &(usize, &str)| {
            let bare = folded(line.trim_matches(|c: char| !c.is_alphanumeric()));
            let is_only_a_name = self.mentions(&bare).iter().any(|it| it.at == (0..bare.len()));
            let is_a_request = is_only_a_name || self.vocabulary.speaks_of("request", line);
            self.vocabulary.speaks_of("whose_turn", line)
                || *index < LINES_OF_A_REQUEST && is_a_request
        };
        let above = worded_lines(text).rev().enumerate().filter(asks).map(|(_, line)| line);
        let calls = [at_cursor]
            .into_iter()
            .chain(above)
            .map(|line| Call { line, mentions: self.alone(line) });
        calls.filter(|call| !call.mentions.is_empty()).collect()
    }

    /// The mark that is drawn before the other.
    fn first_on_the_board(&self, turns: &[Turn]) -> Option<usize> {
        let drawn = |turn: &Turn| {
            let drawings = super::marks::drawings(turn.text());
            // Each cell is read alone, since `1 X 3` would pass for the size of a board.
            let cells = drawings.iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
            let marks = cells.flat_map(|cell| self.mentions(&folded(cell)));
            marks.filter(|mark| mark.pair == MARKS).map(|mark| mark.member).unique().collect_vec()
        };
        let (index, marks) = turns.iter().map(drawn).find_position(|marks| !marks.is_empty())?;
        marks.into_iter().exactly_one().ok().filter(|_| index > 0)
    }

    /// Two names for one player: in one clause of the opening, or in a question and its answer.
    fn ties(&self, opening: &Turn) -> Vec<(Mention, Mention)> {
        let (mut ties, mut text) = (Vec::new(), opening.text().to_owned());
        for (asked, answer) in opening.exchanges().iter().tuple_windows() {
            let question = worded_lines(&asked.reply.text).next_back().unwrap_or_default();
            let answer = answer.typed.as_deref().unwrap_or_default();
            let names = self.alone(question).into_iter().chain(self.alone(answer));
            ties.extend(names.unique_by(|name| name.pair).collect_tuple::<(_, _)>());
            // "Player 1, X or O?" gives neither mark to anyone.
            text = text.replacen(question, "\n", 1);
        }
        let joined = grammar("conjunctions").iter();
        let text = joined.fold(folded(&text), |text, word| text.replace(&format!(" {word} "), ","));
        let clauses = text.split(['\n', ',', '.', ';', '!']);
        ties.extend(clauses.filter_map(|it| self.alone(it).into_iter().collect_tuple::<(_, _)>()));
        ties
    }
}
