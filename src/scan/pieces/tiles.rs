//! A grid that was found, with what lies on its cells.

use super::cut::Cut;
use super::faces::Face;
use crate::scan::pyramid::Pyramid;
use crate::scan::tiling::Tiling;

pub(in crate::scan) struct Tiles {
    pub tiling: Tiling,
    pub faces: Vec<Face>,
    pub(super) cut: Cut,
}

impl Tiles {
    /// `None` if the cells are too small to show anything.
    pub fn new(picture: &Pyramid, tiling: Tiling) -> Option<Self> {
        let cut = Cut::new(picture, &tiling)?;
        Some(Self { tiling, faces: Face::all(&cut), cut })
    }
}
