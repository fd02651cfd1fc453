//! Version 2: boxes in which every tile matters.

use super::v1::Boxes;
use crate::generation::{Generated, Lengths, Random, Work, climb};
use crate::mora_jai::color::Color;
use crate::mora_jai::grid::only;
use crate::mora_jai::puzzle::Puzzle;
use crate::mora_jai::solve::solve;

pub(super) async fn generate(
    boxes: &Boxes,
    lengths: Lengths,
    random: &mut Random,
    work: &Work,
) -> Option<Generated<Puzzle>> {
    // So that a seed's box has nothing to do with the one that version 1 gives.
    let random = &mut random.fork();
    let mut made = climb(boxes, lengths, random, work).await?;
    if boxes.palette.contains(&Color::Grey) {
        grey_out(&mut made, work).await;
    }
    Some(made)
}

/// Makes tiles grey for as long as that leaves the optimum as it is.
///
/// Grey is no mere absence: white and orange act on it. So one tile turning grey can make another idle that was
/// not, and the tiles are tried round and round until all nine in a row stay.
async fn grey_out(Generated { puzzle, length }: &mut Generated<Puzzle>, work: &Work) {
    let (mut tile, mut kept) = (0, 0);
    while kept < 9 {
        let plainer = Puzzle { grid: puzzle.grid.painted(only(tile), Color::Grey), ..*puzzle };
        (tile, kept) = ((tile + 1) % 9, kept + 1);
        if plainer != *puzzle
            && let Some(solution) = work.solution_within(solve(&plainer, work.limits()), *length).await
            && solution.length == *length as usize
        {
            (*puzzle, kept) = (plainer, 1);
        }
    }
}
