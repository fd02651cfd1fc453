//! What a press does.

use super::color::Color::{self, *};
use super::grid::{CENTRE, Grid, members, only};

/// The colours that only move tiles around.
pub(super) const MOVERS: [Color; 5] = [Black, Green, Pink, Yellow, Violet];

/// The tiles that a mover turns when pressed: each takes the place of the next.
const fn cycle(mover: Color, tile: usize) -> &'static [usize] {
    const ROWS: [&[usize]; 3] = [&[0, 1, 2], &[3, 4, 5], &[6, 7, 8]];
    const OPPOSITES: [&[usize]; 9] =
        [&[0, 8], &[1, 7], &[2, 6], &[3, 5], &[], &[3, 5], &[2, 6], &[1, 7], &[0, 8]];
    const WITH_TILE_BELOW: [&[usize]; 6] = [&[0, 3], &[1, 4], &[2, 5], &[3, 6], &[4, 7], &[5, 8]];
    const CLOCKWISE_RINGS: [&[usize]; 9] = [
        &[1, 4, 3],
        &[2, 5, 4, 3, 0],
        &[5, 4, 1],
        &[0, 1, 4, 7, 6],
        &[0, 1, 2, 5, 8, 7, 6, 3],
        &[1, 2, 8, 7, 4],
        &[3, 4, 7],
        &[3, 4, 5, 8, 6],
        &[4, 5, 7],
    ];
    match mover {
        Black => ROWS[tile / 3],
        Green => OPPOSITES[tile],
        Pink => CLOCKWISE_RINGS[tile],
        Yellow if tile >= 3 => WITH_TILE_BELOW[tile - 3],
        Violet if tile < 6 => WITH_TILE_BELOW[tile],
        _ => &[],
    }
}

/// A rearrangement of tiles without branches: tiles that travel the same distance share one rotation.
#[derive(Clone, Copy)]
pub(super) struct Shuffle {
    stay: u64,
    masks: [u64; 4],
    rotations: [u8; 4],
}

impl Shuffle {
    const fn new(cycle: &[usize]) -> Self {
        let mut shuffle = Self { stay: !0, masks: [0; 4], rotations: [0; 4] };
        let mut i = 0;
        while i < cycle.len() {
            let (from, to) = (cycle[i], cycle[(i + 1) % cycle.len()]);
            let rotation = ((16 + to - from) * 4 % 64) as u8;
            let mut group = 0;
            while shuffle.masks[group] != 0 && shuffle.rotations[group] != rotation {
                group += 1;
            }
            shuffle.stay &= !(only(from) * 15);
            shuffle.masks[group] |= only(from) * 15;
            shuffle.rotations[group] = rotation;
            i += 1;
        }
        shuffle
    }

    #[inline(always)]
    pub fn of(mover: Color, tile: usize) -> &'static Self {
        /// Indexed by colour; the row for grey moves nothing.
        static SHUFFLES: [[Shuffle; 9]; 6] = {
            let mut table = [[Shuffle::new(&[]); 9]; 6];
            let mut i = 0;
            while i < 6 * 9 {
                table[i / 9][i % 9] = Shuffle::new(cycle(Color::ALL[i / 9], i % 9));
                i += 1;
            }
            table
        };
        &SHUFFLES[mover as usize][tile]
    }

    #[inline(always)]
    fn apply(&self, Grid(tiles): Grid) -> Grid {
        Grid((0..4).fold(tiles & self.stay, |out, i| {
            out | (tiles & self.masks[i]).rotate_left(self.rotations[i].into())
        }))
    }

    #[inline(always)]
    pub fn undo(&self, Grid(tiles): Grid) -> Grid {
        Grid((0..4).fold(tiles & self.stay, |out, i| {
            out | tiles.rotate_right(self.rotations[i].into()) & self.masks[i]
        }))
    }
}

/// The orthogonal neighbours of each tile, as tile sets.
const NEIGHBOURS: [u64; 9] = [
    only(1) | only(3),
    only(0) | only(2) | only(4),
    only(1) | only(5),
    only(0) | only(4) | only(6),
    only(1) | only(3) | only(5) | only(7),
    only(2) | only(4) | only(8),
    only(3) | only(7),
    only(4) | only(6) | only(8),
    only(5) | only(7),
];

impl Grid {
    /// The grid after pressing `tile` (0 to 8).
    #[inline(always)]
    pub fn press(self, tile: usize) -> Grid {
        let own = self.color(tile);
        match self.rule(tile) {
            rule @ (Grey | Black | Green | Pink | Yellow | Violet) => Shuffle::of(rule, tile).apply(self),
            White => self.toggled(tile, own),
            Red => self.painted(self.tiles(White), Black).painted(self.tiles(Black), own),
            Orange => self.majority(tile).map_or(self, |color| self.painted(only(tile), color)),
            Blue => self,
        }
    }

    /// The colour whose rule a press of `tile` follows: blue borrows the centre's.
    #[inline(always)]
    pub(super) fn rule(self, tile: usize) -> Color {
        let own = self.color(tile);
        if own == Blue { self.color(CENTRE) } else { own }
    }

    /// White's rule, which is its own inverse: `own` and grey change places on `tile` and beside it.
    #[inline(always)]
    pub(super) fn toggled(self, tile: usize, own: Color) -> Grid {
        let affected = (NEIGHBOURS[tile] | only(tile)) & (self.tiles(own) | self.tiles(Grey));
        // Grey is zero.
        Grid(self.0 ^ (affected * own as u64))
    }

    /// The single most common colour beside `tile`. Among four or fewer, that is the only one that repeats.
    #[inline(always)]
    pub(super) fn majority(self, tile: usize) -> Option<Color> {
        let (mut seen, mut repeated) = (0u32, 0u32);
        for neighbour in members(NEIGHBOURS[tile]) {
            let color = 1 << (self.0 >> (4 * neighbour) & 15);
            repeated |= seen & color;
            seen |= color;
        }
        repeated.is_power_of_two().then(|| Color::ALL[repeated.trailing_zeros() as usize])
    }
}
