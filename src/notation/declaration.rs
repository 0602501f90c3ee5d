//! Finding a goal that may declare its own tiles. Nothing says what it must hold, so the board that it belongs to
//! shows where it ends.

use super::assemble::assemble;
use super::expected::{Tiles, Wanted};
use super::find::{Found, find};
use super::grid::Grid;
use super::line::Line;
use super::role::Role;
use super::token::Cell;
use crate::puzzle::{MAX_CELLS, MAX_SIDE};

/// The cells that a heading or a slip can add to a board, which are too few to be another.
const FEW_CELLS: usize = 3;

/// Every goal that the head of `lines` can be, the longest first.
fn candidates(lines: &[Line], wanted: Wanted) -> impl Iterator<Item = Found> {
    let wanted = wanted.with_tiles(Tiles::Any);
    let is_open = lines.first().is_some_and(|first| first.open_brackets > 0);
    let is_set_off = lines.first().is_some_and(|first| first.follows_gap || first.is_announced());
    let continues = |&(index, line): &(usize, &Line)| {
        let is_one_row = |line: &Line| is_open || line.rows(false).len() == 1;
        index == 0
            || !line.is_announced()
                && lines[0].named_goal.is_none()
                && line.follows_gap == (lines[1].follows_gap && is_set_off)
                && is_one_row(line)
                && is_one_row(&lines[0])
    };
    let run = lines.iter().take(MAX_SIDE).enumerate().take_while(continues).count();
    (1..=run).rev().filter_map(move |count| {
        let is_packed =
            lines[0].can_be_packed() && lines[0].rows(false).iter().all(|row| row.cells.len() == 1);
        let read = |packed| {
            Some(Found { grid: assemble(&lines[..count], packed, wanted).ok()?, lines: count, packed })
        };
        read(is_packed).or_else(|| is_packed.then(|| read(false))?)
    })
}

/// The board at the head of `lines`, if it has this goal's tiles.
fn start_for(goal: &Grid, lines: &[Line], wanted: Wanted) -> Option<Found> {
    find(lines, wanted.toward(goal)).filter(|start| goal.admit(&start.grid).is_ok())
}

/// The goal at the head of `lines`: the one that has its start's shape, or fits the board below. Failing that, the usual
/// tiles go before any others.
pub(super) fn find_goal(lines: &[Line], wanted: Wanted) -> Option<Found> {
    let usual = find(lines, wanted.with_tiles(Tiles::Usual));
    let has_free_cells = |line: &Line| line.cells(line.looks_packed()).any(|cell| *cell == Cell::Any);
    let fits = |goal: &Found| match wanted.likely_shape {
        Some(shape) => goal.grid.shape == shape,
        None => start_for(&goal.grid, &lines[goal.lines..], wanted).is_some_and(|start| {
            lines[goal.lines..][1..start.lines].iter().all(|line| line.follows_gap == lines[1].follows_gap)
        }),
    };
    if usual.as_ref().is_some_and(fits) {
        return usual;
    }
    let is_top = |usual: &Found| {
        let (shape, rest) = (usual.grid.shape, &lines[usual.lines..]);
        let is_square = shape.columns() == shape.rows() && shape.cells() > 4;
        let is_row =
            |next: &Line| next.width(usual.packed) == shape.columns() && find(rest, wanted).is_none();
        rest.first()
            .is_some_and(|next| !next.is_announced() && (has_free_cells(next) || !is_square && is_row(next)))
    };
    let usual = usual.filter(|usual| !is_top(usual));
    candidates(lines, wanted).find(fits).or(usual).or_else(|| candidates(lines, wanted).next())
}

/// What the labels say of the board at the head of `lines`. One may stand before it, above it, or after any row.
pub(super) fn role_at(lines: &[Line], wanted: Wanted) -> Option<Role> {
    lines.first()?.role.or_else(|| {
        let row = lines.iter().take(MAX_SIDE).position(|line| line.note.is_some())?;
        lines[row]
            .note
            .filter(|_| row == 0 || find_goal(lines, wanted).is_some_and(|found| found.lines > row))
    })
}

