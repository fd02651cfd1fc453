//! The space of a board whose blocks share at most 128 cells. [`Layout`] shows the keys.
//!
//! **Notes.** The positions that differ only in where one move puts one block are all one move from each
//! other: under `moves` its whole room, under `slides` its row or its column.
//!
//! ```text
//! A . .     . A .     . . A      Whichever of these is expanded first lists the other two,
//! ```
//!
//! so they need not try that move again. Each key carries a bit for each such move that has been listed already.
//! A block's bit goes by its turn in `standing`.

use std::ops::{BitAnd, BitXor, Range};

use super::cookbook::Cookbook;
use super::layout::{Field, Layout, MAX_BLOCKS, MAX_CRAMPED_WORDS};
use super::words::{least, xor};
use super::{KEYS_PER_BATCH, Space};
use crate::search::{KeyFormat, PositionSet, bits};
use crate::sliding::model::{Cell, Metric};

/// A set of shared cells.
pub trait Cells: Copy + Default + Eq + BitAnd<Output = Self> + BitXor<Output = Self> {
    fn narrowed(cells: u128) -> Self;

    #[inline(always)]
    fn avoids(self, other: Self) -> bool {
        self & other == Self::default()
    }
}

impl Cells for u64 {
    fn narrowed(cells: u128) -> Self {
        cells as Self
    }
}

impl Cells for u128 {
    fn narrowed(cells: u128) -> Self {
        cells
    }
}

/// What a block at one place contributes to a key, or to the key of the mirror image.
#[derive(Clone, Copy)]
struct Stamp<const WORDS: usize> {
    mark: [u64; WORDS],
    /// The block's turn in `standing` is this number, plus the number of bits that a key has in `earlier`.
    turn: u32,
    earlier: [u64; WORDS],
}

struct Place<C, const WORDS: usize> {
    cells: C,
    /// By direction, the cells that a step enters; all of them if there is no such step.
    entered: [C; 4],
    steps: [u16; 4],
    can_finish: bool,
    stamp: Stamp<WORDS>,
    image: Stamp<WORDS>,
}

/// `WORDS` is the length of a key, fixed at compile time so that keys stay in registers.
pub struct BitboardSpace<C, const WORDS: usize> {
    layout: Layout,
    metric: Metric,
    places: Vec<Place<C, WORDS>>,
    /// The bits of a key that each stand for a place, and which place that is.
    place_bits: [u64; WORDS],
    place_of_bit: [[u16; 64]; WORDS],
    goal_pattern: [[u64; WORDS]; 2],
    keeps_to_goals: bool,
    cookbook: Option<Cookbook<WORDS>>,
    /// The places that a block can move to, and for each place the last flood that reached it.
    stops: Vec<u16>,
    flooded: Vec<u32>,
    floods: u32,
}

impl<const WORDS: usize> Stamp<WORDS> {
    /// The key with the block put down, and the block's turn in it.
    #[inline(always)]
    fn onto(&self, lifted: [u64; WORDS]) -> ([u64; WORDS], u32) {
        let earlier: u32 = (0..WORDS).map(|word| (lifted[word] & self.earlier[word]).count_ones()).sum();
        (xor(lifted, &self.mark), self.turn + earlier)
    }
}

impl<C: Cells, const WORDS: usize> BitboardSpace<C, WORDS> {
    pub fn new(layout: Layout, metric: Metric) -> Self {
        let (mut place_bits, mut place_of_bit) = ([0; WORDS], [[0; 64]; WORDS]);
        for (index, place) in (0..).zip(&layout.places).filter(|(_, place)| place.field.is_none()) {
            place_bits[place.mark.word] |= place.mark.value;
            place_of_bit[place.mark.word][place.mark.value.trailing_zeros() as usize] = index;
        }
        let stamp = |index: usize| {
            let (place, mut mark, mut earlier) = (layout.places[index], [0; WORDS], [0; WORDS]);
            let word = place.mark.word;
            mark[word] = place.mark.value;
            if place.field.is_none() {
                earlier = std::array::from_fn(|other| if other <= word { place_bits[other] } else { 0 });
                earlier[word] &= place.mark.value - 1;
            }
            Stamp { mark, turn: place.field.unwrap_or(layout.fields.len()) as u32, earlier }
        };
        let places = layout.places.iter().enumerate().map(|(index, place)| Place {
            cells: C::narrowed(place.cells),
            entered: place.steps.map(usize::from).map(|next| {
                C::narrowed(if next == index { !0 } else { layout.places[next].cells & !place.cells })
            }),
            steps: place.steps,
            can_finish: place.can_finish,
            stamp: stamp(index),
            image: stamp(place.image),
        });
        Self {
            metric,
            places: places.collect(),
            place_bits,
            place_of_bit,
            goal_pattern: layout.goal_pattern().map(|words| std::array::from_fn(|word| words[word])),
            keeps_to_goals: false,
            cookbook: (WORDS <= MAX_CRAMPED_WORDS && layout.is_cramped).then(|| Cookbook::new(&layout)),
            stops: vec![0; layout.places.len() + 1],
            flooded: vec![0; layout.places.len()],
            floods: 0,
            layout,
        }
    }

