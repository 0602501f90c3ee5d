//! Cuts each piece out of a board, exactly inside its seams and bevels. A line of seam that is left on the pieces
//! would make all their edges alike.

use crate::puzzle::Shape;
use crate::scan::Pixels;
use crate::scan::geometry::{Homography, Point, Vector};
use crate::scan::pyramid::Pyramid;
use crate::scan::tiling::{Steps, Tiling};

/// Larger cells are cut at half their size, and so on.
const MOST_CELL_SIDE: f64 = 180.0;

/// In cells: how far beyond a cell its edges are looked for, and how far within it.
const ROOM: f64 = 0.2;
const MOST_INSET: f32 = 0.15;

/// In cells, how far from its place a piece may lie in a photo. In a screenshot it is a pixel.
const PLAY: f32 = 0.05;

/// How far an edge stands out from the texture, as the logarithm of a ratio.
const FAINTEST_EDGE: f32 = 0.15;
const CLEAR_EDGE: f32 = 0.35;

/// From one pixel to the next, summed over the three channels.
const LEAST_BRIGHTENING: f32 = 5.0;

/// All of one size, in the order of the cells that they lie on.
pub(in crate::scan) struct Cut {
    pub shape: Shape,
    pub pieces: Vec<Pixels>,
}

impl Cut {
    pub fn new(picture: &Pyramid, tiling: &Tiling) -> Option<Self> {
        let (shape, size) = (tiling.shape, Vector::from(tiling.corners.size()));
        let counts = Vector::new(shape.columns() as f64, shape.rows() as f64);
        let cell = size.component_div(&counts);
        let scale = (cell.min() / MOST_CELL_SIDE).log2().ceil().max(0.0).exp2();
        // A screenshot's own pixels are taken, since resampling would smear each seam into the pieces.
        let first = Vector::from(tiling.corners.0[0]) / scale;
        let margin = (cell * ROOM / scale).map(|room| room.ceil() + 9.0) + first.map(|at| at.rem_euclid(1.0));
        let pixels = (size / scale + 2.0 * margin).map(f64::ceil);
        let to_units = |length: Vector| (length * scale).component_div(&size);
        let view =
            Homography::onto(tiling.corners)?.of_part(Point::from(-to_units(margin)), to_units(pixels));
        let board = match tiling.is_square_on {
            true => picture.level_within(picture.size()[0].max(picture.size()[1]) / scale).0.part(
                (first - margin).map(|at| at.round() as isize).into(),
                pixels.map(|side| side as usize).into(),
            ),
            false => picture.rectified(view, pixels.x as u32, pixels.y as u32),
        };

        let lines =
            [0, 1].map(|axis| Lines { first: margin[axis] as f32, pitch: (cell[axis] / scale) as f32 });
        let cells = || (0..shape.cells()).map(|cell| [shape.column(cell), shape.row(cell)]);
        let (lefts, width) = spans(&board, lines, &cells().collect::<Vec<_>>(), tiling.is_square_on);
        let transposed: Vec<_> = cells().map(|[column, row]| [row, column]).collect();
        let (tops, height) =
            spans(&board.transposed(), [lines[1], lines[0]], &transposed, tiling.is_square_on);
        let pieces = lefts
            .into_iter()
            .zip(tops)
            .map(|(left, top)| board.part([left as isize, top as isize], [width, height]));
        (width.min(height) >= 12).then(|| Self { shape, pieces: pieces.collect() })
    }

    /// The pieces side by side, as they lie on the board.
    pub fn joined(&self) -> Pixels {
        let (Pixels { width, height, .. }, mut bytes) = (&self.pieces[0], Vec::new());
        for (row, y) in
            self.pieces.chunks(self.shape.columns()).flat_map(|row| (0..*height).map(move |y| (row, y)))
        {
            row.iter().for_each(|piece| bytes.extend(piece.row(y as usize).as_flattened()));
        }
        Pixels {
            width: width * self.shape.columns() as u32,
            height: height * self.shape.rows() as u32,
            bytes,
        }
    }
}

#[derive(Clone, Copy)]
struct Lines {
    first: f32,
    pitch: f32,
}

impl Lines {
    fn at(self, line: f32) -> f32 {
        self.first + line * self.pitch
    }

    /// With the pitch at which the edges around each seam fall on those around the others.
    fn fitted(self, cells: usize, support: &[f32]) -> Self {
        let reach = (MOST_INSET * self.pitch) as i16;
        let stretched = |by: i16| {
            let change = f32::from(by) / 2.0 / cells as f32;
            Self { first: self.first - change * cells as f32 / 2.0, pitch: self.pitch + change }
        };
        let sharpness = |by: i16| {
            let lines = stretched(by);
            let folded = |offset: i16| {
                // At the rim, only the side towards the board is like a seam.
                let seams = usize::from(offset < -reach / 2)..cells + usize::from(offset <= reach / 2);
                let at = |line: usize| {
                    support[((lines.at(line as f32) + f32::from(offset) + 0.5) as usize)
                        .clamp(1, support.len() - 2)]
                };
                (seams.map(at).sum::<f32>()).powi(3)
            };
            (-reach..=reach).map(folded).sum::<f32>() * (1.0 - 0.1 * f32::from(by.abs()) / f32::from(reach))
        };
        let tries = (-2 * reach..=2 * reach).map(|by| (sharpness(by), by));
        tries.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(self, |(_, by)| stretched(by))
    }
}

