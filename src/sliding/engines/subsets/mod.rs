//! What a few of the blocks prove about the whole board: that it has no solution, or where a block must go.
//!
//! Both come from a [`Trial`]. If there is no solution while one block is kept short of some place, then that
//! place is a *landmark*: the block gets there in every solution. A solution that a trial does find shows, for
//! all the blocks at once, how far their landmarks can be at most, which spares most of the trials.

mod decoupled;
mod listing;
mod replay;
mod sketch;
#[cfg(test)]
mod tests;
mod trial;

pub use listing::Listing;
use trial::Trial;

use super::reach::Reach;
use super::track::{SIGNS, Span, Track};
use crate::search::{Done, Memory, Progress, Working};
use crate::sliding::model::{Board, Puzzle};

/// On a larger board, one step could take long.
const MAX_CELLS: i32 = 64 * 64;
/// A trial for a landmark that takes more work than this is put off, and tried with more patience after the others.
const FIRST_PATIENCE: usize = 1000;
const PATIENCE_GROWTH: usize = 4;

/// How the prover ends.
#[derive(Debug, PartialEq, Eq)]
pub enum Conclusion {
    NoSolution,
    /// It has found all that it can.
    NothingMore,
}

/// What a trial is to settle.
#[derive(Clone, Copy)]
enum Question {
    IsSolvable,
    /// Whether a block has a landmark further out than is known, on this side of its [`Span`].
    Landmark {
        block: usize,
        side: usize,
    },
}

pub struct Prover {
    /// Without the free blocks.
    board: Board,
    tracks: Vec<Option<Track>>,
    target: usize,
    goal: i32,
    memory: Memory,

    /// For each lane-bound block, places that it visits in every solution.
    pub landmarks: Vec<Span>,
    /// No landmark lies outside these.
    limits: Vec<Span>,
    /// The questions of this pass, the current one last, and those put off.
    questions: Vec<Question>,
    put_off: Vec<Question>,
    patience: usize,
    trial: Option<Trial>,
    /// So far, in positions expanded or the like.
    pub work: usize,
    /// The most positions that it has stored at once.
    pub states: usize,
}

impl Prover {
    /// Free blocks are left out of every subset, so the target must not be one.
    pub fn supports(puzzle: &Puzzle) -> bool {
        puzzle.is_plain() && puzzle.lane(puzzle.target).is_some() && puzzle.width * puzzle.height <= MAX_CELLS
    }

    /// The puzzle must not be solved already, and `reach` must allow its goal.
    pub fn new(puzzle: &Puzzle, reach: &Reach, seeks_landmarks: bool, memory: &Memory) -> Self {
        let mut prover = Self {
            board: Board::new(puzzle),
            tracks: Vec::new(),
            target: puzzle.target,
            goal: puzzle.goal.along(puzzle.directions(puzzle.target)[0].axis()),
            memory: memory.clone(),
            landmarks: Vec::new(),
            limits: Vec::new(),
            questions: Vec::new(),
            put_off: Vec::new(),
            patience: FIRST_PATIENCE,
            trial: None,
            work: 0,
            states: 0,
        };
        for block in 0..puzzle.blocks.len() {
            let track = Track::new(puzzle, reach, block);
            let (start, ends) = track.map_or((0, [0; 2]), |track| (track.start, track.ends));
            if track.is_none() {
                prover.board.lift(block);
            }
            prover.tracks.push(track);
            prover.landmarks.push([start; 2]);
            prover.limits.push(ends);
            for (side, end) in ends.into_iter().enumerate() {
                if (block, end) == (prover.target, prover.goal) {
                    prover.landmarks[block][side] = end;
                } else if seeks_landmarks {
                    prover.questions.push(Question::Landmark { block, side });
                }
            }
        }
        prover.questions.push(Question::IsSolvable);
        prover
    }

    /// Whether it has yet to find out if there is a solution.
    pub fn is_in_doubt(&self) -> bool {
        matches!(self.questions.last(), Some(Question::IsSolvable))
    }

    pub fn step(&mut self) -> Progress<Conclusion> {
        self.work += 1;
        let Some(&question) = self.questions.last() else {
            self.patience = self.patience.saturating_mul(PATIENCE_GROWTH);
            while let Some(question) = self.put_off.pop() {
                self.questions.push(question);
            }
            return if self.questions.is_empty() { Done(Conclusion::NothingMore) } else { Working };
        };
        let Some(trial) = &mut self.trial else {
            self.trial = self.trial_for(question);
            if self.trial.is_none() {
                self.questions.pop();
            }
            return Working;
        };
        let before = trial.work;
        let outcome = trial.step(&self.memory);
        self.work += trial.work - before - 1;
        self.states = self.states.max(trial.states());
        match (outcome, question) {
            (Ok(Working), Question::IsSolvable) => return Working,
            (Ok(Working), _) if trial.work <= self.patience => return Working,
            (Ok(Done(false)), Question::IsSolvable) => return Done(Conclusion::NoSolution),
            (Ok(Done(false)), Question::Landmark { block, side }) => {
                self.landmarks[block][side] += SIGNS[side]
            }
            (Ok(Done(true)), _) => {
                for (limits, visited) in self.limits.iter_mut().zip(&trial.visited) {
                    *limits = [limits[0].max(visited[0]), limits[1].min(visited[1])];
                }
                self.questions.pop();
            }
            (Ok(Working), _) => self.put_off.extend(self.questions.pop()),
            (Err(_), _) => drop(self.questions.pop()),
        }
        self.trial = None;
        Working
    }

    /// `None` if the answer is known.
    fn trial_for(&self, question: Question) -> Option<Trial> {
        let mut tracks = self.tracks.clone();
        if let Question::Landmark { block, side } = question {
            if self.landmarks[block][side] == self.limits[block][side] {
                return None;
            }
            tracks[block].as_mut()?.ends[side] = self.landmarks[block][side];
        }
        let target = tracks[self.target]?;
        Some(Trial::new(self.board.clone(), tracks, target, self.goal))
    }
}
