//! Where one board ends and the next begins.
//!
//! A board is the longest run of lines that is complete and has room for all its tiles, unless the lines after it
//! bring more of the same grid.
//! A bad board likewise goes on for as long as its lines bring mostly new tiles.

use super::assemble::{assemble, is_square};
use super::declaration::{declared_beside, sides};
use super::error::ReadError;
use super::expected::{Tiles, Wanted};
use super::find::{Found, Layout, Seen, find};
use super::grid::Grid;
use super::line::Line;
use super::token::Cell;
use crate::puzzle::{MAX_CELLS, MAX_SIDE, Shape};

/// The board, good or bad, at the head of some lines.
pub(super) struct Extent {
    pub lines: usize,
    pub packed: bool,
    pub board: Result<Grid, ReadError>,
    /// The board that stands beside it.
    pub goal: Option<Grid>,
}

impl From<Found> for Extent {
    fn from(Found { grid, lines, packed }: Found) -> Self {
        Self { lines, packed, board: Ok(grid), goal: None }
    }
}

/// The damaged board at the head of `lines`, if it is written like the board `above` it, or like the one below.
pub(super) fn damaged_like_neighbour(
    lines: &[Line],
    above: Option<Layout>,
    wanted: Wanted,
) -> Option<Extent> {
    let found = find(lines, wanted);
    let is_damaged = |layout: &Layout| {
        let is_smaller = |found: &Found| found.grid.shape.cells() < layout.shape.cells();
        found.as_ref().is_none_or(|found| found.lines < layout.lines && is_smaller(found))
            && layout.fits(lines)
    };
    let below = |count: usize| {
        let found = find(lines.get(count..)?, wanted).filter(|found| found.lines == count)?;
        Some(found.layout(&lines[count..]))
    };
    // A good board that is alone on its lines, or as high as it is wide, needs no second opinion.
    let is_sure =
        found.as_ref().is_some_and(|found| found.lines == 1 || found.lines >= found.grid.shape.columns());
    let below = (1..=MAX_SIDE).filter(|_| !is_sure).filter_map(below);
    let Layout { lines: count, packed, .. } = above.into_iter().chain(below).find(is_damaged)?;
    if side_by_side(lines, wanted).is_some_and(|pair| pair.board.is_ok()) {
        return None;
    }
    Some(Extent {
        lines: count,
        packed,
        board: Err(assemble(&lines[..count], packed, wanted).err()?),
        goal: None,
    })
}

pub(super) fn extent(lines: &[Line], wanted: Wanted) -> Extent {
    let found = find_sparing_next(lines, wanted);
    // Almost any four letters with a blank make a board, also the top rows of a start and its goal.
    let may_be_top = |found: &Found| {
        found.lines == 1 && found.grid.cells.len() == 4 && found.grid.ordinary_board().is_none()
    };
    if found.as_ref().is_some_and(may_be_top)
        && !lines[0].marks_rows
        && let Some(pair) = side_by_side(lines, wanted).filter(|pair| pair.board.is_ok())
    {
        return pair;
    }
    let (mut taken, packed) = match found {
        Some(found) if !is_part_of_grid(lines, &found, wanted) => return found.into(),
        Some(found) => (found.lines + 1, found.packed),
        None => (1, lines[0].looks_packed()),
    };
    if let Some(pair) = side_by_side(lines, wanted) {
        return pair;
    }
    while taken <= MAX_CELLS && continues_bad_board(lines, taken, packed, wanted) {
        taken += 1;
    }
    Extent { lines: taken, packed, board: assemble(&lines[..taken], packed, wanted), goal: None }
}

/// The top of one board can happen to complete the board above it, and then spoils the rest of its own.
fn find_sparing_next(lines: &[Line], wanted: Wanted) -> Option<Found> {
    let longest = find(lines, wanted)?;
    let spares_next = |found: &Found| {
        let (own, rest) = lines.split_at(found.lines);
        let spans_gap = own[1..].iter().any(|line| line.follows_gap);
        rest.first().is_none_or(|next| (next.follows_gap || !spans_gap) && find(rest, wanted).is_some())
    };
    if longest.lines == 1 || spares_next(&longest) {
        return Some(longest);
    }
    let shorter = |found: &Found| find(&lines[..found.lines - 1], wanted);
    std::iter::successors(shorter(&longest), shorter).find(spares_next).or(Some(longest))
}

