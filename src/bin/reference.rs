fn main() -> std::process::ExitCode {
    reference::main()
}
