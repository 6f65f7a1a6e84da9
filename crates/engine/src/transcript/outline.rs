//! What Python's own parser found in a source file.

use serde::Deserialize;

use super::Exception;

#[derive(Debug, Default, Deserialize)]
pub struct Outline {
    /// If Python cannot compile the file, there are no functions or names.
    pub error: Option<Exception>,
    /// The `#` lines before the first statement other than a docstring.
    pub header_lines: usize,
    /// The comments and the docstring that come before the first function.
    pub top_text: String,
    /// The first line indented with tabs, and the first with spaces.
    pub indented_lines: Vec<usize>,
    pub functions: Vec<Function>,
    /// Every name that the file defines, other than those of classes.
    pub names: Vec<Named>,
    /// Its imports, calls and constructs.
    pub uses: Vec<Use>,
}

#[derive(Debug, Default, Deserialize)]
pub struct Function {
    pub name: String,
    pub line: usize,
    pub nested: bool,
    pub docstring: bool,
    /// A comment stands inside it or just above it.
    pub comment: bool,
    /// It does no more than print and return constants.
    pub stub: bool,
    /// It does nothing at all, or gives a fixed value whatever its arguments are.
    pub unwritten: bool,
    /// For each loop: how many statements it holds, at any depth.
    pub loop_sizes: Vec<usize>,
    pub calls: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct Named {
    pub name: String,
    pub line: usize,
    pub function: bool,
}

/// The first line on which a function, or the rest of the file, uses something.
#[derive(Debug, Deserialize)]
pub struct Use {
    pub kind: UseKind,
    /// An import or a call in full, whatever its alias, as in `math.sqrt`. A method is `.sort`.
    pub name: String,
    pub owner: Owner,
    /// The functions around it, from the outermost.
    pub inside: Vec<String>,
    pub line: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UseKind {
    Import,
    Call,
    Construct,
}

/// Whose name it is. A student's own function `sort` is not Python's.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Owner {
    Python,
    Student,
    /// Only running the code could tell.
    Either,
}
