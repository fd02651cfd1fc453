//! Taking out the blocks that a level does not need.
//!
//! A level can have several minimal forms. The public `minimize` may give any; a seed must always give this one.

use crate::generation::Work;
use crate::sliding::engines::solve;
use crate::sliding::model::{Metric, Puzzle};

/// `puzzle`, whose optimum is `length`, less blocks that make no difference to that, until none is left.
///
/// Taking a block away never makes a level harder. So a block that is needed stays needed when others go, and one
/// pass is enough. A block that moves in a shortest solution is needed: without it, that solution is shorter.
pub(super) async fn minimal(mut puzzle: Puzzle, metric: Metric, length: u32, work: &Work) -> Option<Puzzle> {
    let moves = work.solution_within(solve(&puzzle, metric, work.limits()), length).await?.moves;
    for block in (1..puzzle.blocks.len()).rev() {
        if moves.iter().any(|step| step.id == puzzle.blocks[block].id) {
            continue;
        }
        let fewer = puzzle.retaining(&|other| other != block);
        if work.solution_within(solve(&fewer, metric, work.limits()), length - 1).await.is_none() {
            puzzle = fewer;
        }
    }
    Some(puzzle)
}
