//! The template engine, and the limits on what it is given. An error is a message without a place.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use minijinja::value::merge_maps;
use minijinja::{Environment, Error, ErrorKind, Expression, UndefinedBehavior, Value};
use regex::Regex;

use super::size;
use super::vocabulary::glossed;

/// MiniJinja goes one call deeper for each operator in a chain and for each `elif`, and would
/// overflow the stack.
const LONGEST_EXPRESSION: usize = 1000;
const MOST_ELIFS: usize = 200;
const FUEL: u64 = 1_000_000;
/// The name under which a template reaches `measurer`.
const MEASURE: &str = "__measure";
/// A value that grows in a loop is measured in every round.
const MOST_MEASURED_MB: usize = 1024;

static ENGINE: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut engine = Environment::new();
    engine.set_undefined_behavior(UndefinedBehavior::Strict);
    engine.set_fuel(Some(FUEL));
    engine.add_filter("in_english", |text: &str| glossed(text));
    engine
});

pub fn is_template(text: &str) -> bool {
    text.contains("{{") || text.contains("{%")
}

/// The expression inside text that is one `{{ expression }}` and nothing else.
/// A block of YAML (`>` or `|`) ends with a new line, which is no part of the value.
pub fn expression(text: &str) -> Option<&str> {
    let inner = text.trim_end_matches('\n').strip_prefix("{{")?.strip_suffix("}}")?;
    (!inner.contains("{{")).then_some(inner)
}

pub fn render(text: &str, context: Value) -> Result<Value, String> {
    let value = match &*compiled(text)? {
        Compiled::Expression(expression) => expression.eval(context),
        Compiled::Text(holder) => {
            let context = merge_maps([Value::from_pairs([(MEASURE, measurer())]), context]);
            holder.get_template("").and_then(|it| it.render(context)).map(Value::from)
        }
    };
    value.map_err(|error| explain(&error))
}

enum Compiled {
    Expression(Expression<'static, 'static>),
    /// Only an environment can own a template.
    Text(Environment<'static>),
}

/// A rule of play is evaluated on every turn. All templates come from lab files, so there are few.
fn compiled(text: &str) -> Result<Arc<Compiled>, String> {
    static KNOWN: LazyLock<RwLock<HashMap<String, Arc<Compiled>>>> = LazyLock::new(RwLock::default);
    if let Some(known) = KNOWN.read().unwrap_or_else(PoisonError::into_inner).get(text) {
        return Ok(known.clone());
    }
    check_limits(text)?;
    let made = match expression(text) {
        Some(inner) => ENGINE.compile_expression_owned(inner.to_owned()).map(Compiled::Expression),
        None => {
            let mut holder = ENGINE.clone();
            let added = holder.add_template_owned("", measuring_assignments(text));
            added.map(|()| Compiled::Text(holder))
        }
    };
    let made = Arc::new(made.map_err(|error| explain(&error))?);
    KNOWN.write().unwrap_or_else(PoisonError::into_inner).insert(text.to_owned(), made.clone());
    Ok(made)
}

/// The variables that a template names, in order of name.
pub fn variables(text: &str) -> Result<Vec<String>, String> {
    check_limits(text)?;
    let mut names = names_in(text).map_err(|error| explain(&error))?;
    names.retain(|name| ENGINE.globals().all(|(global, _)| global != name));
    names.sort();
    Ok(names)
}

/// MiniJinja overlooks `words` in `words[1:3]`, so it is shown `words ~ (0)[1:3]`, which has the same names.
fn names_in(text: &str) -> Result<Vec<String>, minijinja::Error> {
    let names = |text: &str| {
        Ok(Vec::from_iter(ENGINE.template_from_str(text)?.undeclared_variables(false)))
    };
    let mut apart = String::new();
    for c in text.chars() {
        if c == '[' && apart.ends_with(|last: char| last.is_alphanumeric() || "_])".contains(last))
        {
            apart.push_str(" ~ (0)");
        }
        apart.push(c);
    }
    names(&apart).or_else(|_: minijinja::Error| names(text))
}

fn check_limits(text: &str) -> Result<(), String> {
    let mut elifs = 0;
    for (start, _) in text.match_indices('{') {
        let Some(inside) = text[start + 1..].strip_prefix(['{', '%']) else {
            continue;
        };
        if end_of_tag(inside).is_none() {
            return Err(format!(
                "this expression has over {LONGEST_EXPRESSION} characters. \
                 Name its parts with `let` or under `values`."
            ));
        }
        elifs +=
            usize::from(inside.trim_start_matches(['-', '+']).trim_start().starts_with("elif"));
    }
    if elifs > MOST_ELIFS {
        return Err(format!(
            "this template has over {MOST_ELIFS} `elif`s. Look the value up in a map under `values`."
        ));
    }
    Ok(())
}

/// MiniJinja recurses through a value to print, compare or drop it. `{% set %}` can nest one
/// without end, so each is followed by a call that measures what it assigned.
fn measuring_assignments(text: &str) -> String {
    static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?s)(\{%[-+]?\s*set\b([\w\s.,()]+)=.*?)([-+]?%\})$")
            .expect("a tested pattern")
    });
    static OPENING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?s)\{#.*?#\}|\{%[-+]?\s*raw\b.*?\{%[-+]?\s*endraw\b|(\{[{%])")
            .expect("a tested pattern")
    });
    let (mut measured, mut rest) = (String::new(), text);
    while let Some(found) = OPENING.captures(rest) {
        let opening = found.get_match();
        let inside = found.get(1).and_then(|_| end_of_tag(&rest[opening.end()..]));
        let end = opening.end() + inside.unwrap_or(0);
        let tag = &rest[opening.start()..end];
        measured += &rest[..opening.start()];
        measured += &ASSIGNMENT.replace(tag, format!("${{1}}%}}{{% do {MEASURE}([$2]) $3"));
        rest = &rest[end..];
    }
    measured + rest
}

