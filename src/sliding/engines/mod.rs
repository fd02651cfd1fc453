//! The choice of engine. All of them give the same, canonical answer.

pub(super) mod breadth_first;
mod decoupled;
mod guided;
mod informed;
pub(super) mod lanes;
mod parity;
mod partial_order;
mod reach;
mod routes;
#[cfg(test)]
mod shaped_tests;
mod subsets;
#[cfg(test)]
mod tests;
mod track;
mod turning;
mod verdict;

use crate::search::{BoxedEngine, Known, Limits, Memory, OutOfMemory, Race, Runner, Search, Solution};
use crate::sliding::model::{Board, Metric, Move, Puzzle};
use breadth_first::BreadthFirst;
use breadth_first::space::{Mirrors, space_for};
use decoupled::{Decoupled, Split};
use guided::Guided;
use lanes::{Lanes, Tables};
use reach::Reach;
use routes::Routes;
use subsets::Listing;
use verdict::Verdict;

/// The drop-in's module meets only plain puzzles under slides, and is smaller without the engines for the rest.
const HAS_TOOLKIT: bool = cfg!(feature = "toolkit");

/// A shortest solution, or `None` if it is proven that there is none.
pub type Answer = Option<Solution<Move>>;

/// Starts a search for the first shortest solution in canonical order.
pub fn solve(puzzle: &Puzzle, metric: Metric, limits: Limits) -> Search<Answer> {
    Search::new(limits, |memory| choose_engine(puzzle, metric, memory))
}

pub(super) fn choose_engine(
    puzzle: &Puzzle,
    metric: Metric,
    memory: &Memory,
) -> Result<BoxedEngine<Answer>, OutOfMemory> {
    if puzzle.is_solved() {
        return Ok(Box::new(Known(Some(Solution { moves: Vec::new(), length: 0 }))));
    }
    if !puzzle.is_plain() {
        return shaped_engine(puzzle, metric, memory);
    }
    let board = Board::new(puzzle);
    let reach = Reach::new(puzzle, &board);
    if !reach.allows_goal(puzzle, &board) {
        return Ok(Box::new(Known(None)));
    }
    // A block that cannot turn has only straight paths.
    let metric = if metric == Metric::Moves && puzzle.is_lane_bound() { Metric::Slides } else { metric };
    if metric == Metric::Slides
        && let Some(tables) = Tables::new(puzzle)
    {
        return Ok(Box::new(Lanes::new(puzzle, tables, memory)?));
    }
    general_engine(puzzle, metric, board, reach, memory)
}

/// Kept out of line because runtimes compile a function on its first call, and a classic board needs none of this.
#[inline(never)]
fn general_engine(
    puzzle: &Puzzle,
    metric: Metric,
    board: Board,
    reach: Reach,
    memory: &Memory,
) -> Result<BoxedEngine<Answer>, OutOfMemory> {
    let (hungry, weight) = match Split::new(puzzle, &reach) {
        Some(split) => decoupled(puzzle, metric, split, memory)?,
        None => breadth_first(puzzle, metric, memory)?,
    };
    let is_cramped = is_cramped(puzzle);
    if !Guided::supports(puzzle, metric) || is_cramped && metric != Metric::Slides {
        return Ok(hungry);
    }
    // The one that stores every position wins on cramped boards with long solutions, the guided one on roomy boards.
    let guided = Guided::new(puzzle, metric, board, reach, memory)?;
    let guided_weight = guided.step_weight();
    let guided = Runner::new(Box::new(guided), guided_weight);
    let mut race = Race::new(Runner::new(hungry, weight), guided, memory);
    if puzzle.is_lane_bound() && puzzle.width * puzzle.height <= 36 {
        // Most such boards can be listed in less than the usual head start.
        race.head_start /= 5.0;
    }
    if Listing::supports(puzzle) && !is_cramped {
        race.add_aide(Runner::new(Box::new(Listing::new(puzzle, memory)), weight));
    }
    Ok(Box::new(race))
}

/// Whether it has as few empty cells as Klotski. Then nearly every block must move many times, which the bounds
/// do not see, and a subset of the blocks has more positions than the whole.
fn is_cramped(puzzle: &Puzzle) -> bool {
    let filled: i32 = puzzle.blocks.iter().map(|block| block.rect.width * block.rect.height).sum();
    puzzle.width * puzzle.height - filled - puzzle.walls.len() as i32 <= 2
}

/// For shapes, axes, doors and several goals, which the engines above do not know.
#[inline(never)]
fn shaped_engine(
    puzzle: &Puzzle,
    metric: Metric,
    memory: &Memory,
) -> Result<BoxedEngine<Answer>, OutOfMemory> {
    if HAS_TOOLKIT && !parity::allows_goals(puzzle) {
        return Ok(Box::new(Known(None)));
    }
    let (breadth_first, weight) = breadth_first(puzzle, metric, memory)?;
    if !HAS_TOOLKIT || !Routes::supports(puzzle) {
        return Ok(breadth_first);
    }
    let routes = Box::new(Routes::new(puzzle, metric, memory)?);
    Ok(Box::new(Race::new(Runner::new(breadth_first, weight), Runner::new(routes, 1), memory)))
}

/// Decoupled search, and the weight of its steps.
fn decoupled(
    puzzle: &Puzzle,
    metric: Metric,
    split: Split,
    memory: &Memory,
) -> Result<(BoxedEngine<Answer>, usize), OutOfMemory> {
    let engine = Decoupled::new(puzzle, metric, split, memory)?;
    let weight = engine.step_weight();
    Ok((Box::new(engine), weight))
}

/// Breadth-first search in the fastest space, and the weight of its steps.
fn breadth_first(
    puzzle: &Puzzle,
    metric: Metric,
    memory: &Memory,
) -> Result<(BoxedEngine<Answer>, usize), OutOfMemory> {
    let space = space_for(puzzle, metric, Mirrors::Merged);
    let weight = space.step_weight();
    if !space.allows_goals() {
        return Ok((Box::new(Known(None)), weight));
    }
    Ok((Box::new(BreadthFirst::new(puzzle, metric, space, memory)?), weight))
}
