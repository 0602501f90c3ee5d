//! Finds the part of a finished picture that a game has cut its pieces from.

use super::cut::Cut;
use crate::scan::geometry::Homography;
use crate::scan::pyramid::Pyramid;
use crate::scan::{Corners, Pixels};

/// A piece is three samples a side, each of two pixels, so that it can be moved by a sixth of itself.
const PIXELS_A_CELL: usize = 6;
const VALUES: usize = 27;

/// The part is at least this share of the picture's width or height, and each size tried is that share of the last.
const LEAST_SHARE: f64 = 0.35;
const SHRINKING: f64 = 0.94;

/// The colours of the two must be the same, as they are in files and screenshots.
pub(super) fn located(cut: &Cut, board: &Pyramid, finished: &Pyramid) -> Option<Corners> {
    let (shape, cells) = (cut.shape, cut.shape.cells());
    let [columns, rows] = [shape.columns(), shape.rows()].map(|cells| cells * PIXELS_A_CELL);
    let corner_of = |cell: usize| [shape.column(cell), shape.row(cell)].map(|line| line * PIXELS_A_CELL);
    let small = board.rectified(Homography::onto(board.corners())?, columns as u32, rows as u32);
    let pieces: Vec<_> = (0..cells).map(|cell| samples(&small, corner_of(cell))).collect();

    let largest = (finished.size()[0] / board.size()[0]).min(finished.size()[1] / board.size()[1]);
    let mut best: Option<(f32, Corners)> = None;
    for share in std::iter::successors(Some(1.0), |share| Some(share * SHRINKING))
        .take_while(|&share| share > LEAST_SHARE)
    {
        let part = board.size().map(|side| side * largest * share);
        let [width, height] = [(0, columns), (1, rows)]
            .map(|(axis, pixels)| (finished.size()[axis] / part[axis] * pixels as f64).round() as usize);
        let scaled = finished.rectified(Homography::onto(finished.corners())?, width as u32, height as u32);
        let places = |[columns, rows]: [usize; 2]| {
            (0..=height - rows).flat_map(move |y| (0..=width - columns).map(move |x| [x, y]))
        };
        let mut distances = vec![0.0; width * height * cells];
        for [x, y] in places([PIXELS_A_CELL; 2]) {
            let here = samples(&scaled, [x, y]);
            for (distance, piece) in distances[(y * width + x) * cells..].iter_mut().zip(&pieces) {
                *distance =
                    here.iter().zip(piece).map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>() as f32;
            }
        }
        for [x, y] in places([columns, rows]) {
            // Each cell needs a piece like it, and each piece a cell, or a plain sky would match anything.
            let (mut of_pieces, mut cost) = (vec![f32::MAX; cells], 0.0);
            for [left, top] in (0..cells).map(corner_of) {
                let row = &distances[((y + top) * width + x + left) * cells..][..cells];
                cost += row.iter().fold(f32::MAX, |least, &own| if own < least { own } else { least }).sqrt();
                of_pieces
                    .iter_mut()
                    .zip(row)
                    .for_each(|(least, &own)| *least = if own < *least { own } else { *least });
            }
            cost += of_pieces.iter().map(|least| least.sqrt()).sum::<f32>();
            if best.is_none_or(|(least, _)| cost < least) {
                let in_picture = |[across, down]: [f64; 2]| {
                    [
                        (x as f64 + across) * finished.size()[0] / width as f64,
                        (y as f64 + down) * finished.size()[1] / height as f64,
                    ]
                };
                best = Some((cost, Corners::of_whole(columns as u32, rows as u32).map(in_picture)));
            }
        }
    }
    best.map(|(_, corners)| corners)
}

fn samples(picture: &Pixels, [left, top]: [usize; 2]) -> [u16; VALUES] {
    std::array::from_fn(|index| {
        let (channel, x, y) = (index % 3, left + index / 3 % 3 * 2, top + index / 9 * 2);
        [y, y + 1]
            .iter()
            .map(|&y| u16::from(picture.row(y)[x][channel]) + u16::from(picture.row(y)[x + 1][channel]))
            .sum()
    })
}
