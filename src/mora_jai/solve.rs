//! Breadth-first search from both ends: forward from the box, and backward from every solved grid.
//!
//! The sides grow by whole layers, the smaller first. While forward layers `0..=a` and backward layers `0..=b`
//! share no grid, the optimum is over `a + b`; so the first layer that meets the other side gives the optimum.
//! The forward side lists grids in the canonical order of their paths, so the earliest grid where they meet
//! is on the canonical solution. If either side runs out of grids, there is no solution.

use super::census::{Census, Viable};
use super::color::Color;
use super::grid::{CORNERS, Grid, only};
use super::puzzle::{Press, Puzzle};
use crate::search::{
    Engine, Known, Limits, Memory, OutOfMemory, Paged, PositionSet, Search, Solution, Step, run_steps,
};

/// A shortest solution, or `None` if it is proven that there is none.
pub type Answer = Option<Solution<Press>>;

/// Starts a search for the shortest list of presses, lowest index first among equals.
pub fn solve(puzzle: &Puzzle, limits: Limits) -> Search<Answer> {
    Search::new(limits, |memory| {
        if puzzle.is_solved() {
            return Ok(Box::new(Known(Some(Solution { moves: Vec::new(), length: 0 }))));
        }
        let viable = Viable::new(puzzle.grid, puzzle.corners);
        if viable.fillings.is_empty() {
            return Ok(Box::new(Known(None)));
        }
        Ok(Box::new(TwoSided::new(puzzle, viable, memory)?))
    })
}

/// The tiles that are not corners.
const INNER_TILES: [usize; 5] = [1, 3, 4, 5, 7];

/// The grids that one side has reached, in layers.
struct Side {
    grids: PositionSet,
    /// Where each complete layer ends.
    layer_ends: Vec<usize>,
    /// The next grid to expand.
    next: usize,
}

impl Side {
    fn new(memory: &Memory) -> Result<Self, OutOfMemory> {
        Ok(Self { grids: PositionSet::new(1, memory)?, layer_ends: Vec::new(), next: 0 })
    }

    #[inline(always)]
    fn grid(&self, index: usize) -> Grid {
        Grid(self.grids.key(index)[0])
    }

    /// Whether the last complete layer has been expanded to its end.
    fn is_layer_done(&self) -> bool {
        self.layer_ends.last() == Some(&self.next)
    }

    fn close_layer(&mut self) {
        self.layer_ends.push(self.grids.len());
    }

    fn frontier(&self) -> usize {
        self.grids.len() - self.next
    }

    fn depth_of(&self, grid: Grid) -> Option<usize> {
        self.grids.find(&[grid.0]).map(|index| self.layer_ends.partition_point(|&end| end <= index))
    }
}

#[derive(Clone, Copy)]
enum Turn {
    Forward,
    /// Listing the solved grids, which is put off until the forward side is larger than their number.
    Seeding,
    Backward,
}

struct TwoSided {
    /// The corners' colours in their places, and a mask of those places.
    goal: Grid,
    goal_mask: u64,
    viable: Viable,
    solved_grids: usize,
    forward: Side,
    /// For each forward grid, the index of the one it was first reached from.
    parents: Paged<u32>,
    backward: Side,
    turn: Turn,
    /// The earliest forward grid that the backward layer under way has met.
    meeting: Option<usize>,
    batch: Vec<Grid>,
}

impl TwoSided {
    fn new(puzzle: &Puzzle, viable: Viable, memory: &Memory) -> Result<Self, OutOfMemory> {
        let mut engine = Self {
            goal: (0..4).fold(Grid(0), |grid, i| grid.painted(only(CORNERS[i]), puzzle.corners[i])),
            goal_mask: CORNERS.iter().map(|&tile| only(tile) * 15).sum(),
            solved_grids: viable.fillings.iter().map(|&filling| arrangement_count(filling)).sum(),
            viable,
            forward: Side::new(memory)?,
            parents: Paged::new(memory),
            backward: Side::new(memory)?,
            turn: Turn::Forward,
            meeting: None,
            batch: Vec::new(),
        };
        engine.forward.grids.insert(&[puzzle.grid.0])?;
        engine.parents.push(0)?;
        engine.forward.close_layer();
        Ok(engine)
    }

    #[inline(always)]
    fn step_forward(&mut self) -> Step<Answer> {
        let parent = self.forward.next;
        let grid = self.forward.grid(parent);
        self.forward.next += 1;
        for tile in 0..9 {
            let next = grid.press(tile);
            let recolours = grid.rule(tile) >= Color::White;
            if next == grid
                || (recolours && !self.viable.admits(next))
                || self.forward.grids.insert(&[next.0])?.is_some()
            {
                continue;
            }
            self.parents.push(parent as u32)?;
            if next.0 & self.goal_mask == self.goal.0 || self.backward.grids.find(&[next.0]).is_some() {
                return Ok(Some(Some(self.solution_through(self.parents.len() - 1))));
            }
        }
        if !self.forward.is_layer_done() {
            return Ok(None);
        }
        self.forward.close_layer();
        Ok(self.choose_turn())
    }

