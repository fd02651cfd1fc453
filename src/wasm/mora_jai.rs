//! The bindings for Mora Jai boxes.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::box_records::{presses_to_js, puzzle_from_js};
use super::search::{RunningSearch, limits, result_to_js};
use super::{from_js, to_js};
use crate::error::Result;
use crate::mora_jai::{self, Color, Puzzle};
use crate::sliding::integer;

#[wasm_bindgen(js_name = moraJaiSearch)]
pub fn search(
    grid: JsValue,
    corners: JsValue,
    max_states: Option<f64>,
    max_memory_mb: Option<f64>,
) -> Result<RunningSearch> {
    let search = mora_jai::solve(&puzzle_from_js(grid, corners)?, limits(max_states, max_memory_mb));
    Ok(RunningSearch::new(search, |answer, states| result_to_js(answer, states, presses_to_js)))
}

#[wasm_bindgen(js_name = moraJaiLegalMoves)]
pub fn legal_moves(grid: JsValue, corners: JsValue) -> Result<JsValue> {
    Ok(presses_to_js(&puzzle_from_js(grid, corners)?.legal_moves()))
}

#[wasm_bindgen(js_name = moraJaiApply)]
pub fn apply(grid: JsValue, corners: JsValue, indexes: JsValue) -> Result<JsValue> {
    let puzzle = puzzle_from_js(grid, corners)?;
    let indexes = from_js::<Vec<f64>>(indexes, "moves")?.into_iter().enumerate();
    let presses =
        indexes.map(|(at, index)| integer(index, &|| format!("moves[{at}]"))).collect::<Result<Vec<_>>>()?;
    Ok(to_js(&JsPuzzle::new(&puzzle.apply(&presses)?)))
}

#[wasm_bindgen(js_name = moraJaiIsSolved)]
pub fn is_solved(grid: JsValue, corners: JsValue) -> Result<bool> {
    Ok(puzzle_from_js(grid, corners)?.is_solved())
}

/// `{ Ok: colour }` for a name that is known, or else `{ Err: the nearest known name }`.
#[wasm_bindgen(js_name = moraJaiLookUp)]
pub fn look_up(name: &str, is_corner: bool) -> JsValue {
    to_js(&Color::look_up(name, is_corner))
}

/// A box in the normal form: a flat grid and four corners, by their canonical names.
#[derive(Serialize)]
pub(super) struct JsPuzzle {
    grid: [Color; 9],
    corners: [Color; 4],
}

impl JsPuzzle {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self { grid: puzzle.grid.colors(), corners: puzzle.corners }
    }
}
