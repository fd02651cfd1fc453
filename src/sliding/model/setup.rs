//! A puzzle as the caller wrote it, and its validation.

use serde::Deserialize;

use super::board::{Board, Occupant};
use super::geometry::{Cell, Rect};
use super::puzzle::{Block, MAX_BLOCKS, MAX_SIDE, Puzzle};
use crate::error::{Error, Result};

const DEFAULT_SIDE: f64 = 6.0;

/// Numbers are `f64`, as in JavaScript, so that a fraction or a huge value is refused and not rounded.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Setup {
    /// The bindings read these in a faster way.
    #[serde(skip)]
    pub blocks: Vec<BlockSetup>,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub walls: Option<Vec<CellSetup>>,
    pub bidirectional: Option<bool>,
    pub target: Option<f64>,
    pub goal: Option<CellSetup>,
}

#[derive(Clone, Debug)]
pub struct BlockSetup {
    pub id: f64,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub label: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct CellSetup {
    pub x: f64,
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
pub(crate) fn integer(value: f64, name: &dyn Fn() -> String) -> Result<i64> {
    const MAX_SAFE: f64 = ((1u64 << 53) - 1) as f64;
    let fault = match value {
        _ if value.abs() <= MAX_SAFE && value.trunc() == value => return Ok(value as i64),
        _ if value.is_nan() => "NaN",
        _ if value.abs() > MAX_SAFE => "a number past 2^53",
        _ => "a fraction",
    };
    Err(Error::invalid(format!("{} must be an integer, not {fault}", name())))
}

pub(crate) fn side(value: Option<f64>, name: &str) -> Result<i32> {
    let value = value.unwrap_or(DEFAULT_SIDE);
    if value.is_finite() && value > MAX_SIDE.into() {
        return Err(Error::limit(format!("{name} is past the limit of {MAX_SIDE} cells a side")));
    }
    match integer(value, &|| name.to_owned())? {
        cells @ 1.. => Ok(cells as i32),
        cells => Err(Error::invalid(format!("{name} must be at least 1, not {cells}"))),
    }
}

/// The rectangle `[x, y, width, height]`, if it lies within `area`.
fn rect_within(area: Rect, [x, y, width, height]: [i64; 4], name: &dyn Fn() -> String) -> Result<Rect> {
    if x < 0 || y < 0 || x + width > area.width.into() || y + height > area.height.into() {
        return Err(Error::invalid(format!(
            "{} is off the board: {width}×{height} at x={x}, y={y} does not fit in {}×{} (width×height)",
            name(),
            area.width,
            area.height
        )));
    }
    Ok(Rect { x: x as i32, y: y as i32, width: width as i32, height: height as i32 })
}

impl CellSetup {
    /// The cell, if a `width` by `height` shape with its corner there lies within `area`.
    fn validate(self, area: Rect, [width, height]: [i32; 2], name: &dyn Fn() -> String) -> Result<Cell> {
        let x = integer(self.x, &|| format!("{}.x", name()))?;
        let y = integer(self.y, &|| format!("{}.y", name()))?;
        Ok(rect_within(area, [x, y, width.into(), height.into()], name)?.corner())
    }
}

impl BlockSetup {
    fn validate(self, index: usize, area: Rect) -> Result<Block> {
        let field = |value, field: &str| integer(value, &|| format!("blocks[{index}].{field}"));
        let size = |value, name: &str| match field(value, name)? {
            cells @ 1.. => Ok(cells),
            cells => Err(Error::invalid(format!("blocks[{index}].{name} must be at least 1, not {cells}"))),
        };
        let id = field(self.id, "id")?;
        let numbers = [
            field(self.x, "x")?,
            field(self.y, "y")?,
            size(self.width, "width")?,
            size(self.height, "height")?,
        ];
        let rect = rect_within(area, numbers, &|| format!("blocks[{index}] (id {id})"))?;
        Ok(Block { id, rect, label: self.label })
    }
}

impl Setup {
    pub fn validate(self) -> Result<Puzzle> {
        let (width, height) = (side(self.width, "width")?, side(self.height, "height")?);
        let area = Rect { x: 0, y: 0, width, height };
        let blocks = validate_blocks(self.blocks, area)?;

        let mut walls = Vec::new();
        for (index, wall) in self.walls.unwrap_or_default().into_iter().enumerate() {
            walls.push(wall.validate(area, [1, 1], &|| format!("walls[{index}]"))?);
        }
        let board = lay_out(area, &walls, &blocks)?;
        if !walls.is_empty() {
            walls = area.cells().filter(|&cell| board.occupant(cell) == Occupant::Wall).collect();
        }

        let target_id = integer(self.target.unwrap_or(1.0), &|| "target".to_owned())?;
        let target = blocks
            .iter()
            .position(|block| block.id == target_id)
            .ok_or_else(|| Error::invalid(format!("target: no block has id {target_id}")))?;
        let shape = blocks[target].rect;
        let goal = match self.goal {
            Some(goal) => goal.validate(area, [shape.width, shape.height], &|| "goal".to_owned())?,
            None => default_goal(shape, width, height),
        };
        Ok(Puzzle {
            width,
            height,
            blocks,
            walls,
            bidirectional: self.bidirectional.unwrap_or(false),
            target,
            goal,
        })
    }
}

/// The right edge in the target's row, or the bottom edge in its column if it is taller than wide.
pub(crate) fn default_goal(target: Rect, width: i32, height: i32) -> Cell {
    if target.height > target.width {
        Cell { x: target.x, y: height - target.height }
    } else {
        Cell { x: width - target.width, y: target.y }
    }
}

fn validate_blocks(setups: Vec<BlockSetup>, area: Rect) -> Result<Vec<Block>> {
    if setups.len() > MAX_BLOCKS {
        return Err(Error::limit(format!("{} blocks are past the limit of {MAX_BLOCKS}", setups.len())));
    }
    let mut blocks: Vec<Block> = Vec::with_capacity(setups.len());
    for (index, setup) in setups.into_iter().enumerate() {
        let block = setup.validate(index, area)?;
        if let Some(first) = blocks.iter().position(|other| other.id == block.id) {
            return Err(Error::invalid(format!(
                "blocks[{index}] repeats the id {} of blocks[{first}]",
                block.id
            )));
        }
        blocks.push(block);
    }
    Ok(blocks)
}

fn lay_out(area: Rect, walls: &[Cell], blocks: &[Block]) -> Result<Board> {
    let mut board = Board::empty(area, walls);
    for (index, block) in blocks.iter().enumerate() {
        if let Some((Cell { x, y }, occupant)) = board.obstacle(block.rect) {
            let other = match occupant {
                Occupant::Block(other) => format!("blocks[{other}] (id {})", blocks[other].id),
                _ => "a wall".to_owned(),
            };
            return Err(Error::invalid(format!(
                "blocks[{index}] (id {}) overlaps {other} at x={x}, y={y}",
                block.id
            )));
        }
        board.add(block.rect);
    }
    Ok(board)
}
