//! The address bar.

use super::globals::window;
use crate::game::link::Link;

pub(super) fn link() -> Link {
    let fragment = window().location().hash().unwrap_or_default();
    Link::of_fragment(fragment.trim_start_matches('#'))
}

pub(crate) fn reload() {
    let _ = window().location().reload();
}

/// This page's address with another fragment.
pub(crate) fn with_fragment(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}#{fragment}", address.split('#').next().unwrap_or_default())
}
