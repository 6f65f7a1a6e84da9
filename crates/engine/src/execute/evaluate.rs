//! Evaluates a case's expressions in the solution and in the student's file.

use itertools::Itertools;

use super::executor::Executor;
use super::outcome::Halt;
use crate::judge::Finding;
use crate::judge::calls::{self, Due, Evaluation, Leeway, Results};
use crate::lab::Template;
use crate::lab::step::{Evaluate, Expression, Start};
use crate::runner::Request;
use crate::transcript::Answer;
use crate::yaml::Mistake;

/// One statement or expression, with its templates filled in.
struct Code<'a> {
    text: String,
    written: &'a Template,
    role: Role,
}

enum Role {
    Given,
    Setup,
    Judged(Due),
}

impl Code<'_> {
    fn request(&self) -> Request {
        let text = self.text.clone();
        match self.role {
            Role::Given => Request::Given(text),
            Role::Setup => Request::Execute(text),
            Role::Judged(_) => Request::Evaluate { expression: text, names: Default::default() },
        }
    }
}

impl Executor<'_> {
    pub fn evaluate(&mut self, step: &Evaluate) -> Result<(), Halt> {
        self.target.submission()?;
        let codes = self.fill_in(step)?;
        let requests = codes.iter().map(Code::request).collect_vec();
        let start = Start { file: step.file.clone(), ..Start::default() };
        let rights = self.ask_solution(&start, &requests, codes[0].written)?;
        codes.iter().zip(&rights).try_for_each(|(code, right)| require_solved(code, right))?;

        let asked = self.ask(&start, requests)?;
        let leeway = Leeway { any_order: step.any_order, within: step.within, as_in_yaml: false };
        let mut after = Vec::new();
        let mut findings = Vec::new();
        for ((code, solution), answer) in codes.iter().zip(&rights).zip(&asked.answers) {
            if let Role::Judged(due) = &code.role {
                let evaluation =
                    Evaluation { expression: &code.text, after: &after, due, leeway, solution };
                findings.push(calls::evaluated(&evaluation, answer));
            } else if let Err(fault) = calls::given(&code.text, answer) {
                findings.push(fault.into());
                break;
            }
            // Without a setup, expressions are taken to stand alone.
            if step.setup.is_some() && !matches!(code.role, Role::Given) {
                after.push(code.text.clone());
            }
        }
        let judged = codes.iter().filter(|code| matches!(code.role, Role::Judged(_))).count();
        self.count_results(Results::from_iter(findings), judged, &asked)
    }

    fn fill_in<'s>(&self, step: &'s Evaluate) -> Result<Vec<Code<'s>>, Mistake> {
        let variables = &self.state.variables;
        let mut codes = Vec::new();
        let mut add = |written: &'s Template, role: &dyn Fn() -> Role| {
            let texts = written.texts(variables)?;
            if texts.is_empty() {
                return Err(written.at().mistake("this list is empty. Give it at least one item."));
            }
            codes.extend(texts.into_iter().map(|text| Code { text, written, role: role() }));
            Ok(())
        };
        step.given.iter().try_for_each(|written| add(written, &|| Role::Given))?;
        step.setup.iter().try_for_each(|written| add(written, &|| Role::Setup))?;
        for Expression(keys) in &step.expressions {
            let due = Due {
                raises: keys.raises.as_ref().map(|class| class.text.clone()),
                prints: keys.prints.as_ref().map_or(Ok(Vec::new()), |it| it.texts(variables))?,
                prints_as_solution: keys.prints_as_solution,
            };
            add(&keys.expression, &|| Role::Judged(due.clone()))?;
        }
        Ok(codes)
    }
}

/// A slip in the case's own Python must stop the grading, and not pass or fail everyone.
fn require_solved(code: &Code, solution: &Answer) -> Result<(), Mistake> {
    let fault = match &code.role {
        Role::Judged(due) => {
            let leeway = Leeway::default();
            let own = Evaluation { expression: &code.text, after: &[], due, leeway, solution };
            match calls::evaluated(&own, solution) {
                Finding::Broken(fault) => Some(fault),
                _ => None,
            }
        }
        Role::Given | Role::Setup => calls::given(&code.text, solution).err(),
    };
    let Some(fault) = fault else { return Ok(()) };
    let advice = match (solution, &code.role) {
        (Answer::Raised { exception, .. }, Role::Judged(_)) if exception.kind == "SyntaxError" => {
            "\nGive one whole expression, in quotes. A statement belongs under `setup`."
        }
        (Answer::Raised { exception, .. }, Role::Judged(Due { raises: None, .. }))
            if exception.place.is_some() =>
        {
            "\nIf it is meant to raise that, say so with `raises`."
        }
        _ => "",
    };
    let told = format!("the solution fails this, and would be told: {}{advice}", fault.message);
    Err(code.written.at().mistake(told))
}
