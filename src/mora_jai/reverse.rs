//! Presses run backwards: every grid from which one press leads to a given grid.

use super::color::Color::*;
use super::grid::{ALL_TILES, CENTRE, Grid, members, only};
use super::rules::Shuffle;

/// For each mover, the press that leaves the pressed tile on each tile: one that moves nothing, if none does.
const PRESSED_AT: [[u8; 9]; 6] = [
    [0; 9],
    [2, 0, 1, 5, 3, 4, 8, 6, 7], // black
    [8, 7, 6, 5, 4, 3, 2, 1, 0], // green
    [0, 1, 2, 3, 4, 5, 6, 7, 8], // pink
    [3, 4, 5, 6, 7, 8, 0, 0, 0], // yellow
    [8, 8, 8, 0, 1, 2, 3, 4, 5], // violet
];

/// For each mover, the tiles where the centre can be after a blue has borrowed its rule.
const CENTRE_ENDS_ON: [u64; 6] = [
    0,
    only(4) | only(5),
    only(4),
    only(1) | only(3) | only(5) | only(7),
    only(4) | only(7),
    only(1) | only(4),
];

impl Grid {
    /// Offers candidates, each with whether it really is a predecessor other than this grid itself; the caller
    /// can then keep them without a branch. Those of other colours must also pass `admit`. A grid may come up
    /// twice, and there are fewer than 600.
    #[inline(always)]
    pub(super) fn predecessors(self, admit: impl Fn(Grid) -> bool, mut offer: impl FnMut(Grid, bool)) {
        // Movers change no colour, so the mover is still there: as the pressed tile, or lending its rule to a blue.
        let blues = self.tiles(Blue);
        for at in members(self.movers()) {
            let mover = self.color(at);
            let unpress = |now: usize| Shuffle::of(mover, PRESSED_AT[mover as usize][now].into()).undo(self);
            let before = unpress(at);
            offer(before, before != self);
            for blue in members(if CENTRE_ENDS_ON[mover as usize] & only(at) != 0 { blues } else { 0 }) {
                let before = unpress(blue);
                offer(before, (before != self) & (before.color(CENTRE) == mover));
            }
        }

        let centre = self.color(CENTRE);
        let mut recolored = |before: Grid| offer(before, before != self && admit(before));

        // The tile that was pressed under white's rule is grey now.
        for tile in members(self.tiles(Grey)) {
            recolored(self.toggled(tile, White));
            if centre == White {
                recolored(self.toggled(tile, Blue));
            }
        }

        // Red's rule leaves no white. Every black was white, and any tile of the pressed colour may have
        // been black, except the one that was pressed.
        if self.tiles(White) == 0 {
            let whites_restored = self.painted(self.tiles(Black), White);
            for &own in &[self.tiles(Red), if centre == Red { blues } else { 0 }] {
                let mut were_black = 0;
                while were_black != own {
                    recolored(whites_restored.painted(were_black, Black));
                    were_black = were_black.wrapping_sub(own) & own;
                }
            }
        }

        // Orange's rule leaves the pressed tile agreeing with most of its neighbours.
        for tile in members(self.like_two_neighbours()) {
            if self.majority(tile) == Some(self.color(tile)) {
                recolored(self.painted(only(tile), Orange));
                if tile != CENTRE && centre == Orange {
                    recolored(self.painted(only(tile), Blue));
                }
            }
        }
    }

    /// The set of tiles that have the colour of two or more of their neighbours.
    #[inline(always)]
    fn like_two_neighbours(self) -> u64 {
        const NOT_RIGHT_COLUMN: u64 = 0x0_1101_1011;
        let like = |tiles_on: u32| Grid(self.0 ^ self.0 >> (4 * tiles_on)).tiles(Grey);
        let (right, below) = (like(1) & NOT_RIGHT_COLUMN, like(3) & ALL_TILES >> 12);
        let count = right + (right << 4) + below + (below << 12);
        (count >> 1 | count >> 2) & ALL_TILES
    }
}
