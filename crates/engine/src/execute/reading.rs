//! Fills in the keys of the checks that read text, numbers and boards, and puts them to their judges.

use itertools::Itertools;

use super::checks::Seen;
use crate::judge::number::{Claim, Due};
use crate::judge::says::IfUnknown;
use crate::judge::{Finding, board, grid, mask, says, text};
use crate::lab::step::{Exactly, Expect, Grid, Number, Says, Spelled};
use crate::lab::{Lab, Template, Vocabulary};
use crate::transcript::decimal::{Tolerance, Wanted};
use crate::yaml::Mistake;

impl Seen<'_> {
    pub fn expect(&self, check: &Expect) -> Result<Finding, Mistake> {
        let (wanted, within) = (self.texts(&check.text)?, self.tolerance(&check.within)?);
        let strictness = text::Strictness { within, as_written: check.as_written };
        Ok(match check.without_prompt {
            true => text::expect_without_prompt(self.turns, &wanted, strictness),
            false => text::expect(self.turn, &wanted, strictness),
        })
    }

    pub fn exactly(&self, check: &Exactly) -> Result<Finding, Mistake> {
        let judge = if check.whole { text::wholly } else { text::exactly };
        Ok(judge(self.turn, &self.texts(&check.text)?.join("\n")))
    }

    pub fn spelled(&mut self, check: &Spelled) -> Result<Finding, Mistake> {
        let Spelled { text, called, shown, r#as, .. } = check;
        let (text, called) = (self.text(text)?, called.as_deref().unwrap_or("the word"));
        let found = match shown {
            Some(shown) => (mask::masked(self.turn, &text, &self.texts(shown)?.concat()), None),
            None => board::spelled(self.turn, &text, called),
        };
        Ok(self.capture(r#as.as_deref(), found))
    }

    pub fn number(&mut self, check: &Number, lab: &Lab) -> Result<Finding, Mistake> {
        let Number { called, is, changes_by, within, out_of } = check;
        let due = match is {
            Some(value) => Due::Is(self.wanted(value, within)?),
            None => {
                let amounts = changes_by.iter().map(|amounts| self.all_wanted(amounts, within));
                Due::ChangesBy(amounts.flatten_ok().try_collect()?)
            }
        };
        let out_of = out_of.as_ref().map(|most| self.wanted(most, within)).transpose()?;
        let claim = Claim { called, due, out_of, names: &lab.followed_numbers };
        let followed = self.memory.numbers.entry(called.clone()).or_default();
        Ok(followed.check(self.turns, &claim, &lab.vocabulary))
    }

    pub fn says(
        &mut self,
        step: &Says,
        is_legal: bool,
        vocabulary: &Vocabulary,
    ) -> Result<Finding, Mistake> {
        let topics = step.topics();
        let sorted = says::sort(self.turns, &topics, &self.memory.picks, vocabulary);
        let if_unknown =
            IfUnknown { silence: step.silence, by_elimination: step.by_elimination, is_legal };
        let (finding, name) = sorted.judge(&step.due(self.variables)?, if_unknown, self.said);
        step.text_as.iter().for_each(|variable| self.variables.set(variable, sorted.text()));
        step.r#as.iter().for_each(|variable| self.variables.set(variable, name));
        // A step that only takes the text relies on no meaning.
        Ok(if step.is.is_none() && step.r#as.is_none() { Finding::Holds } else { finding })
    }

    pub fn grid(&mut self, check: &Grid) -> Result<Finding, Mistake> {
        let Grid { rows, pieces, called, r#as } = check;
        let claim = grid::Claim { rows: &rows.rows(self.variables)?, pieces, called };
        let signs = self.memory.grids.entry(called.clone()).or_default();
        let (finding, read) = grid::grid(self.turn, &claim, signs);
        r#as.iter().for_each(|name| self.variables.set(name, &read));
        Ok(finding)
    }

    pub fn wanted(&self, value: &Template, within: &Option<Template>) -> Result<Wanted, Mistake> {
        self.read_number(value, &value.numeral(self.variables)?, within)
    }

    fn all_wanted(
        &self,
        list: &Template,
        within: &Option<Template>,
    ) -> Result<Vec<Wanted>, Mistake> {
        let numerals = list.numerals(self.variables)?;
        numerals.iter().map(|numeral| self.read_number(list, numeral, within)).collect()
    }

    fn read_number(
        &self,
        written: &Template,
        numeral: &str,
        within: &Option<Template>,
    ) -> Result<Wanted, Mistake> {
        Wanted::parse(numeral, self.tolerance(within)?).ok_or_else(|| {
            written
                .at()
                .mistake(format!("`{numeral}` has over 10,000 digits when it is written out."))
        })
    }

    fn tolerance(&self, within: &Option<Template>) -> Result<Tolerance, Mistake> {
        let amount = within.as_ref().map(|amount| self.wanted(amount, &None)).transpose()?;
        Ok(Tolerance(amount.map_or(0.0, |amount| amount.value.approximate.abs())))
    }
}
