//! The ways in which a program may want one of a few things named, such as rock, paper and scissors.

use itertools::Itertools;

use super::{Form, one_line_each, tokens};
use crate::judge::capitalised;
use crate::lab::vocabulary::{grammar, with_pictures_named};
use crate::transcript::letters::names_it;

/// So many letters tell which thing a word names, however the rest is spelled.
const TELLING_LETTERS: usize = 3;
/// A menu's key stands just before or after its word, or with one word such as "for" between.
const KEY_OFFSETS: [isize; 4] = [-1, -2, 1, 2];
const MOST_WORDS_BETWEEN_LISTS: usize = 2;
const LONGEST_MENU_KEY: usize = 2;
/// A title may name the things too, so the last few lists of a screen are tried.
const MOST_LISTS: usize = 2;

/// The likeliest first.
pub fn forms(items: &[String], screen: &str, strings: &[String]) -> Vec<Form> {
    let in_words = with_pictures_named(screen);
    let mut shown = tokens(&in_words);
    shown.retain(|token| !grammar("conjunctions").contains(&token.to_lowercase()));
    let strings = strings.iter().map(String::as_str).collect_vec();
    let (on_screen, in_source) = (lists(items, &shown), lists(items, &strings));
    let is_foreign = on_screen.is_empty() && in_source.is_empty();
    let at = |tokens: &[&str], places: &[usize], offset: isize| -> Option<Vec<String>> {
        let token = |place: &usize| tokens.get(place.checked_add_signed(offset)?);
        places.iter().map(|place| token(place).map(|token| token.to_string())).collect()
    };
    let on_screen = on_screen.iter().rev().take(MOST_LISTS);
    let menus = on_screen.clone().cartesian_product(KEY_OFFSETS);
    let menus = menus.filter_map(|(places, offset)| at(&shown, places, offset));
    let menus = menus.filter(|keys| keys.iter().all(|key| key.chars().count() <= LONGEST_MENU_KEY));
    let apart = on_screen.clone().filter_map(|places| listed_apart(&shown, places)).collect_vec();
    let own = in_source.iter().take(MOST_LISTS).filter_map(|places| at(&strings, places, 0));
    let own = own.chain(on_screen.filter_map(|places| at(&shown, places, 0)));
    let words = own.chain([items.to_vec()]).collect_vec();

    let each = |keys: &[String], change: fn(&str) -> String| {
        keys.iter().map(|key| change(key)).collect_vec()
    };
    let initials = words.iter().map(|names| each(names, |name| name.chars().take(1).collect()));
    let initials = initials.collect_vec();
    let numbers = [1, 0].map(|first| (first..first + items.len()).map(|n| n.to_string()).collect());
    // In a language that the glossary lacks, we can only hope that the things are listed in the usual order.
    let is_a_list =
        |names: &&[&str]| names.iter().all(|name| name.chars().all(char::is_alphabetic));
    let foreign = strings.windows(items.len()).filter(is_a_list).take(MOST_LISTS);
    let foreign = foreign.chain(shown.windows(items.len()).next_back()).filter(|_| is_foreign);
    let foreign = foreign.map(|names| names.iter().map(|name| name.to_string()).collect());
    // The source may compare the entry with the start of each name, such as `pa`.
    let start_of = |name: &String| {
        let name = name.to_lowercase();
        let is_its_start = |text: &&&str| {
            (2..name.len()).contains(&text.len()) && name.starts_with(&text.to_lowercase())
        };
        strings.iter().find(is_its_start).map(|text| text.to_string())
    };
    let short =
        words.iter().filter_map(|names| names.iter().map(start_of).collect::<Option<Vec<_>>>());
    let short = short.collect_vec();
    // In "pape(r)", the key is the letter in brackets.
    let signs =
        screen.chars().tuple_windows().filter(|it| matches!(it, ('(', _, ')') | ('[', _, ']')));
    let marked = signs.map(|(_, key, _)| key.to_string()).unique().collect_vec();
    let marked = Some(marked).filter(|keys| keys.len() == items.len());
    let is_marked = |key: &String| marked.iter().flatten().any(|it| it.eq_ignore_ascii_case(key));
    let marked_initials = initials.iter().find(|keys| keys.iter().all(is_marked)).cloned();
    let written = menus
        .chain(marked_initials)
        .chain(words)
        .chain(short)
        .chain(initials)
        .chain(apart)
        .chain(marked)
        .chain(numbers)
        .chain(foreign)
        .collect_vec();
    let as_written = written.iter().flat_map(|keys| [keys.clone(), each(keys, str::to_lowercase)]);
    let in_capitals = written.iter().map(|keys| each(keys, str::to_uppercase));
    let all = as_written.chain(in_capitals).filter(|keys| keys.iter().all_unique());
    all.unique().map(one_line_each).collect()
}