    /// Lists the place of every block: the lone ones first, then the others in the order of their bits.
    #[inline(always)]
    fn standing<'a>(&self, key: &[u64; WORDS], list: &'a mut [u16; MAX_BLOCKS]) -> &'a [u16] {
        let mut count = 0;
        for &Field { word, shift, mask, first_place } in &self.layout.fields {
            list[count % MAX_BLOCKS] = (first_place + ((key[word % WORDS] >> shift) as usize & mask)) as u16;
            count += 1;
        }
        for (word, places) in self.place_of_bit.iter().enumerate() {
            for bit in bits(key[word] & self.place_bits[word]) {
                list[count % MAX_BLOCKS] = places[bit];
                count += 1;
            }
        }
        &list[..count]
    }

    /// Fills `stops` from index 1 with the places that any path from `from` reaches, and gives their end.
    #[inline(always)]
    fn flood(&mut self, from: u16, others: C) -> usize {
        self.floods = self.floods.wrapping_add(1);
        if self.floods == 0 {
            self.flooded.fill(0);
            self.floods = 1;
        }
        let (places, stops, flooded, now) =
            (&self.places[..], &mut self.stops[..], &mut self.flooded[..], self.floods);
        (stops[0], flooded[usize::from(from)]) = (from, now);
        let (mut read, mut end) = (0, 1);
        while read < end {
            let place = &places[usize::from(stops[read])];
            for direction in 0..4 {
                // Always written, and kept only if it is open and new: that needs no branch.
                let next = place.steps[direction];
                stops[end] = next;
                let is_new = std::mem::replace(&mut flooded[usize::from(next)], now) != now;
                end += usize::from(is_new & place.entered[direction].avoids(others));
            }
            read += 1;
        }
        end
    }

    /// As [`Self::flood`], for straight moves along one axis.
    #[inline(always)]
    fn slide(&mut self, from: u16, others: C, axis: usize) -> usize {
        let mut end = 1;
        for direction in [2 * axis % 4, (2 * axis + 1) % 4] {
            let mut at = from;
            loop {
                let place = &self.places[usize::from(at)];
                if place.steps[direction] == at || !place.entered[direction].avoids(others) {
                    break;
                }
                at = place.steps[direction];
                self.stops[end] = at;
                end += 1;
                if self.metric == Metric::Steps {
                    break;
                }
            }
        }
        end
    }

    /// Under `moves`, the first axis stands for both.
    #[inline(always)]
    fn list_stops(&mut self, from: u16, others: C, axis: usize) -> usize {
        match self.metric {
            Metric::Moves => self.flood(from, others),
            _ => self.slide(from, others, axis),
        }
    }

    /// Teaches the cookbook every move that some position with these empty cells could have.
    #[cold]
    #[inline(never)]
    fn learn(&mut self, key: &[u64; WORDS], empty: u64) {
        let (occupied, mut moves) = (C::narrowed(!u128::from(empty)), Vec::with_capacity(64));
        for from in 0..self.places.len() as u16 {
            let Place { cells, ref entered, .. } = self.places[usize::from(from)];
            let is_loose = entered.iter().fold(false, |any, cells| any | cells.avoids(occupied));
            if is_loose & (cells & occupied == cells) {
                for axis in 0..if self.metric == Metric::Moves { 1 } else { 2 } {
                    let end = self.list_stops(from, occupied ^ cells, axis);
                    moves.extend(self.stops[1..end].iter().map(|&to| [from.into(), to.into(), axis]));
                }
            }
        }
        if let Some(cookbook) = &mut self.cookbook {
            cookbook.learn(&self.layout, self.metric, key, &moves);
        }
    }

    #[inline(never)]
    fn expand_by_cookbook(
        &mut self,
        positions: &PositionSet,
        indexes: Range<usize>,
        batch: &mut Vec<u64>,
    ) -> usize {
        let mut index = indexes.start;
        while let Some(cookbook) = self.cookbook.as_ref().filter(|_| index < indexes.end) {
            let key = *positions.key(index).first_chunk().expect("keys have this length");
            match cookbook.neighbours(key, batch) {
                Ok(()) => index += 1,
                Err(empty) => self.learn(&key, empty),
            }
        }
        index
    }

    #[inline(always)]
    fn neighbours(&mut self, mut key: [u64; WORDS], list: &mut [u16; MAX_BLOCKS], batch: &mut Vec<u64>) {
        let (notes, merges_mirrors) = (self.layout.notes, self.layout.merges_mirrors);
        let listed = key[0] & notes;
        key[0] ^= listed;
        let standing = self.standing(&key, list);
        let (mut occupied, mut image) = (C::default(), [0; WORDS]);
        for &at in standing {
            let place = &self.places[usize::from(at)];
            (occupied, image) = (occupied ^ place.cells, xor(image, &place.image.mark));
        }
        // By axis, the blocks that can take a step.
        let mut loose = [0u64; 2];
        for &at in standing.iter().rev() {
            let [left, right, up, down] =
                self.places[usize::from(at)].entered.map(|cells| cells.avoids(occupied));
            loose = [loose[0] << 1 | u64::from(left | right), loose[1] << 1 | u64::from(up | down)];
        }
        if self.metric == Metric::Moves {
            loose = [loose[0] | loose[1], 0];
        }

        for (axis, loose) in loose.into_iter().enumerate() {
            let first_note = (axis * standing.len()) as u32;
            for turn in bits(loose & !listed.wrapping_shr(first_note)) {
                let from = standing[turn];
                let place = &self.places[usize::from(from)];
                if self.keeps_to_goals && !place.can_finish {
                    continue;
                }
                let (lifted, lifted_image) = (xor(key, &place.stamp.mark), xor(image, &place.image.mark));
                let others = occupied ^ place.cells;
                let end = self.list_stops(from, others, axis);
                for &to in &self.stops[1..end] {
                    let place = &self.places[usize::from(to)];
                    let note = |turn: u32| 1u64.wrapping_shl(first_note + turn) & notes;
                    let (mut next, turn) = place.stamp.onto(lifted);
                    if merges_mirrors {
                        let (mirrored, mirrored_turn) = place.image.onto(lifted_image);
                        next = least([next, mirrored], [note(turn), note(mirrored_turn)]);
                    } else {
                        next[0] |= note(turn);
                    }
                    batch.extend_from_slice(&next);
                }
            }
        }
    }
}

