//! The Mora Jai boxes of Blue Prince: nine tiles, each of which acts by its colour when pressed.

mod census;
mod color;
mod grid;
mod puzzle;
mod reverse;
mod rules;
mod solve;

pub use color::Color;
pub use grid::Grid;
pub use puzzle::{Press, Puzzle};
pub use solve::{Answer, solve};
