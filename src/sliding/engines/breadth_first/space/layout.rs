//! How a board of up to 64 cells is laid out in machine words.
//!
//! Bit `y * width + x` stands for a cell. Each kind of block has a code from 1, written at the top-left
//! cell of every block of that kind. A key holds one plane of cells for each bit of the code, end to end:
//!
//! ```text
//! board   codes       plane 0   plane 1   plane 2
//! BAAC    2 1 . 2     . 1 . .   1 . . 1   . . . .      key: | plane 2 | plane 1 | plane 0 |
//! BAAC    . . . .     . . . .   . . . .   . . . .
//! DEEF    2 3 . 2     . 1 . .   1 1 . 1   . . . .      Classic Klotski takes 3 × 20 bits.
//! DGHF    . 4 4 .     . . . .   . . . .   . 1 1 .      A move is two XORs.
//! I..J    4 . . 4     . . . .   . . . .   1 . . 1
//! ```

use super::{Mirrors, kinds, standing};
use crate::search::bits;
use crate::sliding::model::{Axis, Cell, Metric, Puzzle, Rect};

pub const MAX_PLANES: usize = 3;
pub const MAX_WORDS: usize = 3;
const MAX_BLOCK_SIDE: i32 = 8;

pub struct Layout {
    pub width: u32,
    pub cells: u32,
    pub plane_count: u32,
    pub empty_cells: u32,
    /// The cells that are not walls.
    pub floor: u64,
    pub goal: usize,
    pub metric: Metric,
    pub merges_mirrors: bool,
    /// By code, less one. The target's kind comes first.
    pub kinds: Vec<Kind>,
}

pub struct Kind {
    blocks: Vec<usize>,
    lane: Option<Axis>,
    /// The cells of a block at cell 0.
    pub shape: u64,
    /// The shifts from a block's corner to the first cell on its right, and below it.
    pub to_right: u32,
    pub to_below: u32,
    /// ANDing a set of cells with itself, shifted by each of these in turn, leaves the corners where the shape fits.
    pub erosions: [u32; 6],
    /// XORed with a plane, leaves the cells that agree with this kind's code.
    plane_flips: [u64; MAX_PLANES],
    /// By direction, the corners from which a step leaves neither the board nor the block's lane.
    pub may_go: [u64; 4],
    /// What a block at each cell adds to a key, and the cell of its mirror image.
    pub marks: [[u64; MAX_WORDS]; 64],
    pub mirrored: [u8; 64],
}

fn cell_set(region: Rect, width: i32) -> u64 {
    region.cells().fold(0, |set, cell| set | 1 << (cell.y * width + cell.x))
}

/// The key with nothing but `code` at `cell`.
fn mark(code: usize, cell: usize, cells: usize) -> [u64; MAX_WORDS] {
    let mut key = [0; MAX_WORDS];
    for bit in bits(code as u64).map(|plane| plane * cells + cell) {
        key[bit / 64] |= 1 << (bit % 64);
    }
    key
}

impl Kind {
    fn new(puzzle: &Puzzle, blocks: Vec<usize>, code: usize) -> Self {
        let (rect, lane, width) = (puzzle.blocks[blocks[0]].rect, puzzle.lane(blocks[0]), puzzle.width);
        let cells = (width * puzzle.height) as usize;
        let (spare_x, spare_y) = (width - rect.width, puzzle.height - rect.height);
        let corners =
            |axis: Axis, region: Rect| if lane == Some(axis.across()) { 0 } else { cell_set(region, width) };
        let right = Rect { x: 0, y: 0, width: spare_x, height: spare_y + 1 };
        let down = Rect { x: 0, y: 0, width: spare_x + 1, height: spare_y };
        let (mut marks, mut mirrored) = ([[0; MAX_WORDS]; 64], [0; 64]);
        for cell in 0..cells {
            marks[cell] = mark(code, cell, cells);
            mirrored[cell] = (cell as i32 + spare_x - 2 * (cell as i32 % width)) as u8;
        }
        // Each shift at most doubles the run of cells that has been checked.
        let erosion = |side: i32, round: u32| (side - (1 << round)).clamp(0, 1 << round) as u32;
        let (across, below) =
            (|round| erosion(rect.width, round), |round| erosion(rect.height, round) * width as u32);
        Self {
            blocks,
            lane,
            shape: cell_set(rect.at(Cell::default()), width),
            to_right: rect.width as u32,
            to_below: (rect.height * width) as u32,
            erosions: [across(0), across(1), across(2), below(0), below(1), below(2)],
            plane_flips: [0, 1, 2].map(|plane| if code >> plane & 1 == 1 { 0 } else { !0 }),
            may_go: [
                corners(Axis::X, right.shifted(Axis::X, 1)),
                corners(Axis::X, right),
                corners(Axis::Y, down.shifted(Axis::Y, 1)),
                corners(Axis::Y, down),
            ],
            marks,
            mirrored,
        }
    }

