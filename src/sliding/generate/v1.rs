//! New boards in the style of Unblock Me: blocks of two or three cells, and an exit on the right.
//!
//! A draft stands for its whole cluster, whose hardest position is the puzzle. The climb starts from a crowded
//! board with the target's way clear, which is solvable and has a small cluster, and swaps blocks in and out.
//! See [`crate::generation`] for what may never change here.

use crate::error::{Error, Result};
use crate::generation::{Aim, Generated, Random, Rated, Request, SCORE_PER_MOVE, Terrain, climb, scramble};
use crate::search::Limits;
use crate::sliding::explore::analyze;
use crate::sliding::model::{Axis, Block, Board, Cell, Direction, Metric, Occupant, Puzzle, Rect};

const SIDES: std::ops::RangeInclusive<u32> = 3..=16;
const TARGET_WIDTH: i32 = 2;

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
    // No block could ever leave the middle one of three rows.
    let goal = Cell { x: area.width - TARGET_WIDTH, y: if height == 3 { 0 } else { (area.height - 1) / 2 } };
    // Long solutions are far more common among long blocks.
    let long_eighths = if request.min_length < 20 { 2 } else { 6 };
    climb(&Boards { area, goal, walls: walls as usize, long_eighths }, request)
}

struct Boards {
    area: Rect,
    goal: Cell,
    walls: usize,
    /// How many of eight new blocks have three cells.
    long_eighths: i32,
}

/// A board being edited. The target is the first block.
struct Draft {
    blocks: Vec<Rect>,
    walls: Vec<Cell>,
}

fn bar(Cell { x, y }: Cell, axis: Axis, length: i32) -> Rect {
    let (width, height) = if axis == Axis::X { (length, 1) } else { (1, length) };
    Rect { x, y, width, height }
}

fn rect_of(cell: Cell) -> Rect {
    bar(cell, Axis::X, 1)
}

