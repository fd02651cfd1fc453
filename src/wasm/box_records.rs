//! Boxes in and presses out. A grid arrives as nine names, and corners as four.

use js_sys::Array;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::{to_js, wrong_shape};
use crate::error::Result;
use crate::mora_jai::{Color, Press, Puzzle};

pub(super) fn puzzle_from_js(grid: JsValue, corners: JsValue) -> Result<Puzzle> {
    Puzzle::from_names(&names_from_js(&grid, "grid")?, &names_from_js(&corners, "corners")?)
}

/// Not read through serde, whose error messages would bring float formatting into the drop-in's module.
fn names_from_js(names: &JsValue, place: &'static str) -> Result<Vec<String>> {
    let names =
        names.dyn_ref::<Array>().and_then(|names| names.iter().map(|name| name.as_string()).collect());
    names.ok_or_else(|| wrong_shape(place))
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

pub(super) fn presses_to_js(presses: &[Press]) -> JsValue {
    to_js(&presses.iter().map(JsPress::new).collect::<Vec<_>>())
}
