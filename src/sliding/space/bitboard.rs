//! The space of a board of up to 64 cells, where a set of cells is one machine word.
//!
//! Bit `y * width + x` stands for a cell. Each kind of block has a code from 1, written at the top-left
//! cell of every block of that kind. A key holds one plane of cells for each bit of the code, end to end:
//!
//! ```text
//! BAAC    3 1 . 3     plane 0   plane 1   plane 2      key: | plane 2 | plane 1 | plane 0 |
//! BAAC    . . . .     1 1 . 1   1 . . 1   . . . .
//! DEEF    3 2 . 3     . . . .   . . . .   . . . .      Classic Klotski takes 3 × 20 bits.
//! DGHF    . 4 4 .     1 . . 1   1 1 . 1   . . . .      A move is two XORs.
//! I..J    4 . . 4     . . . .   . . . .   . 1 1 .
//!                     . . . .   . . . .   1 . . 1
//! ```

use super::{Space, kinds, standing};
use crate::sliding::geometry::{Axis, Cell, Rect};
use crate::sliding::puzzle::{Metric, Puzzle};

const MAX_PLANES: usize = 4;

pub struct BitboardSpace<const WORDS: usize> {
    width: u32,
    cells: u32,
    planes: usize,
    /// The cells that are not walls.
    floor: u64,
    goal: u64,
    metric: Metric,
    /// The target's kind comes first.
    kinds: Vec<Kind<WORDS>>,
}

struct Kind<const WORDS: usize> {
    blocks: Vec<usize>,
    lane: Option<Axis>,
    width: u32,
    height: u32,
    /// The cells of a block at cell 0.
    shape: u64,
    /// XORed with a plane, leaves the cells that agree with this kind's code.
    plane_flips: [u64; MAX_PLANES],
    /// The corners from which a block may take a step each way without leaving the board or its lane.
    may_go: Ways,
    /// What a block at each cell adds to a key.
    marks: [[u64; WORDS]; 64],
}

#[derive(Clone, Copy)]
struct Ways {
    left: u64,
    right: u64,
    up: u64,
    down: u64,
}

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize % 64);
        set &= set.wrapping_sub(1);
        lowest
    })
}

fn cell_set(cells: impl IntoIterator<Item = Cell>, width: i32) -> u64 {
    cells.into_iter().fold(0, |set, cell| set | 1 << (cell.y * width + cell.x))
}

#[inline(always)]
fn xor<const WORDS: usize>(a: [u64; WORDS], b: [u64; WORDS]) -> [u64; WORDS] {
    std::array::from_fn(|word| a[word] ^ b[word])
}

impl<const WORDS: usize> Kind<WORDS> {
    fn new(puzzle: &Puzzle, blocks: Vec<usize>, code: usize) -> Self {
        let (rect, lane) = (puzzle.blocks[blocks[0]].rect, puzzle.lane(blocks[0]));
        let cells = (puzzle.width * puzzle.height) as usize;
        let (spare_x, spare_y) = (puzzle.width - rect.width, puzzle.height - rect.height);
        let corners = |axis: Axis, region: Rect| match lane {
            Some(lane) if lane != axis => 0,
            _ => cell_set(region.cells(), puzzle.width),
        };
        let right = Rect { x: 0, y: 0, width: spare_x, height: spare_y + 1 };
        let down = Rect { x: 0, y: 0, width: spare_x + 1, height: spare_y };
        let mut marks = [[0; WORDS]; 64];
        for (cell, mark) in marks[..cells].iter_mut().enumerate() {
            for bit in bits(code as u64).map(|plane| plane * cells + cell) {
                mark[bit / 64] |= 1 << (bit % 64);
            }
        }
        Self {
            blocks,
            lane,
            width: rect.width as u32,
            height: rect.height as u32,
            shape: cell_set(rect.at(Cell::default()).cells(), puzzle.width),
            plane_flips: std::array::from_fn(|plane| if code >> plane & 1 == 1 { 0 } else { !0 }),
            may_go: Ways {
                left: corners(Axis::X, right.shifted(Axis::X, 1)),
                right: corners(Axis::X, right),
                up: corners(Axis::Y, down.shifted(Axis::Y, 1)),
                down: corners(Axis::Y, down),
            },
            marks,
        }
    }

    /// The top-left cells of this kind's blocks.
    #[inline(always)]
    fn corners(&self, planes: &[u64; MAX_PLANES]) -> u64 {
        (0..MAX_PLANES).fold(!0, |set, plane| set & (planes[plane] ^ self.plane_flips[plane]))
    }
}

