//! Who stands on each cell: the plain, any-size model of a position.

use super::geometry::{Cell, Direction, Rect};
use super::puzzle::Puzzle;
use super::shape::Shape;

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
    /// By block, as far as the last one that is not a rectangle.
    shapes: Vec<Option<Shape>>,
    /// By cell; empty if there is no door.
    doors: Vec<bool>,
    /// The block that may enter doors.
    target: usize,
}

impl Board {
    pub fn empty(area: Rect, walls: &[Cell]) -> Self {
        let stride = area.width + 2;
        let mut board = Self {
            stride,
            cells: vec![WALL; (stride * (area.height + 2)) as usize],
            rects: Vec::new(),
            shapes: Vec::new(),
            doors: Vec::new(),
            target: 0,
        };
        board.paint(area, EMPTY);
        for &wall in walls {
            let index = board.index(wall);
            board.cells[index] = WALL;
        }
        board
    }

    pub fn new(puzzle: &Puzzle) -> Self {
        let mut board = Self::empty(puzzle.area(), &puzzle.walls);
        for (index, block) in puzzle.blocks.iter().enumerate() {
            board.add_shaped(block.rect, puzzle.shape(index));
        }
        board.target = puzzle.target;
        for &door in &puzzle.doors {
            let index = board.index(door);
            board.doors.resize(board.cells.len(), false);
            board.doors[index] = true;
        }
        board
    }

    /// Places the next block, unless something is in the way.
    pub fn try_add(&mut self, rect: Rect, shape: Option<&Shape>) -> Result<(), (Cell, Occupant)> {
        let obstacle = match shape {
            Some(shape) => {
                shape.cells().iter().find_map(|&cell| self.obstacle((rect.corner() + cell).into()))
            }
            None => self.obstacle(rect),
        };
        obstacle.map_or(Ok(()), Err)?;
        self.add_shaped(rect, shape);
        Ok(())
    }

    fn add_shaped(&mut self, rect: Rect, shape: Option<&Shape>) {
        let block = self.rects.len();
        if shape.is_some() {
            self.shapes.resize(block, None);
            self.shapes.push(shape.cloned());
        }
        self.rects.push(rect);
        self.set_down(block, rect.corner());
    }

    /// Places the next block, a rectangle.
    #[cfg(test)]
    pub fn add(&mut self, rect: Rect) {
        self.add_shaped(rect, None);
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

    /// What stops `block`, with its top-left cell at `corner`, from taking a step. A door that it may not
    /// enter is a cell with nothing on it.
    #[inline]
    pub fn hindrance(&self, block: usize, corner: Cell, direction: Direction) -> Option<(Cell, Occupant)> {
        let strip = self.rects[block].at(corner).entered(direction, 1);
        if self.shapes.is_empty() && self.doors.is_empty() {
            return self.obstacle(strip);
        }
        let hinders = |cell: Cell| {
            let is_locked = block != self.target && self.doors.get(self.index(cell)) == Some(&true);
            // A split shape may slide into cells where its other parts began.
            let is_open = [Occupant::Nothing, Occupant::Block(block)].contains(&self.occupant(cell));
            (is_locked || !is_open).then(|| (cell, self.occupant(cell)))
        };
        match self.shapes.get(block) {
            Some(Some(shape)) => {
                shape.front(direction).iter().find_map(|&cell| hinders((corner + cell).stepped(direction, 1)))
            }
            _ => strip.cells().find_map(hinders),
        }
    }

    /// How many cells `block`, with its top-left cell at `corner`, can slide in `direction`, up to `most`.
    #[inline]
    pub fn room(&self, block: usize, corner: Cell, direction: Direction, most: i32) -> i32 {
        let mut room = 0;
        while room < most && self.hindrance(block, corner.stepped(direction, room), direction).is_none() {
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
        self.paint_block(block, EMPTY);
    }

    #[inline]
    pub fn set_down(&mut self, block: usize, corner: Cell) {
        self.rects[block] = self.rects[block].at(corner);
        self.paint_block(block, block as u16);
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
    fn paint_block(&mut self, block: usize, value: u16) {
        let Some(Some(shape)) = self.shapes.get(block) else { return self.paint(self.rects[block], value) };
        for &cell in shape.cells() {
            let index = self.index(self.rects[block].corner() + cell);
            self.cells[index] = value;
        }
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
