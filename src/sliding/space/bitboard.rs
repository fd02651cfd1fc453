//! The space of a board of up to 64 cells, where a set of cells is one word. [`Layout`] shows the keys.

use super::Space;
use super::layout::{Kind, Layout, MAX_PLANES, bits};
use crate::sliding::geometry::Cell;
use crate::sliding::puzzle::Metric;

/// `WORDS` is the layout's key length, fixed at compile time so that keys stay in registers.
pub struct BitboardSpace<const WORDS: usize>(pub Layout);

/// `key` with a block of `kind` put on `cell`, or taken off it.
#[inline(always)]
fn toggled<const WORDS: usize>(mut key: [u64; WORDS], kind: &Kind, cell: usize) -> [u64; WORDS] {
    for (word, mark) in key.iter_mut().zip(&kind.marks[cell % 64]) {
        *word ^= mark;
    }
    key
}

impl Layout {
    /// The kind of the block whose corner is `cell`.
    #[inline(always)]
    fn kind_at(&self, [a, b, c]: [u64; MAX_PLANES], cell: usize) -> &Kind {
        &self.kinds[(a >> cell & 1 | (b >> cell & 1) << 1 | (c >> cell & 1) << 2) as usize - 1]
    }

    /// The empty cells, and the corners of the blocks that have one next to their top row or left column.
    /// No other block can move.
    #[inline(always)]
    fn survey(&self, planes: [u64; MAX_PLANES]) -> (u64, u64) {
        let mut empty = self.floor;
        for kind in &self.kinds {
            // Blocks do not overlap, so the product has no carries: it stamps the shape at every corner.
            empty ^= kind.corners(planes).wrapping_mul(kind.shape);
        }
        let mut loose = 0;
        for kind in &self.kinds {
            let [left, right, up, down] = kind.may_go;
            let beside = left & empty << 1 | right & empty.wrapping_shr(kind.to_right);
            let above_or_below =
                up & empty.wrapping_shl(self.width) | down & empty.wrapping_shr(kind.to_below);
            loose |= kind.corners(planes) & (beside | above_or_below);
        }
        (empty, loose)
    }

    /// The corners that the block of `kind` at `from` can reach in one move.
    #[inline(always)]
    fn stops(&self, kind: &Kind, from: usize, empty: u64) -> u64 {
        let erode = |set: u64, round: usize| set & set >> kind.erosions[round];
        let wide_enough = erode(erode(erode(empty | kind.shape << from, 0), 1), 2);
        let fits = erode(erode(erode(wide_enough, 3), 4), 5);
        let [left, right, up, down] = kind.may_go;
        let sideways = |set: u64| set | ((set & left) >> 1 | (set & right) << 1) & fits;
        let upright = |set: u64| {
            set | ((set & up).wrapping_shr(self.width) | (set & down).wrapping_shl(self.width)) & fits
        };

        let start = 1 << from;
        let (mut row, mut column) = (sideways(start), upright(start));
        if self.metric == Metric::Steps {
            return (row | column) ^ start;
        }
        let turns = if self.metric == Metric::Moves { !0 } else { 0 };
        // Two cells a round, so that most floods take the same, well predicted, number of rounds.
        loop {
            row = sideways(row | column & turns);
            column = upright(column | row & turns);
            let before = row | column;
            row = sideways(row | column & turns);
            column = upright(column | row & turns);
            if row | column == before {
                return before ^ start;
            }
        }
    }
}

impl<const WORDS: usize> Space for BitboardSpace<WORDS> {
    #[inline(always)]
    fn key_words(&self) -> usize {
        WORDS
    }

    fn step_weight(&self) -> usize {
        2
    }

    fn encode(&self, corners: &[Cell]) -> Vec<u64> {
        self.0.encode(corners)
    }

    fn decode(&self, key: &[u64]) -> Vec<Cell> {
        self.0.decode(key)
    }

    #[inline(always)]
    fn is_goal(&self, key: &[u64]) -> bool {
        // The target's code is 1.
        let [a, b, c] = self.0.planes(&key[..WORDS]);
        a & !b & !c == self.0.goal
    }

    #[inline(always)]
    fn neighbours(&mut self, key: &[u64], batch: &mut Vec<u64>) -> bool {
        let layout = &self.0;
        let key: [u64; WORDS] = *key.first_chunk().expect("keys have this length");
        let planes = layout.planes(&key);
        let mut image = [0; WORDS];
        if layout.merges_mirrors {
            for cell in bits(planes[0] | planes[1] | planes[2]) {
                let kind = layout.kind_at(planes, cell);
                image = toggled(image, kind, kind.mirrored[cell].into());
            }
        }
        let (empty, loose) = layout.survey(planes);
        for from in bits(loose) {
            let kind = layout.kind_at(planes, from);
            let (lifted, lifted_image) =
                (toggled(key, kind, from), toggled(image, kind, kind.mirrored[from].into()));
            for to in bits(layout.stops(kind, from, empty)) {
                let mut next = toggled(lifted, kind, to);
                if layout.merges_mirrors {
                    next = lesser(next, toggled(lifted_image, kind, kind.mirrored[to].into()));
                }
                for word in &next {
                    batch.push(*word);
                }
            }
        }
        false
    }
}

#[inline(always)]
fn lesser<const WORDS: usize>(mut a: [u64; WORDS], b: [u64; WORDS]) -> [u64; WORDS] {
    if WORDS > 1 {
        return a.min(b);
    }
    // A single word needs no branch.
    a[0] = a[0].min(b[0]);
    a
}