impl<const WORDS: usize> BitboardSpace<WORDS> {
    /// `None` if the puzzle does not fit keys of this length.
    pub fn new(puzzle: &Puzzle, metric: Metric) -> Option<Self> {
        let cells = (puzzle.width * puzzle.height) as usize;
        if cells > 64 {
            return None;
        }
        let kinds = kinds(puzzle);
        let planes = kinds.len().ilog2() as usize + 1;
        if planes > MAX_PLANES || planes * cells > WORDS * 64 {
            return None;
        }
        Some(Self {
            width: puzzle.width as u32,
            cells: cells as u32,
            planes,
            floor: !0 >> (64 - cells) & !cell_set(puzzle.walls.iter().copied(), puzzle.width),
            goal: cell_set([puzzle.goal], puzzle.width),
            metric,
            kinds: kinds.into_iter().zip(1..).map(|(blocks, code)| Kind::new(puzzle, blocks, code)).collect(),
        })
    }

    #[inline(always)]
    fn split(&self, key: &[u64]) -> [u64; MAX_PLANES] {
        let key = &key[..WORDS];
        std::array::from_fn(|plane| {
            if plane >= self.planes {
                return 0;
            }
            let offset = plane * self.cells as usize;
            let (word, shift) = (if WORDS == 1 { 0 } else { offset / 64 }, offset % 64);
            let spill = key.get(word + 1).map_or(0, |next| next << 1 << (63 - shift));
            (key[word] >> shift | spill) & !0 >> (64 - self.cells)
        })
    }

    /// The corners that the block of `kind` at `from` can reach in one move, given the `empty` cells.
    #[inline(always)]
    fn stops(&self, kind: &Kind<WORDS>, from: usize, empty: u64) -> u64 {
        let open = empty | kind.shape << from;
        let wide_enough = (1..kind.width).fold(open, |set, x| set & open >> x);
        let fits = (1..kind.height).fold(wide_enough, |set, y| set & wide_enough >> (y * self.width));
        // A single row of 64 cells has no vertical steps, so the wrapped shift sees only zeros.
        let (ways, row) = (kind.may_go, self.width % 64);
        let across = |set: u64| ((set & ways.left) >> 1 | (set & ways.right) << 1) & fits;
        let down = |set: u64| ((set & ways.up) >> row | (set & ways.down) << row) & fits;
        let start = 1 << from;
        let reached = match self.metric {
            Metric::Steps => across(start) | down(start),
            Metric::Moves => flood(start, |set| across(set) | down(set)),
            Metric::Slides => flood(start, across) | flood(start, down),
        };
        reached & !start
    }
}

#[inline(always)]
fn flood(mut set: u64, step: impl Fn(u64) -> u64) -> u64 {
    loop {
        let grown = set | step(set);
        if grown == set {
            return set;
        }
        set = grown;
    }
}

impl<const WORDS: usize> Space for BitboardSpace<WORDS> {
    #[inline(always)]
    fn key_words(&self) -> usize {
        WORDS
    }

    fn encode(&self, corners: &[Cell]) -> Vec<u64> {
        let mut key = [0; WORDS];
        for kind in &self.kinds {
            for corner in kind.blocks.iter().map(|&block| corners[block]) {
                key = xor(key, kind.marks[(corner.y * self.width as i32 + corner.x) as usize]);
            }
        }
        key.to_vec()
    }

    fn decode(&self, key: &[u64]) -> Vec<Cell> {
        let planes = self.split(key);
        let width = self.width as i32;
        let mut corners = vec![Cell::default(); self.kinds.iter().map(|kind| kind.blocks.len()).sum()];
        for kind in &self.kinds {
            let places = || {
                bits(kind.corners(&planes)).map(|bit| Cell { x: bit as i32 % width, y: bit as i32 / width })
            };
            for place in places() {
                let rank =
                    places().filter(|&other| standing(other, kind.lane) < standing(place, kind.lane)).count();
                corners[kind.blocks[rank]] = place;
            }
        }
        corners
    }

    #[inline(always)]
    fn is_goal(&self, key: &[u64]) -> bool {
        // Most keys fail on plane 0, where the target's code has its only bit.
        key[0] & self.goal != 0 && self.kinds[0].corners(&self.split(key)) == self.goal
    }

    #[inline(always)]
    fn neighbours(&mut self, key: &[u64], batch: &mut Vec<u64>) -> bool {
        let planes = self.split(key);
        let key: [u64; WORDS] = std::array::from_fn(|word| key[word]);
        // Blocks do not overlap, so the product has no carries: it stamps the shape at every corner.
        let taken =
            self.kinds.iter().fold(0, |set, kind| set | kind.corners(&planes).wrapping_mul(kind.shape));
        let empty = self.floor & !taken;
        for kind in &self.kinds {
            // Only a block with an empty cell next to its top row or left column can move.
            let ways = kind.may_go;
            let loose = ways.left & empty << 1
                | ways.right & empty.wrapping_shr(kind.width)
                | ways.up & empty.wrapping_shl(self.width)
                | ways.down & empty.wrapping_shr(kind.height * self.width);
            for from in bits(kind.corners(&planes) & loose) {
                let lifted = xor(key, kind.marks[from]);
                for to in bits(self.stops(kind, from, empty)) {
                    for word in xor(lifted, kind.marks[to]) {
                        batch.push(word);
                    }
                }
            }
        }
        false
    }
}