/// Where each piece begins along the rows, and the width that they all have.
fn spans(
    board: &Pixels,
    [across, down]: [Lines; 2],
    cells: &[[usize; 2]],
    is_square_on: bool,
) -> (Vec<usize>, usize) {
    let steps = Steps::new(board);
    let [columns, row_count] = cells[cells.len() - 1].map(|last| last + 1);
    let across = across.fitted(columns, &steps.support(down.first..down.at(row_count as f32)));
    let (width, room) = (across.pitch.round() as usize, (across.pitch * 0.1) as usize + 2);
    let play = if is_square_on { 1 } else { (PLAY * across.pitch).ceil() as usize };
    let rows = |row: usize| down.at(row as f32 + 0.2)..down.at(row as f32 + 0.8);
    let lefts: Vec<_> = cells.iter().map(|&[column, _]| (across.at(column as f32) + 0.5) as usize).collect();
    // How far each boundary in and around a piece stands out from that piece's texture.
    let rises = |(&left, &[_, row]): (&usize, &[usize; 2])| {
        let mut profile =
            steps.profile(left - room..(left + width + room + 1).min(steps.width + 1), rows(row));
        profile.resize(width + 2 * room + 1, 0.0);
        let texture = median(profile[room + width / 5..][..width * 3 / 5].to_vec());
        profile.iter().map(|step| (step - texture).clamp(0.0, 1.5)).collect::<Vec<_>>()
    };
    let rises: Vec<_> = lefts.iter().zip(cells).map(rises).collect();

    // Each piece is moved until its edges lie where most pieces' do.
    let (length, mut shifts) = (width + 2 * (room - play) + 1, vec![play; cells.len()]);
    let usual = |shifts: &[usize]| -> Vec<f32> {
        (0..length)
            .map(|at| median(rises.iter().zip(shifts).map(|(rises, shift)| rises[at + shift]).collect()))
            .collect()
    };
    for _ in 0..2 {
        let usual = usual(&shifts);
        for (shift, rises) in shifts.iter_mut().zip(&rises) {
            let fit = |shift: usize| {
                let overlap: f32 = usual.iter().zip(&rises[shift..]).map(|(usual, own)| usual * own).sum();
                overlap * (1.0 - 0.1 * shift.abs_diff(play) as f32 / play as f32)
                    - 0.1 * shift.abs_diff(play) as f32
            };
            *shift = (0..=2 * play).max_by(|&a, &b| fit(a).total_cmp(&fit(b))).unwrap_or(play);
        }
    }
    let (usual, origin) = (usual(&shifts), room - play);
    let lefts: Vec<_> = lefts.iter().zip(shifts).map(|(left, shift)| left + shift - play).collect();

    // A bevel or a shadow may have no sharp edge, but it makes nearly all the pieces brighter or darker at one place.
    let brightening = |at: usize| {
        let of_piece = |(left, &[_, row]): (&usize, &[usize; 2])| {
            let (x, rows) = ((left + at - origin).clamp(1, steps.width - 1), rows(row));
            let rows = rows.start as usize..rows.end as usize;
            let sum = |pixel: &[u8; 4]| f32::from(pixel[0]) + f32::from(pixel[1]) + f32::from(pixel[2]);
            rows.clone().map(|y| sum(&board.row(y)[x]) - sum(&board.row(y)[x - 1])).sum::<f32>()
                / rows.len() as f32
        };
        let mut changes: Vec<_> = lefts.iter().zip(cells).map(of_piece).collect();
        changes.sort_by(f32::total_cmp);
        let doubters = changes.len() / 5;
        changes[doubters].max(-changes[changes.len() - 1 - doubters])
    };
    let highest = usual.iter().copied().fold(0.0, f32::max);
    let is_edge = |&at: &usize| {
        usual[at] > (0.7 * highest).clamp(FAINTEST_EDGE, CLEAR_EDGE) || brightening(at) > LEAST_BRIGHTENING
    };
    let (inset, beyond) = ((MOST_INSET * across.pitch) as usize, origin.min(width / 12));
    let first = (origin - beyond..=origin + inset).rfind(is_edge).unwrap_or(origin);
    let end = (origin + width - inset..=origin + width + beyond).find(is_edge).unwrap_or(origin + width);
    (lefts.iter().map(|left| left + first - origin).collect(), end - first)
}

pub(in crate::scan) fn median(mut values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}
