//! Cells, rectangles and directions. `x` grows to the right and `y` downwards.

use serde::Serialize;

/// A square of the board. Cells are ordered as text is read: by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Cell {
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the top.
    pub y: i32,
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl std::ops::Add for Cell {
    type Output = Self;

    fn add(self, offset: Self) -> Self {
        Self { x: self.x + offset.x, y: self.y + offset.y }
    }
}

impl Cell {
    pub(crate) fn stepped(self, direction: Direction, steps: i32) -> Self {
        self.shifted(direction.axis(), direction.sign() * steps)
    }

    /// Its coordinate on `axis`.
    pub fn along(self, axis: Axis) -> i32 {
        match axis {
            Axis::X => self.x,
            Axis::Y => self.y,
        }
    }

    /// Moved by `amount` along `axis`.
    pub fn shifted(self, axis: Axis, amount: i32) -> Self {
        match axis {
            Axis::X => Self { x: self.x + amount, ..self },
            Axis::Y => Self { y: self.y + amount, ..self },
        }
    }
}

/// A line to move along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Left and right.
    X,
    /// Up and down.
    Y,
}

/// The lines that a block may move along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axes {
    /// Just this one.
    Only(Axis),
    /// Both of them.
    Both,
}

impl Axes {
    pub(crate) fn lane(self) -> Option<Axis> {
        match self {
            Axes::Only(axis) => Some(axis),
            Axes::Both => None,
        }
    }
}

impl Axis {
    /// The other axis.
    pub fn across(self) -> Self {
        match self {
            Axis::X => Axis::Y,
            Axis::Y => Axis::X,
        }
    }

    /// `x` or `y`.
    pub fn name(self) -> &'static str {
        match self {
            Axis::X => "x",
            Axis::Y => "y",
        }
    }
}

/// In canonical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

    /// The direction of a slide by `amount` along `axis`.
    pub fn of(axis: Axis, amount: i32) -> Self {
        Self::ALL[2 * axis as usize + usize::from(amount > 0)]
    }

    pub fn axis(self) -> Axis {
        if self < Direction::Up { Axis::X } else { Axis::Y }
    }

    pub fn sign(self) -> i32 {
        (self as i32 & 1) * 2 - 1
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// Its left column.
    pub x: i32,
    /// Its top row.
    pub y: i32,
    /// In cells.
    pub width: i32,
    /// In cells.
    pub height: i32,
}

impl From<Cell> for Rect {
    fn from(Cell { x, y }: Cell) -> Self {
        Self { x, y, width: 1, height: 1 }
    }
}

impl Rect {
    /// A rectangle one cell thick, that lies along `axis`.
    pub(crate) fn bar(Cell { x, y }: Cell, axis: Axis, length: i32) -> Self {
        let (width, height) = if axis == Axis::X { (length, 1) } else { (1, length) };
        Self { x, y, width, height }
    }

    /// The top-left cell.
    pub fn corner(self) -> Cell {
        Cell { x: self.x, y: self.y }
    }

    /// The same shape with its top-left cell at `corner`.
    pub fn at(self, corner: Cell) -> Self {
        Self { x: corner.x, y: corner.y, ..self }
    }

    /// Moved by `amount` along `axis`.
    pub fn shifted(self, axis: Axis, amount: i32) -> Self {
        self.at(self.corner().shifted(axis, amount))
    }

    /// Its first coordinate on `axis`.
    pub fn start(self, axis: Axis) -> i32 {
        self.corner().along(axis)
    }

    /// Its length along `axis`.
    pub fn size(self, axis: Axis) -> i32 {
        match axis {
            Axis::X => self.width,
            Axis::Y => self.height,
        }
    }

    /// One past the last cell.
    pub fn end(self, axis: Axis) -> i32 {
        self.start(axis) + self.size(axis)
    }

    /// Whether the two share a coordinate on `axis`.
    pub fn overlaps_along(self, other: Rect, axis: Axis) -> bool {
        self.start(axis) < other.end(axis) && other.start(axis) < self.end(axis)
    }

    /// Whether the two share a cell.
    pub fn overlaps(self, other: Rect) -> bool {
        self.overlaps_along(other, Axis::X) && self.overlaps_along(other, Axis::Y)
    }

    /// Whether it has every cell of `other`.
    pub fn contains(self, other: Rect) -> bool {
        [Axis::X, Axis::Y].into_iter().all(|a| self.start(a) <= other.start(a) && other.end(a) <= self.end(a))
    }

    /// The strip of cells that the rectangle enters on the `step`th cell of a slide, counted from 1.
    pub fn entered(self, direction: Direction, step: i32) -> Rect {
        match direction {
            Direction::Left => Rect { x: self.x - step, width: 1, ..self },
            Direction::Right => Rect { x: self.x + self.width - 1 + step, width: 1, ..self },
            Direction::Up => Rect { y: self.y - step, height: 1, ..self },
            Direction::Down => Rect { y: self.y + self.height - 1 + step, height: 1, ..self },
        }
    }

    /// How far the rectangle must slide in `direction` to be wholly past `region`.
    pub fn clearance(self, direction: Direction, region: Rect) -> i32 {
        let axis = direction.axis();
        if direction.sign() < 0 {
            self.end(axis) - region.start(axis)
        } else {
            region.end(axis) - self.start(axis)
        }
    }

    /// The cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.y..self.y + self.height)
            .flat_map(move |y| (self.x..self.x + self.width).map(move |x| Cell { x, y }))
    }
}