/// A start on the left and its goal on the right. One good half is enough to tell what is wrong with the other.
fn side_by_side(lines: &[Line], wanted: Wanted) -> Option<Extent> {
    let alike = alike_side_by_side(lines, wanted);
    if alike.as_ref().is_some_and(|pair| pair.board.is_ok()) {
        return alike;
    }
    declared_beside(lines, wanted).map(|(start, goal)| Extent { goal: Some(goal), ..start.into() }).or(alike)
}

fn alike_side_by_side(lines: &[Line], wanted: Wanted) -> Option<Extent> {
    let width = |line: &Line| line.width(line.looks_packed());
    let (mut left, mut right, mut seen) = (Vec::new(), Vec::new(), [Seen::new(wanted), Seen::new(wanted)]);
    let top = || lines.iter().take(3).take_while(|line| width(line).abs_diff(width(&lines[0])) <= 2);
    let widest = top().max_by_key(|line| width(line)).filter(|line| width(line) >= 4)?;
    for line in lines.iter().take_while(|line| width(line).abs_diff(width(widest)) <= 2) {
        let halves = sides(line, widest, lines[0].role);
        if ![0, 1].map(|side| seen[side].take(&halves[side], false)).contains(&true) {
            break;
        }
        let [start, goal] = halves;
        if start.rows(false).is_empty() || goal.rows(false).is_empty() {
            break;
        }
        left.push(start);
        right.push(goal);
    }
    let good =
        [&left, &right].into_iter().filter_map(|side| find(side, wanted)).max_by_key(|found| found.lines)?;
    let (left, right) = (&left[..good.lines], &right[..good.lines]);
    let shared = Seen::of(left, false).repeats(right, false);
    let (board, goal) = match (assemble(left, false, wanted), assemble(right, false, wanted)) {
        (Ok(start), Ok(goal)) => (Ok(start), Some(goal)),
        (Err(error), _) | (_, Err(error)) => (Err(error), None),
    };
    (shared + 2 >= good.grid.shape.cells()).then_some(Extent {
        lines: good.lines,
        packed: false,
        board,
        goal,
    })
}

/// Whether a complete board is only the top of a larger grid, which has a mistake further down.
fn is_part_of_grid(lines: &[Line], found: &Found, wanted: Wanted) -> bool {
    let &Found { lines: taken, packed, .. } = found;
    let Some(next) =
        lines.get(taken).filter(|_| may_continue(lines, taken, wanted) && !is_set_apart(lines, taken))
    else {
        return false;
    };
    let (width, next_width) = (lines[0].width(packed), next.width(packed || next.looks_packed()));
    // A single cell is too little to judge by.
    let sample = &lines[taken..lines.len().min(taken + if width == 1 { 4 } else { 1 })];
    let cells: usize = sample.iter().map(|line| line.width(packed)).sum();
    let is_mostly_new = 2 * Seen::of(&lines[..taken], packed).repeats(sample, packed) <= cells;
    let shape = found.grid.shape;
    let is_next_row = if wanted.tiles == Tiles::Usual
        && found.grid.tiles().any(Cell::is_letter)
        && !found.grid.is_complete_set()
    {
        // Any letters make a board, so nothing but its block's end shows that this one is whole.
        width.abs_diff(next_width) <= 1 && find(&lines[taken..], wanted).is_none()
    } else if shape.cells() > 4 && shape.columns() == shape.rows() {
        is_mostly_new && width.abs_diff(next_width) <= 1
    } else {
        let fills_square =
            taken > 1 && taken + 1 == width && next_width == width && is_last_of_block(lines, taken, wanted);
        is_mostly_new && next_width <= 2 * width || fills_square
    };
    is_next_row
        && !found.layout(lines).fits(&lines[taken..])
        && !begins_other_board(lines, taken, packed, wanted)
}

fn is_last_of_block(lines: &[Line], index: usize, wanted: Wanted) -> bool {
    lines.get(index + 1).is_none_or(|next| next.follows_gap || find(&lines[index + 1..], wanted).is_some())
}

