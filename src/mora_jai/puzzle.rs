//! A box: its grid, and the colours that its corners ask for.

use super::color::Color;
use super::grid::{CORNERS, Grid};
use crate::error::{Error, Result, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub grid: Grid,
    /// Top-left, top-right, bottom-left, bottom-right.
    pub corners: [Color; 4],
}

/// A press of the tile at `index` (0 to 8), which had `color` at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub index: usize,
    pub color: Color,
}

impl Puzzle {
    /// From nine colour names in reading order, and four colour or realm names.
    pub fn from_names(grid: &[String], corners: &[String]) -> Result<Self> {
        Ok(Self { grid: Grid::new(colors("grid", grid, false)?), corners: corners_named(corners)? })
    }

    pub fn is_solved(&self) -> bool {
        CORNERS.map(|tile| self.grid.color(tile)) == self.corners
    }

    /// The presses that change the grid, lowest index first.
    pub fn legal_moves(&self) -> Vec<Press> {
        let changing = (0..9).filter(|&index| self.grid.press(index) != self.grid);
        changing.map(|index| Press { index, color: self.grid.color(index) }).collect()
    }

    /// The box after pressing these tiles. As in the game, a press that changes nothing is allowed.
    pub fn apply(&self, presses: &[i64]) -> Result<Self> {
        let mut grid = self.grid;
        for (position, &index) in presses.iter().enumerate() {
            if !(0..9).contains(&index) {
                return Err(Error::illegal_move(format!(
                    "moves[{position}] (index {index}) is illegal: the tiles are numbered 0 to 8"
                )));
            }
            grid = grid.press(index as usize);
        }
        Ok(Self { grid, ..*self })
    }
}

pub(crate) fn corners_named(names: &[String]) -> Result<[Color; 4]> {
    colors("corners", names, true)
}

fn colors<const N: usize>(field: &str, names: &[String], are_corners: bool) -> Result<[Color; N]> {
    colors_named(field, names, are_corners)?
        .try_into()
        .map_err(|_| Error::invalid(format!("{field} must have {N} colours, not {}", names.len())))
}

pub(crate) fn colors_named(field: &str, names: &[String], are_corners: bool) -> Result<Vec<Color>> {
    let color = |(index, name): (usize, &String)| {
        Color::look_up(name, are_corners).map_err(|nearest| {
            let name = quoted(name);
            Error::invalid(format!(r#"{field}[{index}]: unknown colour {name}; the nearest is "{nearest}""#))
        })
    };
    names.iter().enumerate().map(color).collect()
}
