mod cli;
mod interactive;

fn main() -> std::process::ExitCode {
    cli::main()
}
