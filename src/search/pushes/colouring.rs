//! Which tiles share a colour.

use super::Ending;

pub(super) const VIEWS: usize = 2;

/// How many tiles have each colour. Small tables leave all but the outermost of a large board's tiles in one.
pub(super) fn sizes(tiles: usize, is_large: bool) -> [usize; 4] {
    if tiles > 11 && !is_large {
        [3, tiles - 6, 3, 0]
    } else {
        [0, 1, 2, 3].map(|colour| (tiles + colour) / 4)
    }
}

/// The colours of the goal's tiles, read row by row.
pub(super) fn colours(ending: Ending, view: usize, sizes: [usize; 4]) -> Vec<u8> {
    let (shape, home) = (ending.shape, ending.home());
    let mut homes: Vec<_> = (0..shape.cells()).filter(|&cell| cell != home).collect();
    // The first row, the two halves of what lies between, and the last row. The second view is the same, transposed.
    // Of the colourings tried on random 4×4 boards, this needs the fewest nodes.
    let part_and_place = |cell| {
        let axes = [(shape.row(cell), shape.rows()), (shape.column(cell), shape.columns())];
        let ((row, rows), (column, columns)) = (axes[view], axes[1 - view]);
        let part = match row {
            0 => 0,
            _ if row + 1 == rows => 3,
            _ => 1 + usize::from(2 * column >= columns),
        };
        (part, row * columns + column)
    };
    // The part with the blank is a tile short. So of four colours it gets the first, which is the rarest.
    let first_part = if sizes[3] > 0 { part_and_place(home).0 } else { 0 };
    homes.sort_by_cached_key(|&cell| {
        let (part, place) = part_and_place(cell);
        (usize::from(part != first_part) * 4 + part) * shape.cells() + place
    });
    let mut colours = vec![0; shape.cells()];
    let in_turn = (0..).zip(sizes).flat_map(|(colour, size)| std::iter::repeat_n(colour, size));
    homes.into_iter().zip(in_turn).for_each(|(cell, colour)| colours[cell] = colour);
    colours.remove(home);
    colours
}