/// The goal that follows the board at the head of `lines`, where the board cannot be read without it.
pub(super) fn goal_ahead(lines: &[Line], wanted: Wanted, takes_pairs: bool) -> Option<Grid> {
    let is_goal = |line: &Line| line.role.or(line.note) == Some(Role::Goal);
    if !takes_pairs && !lines.iter().take(2 * MAX_SIDE + FEW_CELLS).skip(1).any(is_goal) {
        return None;
    }
    let mut cells = 0;
    let is_near = |&index: &usize| {
        cells += lines[index - 1].width(lines[index - 1].looks_packed());
        cells <= MAX_CELLS + FEW_CELLS
    };
    let reach = (1..lines.len()).take_while(is_near).last()?;
    let usual = find(lines, wanted).map(|found| found.lines);
    let labelled = (1..=reach).find(|&index| role_at(&lines[index..], wanted) == Some(Role::Goal));
    let is_read = |end: usize| Some(end) == labelled || takes_pairs && find(&lines[end..], wanted).is_some();
    if usual.is_some_and(is_read) {
        return None;
    }
    let of_pair = |index: usize| {
        let fits = |goal: &Found| {
            start_for(&goal.grid, &lines[..index], wanted).is_some_and(|start| start.lines == index)
        };
        candidates(&lines[index..], wanted).find(fits)
    };
    let near = |index: usize| {
        let cells: usize = lines[..index].iter().map(|line| line.width(line.looks_packed())).sum();
        candidates(&lines[index..], wanted).find(|goal| goal.grid.cells.len().abs_diff(cells) <= FEW_CELLS)
    };
    let places = (1..=reach.min(MAX_SIDE)).filter(|_| takes_pairs);
    // A damaged start fits no goal, but an empty line still shows where the goal begins.
    let after_gap = places.clone().find(|&index| lines[index].follows_gap).filter(|&index| index > 1);
    let paired = || places.clone().find_map(of_pair).or_else(|| near(after_gap?));
    labelled.and_then(|index| of_pair(index).or_else(|| near(index))).or_else(paired).map(|goal| goal.grid)
}

/// The start's half of a line and the goal's.
pub(super) fn sides(line: &Line, widest: &Line, heading: Option<Role>) -> [Line; 2] {
    let [left, right] = line.halves(widest);
    if heading == Some(Role::GoalThenStart) { [right, left] } else { [left, right] }
}

/// A start, and the goal beside it that declares its tiles.
pub(super) fn declared_beside(lines: &[Line], wanted: Wanted) -> Option<(Found, Grid)> {
    let width = |line: &Line| line.width(line.looks_packed());
    let first = lines.first().filter(|first| width(first) >= 4 && width(first).is_multiple_of(2))?;
    let is_row = |&(index, line): &(usize, &Line)| {
        width(line) == width(first) && (index == 0 || !line.is_announced() && !line.follows_title)
    };
    let rows = lines.iter().take(2 * MAX_SIDE).enumerate().take_while(is_row);
    let (starts, goals): (Vec<_>, Vec<_>) =
        rows.map(|(_, line)| sides(line, line, first.role).into()).unzip();
    let pair = |from: usize, count: usize| {
        let goal = assemble(goals.get(from..from + count)?, false, wanted.with_tiles(Tiles::Any)).ok()?;
        Some((
            start_for(&goal, &starts[from..from + count], wanted).filter(|start| start.lines == count)?,
            goal,
        ))
    };
    // More rows of about this width are the rest of the pair, unless they are another pair.
    let is_whole = |&count: &usize| {
        let is_apart =
            |next: &Line| next.follows_gap || next.is_announced() || width(next).abs_diff(width(first)) > 2;
        first.rows(false).len() > 1 || lines.get(count).is_none_or(is_apart) || pair(count, count).is_some()
    };
    let most_lines = if first.rows(false).len() > 1 { 1 } else { MAX_SIDE };
    (1..=goals.len().min(most_lines)).filter(is_whole).find_map(|count| pair(0, count))
}

/// The goal, if any, that the head of `lines` is or leads to. In these lines every word was taken for a tile.
pub(super) fn any_goal(lines: &[Line], wanted: Wanted, takes_pairs: bool) -> Option<Grid> {
    if role_at(lines, wanted) == Some(Role::Goal) {
        return find_goal(lines, wanted).map(|goal| goal.grid);
    }
    // Words above a board of numbers are its title, even if its goal has the same.
    let is_numbered = |found: Found| found.grid.tiles().all(|tile| tile.number().is_some());
    if !lines[0].cells(false).any(|cell| cell.label().is_some() && !cell.is_x())
        || lines[0].may_be_title && find(&lines[1..], wanted).is_some_and(is_numbered)
    {
        return None;
    }
    let paired = || takes_pairs.then(|| goal_ahead(lines, wanted, true)).flatten();
    declared_beside(lines, wanted).map(|(_, goal)| goal).or_else(paired)
}
