//! Version 2: minimal levels that look like designed ones.
//!
//! A search for the board's style and size offers positions of the right length to a [`Shortlist`], which takes
//! out their idle blocks and keeps the one that looks best.

mod atlas;
mod klotski;
mod large;
mod minimal;
mod roster;
mod shortlist;
mod small;

use super::{Draft, Frame, Style};
use crate::error::Result;
use crate::generation::{self, Generated, Generation, Lengths, Random, Request};
use crate::search::Limits;
use crate::sliding::model::{Cell, Metric, Puzzle};
use shortlist::Shortlist;

/// Without X, which readers would take for the target, and O, which looks like an empty cell.
const LETTERS: &[u8] = b"ABCDEFGHIJKLMNPQRSTUVWYZ";

pub(super) fn start(request: Request, frame: Frame, limits: Limits) -> Result<Generation<Puzzle>> {
    let lengths = request.lengths(frame.longest())?;
    let mut random = Random::new(request.seed);
    Ok(generation::start(limits, async move |work| {
        let random = &mut random;
        let mut shortlist = Shortlist::new(frame, lengths.min, frame.aim(lengths, random), work);
        if lengths.max == 0 {
            let mut solved = Draft { blocks: vec![frame.goal], walls: Vec::new() };
            frame.add_walls(&mut solved, random);
            shortlist.offer(&solved, 0).await;
        } else if frame.style == Style::Klotski {
            klotski::search(frame, &mut shortlist, random, work).await;
        } else if frame.is_small() {
            small::search(frame, &mut shortlist, random, work).await;
        } else {
            large::search(frame, &mut shortlist, random, work).await;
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
        // The hardest 6×6 boards known take 60 slides and 93 steps.
        match self.metric {
            _ if self.style == Style::Klotski || !self.is_small() => 200,
            Metric::Steps => 120,
            Metric::Slides | Metric::Moves => 60,
        }
    }

    /// The lengths at which a search is content: from one of middling difficulty to a little more, as far as
    /// the request allows.
    fn aim(&self, Lengths { min, max }: Lengths, random: &mut Random) -> Lengths {
        let slides = match self.style {
            Style::UnblockMe => (self.cells() * self.cells() / 100).clamp(3, 10),
            Style::Klotski => (self.cells() * self.cells() / 14).clamp(3, 30),
        };
        let is_in_steps = self.metric == Metric::Steps && self.style == Style::UnblockMe;
        let least = if is_in_steps { 2 * slides } else { slides };
        let length = (random.within(least..2 * least + 1) as u32).clamp(min, max);
        Lengths { min: length, max: max.min(length + length / 4) }
    }

    fn random_cell(&self, random: &mut Random) -> Cell {
        Cell { x: random.below(self.area.width), y: random.below(self.area.height) }
    }

    /// Adds the walls that are missing, in place of any blocks. None is in the target's straight way to the goal.
    fn add_walls(&self, draft: &mut Draft, random: &mut Random) {
        let across =
            if self.style == Style::Klotski { crate::sliding::Axis::X } else { crate::sliding::Axis::Y };
        while draft.walls.len() < self.walls {
            let wall = self.random_cell(random);
            if !self.goal.overlaps_along(wall.into(), across) && !draft.walls.contains(&wall) {
                draft.clear(wall.into());
                draft.walls.push(wall);
            }
        }
    }
}
