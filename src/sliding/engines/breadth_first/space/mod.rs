//! Positions as short keys, and their neighbours. Breadth-first search works on any such space.
//!
//! Blocks of one shape, other than the target, are interchangeable: swapping two changes neither what can
//! happen next nor whether the puzzle is solved. So a key records shapes, not which block is which.

mod bitboard;
mod cramped;
mod general;
mod layout;
mod packing;

pub use bitboard::BitboardSpace;
pub use general::GeneralSpace;
pub use layout::Layout;
pub use packing::Packing;

use crate::sliding::model::{Axis, Cell, Puzzle};

/// Whether a position and its left-right mirror image may share a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mirrors {
    Distinct,
    /// Where the walls and the goal are symmetric, the two are equally far from a solution.
    Merged,
}

pub trait Space {
    /// The length of every key.
    fn key_words(&self) -> usize;

    /// Roughly how many microseconds a step of a sweep takes.
    fn step_weight(&self) -> usize;

    /// The key of the position with the blocks' top-left cells at `corners`.
    fn encode(&self, corners: &[Cell]) -> Vec<u64>;

    /// A position with this key, with each [`kinds`] group in its listed order.
    fn decode(&self, key: &[u64]) -> Vec<Cell>;

    fn is_goal(&self, key: &[u64]) -> bool;

    /// While this is set, [`Self::neighbours`] may leave out the moves of all blocks but the target.
    fn keep_to_target(&mut self, _is_set: bool) {}

    /// Appends to `batch` the keys one move from `key`, at most 1,024 of them.
    /// `true` means that there may be more: call again with the same key.
    fn neighbours(&mut self, key: &[u64], batch: &mut Vec<u64>) -> bool;
}

/// Evaluates `$body` with `$space` bound to the fastest space that holds the puzzle.
macro_rules! with_space {
    ($puzzle:expr, $metric:expr, $mirrors:expr, |$space:ident| $body:expr) => {{
        use $crate::sliding::engines::breadth_first::space::{BitboardSpace, GeneralSpace, Layout};
        match Layout::new($puzzle, $metric, $mirrors) {
            Some(layout) if layout.key_words() == 1 => {
                let $space = BitboardSpace::<1>::new(layout);
                $body
            }
            Some(layout) if layout.key_words() == 2 => {
                let $space = BitboardSpace::<2>::new(layout);
                $body
            }
            Some(layout) => {
                let $space = BitboardSpace::<3>::new(layout);
                $body
            }
            None => {
                let $space = GeneralSpace::new($puzzle, $metric);
                $body
            }
        }
    }};
}
pub(crate) use with_space;

/// The groups of interchangeable blocks, the target's first. Each is sorted by [`standing`].
fn kinds(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let rect = |block: usize| puzzle.blocks[block].rect;
    let is_pinned = |block| puzzle.destinations().any(|goal| goal.block == block && !goal.any_like);
    let mut kinds = vec![vec![puzzle.target]];
    for block in (0..puzzle.blocks.len()).filter(|&block| block != puzzle.target) {
        let order = |block: usize| standing(rect(block).corner(), puzzle.lane(block));
        match kinds[1..]
            .iter_mut()
            .find(|kind| puzzle.are_like(kind[0], block) && !is_pinned(kind[0]) && !is_pinned(block))
        {
            Some(kind) => kind.insert(kind.partition_point(|&other| order(other) < order(block)), block),
            None => kinds.push(vec![block]),
        }
    }
    kinds
}

/// An order of like blocks that no move of lane-bound ones can change: lane by lane, then along the lane.
fn standing(corner: Cell, lane: Option<Axis>) -> (i32, i32) {
    if lane == Some(Axis::Y) { (corner.x, corner.y) } else { (corner.y, corner.x) }
}
