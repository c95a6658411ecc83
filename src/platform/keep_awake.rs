//! Asks the system to keep the screen on.

/// The screen stays on until this is dropped.
#[cfg(not(target_family = "wasm"))]
pub(crate) struct KeepAwake {
    _until_dropped: std::sync::mpsc::Sender<()>,
}

#[cfg(not(target_family = "wasm"))]
impl KeepAwake {
    /// A thread asks, since the desktop may be slow to answer. Where it refuses, the screen sleeps as it would have.
    pub fn new() -> Self {
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            let _awake =
                keepawake::Builder::default().display(true).app_name("Super Plumber").reason("Playing").create();
            _ = receiver.recv();
        });
        Self { _until_dropped: sender }
    }
}

/// The screen stays on until this is dropped.
#[cfg(target_family = "wasm")]
pub(crate) struct KeepAwake;

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(js_namespace = plumberPage)]
extern "C" {
    #[wasm_bindgen(js_name = keepAwake)]
    fn keep_awake(wanted: bool);
}

#[cfg(target_family = "wasm")]
impl KeepAwake {
    pub fn new() -> Self {
        keep_awake(true);
        Self
    }
}

#[cfg(target_family = "wasm")]
impl Drop for KeepAwake {
    fn drop(&mut self) {
        keep_awake(false);
    }
}
