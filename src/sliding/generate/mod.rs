//! New boards, by one generator for each version. See [`crate::generation`] for what may never change here.

mod v1;
mod v2;

use std::ops::RangeInclusive;

use crate::error::{Place, Reason, Result};
use crate::generation::{Generated, Generation, Random, Request, Version, past_limit, scramble};
use crate::search::Limits;
use crate::sliding::model::{Block, Cell, Metric, Puzzle, Rect};

const SIDES: RangeInclusive<u32> = 3..=16;

/// A family of boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Blocks of two or three cells that keep to their lanes, and an exit on the right.
    #[default]
    UnblockMe,
    /// Small blocks that move both ways, and a 2×2 target that must reach the bottom centre. Up to 36 cells.
    Klotski,
}

/// The kind of board to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Design {
    /// The family. [`Version::One`] makes only [`Style::UnblockMe`].
    pub style: Style,
    /// From 3 to 16.
    pub width: u32,
    /// From 3 to 16.
    pub height: u32,
    /// How many cells are walls.
    pub walls: u32,
    /// What the lengths count. [`Version::One`] cannot count steps.
    pub metric: Metric,
}

impl Design {
    /// The usual size for `style`, with no walls, in slides.
    pub fn of(style: Style) -> Self {
        let (width, height) = if style == Style::Klotski { (4, 5) } else { (6, 6) };
        Self { style, width, height, walls: 0, metric: Metric::Slides }
    }
}

/// A new board of [`Version::One`] with `walls` walls, whose optimum in slides lies in the requested range.
pub fn generate(request: Request, width: u32, height: u32, walls: u32) -> Result<Generated<Puzzle>> {
    let design = Design { width, height, walls, ..Design::of(Style::UnblockMe) };
    generation(Version::One, request, design, Limits::default())?.answer()?
}

/// Starts making a board whose optimum lies in the requested range.
///
/// ```
/// use unblock_me_solver::generation::{Request, Version};
/// use unblock_me_solver::search::Limits;
/// use unblock_me_solver::sliding::{self, Design, Metric, Style};
///
/// let request = Request { seed: "level 1", min_length: 12, max_length: 12 };
/// let design = Design::of(Style::UnblockMe);
/// let level = sliding::generation(Version::Two, request, design, Limits::default())?.answer()??;
/// let solution = sliding::solve(&level.puzzle, Metric::Slides, Limits::default()).answer()?;
/// assert_eq!(solution.map(|solution| solution.length), Some(12));
/// # Ok::<(), unblock_me_solver::error::Error>(())
/// ```
pub fn generation(
    version: Version,
    request: Request,
    design: Design,
    limits: Limits,
) -> Result<Generation<Puzzle>> {
    let frame = Frame::new(design)?;
    match version {
        Version::One => v1::start(request, frame, limits),
        Version::Two => v2::start(request, frame, limits),
    }
}

/// A valid [`Design`], with the places that follow from it.
#[derive(Clone, Copy)]
struct Frame {
    style: Style,
    metric: Metric,
    area: Rect,
    /// The target when it has arrived.
    goal: Rect,
    walls: usize,
}

impl Frame {
    fn new(Design { style, width, height, walls, metric }: Design) -> Result<Self> {
        for (place, side) in [(Place::of("width"), width), (Place::of("height"), height)] {
            let (least, most) = SIDES.into_inner();
            let text = format!(" must be from {least} to {most}");
            if side > most {
                return Err(past_limit(place, format_args!("{text}")));
            } else if side < least {
                return Err(place.invalid(Reason::Range, format_args!("{text}")));
            }
        }
        let (room, way) = match style {
            Style::UnblockMe => (width * (height - 1), "row"),
            Style::Klotski => ((width - 2) * height, "two columns"),
        };
        if walls > room {
            return Err(Place::of("walls").invalid(
                Reason::Range,
                format_args!(" must be at most {room}, the number of cells outside the target's {way}"),
            ));
        }
        let (width, height) = (width as i32, height as i32);
        let goal = match style {
            // No block could ever leave the middle one of three rows.
            Style::UnblockMe => {
                Rect { x: width - 2, y: if height == 3 { 0 } else { (height - 1) / 2 }, width: 2, height: 1 }
            }
            Style::Klotski => Rect { x: (width - 2) / 2, y: height - 2, width: 2, height: 2 },
        };
        Ok(Self { style, metric, area: Rect { x: 0, y: 0, width, height }, goal, walls: walls as usize })
    }

    fn cells(&self) -> i32 {
        self.area.width * self.area.height
    }

    /// The target is id 1 and the rest count up in reading order, whatever their order in the draft.
    fn puzzle(&self, draft: &Draft) -> Puzzle {
        let (mut rects, mut walls) = (vec![draft.blocks[0]], Vec::new());
        for &rect in &draft.blocks[1..] {
            rects.insert(1 + rects[1..].partition_point(|other| other.corner() < rect.corner()), rect);
        }
        for &wall in &draft.walls {
            walls.insert(walls.partition_point(|&other| other < wall), wall);
        }
        Puzzle {
            width: self.area.width,
            height: self.area.height,
            blocks: rects.into_iter().zip(1..).map(|(rect, id)| Block { id, rect, label: None }).collect(),
            walls,
            bidirectional: self.style == Style::Klotski,
            target: 0,
            goal: self.goal.corner(),
            forms: Vec::new(),
            doors: Vec::new(),
            goals: Vec::new(),
        }
    }
}

fn random_cell(region: Rect, random: &mut Random) -> Cell {
    Cell { x: region.x + random.below(region.width), y: region.y + random.below(region.height) }
}

/// A hash of a position that does not tell like blocks apart, since an engine may list either in the other's place.
fn mark(position: &Puzzle, salt: u64) -> u64 {
    let of = |Rect { x, y, width, height }| scramble(salt ^ (x << 12 | y << 8 | width << 4 | height) as u64);
    position.blocks.iter().fold(0, |marks, block| marks ^ of(block.rect))
}

/// A board being edited. The target is the first block.
#[derive(Clone)]
struct Draft {
    blocks: Vec<Rect>,
    walls: Vec<Cell>,
}

impl Draft {
    fn of(puzzle: &Puzzle) -> Self {
        Self { blocks: puzzle.blocks.iter().map(|block| block.rect).collect(), walls: puzzle.walls.clone() }
    }

    fn has_wall_in(&self, rect: Rect) -> bool {
        self.walls.iter().any(|&wall| rect.overlaps(Rect::from(wall)))
    }

    fn is_free(&self, rect: Rect) -> bool {
        !self.blocks.iter().any(|block| block.overlaps(rect)) && !self.has_wall_in(rect)
    }

    fn clear(&mut self, rect: Rect) {
        self.blocks.retain(|block| !block.overlaps(rect));
    }
}
