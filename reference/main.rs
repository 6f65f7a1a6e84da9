fn main() -> std::process::ExitCode {
    grader::reference_main()
}
