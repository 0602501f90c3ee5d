//! Some lines that belong together, to a board or to what is wrong with them.

use super::error::{Fault, ReadError};
use super::line::{Line, Row};
use crate::puzzle::{Board, BoardError, MAX_CELLS, Shape};

/// `size` is the shape that the board must have, if one was given.
pub(super) fn assemble(lines: &[Line], packed: bool, size: Option<Shape>) -> Result<Board, ReadError> {
    let is_packed = |line: &Line| packed && line.packed.is_some();
    if let Some((line, stray)) =
        lines.iter().find_map(|line| Some((line, line.stray.as_ref().filter(|_| !is_packed(line))?)))
    {
        return Err(Fault::NotATile(stray.clone()).on_line(line.number));
    }
    let rows: Vec<&Row> = lines.iter().flat_map(|line| line.rows(packed)).collect();
    let mut tiles: Vec<u8> = rows.iter().flat_map(|row| &row.tiles).copied().collect();
    let mut lengths: Vec<usize> = rows.iter().map(|row| row.tiles.len()).collect();
    let marks_rows = lines.iter().any(|line| line.marks_rows);
    let size = lines[0].size.or(size);

    if !tiles.contains(&0)
        && let Some((row, place)) = empty_cell(&rows, size)
    {
        tiles.insert(lengths[..row].iter().sum::<usize>() + place, 0);
        lengths[row] += 1;
    }
    let board = shape(&tiles, &lengths, marks_rows, size).and_then(|shape| {
        if tiles.len() == shape.cells() && !tiles.contains(&0) {
            // Some judges write the blank as the number of cells.
            if let Some(last) = tiles.iter_mut().find(|tile| usize::from(**tile) == shape.cells()) {
                *last = 0;
            }
        }
        // Naming the tiles says more than counting the cells, when only a few are amiss.
        if tiles.len().abs_diff(shape.cells()) <= 2 && tiles.len() != shape.cells() {
            BoardError::check_tiles(&tiles, shape)?;
        }
        Ok(Board::new(shape, &tiles)?)
    });
    board.map_err(|fault| fault.on_line(lines[0].number))
}

/// The row and the place in it where an empty field stands for the blank, if one can.
fn empty_cell(rows: &[&Row], size: Option<Shape>) -> Option<(usize, usize)> {
    let indent = |row: &Row| row.empty_fields.iter().filter(|&&place| place == 0).count();
    let (index, short) = rows.iter().enumerate().min_by_key(|(_, row)| row.tiles.len())?;
    let others = || rows.iter().enumerate().filter(move |&(other, _)| other != index).map(|(_, row)| row);
    let length = short.tiles.len();
    let lacks_one = match (rows.len(), size) {
        (1, Some(size)) => size.cells() == length + 1,
        (1, None) => is_square(length + 1),
        _ => others().all(|row| row.tiles.len() == length + 1),
    };
    let inner = short.empty_fields.iter().copied().find(|place| (1..length).contains(place));
    let first = (indent(short) > others().map(|row| indent(row)).min().unwrap_or(0)).then_some(0);
    let last = short.empty_fields.contains(&length).then_some(length);
    Some((index, inner.or(first).or(last).filter(|_| lacks_one)?))
}

fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

fn shape(tiles: &[u8], lengths: &[usize], marks_rows: bool, size: Option<Shape>) -> Result<Shape, Fault> {
    let (count, first) = (tiles.len(), lengths[0]);
    let uneven = lengths.iter().position(|&length| length != first);
    let uneven = uneven.map(|row| Fault::UnevenRows { first, row: row + 1, length: lengths[row] });
    let is_grid = lengths.len() > 1 && first > 1 && uneven.is_none();
    let grid = is_grid.then(|| Shape::new(first, lengths.len()));
    if count > MAX_CELLS {
        return Err(Fault::TooManyCells);
    }
    if let Some(uneven) = uneven.clone().filter(|_| marks_rows) {
        return Err(uneven);
    }
    match (grid, size) {
        // Plain line breaks may fall anywhere, but rows that are the size turned round are a mix-up.
        (Some(Ok(found)), Some(size))
            if found != size && (marks_rows || found == size.transposed() || count != size.cells()) =>
        {
            Err(Fault::OtherSize { found, size })
        }
        (_, Some(size)) => Ok(size),
        (Some(Ok(found)), None) => Ok(found),
        (Some(Err(error)), None) if marks_rows || !is_square(count) => Err(error.into()),
        _ => flat_shape(tiles).map_err(|fault| uneven.unwrap_or(fault)),
    }
}

/// A list without rows is a square, or was meant to be the nearest one.
fn flat_shape(tiles: &[u8]) -> Result<Shape, Fault> {
    let count = tiles.len();
    let side = (count + count.isqrt()).isqrt();
    let nearest = Shape::new(side, side).map_err(|_| Fault::NoShape(count))?;
    let first = u8::from(!tiles.contains(&0) && count + 1 != nearest.cells());
    let is_complete = (first..first + count as u8).all(|tile| tiles.contains(&tile));
    match (count.abs_diff(nearest.cells()), Shape::all().any(|shape| shape.cells() == count)) {
        (0, _) => Ok(nearest),
        (_, true) if is_complete => Err(Fault::SeveralShapes(count)),
        (1 | 2, _) => Ok(nearest),
        _ => Err(Fault::NoShape(count)),
    }
}
