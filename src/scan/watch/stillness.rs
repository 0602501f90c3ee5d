//! Tells when a stream shows a frame that is worth reading.

use super::Frame;
use crate::scan::Pixels;

const THUMBNAIL_SIDE: u32 = 64;

/// In levels of 255, on average.
const MOST_CHANGE: f32 = 2.5;

/// A frame is clear after this many still ones, or after that many of any kind, since some games never keep still.
const STILL_FRAMES: u32 = 3;
const MOST_FRAMES: u32 = 20;

#[derive(Default)]
pub(crate) struct Stillness {
    last: Option<Pixels>,
    still: u32,
    waited: u32,
    /// The last frame that was clear, which need not be read twice.
    taken: Option<Pixels>,
}

impl Stillness {
    pub fn is_clear(&mut self, frame: &dyn Frame) -> bool {
        let now = frame.whole(THUMBNAIL_SIDE);
        let is_near =
            |other: &Option<Pixels>, most| other.as_ref().is_some_and(|other| change(other, &now) <= most);
        // A stream often begins with black frames.
        let is_blank = now
            .bytes
            .chunks(4)
            .all(|pixel| (0..3).all(|channel| pixel[channel].abs_diff(now.bytes[channel]) < 8));
        (self.still, self.waited) =
            (if is_near(&self.last, MOST_CHANGE) { self.still + 1 } else { 0 }, self.waited + 1);
        let is_clear = !is_blank
            && !is_near(&self.taken, 0.0)
            && (self.still >= STILL_FRAMES || self.waited >= MOST_FRAMES);
        if is_clear {
            (self.taken, self.still, self.waited) = (Some(now.clone()), 0, 0);
        }
        self.last = Some(now);
        is_clear
    }
}

fn change(a: &Pixels, b: &Pixels) -> f32 {
    let sum: u32 = a.bytes.iter().zip(&b.bytes).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
    if a.width == b.width { sum as f32 / (3 * a.width * a.height) as f32 } else { f32::MAX }
}
