//! A box: its grid, and the colours that its corners ask for.

use super::color::Color;
use super::grid::{CORNERS, Grid};
use crate::error::{Code, Place, Reason, Result};

/// A box in some position. It is solved when each corner tile has the colour that its corner asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The tiles.
    pub grid: Grid,
    /// Top-left, top-right, bottom-left, bottom-right.
    pub corners: [Color; 4],
}

/// A press of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Press {
    /// The tile, from 0 to 8 in reading order.
    pub index: usize,
    /// The colour that it had at that moment.
    pub color: Color,
}

impl Puzzle {
    /// From nine colour names in reading order, and four colour or realm names.
    ///
    /// ```
    /// use unblock_me_solver::error::{Reason, Segment};
    /// use unblock_me_solver::mora_jai::{Color, Puzzle};
    ///
    /// let names = |text: &str| text.split(' ').map(String::from).collect::<Vec<_>>();
    /// let grid = names("grey green red violet white violet black white blue");
    /// assert_eq!(Puzzle::from_names(&grid, &names("red red red Fenn"))?.corners, [Color::Red; 4]);
    ///
    /// let error = Puzzle::from_names(&grid, &names("red rde red red")).unwrap_err();
    /// assert_eq!(error.reason, Reason::UnknownColor);
    /// assert_eq!(error.path(), [Segment::Field("corners"), Segment::Index(1)]);
    /// # Ok::<(), unblock_me_solver::error::Error>(())
    /// ```
    pub fn from_names(grid: &[String], corners: &[String]) -> Result<Self> {
        Ok(Self {
            grid: Grid::new(Color::exactly_named("grid", grid, false)?),
            corners: Color::exactly_named("corners", corners, true)?,
        })
    }

    /// Whether each corner tile has its corner's colour.
    pub fn is_solved(&self) -> bool {
        CORNERS.map(|tile| self.grid.color(tile)) == self.corners
    }

    /// The presses that change the grid, lowest index first.
    pub fn legal_moves(&self) -> Vec<Press> {
        let changing = (0..9).filter(|&index| self.grid.press(index) != self.grid);
        changing.map(|index| Press { index, color: self.grid.color(index) }).collect()
    }

    /// The box after pressing these tiles. As in the game, a press that changes nothing is allowed.
    pub fn apply(&self, moves: &[i64]) -> Result<Self> {
        let mut grid = self.grid;
        for (position, &index) in moves.iter().enumerate() {
            if !(0..9).contains(&index) {
                return Err(Place::of("moves").at(position).error(
                    Code::IllegalMove,
                    Reason::OffBoard,
                    format_args!(" (index {index}) is illegal: the tiles are numbered 0 to 8"),
                ));
            }
            grid = grid.press(index as usize);
        }
        Ok(Self { grid, ..*self })
    }
}
