//! A decoded picture.

use serde::{Deserialize, Serialize};

use super::Corners;

/// Larger pictures are scaled down to this longer side before they are read.
pub(crate) const MOST_SIDE: u32 = 1600;

/// Larger files, and files of more pixels, are refused before they are decoded.
pub(crate) const MOST_PICTURE_BYTES: usize = 30_000_000;
pub(crate) const MOST_PICTURE_PIXELS: u64 = 120_000_000;

/// Upright and opaque.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pixels {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and an unused byte for each pixel, row by row, as a browser's canvas has them.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl Pixels {
    pub fn corners(&self) -> Corners {
        Corners::of_whole(self.width, self.height)
    }
}

#[cfg(feature = "scan")]
impl Pixels {
    pub(super) fn row(&self, y: usize) -> &[[u8; 4]] {
        &self.bytes.as_chunks().0[y * self.width as usize..][..self.width as usize]
    }

    pub(super) fn transposed(&self) -> Self {
        let (width, pixels) = (self.width as usize, self.bytes.as_chunks::<4>().0);
        let mut bytes = Vec::with_capacity(self.bytes.len());
        (0..width).for_each(|x| pixels[x..].iter().step_by(width).for_each(|pixel| bytes.extend(pixel)));
        Self { width: self.height, height: self.width, bytes }
    }

    /// Beyond its edges the picture goes on in the colour of the edge.
    pub(super) fn part(&self, [left, top]: [isize; 2], [width, height]: [usize; 2]) -> Self {
        let mut bytes = Vec::with_capacity(4 * width * height);
        for row in
            (top..top + height as isize).map(|y| self.row(y.clamp(0, self.height as isize - 1) as usize))
        {
            (left..left + width as isize)
                .for_each(|x| bytes.extend(row[x.clamp(0, row.len() as isize - 1) as usize]));
        }
        Self { width: width as u32, height: height as u32, bytes }
    }
}

impl std::fmt::Debug for Pixels {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}×{} pixels", self.width, self.height)
    }
}
