//! The `super-plumber` command, or in a browser the game by itself.

// Windows opens a console window for any program that does not say this.
#![cfg_attr(all(feature = "window", not(debug_assertions)), windows_subsystem = "windows")]

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    print_to_the_callers_console();
    super_plumber::cli::main()
}

/// Output that is redirected stays so. Started from a desktop there is no console, and this does nothing.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no way to do this")]
fn print_to_the_callers_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

    // SAFETY: it takes no pointer, and only reports it if there is a console already or none to be had.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

#[cfg(target_family = "wasm")]
fn main() -> Result<(), super_plumber::app::LaunchError> {
    super_plumber::app::launch(super_plumber::app::Opening::Title)
}
