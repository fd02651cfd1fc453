//! The choice of engine.

use super::breadth_first::BreadthFirst;
use super::puzzle::{Metric, Move, Puzzle};
use super::space::with_space;
use crate::search::{Known, Limits, Search, Solution};

/// A shortest solution, or `None` if it is proven that there is none.
pub type Answer = Option<Solution<Move>>;

/// Starts a search for the first shortest solution in canonical order.
pub fn solve(puzzle: &Puzzle, metric: Metric, limits: Limits) -> Search<Answer> {
    Search::new(limits, |memory| {
        if puzzle.is_solved() {
            return Ok(Box::new(Known(Some(Solution { moves: Vec::new(), length: 0 }))));
        }
        with_space!(puzzle, metric, |space| Ok(Box::new(BreadthFirst::new(puzzle, metric, space, memory)?)))
    })
}
