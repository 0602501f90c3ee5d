//! How much memory the device can spare.

use js_sys::Reflect;

use crate::engine::Limits;

const AMPLE_GIGABYTES: f64 = 8.0;

/// Only some browsers tell the memory. A phone or tablet ends a large page however much it has.
pub(super) fn limits() -> Limits {
    let navigator = Reflect::get(&js_sys::global(), &"navigator".into()).unwrap_or_default();
    let field = |name: &str| Reflect::get(&navigator, &name.into()).unwrap_or_default();
    let agent = field("userAgent").as_string().unwrap_or_default();
    let is_handheld = agent.contains("Mobi") || agent.contains("Android");
    let has_memory = field("deviceMemory").as_f64().is_some_and(|gigabytes| gigabytes >= AMPLE_GIGABYTES);
    if has_memory && !is_handheld { Limits::AMPLE } else { Limits::MODEST }
}
