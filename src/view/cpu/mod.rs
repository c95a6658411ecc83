//! Draws on the CPU, from the same art as the window and with no display: whole levels, and replays frame by frame.

mod easel;
mod film;
mod poster;

pub use film::Film;
pub use poster::Poster;
