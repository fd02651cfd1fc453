//! Breadth-first search for any board and metric.
//!
//! 1. Sweep outward from the start until a layer holds goals.
//! 2. Sweep back from all those goals, keeping to ever earlier layers: these are the positions on shortest paths.
//! 3. From the start, always play the first move that stays on one. That is the canonical solution,
//!    although the sweeps never knew which block was which.

pub mod space;
pub mod sweep;

use super::Answer;
use crate::search::{Done, Engine, Memory, OutOfMemory, Solution, Step, Working, run_steps};
use crate::sliding::model::{Board, Cell, Metric, Move, Puzzle, join_steps};
use space::Space;
use sweep::Sweep;

pub struct BreadthFirst<S> {
    puzzle: Puzzle,
    metric: Metric,
    space: S,
    outward: Sweep,
    homeward: Sweep,
    /// The optimum, once the outward sweep is over.
    length: Option<usize>,
}

impl<S: Space> BreadthFirst<S> {
    /// The puzzle must not be solved already.
    pub fn new(puzzle: &Puzzle, metric: Metric, space: S, memory: &Memory) -> Result<Self, OutOfMemory> {
        let (mut outward, homeward) = (Sweep::new(&space, memory)?, Sweep::new(&space, memory)?);
        outward.positions.insert(&space.encode(&puzzle.corners()))?;
        Ok(Self { puzzle: puzzle.clone(), metric, space, outward, homeward, length: None })
    }

    #[inline(never)]
    fn step_homeward(&mut self, length: usize) -> Step<Answer> {
        if self.homeward.is_between_layers() && self.homeward.depth() + 1 == length {
            return Ok(Done(Some(self.walk(length))));
        }
        let outward = &self.outward;
        self.homeward.step(&mut self.space, |space, keys, depth| {
            let earlier =
                keys.chunks_exact(space.key_words()).filter(|key| outward.is_in_layer(key, length - depth));
            *keys = earlier.flatten().copied().collect();
            Ok(())
        })?;
        Ok(Working)
    }

    fn walk(&self, length: usize) -> Solution<Move> {
        let is_on_path = |corners: &[_], left| self.homeward.is_in_layer(&self.space.encode(corners), left);
        walk(&self.puzzle, self.metric, length, &is_on_path)
    }

    #[inline(always)]
    fn step(&mut self) -> Step<Answer> {
        let goals = &mut self.homeward.positions;
        if goals.grow_if_crowded()? {
            return Ok(Working);
        }
        // Once there is a goal, all that is wanted from its layer is the other goals.
        self.space.keep_to_target(goals.len() > 0 && self.length.is_none());
        if let Some(length) = self.length {
            return self.step_homeward(length);
        }
        if goals.len() > 0 && self.outward.is_between_layers() {
            if !self.outward.positions.grow_if_crowded()? {
                self.length = Some(self.outward.depth());
            }
            return Ok(Working);
        }
        if self.outward.is_exhausted() {
            return Ok(Done(None));
        }
        self.outward.step(&mut self.space, |space, keys, _| {
            for key in keys.chunks_exact(space.key_words()) {
                if space.is_goal(key) {
                    goals.insert(key)?;
                }
            }
            if goals.len() > 0 {
                // The rest of the goals' layer will never be expanded.
                keys.clear();
            }
            Ok(())
        })?;
        Ok(Working)
    }
}

/// Plays, `length` times, the first move to a position that `is_on_path` with that many moves left.
fn walk(
    puzzle: &Puzzle,
    metric: Metric,
    length: usize,
    is_on_path: &dyn Fn(&[Cell], usize) -> bool,
) -> Solution<Move> {
    let mut board = Board::new(puzzle);
    let mut corners = puzzle.corners();
    let mut moves = Vec::new();
    for left in (0..length).rev() {
        for block in 0..corners.len() {
            let from = corners[block];
            let stops = puzzle.stops(&mut board, block, metric);
            let chosen = stops.iter().position(|stop| {
                corners[block] = stop.corner;
                if left == 0 {
                    puzzle.is_solved_at(&|block| corners[block])
                } else {
                    is_on_path(&corners, left)
                }
            });
            if let Some(index) = chosen {
                moves.extend(puzzle.slides_to(block, from, &stops, index));
                board.put(block, corners[block]);
                break;
            }
            corners[block] = from;
        }
    }
    Solution { moves: join_steps(moves), length }
}

impl<S: Space> Engine for BreadthFirst<S> {
    type Answer = Answer;

    fn run(&mut self, fuel: &mut usize, state_cap: usize) -> Step<Answer> {
        run_steps(self, fuel, state_cap, Self::step)
    }

    #[inline(always)]
    fn states(&self) -> usize {
        self.outward.positions.len()
    }

    fn lower_bound(&self) -> usize {
        self.outward.depth().max(1)
    }
}
