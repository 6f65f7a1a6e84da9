//! The `reference` program alone, for Windows, where the root package cannot be built.
//!
//! It is an example, since `cargo install --git` refuses a second package that has a program.

fn main() -> std::process::ExitCode {
    grader_reference::main()
}
