//! The plain rules: which moves are legal, and what they do. The engines are tested against these.

use super::board::{Board, Occupant};
use super::geometry::{Axis, Cell, Direction};
use super::puzzle::{MAX_SIDE, Metric, Move, Puzzle};
use crate::error::{Code, Error, Place, Reason, Result};

impl Puzzle {
    /// Every legal slide in canonical order: by block, x before y, back before forth, near before far.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut board = Board::new(self);
        let mut moves = Vec::new();
        for block in 0..self.blocks.len() {
            let from = board.rect(block).corner();
            let stops = self.stops(&mut board, block, Metric::Slides);
            moves.extend(stops.iter().map(|stop| self.move_between(block, from, stop.corner)));
        }
        moves
    }

    /// The puzzle after `moves`. The error names the first illegal one and says why.
    pub fn apply(&self, moves: &[Move]) -> Result<Puzzle> {
        let mut board = Board::new(self);
        for (index, &Move { id, amount, axis }) in moves.iter().enumerate() {
            let refuse = |reason, why: std::fmt::Arguments| {
                Err(illegal_move(index, id, axis, amount.into(), reason).then(why))
            };
            let Some(block) = self.blocks.iter().position(|block| block.id == id) else {
                return refuse(Reason::UnknownBlock, format_args!("no block has that id"));
            };
            let (corner, direction) = (board.rect(block).corner(), Direction::of(axis, amount));
            if amount == 0 {
                return refuse(Reason::Range, format_args!("the amount is zero"));
            }
            if !self.directions(block).contains(&direction) {
                return refuse(
                    Reason::WrongAxis,
                    format_args!("the block moves only along {}", axis.across().name()),
                );
            }
            let mut steps = (0..amount.saturating_abs()).map(|step| corner.stepped(direction, step));
            if let Some((cell @ Cell { x, y }, occupant)) =
                steps.find_map(|at| board.hindrance(block, at, direction))
            {
                let runs_into = |what: std::fmt::Arguments| {
                    refuse(Reason::Blocked, format_args!("it runs into {what} at x={x}, y={y}"))
                };
                return match occupant {
                    _ if !self.area().contains(cell.into()) => {
                        refuse(Reason::OffBoard, format_args!("it leaves the board"))
                    }
                    Occupant::Block(other) => runs_into(format_args!("id {}", self.blocks[other].id)),
                    Occupant::Wall => runs_into(format_args!("a wall")),
                    Occupant::Nothing => runs_into(format_args!("a door, which only the target may enter,")),
                };
            }
            board.put(block, corner.shifted(axis, amount));
        }
        Ok(self.rearranged(&board.corners()))
    }

    /// Everywhere one move of `block` can end, in canonical order. `board` is left as it was.
    pub(crate) fn stops(&self, board: &mut Board, block: usize, metric: Metric) -> Vec<Stop> {
        if metric == Metric::Moves {
            return self.stops_on_any_path(board, block);
        }
        let (from, most) = (board.rect(block).corner(), if metric == Metric::Steps { 1 } else { MAX_SIDE });
        let mut stops = Vec::new();
        for &direction in self.directions(block) {
            for distance in 1..=board.room(block, from, direction, most) {
                stops.push(Stop { corner: from.stepped(direction, distance), via: None });
            }
        }
        stops
    }

    /// Breadth-first over slides, so that each stop is reached with the fewest turns.
    fn stops_on_any_path(&self, board: &mut Board, block: usize) -> Vec<Stop> {
        let rect = board.rect(block);
        let directions = self.directions(block);
        let mut stops: Vec<Stop> = Vec::new();
        if directions.iter().all(|&direction| board.room(block, rect.corner(), direction, 1) == 0) {
            return stops;
        }
        // For each cell, a bit for each axis along which a slide has passed it. A line is walked only once.
        let mut passed = vec![0u8; board.cell_count()];
        passed[board.index(rect.corner())] = 0b100;
        board.lift(block);
        let (mut via, mut from) = (None, rect.corner());
        loop {
            for &direction in directions {
                let axis_bit = 1 << direction.axis() as u8;
                if passed[board.index(from)] & axis_bit != 0 {
                    continue;
                }
                for distance in 1..=board.room(block, from, direction, MAX_SIDE) {
                    let corner = from.stepped(direction, distance);
                    let mark = &mut passed[board.index(corner)];
                    if *mark == 0 {
                        stops.push(Stop { corner, via });
                    }
                    *mark |= axis_bit;
                }
            }
            let next = via.map_or(0, |index| index + 1);
            let Some(stop) = stops.get(next as usize) else { break };
            (via, from) = (Some(next), stop.corner);
        }
        board.set_down(block, rect.corner());
        stops
    }

    /// The straight slides that take `block` from `from` to `stops[index]`.
    pub(crate) fn slides_to(&self, block: usize, from: Cell, stops: &[Stop], index: usize) -> Vec<Move> {
        let route = std::iter::successors(Some(stops[index]), |stop| stop.via.map(|via| stops[via as usize]));
        let mut slides: Vec<Move> = route
            .map(|stop| {
                self.move_between(block, stop.via.map_or(from, |via| stops[via as usize].corner), stop.corner)
            })
            .collect();
        slides.reverse();
        slides
    }
}

/// The start of the error for `moves[index]`; the cause comes next.
pub(crate) fn illegal_move(index: usize, id: i64, axis: Axis, amount: i64, reason: Reason) -> Error {
    let place = Place::of("moves").at(index);
    place.error(
        Code::IllegalMove,
        reason,
        format_args!(" (id {id}, {} by {amount}) is illegal: ", axis.name()),
    )
}

/// A place where a block's move can end.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub corner: Cell,
    /// The index of the stop where the block last turned, if it did.
    via: Option<u32>,
}

/// Joins consecutive steps of one block in one direction into a slide.
pub(crate) fn join_steps(mut moves: Vec<Move>) -> Vec<Move> {
    moves.dedup_by(|next, slide| {
        let continues = (next.id, next.axis, next.amount > 0) == (slide.id, slide.axis, slide.amount > 0);
        if continues {
            slide.amount += next.amount;
        }
        continues
    });
    moves
}
