//! The bindings for Mora Jai boxes. A grid arrives as nine names, and corners as four.

use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::search::{RunningSearch, limits, result_to_js};
use super::{from_js, to_js};
use crate::error::Result;
use crate::mora_jai::{self, Color, Press, Puzzle};
use crate::search::Limits;
use crate::sliding::integer;

/// The shortest list of presses, or `null` if there is none.
#[wasm_bindgen(js_name = solveMoraJai)]
pub fn solve_mora_jai(grid: JsValue, corners: JsValue) -> Result<JsValue> {
    let answer = mora_jai::solve(&puzzle_from_js(grid, corners)?, Limits::default()).answer()?;
    Ok(answer.map_or(JsValue::NULL, |solution| presses_to_js(&solution.moves)))
}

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

pub(super) fn puzzle_from_js(grid: JsValue, corners: JsValue) -> Result<Puzzle> {
    Puzzle::from_names(&from_js::<Vec<String>>(grid, "grid")?, &from_js::<Vec<String>>(corners, "corners")?)
}

/// Serialised as a unit variant, whose name serde-wasm-bindgen converts only once.
impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Color", *self as u32, self.name())
    }
}

#[derive(Serialize)]
struct JsPress {
    index: u32,
    row: u32,
    col: u32,
    color: Color,
}

impl JsPress {
    fn new(&Press { index, color }: &Press) -> Self {
        let index = index as u32;
        Self { index, row: index / 3, col: index % 3, color }
    }
}

fn presses_to_js(presses: &[Press]) -> JsValue {
    to_js(&presses.iter().map(JsPress::new).collect::<Vec<_>>())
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
