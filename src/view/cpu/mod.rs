//! Draws on the CPU, from the same art as the window and with no display: whole levels, and replays frame by frame.

mod cpu_renderer;
mod frame_renderer;
mod level_picture;

pub use frame_renderer::FrameRenderer;
pub use level_picture::LevelPicture;