    /// The top-left cells of this kind's blocks.
    #[inline(always)]
    pub fn corners(&self, [a, b, c]: [u64; MAX_PLANES]) -> u64 {
        (a ^ self.plane_flips[0]) & (b ^ self.plane_flips[1]) & (c ^ self.plane_flips[2])
    }
}

impl Layout {
    /// `None` if the board has over 64 cells, over 7 kinds of block, or a block over 8 cells long.
    pub fn new(puzzle: &Puzzle, metric: Metric, mirrors: Mirrors) -> Option<Self> {
        let (width, cells) = (puzzle.width, (puzzle.width * puzzle.height) as u32);
        if cells > 64
            || !puzzle.is_plain()
            || puzzle.blocks.iter().any(|block| block.rect.width.max(block.rect.height) > MAX_BLOCK_SIDE)
        {
            return None;
        }
        let kinds = kinds(puzzle);
        if kinds.len() >= 1 << MAX_PLANES {
            return None;
        }
        let is_symmetric = 2 * puzzle.goal.x + puzzle.target().rect.width == width
            && puzzle
                .walls
                .iter()
                .all(|wall| puzzle.walls.contains(&Cell { x: width - 1 - wall.x, y: wall.y }));
        let covered = puzzle.blocks.iter().map(|block| block.rect.width * block.rect.height);
        Some(Self {
            width: width as u32,
            cells,
            plane_count: kinds.len().ilog2() + 1,
            empty_cells: cells - puzzle.walls.len() as u32 - covered.sum::<i32>() as u32,
            floor: puzzle
                .walls
                .iter()
                .fold(!0 >> (64 - cells), |set, &wall| set & !cell_set(wall.into(), width)),
            goal: (puzzle.goal.y * width + puzzle.goal.x) as usize,
            metric,
            merges_mirrors: is_symmetric && mirrors == Mirrors::Merged,
            kinds: kinds.into_iter().zip(1..).map(|(blocks, code)| Kind::new(puzzle, blocks, code)).collect(),
        })
    }

    pub fn key_words(&self) -> usize {
        (self.plane_count * self.cells).div_ceil(64) as usize
    }

    /// The bits of a key that hold the code at `cell`.
    pub fn marking(&self, cell: usize) -> [u64; MAX_WORDS] {
        mark((1 << self.plane_count) - 1, cell, self.cells as usize)
    }

    #[inline(always)]
    pub fn planes(&self, key: &[u64]) -> [u64; MAX_PLANES] {
        let word = |index: usize| key.get(index).copied().unwrap_or(0);
        // Drops one plane from the low end. Two shifts, since one by 64 would do nothing.
        let shifted = |low: u64, high: u64| low >> 1 >> (self.cells - 1) | high << (64 - self.cells);
        let second = [shifted(word(0), word(1)), shifted(word(1), word(2))];
        let mask = !0 >> (64 - self.cells);
        [word(0) & mask, second[0] & mask, shifted(second[0], second[1]) & mask]
    }

    pub fn encode(&self, corners: &[Cell]) -> Vec<u64> {
        let (mut key, mut image) = (vec![0; self.key_words()], vec![0; self.key_words()]);
        for kind in &self.kinds {
            for corner in kind.blocks.iter().map(|&block| corners[block]) {
                let cell = (corner.y * self.width as i32 + corner.x) as usize;
                for word in 0..key.len() {
                    key[word] ^= kind.marks[cell][word];
                    image[word] ^= kind.marks[usize::from(kind.mirrored[cell])][word];
                }
            }
        }
        if self.merges_mirrors { key.min(image) } else { key }
    }

    pub fn decode(&self, key: &[u64]) -> Vec<Cell> {
        let (planes, width) = (self.planes(key), self.width as i32);
        let mut corners = vec![Cell::default(); self.kinds.iter().map(|kind| kind.blocks.len()).sum()];
        for kind in &self.kinds {
            let places = || {
                bits(kind.corners(planes)).map(|bit| Cell { x: bit as i32 % width, y: bit as i32 / width })
            };
            for place in places() {
                let rank =
                    places().filter(|&other| standing(other, kind.lane) < standing(place, kind.lane)).count();
                corners[kind.blocks[rank]] = place;
            }
        }
        corners
    }
}
