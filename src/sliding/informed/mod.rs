//! Informed search for roomy boards: iterative deepening under the lower bound of [`plans`].
//!
//! Each round walks depth-first, in canonical order, over the paths that might end within the round's length.
//! The first solution found is therefore the canonical one, provided that no rule below cuts it off:
//!
//! - The bound never overestimates.
//! - Every part of the canonical solution is itself the canonical path between its ends. So a path is dropped
//!   if its end has been reached by a shorter path, or earlier in this round by one as short; or if its last
//!   move commutes backwards to where it would shorten the path or come earlier in canonical order.

mod plans;

use plans::{Planner, Verdict};

use super::Answer;
use super::board::Board;
use super::geometry::{Direction, Rect};
use super::puzzle::{Metric, Move, Puzzle};
use super::reach::Reach;
use super::rules::join_steps;
use super::space::Packing;
use crate::search::{Engine, Memory, OutOfMemory, Paged, PositionSet, Solution, Step, run_steps};

/// The planner's effort that counts as one unit of fuel.
const EFFORT_PER_FUEL: usize = 16;

/// A direction in which a block may be worth moving, by at least `least` cells.
#[derive(Clone, Copy)]
pub struct Lead {
    block: usize,
    direction: Direction,
    least: i32,
}

#[derive(Clone, Copy)]
struct Slide {
    block: usize,
    direction: Direction,
    from: Rect,
    to: Rect,
}

/// A position on the current path.
struct Frame {
    /// Where its leads start in the shared stack, and the one being followed.
    first_lead: usize,
    lead: usize,
    /// The last distance tried on that lead, and the most that is legal.
    distance: i32,
    room: i32,
    /// Whether its leads are those of a [`Verdict::Tight`].
    is_tight: bool,
}

/// The shortest path to a stored position, and the last round that took it.
#[derive(Clone, Copy)]
struct Visit {
    depth: u16,
    round: u16,
}

pub struct Informed {
    puzzle: Puzzle,
    metric: Metric,
    planner: Planner,
    packing: Packing,
    seen: PositionSet,
    visits: Paged<Visit>,

    /// The length that this round looks for. There is no shorter solution.
    round: usize,
    /// Whether this round has dropped a path for its length. If not, it has seen everything.
    was_cut: bool,
    /// Fuel that the planner has used ahead.
    debt: usize,

    board: Board,
    key: Vec<u64>,
    path: Vec<Slide>,
    frames: Vec<Frame>,
    leads: Vec<Lead>,
}

impl Informed {
    /// The bound counts slides, or the steps of lane-bound blocks.
    pub fn supports(puzzle: &Puzzle, metric: Metric) -> bool {
        metric == Metric::Slides || puzzle.is_lane_bound()
    }

    /// The puzzle must not be solved already, and `reach` must allow its goal.
    pub fn new(
        puzzle: &Puzzle,
        metric: Metric,
        board: Board,
        reach: Reach,
        memory: &Memory,
    ) -> Result<Self, OutOfMemory> {
        let packing = Packing::new(puzzle);
        Ok(Self {
            puzzle: puzzle.clone(),
            metric,
            planner: Planner::new(puzzle, metric, &reach),
            seen: PositionSet::new(packing.words(), memory)?,
            visits: Paged::new(memory),
            round: 0,
            was_cut: true,
            debt: 0,
            board,
            key: packing.pack(&puzzle.corners()),
            packing,
            path: Vec::new(),
            frames: Vec::new(),
            leads: Vec::new(),
        })
    }

    fn step(&mut self) -> Step<Answer> {
        if self.debt > 0 {
            self.debt -= 1;
            return Ok(None);
        }
        if self.seen.is_growing()? {
            return Ok(None);
        }
        if self.frames.is_empty() {
            if !std::mem::take(&mut self.was_cut) {
                return Ok(Some(None));
            }
            self.round += 1;
            self.enter()?;
            return Ok(None);
        }
        match self.next_slide() {
            Some(slide) => {
                self.place(slide.block, slide.to);
                self.path.push(slide);
                if self.board.rect(self.puzzle.target).corner() == self.puzzle.goal {
                    return Ok(Some(Some(self.solution())));
                }
                if !self.enter()? {
                    self.take_back();
                }
            }
            None => {
                let first_lead = self.frames.pop().map_or(0, |frame| frame.first_lead);
                self.leads.truncate(first_lead);
                self.take_back();
            }
        }
        Ok(None)
    }

