//! The lower bound.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Lead;
use crate::sliding::board::{Board, Occupant};
use crate::sliding::geometry::{Axis, Cell, Direction, Rect};
use crate::sliding::puzzle::{Metric, Puzzle};
use crate::sliding::reach::Reach;

const MAX_EFFORT: usize = 20_000;
const MAX_NESTING: usize = 300;
const NONE: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Hopeless,
    TooFar,
    Tight,
    Loose,
}

#[derive(Clone, Copy, Default)]
struct Push {
    done: u16,
    wanted: u16,
    parent: u16,
    is_counted: bool,
    roams: bool,
}

struct Traits {
    lane: Option<Axis>,
    directions: &'static [Direction],
    bounds: Rect,
    mates: [Vec<usize>; 2],
}

pub struct Planner {
    blocks: Vec<Traits>,
    target: usize,
    goal: Cell,
    counts_steps: bool,
    is_allowed: Vec<bool>,
    is_restricted: bool,

    pushes: Vec<Push>,
    trail: Vec<(u16, Push)>,
    errands: Vec<(Rect, bool)>,
    cost: usize,
    budget: usize,
    effort: usize,
    was_cut: bool,
    least: Vec<u16>,
    is_found: bool,
}

fn way(block: usize, direction: Direction) -> usize {
    block * 4 + direction as usize
}

impl Planner {
    pub fn new(puzzle: &Puzzle, metric: Metric, reach: &Reach) -> Self {
        let traits = |block: usize| {
            let (rect, directions) = (puzzle.blocks[block].rect, puzzle.directions(block));
            let farthest = |d: Direction| rect.shifted(d.axis(), d.sign() * reach.room(block, d));
            Traits {
                lane: puzzle.lane(block),
                directions,
                bounds: match puzzle.lane(block) {
                    Some(_) => farthest(directions[0]).spanning(farthest(directions[1])),
                    None => puzzle.area(),
                },
                mates: [0, 1].map(|side| reach.mates(block, directions[side]).to_vec()),
            }
        };
        let ways = puzzle.blocks.len() * 4;
        Self {
            blocks: (0..puzzle.blocks.len()).map(traits).collect(),
            target: puzzle.target,
            goal: puzzle.goal,
            counts_steps: metric == Metric::Steps,
            is_allowed: vec![true; ways],
            is_restricted: false,
            pushes: vec![Push::default(); ways],
            trail: Vec::new(),
            errands: Vec::new(),
            cost: 0,
            budget: 0,
            effort: 0,
            was_cut: false,
            least: vec![NONE; ways],
            is_found: false,
        }
    }

    pub fn effort(&self) -> usize {
        self.effort
    }

    pub fn allow_all(&mut self) {
        self.is_restricted = false;
    }

    pub fn keep_to(&mut self, leads: &[Lead], moved: usize, direction: Direction) {
        self.is_restricted = true;
        self.is_allowed.fill(false);
        for lead in leads {
            self.is_allowed[way(lead.block, lead.direction)] = true;
        }
        if self.blocks[moved].lane.is_none() {
            self.is_allowed[moved * 4..][..4].fill(true);
        } else if !self.counts_steps {
            self.is_allowed[way(moved, direction)] = false;
        }
    }

    pub fn judge(&mut self, board: &Board, budget: usize, leads: &mut Vec<Lead>) -> Verdict {
        (self.budget, self.effort, self.was_cut, self.is_found) = (budget, 0, self.is_restricted, false);
        let is_loose = self.plan_target(board).is_break();
        self.restore((0, 0));
        if is_loose || self.is_found {
            for (block, traits) in self.blocks.iter().enumerate() {
                for &direction in traits.directions {
                    let least = std::mem::replace(&mut self.least[way(block, direction)], NONE);
                    if is_loose || least != NONE {
                        leads.push(Lead { block, direction, least: if is_loose { 1 } else { least.into() } });
                    }
                }
            }
        }
        match () {
            () if is_loose => Verdict::Loose,
            () if self.is_found => Verdict::Tight,
            () if self.was_cut => Verdict::TooFar,
            () => Verdict::Hopeless,
        }
    }

