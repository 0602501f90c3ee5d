//! Values as bytes, for the worker's messages and the tables' manifests.
//!
//! The format, postcard, has no field names. So it is only for what one build both writes and reads,
//! or can throw away.

use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};

pub(crate) fn pack(value: &impl Serialize) -> JsValue {
    Uint8Array::new_from_slice(&postcard::to_allocvec(value).unwrap_throw()).into()
}

pub(crate) fn unpack<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    postcard::from_bytes(&value.dyn_ref::<Uint8Array>()?.to_vec()).ok()
}
