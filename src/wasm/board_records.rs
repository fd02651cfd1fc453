//! Whole sliding puzzles in and out, with all that the toolkit knows of.

use js_sys::Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::from_js;
use super::records::blocks_from_js;
use crate::error::{Place, Reason, Result, quoted};
use crate::sliding::model::{GoalPart, illegal_move, integer};
use crate::sliding::{Axes, Axis, Cell, CellSetup, Goal, Metric, Move, Puzzle, Rect, Setup};

/// The fields that [`Setup`] lacks.
#[derive(Deserialize)]
struct Extras {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    blocks: JsValue,
    doors: Option<Vec<CellSetup>>,
    goals: Option<Vec<GoalSetup>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct GoalSetup {
    id: f64,
    x: f64,
    y: f64,
    any_like: Option<bool>,
}

#[wasm_bindgen]
extern "C" {
    type Form;

    #[wasm_bindgen(method, getter)]
    fn shape(this: &Form) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn axis(this: &Form) -> JsValue;
}

const AXES: [(&str, Axes); 3] =
    [("x", Axes::Only(Axis::X)), ("y", Axes::Only(Axis::Y)), ("both", Axes::Both)];

pub fn puzzle_from_js(puzzle: JsValue) -> Result<Puzzle> {
    let Extras { blocks, doors, goals } = from_js(puzzle.clone(), "puzzle")?;
    let mut builder =
        Setup { blocks: blocks_from_js(&blocks)?, ..from_js(puzzle, "puzzle")? }.into_builder()?;
    for (part, block) in builder.blocks.iter_mut().zip(blocks.unchecked_ref::<Array>().iter()) {
        let form: Form = block.unchecked_into();
        part.rows = from_js(form.shape(), "blocks")?;
        let axis = form.axis().as_string();
        part.axes = AXES.iter().find(|(name, _)| Some(*name) == axis.as_deref()).map(|&(_, axes)| axes);
    }
    for (index, door) in doors.into_iter().flatten().enumerate() {
        builder.doors.push(door.integers(Place::of("doors").at(index))?);
    }
    for (index, GoalSetup { id, x, y, any_like }) in goals.into_iter().flatten().enumerate() {
        let place = Place::of("goals").at(index);
        let (id, corner) = (integer(id, place.field("id"))?, CellSetup { x, y }.integers(place)?);
        builder.goals.push(GoalPart { id, corner, any_like: any_like.unwrap_or(false) });
    }
    builder.build()
}

pub fn metric_named(name: &str) -> Result<Metric> {
    match name {
        "slides" => Ok(Metric::Slides),
        "steps" => Ok(Metric::Steps),
        "moves" => Ok(Metric::Moves),
        _ => Err(Place::of("options").field("metric").invalid(
            Reason::Range,
            format_args!(r#" must be "slides", "steps" or "moves", not {}"#, quoted(name)),
        )),
    }
}

#[derive(Deserialize)]
struct MoveSetup {
    id: f64,
    amount: f64,
    dir: String,
}

pub fn moves_from_js(moves: JsValue) -> Result<Vec<Move>> {
    let validate = |(index, MoveSetup { id, amount, dir })| {
        let place = Place::of("moves").at(index);
        let (id, amount) = (integer(id, place.field("id"))?, integer(amount, place.field("amount"))?);
        let axis = [Axis::X, Axis::Y].into_iter().find(|axis| axis.name() == dir).ok_or_else(|| {
            place
                .field("dir")
                .invalid(Reason::Range, format_args!(r#" must be "x" or "y", not {}"#, quoted(&dir)))
        })?;
        let leaves = |_| {
            illegal_move(index, id, axis, amount, Reason::OffBoard).then(format_args!("it leaves the board"))
        };
        Ok(Move { id, amount: amount.try_into().map_err(leaves)?, axis })
    };
    from_js::<Vec<MoveSetup>>(moves, "moves")?.into_iter().enumerate().map(validate).collect()
}

#[derive(Serialize)]
struct JsBlock<'a> {
    id: f64,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    axis: Option<&'static str>,
}

impl<'a> JsBlock<'a> {
    fn new(puzzle: &'a Puzzle, index: usize) -> Self {
        let block = &puzzle.blocks()[index];
        let Rect { x, y, width, height } = block.rect;
        let shape = puzzle.shape(index).map(|shape| {
            let mark = |x, y| if shape.cells().binary_search(&Cell { x, y }).is_ok() { '#' } else { '.' };
            (0..height).map(|y| (0..width).map(|x| mark(x, y)).collect()).collect()
        });
        let axis = AXES.iter().find(|&&(_, axes)| Some(axes) == puzzle.axes(index)).map(|&(name, _)| name);
        Self { id: block.id as f64, x, y, width, height, label: block.label.as_deref(), shape, axis }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct JsGoal {
    id: f64,
    x: i32,
    y: i32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    any_like: bool,
}

/// A puzzle in the normal form: the fields that every puzzle has, and the others where they say something.
#[derive(Serialize)]
pub struct JsPuzzle<'a> {
    blocks: Vec<JsBlock<'a>>,
    width: i32,
    height: i32,
    walls: &'a [Cell],
    bidirectional: bool,
    target: f64,
    goal: Cell,
    #[serde(skip_serializing_if = "<[Cell]>::is_empty")]
    doors: &'a [Cell],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    goals: Vec<JsGoal>,
}

impl<'a> JsPuzzle<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let goal = |Goal { id, corner: Cell { x, y }, any_like }| JsGoal { id: id as f64, x, y, any_like };
        Self {
            blocks: (0..puzzle.blocks().len()).map(|index| JsBlock::new(puzzle, index)).collect(),
            width: puzzle.width(),
            height: puzzle.height(),
            walls: puzzle.walls(),
            bidirectional: puzzle.bidirectional(),
            target: puzzle.target().id as f64,
            goal: puzzle.goal(),
            doors: puzzle.doors(),
            goals: if puzzle.goals.is_empty() { Vec::new() } else { puzzle.goals().map(goal).collect() },
        }
    }
}
