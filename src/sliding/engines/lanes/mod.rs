//! The fastest engine: breadth-first search for classic boards, up to 36 cells of lane-bound blocks.
//!
//! Moves are tried in canonical order, so every position is first reached by its canonical path, and the
//! first position found one slide from the goal is on the canonical solution.
//!
//! **Sleeping moves.** Suppose that `a` comes before `b` in canonical order, and can be played before or
//! after it with the same result. Then no canonical path plays `b, a`, since `a, b` is as short and earlier.
//! So after `b`, the move `a` *sleeps*, and it sleeps on while it commutes with each move played. Two legal
//! moves that leave each other's ends free fail to commute only if one ends on a cell that the other jumps:
//!
//! ```text
//! . . B . .
//! . . B . .      A can cross the board and then B go down, but not the other way round.
//! A A . . .      So A's slide wakes that move of B.
//! ```
//!
//! The block that has just moved sleeps too: its two slides would be one.

mod move_set;
mod rank_set;
mod tables;

use std::collections::VecDeque;

use move_set::MoveSet;
use rank_set::RankSet;
pub use tables::Tables;

use super::Answer;
use crate::search::{Done, Engine, Lease, Memory, OutOfMemory, Paged, Solution, Step, Working};
use crate::sliding::model::{Move, Puzzle};

/// A block has a bit for each place in each direction, so at most half the bits are legal at once.
const MAX_BRANCHING: usize = 64;
const PAGE_NODES: usize = 256;
const SLIDE_BITS: u32 = 7;

/// A position that waits to be expanded.
#[derive(Clone, Copy, Default)]
struct Node {
    free: MoveSet,
    first_steps: MoveSet,
    /// The legal moves that do not sleep.
    awake: MoveSet,
    nibbles: u64,
    rank: u32,
    /// `| the parent's index in the trail | the slide's bit |`
    link: u32,
}

/// A stretch of the queue.
struct Page {
    nodes: Box<[Node; PAGE_NODES]>,
    len: usize,
}

pub struct Lanes {
    puzzle: Puzzle,
    tables: Tables,
    seen: RankSet,
    /// The link of each expanded position.
    trail: Paged<u32>,

    /// The queue: the rest of `reading`, then `waiting`, then `writing`. Read pages are used again.
    reading: Page,
    cursor: usize,
    waiting: VecDeque<Page>,
    writing: Page,
    spare: Vec<Page>,
    lease: Lease,

    /// The layer being expanded, and how many of its nodes are left.
    depth: usize,
    left_in_layer: usize,
}

impl Lanes {
    pub fn new(puzzle: &Puzzle, tables: Tables, memory: &Memory) -> Result<Self, OutOfMemory> {
        let mut start = Node { free: MoveSet::new(!0), ..Node::default() };
        for (block, &place) in tables.start.iter().enumerate() {
            let place = tables.place(block, (place as u64) << (4 * block));
            start.free = start.free ^ place.obstructs;
            start.first_steps = start.first_steps | place.first_steps;
            start.nibbles |= place.nibble;
            start.rank += place.rank;
        }
        start.awake = tables.legal(start.free, start.first_steps);

        let mut seen = RankSet::new(memory)?;
        seen.insert(start.rank)?;
        let mut lease = memory.lease();
        let mut reading = Page { nodes: lease.page()?, len: 1 };
        reading.nodes[0] = start;
        Ok(Self {
            puzzle: puzzle.clone(),
            tables,
            seen,
            trail: Paged::new(memory),
            reading,
            cursor: 0,
            waiting: VecDeque::new(),
            writing: Page { nodes: lease.page()?, len: 0 },
            spare: Vec::new(),
            lease,
            depth: 0,
            left_in_layer: 1,
        })
    }

    /// Makes sure that there is a node to read and room for its children. `false` if the queue is empty.
    #[inline(never)]
    fn turn_pages(&mut self) -> Result<bool, OutOfMemory> {
        // A link has room for 2^25 parents. The largest 6×6 cluster has about 2^19 positions.
        if (self.trail.len() + PAGE_NODES) >> (u32::BITS - SLIDE_BITS) != 0 {
            return Err(OutOfMemory);
        }
        let is_read = self.cursor == self.reading.len;
        if self.writing.len > PAGE_NODES - MAX_BRANCHING || (is_read && self.waiting.is_empty()) {
            let nodes = self.spare.pop().map_or_else(|| self.lease.page(), |page| Ok(page.nodes))?;
            self.waiting.push_back(std::mem::replace(&mut self.writing, Page { nodes, len: 0 }));
        }
        if is_read && let Some(page) = self.waiting.pop_front() {
            self.spare.push(std::mem::replace(&mut self.reading, page));
            self.cursor = 0;
        }
        if self.left_in_layer == 0 {
            self.depth += 1;
            let queued: usize = self.waiting.iter().map(|page| page.len).sum();
            self.left_in_layer = self.reading.len - self.cursor + queued + self.writing.len;
        }
        Ok(self.left_in_layer > 0)
    }

