//! The plain rules: which moves are legal, and what they do. The engines are tested against these.

use super::board::{Board, Occupant};
use super::geometry::{Cell, Direction};
use super::puzzle::{Metric, Move, Puzzle};
use crate::error::{Error, Result};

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
            let refuse = |why: &str| {
                Error::illegal_move(format!(
                    "moves[{index}] (id {id}, {} by {amount}) is illegal: {why}",
                    axis.name()
                ))
            };
            let block =
                self.blocks.iter().position(|b| b.id == id).ok_or_else(|| refuse("no block has that id"))?;
            let (rect, direction) = (board.rect(block), Direction::of(axis, amount));
            if amount == 0 {
                return Err(refuse("the amount is zero"));
            }
            if !self.directions(block).contains(&direction) {
                return Err(refuse(&format!("the block moves only along {}", axis.across().name())));
            }
            let room = board.room(rect, direction);
            if amount.unsigned_abs() > room as u32 {
                let strip = rect.entered(direction, room + 1);
                return Err(refuse(&match board.obstacle(strip) {
                    Some((Cell { x, y }, Occupant::Block(other))) => {
                        format!("it runs into id {} at x={x}, y={y}", self.blocks[other].id)
                    }
                    Some((Cell { x, y }, _)) if self.area().contains(strip) => {
                        format!("it runs into a wall at x={x}, y={y}")
                    }
                    _ => "it leaves the board".to_owned(),
                }));
            }
            board.put(block, rect.corner().shifted(axis, amount));
        }
        Ok(self.rearranged(&board.corners()))
    }

    /// Everywhere one move of `block` can end, in canonical order. `board` is left as it was.
    pub(crate) fn stops(&self, board: &mut Board, block: usize, metric: Metric) -> Vec<Stop> {
        if metric == Metric::Moves {
            return self.stops_on_any_path(board, block);
        }
        let rect = board.rect(block);
        let mut stops = Vec::new();
        for &direction in self.directions(block) {
            let room = board.room(rect, direction);
            for distance in 1..=if metric == Metric::Steps { room.min(1) } else { room } {
                let corner = rect.corner().shifted(direction.axis(), direction.sign() * distance);
                stops.push(Stop { corner, via: None });
            }
        }
        stops
    }

    /// Breadth-first over slides, so that each stop is reached with the fewest turns.
    fn stops_on_any_path(&self, board: &mut Board, block: usize) -> Vec<Stop> {
        let rect = board.rect(block);
        let directions = self.directions(block);
        let mut stops: Vec<Stop> = Vec::new();
        if directions.iter().all(|&direction| board.obstacle(rect.entered(direction, 1)).is_some()) {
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
                for distance in 1..=board.room(rect.at(from), direction) {
                    let corner = from.shifted(direction.axis(), direction.sign() * distance);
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
