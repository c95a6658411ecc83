//! The `super-plumber` command, or in a browser the game by itself.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    #[cfg(all(windows, feature = "window"))]
    close_own_console();
    super_plumber::cli::main()
}

/// The game is a console program, so that a shell waits for it and sees its exit status. Started from the desktop it
/// is given a console of its own, which nobody wants to see.
#[cfg(all(windows, feature = "window"))]
#[expect(unsafe_code, reason = "the standard library has no way to do this")]
fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut processes = [0; 2];
    // SAFETY: the list has room for the two ids that are asked for, and `FreeConsole` takes nothing.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

#[cfg(target_family = "wasm")]
fn main() -> Result<(), super_plumber::app::LaunchError> {
    super_plumber::app::launch(super_plumber::app::Opening::Title)
}
