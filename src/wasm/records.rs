//! Blocks in and moves out. A classic board takes less time to solve than serde takes to convert
//! these, because its one accessor serves every field of every type. Here each field has its own.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::sliding::{Axis, BlockSetup, MAX_BLOCKS, Move};

#[wasm_bindgen]
extern "C" {
    type Record;

    #[wasm_bindgen(method, getter)]
    fn id(this: &Record) -> f64;
    #[wasm_bindgen(method, getter)]
    fn x(this: &Record) -> f64;
    #[wasm_bindgen(method, getter)]
    fn y(this: &Record) -> f64;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Record) -> f64;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Record) -> f64;
    #[wasm_bindgen(method, getter)]
    fn label(this: &Record) -> JsValue;

    #[wasm_bindgen(method, setter)]
    fn set_id(this: &Record, id: f64);
    #[wasm_bindgen(method, setter)]
    fn set_amount(this: &Record, amount: i32);
    #[wasm_bindgen(method, setter)]
    fn set_dir(this: &Record, dir: &JsValue);
}

pub fn blocks_from_js(blocks: &JsValue) -> Result<Vec<BlockSetup>> {
    let wrong_shape = || super::wrong_shape("blocks");
    let blocks: &Array = blocks.dyn_ref().ok_or_else(wrong_shape)?;
    // One past the limit is enough for validation to refuse.
    let read = |block: JsValue| {
        let block: Record = Some(block).filter(JsValue::is_object).ok_or_else(wrong_shape)?.unchecked_into();
        Ok(BlockSetup {
            id: block.id(),
            x: block.x(),
            y: block.y(),
            width: block.width(),
            height: block.height(),
            label: block.label().as_string(),
        })
    };
    blocks.iter().take(MAX_BLOCKS + 1).map(read).collect()
}

pub fn moves_to_js(moves: &[Move]) -> JsValue {
    let axes = [Axis::X, Axis::Y].map(|axis| JsValue::from_str(axis.name()));
    let list = Array::new();
    for &Move { id, amount, axis } in moves {
        let record: Record = Object::new().unchecked_into();
        record.set_id(id as f64);
        record.set_amount(amount);
        record.set_dir(&axes[axis as usize]);
        list.push(&record);
    }
    list.into()
}
