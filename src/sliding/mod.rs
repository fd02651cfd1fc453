//! Sliding-block puzzles: Unblock Me, Rush Hour, Klotski.

mod board;
mod breadth_first;
mod cluster;
mod drop_in;
mod generate;
mod geometry;
mod informed;
mod lanes;
mod puzzle;
mod reach;
mod rules;
mod setup;
mod solve;
mod space;
mod sweep;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

pub use cluster::{Cluster, analyze};
pub use drop_in::solve_drop_in;
pub use generate::generate;
pub use geometry::{Axis, Cell, Rect};
pub use puzzle::{Block, MAX_BLOCKS, MAX_SIDE, Metric, Move, Puzzle};
pub(crate) use setup::integer;
pub use setup::{BlockSetup, CellSetup, Setup};
pub use solve::{Answer, solve};
