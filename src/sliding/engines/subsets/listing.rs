//! The proof from a subset for boards with blocks that turn. It refines the subset as a [`Trial`](super::trial)
//! does, but has breadth-first search list the subset's positions.

use crate::search::{BoxedEngine, Done, Engine, Memory, OutOfMemory, Step, Working};
use crate::sliding::engines::{Answer, breadth_first};
use crate::sliding::model::{Board, Direction, Metric, Move, Occupant, Puzzle};

/// Answers only that there is no solution. It gives up with an error, as a runner that drops out of a race does.
pub struct Listing {
    /// In the position that the subsets' solutions have led to. Every move can be undone, so this has a solution
    /// if and only if the start has.
    puzzle: Puzzle,
    is_member: Vec<bool>,
    search: Option<BoxedEngine<Answer>>,
    memory: Memory,
    /// The most positions that it has stored at once.
    states: usize,
}

impl Listing {
    /// A lane-bound board has the faster [`Prover`](super::Prover).
    pub fn supports(puzzle: &Puzzle) -> bool {
        puzzle.is_plain() && !puzzle.is_lane_bound()
    }

    /// The puzzle must not be solved already.
    pub fn new(puzzle: &Puzzle, memory: &Memory) -> Self {
        let mut is_member = vec![false; puzzle.blocks.len()];
        is_member[puzzle.target] = true;
        Self { puzzle: puzzle.clone(), is_member, search: None, memory: memory.clone(), states: 0 }
    }

    /// Plays `moves` on the whole board, as far as the first block that is in the way, and gives that block.
    fn replay(&mut self, moves: &[Move]) -> Option<usize> {
        let mut board = Board::new(&self.puzzle);
        for &Move { id, amount, axis } in moves {
            let block = self.puzzle.blocks.iter().position(|block| block.id == id)?;
            let direction = Direction::of(axis, amount);
            for _ in 0..amount.abs() {
                let corner = board.rect(block).corner();
                if let Some((_, Occupant::Block(other))) = board.hindrance(block, corner, direction) {
                    self.puzzle = self.puzzle.rearranged(&board.corners());
                    return Some(other);
                }
                board.put(block, corner.stepped(direction, 1));
            }
        }
        None
    }
}

impl Engine for Listing {
    type Answer = Answer;

    fn run(&mut self, fuel: &mut usize, state_cap: usize) -> Step<Answer> {
        let Some(search) = &mut self.search else {
            *fuel -= 1;
            let subset = self.puzzle.retaining(&|block| self.is_member[block]);
            // With every block, it would only repeat the work of the search that it runs beside.
            if subset.blocks.len() == self.puzzle.blocks.len() || subset.is_solved() {
                return Err(OutOfMemory);
            }
            self.search = Some(breadth_first(&subset, Metric::Steps, &self.memory)?.0);
            return Ok(Working);
        };
        let step = search.run(fuel, state_cap);
        self.states = self.states.max(search.states());
        let Ok(Done(Some(solution))) = &step else { return step };
        self.search = None;
        let obstacle = self.replay(&solution.moves).ok_or(OutOfMemory)?;
        self.is_member[obstacle] = true;
        Ok(Working)
    }

    fn states(&self) -> usize {
        self.states
    }

    fn lower_bound(&self) -> usize {
        0
    }
}
