//! Where a lane-bound block can stand. Its *place* is its coordinate along its lane.

use super::reach::Reach;
use crate::sliding::model::{Axis, Direction, Puzzle, Rect};

/// A stretch of a lane: its lowest place and its highest.
pub type Span = [i32; 2];

/// The sign of a step towards each end of a [`Span`].
pub const SIGNS: [i32; 2] = [-1, 1];

/// The places that a block keeps to until the puzzle is solved.
#[derive(Clone, Copy)]
pub struct Track {
    pub block: usize,
    pub axis: Axis,
    /// The block at place 0.
    origin: Rect,
    /// Its place in the puzzle.
    pub start: i32,
    pub ends: Span,
}

impl Track {
    /// `None` for a free block. The target's track ends at the goal, which `reach` must allow.
    pub fn new(puzzle: &Puzzle, reach: &Reach, block: usize) -> Option<Self> {
        let (axis, rect) = (puzzle.lane(block)?, puzzle.blocks[block].rect);
        let (start, goal) = (rect.start(axis), puzzle.goal.along(axis));
        let end = |sign: i32| match block == puzzle.target && (goal - start) * sign > 0 {
            true => goal,
            false => start + sign * reach.room(block, Direction::of(axis, sign)),
        };
        Some(Self { block, axis, origin: rect.shifted(axis, -start), start, ends: SIGNS.map(end) })
    }

    pub fn has(&self, place: i32) -> bool {
        self.ends[0] <= place && place <= self.ends[1]
    }

    pub fn rect(&self, place: i32) -> Rect {
        self.origin.shifted(self.axis, place)
    }

    /// The cells that the block enters on a step from `place`.
    pub fn entered(&self, place: i32, sign: i32) -> Rect {
        self.rect(place).entered(Direction::of(self.axis, sign), 1)
    }

    /// The cells of all its places.
    pub fn hull(&self) -> Rect {
        let (rect, extra) = (self.rect(self.ends[0]), self.ends[1] - self.ends[0]);
        match self.axis {
            Axis::X => Rect { width: rect.width + extra, ..rect },
            Axis::Y => Rect { height: rect.height + extra, ..rect },
        }
    }
}
