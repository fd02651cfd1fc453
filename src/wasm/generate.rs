//! The bindings for both generators. A seed arrives as text.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{from_js, to_js};
use crate::error::{Error, Place, Result};
use crate::generation::Request;
use crate::mora_jai::{self, Color};
use crate::sliding::{self, model::integer};

#[derive(Serialize)]
struct JsGenerated<P> {
    puzzle: P,
    length: u32,
}

/// An option that counts something. One too large for a `u32` is past every limit, and so is `u32::MAX`.
fn count(value: Option<f64>, default: u32, name: &'static str) -> Result<u32> {
    let Some(value) = value else { return Ok(default) };
    match integer(value, Place::of("options").field(name))? {
        count @ 0.. => Ok(count.try_into().unwrap_or(u32::MAX)),
        count => Err(Error::invalid(format!("options.{name} must be at least 0, not {count}"))),
    }
}

fn request(seed: &str, min_length: Option<f64>, max_length: Option<f64>) -> Result<Request<'_>> {
    let max_length = count(max_length.filter(|&length| length != f64::INFINITY), u32::MAX, "maxLength")?;
    Ok(Request { seed, min_length: count(min_length, max_length.min(1), "minLength")?, max_length })
}

#[wasm_bindgen(js_name = slidingGenerate)]
pub fn generate_board(
    seed: &str,
    min_length: Option<f64>,
    max_length: Option<f64>,
    width: Option<f64>,
    height: Option<f64>,
    walls: Option<f64>,
) -> Result<JsValue> {
    let generated = sliding::generate(
        request(seed, min_length, max_length)?,
        count(width, 6, "width")?,
        count(height, 6, "height")?,
        count(walls, 0, "walls")?,
    )?;
    let puzzle = super::board_records::JsPuzzle::new(&generated.puzzle);
    Ok(to_js(&JsGenerated { puzzle, length: generated.length }))
}

#[wasm_bindgen(js_name = moraJaiGenerate)]
pub fn generate_box(
    seed: &str,
    min_length: Option<f64>,
    max_length: Option<f64>,
    colors: JsValue,
    corners: JsValue,
) -> Result<JsValue> {
    let names = |value: JsValue, field| {
        (!value.is_undefined()).then(|| from_js::<Vec<String>>(value, field)).transpose()
    };
    let colors = match names(colors, "options.colors")? {
        Some(names) => mora_jai::colors_named("options.colors", &names, false)?,
        None => Color::ALL.to_vec(),
    };
    let corners = names(corners, "corners")?.map(|names| mora_jai::corners_named(&names)).transpose()?;
    let generated = mora_jai::generate(request(seed, min_length, max_length)?, &colors, corners)?;
    let puzzle = super::mora_jai::JsPuzzle::new(&generated.puzzle);
    Ok(to_js(&JsGenerated { puzzle, length: generated.length }))
}
