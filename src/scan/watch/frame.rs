//! One frame of a stream. Reading its pixels is most of the cost of watching, so only the part that is needed is read.

use crate::puzzle::Shape;
use crate::scan::geometry::{Homography, Point};
use crate::scan::pyramid::Pyramid;
use crate::scan::{Corners, Pixels};

/// A board is read with cells at most this many pixels wide, and this many cells of room around it.
const CELL_SIDE: f64 = 44.0;
const ROOM: f64 = 0.6;

pub(crate) trait Frame {
    /// That of the whole frame, scaled down as any picture is. All coordinates are in these pixels.
    fn size(&self) -> [u32; 2];

    /// The rectangle from `origin` with that `extent`, scaled to `size`.
    fn part(&self, origin: [f64; 2], extent: [f64; 2], size: [u32; 2]) -> Pixels;

    /// With no side longer than `most`.
    fn whole(&self, most: u32) -> Pixels {
        let (extent, longer) = (self.size().map(f64::from), self.size()[0].max(self.size()[1]));
        self.part([0.0; 2], extent, self.size().map(|side| (side * most.min(longer)).div_ceil(longer)))
    }
}

/// The part of a frame around a board.
pub(super) struct Crop {
    pub picture: Pyramid,
    origin: [f64; 2],
    scale: f64,
}

impl Crop {
    pub fn around(board: Corners, shape: Shape, frame: &dyn Frame) -> Self {
        let cell = board.size()[0] / shape.columns() as f64;
        let bound = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| board.0.map(|corner| corner[axis]).into_iter().fold(board.0[0][axis], pick))
        };
        let origin = bound(f64::min).map(|least| (least - ROOM * cell).floor());
        let scale = (CELL_SIDE / cell).min(1.0);
        let size = [0, 1].map(|axis| {
            ((bound(f64::max)[axis] + ROOM * cell - origin[axis]) * scale).ceil().clamp(1.0, 2000.0)
        });
        let pixels = frame.part(origin, size.map(|side| side / scale), size.map(|side| side as u32));
        Self { picture: Pyramid::new(pixels), origin, scale }
    }

    /// The board seen head on, with cells of that many pixels a side.
    pub fn board(&self, corners: Corners, shape: Shape, cell_side: usize) -> Option<Pixels> {
        let [width, height] = [shape.columns(), shape.rows()].map(|cells| (cells * cell_side) as u32);
        Some(self.picture.rectified(Homography::onto(corners.map(|corner| self.own(corner)))?, width, height))
    }

    pub fn colour_at(&self, point: [f64; 2]) -> [f32; 3] {
        self.picture.sampler(1.0).at(Point::from(self.own(point)))
    }

    fn own(&self, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| (point[axis] - self.origin[axis]) * self.scale)
    }
}

impl Frame for Pyramid {
    fn size(&self) -> [u32; 2] {
        Pyramid::size(self).map(|side| side as u32)
    }

    fn part(&self, [left, top]: [f64; 2], [width, height]: [f64; 2], size: [u32; 2]) -> Pixels {
        let corners = Corners::of_whole(1, 1).map(|[x, y]| [left + x * width, top + y * height]);
        self.rectified(Homography::onto(corners).expect("a part has an area"), size[0], size[1])
    }
}