    fn place(&mut self, block: usize, rect: Rect) {
        self.board.put(block, rect.corner());
        self.packing.write(&mut self.key, block, rect.corner());
    }

    fn take_back(&mut self) {
        if let Some(slide) = self.path.pop() {
            self.place(slide.block, slide.from);
        }
    }

    /// Opens a frame for the current position, unless the path to it can be dropped.
    fn enter(&mut self) -> Result<bool, OutOfMemory> {
        let round = u16::try_from(self.round).map_err(|_| OutOfMemory)?;
        let visit = Visit { depth: self.path.len() as u16, round };
        let stored = self.seen.find(&self.key);
        if let Some(earlier) = stored.map(|index| self.visits[index])
            && (earlier.depth < visit.depth || (earlier.depth, earlier.round) == (visit.depth, round))
        {
            return Ok(false);
        }

        let first_lead = self.leads.len();
        match (self.frames.last(), self.path.last()) {
            (Some(parent), Some(slide)) if parent.is_tight => {
                self.planner.keep_to(&self.leads[parent.first_lead..], slide.block, slide.direction);
            }
            _ => self.planner.allow_all(),
        }
        let verdict = self.planner.judge(&self.board, self.round - self.path.len(), &mut self.leads);
        self.debt = self.planner.effort() / EFFORT_PER_FUEL;
        self.was_cut |= matches!(verdict, Verdict::TooFar | Verdict::Tight);
        if matches!(verdict, Verdict::TooFar | Verdict::Hopeless) {
            return Ok(false);
        }

        match stored {
            Some(index) => self.visits[index] = visit,
            None => {
                self.seen.insert(&self.key)?;
                self.visits.push(visit)?;
            }
        }
        let is_tight = verdict == Verdict::Tight;
        self.frames.push(Frame { first_lead, lead: first_lead, distance: 0, room: 0, is_tight });
        Ok(true)
    }

    /// The top frame's next move that is legal, on a lead, and not out of order.
    fn next_slide(&mut self) -> Option<Slide> {
        let frame = self.frames.last_mut()?;
        loop {
            while frame.distance >= frame.room {
                let lead = self.leads.get(frame.lead)?;
                frame.lead += 1;
                frame.room = self.board.room(self.board.rect(lead.block), lead.direction);
                frame.distance = lead.least - 1;
                if self.metric == Metric::Steps {
                    (frame.distance, frame.room) = (0, frame.room.min(1));
                }
            }
            frame.distance += 1;
            let Lead { block, direction, .. } = self.leads[frame.lead - 1];
            let from = self.board.rect(block);
            let slide = Slide {
                block,
                direction,
                from,
                to: from.shifted(direction.axis(), direction.sign() * frame.distance),
            };
            if !is_out_of_order(&self.path, slide, self.metric) {
                return Some(slide);
            }
        }
    }

    fn solution(&self) -> Solution<Move> {
        let as_move =
            |slide: &Slide| self.puzzle.move_between(slide.block, slide.from.corner(), slide.to.corner());
        Solution { moves: join_steps(self.path.iter().map(as_move).collect()), length: self.path.len() }
    }
}

/// Whether `slide` could have been played earlier, giving a shorter path or one first in canonical order.
fn is_out_of_order(path: &[Slide], slide: Slide, metric: Metric) -> bool {
    let swept = slide.from.spanning(slide.to);
    for earlier in path.iter().rev() {
        if earlier.block == slide.block {
            // Side by side, two slides on one axis are one or none, and so are two opposite steps.
            return earlier.direction.axis() == slide.direction.axis()
                && (metric != Metric::Steps || earlier.direction != slide.direction);
        }
        if swept.overlaps(earlier.from) || slide.to.overlaps(earlier.from.spanning(earlier.to)) {
            return false;
        }
        if slide.block < earlier.block {
            return true;
        }
    }
    false
}

impl Engine for Informed {
    type Answer = Answer;

    fn run(&mut self, fuel: &mut usize, state_cap: usize) -> Step<Answer> {
        run_steps(self, fuel, state_cap, Self::step)
    }

    fn states(&self) -> usize {
        self.seen.len()
    }

    fn lower_bound(&self) -> usize {
        self.round
    }
}