    fn plan_target(&mut self, board: &Board) -> ControlFlow<()> {
        let start = board.rect(self.target);
        let goal = start.at(self.goal);
        let leg = |axis: Axis| {
            let amount = goal.start(axis) - start.start(axis);
            (Direction::of(axis, amount), amount.abs())
        };
        let is_free = self.blocks[self.target].lane.is_none();
        for axis in [Axis::X, Axis::Y] {
            let ((direction, distance), (turn, rest)) = (leg(axis), leg(axis.across()));
            if distance == 0 {
                continue;
            }
            if rest > 0 {
                let bend = start.shifted(axis, direction.sign() * distance);
                self.try_route(
                    board,
                    2,
                    direction,
                    distance,
                    &[(bend.spanning(bend.swept(turn, rest)), true)],
                )?;
                continue;
            }
            self.try_route(board, 1, direction, distance, &[])?;
            if is_free {
                for first in [Direction::of(axis, -1), Direction::of(axis, 1)] {
                    self.try_route(
                        board,
                        2,
                        first,
                        1,
                        &[(goal, true), (start.swept(direction, distance), false)],
                    )?;
                }
            }
        }
        if is_free {
            for first in Direction::ALL {
                for entry in Direction::ALL {
                    let last = goal.spanning(goal.entered(entry, 1));
                    if self.blocks[self.target].bounds.contains(last) {
                        self.try_route(board, 3, first, 1, &[(last, true)])?;
                    }
                }
            }
        }
        Continue(())
    }

    fn try_route(
        &mut self,
        board: &Board,
        slides: usize,
        first: Direction,
        distance: i32,
        errands: &[(Rect, bool)],
    ) -> ControlFlow<()> {
        self.restore((0, 0));
        self.errands.clear();
        self.errands.extend(errands);
        self.count(self.target);
        self.edit(self.target * 4).roams = slides > 1;
        self.cost = slides;
        if errands.iter().all(|&(region, _)| self.count_occupants(board, region))
            && self.begin(board, self.target, first, distance, NONE)
        {
            self.explore(board, way(self.target, first) as u16, 0)?;
        }
        Continue(())
    }

    fn edit(&mut self, way: usize) -> &mut Push {
        self.trail.push((way as u16, self.pushes[way]));
        &mut self.pushes[way]
    }

    fn save(&self) -> (usize, usize) {
        (self.trail.len(), self.cost)
    }

    fn restore(&mut self, (len, cost): (usize, usize)) {
        while self.trail.len() > len
            && let Some((way, push)) = self.trail.pop()
        {
            self.pushes[way as usize] = push;
        }
        self.cost = cost;
    }

    fn count(&mut self, block: usize) {
        if !self.pushes[block * 4].is_counted {
            self.edit(block * 4).is_counted = true;
            self.cost += 1;
        }
    }

    fn count_occupants(&mut self, board: &Board, region: Rect) -> bool {
        for y in region.y..region.y + region.height {
            for x in region.x..region.x + region.width {
                match board.occupant(Cell { x, y }) {
                    Occupant::Nothing => {}
                    Occupant::Wall => return false,
                    Occupant::Block(block) => self.count(block),
                }
            }
        }
        self.effort += (region.width * region.height) as usize / 16;
        true
    }

    fn begin(
        &mut self,
        board: &Board,
        block: usize,
        direction: Direction,
        distance: i32,
        parent: u16,
    ) -> bool {
        let index = way(block, direction);
        let (rect, push) = (board.rect(block), self.pushes[index]);
        let far_end = rect.entered(direction, distance);
        if push.done < push.wanted
            || !self.blocks[block].bounds.contains(far_end)
            || (self.is_restricted && !self.is_allowed[index])
        {
            return false;
        }
        self.effort += 1;
        self.count(block);
        let is_first = push.wanted == 0 && self.pushes[index ^ 1].wanted == 0;
        let added = if self.counts_steps {
            distance as usize - usize::from(push.wanted)
        } else {
            usize::from(push.wanted == 0)
        };
        self.cost += added - usize::from(is_first);
        if !self.count_occupants(board, rect.entered(direction, i32::from(push.wanted) + 1).spanning(far_end))
        {
            return false;
        }
        if self.cost > self.budget {
            self.was_cut = true;
            return false;
        }
        let push = self.edit(index);
        (push.wanted, push.parent) = (distance as u16, parent);
        true
    }

