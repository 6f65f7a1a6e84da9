//! The answers that are worth trying at a question.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::Question;
use crate::lab::Vocabulary;
use crate::lab::vocabulary::{folded, glossed, grammar};

/// Choices as programs offer them: `(easy/hard)`, `[h]uman`, `'go'`, `2) Quit`, `1-3`.
static CHOICE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = concat!(
        r#"(?m)[(\[<'"«“„](L{1,12})[)\]>'"»”“]|(L+) ?[/|] ?(L+)?|[/|] ?(L+)"#,
        r#"|(?:^|[ \t(\[])(L) ?(?:[).:=]|- )|([0-9]+)-([0-9]+)|['"]([.*#!?])['"]"#,
        r"|[-=]> *(L)[ \t]*$|^[ \t]*(L) *[-=]+>",
    );
    // `\w` would take several times as long to compile.
    Regex::new(&pattern.replace('L', "[a-z0-9ß-ӿ]")).expect("the pattern is constant")
});
/// The key with which a line of a menu begins.
static ITEM: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^[ \t(\[]*([a-z0-9]) ?[-).:=\]]").expect("the pattern is constant")
});
const MOST_CHOICES: usize = 4;
const LONGEST_KEY: usize = 3;
const MOST_OTHER_CHOICES: usize = 2;

impl Question {
    pub fn offered(&self, vocabulary: &Vocabulary) -> Vec<String> {
        let choices = |text: &str| {
            let groups = CHOICE.captures_iter(text).flat_map(|found| {
                let groups = found.iter().skip(1).flatten().map(|group| group.as_str().to_owned());
                match groups.clone().map(|end| end.parse::<u8>()).collect_tuple() {
                    Some((Ok(1), Ok(last)))
                        if found[0].contains('-') && usize::from(last) <= MOST_CHOICES =>
                    {
                        (1..=last).map(|choice| choice.to_string()).collect_vec()
                    }
                    _ => groups.collect(),
                }
            });
            let in_words = vocabulary.mentions("choice", text).into_iter().flat_map(|phrase| {
                let parts = phrase.split(|c: char| !c.is_alphanumeric()).map(str::to_owned);
                parts.filter(|part| !part.is_empty()).collect_vec()
            });
            let in_words = in_words.filter(|word| !vocabulary.speaks_of("choice_link", word));
            let (groups, in_words) = (groups.collect_vec(), in_words.collect_vec());
            // In "1 or 2:", the last choice also looks like the key of a menu's line.
            let groups =
                if groups.iter().all(|it| in_words.contains(it)) { vec![] } else { groups };
            groups.into_iter().chain(in_words).unique().take(MOST_CHOICES).collect_vec()
        };
        let prompt = without_players(&self.prompt, vocabulary);
        let own = choices(&prompt);
        // Above a bare cursor, the last line may be only the last choice of a menu.
        let may_be_menu = own.is_empty() || own.len() == 1 && self.bare_cursor.is_some();
        let offered =
            if may_be_menu { choices(&without_players(&self.context, vocabulary)) } else { own };
        // In any language, a letter or a digit that stands alone in a question may be a key to press.
        let bare =
            prompt.split_whitespace().map(|it| it.trim_matches(|c: char| !c.is_alphanumeric()));
        let keys = bare.filter(|word| word.chars().count() == 1).map(str::to_owned);
        if offered.is_empty() { keys.unique().take(MOST_CHOICES).collect() } else { offered }
    }

    /// What it offers, if that is a choice. Two numbers that lie apart are the ends of a range.
    pub fn menu(&self, vocabulary: &Vocabulary) -> Option<Vec<String>> {
        let listed =
            ITEM.captures_iter(&self.context).map(|found| found[1].to_owned()).collect_vec();
        let offered = if listed.len() > 1 { listed } else { self.offered(vocabulary) };
        let numbers = offered.iter().filter_map(|it| it.parse::<u32>().ok()).sorted();
        let are_in_a_row = numbers.tuple_windows().all(|(one, next)| next - one == 1);
        (offered.len() > 1 && are_in_a_row).then_some(offered)
    }