fn continues_bad_board(lines: &[Line], taken: usize, packed: bool, wanted: Wanted) -> bool {
    let Some(next) = lines.get(taken).filter(|_| may_continue(lines, taken, wanted)) else { return false };
    if wanted.tiles == Tiles::Declared {
        // Tiles that look alike repeat in any row, so only their number tells where the board ends.
        return !is_set_apart(lines, taken);
    }
    let width = next.width(packed);
    let seen = Seen::of(&lines[..taken], packed);
    let repeats = seen.repeats(&lines[taken..=taken], packed);
    let is_like_a_row_above = lines[..taken].iter().any(|line| line.width(packed) == width);
    if is_set_apart(lines, taken) {
        repeats == 0 && !next.follows_title && !begins_other_board(lines, taken, packed, wanted)
    } else if is_like_a_row_above && 2 * repeats < width {
        // This row and the top of the next board may well make a board, but nobody wrote that one.
        true
    } else {
        let is_heading = next.lone_number.is_some() && !is_like_a_row_above && repeats == 1;
        (repeats <= 1 || 2 * repeats <= width)
            && !is_heading
            && !begins_other_board(lines, taken, packed, wanted)
    }
}

/// A line with several rows is a board by itself, unless its brackets are still open. Letters do not go on
/// with numbers, nor does a board go on once it has about as many cells as its goal declares.
fn may_continue(lines: &[Line], taken: usize, wanted: Wanted) -> bool {
    let width = |line: &Line| line.width(line.looks_packed());
    let has_room = || match wanted.declared_cells() {
        Some(cells) => {
            2 * lines[..taken].iter().map(width).sum::<usize>() + width(&lines[taken]) <= 2 * cells
        }
        None => {
            lines[0].is_lettered().zip(lines[taken].is_lettered()).is_none_or(|(first, next)| first == next)
        }
    };
    let is_open = lines[..taken].iter().map(|line| line.open_brackets).sum::<isize>() > 0;
    let is_whole = |line: &Line| {
        line.rows(line.looks_packed()).len() > 1 || line.looks_packed() && line.width(true) >= 8
    };
    !lines[taken].is_announced()
        && (is_open || !is_whole(&lines[0]) && !is_whole(&lines[taken]))
        && has_room()
}

/// An empty line sets a line apart, unless the rows above are spaced in the same way.
fn is_set_apart(lines: &[Line], index: usize) -> bool {
    let is_double_spaced = lines[1..index].iter().all(|line| line.follows_gap);
    lines[index].follows_title || lines[index].follows_gap && !is_double_spaced
}

/// Whether a board begins at `index`, perhaps under a heading, that cannot be the rest of the lines above.
fn begins_other_board(lines: &[Line], index: usize, packed: bool, wanted: Wanted) -> bool {
    let is_heading = lines[index].lone_size.is_some()
        || lines[index].lone_number.is_some() && lines[0].width(packed) > 1 && !lines[index].looks_packed();
    [Some(index), is_heading.then_some(index + 1)].into_iter().flatten().any(|start| {
        find(&lines[start..], wanted).is_some_and(|found| {
            let own = &lines[start..start + found.lines];
            let is_one_block = (1..own.len()).all(|index| {
                !is_set_apart(own, index) && own[index].follows_gap == own[own.len() - 1].follows_gap
            });
            let cells = found.grid.shape.cells();
            let is_whole_line =
                own.len() == 1 && cells > 4 && is_square(cells) && cells != lines[0].width(packed);
            is_one_block
                && (is_whole_line || Seen::of(&lines[..index], packed).repeats(own, found.packed) >= 2)
        })
    })
}

/// Whether more lines could be a part of the last board.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Ending {
    #[default]
    Open,
    /// Complete as it stands, but it could be the top of a higher grid.
    Likely,
    Closed,
}

/// Four cells may be the top of anything, and so may a grid that is wider than high, or 1 to 9 in one row.
pub(super) fn ending(lines: &[Line], extent: &Extent, size: Option<Shape>) -> Ending {
    let tiles = || lines.iter().flat_map(|line| line.cells(extent.packed));
    let cells = extent.board.as_ref().map_or_else(|_| tiles().count(), |grid| grid.cells.len());
    let highest = tiles().filter_map(Cell::number).max().map_or(0, usize::from);
    let is_open = lines.iter().map(|line| line.open_brackets).sum::<isize>() > 0 || lines[0].is_title;
    let may_be_row = lines.len() == 1 && highest == 9 && !extent.packed;
    let is_closed = match size {
        _ if lines[lines.len() - 1].rows(extent.packed).len() > 1 => true,
        Some(size) => cells >= size.cells(),
        None => {
            cells > 4 && is_square(cells) && highest <= cells && !may_be_row || lines.len() == 1 && cells > 10
        }
    };
    match &extent.board {
        _ if is_open => Ending::Open,
        _ if is_closed => Ending::Closed,
        Ok(grid) if grid.shape.rows() > grid.shape.columns() || may_be_row => Ending::Likely,
        _ => Ending::Open,
    }
}
