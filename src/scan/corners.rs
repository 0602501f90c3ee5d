//! Where a board lies in a picture.

use serde::{Deserialize, Serialize};

/// In pixels, clockwise from the board's own top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Corners(pub [[f64; 2]; 4]);

impl Corners {
    pub fn of_whole(width: u32, height: u32) -> Self {
        let (right, bottom) = (f64::from(width), f64::from(height));
        Self([[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]])
    }

    pub fn map(self, change: impl FnMut([f64; 2]) -> [f64; 2]) -> Self {
        Self(self.0.map(change))
    }

    /// Whether every corner turns clockwise.
    pub fn is_convex(self) -> bool {
        (0..4).all(|side| self.inwardness(side, self.0[(side + 2) % 4]) > 0.0)
    }

    pub fn contains(self, point: [f64; 2]) -> bool {
        (0..4).all(|side| self.inwardness(side, point) > 0.0)
    }

    /// Whether either has the other's centre.
    pub fn overlaps(self, other: Self) -> bool {
        self.contains(other.centre()) || other.contains(self.centre())
    }

    pub fn centre(self) -> [f64; 2] {
        [0, 1].map(|axis| self.0.iter().map(|corner| corner[axis]).sum::<f64>() / 4.0)
    }

    /// Where a point of the board appears, given as shares of its width and height. A corner's weight is how near it
    /// is to the camera, which the crossing of the diagonals tells.
    pub fn point_at(self, [across, down]: [f64; 2]) -> [f64; 2] {
        let shares =
            [(1.0 - across) * (1.0 - down), across * (1.0 - down), across * down, (1.0 - across) * down];
        let weights = [0, 1, 2, 3]
            .map(|corner| shares[corner] * self.inwardness((corner + 1) % 4, self.0[(corner + 3) % 4]));
        let sum =
            |value: &dyn Fn(usize) -> f64| (0..4).map(|corner| weights[corner] * value(corner)).sum::<f64>();
        [0, 1].map(|axis| sum(&|corner| self.0[corner][axis]) / sum(&|_| 1.0))
    }

    /// About its centre, to that share of its size.
    pub fn shrunk(self, share: f64) -> Self {
        let centre = self.centre();
        self.map(|corner| [0, 1].map(|axis| centre[axis] + (corner[axis] - centre[axis]) * share))
    }

    /// The top, right, bottom and left.
    pub fn side_lengths(self) -> [f64; 4] {
        [0, 1, 2, 3].map(|side| distance(self.0[side], self.0[(side + 1) % 4]))
    }

    /// The mean width and height.
    pub fn size(self) -> [f64; 2] {
        let [top, right, bottom, left] = self.side_lengths();
        [top.midpoint(bottom), left.midpoint(right)]
    }

    /// Whether a side leans from the picture's own.
    pub fn is_tilted(self) -> bool {
        let lean = |side: usize| (self.0[side][1 - side % 2] - self.0[(side + 1) % 4][1 - side % 2]).abs();
        (0..4).any(|side| lean(side) > 0.008 * self.side_lengths()[side])
    }

    /// The width as a multiple of the height.
    pub fn aspect(self) -> f64 {
        self.size()[0] / self.size()[1]
    }

    /// The same outline, for a board whose top lies that many quarter turns further clockwise.
    pub fn turned(mut self, quarters: usize) -> Self {
        self.0.rotate_left(quarters % 4);
        self
    }

    /// This outline with the same top as the other, if a person may have meant it by that one.
    pub fn turned_onto(self, rough: Self) -> Option<Self> {
        (0..4).map(|quarters| self.turned(quarters)).find(|turned| turned.distance_from(rough) < 0.14)
    }

    /// How far apart the furthest pair of corners is, as a share of the shorter side.
    pub fn distance_from(self, other: Self) -> f64 {
        let furthest = self.0.into_iter().zip(other.0).map(|(a, b)| distance(a, b)).fold(0.0, f64::max);
        furthest / self.size()[0].min(self.size()[1])
    }

    fn inwardness(self, side: usize, [x, y]: [f64; 2]) -> f64 {
        let ([from_x, from_y], [to_x, to_y]) = (self.0[side], self.0[(side + 1) % 4]);
        (to_x - from_x) * (y - from_y) - (to_y - from_y) * (x - from_x)
    }
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
