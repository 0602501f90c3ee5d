//! Pictures of puzzles. Digits and letters are drawn with strokes, in a hand that the networks have never seen.

use image::{Rgb, RgbImage, imageops};

pub const CELL: u32 = 72;
pub const MARGIN: u32 = 60;

/// Each digit is a line through some points of a grid that is 6 wide and 9 high, given as pairs of digits.
const DIGITS: [&str; 10] = [
    "30 11 03 06 18 39 58 66 63 51 30",
    "12 30 39",
    "02 11 30 51 62 54 09 69",
    "01 20 40 52 53 24 45 66 58 39 08",
    "49 40 06 66",
    "50 10 04 33 54 66 58 39 08",
    "50 30 11 04 07 29 49 67 65 44 24 05",
    "00 60 29",
    "34 13 11 30 51 53 34 15 07 29 49 67 55 34",
    "19 39 58 65 62 40 20 02 04 25 45 64",
];

const LETTERS: [(u8, &str); 5] = [
    (b'A', "09 30 69 56 16"),
    (b'E', "60 00 04 54 04 09 69"),
    (b'H', "00 09 04 64 60 69"),
    (b'L', "00 09 69"),
    (b'T', "00 60 30 39"),
];

fn rows(board: &str) -> Vec<Vec<&str>> {
    board.split('/').map(|row| row.split(',').collect()).collect()
}

/// A frame on a plain table, with `draw` for each tile.
fn framed(board: &str, mut draw: impl FnMut(&str) -> RgbImage) -> RgbImage {
    let rows = rows(board);
    let (width, height) = (rows[0].len() as u32 * CELL, rows.len() as u32 * CELL);
    let mut picture = RgbImage::from_pixel(width + 2 * MARGIN, height + 2 * MARGIN, Rgb([200, 205, 210]));
    imageops::replace(
        &mut picture,
        &RgbImage::from_pixel(width, height, Rgb([40, 30, 30])),
        MARGIN.into(),
        MARGIN.into(),
    );
    for (row, tiles) in (0..).zip(rows) {
        for (column, tile) in (0..).zip(tiles).filter(|&(_, tile)| tile != "0") {
            let face = imageops::crop_imm(&draw(tile), 1, 1, CELL - 2, CELL - 2).to_image();
            imageops::replace(
                &mut picture,
                &face,
                (MARGIN + column * CELL + 1).into(),
                (MARGIN + row * CELL + 1).into(),
            );
        }
    }
    picture
}

pub fn labelled(board: &str) -> RgbImage {
    framed(board, |tile| {
        let mut face = RgbImage::from_pixel(CELL, CELL, Rgb([250, 235, 200]));
        for (index, digit) in tile.bytes().enumerate() {
            let left = 36.0 - 12.0 * tile.len() as f32 + 24.0 * index as f32 + 3.0;
            let point = |pair: &str| {
                [(0, left), (1, 22.0)]
                    .map(|(axis, from)| from + 3.0 * f32::from(pair.as_bytes()[axis] - b'0'))
            };
            let letter = LETTERS.iter().find(|letter| letter.0 == digit);
            let strokes = letter.map_or_else(|| DIGITS[usize::from(digit - b'0')], |letter| letter.1);
            let points: Vec<_> = strokes.split(' ').map(point).collect();
            for (ends, step) in
                points.windows(2).flat_map(|ends| (0..=30).map(move |step| (ends, step as f32 / 30.0)))
            {
                let [x, y] =
                    [0, 1].map(|axis| (ends[0][axis] + (ends[1][axis] - ends[0][axis]) * step) as i64);
                imageops::replace(&mut face, &RgbImage::from_pixel(4, 4, Rgb([20, 40, 120])), x - 2, y - 2);
            }
        }
        face
    })
}

/// Waves of colour, no two parts of which are alike.
pub fn painting(columns: u32, rows: u32) -> RgbImage {
    RgbImage::from_fn(columns * CELL, rows * CELL, |x, y| {
        let (x, y) = (x as f32 / 40.0, y as f32 / 40.0);
        let waves = [
            (x * 0.7 + (y * 0.9).sin()).sin(),
            (y * 0.8 - x * 0.3).cos(),
            ((x - 1.0).hypot(y - 2.0) * 1.3).sin(),
        ];
        Rgb(waves.map(|wave| (150.0 + 90.0 * wave) as u8))
    })
}

pub fn pieces(board: &str, finished: &RgbImage) -> RgbImage {
    let columns = finished.width() / CELL;
    framed(board, |tile| {
        let home = tile.parse::<u32>().unwrap() - 1;
        imageops::crop_imm(finished, home % columns * CELL, home / columns * CELL, CELL, CELL).to_image()
    })
}

/// The seams push the pieces apart, and hide none of the picture.
pub fn seamed_pieces(board: &str, finished: &RgbImage, seam: u32) -> RgbImage {
    let (side, pitch) = (finished.width() / CELL, CELL + seam);
    let mut picture =
        RgbImage::from_pixel(side * pitch + 3 * MARGIN, side * pitch + 2 * MARGIN, Rgb([70, 60, 50]));
    for (cell, tile) in (0..).zip(rows(board).concat()).filter(|&(_, tile)| tile != "0") {
        let home = tile.parse::<u32>().unwrap() - 1;
        let piece =
            imageops::crop_imm(finished, home % side * CELL, home / side * CELL, CELL, CELL).to_image();
        imageops::replace(
            &mut picture,
            &piece,
            (MARGIN + cell % side * pitch).into(),
            (MARGIN + cell / side * pitch).into(),
        );
    }
    picture
}

pub fn colours(board: &str) -> RgbImage {
    framed(board, |name| {
        let shades =
            [[200, 30, 45], [250, 130, 20], [245, 225, 30], [20, 140, 60], [25, 80, 190], [240, 240, 235]];
        let index = ["red", "orange", "yellow", "green", "blue", "white"].iter().position(|&own| own == name);
        RgbImage::from_pixel(CELL, CELL, Rgb(shades[index.unwrap()]))
    })
}

/// As a camera sees it from below and to the left.
pub fn in_perspective(picture: &RgbImage) -> RgbImage {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let (x, y) = (x as f32 / width - 0.5, y as f32 / height - 0.5);
        let depth = 1.0 + 0.25 * y - 0.1 * x;
        let [x, y] = [x + 0.08 * y, y - 0.08 * x].map(|at| (at / depth + 0.5).clamp(0.0, 1.0));
        imageops::sample_bilinear(picture, x, y).unwrap()
    })
}
