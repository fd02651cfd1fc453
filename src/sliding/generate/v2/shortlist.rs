//! Choosing, among levels of the right length, one that looks designed.

use super::minimal::minimal;
use crate::generation::{Generated, Lengths, Work};
use crate::sliding::generate::{Draft, Frame, Style};
use crate::sliding::model::{Axis, Puzzle, Rect};

/// The best level so far.
pub(super) struct Shortlist<'a> {
    frame: Frame,
    work: &'a Work,
    /// The least length that the request allows.
    pub least: u32,
    pub aim: Lengths,
    best: Option<(i32, Generated<Puzzle>)>,
    offers: i32,
}

impl<'a> Shortlist<'a> {
    pub fn new(frame: Frame, least: u32, aim: Lengths, work: &'a Work) -> Self {
        Self { frame, work, least, aim, best: None, offers: 0 }
    }

    /// Considers the minimal form of `draft`, whose optimum is `length`.
    pub async fn offer(&mut self, draft: &Draft, length: u32) {
        let puzzle = self.frame.puzzle(draft);
        let Some(puzzle) = minimal(puzzle, self.frame.metric, length, self.work).await else { return };
        let level = Draft::of(&puzzle);
        if self.frame.has_full_lane(&level) {
            return;
        }
        let shortfall = self.aim.min.saturating_sub(length) as i32;
        self.offers += i32::from(shortfall == 0);
        let flaws = 100 * shortfall + self.frame.flaws(&level);
        if self.best.as_ref().is_none_or(|(fewest, _)| flaws < *fewest) {
            self.best = Some((flaws, Generated { puzzle: self.frame.puzzle(&level), length }));
        }
    }

    /// Whether a level of `length` could be better than the best so far.
    pub fn wants(&self, length: u32) -> bool {
        length >= self.aim.min
            || length >= self.least && self.best.as_ref().is_none_or(|(_, best)| length > best.length)
    }

    /// Whether the request is met, if not as well as it might be.
    pub fn has_any(&self) -> bool {
        self.best.is_some()
    }

    /// Whether to stop looking. Each offer makes it less fussy.
    pub fn is_content(&self) -> bool {
        self.best.as_ref().is_some_and(|&(flaws, _)| flaws < self.offers)
    }

    pub fn best(self) -> Option<Generated<Puzzle>> {
        self.best.map(|(_, best)| best)
    }
}

impl Frame {
    /// Whether blocks that lie along some row or column, with its walls, fill it from end to end.
    pub(super) fn has_full_lane(&self, draft: &Draft) -> bool {
        [Axis::X, Axis::Y].into_iter().any(|axis| {
            let across = axis.across();
            (0..self.area.size(across)).any(|lane| {
                let lies_along =
                    |block: &&Rect| block.size(axis) > block.size(across) && block.start(across) == lane;
                let filled: i32 = draft.blocks.iter().filter(lies_along).map(|block| block.size(axis)).sum();
                let walls = draft.walls.iter().filter(|wall| wall.along(across) == lane).count() as i32;
                filled > 0 && filled + walls == self.area.size(axis)
            })
        })
    }

    /// How far a level is from the look of designed ones.
    fn flaws(&self, level: &Draft) -> i32 {
        let target = level.blocks[0];
        match self.style {
            Style::UnblockMe => 4 * (target.x - self.goal.x / 2).max(0),
            Style::Klotski => 4 * target.y + (target.x - self.goal.x).abs(),
        }
    }
}