    fn has_left(&self, board: &Board, block: usize, region: Rect) -> bool {
        let rect = board.rect(block);
        let roams = self.pushes[block * 4].roams;
        self.blocks[block].directions.iter().any(|&direction| {
            let push = self.pushes[way(block, direction)];
            if self.blocks[block].lane.is_none() && (push.wanted == 0 || push.done < push.wanted) {
                return false;
            }
            roams || i32::from(push.done) >= rect.clearance(direction, region)
        })
    }

    fn obstacle(&self, board: &Board, cells: Rect, region: Option<Rect>) -> Option<(usize, Rect)> {
        for y in cells.y..cells.y + cells.height {
            for x in cells.x..cells.x + cells.width {
                let region = region.unwrap_or(Cell { x, y }.into());
                if let Occupant::Block(block) = board.occupant(Cell { x, y })
                    && !self.has_left(board, block, region)
                {
                    return Some((block, region));
                }
            }
        }
        None
    }

    fn next_need(&mut self, board: &Board, top: &mut u16) -> Option<(usize, Rect, Option<Direction>)> {
        while *top != NONE {
            let index = *top as usize;
            let (block, direction) = (index / 4, Direction::ALL[index % 4]);
            let (rect, push, traits) = (board.rect(block), self.pushes[index], &self.blocks[block]);
            let mut done = push.done;
            let mut need = None;
            while done < push.wanted {
                let strip = rect.entered(direction, i32::from(done) + 1);
                let is_short = |&&mate: &&usize| {
                    i32::from(self.pushes[way(mate, direction)].done)
                        < board.rect(mate).clearance(direction, strip)
                };
                if let Some(&mate) = traits.mates[index % 2].iter().find(is_short) {
                    need = Some((mate, strip, Some(direction)));
                    break;
                }
                let region =
                    if traits.lane.is_some() { strip } else { rect.swept(direction, push.wanted.into()) };
                if let Some((other, region)) = self.obstacle(board, strip, Some(region)) {
                    need = Some((other, region, None));
                    break;
                }
                done += 1;
            }
            self.effort += usize::from(done - push.done) / 8;
            if done != push.done {
                self.edit(index).done = done;
            }
            if need.is_some() {
                return need;
            }
            *top = push.parent;
        }
        let (block, region) = self
            .errands
            .iter()
            .find_map(|&(cells, at_once)| self.obstacle(board, cells, at_once.then_some(cells)))?;
        Some((block, region, None))
    }

    fn explore(&mut self, board: &Board, mut top: u16, nesting: usize) -> ControlFlow<()> {
        if self.effort > MAX_EFFORT || nesting > MAX_NESTING {
            return Break(());
        }
        let Some((block, region, pushed)) = self.next_need(board, &mut top) else { return self.record() };
        let rect = board.rect(block);
        let is_free = self.blocks[block].lane.is_none();
        let chosen = if is_free {
            Direction::ALL.into_iter().find(|&d| self.pushes[way(block, d)].wanted > 0)
        } else {
            pushed
        };
        let saved = self.save();
        for &direction in self.blocks[block].directions {
            if chosen.is_some_and(|chosen| chosen != direction) {
                continue;
            }
            let index = way(block, direction);
            let distance = rect.clearance(direction, region);
            if self.begin(board, block, direction, distance, top) {
                self.explore(board, index as u16, nesting + 1)?;
            }
            self.restore(saved);
            let push = self.pushes[index];
            if is_free && distance > 1 && push.done == push.wanted {
                self.cost += 1;
                self.edit(block * 4).roams = true;
                if self.cost > self.budget {
                    self.was_cut = true;
                } else if push.wanted > 0 {
                    self.explore(board, top, nesting + 1)?;
                } else if self.begin(board, block, direction, 1, top) {
                    self.explore(board, index as u16, nesting + 1)?;
                }
                self.restore(saved);
            }
        }
        Continue(())
    }

    fn record(&mut self) -> ControlFlow<()> {
        if self.cost < self.budget {
            return Break(());
        }
        self.is_found = true;
        for &(way, _) in &self.trail {
            let (wanted, least) = (self.pushes[way as usize].wanted, &mut self.least[way as usize]);
            if wanted > 0 {
                *least = wanted.min(*least);
            }
        }
        Continue(())
    }
}
