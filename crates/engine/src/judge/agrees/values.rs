//! Tells which of a turn's items the solution worked out, by how they change from game to game.

use itertools::Itertools;

use super::page::{Field, Page};
use super::{Reader, Standing};
use crate::judge::shows::Due;
use crate::transcript::items::Item;

/// So many items in a row are a list, even if there are always as many.
const ITEMS_OF_A_LIST: usize = 4;

impl Reader<'_> {
    /// The page's items and picture, where they stand at least so high.
    pub(super) fn values(&self, page: &Page, least: Standing) -> Due {
        // What is saved in a file is a result, even if it only repeats the entries.
        let least =
            if page.turn().file().is_some() { least.min(Standing::Repeated) } else { least };
        let mut due = Due::default();
        let mut values: Vec<&Item> = Vec::new();
        for field in &page.fields {
            let seen = self.sightings(field);
            if field.is_numbering || self.lucky_slots.contains(&field.slot) {
                continue;
            } else if !is_list(page, field, &seen) {
                let stands =
                    |(at, _): &(usize, &Item)| self.item_standing(page, field, *at, &seen) >= least;
                values.extend(field.items.iter().enumerate().filter(stands).map(|(_, item)| item));
            } else if self.list_standing(page, field, &seen) >= least {
                // A sequence need not repeat the entry that it starts from.
                let starts_from_entry = |(page, field): &Sighting| {
                    field.items[0].number().is_some() && page.given == field.items[..1]
                };
                let skipped =
                    usize::from(field.items.len() > 1 && seen.iter().all(starts_from_entry));
                due.lists
                    .push(field.items[skipped..].iter().map(|it| it.text().to_owned()).collect());
            }
        }
        // A program may leave out the things of which there are none.
        let is_zero = |item: &&Item| item.number().is_some_and(|number| number.approximate == 0.0);
        if !values.iter().all(is_zero) {
            values.retain(|item| !is_zero(item));
        }
        due.values = values.iter().map(|item| item.text().to_owned()).unique().collect();
        due.lists = due.lists.into_iter().unique().collect();
        due.match_case = due
            .values
            .iter()
            .chain(due.lists.iter().flatten())
            .any(|word| case_is_a_result(page, word));

        let mut pictures = self.pages.iter().filter(|it| !it.picture.is_empty());
        let varies = pictures.any(|other| other.picture != page.picture);
        if !self.is_lucky(page) && (varies || least == Standing::Constant) {
            due.picture = page.picture.clone();
        }
        due
    }

    fn sightings(&self, field: &Field) -> Vec<Sighting<'_>> {
        let pages =
            self.pages_with.get(&field.slot).into_iter().flatten().map(|at| &self.pages[*at]);
        pages.filter_map(|page| Some((page, page.field(&field.slot)?))).collect()
    }

    /// A number with no words beside it, which only some games print, is an answer.
    fn comes_and_goes(&self, page: &Page, field: &Field) -> bool {
        let lacks_it =
            |other: &Page| other.compares_with(page) && other.field(&field.slot).is_none();
        field.slot.wording.is_empty() && self.pages.iter().any(lacks_it)
    }

    fn item_standing(&self, page: &Page, field: &Field, at: usize, seen: &[Sighting]) -> Standing {
        let item = &field.items[at];
        let is_same = |(_, other): &Sighting| other.items.get(at) == Some(item);
        let peers = seen.iter().filter(|(other, _)| other.path == page.path).copied().collect_vec();
        let repeats_entry = |entry: usize| {
            let alike = peers.iter().filter(|(other, _)| other.given.len() == page.given.len());
            alike.into_iter().all(|(other, field)| {
                field.items.get(at).is_some_and(|item| repeats(item, &other.given[entry]))
            })
        };
        if seen.iter().all(is_same) && !self.comes_and_goes(page, field) {
            Standing::Constant
        } else if (0..page.given.len()).any(repeats_entry) {
            Standing::Repeated
        } else if counts_turns(page, item, seen, &peers, is_same) {
            Standing::Constant
        } else {
            Standing::WorkedOut
        }
    }

    fn list_standing(&self, page: &Page, field: &Field, seen: &[Sighting]) -> Standing {
        let repeats_entries = |(page, field): &Sighting| {
            let is_among = |items: &[Item]| page.given.windows(items.len()).any(|it| it == items);
            is_among(&field.items) || field.items.iter().all_equal() && is_among(&field.items[..1])
        };
        let is_same = |(_, other): &Sighting| other.items == field.items;
        // A column that says the same on every row, such as a rate, is no list.
        let is_filler = |(_, other): &Sighting| other.items.iter().all(|it| *it == field.items[0]);
        if seen.iter().all(repeats_entries) {
            Standing::Repeated
        } else if (seen.iter().all(is_same) || seen.iter().all(is_filler))
            && !self.comes_and_goes(page, field)
        {
            Standing::Constant
        } else {
            Standing::WorkedOut
        }
    }
}

type Sighting<'a> = (&'a Page<'a>, &'a Field);

fn is_list(page: &Page, field: &Field, seen: &[Sighting]) -> bool {
    let length = field.items.len();
    let is_put_in_order = || {
        let has_only_entries =
            |(page, field): &Sighting| field.items.iter().all(|it| page.given.contains(it));
        length > 1 && length == page.given.len() && seen.iter().all(has_only_entries)
    };
    length >= ITEMS_OF_A_LIST
        || seen.iter().any(|(_, it)| it.items.len() != length)
        || is_put_in_order()
}

fn repeats(item: &Item, entry: &Item) -> bool {
    let is_rounded = item.number().zip(entry.number()).is_some_and(|(shown, typed)| {
        shown.decimals() > 0
            && (shown.approximate - typed.approximate).abs()
                < 0.5 * 0.1f64.powi(shown.decimals() as i32)
    });
    item == entry || is_rounded
}

/// As in "Round 2": it comes turn after turn, and most games have the same here.
fn counts_turns(
    page: &Page,
    item: &Item,
    seen: &[Sighting],
    peers: &[Sighting],
    is_same: impl Fn(&Sighting) -> bool,
) -> bool {
    let recurs = !seen.iter().map(|(page, _)| page.game).all_unique();
    let others = peers.iter().filter(|(other, _)| other.given != page.given);
    let others = others.unique_by(|(other, _)| other.entries()).collect_vec();
    let is_small =
        |number: f64| number.fract() == 0.0 && (0.0..=page.turns.len() as f64).contains(&number);
    recurs
        && match others.len() {
            0 => item.number().is_some_and(|number| is_small(number.approximate)),
            all => 2 * others.iter().filter(|other| is_same(other)).count() > all,
        }
}

/// The word is an entry in another case, or keeps the capitals of an entry as a cipher does.
fn case_is_a_result(page: &Page, word: &str) -> bool {
    let is_mixed =
        |text: &str| text.contains(char::is_uppercase) && text.contains(char::is_lowercase);
    let capitals = |text: &str| text.chars().map(char::is_uppercase).collect_vec();
    let item = Item::parse(word);
    match page.given.iter().filter(|entry| **entry == item).collect_vec().as_slice() {
        [] => {
            is_mixed(word)
                && page.given.iter().any(|entry| capitals(entry.text()) == capitals(word))
        }
        entries => {
            let is_alone = page
                .fields
                .iter()
                .all(|field| field.items.iter().all(|it| page.given.contains(it)));
            item.number().is_none() && is_alone && entries.iter().all(|entry| entry.text() != word)
        }
    }
}
