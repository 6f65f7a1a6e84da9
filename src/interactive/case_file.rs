//! Writes a game that was played as a case file.

use anyhow::{Result, bail};
use itertools::Itertools;

use engine::execute::{self, Earlier, Target};
use engine::interactive::pair::moves;
use engine::interactive::{self, LiveGame};
use engine::judge::{Finding, text};
use engine::lab::spec::CaseFile;
use engine::lab::step::Start;
use engine::lab::{Lab, Variables};
use engine::report::inert;
use engine::transcript::{Stop, Turn};
use engine::yaml::{self, quoted};

/// The game is played again this many times, to find the lines that chance decides.
const OTHER_CHANCES: u64 = 6;
const OTHER_SEEDS: u64 = 3;
const LONGEST_FIXTURE_KEPT: usize = 2000;
const ITEMS_IN_A_ROW: usize = 8;
const WORDS_ADVICE: &str = "It holds students to the solution's own words.\n\
    # To loosen it, cut each `expect` down to what every right program must show.";
const VALUES_ADVICE: &str = "# To try more games, write {from: 1, to: 99} in place of an entry.";

pub struct Game<'a> {
    pub target: &'a Target<'a>,
    pub variables: &'a Variables,
    pub seed: u64,
    pub args: &'a [String],
    pub turns: &'a [Turn],
    /// Only such a solution can give the values when the case is graded.
    pub is_with_solution_folder: bool,
}