/// Where the corner of a block that touches or covers `rect` can be.
fn corners_near(rect: Rect) -> Rect {
    Rect { x: rect.x - 2, y: rect.y - 2, width: rect.width + 3, height: rect.height + 3 }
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

    /// Whether positions are slow to visit, so that fewer can be afforded.
    fn is_large(&self) -> bool {
        self.cells() > 8 * 8
    }

    fn random_cell(region: Rect, random: &mut Random) -> Cell {
        Cell { x: region.x + random.below(region.width), y: region.y + random.below(region.height) }
    }

    /// A block with its corner in `region`, unless it leaves the board or would share the target's lane.
    fn random_block(&self, region: Rect, random: &mut Random) -> Option<Rect> {
        let corner = Self::random_cell(region, random);
        let length = if random.below(8) < self.long_eighths { 3 } else { 2 };
        let block = bar(corner, random.pick(&[Axis::X, Axis::Y]), length);
        (self.area.contains(block) && (block.height > 1 || block.y != self.goal.y)).then_some(block)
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

    /// Closes all but a few of the gaps at the ends of blocks, since each multiplies the cluster.
    /// A short block grows into the gap, and a long one becomes two short ones.
    fn tighten(&self, draft: &mut Draft) {
        const GAPS_LEFT_OPEN: u32 = 5;
        let mut gaps = 0;
        for index in 1..draft.blocks.len() {
            for amount in [-1, 1] {
                let block = draft.blocks[index];
                let axis = if block.width > 1 { Axis::X } else { Axis::Y };
                let gap = block.entered(Direction::of(axis, amount), 1);
                if !self.area.contains(gap) || !draft.is_free(gap) {
                    continue;
                }
                gaps += 1;
                if gaps <= GAPS_LEFT_OPEN {
                    continue;
                }
                let start = block.corner().min(gap.corner());
                if block.size(axis) == 2 {
                    draft.blocks[index] = bar(start, axis, 3);
                } else {
                    draft.blocks[index] = bar(start.shifted(axis, 2), axis, 2);
                    draft.blocks.push(bar(start, axis, 2));
                }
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
        Puzzle {
            width,
            height,
            blocks,
            walls,
            bidirectional: false,
            target: 0,
            goal: self.goal,
            forms: Vec::new(),
            doors: Vec::new(),
            goals: Vec::new(),
        }
    }
}

/// Orders the positions of a cluster, leftmost target first, with no regard to which like block is which.
fn rank(position: &Puzzle) -> (i32, u64) {
    let mark = |Rect { x, y, width, height }| scramble((x << 12 | y << 8 | width << 4 | height) as u64);
    (position.target().rect.x, position.blocks.iter().fold(0, |marks, block| marks ^ mark(block.rect)))
}

impl Terrain for Boards {
    type Puzzle = Puzzle;

    fn max_length(&self) -> u32 {
        // The hardest 6×6 board known takes 60 slides.
        if self.cells() <= 36 { 60 } else { 200 }
    }

    fn budget(&self) -> u64 {
        if self.is_large() { 12_000_000 } else { 20_000_000 }
    }

    fn patience(&self) -> u32 {
        8 * self.cells() as u32
    }

    fn usual_length(&self, random: &mut Random) -> u32 {
        let least = (self.cells() * self.cells() / 100).clamp(3, 9);
        (least + random.below(least + 1)) as u32
    }

    fn fresh(&self, random: &mut Random) -> Puzzle {
        // The target reaches to the exit while the board is filled, which keeps its way clear.
        let x = (self.goal.x / 2 - random.below(3)).max(0);
        let way_out = Rect { x, y: self.goal.y, width: self.area.width - x, height: 1 };
        let mut draft = Draft { blocks: vec![way_out], walls: Vec::new() };
        self.build_walls(&mut draft, random);
        let count = (self.cells() - self.walls as i32) * 2 / 5 - random.below(5);
        self.fill(&mut draft, self.area, count.max(0) as usize, random);
        self.tighten(&mut draft);
        draft.blocks[0].width = TARGET_WIDTH;
        self.puzzle(&draft)
    }

    /// Moves a wall, or forces a block in and refills the gaps that this leaves.
    fn varied(&self, puzzle: &Puzzle, random: &mut Random) -> Puzzle {
        let mut draft = Draft::of(puzzle);
        // Changes beside a gap are the likeliest to matter.
        let gap = (0..self.cells() / 8)
            .map(|_| Self::random_cell(self.area, random))
            .find(|&cell| draft.is_free(rect_of(cell)));
        let region = gap.map_or(self.area, |cell| corners_near(rect_of(cell)));
        let fits = |&block: &Rect| {
            !block.overlaps(draft.blocks[0]) && !draft.has_wall_in(block) && !draft.blocks.contains(&block)
        };
        let newcomer = (0..16).find_map(|_| self.random_block(region, random).filter(fits));
        if self.walls > 0 && random.one_in(6) {
            draft.walls.remove(random.index(&draft.walls));
            self.build_walls(&mut draft, random);
        } else if let Some(block) = newcomer {
            let before = draft.blocks.len();
            draft.clear(block);
            let displaced = before - draft.blocks.len();
            draft.blocks.push(block);
            self.fill(
                &mut draft,
                corners_near(block),
                displaced.saturating_sub(random.below(2) as usize),
                random,
            );
        }
        self.puzzle(&draft)
    }

    fn rate(&self, draft: Puzzle, aim: Aim, effort: &mut u64) -> Option<Rated<Puzzle>> {
        // A draft with a larger cluster is dropped unmeasured.
        let max_cluster = if self.is_large() { 1500 } else { 4000 };
        let limits = Limits { states: max_cluster, ..Limits::default() };
        let cluster = analyze(&draft, Metric::Slides, limits).answer().ok();
        let states = cluster.as_ref().map_or(max_cluster, |cluster| cluster.states) as u64;
        // A draft costs over a hundred positions to make, and a position costs more with more blocks.
        *effort += 100 + self.cells() as u64 + states * (draft.blocks.len() as u64 + 4) / 16;

        let cluster = cluster?;
        let length = (cluster.hardest_length()? as u32).min(aim.max_length);
        // A small cluster is quick to measure, and leaves room to grow.
        let score = SCORE_PER_MOVE * length.min(aim.length) as i32 - 6 * (states * states).ilog2() as i32;
        if length < aim.length && score < aim.least_score {
            return None;
        }
        let position = cluster.positions_at(length as usize).min_by_key(rank)?;
        // A level looks right when the target has at least half of its row to cross.
        let head_start = (position.target().rect.x - self.goal.x / 2).max(0);
        Some(Rated {
            puzzle: self.puzzle(&Draft::of(&position)),
            length,
            score: score - SCORE_PER_MOVE * head_start,
            is_polished: head_start == 0,
        })
    }
}
