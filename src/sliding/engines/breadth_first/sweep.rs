//! Breadth-first expansion of a set of positions, layer by layer.

use std::ops::Range;

use super::space::Space;
use crate::search::{Memory, OutOfMemory, PositionSet};

/// Look-ups go faster in batches.
const KEYS_PER_STEP: usize = 96;

/// Positions in order of their distance from the seeds. No parents are stored: a slide can be undone,
/// so a path is found again by looking for a neighbour in the layer before.
pub struct Sweep {
    pub positions: PositionSet,
    /// Where each layer starts in `positions`. The last is the layer being filled, the one before it being expanded.
    layer_starts: Vec<usize>,
    next: usize,
    batch: Vec<u64>,
}

impl Sweep {
    /// An empty sweep. Whatever is in `positions` at the first step is layer 0.
    pub fn new(space: &impl Space, memory: &Memory) -> Result<Self, OutOfMemory> {
        let positions = PositionSet::new(space.key_words(), memory)?;
        Ok(Self { positions, layer_starts: vec![0], next: 0, batch: Vec::new() })
    }

    /// The number of the layer being filled. Every earlier layer is complete.
    pub fn depth(&self) -> usize {
        self.layer_starts.len() - 1
    }

    /// Whether the layer being filled is complete too, so that the next step starts another.
    #[inline(always)]
    pub fn is_between_layers(&self) -> bool {
        Some(&self.next) == self.layer_starts.last()
    }

    #[inline(always)]
    pub fn is_exhausted(&self) -> bool {
        self.next == self.positions.len()
    }

    /// The indexes of the positions at distance `depth`.
    pub fn layer(&self, depth: usize) -> Range<usize> {
        let start = |depth: usize| self.layer_starts.get(depth).copied().unwrap_or(self.positions.len());
        start(depth)..start(depth + 1)
    }

    pub fn is_in_layer(&self, key: &[u64], depth: usize) -> bool {
        self.positions.find(key).is_some_and(|index| self.layer(depth).contains(&index))
    }

    /// Expands the next few positions, or part of one. `sift` sees their neighbours' keys end to end, with
    /// their layer, and what it leaves is stored. The sweep must not be exhausted.
    #[inline(always)]
    pub fn step<S: Space>(
        &mut self,
        space: &mut S,
        sift: impl FnOnce(&S, &mut Vec<u64>, usize) -> Result<(), OutOfMemory>,
    ) -> Result<(), OutOfMemory> {
        if self.positions.grow_if_crowded()? {
            return Ok(());
        }
        self.gather(space)?;
        let depth = self.depth();
        sift(space, &mut self.batch, depth)?;
        self.store(space)
    }

    #[inline(never)]
    fn gather<S: Space>(&mut self, space: &mut S) -> Result<(), OutOfMemory> {
        if self.is_between_layers() {
            self.layer_starts.try_reserve(1).map_err(|_| OutOfMemory)?;
            self.layer_starts.push(self.positions.len());
        }
        self.batch.clear();
        while !space.neighbours(self.positions.key(self.next), &mut self.batch) {
            self.next += 1;
            if self.is_between_layers() || self.batch.len() >= KEYS_PER_STEP * space.key_words() {
                break;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn store<S: Space>(&mut self, space: &S) -> Result<(), OutOfMemory> {
        self.positions.drop_recent(&mut self.batch, space.key_words());
        self.positions.insert_all(&self.batch, space.key_words())
    }
}
