//! The two drop-in functions: all that is exported without the `toolkit` feature.

use wasm_bindgen::prelude::*;

use super::box_records::{presses_to_js, puzzle_from_js};
use super::records::{blocks_from_js, moves_to_js};
use crate::error::Result;
use crate::search::Limits;
use crate::{mora_jai, sliding};

/// The drop-in for `solve` of version 1.0.5.
#[wasm_bindgen]
#[allow(non_snake_case, reason = "these are the names that JavaScript sees")]
pub fn solve(
    initialBlocks: JsValue,
    maxHeight: Option<f64>,
    maxWidth: Option<f64>,
    bidirectional: Option<bool>,
    goalY: Option<f64>,
) -> Result<JsValue> {
    let blocks = blocks_from_js(&initialBlocks)?;
    Ok(moves_to_js(&sliding::solve_drop_in(
        blocks,
        maxHeight,
        maxWidth,
        bidirectional.unwrap_or(false),
        goalY,
    )?))
}

/// The shortest list of presses, or `null` if there is none.
#[wasm_bindgen(js_name = solveMoraJai)]
pub fn solve_mora_jai(grid: JsValue, corners: JsValue) -> Result<JsValue> {
    let answer = mora_jai::solve(&puzzle_from_js(grid, corners)?, Limits::default()).answer()?;
    Ok(answer.map_or(JsValue::NULL, |solution| presses_to_js(&solution.moves)))
}
