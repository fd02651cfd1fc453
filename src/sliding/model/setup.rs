//! A puzzle in floating-point numbers, as JSON and JavaScript have it: a thin wrapper of [`Builder`].

use serde::Deserialize;

use super::builder::{BlockPart, Builder};
use super::geometry::Cell;
use super::puzzle::{Block, Puzzle};
use super::validate;
use crate::error::{Place, Reason, Result};

const DEFAULT_SIDE: f64 = 6.0;
/// Past this, an `f64` no longer holds every integer.
const MAX_SAFE: f64 = ((1u64 << 53) - 1) as f64;

/// A board of rectangles whose numbers are `f64`, so that a fraction or a huge value is refused and not
/// rounded. `None` means the default. From Rust, [`Puzzle::builder`] is simpler and can say more.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Setup {
    /// Not deserialised: the bindings read these in a faster way.
    #[serde(skip)]
    pub blocks: Vec<BlockSetup>,
    /// 6 by default.
    pub width: Option<f64>,
    /// 6 by default.
    pub height: Option<f64>,
    /// See [`Builder::wall`].
    pub walls: Option<Vec<CellSetup>>,
    /// See [`Builder::bidirectional`].
    pub bidirectional: Option<bool>,
    /// See [`Builder::target`].
    pub target: Option<f64>,
    /// See [`Builder::goal`].
    pub goal: Option<CellSetup>,
}

/// A [`Block`] in a [`Setup`].
#[derive(Clone, Debug)]
pub struct BlockSetup {
    /// Any integer that no other block has.
    pub id: f64,
    /// Its left column.
    pub x: f64,
    /// Its top row.
    pub y: f64,
    /// In cells.
    pub width: f64,
    /// In cells.
    pub height: f64,
    /// Its name in drawings.
    pub label: Option<String>,
}

/// A [`Cell`] in a [`Setup`].
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct CellSetup {
    /// The column.
    pub x: f64,
    /// The row.
    pub y: f64,
}

impl From<Cell> for CellSetup {
    fn from(cell: Cell) -> Self {
        Self { x: cell.x.into(), y: cell.y.into() }
    }
}

impl From<Block> for BlockSetup {
    fn from(Block { id, rect, label }: Block) -> Self {
        let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(f64::from);
        Self { id: id as f64, x, y, width, height, label }
    }
}

/// `value` as a safe integer. The message does not print it: float formatting would add 20 KB to the wasm.
pub(crate) fn integer(value: f64, place: Place) -> Result<i64> {
    let fault = match value {
        _ if value.abs() <= MAX_SAFE && value.trunc() == value => return Ok(value as i64),
        _ if value.is_nan() => "NaN",
        _ if value.abs() > MAX_SAFE => "a number past 2^53",
        _ => "a fraction",
    };
    Err(place.invalid(Reason::Type, format_args!(" must be an integer, not {fault}")))
}

/// The length of a side. One too long is past the limit, whether or not it is an integer.
pub(crate) fn side(value: Option<f64>, place: Place) -> Result<i32> {
    let value = value.unwrap_or(DEFAULT_SIDE);
    let is_too_long = value.is_finite() && value > super::MAX_SIDE.into();
    validate::side(if is_too_long { i64::MAX } else { integer(value, place)? }, place)
}

impl CellSetup {
    pub(crate) fn integers(self, place: Place) -> Result<[i64; 2]> {
        Ok([integer(self.x, place.field("x"))?, integer(self.y, place.field("y"))?])
    }
}

impl Setup {
    /// The puzzle, or the first fault in it.
    pub fn validate(self) -> Result<Puzzle> {
        self.into_builder()?.build_plain()
    }

    pub(crate) fn into_builder(self) -> Result<Builder> {
        let (width, height) =
            (side(self.width, Place::of("width"))?, side(self.height, Place::of("height"))?);
        let mut builder = Puzzle::builder(width, height).bidirectional(self.bidirectional.unwrap_or(false));
        builder.blocks.reserve(self.blocks.len());
        for (index, BlockSetup { id, x, y, width, height, label }) in self.blocks.into_iter().enumerate() {
            let place = Place::of("blocks").at(index);
            builder.blocks.push(BlockPart {
                id: integer(id, place.field("id"))?,
                corner: CellSetup { x, y }.integers(place)?,
                size: [integer(width, place.field("width"))?, integer(height, place.field("height"))?],
                label,
                ..BlockPart::default()
            });
        }
        for (index, wall) in self.walls.unwrap_or_default().into_iter().enumerate() {
            builder.walls.push(wall.integers(Place::of("walls").at(index))?);
        }
        builder.target = self.target.map(|id| integer(id, Place::of("target"))).transpose()?;
        builder.goal = self.goal.map(|goal| goal.integers(Place::of("goal"))).transpose()?;
        Ok(builder)
    }
}
