//! The space of a board of up to 64 cells, where a set of cells is one word. [`Layout`] shows the keys.

use super::Space;
use super::cramped::Cookbook;
use super::layout::{Kind, Layout, MAX_PLANES, MAX_WORDS};
use crate::search::bits;
use crate::sliding::model::{Cell, Metric};

/// `WORDS` is the layout's key length, fixed at compile time so that keys stay in registers.
pub struct BitboardSpace<const WORDS: usize> {
    layout: Layout,
    cookbook: Option<Cookbook>,
    /// The bits of the goal cell in a key, and what they are when the target is there.
    goal_mask: [u64; MAX_WORDS],
    goal_mark: [u64; MAX_WORDS],
}

impl<const WORDS: usize> BitboardSpace<WORDS> {
    pub fn new(layout: Layout) -> Self {
        let (goal_mask, goal_mark) = (layout.marking(layout.goal), layout.kinds[0].marks[layout.goal]);
        Self { cookbook: Cookbook::new(&layout), layout, goal_mask, goal_mark }
    }
}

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

    /// The corners where a block of `kind` has an empty cell next to its top row or left column.
    /// Nowhere else can it move.
    #[inline(always)]
    pub(super) fn beside(&self, kind: &Kind, empty: u64) -> u64 {
        let [left, right, up, down] = kind.may_go;
        let sideways = left & empty << 1 | right & empty.wrapping_shr(kind.to_right);
        sideways | up & empty.wrapping_shl(self.width) | down & empty.wrapping_shr(kind.to_below)
    }

    /// The corners that the block of `kind` at `from` can reach in one move.
    #[inline(always)]
    pub(super) fn stops(&self, kind: &Kind, from: usize, empty: u64) -> u64 {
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
        8
    }

    fn encode(&self, corners: &[Cell]) -> Vec<u64> {
        self.layout.encode(corners)
    }

    fn decode(&self, key: &[u64]) -> Vec<Cell> {
        self.layout.decode(key)
    }

    #[inline(always)]
    fn is_goal(&self, key: &[u64]) -> bool {
        (0..WORDS).fold(0, |differences, word| {
            differences | key[word] & self.goal_mask[word] ^ self.goal_mark[word]
        }) == 0
    }

    #[inline(always)]
    fn neighbours(&mut self, key: &[u64], batch: &mut Vec<u64>) -> bool {
        let layout = &self.layout;
        if let (1, Some(cookbook)) = (WORDS, &mut self.cookbook) {
            cookbook.neighbours(layout, key[0], batch);
            return false;
        }
        let key: [u64; WORDS] = *key.first_chunk().expect("keys have this length");
        let planes = layout.planes(&key);
        let mut image = [0; WORDS];
        if layout.merges_mirrors {
            for cell in bits(planes[0] | planes[1] | planes[2]) {
                let kind = layout.kind_at(planes, cell);
                image = toggled(image, kind, kind.mirrored[cell].into());
            }
        }
        // Blocks do not overlap, so the product has no carries: it stamps the shape at every corner.
        let taken = |kind: &Kind| kind.corners(planes).wrapping_mul(kind.shape);
        let empty = layout.kinds.iter().fold(layout.floor, |empty, kind| empty ^ taken(kind));
        let loose =
            layout.kinds.iter().fold(0, |set, kind| set | kind.corners(planes) & layout.beside(kind, empty));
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