/// In "A, B or C for rock, paper or scissors", the keys stand together, in the order of the things.
fn listed_apart(tokens: &[&str], places: &[usize]) -> Option<Vec<String>> {
    let (first, last) = places.iter().copied().minmax().into_option()?;
    let reach = places.len() + MOST_WORDS_BETWEEN_LISTS;
    let near = tokens.get(first.saturating_sub(reach)..tokens.len().min(last + 1 + reach))?;
    let runs = near.chunk_by(|one, next| [one, next].iter().all(|it| it.chars().count() == 1));
    let keys = runs.rev().find(|run| run.len() == places.len())?;
    let key = |place: &usize| keys[places.iter().filter(|other| *other < place).count()].to_owned();
    Some(places.iter().map(key).collect())
}

/// The forms, with the prompt's own word wherever one alone is spelled otherwise. A player types
/// `scissors` if that is asked for, so a program that knows only `scissor` is at fault.
pub fn as_asked_for(items: &[String], prompt: &str, forms: Vec<Form>) -> Vec<Form> {
    let shown = tokens(prompt);
    let asked = lists(items, &shown).pop().unwrap_or_default();
    let asked = asked.into_iter().filter_map(|place| shown.get(place)).zip(items);
    let asked = asked.filter(|(word, item)| names_it(&word.to_lowercase(), item));
    let asked = asked.map(|(word, _)| word.to_lowercase()).collect_vec();
    let respelled = |mut form: Form| {
        let differs = |(key, word): (&Vec<String>, &String)| key[0].to_lowercase() != *word;
        if asked.len() == items.len()
            && let Ok(odd) = form.iter().zip(&asked).positions(differs).exactly_one()
        {
            form[odd] = vec![with_the_capitals_of(&form[(odd + 1) % form.len()][0], &asked[odd])];
        }
        form
    };
    forms.into_iter().map(respelled).unique().collect()
}

fn with_the_capitals_of(model: &str, word: &str) -> String {
    match model.chars().filter(|letter| letter.is_uppercase()).count() {
        0 => word.to_owned(),
        1 => capitalised(word),
        _ => word.to_uppercase(),
    }
}

/// Each list of the things among these tokens, as the place of each thing.
fn lists(items: &[String], tokens: &[&str]) -> Vec<Vec<usize>> {
    let thing = |token: &str| {
        let start = |word: &str| word.to_lowercase().chars().take(TELLING_LETTERS).collect_vec();
        let is_it = |item: &String| start(item) == start(token) || names_it(token, item);
        items.iter().position(|item| !token.contains(' ') && is_it(item))
    };
    let named = tokens.iter().enumerate().filter_map(|(place, it)| Some((thing(it)?, place)));
    let named = named.collect_vec();
    let whole = named.windows(items.len()).filter(|list| list.iter().map(|it| it.0).all_unique());
    // A title's last word and a menu's first two make a list too, but one with a wide gap in it.
    let unevenness = |list: &&[(usize, usize)]| {
        let gaps = list.windows(2).map(|pair| pair[1].1 - pair[0].1).minmax().into_option();
        gaps.map_or(0, |(least, most)| most - least)
    };
    let whole = whole.min_set_by_key(unevenness);
    if whole.is_empty() {
        return named.windows(2).filter_map(|pair| at_even_steps(pair, items.len())).collect();
    }
    whole.into_iter().map(|list| list.iter().sorted().map(|it| it.1).collect()).collect()
}

/// A thing under another name, as "stone" is, stands in line with two that are known.
fn at_even_steps(pair: &[(usize, usize)], count: usize) -> Option<Vec<usize>> {
    let &[(first, from), (second, to)] = pair else { return None };
    let step = (to - from) / second.checked_sub(first).filter(|apart| *apart > 0)?;
    let start = from.checked_sub(first * step)?;
    Some((0..count).map(|thing| start + thing * step).collect())
}
