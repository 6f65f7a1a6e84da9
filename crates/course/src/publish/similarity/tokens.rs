//! Reduces a program to what is left without its comments, its layout and its own names.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use engine::lexer::{KEYWORDS, Kind, tokens};

/// Stands for any name that the author chose.
const NAME: &str = "_";

/// The name after one of these is being defined.
const DEFINERS: [&str; 11] = [
    "def", "class", "fn", "function", "void", "int", "double", "char", "bool", "boolean", "String",
];

/// The tokens of each line that has any. A token that spans lines belongs to its first.
pub fn by_line(file: &str, source: &str) -> Vec<Vec<String>> {
    let lines = lex(file, source);
    let mut tokens = without_own_names(&lines.concat()).into_iter();
    lines.iter().map(|line| tokens.by_ref().take(line.len()).collect()).collect()
}

/// Joins the lines, less what a formatter adds or removes when it wraps one: round brackets,
/// last commas, semicolons, and the breaks in a long string.
pub fn joined(lines: &[Vec<String>]) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    let mut previous = "";
    for token in lines.iter().flatten().map(String::as_str) {
        if matches!(token, ")" | "]" | "}") && previous == "," {
            tokens.pop();
        }
        match (tokens.last_mut(), token.strip_prefix('"')) {
            (Some(last), Some(more)) if previous.starts_with('"') => last.push_str(more),
            _ if matches!(token, "(" | ")" | ";") => {}
            _ => tokens.push(token.to_owned()),
        }
        previous = token;
    }
    tokens
}

fn lex(file: &str, source: &str) -> Vec<Vec<String>> {
    let mut lines: Vec<Vec<String>> = Vec::new();
    let (mut end, mut depth) = (0, 0_usize);
    let mut starts_line = true;
    let is_python = file.ends_with(".py");
    for (kind, range) in tokens(file, source) {
        let token = &source[range.clone()];
        starts_line |= source[end..range.start].contains('\n');
        end = range.end;
        let is_string = kind == Kind::String;
        // A string that is a statement by itself is a docstring, or a comment in all but name.
        let rest = source[end..].trim_start_matches([' ', '\t']);
        let ends_line = rest.is_empty() || rest.starts_with(['\n', '#']);
        let is_docstring = is_python && is_string && starts_line && ends_line && depth == 0;
        if kind == Kind::Comment || is_docstring {
            continue;
        }
        match token {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        if std::mem::take(&mut starts_line) {
            lines.push(Vec::new());
        }
        if let Some(line) = lines.last_mut() {
            line.push(if is_string { string(token) } else { token.to_owned() });
        }
    }
    lines
}

/// Makes the choice of quotes, and the names inside an f-string, count for nothing.
/// The result starts with a quote, and has none at its end.
fn string(token: &str) -> String {
    static FIELD: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\{[^{}]*\}").expect("the pattern is valid"));
    let text = token.trim_start_matches(char::is_alphabetic);
    let is_formatted = token[..token.len() - text.len()].contains(['f', 'F']);
    let text = text.replace(['"', '\'', '\\'], "");
    format!("\"{}", if is_formatted { FIELD.replace_all(&text, "{}").into_owned() } else { text })
}

/// Blanks out every name, but for calls of what the program does not define, such as `print`.
fn without_own_names(tokens: &[String]) -> Vec<String> {
    let before = |index: usize| index.checked_sub(1).map_or("", |index| tokens[index].as_str());
    let is_call = |index: usize| tokens.get(index + 1).is_some_and(|next| next == "(");
    let those_where = |holds: &dyn Fn(usize) -> bool| -> HashSet<&String> {
        (0..tokens.len()).filter(|&index| holds(index)).map(|index| &tokens[index]).collect()
    };
    let defined = those_where(&|index| DEFINERS.contains(&before(index)));
    let variables = those_where(&|index| before(index) != "." && !is_call(index));
    let reduce = |(index, token): (usize, &String)| {
        let is_library_call = is_call(index)
            && !defined.contains(token)
            && (before(index) == "." || !variables.contains(token));
        let is_kept = !is_word(token) || KEYWORDS.contains(&token.as_str()) || is_library_call;
        if is_kept { token.clone() } else { NAME.to_owned() }
    };
    tokens.iter().enumerate().map(reduce).collect()
}

fn is_word(token: &str) -> bool {
    token.starts_with(|first: char| first.is_alphabetic() || first == '_')
}

#[cfg(test)]
mod tests {
    fn reduced(file: &str, source: &str) -> String {
        super::joined(&super::by_line(file, source)).join(" ")
    }

    #[test]
    fn only_comments_layout_and_names_are_lost() {
        let first = "def shout(word):\n    return f'{word}! # 1'.upper()\nprint(shout('a'), 2)\n";
        let disguised = "'''Mine.'''\ndef yell( w ):  # it's loud\n\t\"Shouts.\"\n\n\
            \treturn f\"{w}! # 1\".upper()\nprint(\n  yell(\"a\"),\n  2,\n)";
        assert_eq!(reduced("a.py", first), reduced("b.py", disguised));
        assert_eq!(
            reduced("a.py", "count = s.count('a b')\nif count: x = 1, 2"),
            reduced("a.py", "n = s.count('a '\n  'b')\nif (n):\n  y = (1, 2,)")
        );
        for (from, to) in [("upper", "lower"), ("2", "3"), ("'a'", "'b'"), ("return", "yield")] {
            assert_ne!(reduced("a.py", first), reduced("a.py", &first.replace(from, to)), "{from}");
        }
        assert_eq!(
            reduced("a.c", "int f(int n) { return n / 2; }"),
            reduced("a.c", "/* Halves. */ int half(int x)\n{\n return x/2; // down\n}")
        );
    }
}