    /// The answer to a pause or a confirmation between moves, if this is one.
    pub(in crate::dialogue) fn way_on<'v>(&self, vocabulary: &'v Vocabulary) -> Option<&'v str> {
        if self.is_about("needs_a_yes", vocabulary) {
            return vocabulary.answers("answer_yes").first().copied();
        }
        // Where something else would stop the program, an empty line would mean another game.
        let may_stop = vocabulary.speaks_of("or_stop", &self.prompt);
        let key = match self.is_about("pause_for_a_number", vocabulary) {
            true => vocabulary.answers("answer_any_key").first().copied(),
            false => Some(""),
        };
        key.filter(|_| self.is_pause(vocabulary) && !may_stop)
    }

    /// The way to say no, if this asks for yes or no.
    pub(in crate::dialogue) fn refusal<'v>(&self, vocabulary: &'v Vocabulary) -> Option<&'v str> {
        let no = vocabulary.answers("answer_no").first().copied();
        no.filter(|_| self.is_about("yes_or_no", vocabulary))
    }

    /// Answers that may get past a question before play, the likeliest first.
    /// A name is one that is not among the `earlier` answers.
    pub fn ways_in(&self, vocabulary: &Vocabulary, earlier: &[String]) -> Vec<String> {
        let english = glossed(&self.prompt);
        let about =
            |topic| self.is_about(topic, vocabulary) || vocabulary.speaks_of(topic, &english);
        let name = Vec::from_iter(Question::unused_name(vocabulary, earlier));
        let offered = self.offered(vocabulary);
        let marks = answers(vocabulary, "answer_mark");
        let follows_a_mark = earlier.last().is_some_and(|it| marks.first() == Some(it));
        let likeliest = match () {
            () if about("yes_or_no") => answers(vocabulary, "answer_yes"),
            () if self.is_pause(vocabulary) => vec![String::new()],
            () if about("player_count") => answers(vocabulary, "answer_player_count"),
            () if about("board_size") => answers(vocabulary, "answer_board_size"),
            () if about("count_of_tries") => answers(vocabulary, "answer_count_of_tries"),
            () if about("top_of_a_range") => answers(vocabulary, "answer_top_of_a_range"),
            () if about("bottom_of_a_range") => answers(vocabulary, "answer_bottom_of_a_range"),
            () if about("player_name") => name.clone(),
            () if about("one_letter") => answers(vocabulary, "answer_letter"),
            () if offered.is_empty() && (about("player_mark") || follows_a_mark) => marks,
            () => Vec::new(),
        };
        let as_written = offered.iter().filter_map(|choice| self.as_written(choice)).collect();
        // A question may take only a number within the bounds that it gives.
        let numbers = self.prompt.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let bounds = numbers.tail(2).map(str::to_owned).collect();
        let others = answers(vocabulary, "answer_other");
        let all = [likeliest, offered, as_written, name, others, bounds];
        // Two players who are asked for a mark must not choose the same one.
        let is_taken = |answer: &String| {
            answer.chars().exactly_one().is_ok_and(char::is_alphabetic)
                && !Question::is_yes_or_no(answer, vocabulary)
                && earlier.iter().any(|it| it.eq_ignore_ascii_case(answer))
        };
        all.concat().into_iter().unique().sorted_by_key(is_taken).collect()
    }

    /// Whether it lists choices line by line, or asks which of two marks a player will have.
    pub fn offers_a_list_or_marks(&self, vocabulary: &Vocabulary) -> bool {
        ITEM.find_iter(&self.context).count() > 1
            || ["mark_one", "mark_two"].iter().all(|it| vocabulary.speaks_of(it, &self.prompt))
    }

    pub fn offers_two_games(&self, vocabulary: &Vocabulary) -> bool {
        ["game_for_one", "game_for_two"]
            .iter()
            .all(|topic| vocabulary.speaks_of(topic, &self.context))
    }

    /// Whether the answer takes the first of its offers, and that is a game against the computer.
    pub fn leads_to_a_game_for_one(&self, answer: &str, vocabulary: &Vocabulary) -> bool {
        let menu = glossed(&self.context);
        let first = |topic| vocabulary.find(topic, &menu).into_iter().map(|at| at.start).min();
        let is_the_first = match self.is_about("yes_or_no", vocabulary) {
            true => vocabulary.answers("answer_yes").contains(&answer),
            false => {
                matches!(&self.offered(vocabulary)[..], [it, _, ..] if it.eq_ignore_ascii_case(answer))
            }
        };
        is_the_first
            && first("game_for_one")
                .is_some_and(|one| first("game_for_two").is_none_or(|two| one < two))
    }

    /// A program may take a choice only with the capitals that it shows.
    fn as_written(&self, choice: &str) -> Option<String> {
        let mut parts = self.prompt.split(|c: char| !c.is_alphanumeric());
        parts.rfind(|part| part.to_lowercase() == choice).map(str::to_owned)
    }

    /// What it offers besides the answer taken. After a number, the first and the next two may serve too.
    pub fn other_choices(&self, vocabulary: &Vocabulary, taken: &str) -> Vec<String> {
        let number = taken.parse::<u8>().map(u16::from);
        let numbers =
            number.into_iter().flat_map(|it| [1, it + 1, it + 2]).map(|it| it.to_string());
        let choices = self.offered(vocabulary).into_iter().chain(numbers);
        choices.filter(|choice| choice != taken).unique().take(MOST_OTHER_CHOICES).collect()
    }

    /// Past the vocabulary's last name, two are joined to make more.
    pub fn unused_name(vocabulary: &Vocabulary, earlier: &[String]) -> Option<String> {
        let names = vocabulary.answers("answer_name");
        let pairs = names.iter().cartesian_product(&names);
        let joined = pairs.map(|(first, second)| format!("{first}{}", second.to_lowercase()));
        names.iter().map(|name| name.to_string()).chain(joined).find(|name| !earlier.contains(name))
    }

    pub(in crate::dialogue) fn ways_to_accept(&self, vocabulary: &Vocabulary) -> Vec<String> {
        let offered = self.offered(vocabulary);
        let as_written = offered.iter().filter_map(|choice| self.as_written(choice)).collect();
        let all = [
            offered,
            as_written,
            answers(vocabulary, "answer_yes"),
            vec![String::new()],
            answers(vocabulary, "answer_yes_abroad"),
        ];
        all.concat().into_iter().unique().collect()
    }

    /// Whether it offers more play, for a yes or for one of two keys.
    pub(in crate::dialogue) fn asks_whether_to_go_on(&self, vocabulary: &Vocabulary) -> bool {
        self.only_offers_another_game(vocabulary)
            || self.offers_another_game(vocabulary)
                && self.menu(vocabulary).is_some_and(|keys| keys.len() == 2)
    }

    /// The likeliest yes. A program that asks for "yes" may take `y` for a no.
    pub(in crate::dialogue) fn way_to_accept(&self, vocabulary: &Vocabulary) -> String {
        let yeses = vocabulary.answers("answer_yes");
        let is_asked_for =
            |way: &String| yeses.contains(&way.as_str()) && self.invites(way, vocabulary);
        self.ways_in(vocabulary, &[]).into_iter().find_or_first(is_asked_for).unwrap_or_default()
    }

    /// Those ways to accept that are too short to be mere words of the question.
    pub(in crate::dialogue) fn keys_to_accept(&self, vocabulary: &Vocabulary) -> Vec<String> {
        let ways = self.ways_to_accept(vocabulary).into_iter();
        ways.filter(|way| (1..=LONGEST_KEY).contains(&way.len())).take(MOST_CHOICES).collect()
    }

    /// Whether the question itself says that it takes this answer.
    pub(in crate::dialogue) fn invites(&self, answer: &str, vocabulary: &Vocabulary) -> bool {
        self.offered(vocabulary).iter().any(|choice| choice == answer)
            || self.refusal(vocabulary) == Some(answer)
    }

    /// Answers that may end the program, the likeliest first. A yes confirms a wish to quit.
    pub(in crate::dialogue) fn ways_out(&self, vocabulary: &Vocabulary) -> Vec<String> {
        let offered = self.offered(vocabulary).into_iter().rev().collect_vec();
        let mut no = answers(vocabulary, "answer_no");
        no.sort_by_key(|answer| !offered.contains(answer));
        // A numbered menu may crash on a word, and a program with its own luck cannot be replayed.
        let is_a_number = |choice: &String| choice.parse::<u8>().is_ok();
        let mut numbers = offered.iter().filter(|it| is_a_number(it)).cloned().collect_vec();
        // "1 to play again" takes any other number for a no.
        if numbers == ["1"] {
            numbers.insert(0, "0".to_owned());
        }
        let as_written = offered.iter().filter_map(|choice| self.as_written(choice)).collect();
        let all = [
            numbers,
            no,
            offered,
            as_written,
            vec![String::new()],
            answers(vocabulary, "answer_yes"),
        ];
        all.concat().into_iter().unique().collect()
    }
}

/// The text in lower case. A plain word stands for each numbered player, whose number is no key to press.
fn without_players(text: &str, vocabulary: &Vocabulary) -> String {
    let mut text = folded(text);
    for topic in ["player_one", "player_two"] {
        vocabulary
            .find(topic, &text)
            .into_iter()
            .rev()
            .for_each(|at| text.replace_range(at, &grammar("sides")[0]));
    }
    text
}

fn answers(vocabulary: &Vocabulary, topic: &str) -> Vec<String> {
    vocabulary.answers(topic).into_iter().map(str::to_owned).collect()
}
