//! Writes a game that was played as a case file.

use anyhow::Result;
use itertools::Itertools;

use engine::execute::{Player, Target};
use engine::interactive;
use engine::judge::agrees::Literals;
use engine::lab::step::Start;
use engine::lab::{Lab, Variables};
use engine::transcript::Turn;
use engine::yaml::{self, quoted};
use repair::draft;
use repair::draft::yaml::{list, scalar};

const OTHER_SEEDS: u64 = 3;
const LONGEST_FIXTURE_KEPT: usize = 2000;
const ITEMS_IN_A_ROW: usize = 8;
const RESULTS_ADVICE: &str = "It asks for the solution's results, in any wording and layout.";
const WORDS_ADVICE: &str = "It holds students to the solution's own words.\n\
    # To loosen it, cut each `expect` down to what every right program must show.";

pub struct RecordedGame<'a> {
    pub target: &'a Target<'a>,
    pub variables: &'a Variables,
    pub seed: u64,
    pub args: &'a [String],
    pub turns: &'a [Turn],
    pub literals: Literals,
}

impl RecordedGame<'_> {
    pub fn as_case_file(&self, id: &str, name: &str) -> Result<String> {
        let start: Start = match self.args {
            [] => Start::default(),
            args => yaml::from_str(&format!("args: {}", list(args)))?,
        };
        let player = Player { target: self.target, start: &start, variables: self.variables };
        let (notes, keys) = self.start()?;
        let dialogue = scalar(&format!("start-{id}"));
        let step = (!keys.is_empty()).then(|| format!("do: {dialogue}"));
        let (steps, asks_for_wording) =
            draft::case(&player, &self.literals, self.turns, step.as_deref())?;

        let advice = if asks_for_wording { WORDS_ADVICE } else { RESULTS_ADVICE };
        let mut lines = vec![format!("# Recorded with seed {}. {advice}", self.seed)];
        lines.extend(notes);
        lines.push("format: 1\n".to_owned());
        if !keys.is_empty() {
            let keys = draft::yaml::indented(&keys.join("\n"), 8);
            lines.push(format!("dialogues:\n  {dialogue}:\n    - start:\n{keys}\n"));
        }
        lines.push(format!("cases:\n{}", draft::yaml::case(id, name, &steps)));
        Ok(lines.join("\n"))
    }

    /// Spells out the fixtures that the seed deals, so that the case holds on every seed.
    /// Returns comments on those that are left out, and the keys of `start`.
    fn start(&self) -> Result<(Vec<String>, Vec<String>)> {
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
            fixtures.push(format!("  {}: [", quoted(name)));
            let rows = lines.chunks(ITEMS_IN_A_ROW);
            fixtures.extend(
                rows.map(|row| format!("    {},", row.iter().map(|it| scalar(it)).join(", "))),
            );
            fixtures.push("    ]".to_owned());
        }
        let args = (!self.args.is_empty()).then(|| format!("args: {}", list(self.args)));
        let heading = (!fixtures.is_empty()).then(|| "fixtures:".to_owned());
        Ok((notes, args.into_iter().chain(heading).chain(fixtures).collect()))
    }

    fn other_deal(&self, lab: &Lab, step: u64) -> Result<Variables> {
        interactive::uncalibrated(lab, &lab.deal(self.seed.wrapping_add(step))?)
    }
}