    fn step_seeding(&mut self) -> Step<Answer> {
        let Some(filling) = self.viable.fillings.pop() else {
            self.backward.close_layer();
            return Ok(self.choose_turn());
        };
        self.batch.clear();
        arrange(self.goal, &INNER_TILES, filling, &mut self.batch);
        for grid in &self.batch {
            self.backward.grids.insert(&[grid.0])?;
        }
        Ok(None)
    }

    #[inline(always)]
    fn step_backward(&mut self) -> Step<Answer> {
        let grid = self.backward.grid(self.backward.next);
        self.backward.next += 1;
        self.batch.clear();
        grid.predecessors(|before, recolours| {
            if before != grid && (!recolours || self.viable.admits(before)) {
                self.batch.push(before);
            }
        });
        for before in &self.batch {
            if self.backward.grids.insert(&[before.0])?.is_none()
                && let Some(index) = self.forward.grids.find(&[before.0])
            {
                self.meeting = Some(self.meeting.map_or(index, |earliest| earliest.min(index)));
            }
        }
        if !self.backward.is_layer_done() {
            return Ok(None);
        }
        if let Some(index) = self.meeting {
            return Ok(Some(Some(self.solution_through(index))));
        }
        self.backward.close_layer();
        Ok(self.choose_turn())
    }

    /// Picks the side for the next layer, or answers "no solution" if one has run out.
    fn choose_turn(&mut self) -> Option<Answer> {
        let is_seeded = !self.backward.layer_ends.is_empty();
        let backward = if is_seeded { self.backward.frontier() } else { self.solved_grids };
        self.turn = match self.forward.frontier() {
            forward if forward == 0 || backward == 0 => return Some(None),
            forward if forward <= backward => Turn::Forward,
            _ if is_seeded => Turn::Backward,
            _ => Turn::Seeding,
        };
        None
    }

    fn solution_through(&self, meeting: usize) -> Solution<Press> {
        let ancestors =
            std::iter::successors(Some(meeting), |&index| (index > 0).then(|| self.parents[index] as usize));
        let mut path: Vec<Grid> = ancestors.map(|index| self.forward.grid(index)).collect();
        path.reverse();
        let mut grid = self.forward.grid(meeting);
        for left in (0..self.backward.depth_of(grid).unwrap_or(0)).rev() {
            let nearer =
                (0..9).map(|tile| grid.press(tile)).find(|&next| self.backward.depth_of(next) == Some(left));
            grid = nearer.expect("a grid was put in its layer by a press into the layer before");
            path.push(grid);
        }
        let press_between = |pair: &[Grid]| {
            let index = (0..9).find(|&tile| pair[0].press(tile) == pair[1])?;
            Some(Press { index, color: pair[0].color(index) })
        };
        Solution { moves: path.windows(2).filter_map(press_between).collect(), length: path.len() - 1 }
    }

    #[inline(always)]
    fn step(&mut self) -> Step<Answer> {
        if self.forward.grids.is_growing()? || self.backward.grids.is_growing()? {
            return Ok(None);
        }
        match self.turn {
            Turn::Forward => self.step_forward(),
            Turn::Seeding => self.step_seeding(),
            Turn::Backward => self.step_backward(),
        }
    }
}

/// How many different ways there are to lay out five tiles.
fn arrangement_count(filling: Census) -> usize {
    const FACTORIALS: [usize; 6] = [1, 1, 2, 6, 24, 120];
    Color::ALL.into_iter().fold(FACTORIALS[5], |ways, color| ways / FACTORIALS[filling.count(color) as usize])
}

/// Lists every way to paint `tiles` of `grid` with the colours in `filling`.
fn arrange(grid: Grid, tiles: &[usize], filling: Census, grids: &mut Vec<Grid>) {
    let [tile, later @ ..] = tiles else { return grids.push(grid) };
    for color in Color::ALL {
        if let Some(rest) = filling.without(&[color]) {
            arrange(grid.painted(only(*tile), color), later, rest, grids);
        }
    }
}

impl Engine for TwoSided {
    type Answer = Answer;

    fn run(&mut self, fuel: &mut usize, state_cap: usize) -> Step<Answer> {
        run_steps(self, fuel, state_cap, Self::step)
    }

    #[inline(always)]
    fn states(&self) -> usize {
        self.forward.grids.len() + self.backward.grids.len()
    }

    fn lower_bound(&self) -> usize {
        self.forward.layer_ends.len() + self.backward.layer_ends.len().saturating_sub(1)
    }
}
