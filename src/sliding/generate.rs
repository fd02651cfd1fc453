//! New boards in the style of Unblock Me: blocks of two or three cells, and an exit on the right.
//!
//! A draft stands for its whole cluster, whose hardest position is the puzzle. The climb starts from a crowded
//! board with the target at the exit, which is solvable and has a small cluster, and swaps blocks in and out.
//! See [`crate::generation`] for what may never change here.

use super::board::{Board, Occupant};
use super::cluster::analyze;
use super::geometry::{Axis, Cell, Direction, Rect};
use super::puzzle::{Block, Metric, Puzzle};
use crate::error::{Error, Result};
use crate::generation::{Aim, Generated, Random, Rated, Request, Terrain, climb, scramble};
use crate::search::{Limits, Outcome};

const SIDES: std::ops::RangeInclusive<u32> = 3..=16;
const TARGET_WIDTH: i32 = 2;
/// Widths and heights, in the proportions in which they are tried.
const SHAPES: [(i32, i32); 8] = [(2, 1), (2, 1), (2, 1), (3, 1), (1, 2), (1, 2), (1, 2), (1, 3)];

/// A new board with `walls` walls, whose optimum in slides lies in the requested range.
pub fn generate(request: Request, width: u32, height: u32, walls: u32) -> Result<Generated<Puzzle>> {
    for (name, side) in [("width", width), ("height", height)] {
        if !SIDES.contains(&side) {
            let message = format!("options.{name} must be from {} to {}", SIDES.start(), SIDES.end());
            return Err(if side > *SIDES.end() { Error::limit(message) } else { Error::invalid(message) });
        }
    }
    let room = width * (height - 1);
    if walls > room {
        return Err(Error::invalid(format!(
            "options.walls must be at most {room}, the number of cells outside the target's row"
        )));
    }
    let area = Rect { x: 0, y: 0, width: width as i32, height: height as i32 };
    let goal = Cell { x: area.width - TARGET_WIDTH, y: (area.height - 1) / 2 };
    climb(&Boards { area, goal, walls: walls as usize }, request)
}

struct Boards {
    area: Rect,
    goal: Cell,
    walls: usize,
}

/// A board being edited. The target is the first block.
struct Draft {
    blocks: Vec<Rect>,
    walls: Vec<Cell>,
}

fn rect_of(Cell { x, y }: Cell) -> Rect {
    Rect { x, y, width: 1, height: 1 }
}

impl Draft {
    fn of(puzzle: &Puzzle) -> Self {
        Self { blocks: puzzle.blocks.iter().map(|block| block.rect).collect(), walls: puzzle.walls.clone() }
    }

    fn has_wall_in(&self, rect: Rect) -> bool {
        self.walls.iter().any(|&wall| rect.overlaps(rect_of(wall)))
    }

    fn is_free(&self, rect: Rect) -> bool {
        !self.blocks.iter().any(|block| block.overlaps(rect)) && !self.has_wall_in(rect)
    }

    fn clear(&mut self, rect: Rect) {
        self.blocks.retain(|block| !block.overlaps(rect));
    }
}

impl Boards {
    fn cells(&self) -> i32 {
        self.area.width * self.area.height
    }

    fn random_cell(region: Rect, random: &mut Random) -> Cell {
        Cell { x: region.x + random.below(region.width), y: region.y + random.below(region.height) }
    }

    /// A block with its corner in `region`, unless it leaves the board or would share the target's lane.
    fn random_block(&self, region: Rect, random: &mut Random) -> Option<Rect> {
        let (Cell { x, y }, (width, height)) = (Self::random_cell(region, random), random.pick(&SHAPES));
        let block = Rect { x, y, width, height };
        (self.area.contains(block) && (height > 1 || y != self.goal.y)).then_some(block)
    }

    /// Adds up to `count` blocks in the gaps of `region`.
    fn fill(&self, draft: &mut Draft, region: Rect, count: usize, random: &mut Random) {
        let wanted = draft.blocks.len() + count;
        for _ in 0..8 * region.width * region.height {
            if draft.blocks.len() == wanted {
                break;
            }
            if let Some(block) = self.random_block(region, random).filter(|&block| draft.is_free(block)) {
                draft.blocks.push(block);
            }
        }
    }

    /// Adds the walls that are missing, in place of any blocks.
    fn build_walls(&self, draft: &mut Draft, random: &mut Random) {
        while draft.walls.len() < self.walls {
            let wall = Self::random_cell(self.area, random);
            if wall.y != self.goal.y && !draft.walls.contains(&wall) {
                draft.clear(rect_of(wall));
                draft.walls.push(wall);
            }
        }
    }

