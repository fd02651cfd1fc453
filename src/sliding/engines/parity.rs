//! The proof that half of all 15-puzzles have no solution.
//!
//! Where single cells fill all the floor but one cell, a step swaps that gap with a neighbour. So it changes the
//! parity of the arrangement, and the colour that the gap would have on a chessboard. If the goals ask for a
//! change in one of those but not in the other, no steps lead there.

use crate::sliding::model::{Cell, Puzzle};

pub fn allows_goals(puzzle: &Puzzle) -> bool {
    let cells = (puzzle.width * puzzle.height) as usize;
    let is_tile_puzzle = cells == puzzle.walls.len() + puzzle.blocks.len() + 1
        && puzzle.blocks.iter().all(|block| (block.rect.width, block.rect.height) == (1, 1))
        && puzzle.destinations().filter(|goal| !goal.any_like).count() == puzzle.blocks.len();
    if !is_tile_puzzle {
        return true;
    }
    let index = |cell: Cell| (cell.y * puzzle.width + cell.x) as usize;
    // For each cell, where its tile must go. The gap goes to the one cell that is left.
    let (mut bound_for, mut is_wanted) = (vec![None; cells], vec![false; cells]);
    let tiles = puzzle.destinations().map(|goal| (puzzle.blocks[goal.block].rect.corner(), goal.corner));
    for (from, to) in tiles.chain(puzzle.walls.iter().map(|&wall| (wall, wall))) {
        (bound_for[index(from)], is_wanted[index(to)]) = (Some(index(to)), true);
    }
    let gaps =
        (bound_for.iter().position(Option::is_none), is_wanted.iter().position(|&is_wanted| !is_wanted));
    let (Some(gap), Some(last_gap)) = gaps else { return true };
    bound_for[gap] = Some(last_gap);

    let mut swaps = 0;
    for cell in 0..cells {
        while let Some(other) = bound_for[cell].filter(|&other| other != cell) {
            bound_for.swap(cell, other);
            swaps += 1;
        }
    }
    let colour = |cell: usize| cell / puzzle.width as usize + cell % puzzle.width as usize;
    (swaps + colour(gap) + colour(last_gap)).is_multiple_of(2)
}
