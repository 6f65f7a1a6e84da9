//! Writes a game with the solution as the steps of a case.

use itertools::Itertools;
use serde_json::Value;

use super::changes::Risk;
use super::search::{Found, Played, Search};
use super::yaml::{indented, list, scalar};
use engine::judge::agrees::{Contrast, Reader, Reading, question};
use engine::judge::text;
use engine::lab::Vocabulary;
use engine::transcript::{Draw, END_OF_INPUT, Outcomes, Stop, Turn};
use engine::yaml::quoted;

const MEANINGS: [&[&str]; 2] = [&["too_low", "too_high"], &["player_wins", "computer_wins", "tie"]];
const ORDINALS: [&str; 4] = ["", "second ", "third ", "fourth "];

pub struct Writer<'a> {
    pub search: &'a Search<'a>,
    pub reader: &'a Reader<'a>,
    pub vocabulary: &'a Vocabulary,
    /// A step with which each run begins.
    pub start: Option<&'a str>,
}

impl Writer<'_> {
    /// The steps, each as its lines. `None` if the game has nothing that a case may ask for.
    pub fn steps(&self, game: usize) -> Option<Vec<String>> {
        let played = &self.search.played[game];
        let (readings, turns) = (self.reader.read(game), played.dialogue());
        let follows_luck = |again: &Vec<Turn>| {
            !again.iter().map(Turn::stop).eq(played.game.turns.iter().map(Turn::stop))
        };
        let is_spare = played.found == Found::Spare;
        // If an `else` takes the nonsense in one game, another game's refusal is of some other entry.
        let changed = |played: &Played| played.parent.map(|(_, entry)| entry);
        let is_like_it = |it: &Played| it.risk == Risk::Nonsense && changed(it) == changed(played);
        let mut nonsense = self.search.played.iter().positions(is_like_it);
        if played.risk == Risk::Nonsense && !nonsense.all(|game| self.is_refused(game))
            || is_spare && played.risk == Risk::Unusual && !self.is_refused(game)
            || played.game.again.iter().any(follows_luck)
            || is_spare && self.search.is_past_a_crash(played)
            || is_spare && self.goes_negative(game) && !self.is_meant_to_go_negative()
        {
            return None;
        }
        let ending = self.ending(played, &readings[turns.len() - 1]);
        let files = played.game.turns.iter().zip(&readings).filter_map(|(turn, reading)| {
            let holds = self
                .shows(reading)
                .map(|shows| format!("\n    holds:\n{}", indented(&format!("- {shows}"), 6)));
            Some(format!(
                "writes:\n    file: {}{}",
                scalar(turn.file()?),
                holds.unwrap_or_default()
            ))
        });
        let files = files.collect_vec();
        let last_due = readings[..turns.len()].iter().rposition(|reading| !reading.due.is_empty());
        let has_status = ending.as_ref().is_some_and(|it| it.contains("nonzero"));
        if last_due.is_none() && files.is_empty() && !has_status {
            return None;
        }
        // What the solution asks after its last result is its own affair, unless the game must end.
        let last =
            last_due.filter(|_| ending.is_none() && files.is_empty()).unwrap_or(turns.len() - 1);
        let mut steps = self.actions(played, last, |turn| {
            self.says(&readings[turn]).or_else(|| self.shows(&readings[turn]))
        });
        steps.extend(ending.or((!files.is_empty()).then(|| "ends".to_owned())));
        Some([steps, files].concat())
    }

    fn is_refused(&self, game: usize) -> bool {
        let questions = self.search.played[game].dialogue().iter().map(question);
        questions.tuple_windows().any(|(one, next)| one == next) || self.has_a_refusal(game)
    }

    pub fn has_a_refusal(&self, game: usize) -> bool {
        self.reader.read(game).iter().any(|reading| reading.is_refusal)
    }

    fn goes_negative(&self, game: usize) -> bool {
        self.reader.read(game).iter().flat_map(|it| &it.due.values).any(|it| it.starts_with('-'))
    }

    /// Otherwise a negative result comes of entries that make no sense, such as paying too little.
    fn is_meant_to_go_negative(&self) -> bool {
        let mut games = self.search.played.iter().positions(|played| played.found != Found::Spare);
        games.any(|game| self.goes_negative(game))
    }

    /// For a solution with no result but its words: each line that comes whatever the luck.
    pub fn wording(&self, game: usize) -> Vec<String> {
        let played = &self.search.played[game];
        let turns = played.dialogue();
        let expect = |index: usize| {
            let shows = |turn: &Turn, line: &str| text::holds(turn.text(), line);
            let is_steady = |line: &&str| {
                let mut again = played.game.again.iter().map(|turns| turns.get(index));
                shows(&turns[index], line)
                    && again.all(|turn| turn.is_some_and(|it| shows(it, line)))
            };
            let lines = turns[index].above_the_cursor().lines().map(str::trim);
            let lines = lines.filter(|line| line.contains(char::is_alphanumeric)).filter(is_steady);
            let lines = lines.unique().map(|line| format!("\n    - {}", scalar(line))).join("");
            (!lines.is_empty()).then(|| format!("expect:{lines}"))
        };
        let mut steps = self.actions(played, turns.len() - 1, expect);
        steps.push(
            if *turns[turns.len() - 1].stop() == Stop::Waiting { "asks" } else { "ends" }
                .to_owned(),
        );
        steps
    }

    /// The steps that play the game up to the turn `last`, with the check for each turn after it.
    fn actions(
        &self,
        played: &Played,
        last: usize,
        check: impl Fn(usize) -> Option<String>,
    ) -> Vec<String> {
        let turns = &played.dialogue()[..=last];
        let mut steps = Vec::from_iter(self.start.map(str::to_owned));
        let (mut entries, mut waiting) = (Vec::new(), Vec::new());
        let draws = turns.iter().flat_map(Turn::draws).filter(|_| self.search.sets_draws);
        let origins = draws.map(|draw| &draw.origin).unique().collect_vec();
        for (index, turn) in turns.iter().enumerate() {
            match turn.typed() {
                Some(END_OF_INPUT) => waiting.push("end_input".to_owned()),
                Some(entry) if !self.is_left_to_manners(turns, index, entry) => {
                    entries.push(entry.to_owned())
                }
                _ => {}
            }
            waiting.extend(turn.draws().filter_map(|draw| {
                let nth = origins.iter().position(|origin| **origin == draw.origin)?;
                let nth = ORDINALS.get(nth).map_or(format!("{}th ", nth + 1), |it| it.to_string());
                drawn_step(draw, &format!("the {nth}random choice"))
            }));
            waiting.extend(check(index));
            // A right program may draw only once it has its first entry.
            if (index > 0 && !waiting.is_empty() || index == last)
                || index == 0 && check(0).is_some()
            {
                steps.extend(match std::mem::take(&mut entries).as_slice() {
                    [] => None,
                    [entry] => Some(format!("send: {}", scalar(entry))),
                    entries => Some(format!("send: {}", list(entries))),
                });
                steps.append(&mut waiting);
            }
        }
        steps
    }

    /// The lab's `manners` answer a pause, and `ends` declines another game.
    fn is_left_to_manners(&self, turns: &[Turn], index: usize, entry: &str) -> bool {
        let prompt = turns[index - 1].text().trim_end().lines().last().unwrap_or_default();
        let is_declined = *turns[index].stop() != Stop::Waiting
            && self.vocabulary.speaks_of("another_game", prompt)
            && self.vocabulary.answers("answer_no").contains(&entry.to_lowercase().as_str());
        is_declined || is_pause(&turns[index - 1], entry, self.vocabulary)
    }

    /// A program must end where an entry ends the solution's loop, or where its status tells of an error.
    fn ending(&self, played: &Played, last: &Reading) -> Option<String> {
        let status = |played: &Played| match played.dialogue().last()?.stop() {
            Stop::Exited(status) => Some(*status),
            _ => None,
        };
        let statuses = self.search.played.iter().filter_map(status).map(|status| status == 0);
        // `sys.exit("...")` is a short way to print and stop, whose status nobody chose.
        let is_printed_by_exit =
            last.due.message.as_ref().is_some_and(|it| self.search.literals.is_an_exit_message(it));
        let tells_by_status = !statuses.into_iter().all_equal() && !is_printed_by_exit;
        match status(played)? {
            1.. if tells_by_status => Some("ends: {status: nonzero}".to_owned()),
            0 if tells_by_status => Some("ends: {status: 0}".to_owned()),
            _ if last.ends_a_loop && !last.is_refusal => {
                Some("ends: {or_starts_again: true}".to_owned())
            }
            _ => None,
        }
    }

    /// In a game of chance, the vocabulary knows what hints and outcomes mean, which says more than that they differ.
    fn says(&self, Reading { due, unlike, .. }: &Reading) -> Option<String> {
        let has_draws =
            self.search.played[0].game.turns.iter().any(|turn| turn.draws().next().is_some());
        let message = due.message.as_ref().filter(|_| has_draws && !due.has_values())?;
        MEANINGS.iter().find_map(|among| {
            let topic = |text: &str| {
                among.iter().filter(|it| self.vocabulary.speaks_of(it, text)).exactly_one().ok()
            };
            let is = topic(message)?;
            let is_one_of_several =
                unlike.iter().any(|it| topic(&it.message).is_some_and(|it| it != is));
            is_one_of_several.then(|| format!("says: {{among: [{}], is: {is}}}", among.join(", ")))
        })
    }

    fn shows(&self, Reading { due, unlike, .. }: &Reading) -> Option<String> {
        let mut keys = Vec::new();
        keys.extend((!due.values.is_empty()).then(|| format!("values: {}", list(&due.values))));
        let lists = due.lists.iter().map(|items| list(items)).join(", ");
        keys.extend((!lists.is_empty()).then(|| format!("lists: [{lists}]")));
        keys.extend(due.match_case.then(|| "match_case: true".to_owned()));
        let picture = due.picture.iter().map(|line| format!("\n  - {}", scalar(line))).join("");
        keys.extend((!picture.is_empty()).then(|| format!("picture:{picture}")));
        if let Some(message) = &due.message {
            keys.push(format!("message: {}", scalar(message)));
            keys.push(format!("unlike:{}", unlike.iter().map(|it| self.contrast(it)).join("")));
        }
        match keys.as_slice() {
            [] => None,
            [key] if !key.contains('\n') => Some(format!("shows: {{{key}}}")),
            keys => Some(format!("shows:\n{}", indented(&keys.join("\n"), 4))),
        }
    }

    fn contrast(&self, Contrast { message, game, entries }: &Contrast) -> String {
        let steps = self.actions(&self.search.played[*game], entries.len(), |_| None);
        format!("\n  {}: [{}]", quoted(message), steps.join(", "))
    }
}

