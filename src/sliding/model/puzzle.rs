//! A puzzle that is known to be valid, and what may be asked of it.

use super::geometry::{Axes, Axis, Cell, Direction, Rect};
use super::shape::Shape;

/// The most cells along a side of a board.
pub const MAX_SIDE: i32 = 1024;
/// The most blocks on a board.
pub const MAX_BLOCKS: usize = 1024;

/// A block where it stands. [`Puzzle::shape`] and [`Puzzle::axes`] say what else is special about it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    /// No other block of the puzzle has it.
    pub id: i64,
    /// Its bounding box.
    pub rect: Rect,
    /// Its name in drawings.
    pub label: Option<String>,
}

/// Where a block must end up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    /// The block's id.
    pub id: i64,
    /// The cell for the top-left of its bounding box.
    pub corner: Cell,
    /// Whether any block of the same shape and axes will do.
    pub any_like: bool,
}

/// A [`Goal`] with its block as an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Destination {
    pub block: usize,
    pub corner: Cell,
    pub any_like: bool,
}

/// How a block differs from a rectangle that moves by its proportions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Form {
    pub shape: Option<Shape>,
    pub axes: Option<Axes>,
}

/// A board in one position. [`Puzzle::builder`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    /// One for each block, or none at all if no block needs one.
    pub(crate) forms: Vec<Form>,
    /// In reading order, without repeats.
    pub(crate) doors: Vec<Cell>,
    /// Empty if `target` and `goal` say it all. Otherwise they repeat one of these.
    pub(crate) goals: Vec<Destination>,
}

/// One block moved in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The block's id.
    pub id: i64,
    /// In cells. A negative amount is left or up.
    pub amount: i32,
    /// The line that it moves along.
    pub axis: Axis,
}

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The blocks, in the order in which they were given.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The shape of the block at this index of [`Self::blocks`], unless it is a full rectangle.
    pub fn shape(&self, block: usize) -> Option<&Shape> {
        self.forms.get(block)?.shape.as_ref()
    }

    /// How the block at this index of [`Self::blocks`] moves, unless that goes without saying.
    pub fn axes(&self, block: usize) -> Option<Axes> {
        self.forms.get(block)?.axes
    }

    /// The cells that nothing can enter, in reading order.
    pub fn walls(&self) -> &[Cell] {
        &self.walls
    }

    /// The cells that only the target may enter, in reading order.
    pub fn doors(&self) -> &[Cell] {
        &self.doors
    }

    /// Whether blocks move on both axes, whatever their proportions.
    pub fn bidirectional(&self) -> bool {
        self.bidirectional
    }

    /// The block that must reach [`Self::goal`], and may enter doors.
    pub fn target(&self) -> &Block {
        &self.blocks[self.target]
    }

    /// Where the target's top-left cell must end up.
    pub fn goal(&self) -> Cell {
        self.goal
    }

    /// Everything that must hold at once. The target's goal is among them.
    pub fn goals(&self) -> impl Iterator<Item = Goal> {
        let goal =
            |Destination { block, corner, any_like }| Goal { id: self.blocks[block].id, corner, any_like };
        self.destinations().map(goal)
    }

    /// Whether every goal holds.
    pub fn is_solved(&self) -> bool {
        self.is_solved_at(&|block| self.blocks[block].rect.corner())
    }

    pub(crate) fn is_solved_at(&self, corner_of: &dyn Fn(usize) -> Cell) -> bool {
        self.destinations().all(|goal| {
            let will_do = |other| corner_of(other) == goal.corner && self.are_like(other, goal.block);
            corner_of(goal.block) == goal.corner || goal.any_like && (0..self.blocks.len()).any(will_do)
        })
    }

    pub(crate) fn destinations(&self) -> impl Iterator<Item = Destination> {
        let only = Destination { block: self.target, corner: self.goal, any_like: false };
        self.goals.iter().copied().chain(self.goals.is_empty().then_some(only))
    }

    /// Whether it has only rectangles that move by their proportions, no door, and one goal for the target.
    pub(crate) fn is_plain(&self) -> bool {
        self.forms.is_empty() && self.doors.is_empty() && self.goals.is_empty()
    }

    /// Whether two blocks have the same shape and axes.
    pub(crate) fn are_like(&self, a: usize, b: usize) -> bool {
        let (first, second) = (self.blocks[a].rect, self.blocks[b].rect);
        first.at(second.corner()) == second && self.forms.get(a) == self.forms.get(b)
    }

    pub(crate) fn area(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.width, height: self.height }
    }

    /// The cells that a block fills when its top-left cell is at `corner`, in reading order.
    pub(crate) fn cells(&self, block: usize, corner: Cell) -> Vec<Cell> {
        match self.shape(block) {
            Some(shape) => shape.cells().iter().map(|&cell| corner + cell).collect(),
            None => self.blocks[block].rect.at(corner).cells().collect(),
        }
    }

    /// The one axis that a lane-bound block keeps to, or `None` for a free block, which uses both.
    pub(crate) fn lane(&self, block: usize) -> Option<Axis> {
        match self.forms.get(block) {
            Some(Form { axes: Some(axes), .. }) => return axes.lane(),
            Some(Form { shape: Some(_), .. }) => return None,
            _ => {}
        }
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

    /// The same puzzle with only the blocks that `is_kept`. The target and the blocks with a goal must be.
    pub(crate) fn retaining(&self, is_kept: &dyn Fn(usize) -> bool) -> Puzzle {
        let kept = || (0..self.blocks.len()).filter(|&block| is_kept(block));
        let new_index = |block: usize| kept().take_while(|&other| other < block).count();
        let has_form = kept().any(|block| self.forms.get(block).is_some_and(|form| *form != Form::default()));
        Puzzle {
            blocks: kept().map(|block| self.blocks[block].clone()).collect(),
            forms: kept().filter(|_| has_form).map(|block| self.forms[block].clone()).collect(),
            target: new_index(self.target),
            goals: self
                .goals
                .iter()
                .map(|&goal| Destination { block: new_index(goal.block), ..goal })
                .collect(),
            ..self.clone()
        }
    }
}
