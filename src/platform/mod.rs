//! What differs between the desktop and a browser: the window, storage, the clipboard, dialogs and the page's life cycle.

pub mod exchange;
#[cfg(feature = "dev")]
pub(crate) mod hot_reload;
mod keep_awake;
pub(crate) mod life_cycle;
mod notice;
pub(crate) mod storage;
pub(crate) mod window;

pub(crate) use keep_awake::KeepAwake;
pub use notice::Notice;
pub use storage::{Storage, Store};
