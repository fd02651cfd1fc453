//! The bindings: JavaScript's values and names in, and out again. Only a wasm build has them.
//!
//! The package's TypeScript hands over plain copies of its callers' arguments, so no foreign code runs
//! (and none can throw) while wasm is on the stack.

#[cfg(feature = "toolkit")]
mod board_records;
mod box_records;
mod drop_in;
mod errors;
#[cfg(feature = "toolkit")]
mod generate;
#[cfg(feature = "toolkit")]
mod mora_jai;
mod records;
#[cfg(feature = "toolkit")]
mod search;
#[cfg(feature = "toolkit")]
mod sliding;
#[cfg(feature = "toolkit")]
mod table;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::error::{Error, Place, Reason};

#[cfg(feature = "toolkit")]
fn from_js<T: serde::de::DeserializeOwned>(value: JsValue, name: &'static str) -> Result<T, Error> {
    serde_wasm_bindgen::from_value(value).map_err(|_| wrong_shape(name))
}

fn wrong_shape(name: &'static str) -> Error {
    Place::of(name).invalid(Reason::Type, format_args!(" has the wrong shape"))
}

/// `None` becomes `null`.
fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).ok().expect_throw("results are plain data")
}
