//! A picture at several scales, to be sampled at any scale and angle without aliasing.

use super::geometry::{Homography, Point};
use super::{Corners, Pixels};
use crate::puzzle::Shape;

/// The longer side of the picture of a puzzle's pieces, which is stored with its game.
const PIECES_SIDE: u32 = 560;

/// Of a cell. Labels that sit in a corner of their tiles put a board's outline off by nearly as much.
const MOST_SHARE_UNSEEN: f64 = 0.36;

/// Red, green and blue, from 0 to 255.
pub(super) type Colour = [f32; 3];

/// Each level has half the width and height of the one before.
pub(super) struct Pyramid(Vec<Pixels>);

/// One level, addressed in the coordinates of the whole picture.
#[derive(Clone, Copy)]
pub(super) struct Sampler<'a> {
    pixels: &'a Pixels,
    scale: f64,
}

impl Pyramid {
    pub fn new(picture: Pixels) -> Self {
        let smaller = |level: &Pixels| (level.width.min(level.height) >= 16).then(|| halved(level));
        Self(std::iter::successors(Some(picture), smaller).collect())
    }

    pub fn size(&self) -> [f64; 2] {
        [self.0[0].width, self.0[0].height].map(f64::from)
    }

    pub fn corners(&self) -> Corners {
        self.0[0].corners()
    }

    /// The largest level that has no side above `most`, and how many of the picture's pixels make one of its own.
    pub fn level_within(&self, most: f64) -> (&Pixels, f64) {
        let fits = |level: &Pixels| f64::from(level.width.max(level.height)) <= most;
        let level = self.0.iter().position(fits).unwrap_or(self.0.len() - 1);
        (&self.0[level], 2_f64.powi(level as i32))
    }

    /// Whether the picture's edge takes a good part of some of a board's cells.
    pub fn cuts_off(&self, board: Corners, shape: Shape) -> bool {
        let inset = [shape.columns(), shape.rows()].map(|cells| MOST_SHARE_UNSEEN / cells as f64);
        let corners = [[0, 0], [1, 0], [1, 1], [0, 1]]
            .map(|corner: [u8; 2]| [0, 1].map(|axis| (f64::from(corner[axis]) - inset[axis]).abs()));
        corners.into_iter().any(|corner| !self.corners().contains(board.point_at(corner)))
    }

    /// Whether the picture's edge may have taken a whole row or column off a board. It would then be short that way, and
    /// have room on one side only.
    pub fn may_hide_a_line(&self, board: Corners, shape: Shape) -> bool {
        let (axis, cells) =
            if shape.columns() < shape.rows() { (0, shape.columns()) } else { (1, shape.rows()) };
        let has_room = |side: f64, cells_beyond: f64| {
            let beyond = side + (2.0 * side - 1.0) * cells_beyond / cells as f64;
            self.corners().contains(board.point_at(if axis == 0 { [beyond, 0.5] } else { [0.5, beyond] }))
        };
        let room = |side| [0.05, 0.2, 0.35, 0.6].into_iter().filter(|&cells| has_room(side, cells)).count();
        let (first, last) = (room(0.0), room(1.0));
        shape != shape.transposed()
            && (first.abs_diff(last) > 1 || first.min(last) == 0 || first.min(last) == 3 && first != last)
    }

    /// What lies within those corners, seen head on and with square cells.
    pub fn pieces(&self, corners: Corners, shape: Shape) -> Option<Pixels> {
        let cell = PIECES_SIDE / shape.columns().max(shape.rows()) as u32;
        Some(self.rectified(
            Homography::onto(corners)?,
            cell * shape.columns() as u32,
            cell * shape.rows() as u32,
        ))
    }

    /// The level for samples that are `spacing` pixels apart.
    pub fn sampler(&self, spacing: f64) -> Sampler<'_> {
        let level = ((spacing / 0.85).log2() as usize).min(self.0.len() - 1);
        Sampler { pixels: &self.0[level], scale: 0.5_f64.powi(level as i32) }
    }

    /// What lies at the image of the unit square, seen head on.
    pub fn rectified(&self, outline: Homography, width: u32, height: u32) -> Pixels {
        let [across, down] = outline.corners().size();
        let sampler = self.sampler((across / f64::from(width)).max(down / f64::from(height)));
        let centre = |index: u32, count: u32| (f64::from(index) + 0.5) / f64::from(count);
        let mut bytes = Vec::with_capacity(4 * (width * height) as usize);
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
            let [red, green, blue] =
                sampler.at(outline.map(Point::new(centre(column, width), centre(row, height))));
            bytes.extend([red, green, blue, 255.0].map(|channel| (channel + 0.5) as u8));
        }
        Pixels { width, height, bytes }
    }
}

impl Sampler<'_> {
    /// Interpolates between four pixels. Beyond its edges the picture goes on in the colour of the edge.
    #[inline]
    pub fn at(&self, point: Point) -> Colour {
        let Pixels { width, height, bytes } = self.pixels;
        let between = |coordinate: f64, count: u32| {
            let place = (coordinate * self.scale - 0.5).clamp(0.0, f64::from(count - 1));
            let first = place as usize;
            (first, (first + 1).min(count as usize - 1), (place - first as f64) as f32)
        };
        let ((left, right, across), (top, bottom, down)) =
            (between(point.x, *width), between(point.y, *height));
        let pixel = |row: usize, column: usize| {
            let pixel = &bytes[4 * (row * *width as usize + column)..][..3];
            [f32::from(pixel[0]), f32::from(pixel[1]), f32::from(pixel[2])]
        };
        let row = |row| mix(pixel(row, left), pixel(row, right), across);
        mix(row(top), row(bottom), down)
    }
}

#[inline]
fn mix(a: Colour, b: Colour, share: f32) -> Colour {
    [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share]
}

fn halved(picture: &Pixels) -> Pixels {
    let (width, height) = (picture.width / 2, picture.height / 2);
    let mut bytes = Vec::with_capacity(4 * (width * height) as usize);
    for two_rows in picture.bytes.chunks_exact(8 * picture.width as usize) {
        let (upper, lower) = two_rows.split_at(4 * picture.width as usize);
        for (above, below) in upper.chunks_exact(8).zip(lower.chunks_exact(8)) {
            let sum = |at: usize| {
                [above[at], above[at + 4], below[at], below[at + 4]].map(u16::from).iter().sum::<u16>()
            };
            bytes.extend([0, 1, 2, 3].map(|channel| ((sum(channel) + 2) / 4) as u8));
        }
    }
    Pixels { width, height, bytes }
}
