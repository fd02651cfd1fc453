//! The Mora Jai boxes of Blue Prince: nine tiles, each of which acts by its colour when pressed.

mod batch;
mod census;
mod color;
mod explore;
mod generate;
mod grid;
mod outline;
mod puzzle;
mod reached;
mod reverse;
mod rules;
mod solve;
#[cfg(test)]
mod tests;

pub use color::Color;
pub use explore::{Explored, explore};
pub use generate::{generate, generation};
pub use grid::Grid;
pub use puzzle::{Press, Puzzle};
pub(crate) use puzzle::{colors_named, corners_named};
pub use solve::{Answer, solve};