/// Whether the entry only gets past a "Press Enter" with which this turn ends.
pub fn is_pause(turn: &Turn, entry: &str, vocabulary: &Vocabulary) -> bool {
    let prompt = turn.text().trim_end().lines().last().unwrap_or_default();
    entry.is_empty()
        && vocabulary.speaks_of("pause", prompt)
        && !["not_a_pause", "or_stop"].iter().any(|topic| vocabulary.speaks_of(topic, prompt))
}

/// The step that makes a program's draw give what this one gave, if there is one.
pub fn drawn_step(draw: &Draw, called: &str) -> Option<String> {
    let text = |value: &Value| match value {
        Value::String(text) if !text.trim().is_empty() && !text.starts_with('<') => {
            Some(text.clone())
        }
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    };
    let outcomes = match &draw.outcomes {
        Outcomes::Integers { first, step: 1, count: count @ 2.. } => {
            format!("from: {first}, to: {}", first.checked_add_unsigned(count - 1)?)
        }
        Outcomes::Items { count: count @ 2.., items } if *count == items.len() as u64 => {
            format!("among: {}", list(&items.iter().map(text).collect::<Option<Vec<_>>>()?))
        }
        _ => return None,
    };
    Some(format!("draw: {{called: {called}, {outcomes}, is: {}}}", scalar(&text(&draw.gave)?)))
}