fn measurer() -> Value {
    let in_all = AtomicUsize::new(0);
    Value::from_function(move |assigned: Value| {
        let size = size::of_value(&assigned).map_err(too_large)?;
        if in_all.fetch_add(size, Ordering::Relaxed) > MOST_MEASURED_MB << 20 {
            return Err(too_large(format!(
                "this template sets over {MOST_MEASURED_MB} MB of values. Make the value in a dealer program."
            )));
        }
        Ok(())
    })
}

fn too_large(why: String) -> Error {
    Error::new(ErrorKind::WriteFailure, why)
}

/// The length of the rest of a tag, up to its first closing brace, or `None` if that is past the
/// limit. A brace in a string, or one that ends a map, does not end it.
fn end_of_tag(inside: &str) -> Option<usize> {
    let (mut quote, mut is_escaped, mut open_maps) = (None, false, 0);
    for (length, (place, character)) in inside.char_indices().enumerate() {
        match (quote, character) {
            _ if length > LONGEST_EXPRESSION + 1 => return None,
            _ if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) if open == character => quote = None,
            (None, '"' | '\'') => quote = Some(character),
            (None, '{') => open_maps += 1,
            (None, '}') if open_maps == 0 => return Some(place + 1),
            (None, '}') => open_maps -= 1,
            _ => {}
        }
    }
    Some(inside.len())
}

fn explain(error: &minijinja::Error) -> String {
    let detail = error.detail().map(|detail| format!(" ({detail})")).unwrap_or_default();
    let advice = match error.kind() {
        ErrorKind::OutOfFuel => {
            return format!(
                "this template takes over {FUEL} operations. Make the value in a dealer program."
            );
        }
        ErrorKind::WriteFailure => return error.detail().unwrap_or_default().to_owned(),
        ErrorKind::SyntaxError => "Check its braces and quotes, as in \"{{ word | upper }}\".",
        ErrorKind::InvalidOperation => {
            "Text becomes a number with `| int` or `| float`, and `~` joins texts."
        }
        _ => "Check its names and indexes.",
    };
    format!("this template does not work: {}{detail}. {advice}", error.kind())
}

#[cfg(test)]
mod tests {
    fn render(text: &str) -> Result<String, String> {
        super::render(text, minijinja::context! {}).map(|value| value.to_string())
    }

    #[test]
    fn a_value_that_is_nested_without_end_is_refused_with_the_limit() {
        let namespace = "{% set ns = namespace(a=1) %}";
        for steps in [
            "{% set ns.a = ns %}{{ ns }}",
            "{% set other = [ns] %}{%- set ns.a = {'%}': other} -%}{{ ns == other }}",
            "{% for _ in range(99999) %}{% set ns.a = [ns.a] %}{% endfor %}",
            &"{% set ns, b = [ns], 1 %}".repeat(99),
        ] {
            let why = render(&format!("{namespace}{steps}")).unwrap_err();
            assert!(why.contains("nested more than 48 deep"), "{why}");
        }
    }

    #[test]
    fn measuring_changes_no_text() {
        let sum = "{% set ns = namespace(sum=0) -%} {% for n in [1, 2] %}{% set ns.sum = ns.sum + n %}\
                   {% endfor %}{% set (a, b) = [1, 2] %}{% set c %}={% endset %}{{ a + b }}{{ c }}{{ ns.sum }}";
        assert_eq!(render(sum).unwrap(), "3=3");
        let quoted = "{{ '{% set a = 1 %}' }}{# it's #}{% raw %}{% set b = 2 %}{% endraw %}";
        assert_eq!(render(quoted).unwrap(), "{% set a = 1 %}{% set b = 2 %}");
    }
}
