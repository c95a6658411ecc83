//! The window's first size, and fullscreen.

#[cfg(target_family = "wasm")]
pub(crate) use browser::*;
#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::*;

#[cfg(not(target_family = "wasm"))]
mod desktop {
    use bevy::prelude::*;
    use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowMode};

    pub fn plugin(app: &mut App) {
        app.add_systems(Startup, fit_the_screen);
    }

    /// The first window leaves this share of the screen to its title bar and the taskbar.
    const SCREEN_MARGIN: f32 = 0.15;

    /// Makes the first window smaller if the screen has no room for it, as at 1080p with everything at 150%.
    fn fit_the_screen(
        monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
        mut window: Single<&mut Window, With<PrimaryWindow>>,
    ) {
        let Some((monitor, _)) = monitors.iter().max_by_key(|(_, is_primary)| *is_primary) else { return };
        let (room, view) = (monitor.physical_size().as_vec2() * (1.0 - SCREEN_MARGIN), crate::view::Framing::VIEW);
        let wanted = window.size() * monitor.scale_factor as f32;
        if wanted.y > room.y || wanted.x > monitor.physical_width as f32 {
            let size = (view * (room / view).min_element().floor().max(1.0)).as_uvec2();
            window.resolution.set_physical_resolution(size.x, size.y);
            window.position.center(MonitorSelection::Current);
        }
    }

    pub fn set_fullscreen(window: &mut Window, is_wanted: bool) {
        let filled = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        window.mode = if is_wanted { filled } else { WindowMode::Windowed };
    }

    /// Only the game ends fullscreen on a desktop.
    pub const fn was_fullscreen_left() -> bool {
        false
    }
}

/// The page goes fullscreen, since the browser wants a gesture first and lets the player leave by its own means.
#[cfg(target_family = "wasm")]
mod browser {
    use bevy::prelude::*;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(module = "/web/fullscreen.mjs")]
    extern "C" {
        #[wasm_bindgen(js_name = wantFullscreen)]
        fn want_fullscreen(wanted: bool);
        #[wasm_bindgen(js_name = isFullscreenWanted)]
        fn is_fullscreen_wanted() -> bool;
    }

    /// The page sizes the canvas.
    pub const fn plugin(_: &mut App) {}

    pub fn set_fullscreen(_: &mut Window, is_wanted: bool) {
        want_fullscreen(is_wanted);
    }

    pub fn was_fullscreen_left() -> bool {
        !is_fullscreen_wanted()
    }
}
