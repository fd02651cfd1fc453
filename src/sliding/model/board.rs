//! Who stands on each cell: the plain, any-size model of a position.

use super::geometry::{Cell, Direction, Rect};
use super::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Nothing,
    Wall,
    Block(usize),
}

const EMPTY: u16 = u16::MAX;
const WALL: u16 = u16::MAX - 1;

/// The grid has a ring of walls around it, so a look one cell past the edge needs no special case.
#[derive(Clone)]
pub struct Board {
    stride: i32,
    cells: Vec<u16>,
    rects: Vec<Rect>,
}

impl Board {
    pub fn empty(area: Rect, walls: &[Cell]) -> Self {
        let stride = area.width + 2;
        let mut board =
            Self { stride, cells: vec![WALL; (stride * (area.height + 2)) as usize], rects: Vec::new() };
        board.paint(area, EMPTY);
        for &wall in walls {
            let index = board.index(wall);
            board.cells[index] = WALL;
        }
        board
    }

    pub fn new(puzzle: &Puzzle) -> Self {
        let mut board = Self::empty(puzzle.area(), &puzzle.walls);
        for block in &puzzle.blocks {
            board.add(block.rect);
        }
        board
    }

    /// Places the next block.
    pub fn add(&mut self, rect: Rect) {
        self.paint(rect, self.rects.len() as u16);
        self.rects.push(rect);
    }

    #[inline]
    pub fn rect(&self, block: usize) -> Rect {
        self.rects[block]
    }

    pub fn corners(&self) -> Vec<Cell> {
        self.rects.iter().map(|rect| rect.corner()).collect()
    }

    #[inline]
    pub fn occupant(&self, cell: Cell) -> Occupant {
        self.occupant_at(self.index(cell))
    }

    #[inline(always)]
    pub fn occupant_at(&self, index: usize) -> Occupant {
        match self.cells[index] {
            EMPTY => Occupant::Nothing,
            WALL => Occupant::Wall,
            block => Occupant::Block(block.into()),
        }
    }

    /// The first cell of `region` that is not empty.
    #[inline]
    pub fn obstacle(&self, region: Rect) -> Option<(Cell, Occupant)> {
        for y in region.y..region.y + region.height {
            for x in region.x..region.x + region.width {
                let occupant = self.occupant(Cell { x, y });
                if occupant != Occupant::Nothing {
                    return Some((Cell { x, y }, occupant));
                }
            }
        }
        None
    }

    /// How many cells `rect` can slide in `direction`.
    #[inline]
    pub fn room(&self, rect: Rect, direction: Direction) -> i32 {
        let mut room = 0;
        while self.obstacle(rect.entered(direction, room + 1)).is_none() {
            room += 1;
        }
        room
    }

    #[inline]
    pub fn put(&mut self, block: usize, corner: Cell) {
        self.lift(block);
        self.set_down(block, corner);
    }

    /// Moves every block at once.
    pub fn arrange(&mut self, corners: &[Cell]) {
        for (block, &corner) in corners.iter().enumerate() {
            if self.rects[block].corner() != corner {
                self.lift(block);
            }
        }
        for (block, &corner) in corners.iter().enumerate() {
            if self.rects[block].corner() != corner {
                self.set_down(block, corner);
            }
        }
    }

    /// Empties a block's cells, until [`Self::set_down`].
    #[inline]
    pub fn lift(&mut self, block: usize) {
        self.paint(self.rects[block], EMPTY);
    }

    #[inline]
    pub fn set_down(&mut self, block: usize, corner: Cell) {
        self.rects[block] = self.rects[block].at(corner);
        self.paint(self.rects[block], block as u16);
    }

    /// A number for each cell, below [`Self::cell_count`].
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        ((cell.y + 1) * self.stride + cell.x + 1) as usize
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    fn paint(&mut self, region: Rect, value: u16) {
        for y in region.y..region.y + region.height {
            let start = self.index(Cell { x: region.x, y });
            for cell in &mut self.cells[start..start + region.width as usize] {
                *cell = value;
            }
        }
    }
}
