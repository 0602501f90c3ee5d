//! Puts a picture together from how well its pieces join.
//!
//! The page has this too, to put the rest together again around the pieces that a person has placed.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Board, Goal, Move, Puzzle, Shape};

/// Scores are logarithms of odds, in tenths.
pub(crate) const UNIT: i32 = 10;

/// What it adds that the absent piece is the last or another corner, and that the board can be solved.
const SCORE_OF_THE_LAST_CORNER: i32 = 80;
const SCORE_OF_ANOTHER_CORNER: i32 = 20;
const SCORE_OF_BEING_SOLVABLE: i32 = 45;

/// A beam keeps no order that is this far behind its best.
const MOST_BEHIND: usize = 400;

const NOWHERE: u8 = u8::MAX;

/// A piece is named by the cell where it lies on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Jigsaw {
    pub shape: Shape,
    /// For each piece and then each other piece: how much likelier the other is to lie to its right than the rim of
    /// the picture is. The same follows for lying below it.
    pub joins: Vec<i16>,
    /// For each piece, the first one that looks the same.
    pub kinds: Vec<u8>,
}

/// How many orders a beam keeps, over all its steps.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    Glance = 1500,
    Full = 25_000,
}

/// The piece on each cell of the finished picture, and its score.
pub(crate) type Order = (i32, Vec<u8>);

/// What is known of the order, beyond the joins.
pub(crate) struct Clues<'a> {
    /// The piece that is none, and so joins anything.
    pub gap: usize,
    /// Pieces with the cells that they must have.
    pub pins: &'a [[u8; 2]],
    /// Of orders that are nearly as good, the one most like this is taken.
    pub before: &'a [u8],
}

impl Jigsaw {
    /// The best orders that were found, in no order. There is at least one.
    pub fn orders(&self, clues: &Clues, effort: Effort) -> Vec<Order> {
        let (columns, rows, last) = (self.shape.columns(), self.shape.rows(), self.shape.cells() - 1);
        let by_columns = |index: usize| (index % rows + 1) * columns - 1 - index / rows;
        // A beam that begins in a plain sky is full of guesses before it meets a clue, so one begins at each corner.
        let sweeps: [&dyn Fn(usize) -> usize; 4] =
            [&|index| index, &|index| last - index, &by_columns, &|index| last - by_columns(index)];
        let mut orders = Vec::new();
        for sweep in sweeps {
            orders.extend(
                self.beam(clues, effort, sweep)
                    .chunks(last + 1)
                    .map(|order| (self.score(order, clues), order.to_vec())),
            );
        }
        // The best may be right but for where its edges are, or for two pieces.
        let mut centre = i32::MIN;
        while let Some((score, best)) =
            orders.iter().max_by_key(|order| order.0).filter(|best| best.0 > centre).cloned()
        {
            centre = score;
            let swapped = |pair: usize| {
                let mut order = best.clone();
                order.swap(pair / (last + 1), pair % (last + 1));
                order
            };
            let swaps =
                (0..(last + 1).pow(2)).filter(|pair| pair / (last + 1) < pair % (last + 1)).map(swapped);
            let near = swaps.chain((1..=last).map(|by| rolled(&best, self.shape, by)));
            let keeps_pins =
                |order: &Vec<u8>| clues.pins.iter().all(|&[piece, cell]| order[usize::from(cell)] == piece);
            orders.extend(near.filter(keeps_pins).map(|order| (self.score(&order, clues), order)));
        }
        orders
    }

    /// How much likelier `other` is to lie in that direction from `piece` than the rim is.
    fn join(&self, piece: usize, direction: Move, other: usize) -> i32 {
        let cells = self.shape.cells();
        let (first, second) =
            if matches!(direction, Move::Right | Move::Down) { (piece, other) } else { (other, piece) };
        self.joins[(usize::from(direction.is_vertical()) * cells + first) * cells + second].into()
    }

    /// Each side's half of the best join that it could have, if that is better than the rim.
    pub fn hopes(&self, piece: usize) -> [i32; 4] {
        Move::ALL.map(|direction| {
            (0..self.shape.cells()).map(|other| self.join(piece, direction, other)).fold(0, i32::max) / 2
        })
    }

    /// The score of each join that an order has.
    pub fn joins_of(&self, order: &[u8], gap: usize) -> impl Iterator<Item = i32> {
        let pairs =
            (0..order.len()).flat_map(|cell| [Move::Right, Move::Down].map(|direction| (cell, direction)));
        pairs.filter_map(move |(cell, direction)| {
            let [piece, other] =
                [cell, self.shape.neighbour(cell, direction)?].map(|cell| usize::from(order[cell]));
            (piece != gap && other != gap).then(|| self.join(piece, direction, other))
        })
    }

    /// Whether the board can reach that order. With look-alikes it can reach any.
    pub fn is_solvable(&self, order: &[u8], gap: usize) -> bool {
        let tile = |piece: usize| if piece == gap { 0 } else { (piece + usize::from(piece < gap)) as u8 };
        let board = |tiles: Vec<u8>| Board::new(self.shape, &tiles).expect("an order has each piece once");
        let (start, goal) =
            ((0..order.len()).map(tile).collect(), order.iter().map(|&piece| tile(piece.into())).collect());
        (0..order.len())
            .any(|piece| usize::from(self.kinds[piece]) != piece && self.twin_before(piece, gap).is_some())
            || Puzzle::new(board(start), &Goal::Board(board(goal))).is_ok_and(|puzzle| puzzle.is_solvable())
    }

