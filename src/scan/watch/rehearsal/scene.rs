//! One frame of simulated play.

use super::tiles::{Colour, Faces};
use crate::puzzle::Board;
use crate::scan::geometry::{Homography, Point};
use crate::scan::watch::Frame;
use crate::scan::{Corners, Pixels};

const SEAM: f64 = 0.035;
const FLOOR: Colour = [45.0, 38.0, 36.0];
const SKIN: Colour = [222.0, 168.0, 135.0];

/// Places on the board are in cells, from its top left.
pub(super) struct Scene<'a> {
    pub faces: &'a Faces,
    pub corners: Corners,
    pub board: Board,
    /// The cell whose tile is on its way to the gap, and how far it has come.
    pub sliding: Option<(usize, f64)>,
    /// The tile under a pointer is lit up.
    pub pointer: Option<[f64; 2]>,
    /// Where a fingertip is. The hand comes from below.
    pub finger: Option<[f64; 2]>,
    /// Another window covers all that is to the right of this.
    pub covered_from: Option<f64>,
    pub glare: Option<[f64; 2]>,
    pub exposure: f32,
    /// The seed of a camera's noise.
    pub grain: Option<u64>,
}

impl Scene<'_> {
    fn colour(&self, [x, y]: [f64; 2]) -> Colour {
        if self.covered_from.is_some_and(|left| x > left) {
            return if (y * 5.0).rem_euclid(1.0) < 0.3 && (x * 9.0).rem_euclid(1.0) < 0.7 {
                [60.0; 3]
            } else {
                [245.0; 3]
            };
        }
        let from = |point: Option<[f64; 2]>| point.map(|[left, top]| (x - left, y - top));
        if let Some((across, down)) = from(self.pointer)
            .filter(|&(across, down)| across > 0.0 && down > across && down < 0.4 - 0.3 * across)
        {
            return if across < 0.03 || down < across + 0.04 { [0.0; 3] } else { [255.0; 3] };
        }
        // How far into the finger or the palm a point is. Just outside lies their shadow.
        let depth = from(self.finger).map_or(-1.0, |(across, down)| {
            let across = across - 0.35 * down.max(0.0);
            (0.3 - across.hypot(down.min(0.0))).max(1.2 - (across - 0.5).hypot((down - 3.0).min(0.0)))
        });
        if depth > 0.0 {
            return SKIN.map(|channel| channel * (0.75 + depth.min(0.25) as f32));
        }
        let shade = 1.0 - 0.5 * (0.3 + depth).max(0.0) as f32;
        let glare = from(self.glare)
            .map_or(0.0, |(across, down)| (1.3 - 2.5 * across.hypot(down)).clamp(0.0, 1.0) as f32);
        self.bare([x, y]).map(|channel| shade * channel + (255.0 - shade * channel) * glare)
    }

    fn bare(&self, [x, y]: [f64; 2]) -> Colour {
        let shape = self.board.shape();
        let (columns, rows) = (shape.columns() as f64, shape.rows() as f64);
        if !(0.0..columns).contains(&x) || !(0.0..rows).contains(&y) {
            let is_frame = (-0.2..columns + 0.2).contains(&x) && (-0.2..rows + 0.2).contains(&y);
            return if is_frame { FLOOR } else { [150.0 + 25.0 * (1.7 * x + y).sin() as f32, 160.0, 170.0] };
        }
        let (gap, mut cell) = (self.board.blank(), shape.cell(x as usize, y as usize));
        let corner = |cell: usize| [shape.column(cell) as f64, shape.row(cell) as f64];
        let mut origin = corner(cell);
        if let Some((from, share)) = self.sliding.filter(|&(from, _)| cell == from || cell == gap) {
            (cell, origin) = (
                from,
                [0, 1].map(|axis| corner(from)[axis] + (corner(gap)[axis] - corner(from)[axis]) * share),
            );
        }
        let within = [x - origin[0], y - origin[1]];
        if cell == gap || within.iter().any(|at| !(SEAM..1.0 - SEAM).contains(at)) {
            return FLOOR;
        }
        let tile = self.board.cells()[cell];
        let is_lit = self.pointer.is_some_and(|pointer| pointer.map(f64::floor) == origin);
        self.faces
            .colour(tile, usize::from(tile) == cell + 1, within, shape)
            .map(|channel| if is_lit { 0.8 * channel + 51.0 } else { channel })
    }
}

impl Frame for Scene<'_> {
    fn size(&self) -> [u32; 2] {
        [800, 600]
    }

    fn part(&self, origin: [f64; 2], extent: [f64; 2], [width, height]: [u32; 2]) -> Pixels {
        let to_board =
            Homography::onto(self.corners).and_then(Homography::inverse).expect("the corners are convex");
        let (shape, mut grain) = (self.board.shape(), self.grain);
        let mut bytes = Vec::with_capacity(4 * (width * height) as usize);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (f64::from(x), f64::from(y)))) {
            let [first, second] = [0.25, 0.75].map(|within| {
                let point = Point::new(
                    origin[0] + (x + within) * extent[0] / f64::from(width),
                    origin[1] + (y + within) * extent[1] / f64::from(height),
                );
                let place = to_board.map(point);
                self.colour([place.x * shape.columns() as f64, place.y * shape.rows() as f64])
            });
            grain = grain.map(|state| state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
            let noise =
                |channel: usize| grain.map_or(0.0, |state| ((state >> (32 + 8 * channel)) % 13) as f32 - 6.0);
            bytes.extend([0, 1, 2].map(|channel| {
                (self.exposure * first[channel].midpoint(second[channel]) + noise(channel)) as u8
            }));
            bytes.push(255);
        }
        Pixels { width, height, bytes }
    }
}
