//! The steps that judge a program.

use schemars::{JsonSchema, Schema};
use serde::Deserialize;
use strum::VariantNames;

use super::Step;
use super::agrees::Agrees;
use super::call::Call;
use super::chance::Draw;
use super::evaluate::Evaluation;
use super::meaning::{Player, Says};
use super::parts::{Named, Parts, Shape};
use super::reading::{Exactly, Expect, Grid, Number, Silence};
use super::rule::Rule;
use super::shows::Shows;
use super::spelled::Spelled;
use crate::lab::field::{literal, positive};
use crate::lab::{Name, Template, Variables};
use crate::yaml::Mistake;

/// The variable in which `rejected` leaves the words of the refusal.
pub const MESSAGE: &str = "message";

#[derive(Debug, Deserialize, JsonSchema, VariantNames)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schemars(transform = allow_bare_ends)]
pub enum Check {
    /// The reply holds this text, or each of a list, as whole words and whole numbers in any case.
    Expect(Expect),
    /// The reply has these lines, character for character, and with `whole` no others.
    Exactly(Exactly),
    /// The reply matches a regular expression, which `means` describes. `as` names its first group.
    Matches { regex: Name, means: Template, r#as: Option<String> },
    /// The reply shows no more than `allow` of these words.
    Hides {
        words: Template,
        #[serde(deserialize_with = "literal")]
        called: String,
        #[serde(default)]
        allow: usize,
    },
    /// The reply lists these words, apart from those in `not`.
    Lists {
        words: Template,
        #[serde(deserialize_with = "literal")]
        called: String,
        not: Option<Template>,
    },
    /// The number that has followed this name from turn to turn now has this value, or has changed by this much.
    Number(#[serde(deserialize_with = "Number::with_one_value")] Number),
    /// The reply draws this board, in any style.
    Grid(Grid),
    /// The reply shows these letters, joined, spaced, boxed or listed.
    Spelled(Spelled),
    /// The reply shows a run of this many letters. Words in `not` are taken for prose.
    Tiles {
        #[serde(deserialize_with = "positive")]
        count: usize,
        #[serde(deserialize_with = "literal")]
        called: String,
        not: Option<Template>,
        r#as: String,
    },
    /// The reply has a blank as long as each of these words.
    Blanks(Template),
    /// The reply shows this number beside one of these words.
    Labelled { by: Template, is: Template, within: Option<Template> },
    /// The entry got text that accepted ones do not, which `message` then names, and the program asks again.
    Rejected,
    /// The program is waiting for input.
    Asks,
    /// The program asks in words.
    Prompted,
    /// The opening has at least this many words, on a topic of the vocabulary, that do not come again.
    Once {
        #[serde(deserialize_with = "literal")]
        called: String,
        words: usize,
        about: Name,
    },
    /// The reply announces one outcome and not another.
    Announces(Announces),
    /// The reply has one of several meanings, which may come turn after turn.
    Says(Says),
    /// In a game for two, the reply says whose turn it is or who won.
    Player(Player),
    /// The program shows these results, in any wording and layout.
    Shows(#[serde(deserialize_with = "Shows::with_a_result")] Shows),
    /// In games with these entries, the program shows what the solution works out.
    Agrees(Agrees),
    /// The game is over: the program exits, once any offer to play again is declined.
    Ends(Option<Ends>),
    /// The program has written this file, and the checks in `holds` are true of its text.
    Writes {
        file: Name,
        #[serde(default)]
        holds: Vec<Step>,
    },
    /// Sets, reads or checks what a Python program has drawn at random.
    Draw(Draw),
    /// A template is true.
    That { holds: Template, otherwise: Template },
    /// Asks a person a question about the reply, or about `quote`.
    Review {
        #[serde(deserialize_with = "literal")]
        question: String,
        quote: Option<Template>,
    },
    /// A Python program has opened a fixture a number of times. This ends the run.
    Opens {
        fixture: Name,
        #[serde(default)]
        at_least: usize,
        at_most: Option<usize>,
    },
    /// No dialogue of this part crashed or hung.
    NeverCrashes,
    /// The Python file can be loaded, so that its functions can be called.
    Loads,
    /// A Python function returns the right value for each list of arguments.
    Call(Call),
    /// Each Python expression gives, in the student's file, what it gives in the solution.
    Evaluate(Evaluation),
    /// A Python function does not change the arguments that it is given.
    KeepsArguments { function: Template, with: Template },
    /// A file was handed in, and meets these rules.
    Source {
        file: Template,
        #[serde(default)]
        rules: Vec<Rule>,
    },
}

fn allow_bare_ends(schema: &mut Schema) {
    if let Some(verbs) = schema.get_mut("oneOf").and_then(|verbs| verbs.as_array_mut()) {
        verbs.push(serde_json::json!({"const": "ends", "description": "The game is over."}));
    }
}

impl Check {
    /// Every field is named here, so that the compiler points out one that is forgotten.
    pub(super) fn parts(&self) -> Parts<'_> {
        use Check::*;
        let parts = Parts::default();
        match self {
            Expect(expect) => expect.parts(parts),
            Exactly(self::Exactly { text, whole: _ }) => parts.values([text], Shape::Lines),
            Matches { regex, means, r#as } => {
                parts.names([regex], Named::Pattern).values([means], Shape::Any).sets(r#as)
            }
            Hides { words, called: _, allow: _ } => parts.values([words], Shape::Words),
            Lists { words, called: _, not } => {
                parts.values([words], Shape::Words).values(not, Shape::Any)
            }
            Number(number) => number.parts(parts),
            Grid(grid) => grid.parts(parts),
            Spelled(spelled) => spelled.parts(parts),
            Tiles { count: _, called: _, not, r#as } => parts.values(not, Shape::Any).sets([r#as]),
            Blanks(words) => parts.values([words], Shape::Any),
            Labelled { by, is, within } => parts
                .values([by], Shape::Words)
                .values([is], Shape::Number)
                .values(within, Shape::Number),
            Rejected => parts.sets([MESSAGE]),
            Asks | Prompted | NeverCrashes => parts,
            Ends(keys) => parts.values(keys.iter().flat_map(|keys| &keys.status), Shape::Status),
            Writes { file, holds } => parts.names([file], Named::WrittenFile).steps(holds),
            Draw(draw) => draw.parts(parts),
            Says(says) => says.parts(parts),
            Player(player) => player.parts(parts),
            Shows(shows) => shows.parts(parts),
            Agrees(agrees) => agrees.parts(parts),
            Once { called: _, words: _, about } => parts.names([about], Named::Topic),
            Announces(self::Announces { that: _, is, not, unlike, silence: _ }) => parts
                .names(not, Named::Topic)
                .names([is], Named::Topic)
                .names(unlike, Named::Dialogue),
            That { holds, otherwise } => {
                parts.values([holds], Shape::Condition).values([otherwise], Shape::Any)
            }
            Review { question: _, quote } => parts.values(quote, Shape::Any),
            Opens { fixture, at_least: _, at_most: _ } => {
                parts.names([fixture], Named::Fixture).python_only(true)
            }
            Loads => parts.python_only(true),
            Call(call) => call.parts(parts),
            Evaluate(step) => step.0.parts(parts),
            KeepsArguments { function, with } => parts
                .values([function], Shape::Any)
                .values([with], Shape::ArgumentLists)
                .python_only(true),
            Source { file, rules } => rules
                .iter()
                .fold(parts.values([file], Shape::HandedInFile), |parts, rule| rule.parts(parts)),
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Announces {
    /// The outcome in words, such as "the computer won".
    #[serde(deserialize_with = "literal")]
    pub that: String,
    /// The vocabulary's topic for this outcome.
    pub is: Name,
    /// The topic for the opposite outcome, if there is one.
    pub not: Option<Name>,
    /// A dialogue with the opposite outcome, from whose last reply this one must differ.
    pub unlike: Option<Name>,
    /// What comes of a reply with no sign of either outcome.
    #[serde(default)]
    pub silence: Silence,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ends {
    /// The exit status that the program must give, or `nonzero` for any but 0.
    pub status: Option<Template>,
    /// It will also do if the program goes straight on to a new game.
    #[serde(default)]
    pub or_starts_again: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Status {
    Is(i32),
    Nonzero,
}

impl Template {
    pub fn status(&self, variables: &Variables) -> Result<Status, Mistake> {
        match self.text(variables)?.as_str() {
            "nonzero" => Ok(Status::Nonzero),
            text => text.parse().map(Status::Is).map_err(|_| {
                self.at().mistake(format!(
                    "`{text}` is no exit status. Give a whole number, or `nonzero`."
                ))
            }),
        }
    }
}
