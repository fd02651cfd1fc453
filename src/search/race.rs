//! Two engines that give the same answer, run in turns, for when it is not known which suits the puzzle.
//!
//! Each proves ever higher lower bounds. The one expected to pass the best bound more cheaply is the
//! favourite and gets nearly all the work; the other gets enough to show if that expectation is wrong.
//!
//! An expectation can stay wrong for long, though. The *hungry* runner lists every position, so it is the one that
//! is sure to end. The *frugal* one is therefore held to a share of what the hungry one is going to need, and a
//! race never takes much longer than the listing alone.
//!
//! An *aide* may run beside them, within that same share. It proves no bounds, but may find the answer.
//!
//! Work is counted in fuel, not time, so a race takes the same course on every run.

use super::{BoxedEngine, Done, Engine, Memory, OutOfMemory, Step, Working};

/// A unit of work takes half a microsecond to one.
const WORK_PER_TURN: usize = 256;
/// The favourite works at most this many times as much as the other.
const FAVOUR: f64 = 24.0;
/// The frugal runner and the aide may do this much work, and beyond it this share of the hungry one's.
const HEAD_START: f64 = 40_000.0;
const SHARE: f64 = 0.5;
/// The most work that is foreseen from the growth of a runner's levels, as a multiple of its work so far.
const MAX_FORESIGHT: f64 = 32.0;

/// Once the hungry runner has dropped out, the frugal one may do this much work beyond its due as favourite.
const LAST_CHANCE: f64 = 4_000_000.0;
/// The aide starts after this much work. It then gets a third, until it has had its start, and little after that.
const AIDE_DELAY: f64 = 50_000.0;
const AIDE_START: f64 = 20_000.0;

const HUNGRY: usize = 0;
const FRUGAL: usize = 1;
const AIDE: usize = 2;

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
    /// The positions stored when the bound last rose, and by what factor that rise multiplied them.
    states_at_rise: usize,
    spread: f64,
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
            states_at_rise: states,
            spread: 1.0,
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
            (self.spread, self.states_at_rise) =
                (self.states as f64 / self.states_at_rise.max(1) as f64, self.states);
            self.bound += rise;
        }
    }

    /// A low guess at the work of listing every position. While each level multiplies them, the last is far off.
    fn work_to_end(&self) -> f64 {
        self.work.max(self.work_at_rise * (self.spread * self.spread * self.spread).min(MAX_FORESIGHT))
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
    /// The hungry one, the frugal one, and perhaps an aide.
    runners: Vec<Runner<T>>,
    memory: Memory,
    pub head_start: f64,
    favourite: usize,
    turn: usize,
    fuel_left_in_turn: usize,
    lower_bound: usize,
}

impl<T> Race<T> {
    pub fn new(hungry: Runner<T>, frugal: Runner<T>, memory: &Memory) -> Self {
        Self {
            fuel_left_in_turn: WORK_PER_TURN / frugal.weight,
            runners: vec![hungry, frugal],
            memory: memory.clone(),
            head_start: HEAD_START,
            favourite: FRUGAL,
            turn: FRUGAL,
            lower_bound: 0,
        }
    }

    pub fn add_aide(&mut self, aide: Runner<T>) {
        self.runners.push(aide);
    }

    fn next_turn(&mut self) -> Result<(), OutOfMemory> {
        self.runners[self.turn].end_turn();
        let (hungry, frugal) = (&self.runners[HUNGRY], &self.runners[FRUGAL]);
        let best = hungry.bound.max(frugal.bound);
        let is_frugal_ahead = frugal.cost_to_pass(best) < hungry.cost_to_pass(best);
        self.favourite = if is_frugal_ahead && frugal.engine.is_some() { FRUGAL } else { HUNGRY };
        if self.favourite == FRUGAL && self.memory.is_half_used() {
            self.runners[HUNGRY].engine = None;
        }
        let (hungry, frugal, aide) = (&self.runners[HUNGRY], &self.runners[FRUGAL], self.runners.get(AIDE));
        let aide_work = aide.map_or(0.0, |aide| aide.work);
        let work = hungry.work + frugal.work;
        let is_aide_due = aide_work < ((work - AIDE_DELAY) / 2.0).min(AIDE_START + work / FAVOUR);
        let other = 1 - self.favourite;
        self.turn = if is_aide_due && aide.is_some_and(|aide| aide.engine.is_some()) {
            AIDE
        } else if hungry.engine.is_none() {
            // A runner that stores nothing would never meet a limit.
            if frugal.work > LAST_CHANCE + FAVOUR * hungry.work {
                return Err(OutOfMemory);
            }
            FRUGAL
        } else if frugal.engine.is_none()
            || frugal.work + aide_work > self.head_start + SHARE * hungry.work_to_end()
        {
            HUNGRY
        } else if self.runners[other].work * FAVOUR < self.runners[self.favourite].work {
            other
        } else {
            self.favourite
        };
        self.fuel_left_in_turn = WORK_PER_TURN / self.runners[self.turn].weight;
        Ok(())
    }
}

