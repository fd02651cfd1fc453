//! Version 2: minimal levels that look like designed ones.
//!
//! A search that suits the board offers positions of the right length to a [`Shortlist`], which takes out their
//! idle blocks and keeps the one that looks best.
//!
//! | Board | Search | Measures a draft by |
//! |---|---|---|
//! | Up to 6×6 | [`small`] | An [`atlas`] of every way that its lanes' blocks can stand |
//! | Up to [`MAX_CROWDED_CELLS`] | [`crowded`] | Its cluster |
//! | Larger | [`growth`], and [`crowded`] for lengths that it cannot reach | Its cheapest [`plan`] |
//! | Klotski | [`klotski`] | Its cluster |

mod annealing;
mod atlas;
mod crowded;
mod growth;
mod klotski;
mod minimal;
mod plan;
mod roster;
mod shortlist;
mod small;
mod stances;
mod taste;
#[cfg(test)]
mod tests;

use super::{Draft, Frame, Style};
use crate::error::{Place, Result};
use crate::generation::{self, Generated, Generation, Random, Request, past_limit};
use crate::search::Limits;
use crate::sliding::model::{Axis, Metric, Puzzle};
use shortlist::Shortlist;

/// On a larger board, taking the idle blocks out of a crowded level opens up millions of positions.
const MAX_CROWDED_CELLS: i32 = 8 * 8;
/// Without X, which readers would take for the target, and O, which looks like an empty cell.
const LETTERS: &[u8] = b"ABCDEFGHIJKLMNPQRSTUVWYZ";

pub(super) fn start(request: Request, frame: Frame, limits: Limits) -> Result<Generation<Puzzle>> {
    if frame.style == Style::Klotski && frame.cells() > klotski::MAX_CELLS {
        let error = past_limit(Place::of("width"), format_args!(" times ")).naming(Place::of("height"));
        return Err(
            error.then(format_args!(" is past the limit of {} cells for Klotski", klotski::MAX_CELLS))
        );
    }
    let lengths = request.lengths(frame.longest())?;
    let mut random = Random::new(request.seed);
    Ok(generation::start(limits, async move |work| {
        let random = &mut random;
        let mut shortlist = Shortlist::new(frame, lengths, random, work);
        if lengths.max == 0 {
            let mut solved = Draft { blocks: vec![frame.goal], walls: Vec::new() };
            frame.add_walls(&mut solved, random);
            shortlist.offer_minimal(&solved, 0);
        } else if frame.style == Style::Klotski {
            klotski::search(frame, &mut shortlist, random, work).await;
        } else if frame.is_small() {
            small::search(frame, &mut shortlist, random, work).await;
        } else {
            if frame.cells() > MAX_CROWDED_CELLS {
                growth::search(frame, &mut shortlist, random, work).await;
            }
            if shortlist.is_empty() {
                crowded::search(frame, &mut shortlist, random, work).await;
            }
        }
        shortlist.best().map(|made| Generated { puzzle: lettered(made.puzzle), ..made })
    }))
}

/// Labels the blocks A to Z, then AA, AB and so on.
fn lettered(mut puzzle: Puzzle) -> Puzzle {
    let letter = |index: usize| char::from(LETTERS[index % LETTERS.len()]);
    for (index, block) in puzzle.blocks.iter_mut().enumerate() {
        let first = (index / LETTERS.len()).checked_sub(1).map(letter);
        block.label = Some(first.into_iter().chain([letter(index)]).collect());
    }
    puzzle
}

impl Frame {
    fn is_small(&self) -> bool {
        self.area.width.max(self.area.height) <= roster::MAX_SIDE
    }

    /// No search gets past this length, so none is started.
    fn longest(&self) -> u32 {
        // The hardest 6×6 boards take 51 slides and 93 steps, and the hardest known with walls 60 slides.
        match (self.metric, self.walls) {
            _ if self.style == Style::Klotski || !self.is_small() => 200,
            (Metric::Steps, 0) => 93,
            (Metric::Steps, _) => 120,
            (_, 0) => 51,
            _ => 60,
        }
    }

    /// Adds the walls that are missing, in place of any blocks. None is in the target's straight way to the goal.
    fn add_walls(&self, draft: &mut Draft, random: &mut Random) {
        let across = if self.style == Style::Klotski { Axis::X } else { Axis::Y };
        while draft.walls.len() < self.walls {
            let wall = super::random_cell(self.area, random);
            if !self.goal.overlaps_along(wall.into(), across) && !draft.walls.contains(&wall) {
                draft.clear(wall.into());
                draft.walls.push(wall);
            }
        }
    }

    /// Whether blocks that lie along some row or column, with its walls, fill it from end to end.
    fn has_full_lane(&self, draft: &Draft) -> bool {
        [Axis::X, Axis::Y].into_iter().any(|axis| {
            let across = axis.across();
            let lying_along = || draft.blocks.iter().filter(|block| block.size(axis) > block.size(across));
            lying_along().any(|block| {
                let lane = block.start(across);
                let in_lane = lying_along().filter(|other| other.start(across) == lane);
                let walls = draft.walls.iter().filter(|wall| wall.along(across) == lane).count() as i32;
                walls + in_lane.map(|other| other.size(axis)).sum::<i32>() == self.area.size(axis)
            })
        })
    }
}
