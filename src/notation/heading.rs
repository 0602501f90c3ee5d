//! The lines above a board that are no part of it: its size, the number of boards, and titles that look like rows.

use std::collections::VecDeque;

use super::error::{Fault, ReadError};
use super::expected::Wanted;
use super::extent::extent;
use super::find::{Found, find};
use super::line::Line;
use super::token::Cell;
use crate::puzzle::Shape;

/// A number above the boards that must turn out to be their count.
#[derive(Clone)]
pub(super) struct Count {
    pub number: usize,
    pub line: usize,
    pub boards: usize,
}

/// Takes off a line of letters or words that begins no board, and stands above something else.
pub(super) fn take_titles(ahead: &mut VecDeque<Line>, wanted: Wanted) {
    while let lines @ [first, rest @ ..] = ahead.as_slices().0
        && first.may_be_title
        && !rest.is_empty()
        && find(lines, wanted).is_none()
    {
        let width = first.width(first.looks_packed());
        let is_title = match wanted.declared_cells() {
            Some(cells) => width + 1 < cells && find(rest, wanted).is_some(),
            None => {
                let is_word = |line: &&Line| line.may_be_title && line.looks_packed() && first.looks_packed();
                let below = rest.iter().take(3).find(|line| !is_word(line));
                let is_numbers =
                    |line: &Line| line.is_lettered() == Some(false) || line.lone_number.is_some();
                first.role.is_none() && first.is_lettered() == Some(true) && below.is_some_and(is_numbers)
            }
        };
        if !is_title {
            return;
        }
        let title = ahead.pop_front().expect("there is a first line");
        (ahead[0].role, ahead[0].size) = (ahead[0].role.or(title.role), ahead[0].size.or(title.size));
        if !ahead[0].follows_gap {
            ahead[0].name = ahead[0].name.take().or(title.as_title);
        }
    }
}

/// Takes the size, the count, or both, off the front: `3`, `3 3`, `3x3`, and comments such as `#1`.
pub(super) fn take_heading(ahead: &mut VecDeque<Line>, wanted: Wanted, count: &mut Option<Count>) {
    let side = |cell: &Cell| cell.number().map_or(usize::from(u8::MAX), usize::from);
    let sized = |size: Option<Shape>| Wanted { size: size.or(wanted.size), ..wanted };
    for _ in 0..3 {
        let lines = ahead.as_slices().0;
        let [first, rest @ ..] = lines else { return };
        let sides: Vec<_> = first.cells(false).take(3).map(side).collect();
        let size =
            first.lone_size.filter(|&size| sides.len() == 1 || find(rest, sized(Some(size))).is_some());
        if rest.is_empty() || first.lone_number.is_none() && size.is_none() && sides.len() > 2 {
            return;
        }
        let width = rest[0].width(rest[0].looks_packed());
        // Two numbers above a flat list are its rows and its columns.
        let size = size.or(match sides[..] {
            [rows, columns] if rows * columns == width && wanted.size.is_none() => {
                Shape::new(columns, rows).ok()
            }
            _ => None,
        });
        let below = find(rest, sized(size));
        let reach = below.as_ref().map_or(0, |found| found.lines + 1);
        // In a grid of two columns, two numbers are a whole row, and so is one beside an empty cell.
        let is_row = |found: &Found| {
            found.packed && first.width(true) == rest[0].width(true)
                || width == 2 && (lines[found.lines].follows_gap || sides.len() == 1 && found.lines > 2)
        };
        if find(lines, wanted).is_some_and(|found| found.lines >= reach || is_row(&found)) {
            return;
        }
        let shape = below.and_then(|_| extent(rest, sized(size)).board.ok()).map(|grid| grid.shape);
        let is_size = |shape: Shape| {
            let (columns, rows) = (shape.columns(), shape.rows());
            sides == [columns, rows] || sides == [rows, columns] || sides == [columns] && columns == rows
        };
        // A size also stands above a grid that has a mistake, or has lost its last rows.
        let is_only_board = shape.is_none() || reach == lines.len();
        let square =
            Shape::new(width, width).ok().filter(|&square| width > 2 && is_only_board && is_size(square));
        let size = size.or(shape.filter(|&shape| is_size(shape))).or(square);
        let is_comment = first.may_be_comment && first.width(true) != width;
        // Three digits or more are a packed row or a packed board, unless they open the text.
        let may_count = |&number: &usize| {
            number < 100
                || shape.is_some() && first.width(true) != width && first.number == 1 && number < 10_000_000
        };
        match first.lone_number.filter(may_count) {
            _ if size.is_some() || is_comment => {}
            Some(number) if count.is_none() => *count = Some(Count { number, line: first.number, boards: 0 }),
            _ => return,
        }
        ahead.pop_front();
        ahead[0].size = ahead[0].size.or(size.filter(|_| wanted.size.is_none() || shape.is_some()));
    }
}

/// Numbers above a board that are neither its size nor a count, with how many lines they and the board take. A judge
/// may say there where the blank belongs, so the board is not answered without them.
pub(super) fn stray_numbers(
    lines: &[Line],
    wanted: Wanted,
    count: Option<&Count>,
) -> Option<(usize, ReadError)> {
    let is_short = |line: &&Line| {
        line.width(line.looks_packed()) <= 2 && line.cells(false).all(|cell| cell.label().is_none())
    };
    let heading = count.filter(|count| count.boards == 0);
    let end = (1..=lines.iter().take(3).take_while(is_short).count()).find_map(|above| {
        let found = find(&lines[above..], wanted).filter(|_| !lines[above].is_announced())?;
        let is_grid = above > 1 && lines[..above].iter().all(|line| line.width(false) == 2);
        let is_counted = heading.is_some_and(|count| count.number + 1 == found.grid.shape.cells());
        let is_wider =
            lines[above].width(found.packed) > lines[0].width(false).max(2) && !lines[above].follows_gap;
        let is_own =
            find(lines, wanted).is_some_and(|own| own.lines <= above || own.lines >= above + found.lines);
        ((is_counted || is_wider) && !is_grid && !is_own).then_some((above, found.lines))
    });
    let (above, own) = end?;
    let (first, last) = (heading.map_or(lines[0].number, |count| count.line), lines[above - 1].number);
    Some((above + own, Fault::StrayNumbers { lines: last + 1 - first, first, last }.on_line(first)))
}