impl<C: Cells, const WORDS: usize> Space for BitboardSpace<C, WORDS> {
    fn format(&self) -> KeyFormat {
        KeyFormat { words: WORDS, notes: self.layout.notes }
    }

    fn step_weight(&self) -> usize {
        8
    }

    fn encode(&self, corners: &[Cell]) -> Option<Vec<u64>> {
        self.layout.encode(corners, WORDS)
    }

    fn decode(&self, key: &[u64]) -> Vec<Cell> {
        self.layout.decode(key)
    }

    fn allows_goals(&self) -> bool {
        self.layout.allows_goals()
    }

    fn pick_goals(&self, keys: &[u64], goals: &mut Vec<u64>) {
        let [mask, pattern] = &self.goal_pattern;
        for key in keys.as_chunks::<WORDS>().0 {
            let differences = (0..WORDS).fold(0, |any, word| any | key[word] & mask[word] ^ pattern[word]);
            if differences == 0 && self.layout.is_goal(key) {
                goals.extend_from_slice(key);
            }
        }
    }

    fn keep_to_goals(&mut self, is_set: bool) {
        self.keeps_to_goals = is_set;
    }

    fn expand(&mut self, positions: &PositionSet, indexes: Range<usize>, batch: &mut Vec<u64>) -> usize {
        if WORDS <= MAX_CRAMPED_WORDS && self.cookbook.is_some() {
            return self.expand_by_cookbook(positions, indexes, batch);
        }
        let mut list = [0; MAX_BLOCKS];
        for index in indexes.clone() {
            if batch.len() >= KEYS_PER_BATCH * WORDS {
                return index;
            }
            let key = positions.key(index).first_chunk().expect("keys have this length");
            self.neighbours(*key, &mut list, batch);
        }
        indexes.end
    }
}