impl Game<'_> {
    pub fn as_case_file(&self, id: &str, name: &str) -> Result<String> {
        let (advice, steps) = match self.values()?.as_slice() {
            [] => (WORDS_ADVICE.to_owned(), [self.start()?, self.dialogue()?].concat()),
            values => {
                let advice =
                    format!("It asks for {}, in any words.\n{VALUES_ADVICE}", values.join(", "));
                (advice, self.agreement()?)
            }
        };
        let mut lines = vec![
            format!("# Recorded with seed {}. {advice}", self.seed),
            "format: 1\n\ncases:".to_owned(),
            format!("  - id: {}", quoted(id)),
            format!("    name: {}", quoted(name)),
            format!("    requirement: {}", quoted(id)),
            "    points: 1\n    steps:".to_owned(),
        ];
        lines.extend(steps.iter().chain([&self.last_step()]).map(|line| format!("      {line}")));
        Ok(lines.join("\n") + "\n")
    }

    /// Fails unless the file loads and the solution passes its case.
    pub fn prove(&self, path: &str, text: &str) -> Result<()> {
        let file: CaseFile = yaml::from_file(path, text)?;
        for case in &file.cases {
            if let Some(failure) =
                execute::run_case(self.target, case, &Earlier::default())?.failure
            {
                bail!(failure.fault.message);
            }
        }
        Ok(())
    }

    /// Spells out the fixtures that the seed deals, so that the case holds on every seed.
    fn start(&self) -> Result<Vec<String>> {
        let lab = self.target.lab;
        let others = (1..=OTHER_SEEDS).map(|step| self.other_deal(lab, step));
        let others: Vec<Variables> = others.try_collect()?;
        let (mut notes, mut fixtures) = (Vec::new(), Vec::new());
        for (name, fixture) in &lab.spec.fixtures {
            let lines = fixture.holds.texts(self.variables)?;
            let is_same = |other| fixture.holds.texts(other).is_ok_and(|same| same == lines);
            if others.iter().all(is_same) {
                continue;
            } else if lines.len() > LONGEST_FIXTURE_KEPT {
                let name = quoted(name);
                notes.push(format!(
                    "# The fixture {name} is too long to keep here, and other seeds change it."
                ));
                continue;
            }
            fixtures.push(format!("      {}: [", quoted(name)));
            let rows = lines.chunks(ITEMS_IN_A_ROW);
            fixtures.extend(rows.map(|row| format!("        {},", literals(row))));
            fixtures.push("        ]".to_owned());
        }
        if !self.args.is_empty() || !fixtures.is_empty() {
            notes.push("- start:".to_owned());
        }
        if !self.args.is_empty() {
            notes.push(format!("    args: [{}]", literals(self.args)));
        }
        if !fixtures.is_empty() {
            notes.push("    fixtures:".to_owned());
        }
        Ok([notes, fixtures].concat())
    }

    fn other_deal(&self, lab: &Lab, step: u64) -> Result<Variables> {
        interactive::uncalibrated(lab, &lab.deal(self.seed.wrapping_add(step))?)
    }

    fn dialogue(&self) -> Result<Vec<String>> {
        let replay = |chance| {
            let launch = interactive::launch(self.target, self.variables, self.args, chance)?;
            LiveGame::replay(self.target, launch, &moves(self.turns))
        };
        let replays: Vec<Vec<Turn>> = (1..=OTHER_CHANCES).map(replay).try_collect()?;
        let mut steps = Vec::new();
        for (index, turn) in self.turns.iter().enumerate() {
            steps.extend(turn.typed().map(|typed| format!("- send: {}", literal(typed))));
            let lines = turn.text().lines().map(str::trim).map(str::to_owned);
            let lines =
                lines.filter(|line| line.contains(char::is_alphanumeric) && shows(turn, line));
            let (steady, varying): (Vec<_>, Vec<_>) = lines.unique().partition(|line| {
                let shows_it =
                    |turns: &Vec<Turn>| turns.get(index).is_some_and(|turn| shows(turn, line));
                replays.iter().all(shows_it)
            });
            let comment = |line: &String| format!("# Varies with chance: {}", inert(line));
            steps.extend(varying.iter().map(comment));
            steps.extend((!steady.is_empty()).then(|| "- expect:".to_owned()));
            steps.extend(steady.iter().map(|line| format!("    - {}", literal(line))));
        }
        Ok(steps)
    }

    /// The numbers that the lab's own solution works out from this game's entries.
    fn values(&self) -> Result<Vec<String>> {
        if !self.is_with_solution_folder || self.turns.len() == 1 {
            return Ok(Vec::new());
        }
        let start: Start = match self.args {
            [] => Start::default(),
            args => yaml::from_str(&format!("args: [{}]", literals(args)))?,
        };
        let entries = moves(self.turns).into_iter().map(str::to_owned).collect();
        let games = execute::worked_out(self.target, &start, self.variables, &[entries])?;
        Ok(games.concat().concat())
    }

    fn agreement(&self) -> Result<Vec<String>> {
        let entries = moves(self.turns).into_iter().map(literal).join(", ");
        let start = self
            .start()?
            .into_iter()
            .map(|line| format!("    {}", line.replacen("- start:", "start:", 1)));
        Ok(["- agrees:".to_owned(), format!("    send: [{entries}]")]
            .into_iter()
            .chain(start)
            .collect())
    }

    fn last_step(&self) -> String {
        let has_ended = self.turns.last().is_some_and(|turn| *turn.stop() != Stop::Waiting);
        if has_ended { "- ends" } else { "- asks" }.to_owned()
    }
}

fn shows(turn: &Turn, line: &String) -> bool {
    matches!(text::expect(turn, std::slice::from_ref(line), Default::default()), Finding::Holds)
}

/// A template that gives exactly this text.
fn literal(text: &str) -> String {
    if text.contains("{{") || text.contains("{%") {
        quoted(&format!("{{{{ {} }}}}", quoted(text)))
    } else {
        quoted(text)
    }
}

fn literals(texts: &[String]) -> String {
    texts.iter().map(|text| literal(text)).join(", ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use engine::lab::Template;

    proptest! {
        #[test]
        fn any_line_reads_back_as_it_was(line in r#"(\{\{|\}\}|\{%|\{#|no|007|[\\"':# \t]|\PC){0,10}"#) {
            let template: Template = yaml::from_file("case.yaml", &literal(&line)).unwrap();
            prop_assert_eq!(template.text(&Variables::default()).unwrap(), line);
        }
    }
}
