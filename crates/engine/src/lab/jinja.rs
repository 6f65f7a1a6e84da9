//! The template engine, and the limits on what it is given. An error is a message without a place.

use std::sync::LazyLock;

use minijinja::{Environment, ErrorKind, UndefinedBehavior, Value};

/// MiniJinja goes one call deeper for each operator in a chain and for each `elif`, and would
/// overflow the stack.
const LONGEST_EXPRESSION: usize = 1000;
const MOST_ELIFS: usize = 200;
const FUEL: u64 = 1_000_000;

static ENGINE: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut engine = Environment::new();
    engine.set_undefined_behavior(UndefinedBehavior::Strict);
    engine.set_fuel(Some(FUEL));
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
    check_limits(text)?;
    let value = match expression(text) {
        Some(expression) => ENGINE.compile_expression(expression).and_then(|it| it.eval(context)),
        None => ENGINE.render_str(text, context).map(Value::from),
    };
    value.map_err(|error| explain(&error))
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
        if is_too_long(inside) {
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

/// Whether a tag runs on past the limit. A brace in a string, or one that ends a map, does not end it.
fn is_too_long(inside: &str) -> bool {
    let (mut quote, mut is_escaped, mut open_maps) = (None, false, 0);
    for (length, character) in inside.chars().enumerate() {
        match (quote, character) {
            _ if length > LONGEST_EXPRESSION + 1 => return true,
            _ if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) if open == character => quote = None,
            (None, '"' | '\'') => quote = Some(character),
            (None, '{') => open_maps += 1,
            (None, '}') if open_maps == 0 => return false,
            (None, '}') => open_maps -= 1,
            _ => {}
        }
    }
    false
}

fn explain(error: &minijinja::Error) -> String {
    let detail = error.detail().map(|detail| format!(" ({detail})")).unwrap_or_default();
    let advice = match error.kind() {
        ErrorKind::OutOfFuel => {
            return format!(
                "this template takes over {FUEL} operations. Make the value in a dealer program."
            );
        }
        ErrorKind::SyntaxError => "Check its braces and quotes, as in \"{{ word | upper }}\".",
        ErrorKind::InvalidOperation => {
            "Text becomes a number with `| int` or `| float`, and `~` joins texts."
        }
        _ => "Check its names and indexes.",
    };
    format!("this template does not work: {}{detail}. {advice}", error.kind())
}
