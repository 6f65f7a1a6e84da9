//! Splits Python into its statements. A lab is opened where no interpreter may be at hand.

use std::sync::LazyLock;

use regex::Regex;

/// A string, a comment, a continued line, a bracket or a line end.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let strings = r#""""(?:\\.|.)*?"""|'''(?:\\.|.)*?'''|"(?:\\.|[^"\n])*?"|'(?:\\.|[^'\n])*?'"#;
    Regex::new(&format!(r"(?s){strings}|#[^\n]*|\\\n|[()\[\]{{}}\n]"))
        .expect("the pattern is constant")
});

/// One logical line, without its comments.
pub struct Statement {
    pub indent: usize,
    pub text: String,
    /// Counted from 0.
    pub lines: std::ops::Range<usize>,
}

pub fn statements(source: &str) -> Vec<Statement> {
    let source = format!("{}\n", source.replace("\r\n", "\n"));
    let (mut found, mut text) = (Vec::new(), String::new());
    let (mut read, mut depth, mut first_line, mut line) = (0, 0_usize, 0, 0);
    for token in TOKEN.find_iter(&source) {
        text += &source[read..token.start()];
        read = token.end();
        line += token.as_str().matches('\n').count();
        match token.as_str() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            "\n" if depth == 0 => {
                if !text.trim().is_empty() {
                    let indent = text.len() - text.trim_start().len();
                    found.push(Statement {
                        indent,
                        text: text.trim().to_owned(),
                        lines: first_line..line,
                    });
                }
                text.clear();
                first_line = line;
                continue;
            }
            comment if comment.starts_with('#') => continue,
            _ => {}
        }
        text += token.as_str();
    }
    found
}

/// What a plain string says, if the text is one.
pub fn string(text: &str) -> Option<String> {
    let text = text.trim().trim_start_matches(['r', 'u']);
    let inside = |quote: &str| text.strip_prefix(quote)?.strip_suffix(quote);
    let written = ["\"\"\"", "'''", "\"", "'"].into_iter().find_map(inside)?;
    Some(written.replace("\\\"", "\"").replace("\\'", "'"))
}
