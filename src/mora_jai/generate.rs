//! New boxes. The climb repaints and swaps tiles, and asks the solver for each draft's optimum.
//! See [`crate::generation`] for what may never change here.

use super::color::Color;
use super::grid::Grid;
use super::puzzle::Puzzle;
use super::solve::solve;
use crate::error::{Error, Result};
use crate::generation::{Aim, Generated, Random, Rated, Request, SCORE_PER_MOVE, Terrain, climb};
use crate::search::Limits;

/// A new box with tiles of `colors`, whose optimum lies in the requested range.
/// Without `corners`, all four usually ask for one colour, as on most of the game's boxes.
pub fn generate(
    request: Request,
    colors: &[Color],
    corners: Option<[Color; 4]>,
) -> Result<Generated<Puzzle>> {
    let palette: Vec<Color> = Color::ALL.into_iter().filter(|color| colors.contains(color)).collect();
    if palette.is_empty() {
        return Err(Error::invalid("options.colors must have at least one colour"));
    }
    climb(&Boxes { palette, corners }, request)
}

struct Boxes {
    /// Without repeats, and with grey first if it is there.
    palette: Vec<Color>,
    corners: Option<[Color; 4]>,
}

/// Roughly the logarithm of the work that a grid takes to solve: each colour on it widens the search.
fn breadth(grid: Grid) -> u32 {
    /// Grey, black, green, pink, yellow, violet, white, red, orange, blue.
    const BITS: [u32; 10] = [0, 2, 2, 3, 1, 1, 2, 1, 2, 1];
    let tiles = grid.colors();
    Color::ALL.iter().filter(|color| tiles.contains(color)).map(|&color| BITS[color as usize]).sum()
}

impl Terrain for Boxes {
    type Puzzle = Puzzle;

    fn max_length(&self) -> u32 {
        // The hardest box known takes 84 presses.
        84
    }

    fn budget(&self) -> u64 {
        24_000_000
    }

    fn patience(&self) -> u32 {
        120
    }

    fn usual_length(&self, random: &mut Random) -> u32 {
        6 + random.below(9) as u32
    }

    fn fresh(&self, random: &mut Random) -> Puzzle {
        let corners = self.corners.unwrap_or_else(|| {
            let colors = match self.palette.as_slice() {
                [Color::Grey, others @ ..] if !others.is_empty() => others,
                palette => palette,
            };
            let mixed = [(); 4].map(|()| random.pick(colors));
            if random.one_in(8) { mixed } else { [mixed[0]; 4] }
        });
        // Most of the corners' colours start on the grid, or few drafts would be solvable.
        let mut tiles = [Color::Grey; 9];
        for tile in 0..9 {
            let wanted = corners.get(tile).filter(|color| self.palette.contains(color) && !random.one_in(4));
            tiles[tile] = wanted.copied().unwrap_or_else(|| random.pick(&self.palette));
            tiles.swap(tile, random.below(tile as i32 + 1) as usize);
        }
        Puzzle { grid: Grid::new(tiles), corners }
    }

    fn varied(&self, puzzle: &Puzzle, random: &mut Random) -> Puzzle {
        let mut tiles = puzzle.grid.colors();
        let tile = random.index(&tiles);
        if random.one_in(4) {
            tiles.swap(tile, (tile + 1 + random.below(8) as usize) % 9);
        } else {
            tiles[tile] = random.pick(&self.palette);
        }
        Puzzle { grid: Grid::new(tiles), ..*puzzle }
    }

    fn rate(&self, mut puzzle: Puzzle, aim: Aim, effort: &mut u64) -> Option<Rated<Puzzle>> {
        let breadth = breadth(puzzle.grid);
        // The solution is the canonical one, which the exact lengths alone decide.
        let solution = solve(&puzzle, Limits::default()).answer().ok().flatten();
        let depth = solution.as_ref().map_or(0, |solution| solution.length.min(32) as u32 / 8 + 2);
        *effort += 500 + (1 << (breadth + depth));

        let presses = solution?.moves;
        let length = (presses.len() as u32).min(aim.max_length);
        for press in &presses[..presses.len() - length as usize] {
            puzzle.grid = puzzle.grid.press(press.index);
        }
        // Those presses may have made a grey or a black tile.
        let is_allowed = puzzle.grid.colors().iter().all(|color| self.palette.contains(color));
        // Narrow boxes are quick to solve, and the longest ones are among them.
        let score = SCORE_PER_MOVE * (length as i32 - 3 * breadth as i32);
        is_allowed.then_some(Rated { puzzle, length, score, is_polished: true })
    }
}
