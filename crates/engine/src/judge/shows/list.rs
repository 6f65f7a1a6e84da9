//! Judges a list: its items come in order, and no other stands among them.

use itertools::Itertools;

use super::{Due, shows_value};
use crate::judge::{Fault, Finding, clip};
use crate::transcript::Turn;
use crate::transcript::items::{self, Item, Row};

/// Each item that is sought on its own costs a reading of the whole reply.
const MOST_SOUGHT: usize = 50;

pub fn in_order(turns: &[Turn], written: &[String], due: &Due) -> Finding {
    let turn = &turns[turns.len() - 1];
    let list = written.iter().map(|item| Item::parse(item)).collect_vec();
    let given = items::given(turns);
    let has_words = list.iter().any(|item| item.number().is_none());
    let known = list.iter().chain(given.iter().filter(|_| has_words)).collect_vec();
    let rows = items::rows(turn.text(), &|word| known.contains(&&Item::parse(word.text)));
    let shown = rows.iter().flat_map(|row| &row.items).cloned().collect_vec();
    let fault = |what: String| -> Finding {
        let message = format!("{}, your program {what}.", turn.when());
        Fault::new(message).expected(clip(&written.join(", "))).into()
    };

    let is_shown = |wanted: &Item| shown.iter().any(|item| due.is_met(wanted, item));
    let to_seek = written.iter().zip(&list).filter(|(_, item)| due.match_case || !is_shown(item));
    let sought = to_seek.map(|(value, _)| shows_value(turn, turn.text(), value, due));
    match Finding::worst(sought.take(MOST_SOUGHT)) {
        Finding::Broken(missing) => return missing.expected(clip(&written.join(", "))).into(),
        // An item that is not written as one, as in `120,240`, has no place in the order.
        finding if !list.iter().all(is_shown) => return finding,
        _ => {}
    }
    let is_in_order = left_over(&shown, &list, due).is_some();
    let times = |wanted, items: &[Item]| items.iter().filter(|it| due.is_met(wanted, it)).count();
    if list.iter().take(MOST_SOUGHT).any(|wanted| times(wanted, &shown) < times(wanted, &list)) {
        return fault("left out an item that comes more than once".to_owned());
    }
    // Numbers such as divisors may rise only because that is how a solution finds them.
    let rises = list.iter().map(value).tuple_windows().all(|(one, next)| one < next);
    if !is_in_order && (!rises || list.iter().all(|item| given.contains(item))) {
        return fault("showed the right items, but in another order".to_owned());
    }

    let others = due.values.iter().chain(due.lists.iter().filter(|it| *it != written).flatten());
    let others = others.map(|value| Item::parse(value)).collect_vec();
    let extra = |series: &Vec<Item>| {
        // A sequence may well begin with the entry that it starts from.
        let is_a_start = |first: &Item| first.number().is_some() && list.first() != Some(first);
        let may_lead =
            series.first().is_some_and(|first| given.contains(first) && is_a_start(first));
        let without_lead = may_lead.then(|| left_over(&series[1..], &list, due)).flatten();
        let mut left = without_lead.or_else(|| left_over(series, &list, due))?.into_iter();
        Some(left.find(|item| !others.iter().any(|other| due.is_met(other, item))).cloned())
    };
    let mut series = series(&rows);
    for items in series.iter_mut().filter(|_| !is_in_order) {
        items.sort_by(|one, other| value(one).total_cmp(&value(other)));
    }
    let extras = series.iter().filter_map(extra).collect_vec();
    match extras.into_iter().collect::<Option<Vec<Item>>>().as_deref() {
        Some([extra, ..]) => {
            fault(format!("also listed `{}`, which does not belong there", clip(extra.text())))
        }
        _ if is_in_order => Finding::Holds,
        _ => Finding::unsure("May the items come in this order?", turn.text()),
    }
}

/// A word is neither above nor below another item.
fn value(item: &Item) -> f64 {
    item.number().map_or(f64::NAN, |number| number.approximate)
}

/// What else the items hold, if they hold the list in its order.
fn left_over<'a>(items: &'a [Item], list: &[Item], due: &Due) -> Option<Vec<&'a Item>> {
    let mut wanted = list.iter().peekable();
    let is_left = |item: &&Item| wanted.next_if(|next| due.is_met(next, item)).is_none();
    let left = items.iter().filter(is_left).collect();
    wanted.next().is_none().then_some(left)
}

/// The groups of items that are laid out as one list, along a line or down a column.
fn series(rows: &[Row]) -> Vec<Vec<Item>> {
    // In a sentence, a word of the program's own may be one of the entries too.
    let is_prose = |row: &&Row| {
        let [_, between @ .., _] = row.gaps.as_slice() else { return false };
        !row.wording().is_empty()
            && row.items.iter().any(|item| item.number().is_none())
            && between.iter().any(|gap| gap.trim().is_empty())
    };
    let in_table = |table: &[Row]| {
        let is_one_column = table.len() > 1 && table[0].items.len() == 1;
        let across = table.iter().filter(|row| !is_one_column && !is_prose(row));
        let down = if table.len() > 1 { items::columns(table) } else { Vec::new() };
        across.flat_map(Row::runs).map(<[Item]>::to_vec).chain(down).collect_vec()
    };
    items::tables(rows).flat_map(in_table).collect()
}
