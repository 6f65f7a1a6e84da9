//! Writes out the topics that stand inside other topics' patterns as `<topic>`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use itertools::Itertools;

use super::pattern::{bad_pattern, with_one_form};
use crate::lab::Name;
use crate::yaml::{Mistake, suggestion};

/// Topics that each hold the next twice would otherwise fill the memory.
const MOST_CHARACTERS: usize = 500_000;
const MATCHES_NOTHING: &str = r"[^\s\S]";

/// A topic's patterns as they stand in the files.
#[derive(Default)]
pub struct Written<'a> {
    pub built_in: &'a [String],
    pub own: &'a [Name],
    pub replaces: bool,
}

/// A topic as regular expressions that name no other topic.
pub struct Expanded<'a> {
    pub all: String,
    pub own: Option<String>,
    /// One of the lab's patterns that went into it, if any did.
    pub changed_by: Option<&'a Name>,
}

type Topics<'a> = BTreeMap<&'a str, Written<'a>>;

pub fn expand<'a>(topics: &Topics<'a>) -> Result<BTreeMap<&'a str, Expanded<'a>>, Mistake> {
    for pattern in topics.values().flat_map(|topic| topic.own) {
        check(pattern, topics)?;
    }
    let mut done: BTreeMap<&str, Expanded> = BTreeMap::new();
    let mut characters = 0;
    for name in innermost_first(topics)? {
        let topic = &topics[name];
        let inner = inner_topics(name, topics).into_iter().map(|inner| &done[inner]);
        let changed_by = topic.own.first().or(inner.clone().find_map(|inner| inner.changed_by));
        characters += inner.map(|inner| inner.all.len()).sum::<usize>();
        if let Some(pattern) = changed_by.filter(|_| characters > MOST_CHARACTERS) {
            return Err(pattern.at.mistake(format!(
                "with `{name}` written out, the topics have over {MOST_CHARACTERS} characters. Nest fewer of them."
            )));
        }
        let of_done = |inner: &str| done.get(inner).map(|inner| inner.all.as_str());
        let built_in = topic.built_in.iter().map(|pattern| filled(pattern, of_done)).join("|");
        let of_own = |inner: &str| if inner == name { Some(&*built_in) } else { of_done(inner) };
        // A topic that stands alone adds no words, and with no brackets a chain may be of any length.
        let alone = |pattern: &Name| of_own(pattern.text.strip_prefix('<')?.strip_suffix('>')?);
        let included = topic.own.iter().filter_map(alone).join("|");
        // The text is read in lower case, where a lab's own capitals would never match.
        let any_case = |text| format!("(?i:{})", filled(&with_one_form(text), of_own));
        let worded = topic.own.iter().filter(|pattern| alone(pattern).is_none());
        let own = worded.map(|pattern| any_case(&pattern.text)).join("|");
        let own_inside = topic.own.iter().filter_map(|pattern| {
            done.get(pattern.text.strip_prefix('<')?.strip_suffix('>')?)?.own.as_deref()
        });
        let parts = [own.as_str(), &included, if topic.replaces { "" } else { &built_in }];
        let all = match parts.iter().filter(|part| !part.is_empty()).join("|") {
            none if none.is_empty() => MATCHES_NOTHING.to_owned(),
            all => all,
        };
        let own = own_inside.chain([own.as_str()]).filter(|part| !part.is_empty()).join("|");
        let own = (!own.is_empty()).then_some(own);
        done.insert(name, Expanded { all, own, changed_by });
    }
    Ok(done)
}

fn filled<'a>(pattern: &str, patterns_of: impl Fn(&str) -> Option<&'a str>) -> String {
    let mut filled = String::new();
    let mut end = 0;
    for (name, at) in references(pattern) {
        if let Some(inner) = patterns_of(name) {
            filled.extend([&pattern[end..at.start], "(?:", inner, ")"]);
            end = at.end;
        }
    }
    filled + &pattern[end..]
}

/// Each `<name>` in the pattern, other than the name of a group.
fn references(pattern: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    pattern.match_indices('<').filter_map(|(start, _)| {
        let rest = &pattern[start + 1..];
        let name = &rest[..rest.find(['<', '>']).filter(|end| rest[*end..].starts_with('>'))?];
        let names_a_group = ["(?", "(?P"].iter().any(|sign| pattern[..start].ends_with(sign));
        (!names_a_group).then_some((name, start..start + name.len() + 2))
    })
}

fn check(pattern: &Name, topics: &Topics) -> Result<(), Mistake> {
    pattern.is_meant_as_written()?;
    for (name, _) in references(&pattern.text).filter(|(name, _)| !topics.contains_key(name)) {
        // Other text in angle brackets, such as `<ENTER>` or `<b>`, stands for itself.
        let has_the_shape = name.chars().count() > 1
            && name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c == '_' || c.is_alphabetic() && !c.is_uppercase());
        let is_near = |known: &&str| {
            strsim::damerau_levenshtein(known, &name.to_lowercase()) * 5 <= known.chars().count()
        };
        if has_the_shape || topics.keys().any(is_near) {
            let advice = suggestion(name, topics.keys().copied());
            return Err(pattern.at.mistake(format!("there is no topic `{name}`. {advice}")));
        }
    }
    let outline = filled(&pattern.text, |name| topics.contains_key(name).then_some("x"));
    regex_syntax::parse(&outline).map(drop).map_err(|error| bad_pattern(pattern, &error))
}

/// A built-in topic that a lab names inside itself stands for its built-in patterns.
fn inner_topics<'a>(name: &str, topics: &Topics<'a>) -> Vec<&'a str> {
    let Written { built_in, own, .. } = topics[name];
    let patterns = built_in.iter().chain(own.iter().map(|pattern| &pattern.text));
    let named = patterns.flat_map(|pattern| references(pattern)).map(|(inner, _)| inner);
    named
        .filter(|inner| topics.contains_key(inner) && (*inner != name || built_in.is_empty()))
        .collect()
}

/// Orders the topics so that each comes after those inside it.
fn innermost_first<'a>(topics: &Topics<'a>) -> Result<Vec<&'a str>, Mistake> {
    let mut order = Vec::new();
    let mut entered = BTreeSet::new();
    let mut finished = BTreeSet::new();
    for &outermost in topics.keys() {
        let mut path = Vec::new();
        if entered.insert(outermost) {
            path.push((outermost, inner_topics(outermost, topics)));
        }
        while let Some((name, waiting)) = path.last_mut() {
            match waiting.pop() {
                None => {
                    finished.insert(*name);
                    order.push(*name);
                    path.pop();
                }
                Some(inner) if entered.insert(inner) => {
                    path.push((inner, inner_topics(inner, topics)));
                }
                Some(inner) if finished.contains(inner) => {}
                Some(inner) => {
                    let names = path.iter().map(|(name, _)| *name);
                    let circle = names.skip_while(|name| *name != inner).chain([inner]);
                    return Err(circle_mistake(&circle.collect_vec(), topics));
                }
            }
        }
    }
    Ok(order)
}

fn circle_mistake(circle: &[&str], topics: &Topics) -> Mistake {
    let link = circle.iter().tuple_windows().find_map(|(outer, inner)| {
        topics[outer].own.iter().find(|pattern| pattern.text.contains(&format!("<{inner}>")))
    });
    link.expect("the built-in topics form no circle").at.mistake(format!(
        "these topics stand inside each other: {}. Remove one link.",
        circle.join(" holds ")
    ))
}
