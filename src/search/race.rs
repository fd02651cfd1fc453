//! Two engines that give the same answer, run in turns, for when it is not known which suits the puzzle.
//!
//! Each proves ever higher lower bounds. The one expected to pass the best bound more cheaply is the
//! favourite and gets nearly all the work; the other gets enough to show if that expectation is wrong.
//!
//! An expectation can stay wrong for long, though. The *hungry* runner lists every position, so it is the one that
//! is sure to end. The *frugal* one is therefore held to a share of what the hungry one is going to need, and a
//! race never takes much longer than the listing alone.
//!
//! Work is counted in fuel, not time, so a race takes the same course on every run.

use super::{BoxedEngine, Done, Engine, Memory, Step, Working};

/// A unit of work takes roughly a microsecond.
const WORK_PER_TURN: usize = 256;
/// The favourite works at most this many times as much as the other.
const FAVOUR: f64 = 24.0;
/// The frugal runner may do this much work, and beyond it this share of the hungry one's.
const HEAD_START: f64 = 30_000.0;
const SHARE: f64 = 0.5;
/// The most work that is foreseen from the growth of a runner's levels, as a multiple of its work so far.
const MAX_FORESIGHT: f64 = 8.0;

pub struct Runner<T> {
    /// `None` once it has dropped out and its memory is freed.
    engine: Option<BoxedEngine<T>>,
    /// The work that a unit of its fuel stands for.
    weight: usize,
    states: usize,
    bound: usize,
    /// The work done in all, and when the bound last rose.
    work: f64,
    work_at_rise: f64,
    /// What the last rise by one cost, and by what factor that grew.
    level_cost: f64,
    growth: f64,
}

impl<T> Runner<T> {
    pub fn new(engine: BoxedEngine<T>, weight: usize) -> Self {
        let (states, bound) = (engine.states(), engine.lower_bound());
        Self {
            engine: Some(engine),
            weight,
            states,
            bound,
            work: 0.0,
            work_at_rise: 0.0,
            level_cost: 0.0,
            growth: 1.0,
        }
    }

    fn end_turn(&mut self) {
        self.work += WORK_PER_TURN as f64;
        let rise = self.engine.as_ref().map_or(0, |engine| engine.lower_bound() - self.bound);
        if rise > 0 {
            let level_cost = (self.work - self.work_at_rise) / rise as f64;
            // Levels that take less than a turn are too cheap to show a trend.
            self.growth = (level_cost / self.level_cost.max(WORK_PER_TURN as f64)).max(1.0);
            (self.level_cost, self.work_at_rise) = (level_cost, self.work);
            self.bound += rise;
        }
    }

    /// A low guess at the work of listing every position. Levels that are still growing fast are far from the last.
    fn work_to_end(&self) -> f64 {
        self.work * (self.growth * self.growth).min(MAX_FORESIGHT)
    }

    /// The work expected from its last rise until it has passed `bound`.
    fn cost_to_pass(&self, bound: usize) -> f64 {
        let mut level = (self.level_cost * self.growth).max(self.work - self.work_at_rise);
        let mut total = 0.0;
        for _ in 0..=(bound - self.bound).min(64) {
            total += level;
            level *= self.growth;
        }
        total
    }
}

pub struct Race<T> {
    /// The first is the one that fills memory faster.
    runners: [Runner<T>; 2],
    memory: Memory,
    favourite: usize,
    turn: usize,
    fuel_left_in_turn: usize,
    lower_bound: usize,
}

impl<T> Race<T> {
    pub fn new(hungry: Runner<T>, frugal: Runner<T>, memory: &Memory) -> Self {
        let fuel_left_in_turn = WORK_PER_TURN / frugal.weight;
        Self {
            runners: [hungry, frugal],
            memory: memory.clone(),
            favourite: 1,
            turn: 1,
            fuel_left_in_turn,
            lower_bound: 0,
        }
    }

    fn next_turn(&mut self) {
        self.runners[self.turn].end_turn();
        let [hungry, frugal] = &self.runners;
        let best = hungry.bound.max(frugal.bound);
        let favourite = usize::from(frugal.cost_to_pass(best) < hungry.cost_to_pass(best));
        let has_had_share = frugal.work > HEAD_START + SHARE * hungry.work_to_end();
        if favourite == 1 && frugal.engine.is_some() && self.memory.is_half_used() {
            self.runners[0].engine = None;
        }
        self.favourite = favourite;
        let is_other_due = self.runners[1 - favourite].work * FAVOUR < self.runners[favourite].work;
        self.turn = if has_had_share { 0 } else { favourite ^ usize::from(is_other_due) };
        if self.runners[self.turn].engine.is_none() {
            self.turn ^= 1;
        }
        self.fuel_left_in_turn = WORK_PER_TURN / self.runners[self.turn].weight;
    }
}

impl<T> Engine for Race<T> {
    type Answer = T;

    fn run(&mut self, fuel: &mut usize, state_cap: usize) -> Step<T> {
        while *fuel > 0 && self.states() <= state_cap {
            let others_states = self.runners[1 - self.turn].states;
            let runner = &mut self.runners[self.turn];
            let Some(engine) = &mut runner.engine else { return Err(super::OutOfMemory) };
            let granted = self.fuel_left_in_turn.min(*fuel);
            let mut left = granted;
            let step = engine.run(&mut left, state_cap - others_states);
            *fuel -= granted - left;
            self.fuel_left_in_turn -= granted - left;
            runner.states = engine.states();
            self.lower_bound = self.lower_bound.max(engine.lower_bound());
            match step {
                Ok(Done(answer)) => return Ok(Done(answer)),
                Ok(Working) if self.fuel_left_in_turn > 0 => continue,
                Ok(Working) => {}
                // The other was expected to need even longer, which could be for ever.
                Err(error) if self.turn == self.favourite => return Err(error),
                Err(_) => runner.engine = None,
            }
            self.next_turn();
        }
        Ok(Working)
    }

    fn states(&self) -> usize {
        self.runners[0].states + self.runners[1].states
    }

    fn lower_bound(&self) -> usize {
        self.lower_bound
    }
}
