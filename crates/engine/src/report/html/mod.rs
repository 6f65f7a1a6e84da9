//! The pages. A submission's page and the class's page stand alone, with nothing to fetch. The
//! marking page is made of the same parts, and gets its scripts from the grader's own server.

mod listing;
mod sections;

use std::sync::LazyLock;

use anyhow::{Context, Result};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, Value};
use serde::Serialize;
use web::asset;

use super::inert;
pub use super::view::Terminal;
use crate::result::Grade;
pub use listing::Listing;
pub use sections::Sections;

static ENVIRONMENT: LazyLock<Result<Environment<'static>, minijinja::Error>> =
    LazyLock::new(|| {
        let mut environment = Environment::new();
        environment
            .set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        environment.add_filter("points", |points: f64| points.to_string());
        environment.add_filter("shell_word", |word: &str| {
            shlex::try_quote(word).unwrap_or_default().into_owned()
        });
        environment.add_filter("in_query", in_query);
        environment.add_filter("signed", |points: f64| match points {
            0.0 => "0".to_owned(),
            _ => format!("{points:+}").replace('-', "−"),
        });
        // Every value passes through here, so no template can forget to make it harmless.
        environment.set_formatter(|output, state, value| match value.as_str() {
            Some(text) if !value.is_safe() => {
                minijinja::escape_formatter(output, state, &Value::from(inert(text)))
            }
            _ => minijinja::escape_formatter(output, state, value),
        });
        environment.set_loader(|name| Ok(asset(name).map(str::to_owned)));
        Ok(environment)
    });

#[derive(Serialize)]
struct SubmissionPage<'a, T> {
    title: &'a str,
    sections: Option<Sections<'a>>,
    marking: Option<T>,
    code: &'a [Listing],
    /// A command line that gives this report again, if the reader has one.
    check: Option<&'a str>,
}

/// The report of one submission, with every case that `grade` holds.
pub fn page(grade: &Grade, check: Option<&str>) -> Result<String> {
    let (title, sections) = (&grade.title, Some(Sections::new(grade)));
    render(
        "submission.html",
        &SubmissionPage { title, sections, marking: None::<()>, code: &[], check },
    )
}

/// The same report with what a person has added. `grade` is `None` when the submission could not be
/// graded at all.
pub fn marked_page(
    title: &str,
    grade: Option<&Grade>,
    marking: &impl Serialize,
    code: &[Listing],
) -> Result<String> {
    let (sections, marking) = (grade.map(Sections::new), Some(marking));
    let check = grade.and_then(Grade::command);
    render(
        "submission.html",
        &SubmissionPage { title, sections, marking, code, check: check.as_deref() },
    )
}

/// A page that `is_served` links to the marking page.
pub fn class_page(overview: &impl Serialize, is_served: bool) -> Result<String> {
    #[derive(Serialize)]
    struct ClassPage<T> {
        #[serde(flatten)]
        overview: T,
        is_served: bool,
    }
    render("class.html", &ClassPage { overview, is_served })
}

pub fn similarity_page(groups: &impl Serialize) -> Result<String> {
    render("similar.html", groups)
}

pub fn history_page(events: &impl Serialize) -> Result<String> {
    render("marking/history.html", events)
}

pub fn marking_page(screen: &impl Serialize) -> Result<String> {
    render("marking/page.html", screen)
}

/// One of the marking page's scripts, by its file name.
pub fn script(name: &str) -> Option<&'static str> {
    asset(&format!("marking/{name}")).filter(|_| name.ends_with(".js"))
}

/// Escapes every byte that could mean something in an address.
fn in_query(text: &str) -> String {
    let escape = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(escape).collect()
}

fn render(name: &str, contents: &impl Serialize) -> Result<String> {
    let environment = ENVIRONMENT.as_ref().context("a page template is broken")?;
    environment
        .get_template(name)?
        .render(Serde(contents))
        .with_context(|| format!("cannot make a page from {name}"))
}
