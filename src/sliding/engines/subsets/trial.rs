//! Whether the target can reach the goal while every block keeps to a given track.
//!
//! Taking blocks away never makes a board harder, so a subset with no solution is a proof. The subset starts as
//! the target alone. Each time it has a solution, that is tried on the whole board, and the block that stops it
//! joins the subset: counterexample-guided abstraction refinement.

use super::decoupled::{Decoupled, Finding};
use super::replay::Replay;
use super::sketch::sketch;
use crate::search::{Done, Memory, OutOfMemory, Step, Working};
use crate::sliding::engines::track::{Span, Track};
use crate::sliding::model::Board;

/// Sketching takes about as long as expanding this many positions, for each block of the subset.
const WORK_PER_MEMBER: usize = 2;

pub struct Trial {
    /// Without the free blocks, which have no track.
    board: Board,
    tracks: Vec<Option<Track>>,
    goal: i32,
    subset: Vec<Track>,
    search: Option<Decoupled>,
    /// Where each block has been, on the way from the start to `board`.
    pub visited: Vec<Span>,
    /// So far, in positions expanded or the like.
    pub work: usize,
}

impl Trial {
    /// `target` is one of `tracks`, and the place `goal` one of its ends.
    pub fn new(board: Board, tracks: Vec<Option<Track>>, target: Track, goal: i32) -> Self {
        let visited = tracks.iter().map(|track| [track.map_or(0, |track| track.start); 2]).collect();
        Self { board, tracks, goal, subset: vec![target], search: None, visited, work: 0 }
    }

    pub fn states(&self) -> usize {
        self.search.as_ref().map_or(0, Decoupled::len)
    }

    /// Ends with whether there is a solution. An error means that the subset has outgrown its tables.
    pub fn step(&mut self, memory: &Memory) -> Step<bool> {
        self.work += 1;
        let Some(search) = &mut self.search else {
            let members = sketch(&self.board, self.subset.clone(), self.goal).ok_or(OutOfMemory)?;
            self.work += WORK_PER_MEMBER * members.len();
            self.search = Some(Decoupled::new(members, self.goal, memory)?);
            return Ok(Working);
        };
        let path = match search.step()? {
            Finding::Nothing => return Ok(Working),
            Finding::NoSolution => return Ok(Done(false)),
            Finding::Path(path) => path,
        };
        let mut replay = Replay::new(&mut self.board, &self.tracks, &mut self.visited);
        let result = replay.play(search, &path, self.goal);
        self.work += replay.pushes / 4;
        self.search = None;
        let Err(stuck) = result else { return Ok(Done(true)) };
        self.subset.push(stuck.and_then(|block| self.tracks[block]).ok_or(OutOfMemory)?);
        Ok(Working)
    }
}
