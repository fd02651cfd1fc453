//! Sliding-block puzzles: Unblock Me, Rush Hour, Klotski.

mod drop_in;
mod engines;
mod explore;
mod generate;
pub(crate) mod model;
#[cfg(test)]
mod testing;

pub use drop_in::solve_drop_in;
pub use engines::{Answer, solve};
pub use explore::{Cluster, Explored, analyze, explore, minimize};
pub use generate::{Design, Style, generate, generation};
pub use model::{
    Axes, Axis, Block, BlockSetup, Builder, Cell, CellSetup, Goal, MAX_BLOCKS, MAX_SIDE, Metric, Move,
    Puzzle, Rect, Setup, Shape,
};
