//! Writes values as a person would in a lab file, with quotes only where they are needed.

use itertools::Itertools;

use engine::yaml::quoted;

/// A template that gives exactly this text.
pub fn scalar(text: &str) -> String {
    let is_plain = text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "._-/".contains(c))
        && !text.starts_with("--")
        && !["true", "false", "null"].contains(&text.to_lowercase().as_str());
    match () {
        () if is_plain => text.to_owned(),
        () if text.contains("{{") || text.contains("{%") => {
            quoted(&format!("{{{{ {} }}}}", quoted(text)))
        }
        () => quoted(text),
    }
}

pub fn list(texts: &[String]) -> String {
    format!("[{}]", texts.iter().map(|text| scalar(text)).join(", "))
}

pub fn indented(text: &str, spaces: usize) -> String {
    text.lines().map(|line| format!("{:spaces$}{line}", "")).join("\n")
}

/// A case, as an item of `cases`.
pub fn case(id: &str, name: &str, steps: &[String]) -> String {
    // A name with `{{ ` in it would be refused as a template.
    let (id, name) = (scalar(id), quoted(&name.replace("{{ ", "{{")));
    format!(
        "  - id: {id}\n    name: {name}\n    points: 1\n    steps:\n{}\n",
        self::steps(steps, 6)
    )
}

pub fn steps(steps: &[String], spaces: usize) -> String {
    indented(&steps.iter().map(|step| format!("- {step}")).join("\n"), spaces)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use engine::lab::{Template, Variables};

    proptest! {
        #[test]
        fn any_line_reads_back_as_it_was(line in r#"(\{\{|\}\}|\{%|\{#|no|null|007|1e-6|[-.\\"':# \t]|\PC){0,10}"#) {
            let template: Template = engine::yaml::from_file("case.yaml", &list(std::slice::from_ref(&line))).unwrap();
            prop_assert_eq!(template.texts(&Variables::default()).unwrap(), [line]);
        }
    }
}
