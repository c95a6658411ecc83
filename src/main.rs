//! The `super-plumber` command, or in a browser the game by itself.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    super_plumber::cli::main()
}

#[cfg(target_family = "wasm")]
fn main() -> Result<(), super_plumber::app::LaunchError> {
    super_plumber::app::launch(super_plumber::app::Opening::Title)
}
