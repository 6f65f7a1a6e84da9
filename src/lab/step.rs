//! The verbs of the case language. The comments here become the JSON Schema's descriptions.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::field::{checks, each_checks, filled, literal, positive, several};
use super::spec::Limits;
use super::{Name, Template};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Step {
    /// Begins a new run. Without it, the lab's program starts at the first step that needs it.
    Start(Start),
    /// Types a line, or each line of a list.
    Send(Template),
    /// Types a line only if the program is asking something new, other than whether to play again.
    IfAsked(Template),
    /// Says yes, if the program offers another game.
    PlayAgain,

    /// Gives names to values.
    Let(IndexMap<String, Template>),
    /// Names the result of a function of the solution, or of the student's own.
    Compute { by: Author, function: Template, with: Template, r#as: String },
    /// Plays a named dialogue.
    Do(Name),
    /// Plays the steps once for each item of a list.
    ForEach {
        item: String,
        r#in: Template,
        #[serde(deserialize_with = "filled")]
        steps: Vec<Step>,
    },
    /// Chooses by whether some steps hold. They cost nothing if they do not.
    If {
        #[serde(deserialize_with = "filled")]
        holds: Vec<Step>,
        #[serde(default)]
        then: Vec<Step>,
        #[serde(default)]
        r#else: Vec<Step>,
    },
    /// Chooses by whether other cases passed, so that one fault is not charged twice.
    Given {
        #[serde(deserialize_with = "filled")]
        cases: Vec<Name>,
        #[serde(default)]
        then: Vec<Step>,
        #[serde(default)]
        r#else: Vec<Step>,
    },
    /// Holds if one of these lists of steps does.
    Any {
        #[serde(deserialize_with = "each_checks")]
        of: Vec<Vec<Step>>,
        otherwise: Option<Template>,
    },
    /// Holds if these steps do not. Whatever they type is taken back.
    Not {
        #[serde(deserialize_with = "checks")]
        holds: Vec<Step>,
        otherwise: Template,
    },
    /// Repeats the steps, each time with new chance, until a value has come out in enough different ways.
    Varies {
        value: Template,
        #[serde(deserialize_with = "several")]
        ways: usize,
        tries: usize,
        otherwise: Template,
        #[serde(deserialize_with = "filled")]
        steps: Vec<Step>,
    },

    /// The reply holds this text, or each of a list, as whole words and whole numbers in any case.
    Expect(Template),
    /// The reply has these lines, character for character.
    Exactly(Template),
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
    /// The number that has followed this name from turn to turn now has this value.
    Number {
        #[serde(deserialize_with = "literal")]
        called: String,
        is: Template,
    },
    /// The reply shows these letters in any order, or those of one word of a list. `as` names the order.
    Anagram { of: Template, r#as: Option<String> },
    /// The reply spells this, joined or spaced. `?` is any letter and `[abc]` is one of those.
    Spelled {
        text: Template,
        #[serde(deserialize_with = "literal")]
        called: String,
        r#as: Option<String>,
    },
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
    /// The reply shows this word with the letters in `shown` in their places, and a blank for each other one.
    Masked { word: Template, shown: Template },
    /// The reply shows this number beside one of these words.
    Labelled { by: Template, is: Template },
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
    /// The game is over: the program exits, once any offer to play again is declined.
    Ends,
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
    /// A Python function does not change the arguments that it is given.
    KeepsArguments { function: Template, with: Template },
    /// A file was handed in, and meets these rules.
    Source {
        file: Template,
        #[serde(default)]
        rules: Vec<Rule>,
    },
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// Another Python file of the submission to run.
    pub file: Option<Template>,
    /// Import the file, in place of running it.
    #[serde(default)]
    pub import: bool,
    pub args: Option<Template>,
    /// Other contents for some of the lab's fixtures.
    #[serde(default)]
    pub fixtures: BTreeMap<String, Template>,
    #[serde(default)]
    pub limits: Limits,
    /// An endless loop is no fault in this run.
    #[serde(default)]
    pub may_loop: bool,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    Solution,
    Student,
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
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub function: Template,
    /// A list of argument lists.
    pub with: Template,
    /// The right value for each. Without it, the solution gives them.
    pub returns: Option<Template>,
    /// The function's name in the solution, where that differs.
    pub solved_by: Option<String>,
    /// The order of a returned list is free.
    #[serde(default)]
    pub any_order: bool,
    pub builds_on: Option<BuildsOn>,
}

/// If one of these cases failed, it is enough that the function is right given the student's other functions.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BuildsOn {
    pub cases: Vec<Name>,
    /// Python, over `args` and the student's functions, for the value to return. Of a list, any will do.
    pub expression: Template,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Rule {
    /// The file has at least this many words.
    Words(usize),
    /// No line is longer than this.
    LongestLine(usize),
    /// Lines are indented with tabs or with spaces, not both.
    OneIndentation,
    /// The text matches a regular expression, which `means` describes.
    Has { regex: Name, means: String },
    /// No line matches a regular expression, which `means` describes.
    Lacks { regex: Name, means: String },
    /// At least this many `#` lines come before the code.
    HeaderLines(usize),
    /// The comments at the top speak of a topic of the vocabulary.
    HeaderStates {
        about: Name,
        #[serde(deserialize_with = "literal")]
        called: String,
    },
    /// Every function has a docstring.
    Docstrings,
    /// Every function but `main` has a docstring or a comment.
    Described,
    /// Functions and variables are snake_case, constants UPPER_CASE.
    SnakeCase,
    /// This function has a loop that does more than call one or two functions.
    LoopIn(String),
    /// This function calls at least this many of the file's own functions.
    CallsFrom { function: String, at_least: usize },
    /// One of these functions is more than a stub.
    WorkIn(Template),
}
