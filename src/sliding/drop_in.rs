//! The interface of `unblock-me-solver` 1.0.5: its arguments, its two errors, and `[]` for "no solution".

use super::{Cell, solve};
use crate::error::{Error, Result};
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
    let player = blocks
        .iter()
        .find(|block| block.id == 1.0)
        .ok_or_else(|| Error::invalid("Player block not found"))?;
    if !bidirectional && player.y != goal_y {
        return Err(Error::invalid("Player block not in the correct row"));
    }
    // Checked here first, so that a message uses this function's names for them.
    side(max_height, "maxHeight")?;
    side(max_width, "maxWidth")?;
    let setup = Setup {
        blocks,
        width: max_width,
        height: max_height,
        bidirectional: Some(bidirectional),
        ..Setup::default()
    };
    let mut puzzle = setup.validate()?;

    let goal_y = integer(goal_y, &|| "goalY".to_owned())?;
    let player = puzzle.target().rect;
    if !(0..=i64::from(puzzle.height - player.height)).contains(&goal_y) {
        return Ok(Vec::new());
    }
    puzzle.goal = Cell { x: puzzle.width - player.width, y: goal_y as i32 };
    let solution = solve(&puzzle, Metric::Slides, Limits::default()).answer()?;
    Ok(solution.map_or_else(Vec::new, |solution| solution.moves))
}
