//! Which block of an explored puzzle each block of one of its positions is.

use crate::sliding::model::{Cell, Puzzle};

/// Whether `a` of one puzzle and `b` of another have the same shape and axes.
fn have_one_form((one, a): (&Puzzle, usize), (other, b): (&Puzzle, usize)) -> bool {
    let (first, second) = (one.blocks[a].rect, other.blocks[b].rect);
    first.at(second.corner()) == second && one.shape(a) == other.shape(b) && one.lane(a) == other.lane(b)
}

/// What tells a block from its likes: a goal of its own, the right to enter doors, and its lane.
fn role(puzzle: &Puzzle, block: usize) -> (Option<Cell>, bool, Option<i32>) {
    let goal = puzzle.destinations().find(|goal| goal.block == block && !goal.any_like);
    let lane = puzzle.lane(block).map(|axis| puzzle.blocks[block].rect.start(axis.across()));
    (goal.map(|goal| goal.corner), block == puzzle.target && !puzzle.doors.is_empty(), lane)
}

/// Whether the two have one board, as many blocks, and the same goals.
pub fn have_one_setting(one: &Puzzle, other: &Puzzle) -> bool {
    let sizes = |puzzle: &Puzzle| (puzzle.area(), puzzle.blocks.len(), puzzle.destinations().count());
    sizes(one) == sizes(other)
        && (&one.walls, &one.doors) == (&other.walls, &other.doors)
        && one.destinations().all(|a| {
            other.destinations().any(|b| {
                (a.corner, a.any_like) == (b.corner, b.any_like)
                    && have_one_form((one, a.block), (other, b.block))
            })
        })
}

fn can_stand_for(position: (&Puzzle, usize), explored: (&Puzzle, usize)) -> bool {
    have_one_form(position, explored) && role(position.0, position.1) == role(explored.0, explored.1)
}

/// For each block of `position`, the block of `explored` with its id.
pub fn by_id(position: &Puzzle, explored: &Puzzle) -> Option<Vec<usize>> {
    let counterpart = |block: usize| {
        let mut nearest_first = (block..explored.blocks.len()).chain(0..block);
        let other = nearest_first.find(|&other| explored.blocks[other].id == position.blocks[block].id)?;
        can_stand_for((position, block), (explored, other)).then_some(other)
    };
    (0..position.blocks.len()).map(counterpart).collect()
}

/// The same for a position that was numbered anew, as by reading its picture. Blocks are paired in reading
/// order, which those in one lane never leave.
pub fn by_order(position: &Puzzle, explored: &Puzzle) -> Option<Vec<usize>> {
    let in_order = |puzzle: &Puzzle| {
        let places = puzzle.corners().into_iter().zip(0..puzzle.blocks.len());
        let sorted = places.collect::<std::collections::BinaryHeap<_>>().into_sorted_vec();
        sorted.into_iter().map(|(_, block)| block).collect::<Vec<_>>()
    };
    let (mut unpaired, mut counterparts) = (in_order(explored), vec![0; position.blocks.len()]);
    for block in in_order(position) {
        let first = unpaired.iter().position(|&other| can_stand_for((position, block), (explored, other)))?;
        counterparts[block] = unpaired.remove(first);
    }
    Some(counterparts)
}