    /// Expands up to `count` nodes of the page being read, or until a child is one slide from the goal.
    #[inline(never)]
    fn expand(&mut self, count: usize, state_cap: usize) -> Result<Option<Node>, OutOfMemory> {
        let (tables, children) = (&self.tables, &mut *self.writing.nodes);
        let mut written = self.writing.len;
        for node in &self.reading.nodes[self.cursor..self.cursor + count] {
            if written > PAGE_NODES - MAX_BRANCHING || self.seen.len() > state_cap || self.seen.is_crowded() {
                break;
            }
            let parent = (self.trail.len() as u32) << SLIDE_BITS;
            self.trail.push(node.link)?;
            let legal = tables.legal(node.free, node.first_steps);
            let mut later = node.awake;
            while !later.is_empty() {
                let bit = later.first();
                let slide = &tables.slides[bit];
                let (from, to) = (tables.place(slide.block, node.nibbles), &slide.end);
                later = later ^ slide.bit;
                let rank = node.rank - from.rank + to.rank;
                let is_new = self.seen.insert(rank)?;

                let free = node.free ^ from.obstructs ^ to.obstructs;
                let first_steps = node.first_steps ^ from.first_steps ^ to.first_steps;
                let asleep = legal.without(later | (from.behind ^ to.behind)) | slide.siblings;
                let child = Node {
                    free,
                    first_steps,
                    awake: tables.legal(free, first_steps).without(asleep),
                    nibbles: node.nibbles ^ from.nibble ^ to.nibble,
                    rank,
                    link: parent | bit as u32,
                };
                if !(child.awake & tables.finishing).is_empty() {
                    return Ok(Some(child));
                }
                // Always written, and kept only if it is new and has a move to try: that needs no branch.
                children[written % PAGE_NODES] = child;
                written += usize::from(is_new & !child.awake.is_empty());
            }
        }
        self.writing.len = written;
        Ok(None)
    }

    /// The solution that follows `link` (`None` at the start) and then takes the target to the goal.
    fn solution(&self, link: Option<u32>) -> Solution<Move> {
        let parent = |link: &u32| Some((link >> SLIDE_BITS) as usize).filter(|&index| index > 0);
        let links: Vec<u32> = std::iter::successors(link, |link| Some(self.trail[parent(link)?])).collect();
        let mut places = self.tables.start.clone();
        let mut corners = self.puzzle.corners();
        let mut moves = Vec::with_capacity(links.len() + 1);
        for link in links.into_iter().rev() {
            let slide = &self.tables.slides[link as usize % (1 << SLIDE_BITS)];
            let (block, place) = (slide.block, (slide.end.nibble >> (4 * slide.block)) as usize);
            let axis = self.puzzle.directions(block)[0].axis();
            let amount = place as i32 - std::mem::replace(&mut places[block], place) as i32;
            corners[block] = corners[block].shifted(axis, amount);
            moves.push(Move { id: self.puzzle.blocks[block].id, amount, axis });
        }
        moves.push(self.puzzle.move_between(
            self.puzzle.target,
            corners[self.puzzle.target],
            self.puzzle.goal,
        ));
        Solution { length: moves.len(), moves }
    }
}

impl Engine for Lanes {
    type Answer = Answer;

    fn run(&mut self, fuel: &mut usize, state_cap: usize) -> Step<Answer> {
        if self.trail.len() == 0 && !(self.reading.nodes[0].awake & self.tables.finishing).is_empty() {
            return Ok(Done(Some(self.solution(None))));
        }
        while *fuel > 0 && self.states() <= state_cap {
            if self.seen.is_crowded() {
                *fuel -= 1;
                self.seen.grow()?;
                continue;
            }
            if !self.turn_pages()? {
                return Ok(Done(None));
            }
            let before = self.trail.len();
            let count = (self.reading.len - self.cursor).min(self.left_in_layer).min(*fuel);
            if let Some(node) = self.expand(count, state_cap)? {
                return Ok(Done(Some(self.solution(Some(node.link)))));
            }
            let expanded = self.trail.len() - before;
            self.cursor += expanded;
            self.left_in_layer -= expanded;
            *fuel -= expanded;
        }
        Ok(Working)
    }

    fn states(&self) -> usize {
        self.seen.len()
    }

    /// No position up to this layer is one slide from the goal.
    fn lower_bound(&self) -> usize {
        if self.trail.len() == 0 { 1 } else { self.depth + 2 }
    }
}
