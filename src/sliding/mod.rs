//! Sliding-block puzzles: Unblock Me, Rush Hour, Klotski.

mod drop_in;
mod engines;
mod explore;
mod generate;
mod model;
#[cfg(test)]
mod testing;

pub use drop_in::solve_drop_in;
pub use engines::{Answer, solve};
pub use explore::{Cluster, analyze};
pub use generate::generate;
pub(crate) use model::integer;
pub use model::{
    Axis, Block, BlockSetup, Cell, CellSetup, MAX_BLOCKS, MAX_SIDE, Metric, Move, Puzzle, Rect, Setup,
};
