//! An [`Error`] as JavaScript sees it.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::error::{Error, Mention, Segment};

fn set(object: &JsValue, key: &str, value: &JsValue) {
    // Setting a property of a new, ordinary object cannot fail.
    let _ = Reflect::set(object, &key.into(), value);
}

fn path_to_js(path: &[Segment]) -> JsValue {
    let keys = Array::new();
    for segment in path {
        keys.push(&match *segment {
            Segment::Field(name) => name.into(),
            Segment::Index(index) => (index as u32).into(),
        });
    }
    keys.into()
}

/// The message in pieces: plain strings, and `{ text, path }` where it names a place.
fn parts_to_js(Error { message, mentions, .. }: &Error) -> JsValue {
    let text = |span| JsValue::from(message.get(span).unwrap_or_default() as &str);
    let (parts, mut end) = (Array::new(), 0);
    for Mention { span, path } in mentions.iter().filter(|mention| !mention.span.is_empty()) {
        if span.start > end {
            parts.push(&text(end..span.start));
        }
        let part = Object::new();
        set(&part, "text", &text(span.clone()));
        set(&part, "path", &path_to_js(path));
        parts.push(&part);
        end = span.end;
    }
    if message.len() > end {
        parts.push(&text(end..message.len()));
    }
    parts.into()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        set(&thrown, "code", &error.code.as_str().into());
        set(&thrown, "reason", &error.reason.as_str().into());
        set(&thrown, "parts", &parts_to_js(&error));
        if !error.path().is_empty() {
            set(&thrown, "path", &path_to_js(error.path()));
        }
        thrown.into()
    }
}
