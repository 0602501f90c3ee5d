//! What the tiles of a simulated puzzle show.

use crate::notation::Cell;
use crate::puzzle::{Random, Shape};

pub(super) type Colour = [f32; 3];

/// Five rows of three dots for each digit, and then for the letters A, E, H, L and T.
const GLYPHS: [u16; 15] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717, 0o25755,
    0o74647, 0o55755, 0o44447, 0o72222,
];

const COLOURS: [Colour; 6] = [
    [205.0, 35.0, 40.0],
    [245.0, 135.0, 25.0],
    [240.0, 220.0, 40.0],
    [30.0, 150.0, 70.0],
    [30.0, 85.0, 200.0],
    [235.0, 235.0, 230.0],
];

pub(super) fn between(random: &mut Random, least: f64, most: f64) -> f64 {
    least + (most - least) * random.below(1 << 20) as f64 / f64::from(1 << 20)
}

pub(super) enum Faces {
    /// Some games change a tile's colours when it is at home.
    Numbers {
        marks_home: bool,
    },
    Letters,
    Colours,
    /// Waves, each with its direction and phase.
    Picture(Box<[[f64; 3]; 9]>),
}

impl Faces {
    pub fn of_kind(kind: u64, is_on_screen: bool, random: &mut Random) -> Self {
        match kind % 4 {
            0 => Self::Numbers { marks_home: is_on_screen && kind.is_multiple_of(8) },
            1 => Self::Letters,
            2 => Self::Colours,
            _ => Self::Picture(Box::new([(); 9].map(|()| {
                [between(random, -5.0, 5.0), between(random, -5.0, 5.0), between(random, 0.0, 6.0)]
            }))),
        }
    }

    pub fn label(&self, tile: u8) -> Cell {
        match self {
            _ if tile == 0 => Cell::Blank,
            Self::Letters => Cell::Number(1 + tile % 5),
            Self::Colours => Cell::Number(1 + tile % 6),
            _ => Cell::Number(tile),
        }
    }

    /// At a point of the tile, from 0 to 1 on each axis.
    pub fn colour(&self, tile: u8, is_home: bool, [x, y]: [f64; 2], shape: Shape) -> Colour {
        let glyphs = match self {
            Self::Colours => return COLOURS[usize::from(tile % 6)],
            Self::Picture(waves) => {
                let (x, y) = (
                    x + shape.column(usize::from(tile) - 1) as f64,
                    y + shape.row(usize::from(tile) - 1) as f64,
                );
                let wave = |[across, down, phase]: [f64; 3]| (across * x + down * y + phase).sin() as f32;
                return [0, 3, 6].map(|first| {
                    135.0 + 36.0 * waves[first..first + 3].iter().copied().map(wave).sum::<f32>()
                });
            }
            Self::Letters => [Some(10 + tile % 5), None],
            Self::Numbers { .. } if tile < 10 => [Some(tile), None],
            Self::Numbers { .. } => [Some(tile / 10), Some(tile % 10)],
        };
        let width = if glyphs[1].is_some() { 7.0 } else { 3.0 };
        let (column, row) = ((x - 0.5) / 0.085 + width / 2.0, (y - 0.5) / 0.085 + 2.5);
        let is_ink =
            (0.0..width).contains(&column) && (0.0..5.0).contains(&row) && column as usize % 4 < 3 && {
                let glyph = glyphs[column as usize / 4].map_or(0, |glyph| GLYPHS[usize::from(glyph)]);
                glyph >> (14 - 3 * row as usize - column as usize % 4) & 1 == 1
            };
        match (matches!(self, Self::Numbers { marks_home: true }) && is_home, is_ink) {
            (true, true) => [250.0; 3],
            (true, false) => [15.0, 125.0, 110.0],
            (false, true) => [30.0, 35.0, 60.0],
            (false, false) => [240.0, 228.0, 200.0],
        }
    }
}
