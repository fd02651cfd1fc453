//! Blocks that are not full rectangles.

use std::sync::Arc;

use super::geometry::{Cell, Direction};
use crate::error::{Place, Reason, Result};

/// The cells that a block fills within its bounding box. Its parts need not touch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape(Arc<Outline>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Outline {
    cells: Vec<Cell>,
    /// By direction, the cells that have none of the shape's own just beyond them.
    fronts: [Vec<Cell>; 4],
}

impl Shape {
    /// Reads a drawing of `height` rows of `width` cells. `None` if it fills them all.
    pub(super) fn drawn(rows: &[String], width: i32, height: i32, place: Place) -> Result<Option<Self>> {
        let malformed = |text: std::fmt::Arguments| Err(place.invalid(Reason::Shape, text));
        if rows.len() != height as usize {
            return malformed(format_args!(
                " must have {height} rows, the block's height, not {}",
                rows.len()
            ));
        }
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(rows) {
            if row.bytes().any(|mark| mark != b'#' && mark != b'.') {
                return malformed(format_args!(
                    r##" may have only "#" and ".", but row {y} has something else"##
                ));
            }
            if row.len() != width as usize {
                let found = row.len();
                return malformed(format_args!(
                    " must have rows of {width}, the block's width, but row {y} has {found}"
                ));
            }
            cells
                .extend((0..).zip(row.bytes()).filter(|&(_, mark)| mark == b'#').map(|(x, _)| Cell { x, y }));
        }
        let sides =
            [(0, "left column"), (width - 1, "right column"), (0, "top row"), (height - 1, "bottom row")];
        for (direction, (line, name)) in Direction::ALL.into_iter().zip(sides) {
            if !cells.iter().any(|cell| cell.along(direction.axis()) == line) {
                return malformed(format_args!(
                    " must touch every side of the block's box, but its {name} is empty"
                ));
            }
        }
        if cells.len() == (width * height) as usize {
            return Ok(None);
        }
        let fronts = Direction::ALL.map(|direction| {
            let is_front = |cell: &Cell| cells.binary_search(&cell.stepped(direction, 1)).is_err();
            cells.iter().copied().filter(is_front).collect()
        });
        Ok(Some(Self(Arc::new(Outline { cells, fronts }))))
    }

    /// The filled cells in reading order, counted from the box's top-left cell.
    pub fn cells(&self) -> &[Cell] {
        &self.0.cells
    }

    /// The cells that enter new ground when the shape steps in `direction`.
    pub(super) fn front(&self, direction: Direction) -> &[Cell] {
        &self.0.fronts[direction as usize]
    }
}
