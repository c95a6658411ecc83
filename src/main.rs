//! The `super-plumber` command.

fn main() -> std::process::ExitCode {
    super_plumber::cli::main()
}
