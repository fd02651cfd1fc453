//! The runner that races breadth-first or decoupled search: the best informed search for the board, and the prover beside it.

use super::informed::Informed;
use super::partial_order::{PartialOrder, TooLong};
use super::reach::Reach;
use super::routes::Routes;
use super::subsets::{Conclusion, Prover};
use super::turning::Turning;
use super::{Answer, HAS_TOOLKIT};
use crate::search::{BoxedEngine, Done, Engine, Memory, OutOfMemory, Step, Working, run_steps};
use crate::sliding::model::{Board, Metric, Puzzle};

/// Most boards are solved within this many steps, and never pay for the prover.
const PROVER_DELAY: isize = 500;
/// The prover's steps for each of the searcher's while it is not known whether there is a solution. Later it has one.
const PACE_IN_DOUBT: isize = 3;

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
    /// The searcher's steps earn it and the prover's work spends it.
    credit: isize,
    /// Fuel that the prover has used ahead.
    overdraft: usize,
}

impl Guided {
    /// About how many units of a race's work a step takes.
    pub fn step_weight(&self) -> usize {
        if matches!(self.searcher, Searcher::PartialOrder(_)) { 2 } else { 1 }
    }

    /// The puzzle must be plain.
    pub fn supports(puzzle: &Puzzle, metric: Metric) -> bool {
        Informed::supports(puzzle, metric) || HAS_TOOLKIT && Routes::supports(puzzle)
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
        } else if HAS_TOOLKIT && Turning::supports(puzzle, metric) {
            Searcher::Other(Box::new(Turning::new(puzzle, metric, memory)?))
        } else if HAS_TOOLKIT && !Informed::supports(puzzle, metric) {
            Searcher::Other(Box::new(Routes::new(puzzle, metric, memory)?))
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
            credit: -PROVER_DELAY * PACE_IN_DOUBT,
            overdraft: 0,
        })
    }

    fn step(&mut self) -> Step<Answer> {
        if self.overdraft > 0 {
            self.overdraft -= 1;
            Ok(Working)
        } else if self.credit > 0 {
            Ok(if self.prove() { Done(None) } else { Working })
        } else {
            self.credit += if self.wants_proofs { PACE_IN_DOUBT } else { 0 };
            self.search()
        }
    }

    /// One step of the prover. Says whether it has shown that there is no solution.
    fn prove(&mut self) -> bool {
        let seeks_landmarks = matches!(self.searcher, Searcher::PartialOrder(_));
        let prover = (self.prover)
            .get_or_insert_with(|| Prover::new(&self.puzzle, &self.reach, seeks_landmarks, &self.memory));
        let (before, price) = (prover.work, if prover.is_in_doubt() { 1 } else { PACE_IN_DOUBT });
        let progress = prover.step();
        self.overdraft = prover.work - before - 1;
        self.credit -= price * (prover.work - before) as isize;
        let Done(conclusion) = progress else { return false };
        (self.wants_proofs, self.credit) = (false, 0);
        if let Searcher::PartialOrder(planner) = &mut self.searcher {
            planner.hear_of(&prover.landmarks);
        }
        conclusion == Conclusion::NoSolution
    }

    fn search(&mut self) -> Step<Answer> {
        let planner = match &mut self.searcher {
            Searcher::Other(engine) => return engine.run(&mut 1, usize::MAX),
            Searcher::PartialOrder(planner) => planner,
        };
        match planner.step(&self.puzzle, self.prover.as_ref().map_or(&[], |prover| &prover.landmarks)) {
            Ok(Done(solution)) => return Ok(Done(Some(solution))),
            Ok(Working) => {}
            Err(TooLong) => {
                self.lower_bound = planner.round;
                let board = Board::new(&self.puzzle);
                let informed = Informed::new(&self.puzzle, self.metric, board, &self.reach, &self.memory)?;
                self.searcher = Searcher::Other(Box::new(informed));
            }
        }
        Ok(Working)
    }
}

impl Engine for Guided {
    type Answer = Answer;

    fn run(&mut self, fuel: &mut usize, state_cap: usize) -> Step<Answer> {
        match &mut self.searcher {
            // With no prover to take turns with, it need not go a step at a time.
            Searcher::Other(engine) if !self.wants_proofs && self.prover.is_none() => {
                engine.run(fuel, state_cap)
            }
            _ => run_steps(self, fuel, state_cap, Self::step),
        }
    }

    fn states(&self) -> usize {
        self.prover.as_ref().map_or(0, |prover| prover.states)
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
