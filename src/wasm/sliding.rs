//! The bindings for sliding-block puzzles.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::records::{blocks_from_js, moves_to_js};
use super::search::{RunningSearch, limits, result_to_js};
use super::{from_js, to_js};
use crate::error::{Error, Result, quoted};
use crate::sliding::{self, Axis, Block, Cell, Cluster, Metric, Move, Puzzle, Rect, Setup, integer};

#[wasm_bindgen(js_name = slidingSearch)]
pub fn search(
    puzzle: JsValue,
    metric: &str,
    max_states: Option<f64>,
    max_memory_mb: Option<f64>,
) -> Result<RunningSearch> {
    let search =
        sliding::solve(&puzzle_from_js(puzzle)?, metric_named(metric)?, limits(max_states, max_memory_mb));
    Ok(RunningSearch::new(search, |answer, states| result_to_js(answer, states, moves_to_js)))
}

#[wasm_bindgen(js_name = slidingAnalysis)]
pub fn analysis(
    puzzle: JsValue,
    metric: &str,
    max_states: Option<f64>,
    max_memory_mb: Option<f64>,
) -> Result<RunningSearch> {
    let search =
        sliding::analyze(&puzzle_from_js(puzzle)?, metric_named(metric)?, limits(max_states, max_memory_mb));
    Ok(RunningSearch::new(search, cluster_to_js))
}

#[wasm_bindgen(js_name = slidingLegalMoves)]
pub fn legal_moves(puzzle: JsValue) -> Result<JsValue> {
    Ok(moves_to_js(&puzzle_from_js(puzzle)?.legal_moves()))
}

#[wasm_bindgen(js_name = slidingApply)]
pub fn apply(puzzle: JsValue, moves: JsValue) -> Result<JsValue> {
    let puzzle = puzzle_from_js(puzzle)?;
    let setups: Vec<MoveSetup> = from_js(moves, "moves")?;
    let moves =
        setups.iter().enumerate().map(|(index, setup)| setup.validate(index)).collect::<Result<Vec<_>>>()?;
    Ok(to_js(&JsPuzzle::new(&puzzle.apply(&moves)?)))
}

#[wasm_bindgen(js_name = slidingIsSolved)]
pub fn is_solved(puzzle: JsValue) -> Result<bool> {
    Ok(puzzle_from_js(puzzle)?.is_solved())
}

pub(super) fn puzzle_from_js(puzzle: JsValue) -> Result<Puzzle> {
    #[derive(Deserialize)]
    struct Blocks {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        blocks: JsValue,
    }
    let Blocks { blocks } = from_js(puzzle.clone(), "puzzle")?;
    Setup { blocks: blocks_from_js(&blocks)?, ..from_js(puzzle, "puzzle")? }.validate()
}

fn metric_named(name: &str) -> Result<Metric> {
    match name {
        "slides" => Ok(Metric::Slides),
        "steps" => Ok(Metric::Steps),
        "moves" => Ok(Metric::Moves),
        _ => Err(Error::invalid(format!(
            r#"options.metric must be "slides", "steps" or "moves", not {}"#,
            quoted(name)
        ))),
    }
}

#[derive(Deserialize)]
struct MoveSetup {
    id: f64,
    amount: f64,
    dir: String,
}

impl MoveSetup {
    fn validate(&self, index: usize) -> Result<Move> {
        let id = integer(self.id, &|| format!("moves[{index}].id"))?;
        let amount = integer(self.amount, &|| format!("moves[{index}].amount"))?;
        let axis = [Axis::X, Axis::Y].into_iter().find(|axis| axis.name() == self.dir).ok_or_else(|| {
            Error::invalid(format!(r#"moves[{index}].dir must be "x" or "y", not {}"#, quoted(&self.dir)))
        })?;
        let amount = amount.try_into().map_err(|_| {
            Error::illegal_move(format!(
                "moves[{index}] (id {id}, {} by {amount}) is illegal: it leaves the board",
                self.dir
            ))
        })?;
        Ok(Move { id, amount, axis })
    }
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
}

/// A puzzle in the normal form: every field filled in.
#[derive(Serialize)]
pub(super) struct JsPuzzle<'a> {
    blocks: Vec<JsBlock<'a>>,
    width: i32,
    height: i32,
    walls: &'a [Cell],
    bidirectional: bool,
    target: f64,
    goal: Cell,
}

impl<'a> JsPuzzle<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let block = |block: &'a Block| {
            let Rect { x, y, width, height } = block.rect;
            JsBlock { id: block.id as f64, x, y, width, height, label: block.label.as_deref() }
        };
        Self {
            blocks: puzzle.blocks().iter().map(block).collect(),
            width: puzzle.width(),
            height: puzzle.height(),
            walls: puzzle.walls(),
            bidirectional: puzzle.bidirectional(),
            target: puzzle.target().id as f64,
            goal: puzzle.goal(),
        }
    }
}

fn cluster_to_js(cluster: Cluster, states: usize) -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Complete<'a> {
        status: &'static str,
        states: usize,
        length: Option<usize>,
        hardest: Option<JsPuzzle<'a>>,
        hardest_length: Option<usize>,
    }
    to_js(&Complete {
        status: "complete",
        states,
        length: cluster.length,
        hardest: cluster.hardest().as_ref().map(JsPuzzle::new),
        hardest_length: cluster.hardest_length(),
    })
}
