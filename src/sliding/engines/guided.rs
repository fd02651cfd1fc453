//! The runner that races breadth-first search: the best informed search for the board, and the prover beside it.

use super::Answer;
use super::informed::Informed;
use super::partial_order::{PartialOrder, TooLong};
use super::reach::Reach;
use super::subsets::{Conclusion, Prover};
use crate::search::{BoxedEngine, Done, Engine, Memory, OutOfMemory, Step, Working};
use crate::sliding::model::{Board, Metric, Puzzle};

/// Most boards are solved within this much work, and never pay for the prover.
const PROVER_DELAY: usize = 500;
/// The search and the prover take turns of this much work.
const TURN: usize = 32;

enum Searcher {
    PartialOrder(Box<PartialOrder>),
    /// For every other board, and where a solution has too many steps for a schedule.
    Other(BoxedEngine<Answer>),
}

pub struct Guided {
    puzzle: Puzzle,
    metric: Metric,
    reach: Reach,
    memory: Memory,
    searcher: Searcher,
    /// What an earlier searcher proved.
    lower_bound: usize,
    prover: Option<Prover>,
    /// Whether the prover is yet to start, or at work.
    wants_proofs: bool,
    /// The searcher's, and how much of the prover's has been paid for with fuel.
    work: usize,
    paid: usize,
}

impl Guided {
    pub fn supports(puzzle: &Puzzle, metric: Metric) -> bool {
        Informed::supports(puzzle, metric)
    }

    /// The puzzle must not be solved already, and `reach` must allow its goal.
    pub fn new(
        puzzle: &Puzzle,
        metric: Metric,
        board: Board,
        reach: Reach,
        memory: &Memory,
    ) -> Result<Self, OutOfMemory> {
        let searcher = if PartialOrder::supports(puzzle) {
            Searcher::PartialOrder(Box::new(PartialOrder::new(puzzle, metric, &reach)))
        } else {
            Searcher::Other(Box::new(Informed::new(puzzle, metric, board, &reach, memory)?))
        };
        Ok(Self {
            puzzle: puzzle.clone(),
            metric,
            reach,
            memory: memory.clone(),
            searcher,
            lower_bound: 0,
            prover: None,
            wants_proofs: Prover::supports(puzzle),
            work: 0,
            paid: 0,
        })
    }

    fn prover_states(&self) -> usize {
        self.prover.as_ref().map_or(0, |prover| prover.states)
    }

    /// One unit of the prover's work. Says whether it has shown that there is no solution.
    fn prove(&mut self) -> bool {
        let seeks_landmarks = matches!(self.searcher, Searcher::PartialOrder(_));
        let prover = (self.prover)
            .get_or_insert_with(|| Prover::new(&self.puzzle, &self.reach, seeks_landmarks, &self.memory));
        self.paid += 1;
        if self.paid <= prover.work {
            return false;
        }
        let Done(conclusion) = prover.step() else { return false };
        self.wants_proofs = false;
        if let Searcher::PartialOrder(planner) = &mut self.searcher {
            planner.hear_of(&prover.landmarks);
        }
        conclusion == Conclusion::NoSolution
    }

    /// Spends some of `fuel`, within the searcher's turn.
    fn search(&mut self, fuel: &mut usize, state_cap: usize) -> Step<Answer> {
        let state_cap = state_cap - self.prover_states();
        match &mut self.searcher {
            Searcher::Other(engine) => {
                let granted = (TURN - self.work % TURN).min(*fuel);
                let mut left = granted;
                let step = engine.run(&mut left, state_cap);
                *fuel -= granted - left;
                self.work += granted - left;
                step
            }
            Searcher::PartialOrder(planner) => {
                *fuel -= 1;
                self.work += 1;
                match planner.step(&self.puzzle, self.prover.as_ref().map_or(&[], |prover| &prover.landmarks))
                {
                    Ok(Done(solution)) => return Ok(Done(Some(solution))),
                    Ok(Working) => {}
                    Err(TooLong) => {
                        self.lower_bound = planner.round;
                        let board = Board::new(&self.puzzle);
                        let informed =
                            Informed::new(&self.puzzle, self.metric, board, &self.reach, &self.memory)?;
                        self.searcher = Searcher::Other(Box::new(informed));
                    }
                }
                Ok(Working)
            }
        }
    }
}

impl Engine for Guided {
    type Answer = Answer;

    fn run(&mut self, fuel: &mut usize, state_cap: usize) -> Step<Answer> {
        while *fuel > 0 && self.states() <= state_cap {
            if self.wants_proofs && self.work.is_multiple_of(TURN) && self.paid + PROVER_DELAY < self.work {
                *fuel -= 1;
                if self.prove() {
                    return Ok(Done(None));
                }
            } else if let Done(answer) = self.search(fuel, state_cap)? {
                return Ok(Done(answer));
            }
        }
        Ok(Working)
    }

    fn states(&self) -> usize {
        self.prover_states()
            + match &self.searcher {
                Searcher::PartialOrder(_) => 0,
                Searcher::Other(engine) => engine.states(),
            }
    }

    fn lower_bound(&self) -> usize {
        match &self.searcher {
            Searcher::PartialOrder(planner) => planner.round,
            Searcher::Other(engine) => engine.lower_bound().max(self.lower_bound),
        }
    }
}
