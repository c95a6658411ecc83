//! What the game does when its window or page is left, closed or broken. `web/page.js` is the browser's half.

use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowOccluded};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Hidden>().add_message::<WindowFocused>().add_message::<WindowOccluded>();
    app.add_systems(PreUpdate, notice_hiding.before(bevy::input::InputSystems));
}

/// The window has lost the focus, or the page has been hidden or is being closed, even if it is back already.
///
/// This may be the last frame. Play pauses, and whatever has not been stored yet is stored now.
#[derive(Message, Debug, Clone, Copy)]
pub(crate) struct Hidden;

/// Whether this may be the last frame.
pub(crate) fn may_end(mut hidden: MessageReader<Hidden>, mut exits: MessageReader<AppExit>) -> bool {
    hidden.read().count() + exits.read().count() > 0
}

fn notice_hiding(
    (mut focus, mut covered): (MessageReader<WindowFocused>, MessageReader<WindowOccluded>),
    mut hidden: MessageWriter<Hidden>,
) {
    if focus.read().filter(|it| !it.focused).count() + covered.read().filter(|it| it.occluded).count() > 0 {
        hidden.write(Hidden);
    }
}

/// A desktop window has nothing more to say.
#[cfg(not(target_family = "wasm"))]
pub(crate) const fn plugin_for_the_page(_: &mut App) {}

/// A desktop shows the touch controls only once it is touched.
#[cfg(not(target_family = "wasm"))]
pub(crate) const fn is_touch_screen() -> bool {
    false
}

#[cfg(target_family = "wasm")]
pub(crate) use page::{is_touch_screen, plugin as plugin_for_the_page, report_failure};

#[cfg(target_family = "wasm")]
mod page {
    use wasm_bindgen::prelude::*;

    use super::*;

    #[wasm_bindgen(js_namespace = plumberPage)]
    extern "C" {
        #[wasm_bindgen(js_name = takeHidden)]
        fn take_hidden() -> bool;
        #[wasm_bindgen(js_name = isTouchScreen)]
        pub fn is_touch_screen() -> bool;
        /// Covers the game with a message and a button that reloads it.
        #[wasm_bindgen(js_name = reportFailure)]
        pub fn report_failure(cause: &str);
    }

    pub fn plugin(app: &mut App) {
        let hide = |mut hidden: MessageWriter<Hidden>| _ = hidden.write(Hidden);
        app.add_systems(First, hide.run_if(|| take_hidden()));
        app.insert_resource(bevy::render::error_handler::RenderErrorHandler(|error, _, _| {
            report_failure(&error.description);
            bevy::render::error_handler::RenderErrorPolicy::StopRendering
        }));
    }
}
