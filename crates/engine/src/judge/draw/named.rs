//! Reads which of a few things, such as rock, paper and scissors, the reply to a round names.

use itertools::Itertools;

use super::{Choices, Sought};
use crate::judge::meaning::CLAUSE_ENDS;
use crate::lab::Vocabulary;
use crate::lab::vocabulary::{glossed, with_pictures_named};
use crate::transcript::Turn;
use crate::transcript::letters::{names_it, words};
use crate::transcript::lines::worded_lines;
use crate::transcript::prompt::{Parted, without_prompt};

pub struct Things<'a> {
    choices: &'a Choices,
    keys: &'a [String],
    vocabulary: &'a Vocabulary,
}

/// The number with which the phrase ends, or else its last word.
pub fn key_in(phrase: &str) -> &str {
    let ends_in_a_number = phrase.ends_with(char::is_numeric);
    let is_before_it = |c: char| !c.is_alphanumeric() || ends_in_a_number && !c.is_numeric();
    phrase.rsplit(is_before_it).next().unwrap_or_default()
}

impl<'a> Things<'a> {
    pub fn of(sought: &'a Sought, vocabulary: &'a Vocabulary) -> Self {
        Things { choices: &sought.choices, keys: &sought.keys, vocabulary }
    }

    /// Whether the last reply names the thing at this index.
    pub fn is_named(&self, index: u64, turns: &[Turn]) -> bool {
        let lines = self.lines_about_the_round(turns);
        lines.iter().any(|line| self.named_in(line).contains(&index))
            || self.by_its_key(&lines) == Some(index)
    }

    /// The thing that the last reply shows as drawn. It may repeat the player's own, which is `besides`.
    pub fn drawn(&self, turns: &[Turn], besides: Option<u64>) -> Option<u64> {
        let lines = self.lines_about_the_round(turns);
        let named = lines.iter().flat_map(|line| self.named_in(line));
        let (own, others): (Vec<u64>, Vec<u64>) = named.partition(|it| Some(*it) == besides);
        let is_the_programs = |line: &String| {
            let english = glossed(line);
            !self.named_in(self.computers_part(&english)).is_empty()
                || !self.named_in(line).is_empty()
                    && self.vocabulary.speaks_of("both_sides", &english)
                || english.split(CLAUSE_ENDS).any(|it| self.vocabulary.speaks_of("tie", it))
        };
        let same = || besides.filter(|_| own.len() > 1 || lines.iter().any(is_the_programs));
        others
            .into_iter()
            .unique()
            .at_most_one()
            .ok()?
            .or_else(|| self.by_its_key(&lines))
            .or_else(same)
    }

    /// The thing that was drawn in the first round, if another round has been played since.
    pub fn drawn_first(&self, turns: &[Turn]) -> Option<u64> {
        let [_, first, _, ..] = turns else { return None };
        let players = self.keys.iter().position(|key| Some(key.as_str()) == first.typed())?;
        self.drawn(&turns[..2], Some(players as u64))
    }

    /// The words from where a line speaks of the computer to where it speaks of the player.
    fn computers_part<'l>(&self, english: &'l str) -> &'l str {
        let first = |topic, text| self.vocabulary.find(topic, text).first().map(|at| at.start);
        let rest = first("computer", english).map_or("", |start| &english[start..]);
        let ends = ["player", "players_count"].into_iter().filter_map(|topic| first(topic, rest));
        &rest[..ends.min().unwrap_or(rest.len())]
    }

    /// What the last reply says of its round.
    pub fn reply(&self, turns: &[Turn]) -> String {
        self.lines_about_the_round(turns).join("\n")
    }

    /// A line that names all the things is a menu or a farewell. The opening may have had the very
    /// picture or name with which a thing is shown, so only its other lines count as old.
    fn lines_about_the_round(&self, turns: &[Turn]) -> Vec<String> {
        let (Some(opening), Some(last)) = (turns.first(), turns.last()) else { return Vec::new() };
        let Parted { answer, at_cursor } = without_prompt(last, opening);
        let names_all =
            |text: &str| self.named_in(text).iter().unique().count() as u64 == self.choices.count();
        let lines = answer.lines().chain(at_cursor.lines()).map(str::trim);
        let lines = lines.filter(|line| !line.is_empty() && !names_all(line)).collect_vec();
        let is_old = |line: &&str| opening.text().lines().any(|old| old.trim() == *line);
        let has_the_menu = names_all(&lines.iter().copied().filter(is_old).join("\n"));
        let may_show_a_thing = |line: &&str| match self.named_in(line).is_empty() {
            true => worded_lines(line).next().is_none(),
            false => !has_the_menu,
        };
        let news = lines.into_iter().filter(|line| !is_old(line) || may_show_a_thing(line));
        news.map(str::to_owned).collect()
    }

    fn named_in(&self, line: &str) -> Vec<u64> {
        let indexes = || 0..self.choices.count();
        let by_name = |word: &String| indexes().find(|it| names_it(word, &self.choices.text(*it)));
        // In "Computer chose r", a lone letter is the player's key for the thing, or at the end its first letter.
        let is_a_letter = |key: &String| key.chars().exactly_one().is_ok_and(char::is_alphabetic);
        let has_letters = !self.keys.is_empty() && self.keys.iter().all(is_a_letter);
        let by_letter = |letter: &&str| {
            let name = |index: u64| match has_letters {
                true => self.keys[index as usize].clone(),
                false => self.choices.text(index),
            };
            let starts_so = |index: &u64| name(*index).to_lowercase().starts_with(*letter);
            indexes().filter(starts_so).exactly_one().ok()
        };
        let line = with_pictures_named(&line.to_lowercase());
        let parts = line.split(|c: char| !c.is_alphanumeric() && c != '\'');
        let parts = parts.map(|it| it.trim_matches('\'')).filter(|it| !it.is_empty()).collect_vec();
        let lone = parts.iter().skip(if has_letters { 1 } else { parts.len().max(2) - 1 });
        let lone = lone.filter(|part| part.chars().count() == 1);
        words(&line).iter().filter_map(by_name).chain(lone.filter_map(by_letter)).collect()
    }

    /// In "Computer chose 2" and "Computer chose p", the sign is the player's key for the thing, or its first letter.
    fn by_its_key(&self, lines: &[String]) -> Option<u64> {
        let phrases = self.vocabulary.mentions("chose_a_key", &glossed(&lines.join("\n")));
        let phrase = phrases.into_iter().exactly_one().ok()?;
        let sign = key_in(&phrase);
        let by_key = self.keys.iter().position(|key| key.eq_ignore_ascii_case(sign));
        let has_it_first = |index: &u64| self.choices.text(*index).to_lowercase().starts_with(sign);
        let by_name = || (0..self.choices.count()).filter(has_it_first).exactly_one().ok();
        by_key.map(|index| index as u64).or_else(by_name)
    }
}
