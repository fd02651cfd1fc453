//! The bindings for both generators. A seed arrives as text.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::board_records::metric_named;
use super::search::{RunningSearch, limits};
use super::{from_js, to_js};
use crate::error::{Error, Place, Reason, Result, Segment, quoted};
use crate::generation::{Generated, Request, Version};
use crate::mora_jai::{self, Color};
use crate::sliding::{self, Design, Style, model::integer};

/// What both generators take.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsRequest {
    seed: String,
    version: f64,
    min_length: Option<f64>,
    max_length: Option<f64>,
}

#[derive(Deserialize)]
struct JsDesign {
    style: String,
    metric: String,
    width: Option<f64>,
    height: Option<f64>,
    walls: Option<f64>,
}

/// Starts making a board.
#[wasm_bindgen(js_name = slidingGeneration)]
pub fn board_generation(
    request: JsValue,
    design: JsValue,
    max_states: Option<f64>,
    max_memory_mb: Option<f64>,
) -> Result<RunningSearch> {
    let (request, design): (JsRequest, JsDesign) =
        (from_js(request, "options")?, from_js(design, "options")?);
    let (version, request) = request.read()?;
    let search = sliding::generation(version, request, design.read()?, limits(max_states, max_memory_mb));
    Ok(RunningSearch::new(search.map_err(in_options)?, |made, _| {
        made_to_js(made, |puzzle| to_js(&super::board_records::JsPuzzle::new(puzzle)))
    }))
}

/// Starts making a box.
#[wasm_bindgen(js_name = moraJaiGeneration)]
pub fn box_generation(
    request: JsValue,
    colors: JsValue,
    corners: JsValue,
    max_states: Option<f64>,
    max_memory_mb: Option<f64>,
) -> Result<RunningSearch> {
    let names = |value: JsValue, field| {
        (!value.is_undefined()).then(|| from_js::<Vec<String>>(value, field)).transpose()
    };
    let colors = match names(colors, "colors").map_err(in_options)? {
        Some(names) => Color::all_named("colors", &names, false).map_err(in_options)?,
        None => Color::ALL.to_vec(),
    };
    let corners =
        names(corners, "corners")?.map(|names| Color::exactly_named("corners", &names, true)).transpose()?;
    let request: JsRequest = from_js(request, "options")?;
    let (version, request) = request.read()?;
    let search = mora_jai::generation(version, request, &colors, corners, limits(max_states, max_memory_mb));
    Ok(RunningSearch::new(search.map_err(in_options)?, |made, _| {
        made_to_js(made, |puzzle| to_js(&super::mora_jai::JsPuzzle::new(puzzle)))
    }))
}

impl JsRequest {
    fn read(&self) -> Result<(Version, Request<'_>)> {
        let version = match integer(self.version, option("version"))? {
            1 => Version::One,
            2 => Version::Two,
            other => return Err(out_of_range("version", format_args!(" must be 1 or 2, not {other}"))),
        };
        let max_length = self.max_length.filter(|&length| length != f64::INFINITY);
        let max_length = count(max_length, u32::MAX, "maxLength")?;
        let min_length = count(self.min_length, max_length.min(1), "minLength")?;
        Ok((version, Request { seed: &self.seed, min_length, max_length }))
    }
}

impl JsDesign {
    fn read(&self) -> Result<Design> {
        let usual = Design::of(match self.style.as_str() {
            "unblock-me" => Style::UnblockMe,
            "klotski" => Style::Klotski,
            other => {
                let other = quoted(other);
                return Err(out_of_range(
                    "style",
                    format_args!(r#" must be "unblock-me" or "klotski", not {other}"#),
                ));
            }
        });
        Ok(Design {
            width: count(self.width, usual.width, "width")?,
            height: count(self.height, usual.height, "height")?,
            walls: count(self.walls, usual.walls, "walls")?,
            metric: metric_named(&self.metric)?,
            ..usual
        })
    }
}

fn option(name: &'static str) -> Place {
    Place::of("options").field(name)
}

fn out_of_range(name: &'static str, text: std::fmt::Arguments) -> Error {
    option(name).invalid(Reason::Range, text)
}

/// An option that counts something. One too large for a `u32` is past every limit, and so is `u32::MAX`.
fn count(value: Option<f64>, default: u32, name: &'static str) -> Result<u32> {
    let Some(value) = value else { return Ok(default) };
    match integer(value, option(name))? {
        count @ 0.. => Ok(count.try_into().unwrap_or(u32::MAX)),
        count => Err(out_of_range(name, format_args!(" must be at least 0, not {count}"))),
    }
}

/// Gives each argument that the core's error names its place in JavaScript: `min_length` is `options.minLength`.
fn in_options(mut error: Error) -> Error {
    let (message, mut copied) = (std::mem::take(&mut error.message), 0);
    for mention in &mut error.mentions {
        let Some(&Segment::Field(field)) = mention.path.first() else { continue };
        let name = match field {
            "min_length" => "minLength",
            "max_length" => "maxLength",
            _ => field,
        };
        error.message.push_str(&message[copied..mention.span.start]);
        let start = error.message.len();
        error.message.extend([
            "options.",
            name,
            &message[mention.span.start + field.len()..mention.span.end],
        ]);
        copied = mention.span.end;
        mention.span = start..error.message.len();
        mention.path[0] = Segment::Field(name);
        mention.path.insert(0, Segment::Field("options"));
    }
    error.message.push_str(&message[copied..]);
    error
}

/// `{ puzzle, length }`, or the error for TypeScript to throw.
fn made_to_js<P>(made: Result<Generated<P>>, convert: fn(&P) -> JsValue) -> JsValue {
    #[derive(Serialize)]
    struct JsGenerated {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        puzzle: JsValue,
        length: u32,
    }
    match made {
        Ok(Generated { puzzle, length }) => to_js(&JsGenerated { puzzle: convert(&puzzle), length }),
        Err(error) => error.into(),
    }
}
