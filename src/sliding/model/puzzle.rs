//! A validated puzzle. [`Setup`](super::Setup) is the only way to make one, so engines are never handed nonsense.

use super::geometry::{Axis, Cell, Direction, Rect};

pub const MAX_SIDE: i32 = 1024;
pub const MAX_BLOCKS: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub id: i64,
    pub rect: Rect,
    pub label: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) blocks: Vec<Block>,
    /// In reading order, without repeats.
    pub(crate) walls: Vec<Cell>,
    pub(crate) bidirectional: bool,
    /// An index into `blocks`.
    pub(crate) target: usize,
    pub(crate) goal: Cell,
}

/// One block moved in a straight line. A negative amount is left or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub id: i64,
    pub amount: i32,
    pub axis: Axis,
}

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Metric {
    /// One block, any distance in a straight line.
    #[default]
    Slides,
    /// One block, one cell.
    Steps,
    /// One block, along any path.
    Moves,
}

impl Puzzle {
    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub fn walls(&self) -> &[Cell] {
        &self.walls
    }

    pub fn bidirectional(&self) -> bool {
        self.bidirectional
    }

    pub fn target(&self) -> &Block {
        &self.blocks[self.target]
    }

    /// Where the target's top-left cell must end up.
    pub fn goal(&self) -> Cell {
        self.goal
    }

    pub fn is_solved(&self) -> bool {
        self.target().rect.corner() == self.goal
    }

    pub(crate) fn area(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.width, height: self.height }
    }

    /// The one axis that a lane-bound block keeps to, or `None` for a free block, which uses both.
    pub(crate) fn lane(&self, block: usize) -> Option<Axis> {
        let Rect { width, height, .. } = self.blocks[block].rect;
        (!self.bidirectional && width != height).then_some(if width > height { Axis::X } else { Axis::Y })
    }

    /// The directions in which a block may move, in canonical order.
    pub(crate) fn directions(&self, block: usize) -> &'static [Direction] {
        match self.lane(block) {
            Some(Axis::X) => &Direction::ALL[..2],
            Some(Axis::Y) => &Direction::ALL[2..],
            None => &Direction::ALL,
        }
    }

    pub(crate) fn is_lane_bound(&self) -> bool {
        (0..self.blocks.len()).all(|block| self.lane(block).is_some())
    }

    pub(crate) fn corners(&self) -> Vec<Cell> {
        self.blocks.iter().map(|block| block.rect.corner()).collect()
    }

    /// The same puzzle in another legal position.
    pub(crate) fn rearranged(&self, corners: &[Cell]) -> Puzzle {
        let mut puzzle = self.clone();
        for (block, &corner) in puzzle.blocks.iter_mut().zip(corners) {
            block.rect = block.rect.at(corner);
        }
        puzzle
    }

    /// The straight move that takes a block from one cell to another in its row or column.
    pub(crate) fn move_between(&self, block: usize, from: Cell, to: Cell) -> Move {
        let axis = if from.y == to.y { Axis::X } else { Axis::Y };
        Move { id: self.blocks[block].id, amount: to.along(axis) - from.along(axis), axis }
    }
}
