//! What a puzzle is, how one is made, and the plain rules. Nothing here searches.

mod board;
mod geometry;
mod puzzle;
mod rules;
mod setup;

pub(crate) use board::{Board, Occupant};
pub(crate) use geometry::Direction;
pub use geometry::{Axis, Cell, Rect};
pub use puzzle::{Block, MAX_BLOCKS, MAX_SIDE, Metric, Move, Puzzle};
pub(crate) use rules::{Stop, join_steps};
pub use setup::{BlockSetup, CellSetup, Setup};
pub(crate) use setup::{integer, side};
