//! The bindings: the only code that knows JavaScript exists.
//!
//! The package's TypeScript hands over plain copies of its callers' arguments, so no foreign code runs
//! (and none can throw) while wasm is on the stack. Errors leave as `Error`s with a `code`.

mod box_records;
mod drop_in;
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
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::error::{Error, Result};

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        // Setting a property of a new, ordinary object cannot fail.
        let _ = js_sys::Reflect::set(&thrown, &"code".into(), &error.code.as_str().into());
        thrown.into()
    }
}

fn from_js<T: DeserializeOwned>(value: JsValue, name: &str) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(|_| Error::invalid(format!("{name} has the wrong shape")))
}

/// `None` becomes `null`.
fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).ok().expect_throw("results are plain data")
}