impl<T> Engine for Race<T> {
    type Answer = T;

    fn run(&mut self, fuel: &mut usize, state_cap: usize) -> Step<T> {
        while *fuel > 0 && self.states() <= state_cap {
            let others_states = self.states() - self.runners[self.turn].states;
            let runner = &mut self.runners[self.turn];
            let Some(engine) = &mut runner.engine else { return Err(OutOfMemory) };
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
            self.next_turn()?;
        }
        Ok(Working)
    }

    fn states(&self) -> usize {
        self.runners.iter().map(|runner| runner.states).sum()
    }

    fn lower_bound(&self) -> usize {
        self.lower_bound
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use super::*;
    use crate::search::run_steps;

    /// Raises its bound at a steady pace, and after `last` steps ends with its name or runs out of memory.
    struct Scripted {
        steps: Rc<Cell<usize>>,
        steps_per_level: usize,
        last: usize,
        name: Option<&'static str>,
    }

    impl Engine for Scripted {
        type Answer = &'static str;

        fn run(&mut self, fuel: &mut usize, state_cap: usize) -> Step<&'static str> {
            run_steps(self, fuel, state_cap, |this| {
                this.steps.set(this.steps.get() + 1);
                if this.steps.get() < this.last {
                    Ok(Working)
                } else {
                    this.name.map(Done).ok_or(OutOfMemory)
                }
            })
        }

        fn states(&self) -> usize {
            self.steps.get()
        }

        fn lower_bound(&self) -> usize {
            self.steps.get() / self.steps_per_level
        }
    }

    const NEVER: usize = usize::MAX;

    /// Races a hungry runner, a frugal one and perhaps an aide. Gives the winner, and the steps that each took.
    fn race(scripts: &[(usize, usize, Option<&'static str>)]) -> (Option<&'static str>, Vec<usize>) {
        let counts: Vec<Rc<Cell<usize>>> = scripts.iter().map(|_| Rc::default()).collect();
        let mut runners = scripts.iter().zip(&counts).map(|(&(steps_per_level, last, name), steps)| {
            Runner::new(Box::new(Scripted { steps: steps.clone(), steps_per_level, last, name }), 1)
        });
        let mut race = Race::new(runners.next().unwrap(), runners.next().unwrap(), &Memory::new(usize::MAX));
        runners.for_each(|aide| race.add_aide(aide));
        let winner = match race.run(&mut 100_000_000, usize::MAX) {
            Ok(Done(name)) => Some(name),
            Ok(Working) => panic!("the race does not end"),
            Err(OutOfMemory) => None,
        };
        (winner, counts.iter().map(|steps| steps.get()).collect())
    }

    #[test]
    fn a_favourite_that_never_ends_does_not_starve_the_listing() {
        let (winner, steps) =
            race(&[(5000, 500_000, Some("hungry")), (10, NEVER, None), (NEVER, NEVER, None)]);
        assert_eq!(winner, Some("hungry"));
        assert!(steps[FRUGAL] + steps[AIDE] < steps[HUNGRY], "{steps:?}");
    }

    #[test]
    fn the_race_goes_on_when_an_outsider_drops_out() {
        assert_eq!(race(&[(5000, 300, None), (10, 100_000, Some("frugal"))]).0, Some("frugal"));
        assert_eq!(race(&[(10, 100_000, Some("hungry")), (5000, 600, None)]).0, Some("hungry"));
        let (winner, steps) = race(&[(10, 100_000, Some("hungry")), (5000, NEVER, None), (NEVER, 50, None)]);
        assert_eq!((winner, steps[AIDE]), (Some("hungry"), 50));
    }

    #[test]
    fn the_race_ends_when_the_favourite_runs_out_of_memory_or_the_survivor_out_of_time() {
        assert_eq!(race(&[(10, 100_000, None), (5000, NEVER, None)]).0, None);
        assert_eq!(race(&[(5000, 300, None), (10, NEVER, None)]).0, None);
    }

    #[test]
    fn an_aide_can_win() {
        assert_eq!(
            race(&[(10, NEVER, None), (10, NEVER, None), (NEVER, 9000, Some("aide"))]).0,
            Some("aide")
        );
    }
}
