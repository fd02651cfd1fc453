//! What a puzzle is, how one is made, and the plain rules. Nothing here searches.

mod board;
mod builder;
mod geometry;
mod puzzle;
mod rules;
mod setup;
mod shape;
mod validate;

pub(crate) use board::{Board, Occupant};
pub use builder::Builder;
#[cfg(all(target_arch = "wasm32", feature = "toolkit"))]
pub(crate) use builder::GoalPart;
pub(crate) use geometry::Direction;
pub use geometry::{Axes, Axis, Cell, Rect};
pub(crate) use puzzle::Destination;
pub use puzzle::{Block, Goal, MAX_BLOCKS, MAX_SIDE, Metric, Move, Puzzle};
#[cfg(all(target_arch = "wasm32", feature = "toolkit"))]
pub(crate) use rules::illegal_move;
pub(crate) use rules::{Stop, join_steps};
pub use setup::{BlockSetup, CellSetup, Setup};
pub(crate) use setup::{integer, side};
pub use shape::Shape;
