//! A puzzle's cluster: every position it can reach, and how far each is from a solution.

use std::rc::Rc;

use crate::search::{Done, Engine, Limits, Memory, OutOfMemory, Rows, Search, Step, Working, run_steps};
use crate::sliding::engines::breadth_first::space::{Mirrors, Space, with_space};
use crate::sliding::engines::breadth_first::sweep::Sweep;
use crate::sliding::model::{Metric, Puzzle};

/// Explores the whole cluster. Like-shaped blocks other than the target count as interchangeable.
pub fn analyze(puzzle: &Puzzle, metric: Metric, limits: Limits) -> Search<Cluster> {
    Search::new(limits, |memory| {
        with_space!(puzzle, metric, Mirrors::Distinct, |space| Ok(Box::new(Survey::new(
            puzzle, space, memory
        )?)))
    })
}

#[derive(Clone)]
pub struct Cluster {
    /// The number of reachable positions.
    pub states: usize,
    /// The optimum from the given position; `None` if there is no solution.
    pub length: Option<usize>,
    puzzle: Puzzle,
    space: Rc<dyn Space>,
    from_goals: Rc<Sweep>,
}

impl Cluster {
    /// The largest optimum in the cluster.
    pub fn hardest_length(&self) -> Option<usize> {
        // The sweep ends on an empty layer.
        self.length.map(|_| self.from_goals.depth() - 1)
    }

    /// One of the positions farthest from a solution.
    pub fn hardest(&self) -> Option<Puzzle> {
        self.positions_at(self.hardest_length()?).next()
    }

    /// Every position whose optimum is `length`. Their order depends on the engine, the set does not.
    pub fn positions_at(&self, length: usize) -> impl Iterator<Item = Puzzle> {
        let keys = self.from_goals.layer(length).map(|index| self.from_goals.positions.key(index));
        keys.map(|key| self.puzzle.rearranged(&self.space.decode(key)))
    }
}

struct Survey<S> {
    puzzle: Puzzle,
    memory: Memory,
    /// The space and the sweep under way; taken when the survey ends.
    work: Option<(S, Sweep)>,
    phase: Phase,
    states: usize,
    length: Option<usize>,
    depth: usize,
}

enum Phase {
    /// Sweeping from the given position, to list the cluster.
    Listing,
    /// Copying the list's goals into a new sweep. The first one's index is freed, so the two never add up.
    Seeding { listed: Rows, next: usize },
    /// Sweeping from the goals, to measure distances.
    Measuring,
}

impl<S: Space + 'static> Survey<S> {
    const KEYS_PER_SEEDING_STEP: usize = 16;

    fn new(puzzle: &Puzzle, space: S, memory: &Memory) -> Result<Self, OutOfMemory> {
        let mut sweep = Sweep::new(&space, memory)?;
        sweep.positions.insert(&space.encode(&puzzle.corners()))?;
        Ok(Self {
            puzzle: puzzle.clone(),
            memory: memory.clone(),
            work: Some((space, sweep)),
            phase: Phase::Listing,
            states: 1,
            length: puzzle.is_solved().then_some(0),
            depth: 0,
        })
    }

    fn finish(&mut self) -> Option<Cluster> {
        let (space, from_goals) = self.work.take()?;
        let (states, length, puzzle) = (self.states, self.length, self.puzzle.clone());
        Some(Cluster { states, length, puzzle, space: Rc::new(space), from_goals: Rc::new(from_goals) })
    }

    #[inline(always)]
    fn step(&mut self) -> Step<Cluster> {
        let Some((space, sweep)) = &mut self.work else { return Ok(Working) };
        match &mut self.phase {
            Phase::Seeding { listed, next } => {
                if sweep.positions.grow_if_crowded()? {
                    return Ok(Working);
                }
                let end = listed.len().min(*next + Self::KEYS_PER_SEEDING_STEP);
                for key in (*next..end).map(|index| listed.get(index)).filter(|key| space.is_goal(key)) {
                    sweep.positions.insert(key)?;
                }
                *next = end;
                if end == listed.len() {
                    self.phase = Phase::Measuring;
                }
            }
            _ if !sweep.is_exhausted() => {
                sweep.step(space, |space, keys, depth| {
                    if self.length.is_none()
                        && keys.chunks_exact(space.key_words()).any(|key| space.is_goal(key))
                    {
                        self.length = Some(depth);
                    }
                    Ok(())
                })?;
                self.states = self.states.max(sweep.positions.len());
                self.depth = sweep.depth();
            }
            Phase::Listing => {
                let listing = std::mem::replace(sweep, Sweep::new(space, &self.memory)?);
                self.phase = Phase::Seeding { listed: listing.positions.into_keys(), next: 0 };
            }
            Phase::Measuring => return Ok(self.finish().map_or(Working, Done)),
        }
        Ok(Working)
    }
}

impl<S: Space + 'static> Engine for Survey<S> {
    type Answer = Cluster;

    fn run(&mut self, fuel: &mut usize, state_cap: usize) -> Step<Cluster> {
        run_steps(self, fuel, state_cap, Self::step)
    }

    #[inline(always)]
    fn states(&self) -> usize {
        self.states
    }

    fn lower_bound(&self) -> usize {
        self.length.unwrap_or(self.depth)
    }
}
