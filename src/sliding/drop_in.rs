//! The interface of `unblock-me-solver` 1.0.5: its arguments, its two errors, and `[]` for "no solution".

use super::{Cell, solve};
use crate::error::{Code, Error, Place, Reason, Result};
use crate::search::Limits;
use crate::sliding::model::{BlockSetup, Metric, Move, Setup, integer, side};

/// The first shortest solution in canonical order; empty if the board is solved or cannot be.
pub fn solve_drop_in(
    blocks: Vec<BlockSetup>,
    max_height: Option<f64>,
    max_width: Option<f64>,
    bidirectional: bool,
    goal_y: Option<f64>,
) -> Result<Vec<Move>> {
    let goal_y = goal_y.unwrap_or(2.0);
    let (index, player) = blocks.iter().enumerate().find(|(_, block)| block.id == 1.0).ok_or_else(|| {
        Error::new(Code::InvalidInput, Reason::UnknownBlock, "Player block not found").at(Place::of("blocks"))
    })?;
    if !bidirectional && player.y != goal_y {
        let error = Error::new(Code::InvalidInput, Reason::Conflict, "Player block not in the correct row");
        return Err(error.at(Place::of("blocks").at(index)));
    }
    // Checked here first, so that a message uses this function's names for them.
    side(max_height, Place::of("maxHeight"))?;
    side(max_width, Place::of("maxWidth"))?;
    let setup = Setup {
        blocks,
        width: max_width,
        height: max_height,
        bidirectional: Some(bidirectional),
        ..Setup::default()
    };
    let mut puzzle = setup.validate()?;

    let goal_y = integer(goal_y, Place::of("goalY"))?;
    let player = puzzle.target().rect;
    if !(0..=i64::from(puzzle.height - player.height)).contains(&goal_y) {
        return Ok(Vec::new());
    }
    puzzle.goal = Cell { x: puzzle.width - player.width, y: goal_y as i32 };
    let solution = solve(&puzzle, Metric::Slides, Limits::default()).answer()?;
    Ok(solution.map_or_else(Vec::new, |solution| solution.moves))
}
