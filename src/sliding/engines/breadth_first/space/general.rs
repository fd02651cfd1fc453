//! The space of any board: any size, any rectangles. It moves blocks by the plain rules.

use std::collections::BinaryHeap;

use super::{Packing, Space, kinds};
use crate::sliding::model::{Board, Cell, Metric, Puzzle, Stop};

/// A key can be kilobytes long and have a million neighbours, so they are handed out a few at a time.
const KEYS_PER_BATCH: usize = 64;

pub struct GeneralSpace {
    puzzle: Puzzle,
    metric: Metric,
    packing: Packing,
    /// Groups of like free blocks, whose fields are kept in reading order. Lane-bound ones cannot swap.
    groups: Vec<Vec<usize>>,
    /// For each block in a group: which one, and where in it.
    membership: Vec<Option<(usize, usize)>>,
    board: Board,
    corners: Vec<Cell>,
    /// The block whose moves are being handed out, if a position is open, and the moves left.
    current: Option<usize>,
    pending: Vec<Stop>,
    keeps_to_target: bool,
}

impl GeneralSpace {
    pub fn new(puzzle: &Puzzle, metric: Metric) -> Self {
        let mut groups = kinds(puzzle);
        groups.retain(|group| group.len() > 1 && puzzle.lane(group[0]).is_none());
        let mut membership = vec![None; puzzle.blocks.len()];
        for (index, group) in groups.iter().enumerate() {
            for (rank, &block) in group.iter().enumerate() {
                membership[block] = Some((index, rank));
            }
        }
        Self {
            puzzle: puzzle.clone(),
            metric,
            packing: Packing::new(puzzle),
            groups,
            membership,
            board: Board::new(puzzle),
            corners: puzzle.corners(),
            current: None,
            pending: Vec::new(),
            keeps_to_target: false,
        }
    }

    /// Moves `block` to `corner` in `key`, shifting its group's fields to keep them in order.
    fn relocate(&self, key: &mut [u64], block: usize, corner: Cell) {
        let Some((group, mut rank)) = self.membership[block] else {
            return self.packing.write(key, block, corner);
        };
        let group = &self.groups[group];
        while rank > 0 && self.corners[group[rank - 1]] > corner {
            self.packing.write(key, group[rank], self.corners[group[rank - 1]]);
            rank -= 1;
        }
        while corner > self.corners[block]
            && group.get(rank + 1).is_some_and(|&next| self.corners[next] < corner)
        {
            self.packing.write(key, group[rank], self.corners[group[rank + 1]]);
            rank += 1;
        }
        self.packing.write(key, group[rank], corner);
    }
}

impl Space for GeneralSpace {
    fn key_words(&self) -> usize {
        self.packing.words()
    }

    fn step_weight(&self) -> usize {
        (8 + self.key_words()).min(64)
    }

    fn encode(&self, corners: &[Cell]) -> Vec<u64> {
        let mut key = self.packing.pack(corners);
        for group in &self.groups {
            // A heap sorts in a fraction of the code that `sort` would add to the wasm.
            let places =
                group.iter().map(|&block| corners[block]).collect::<BinaryHeap<_>>().into_sorted_vec();
            for (&block, place) in group.iter().zip(places) {
                self.packing.write(&mut key, block, place);
            }
        }
        key
    }

    fn decode(&self, key: &[u64]) -> Vec<Cell> {
        (0..self.corners.len()).map(|block| self.packing.read(key, block)).collect()
    }

    fn is_goal(&self, key: &[u64]) -> bool {
        self.puzzle.is_solved_at(&|block| self.packing.read(key, block))
    }

    fn keep_to_target(&mut self, is_set: bool) {
        self.keeps_to_target = is_set && self.puzzle.is_plain();
    }

    fn neighbours(&mut self, key: &[u64], batch: &mut Vec<u64>) -> bool {
        if self.current.is_none() {
            for (block, corner) in self.corners.iter_mut().enumerate() {
                *corner = self.packing.read(key, block);
            }
            self.board.arrange(&self.corners);
        }
        while batch.len() < KEYS_PER_BATCH * key.len() {
            if let (Some(block), Some(stop)) = (self.current, self.pending.pop()) {
                let start = batch.len();
                batch.extend(key.iter().copied());
                self.relocate(&mut batch[start..], block, stop.corner);
                continue;
            }
            // The target goes first, as only its moves can reach the goal.
            let target = self.puzzle.target;
            self.current = match self.current {
                None => Some(target),
                Some(_) if self.keeps_to_target => None,
                Some(block) => Some((block + 1) % self.corners.len()).filter(|&next| next != target),
            };
            let Some(block) = self.current else { return false };
            self.pending = self.puzzle.stops(&mut self.board, block, self.metric);
        }
        true
    }
}
