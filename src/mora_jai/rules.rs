//! What a press does.

use super::color::Color::{self, *};
use super::grid::{ALL_TILES, CENTRE, Grid, members, only};

/// The tiles that a *mover*, a colour that only moves tiles, turns when pressed: each takes the place of the next.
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
        /// The rows of colours that are not movers move nothing.
        static SHUFFLES: [[Shuffle; 9]; 10] = {
            let mut table = [[Shuffle::new(&[]); 9]; 10];
            let mut i = 0;
            while i < 10 * 9 {
                table[i / 9][i % 9] = Shuffle::new(cycle(Color::ALL[i / 9], i % 9));
                i += 1;
            }
            table
        };
        &SHUFFLES[mover as usize][tile]
    }

    #[inline(always)]
    pub fn apply(&self, Grid(tiles): Grid) -> Grid {
        let group = |i: usize| (tiles & self.masks[i]).rotate_left(self.rotations[i].into());
        Grid(tiles & self.stay | group(0) | group(1) | group(2) | group(3))
    }

    #[inline(always)]
    pub fn undo(&self, Grid(tiles): Grid) -> Grid {
        let group = |i: usize| tiles.rotate_right(self.rotations[i].into()) & self.masks[i];
        Grid(tiles & self.stay | group(0) | group(1) | group(2) | group(3))
    }
}

/// The orthogonal neighbours of each tile, as tile sets.
pub(super) const NEIGHBOURS: [u64; 9] = [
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
    pub fn press(self, tile: usize) -> Grid {
        self.all_presses()[tile]
    }

    #[inline(never)]
    pub(super) fn all_presses(self) -> [Grid; 9] {
        self.successors(|_| true)
    }

    /// The grid after each of the nine presses. A press that recolours tiles is left undone unless
    /// `admit` accepts its result. The work goes rule by rule, as a branch on each tile's colour would be slow.
    #[inline(always)]
    pub(super) fn successors(self, admit: impl Fn(Grid) -> bool) -> [Grid; 9] {
        let rules = self.rules();
        let mut after = [self; 9];
        for tile in members(rules.movers()) {
            after[tile] = Shuffle::of(rules.color(tile), tile).apply(self);
        }
        let (whites, reds) = (rules.tiles(White), rules.tiles(Red));
        for tile in members(whites | reds | rules.tiles(Orange)) {
            let own = self.color(tile);
            let next = if whites & only(tile) != 0 {
                self.toggled(tile, own)
            } else if reds & only(tile) != 0 {
                self.painted(self.tiles(White), Black).painted(self.tiles(Black), own)
            } else {
                self.painted(only(tile), self.majority(tile).unwrap_or(own))
            };
            if next != self && admit(next) {
                after[tile] = next;
            }
        }
        after
    }

    /// For each tile, the colour whose rule it follows: blue borrows the centre's.
    #[inline(always)]
    fn rules(self) -> Grid {
        self.painted(self.tiles(Blue), self.color(CENTRE))
    }

    /// The set of tiles that have a mover, which are the colours 1 to 5.
    #[inline(always)]
    pub(super) fn movers(self) -> u64 {
        // Each sum carries into a nibble's top bit from that colour on.
        let (from_one, from_six) = ((self.0 & (7 * ALL_TILES)) + 7 * ALL_TILES, self.0 + 2 * ALL_TILES);
        (from_one & !from_six) >> 3 & ALL_TILES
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
        let mut neighbours = NEIGHBOURS[tile];
        // Each neighbour's colour as one bit; no bit once they have run out.
        let mut next = || {
            let bit = u32::from(neighbours != 0) << (self.0.wrapping_shr(neighbours.trailing_zeros()) & 15);
            neighbours &= neighbours.wrapping_sub(1);
            bit
        };
        let (a, b, c, d) = (next(), next(), next(), next());
        let repeated = a & b | (a | b) & (c | d) | c & d;
        repeated.is_power_of_two().then(|| Color::ALL[repeated.trailing_zeros() as usize])
    }
}