    /// The target is id 1 and the rest count up in reading order, whatever their order in the draft.
    fn puzzle(&self, draft: &Draft) -> Puzzle {
        let mut board = Board::empty(self.area, &draft.walls);
        draft.blocks.iter().for_each(|&rect| board.add(rect));
        let (mut blocks, mut walls) = (vec![Block { id: 1, rect: draft.blocks[0], label: None }], Vec::new());
        for cell in self.area.cells() {
            match board.occupant(cell) {
                Occupant::Wall => walls.push(cell),
                Occupant::Block(block @ 1..) if draft.blocks[block].corner() == cell => {
                    blocks.push(Block {
                        id: blocks.len() as i64 + 1,
                        rect: draft.blocks[block],
                        label: None,
                    });
                }
                _ => {}
            }
        }
        let Rect { width, height, .. } = self.area;
        Puzzle { width, height, blocks, walls, bidirectional: false, target: 0, goal: self.goal }
    }
}

/// Orders the positions of a cluster, leftmost target first, with no regard to which like block is which.
fn rank(position: &Puzzle) -> (i32, u64) {
    let mark = |Rect { x, y, width, height }| scramble((x << 12 | y << 8 | width << 4 | height) as u64);
    (position.target().rect.x, position.blocks.iter().fold(0, |marks, block| marks ^ mark(block.rect)))
}

impl Terrain for Boards {
    type Puzzle = Puzzle;

    fn budget(&self) -> u64 {
        20 * 1_000_000
    }

    fn patience(&self) -> u32 {
        (30 * self.cells()) as u32
    }

    fn usual_length(&self, random: &mut Random) -> u32 {
        let least = (self.cells() / 4).min(10);
        (least + random.below(least + 1)) as u32
    }

    fn fresh(&self, random: &mut Random) -> Puzzle {
        let target = Rect { width: TARGET_WIDTH, ..rect_of(self.goal) };
        let mut draft = Draft { blocks: vec![target], walls: Vec::new() };
        self.build_walls(&mut draft, random);
        let x = random.below(self.goal.x / 2 + 1);
        draft.blocks[0] = Rect { x, width: self.area.width - x, ..target };
        let count = (self.cells() - self.walls as i32) * 2 / 5 - random.below(5);
        self.fill(&mut draft, self.area, count.max(0) as usize, random);
        if self.cells() > 49 {
            for index in 1..draft.blocks.len() {
                let block = draft.blocks[index];
                let axis = if block.width > 1 { Axis::X } else { Axis::Y };
                for amount in [-1, 1] {
                    let end = block.entered(Direction::of(axis, amount), 1);
                    if block.size(axis) == 2 && self.area.contains(end) && draft.is_free(end) {
                        let corner = block.corner().min(end.corner());
                        let (width, height) = if axis == Axis::X { (3, 1) } else { (1, 3) };
                        draft.blocks[index] = Rect { width, height, ..rect_of(corner) };
                        break;
                    }
                }
            }
        }
        draft.blocks[0].width = TARGET_WIDTH;
        self.puzzle(&draft)
    }

    fn varied(&self, puzzle: &Puzzle, random: &mut Random) -> Puzzle {
        let mut draft = Draft::of(puzzle);
        if self.walls > 0 && random.one_in(8) {
            draft.walls.remove(random.index(&draft.walls));
            self.build_walls(&mut draft, random);
        } else if draft.blocks.len() > 1 && random.one_in(3) {
            draft.blocks.remove(1 + random.index(&draft.blocks[1..]));
            self.fill(&mut draft, self.area, random.below(2) as usize, random);
        } else {
            let fits = |&block: &Rect| {
                !block.overlaps(draft.blocks[0])
                    && !draft.has_wall_in(block)
                    && !draft.blocks.contains(&block)
            };
            if let Some(block) = (0..16).find_map(|_| self.random_block(self.area, random).filter(fits)) {
                let before = draft.blocks.len();
                draft.clear(block);
                let displaced = before - draft.blocks.len();
                draft.blocks.push(block);
                let around =
                    Rect { x: block.x - 2, y: block.y - 2, width: block.width + 4, height: block.height + 4 };
                self.fill(&mut draft, around, displaced.saturating_sub(random.below(2) as usize), random);
            }
        }
        self.puzzle(&draft)
    }

    fn rate(&self, draft: Puzzle, aim: Aim, effort: &mut u64) -> Option<Rated<Puzzle>> {
        let cap = 4000;
        let outcome = analyze(&draft, Metric::Slides, Limits { states: cap, ..Limits::default() }).finish();
        let cost = |states: usize| (states as u64 + 100) * (draft.blocks.len() as u64 + 3) / 16;
        let Outcome::Finished(cluster) = outcome else {
            *effort += cost(cap);
            return None;
        };
        *effort += cost(cluster.states);
        let length = (cluster.hardest_length()? as u32).min(aim.max_length);
        let mut score =
            16 * length.min(aim.length) as i32 - 10 * (cluster.states as u32).pow(2).ilog2() as i32 / 2;
        if length < aim.length && score < aim.least_score {
            return None;
        }
        let position = cluster.positions_at(length as usize).min_by_key(rank)?;
        let x = position.target().rect.x;
        score -= 16 * (x - self.goal.x / 2).max(0);
        let is_polished = 2 * x <= self.goal.x;
        Some(Rated { puzzle: self.puzzle(&Draft::of(&position)), length, score, is_polished })
    }
}
