fn main() -> std::process::ExitCode {
    grader::grader_main()
}
