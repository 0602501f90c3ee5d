//! The goals that puzzles commonly have, and which of them a board is likely to have.

use crate::notation::{Cell, Grid};
use crate::puzzle::{Goal, Shape};

/// The letter toy that has been sold since the 1950s. Its maker ships it with the last two letters exchanged.
const WORD_TOY: &str = "RATEYOURMINDPAL";

/// An unusual goal is guessed only for a board that is this many times nearer to it than to the usual one.
const TIMES_NEARER: usize = 3;

/// A way to lay out tiles that have an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Row by row. If a number is absent, the gap has its place, and otherwise the last.
    InOrder,
    GapFirst,
    Spiral,
    GapTopRight,
    GapBottomLeft,
    GapInMiddle,
    Columns,
    Snake,
    /// The rest does not matter.
    TopRow,
}

impl Layout {
    /// The commonest come first.
    pub const ALL: [Self; 9] = [
        Self::InOrder,
        Self::GapFirst,
        Self::Spiral,
        Self::GapTopRight,
        Self::TopRow,
        Self::GapBottomLeft,
        Self::GapInMiddle,
        Self::Columns,
        Self::Snake,
    ];

    /// The goal for a board that has one gap. A side of even length has no middle.
    pub(super) fn goal(self, board: &Grid) -> Option<Grid> {
        let (shape, mut cells) = (board.shape, board.sorted_tiles());
        let (columns, rows, last) = (shape.columns(), shape.rows(), cells.len());
        let absent = board.absent_number().and_then(|absent| absent.number());
        let gap = match self {
            Self::GapFirst => 0,
            Self::GapTopRight => columns - 1,
            Self::GapBottomLeft => shape.cells() - columns,
            Self::GapInMiddle => Some(last / 2).filter(|_| shape.cells() % 2 == 1)?,
            _ => absent.map_or(last, |absent| usize::from(absent) - 1),
        };
        cells.insert(gap, Cell::Blank);
        let spiral = Goal::Spiral.board(shape).ok()?;
        let at = |cell: usize| {
            let (column, row) = (shape.column(cell), shape.row(cell));
            let place = match self {
                Self::TopRow if row > 0 => return Cell::Any,
                Self::Spiral => usize::from(spiral.cells()[cell]).checked_sub(1).unwrap_or(last),
                Self::Columns => column * rows + row,
                Self::Snake if row % 2 == 1 => shape.cell(columns - 1 - column, row),
                _ => cell,
            };
            cells[place].clone()
        };
        Some(Grid { shape, cells: (0..shape.cells()).map(at).collect() })
    }
}

/// The goal that the board itself suggests. Words and colours suggest none.
pub(super) fn guess(board: &Grid, is_picture: bool) -> Option<Grid> {
    if !board.has_order() {
        return word_toy(board);
    }
    let usual = Layout::InOrder.goal(board)?;
    let usual_distance = distance(board, &usual)?;
    // A board that is near the usual goal is near others too, by chance. And nobody asks the way to where they are.
    let is_evident = |&(distance, ..): &(usize, Layout, Grid)| {
        !is_picture
            && usual_distance >= board.cells.len()
            && (1..=usual_distance / TIMES_NEARER).contains(&distance)
    };
    Some(nearest(board, |_| true).filter(is_evident).map_or(usual, |(.., goal)| goal))
}

/// Tiles that have no order of their own can only be sorted into their kinds.
pub(super) fn likely_layouts(board: &Grid) -> &'static [Layout] {
    let is_numbered = board.cells.iter().all(|cell| cell.label().is_none());
    if is_numbered || board.has_order() { &Layout::ALL } else { &[Layout::InOrder] }
}

/// The nearest whole goal among those that are wanted, with its distance.
pub(super) fn nearest(board: &Grid, is_wanted: impl Fn(&Grid) -> bool) -> Option<(usize, Layout, Grid)> {
    let measured = |layout: Layout| {
        let goal = layout.goal(board).filter(|goal| layout != Layout::TopRow && is_wanted(goal))?;
        Some((distance(board, &goal)?, layout, goal))
    };
    likely_layouts(board).iter().copied().filter_map(measured).min_by_key(|&(distance, ..)| distance)
}

/// The cells to be filled for a goal that cannot be guessed. A colour race, which has a few tiles of each of
/// several kinds on a 5×5, asks only for the middle.
pub(super) fn unguessed(shape: Shape, board: Option<&Grid>) -> Vec<Option<Cell>> {
    let is_race = board.is_some_and(|board| {
        let tiles = board.sorted_tiles();
        (shape.columns(), shape.rows()) == (5, 5) && tiles.chunk_by(Cell::eq).all(|kind| kind.len() == 4)
    });
    let is_edge = |cell| [shape.column(cell), shape.row(cell)].iter().any(|line| line % 4 == 0);
    (0..shape.cells()).map(|cell| (is_race && is_edge(cell)).then_some(Cell::Any)).collect()
}

fn word_toy(board: &Grid) -> Option<Grid> {
    let spelled = |letter: char| board.spelling_of(&Cell::of(&letter.to_string())).cloned();
    let cells = WORD_TOY.chars().map(spelled).chain([Some(Cell::Blank)]).collect::<Option<_>>()?;
    let goal = Grid { shape: Shape::new(4, 4).ok()?, cells };
    board.toward(&goal, None).is_ok().then_some(goal)
}

fn distance(board: &Grid, goal: &Grid) -> Option<usize> {
    board.toward(goal, None).ok().map(|puzzle| puzzle.manhattan())
}
