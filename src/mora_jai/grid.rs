//! Nine tiles in one word.

use super::color::Color;
use crate::search::bits;

/// A nibble for each tile, holding its [`Color`]:
///
/// ```text
/// 0 1 2       bit 35                            0
/// 3 4 5           | 8 | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0 |
/// 6 7 8
/// ```
///
/// A *tile set* is a word with a 1 in the nibbles of its members, so `set * colour` paints them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid(pub(super) u64);

pub(super) const CENTRE: usize = 4;
/// Top-left, top-right, bottom-left, bottom-right.
pub(super) const CORNERS: [usize; 4] = [0, 2, 6, 8];
pub(super) const ALL_TILES: u64 = 0x1_1111_1111;

/// The tile set with one member.
pub(super) const fn only(tile: usize) -> u64 {
    1 << (4 * tile)
}

/// The members of a tile set, lowest first.
#[inline(always)]
pub(super) fn members(set: u64) -> impl Iterator<Item = usize> {
    bits(set).map(|bit| bit / 4)
}

impl Grid {
    /// From nine colours in reading order.
    pub fn new(colors: [Color; 9]) -> Self {
        (0..9).fold(Self(0), |grid, tile| grid.painted(only(tile), colors[tile]))
    }

    /// The nine colours in reading order.
    pub fn colors(self) -> [Color; 9] {
        std::array::from_fn(|tile| self.color(tile))
    }

    /// The colour of `tile` (0 to 8).
    #[inline(always)]
    pub fn color(self, tile: usize) -> Color {
        /// Every nibble has an entry, so that there is no range to check.
        const COLORS: [Color; 16] = {
            let mut colors = [Color::Grey; 16];
            colors.split_at_mut(Color::ALL.len()).0.copy_from_slice(&Color::ALL);
            colors
        };
        COLORS[(self.0 >> (4 * tile) & 15) as usize]
    }

    /// The set of tiles that have `color`.
    #[inline(always)]
    pub(super) fn tiles(self, color: Color) -> u64 {
        let differs = self.0 ^ (ALL_TILES * color as u64);
        let differs = differs | differs >> 2;
        !(differs | differs >> 1) & ALL_TILES
    }

    #[inline(always)]
    pub(super) fn painted(self, tiles: u64, color: Color) -> Self {
        Self(self.0 & !(tiles * 15) | (tiles * color as u64))
    }
}