    fn twin_before(&self, piece: usize, gap: usize) -> Option<usize> {
        (0..piece).rfind(|&other| self.kinds[other] == self.kinds[piece] && other != gap && piece != gap)
    }

    fn score(&self, order: &[u8], clues: &Clues) -> i32 {
        let places =
            order.iter().enumerate().map(|(cell, &piece)| self.score_of_place(piece.into(), cell, clues));
        let solvable = if self.is_solvable(order, clues.gap) { SCORE_OF_BEING_SOLVABLE } else { 0 };
        places.chain(self.joins_of(order, clues.gap)).sum::<i32>() + solvable
    }

    fn score_of_place(&self, piece: usize, cell: usize, clues: &Clues) -> i32 {
        match piece == clues.gap {
            true if cell + 1 == self.shape.cells() => SCORE_OF_THE_LAST_CORNER,
            true if self.shape.neighbours(cell).count() == 2 => SCORE_OF_ANOTHER_CORNER,
            _ if clues.before.get(cell) == Some(&(piece as u8)) => UNIT / 2,
            _ => 0,
        }
    }

    /// Fills the cells in the order of `sweep`, and gives the best whole orders one after another.
    ///
    /// A side's regret is how far its join falls short of the best that it could have. Every whole order uses every
    /// side, so the least regret is the best score, and unlike a score it is fair to orders that are half filled.
    fn beam(&self, clues: &Clues, effort: Effort, sweep: &dyn Fn(usize) -> usize) -> Vec<u8> {
        let (cells, gap) = (self.shape.cells(), clues.gap);
        let join = |piece, direction, other| {
            if piece == gap || other == gap { 0 } else { self.join(piece, direction, other) }
        };
        let bests: Vec<_> =
            (0..cells).map(|piece| if piece == gap { [0; 4] } else { self.hopes(piece) }).collect();
        let twins: Vec<_> =
            (0..cells).map(|piece| self.twin_before(piece, gap).map_or(0, |twin| 1_u128 << twin)).collect();

        let (mut orders, mut pinned) = (vec![NOWHERE; cells], 0_u128);
        for &[piece, cell] in clues.pins {
            (orders[usize::from(cell)], pinned) = (piece, pinned | 1 << piece);
        }
        let mut states = vec![(0, pinned)];
        for cell in (0..cells).map(sweep) {
            if orders[cell] != NOWHERE {
                continue;
            }
            // The regret of each piece here by itself, and what each piece on a filled neighbour adds to that.
            let hope = |piece| if piece == gap { SCORE_OF_THE_LAST_CORNER } else { 0 };
            let mut own: Vec<_> =
                (0..cells).map(|piece| hope(piece) - self.score_of_place(piece, cell, clues)).collect();
            let mut beside = Vec::new();
            for direction in Move::ALL {
                match self.shape.neighbour(cell, direction) {
                    None => (0..cells).for_each(|piece| own[piece] += bests[piece][direction as usize]),
                    Some(next) if orders[next] != NOWHERE => {
                        let regret = |pair: usize| {
                            let (other, piece) = (pair / cells, pair % cells);
                            bests[piece][direction as usize] + bests[other][direction.opposite() as usize]
                                - join(piece, direction, other)
                        };
                        beside.push((next, (0..cells * cells).map(regret).collect::<Vec<_>>()));
                    }
                    Some(_) => {}
                }
            }
            let (mut children, mut least) = (Vec::new(), i32::MAX - MOST_BEHIND as i32);
            for (parent, &(regret, used)) in states.iter().enumerate() {
                // Look-alikes are placed in one order only.
                for piece in (0..cells).filter(|&piece| used >> piece & 1 == 0 && twins[piece] & !used == 0) {
                    let joined = |(next, regrets): &(usize, Vec<i32>)| {
                        regrets[usize::from(orders[parent * cells + next]) * cells + piece]
                    };
                    let regret = regret + own[piece] + beside.iter().map(joined).sum::<i32>();
                    if regret < least + MOST_BEHIND as i32 {
                        least = least.min(regret);
                        children.push((regret, parent, piece));
                    }
                }
            }
            let mut counts = [0; MOST_BEHIND];
            children
                .iter()
                .for_each(|child| _ = counts.get_mut((child.0 - least) as usize).map(|count| *count += 1));
            let mut room = effort as usize / cells;
            for count in &mut counts {
                *count = room.min(*count);
                room -= *count;
            }
            let (parents, parent_orders) = (std::mem::take(&mut states), std::mem::take(&mut orders));
            for (regret, parent, piece) in children {
                if let Some(count @ 1..) = counts.get_mut((regret - least) as usize) {
                    *count -= 1;
                    states.push((regret, parents[parent].1 | 1 << piece));
                    orders.extend(&parent_orders[parent * cells..][..cells]);
                    orders[(states.len() - 1) * cells + cell] = piece as u8;
                }
            }
        }
        orders
    }
}

/// The cells moved right and down as far as `by` is from the first, with what falls off coming in on the other side.
pub(crate) fn rolled<T: Clone>(cells: &[T], shape: Shape, by: usize) -> Vec<T> {
    let from = |cell: usize| {
        let column = (shape.column(cell) + shape.columns() - shape.column(by)) % shape.columns();
        cells[shape.cell(column, (shape.row(cell) + shape.rows() - shape.row(by)) % shape.rows())].clone()
    };
    (0..cells.len()).map(from).collect()
}
