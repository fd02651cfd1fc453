//! Presses run backwards: every grid from which one press leads to a given grid.

use super::color::Color::{self, *};
use super::grid::{CENTRE, Grid, members, only};
use super::rules::{MOVERS, Shuffle};

impl Grid {
    /// Calls `found` with each predecessor, and whether its press recolours tiles. A grid may come up twice,
    /// and may be its own predecessor. There are fewer than 1,024.
    #[inline(always)]
    pub(super) fn predecessors(self, mut found: impl FnMut(Grid, bool)) {
        // Movers change no colour, so the mover must still be there.
        for mover in MOVERS {
            if self.tiles(mover) == 0 {
                continue;
            }
            for tile in 0..9 {
                let before = Shuffle::of(mover, tile).undo(self);
                let has = |tile: usize, color: Color| before.0 >> (4 * tile) & 15 == color as u64;
                if has(tile, mover) | (has(tile, Blue) & has(CENTRE, mover)) {
                    found(before, false);
                }
            }
        }

        // The tile that was pressed under white's rule is grey now.
        for tile in members(self.tiles(Grey)) {
            found(self.toggled(tile, White), true);
            if self.color(CENTRE) == White {
                found(self.toggled(tile, Blue), true);
            }
        }

        // Red's rule leaves no white. Every black was white, and any tile of the pressed colour may have
        // been black, except the one that was pressed.
        if self.tiles(White) == 0 {
            let whites_restored = self.painted(self.tiles(Black), White);
            let mut unpaint = |own: u64| {
                let mut were_black = 0;
                while were_black != own {
                    found(whites_restored.painted(were_black, Black), true);
                    were_black = were_black.wrapping_sub(own) & own;
                }
            };
            unpaint(self.tiles(Red));
            if self.color(CENTRE) == Red {
                unpaint(self.tiles(Blue));
            }
        }

        // Orange's rule leaves the pressed tile agreeing with its neighbours.
        for tile in (0..9).filter(|&tile| self.majority(tile) == Some(self.color(tile))) {
            found(self.painted(only(tile), Orange), true);
            if tile != CENTRE && self.color(CENTRE) == Orange {
                found(self.painted(only(tile), Blue), true);
            }
        }
    }
}
