//! New boxes. The climb repaints and swaps tiles, and asks the solver for each draft's optimum.
//! See [`crate::generation`] for what may never change here.

use super::color::Color;
use super::grid::Grid;
use super::puzzle::Puzzle;
use super::solve::solve;
use crate::error::{Error, Result};
use crate::generation::{Aim, Generated, Random, Rated, Request, Terrain, climb};
use crate::search::Limits;

/// A new box with tiles of `colors`, whose optimum lies in the requested range.
/// Without `corners`, all four ask for one colour, as on most of the game's boxes.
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

impl Terrain for Boxes {
    type Puzzle = Puzzle;

    fn budget(&self) -> u64 {
        2000
    }

    fn patience(&self) -> u32 {
        150
    }

    fn usual_length(&self, random: &mut Random) -> u32 {
        6 + random.below(9) as u32
    }

    fn fresh(&self, random: &mut Random) -> Puzzle {
        let corners = self.corners.unwrap_or_else(|| match self.palette.as_slice() {
            [Color::Grey, others @ ..] if !others.is_empty() => [random.pick(others); 4],
            palette => [random.pick(palette); 4],
        });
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
        if random.below(8) < 4 {
            let other = (tile + 1 + random.below(8) as usize) % 9;
            tiles.swap(tile, other);
        } else {
            tiles[tile] = random.pick(&self.palette);
        }
        Puzzle { grid: Grid::new(tiles), ..*puzzle }
    }

    fn rate(&self, mut puzzle: Puzzle, aim: Aim, effort: &mut u64) -> Option<Rated<Puzzle>> {
        *effort += 1;
        // The solution is the canonical one, which the exact lengths alone decide.
        let presses = solve(&puzzle, Limits::default()).answer().ok()??.moves;
        let length = (presses.len() as u32).min(aim.max_length);
        for press in &presses[..presses.len() - length as usize] {
            puzzle.grid = puzzle.grid.press(press.index);
        }
        // Those presses may have made a grey or a black tile.
        let is_allowed = puzzle.grid.colors().iter().all(|color| self.palette.contains(color));
        is_allowed.then_some(Rated { puzzle, length, score: 16 * length as i32, is_polished: true })
    }
}
