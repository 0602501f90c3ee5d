//! Reading a picture puzzle from its pieces alone.

use nalgebra::DMatrix;

use super::cut::Cut;
use super::faces::{Face, kinds};
use super::sides::scores;
use crate::scan::Pixels;
use crate::scan::jigsaw::{Clues, Effort, Jigsaw, UNIT};

/// A join is never believed or doubted more than this, since one badly cut side must not decide the picture.
const MOST_SCORE: f32 = 25.0;
const LEAST_SCORE: f32 = -8.0;

/// How far a side's score on the rim follows its own second best, and not the board's usual one.
const SHARE_OF_ITS_OWN: f32 = 0.35;

const MOST_GAPS_TRIED: usize = 3;
const MOST_BEHIND_OF_A_GAP: i32 = 10 * UNIT;

/// A board's pieces, with how well they join.
pub(super) struct Pieces {
    pub jigsaw: Jigsaw,
    /// The cells that may be the gap, each with its score, the likeliest first.
    gaps: Vec<(usize, i32)>,
}

/// The best order that was found.
pub(super) struct Assembly {
    pub gap: usize,
    /// For each cell, the cell where its piece belongs.
    pub homes: Vec<usize>,
    /// For each cell, how far behind the best order is that gives its piece another home.
    pub margins: Vec<f32>,
    /// The mean score of its joins. It is near 0 for cells that are no pieces of one picture.
    pub cohesion: f32,
}

impl Pieces {
    pub fn new(cut: &Cut, faces: &[Face]) -> Self {
        let transposed: Vec<_> = cut.pieces.iter().map(Pixels::transposed).collect();
        let joins = [&cut.pieces, &transposed]
            .into_iter()
            .flat_map(|pieces| against_the_rim(scores(pieces)))
            .collect();
        let jigsaw = Jigsaw { shape: cut.shape, joins, kinds: kinds(faces) };
        // A gap is plain, and no piece continues it.
        let as_gap = |cell: usize| {
            let score = (3.0 * faces[cell].plainness() * UNIT as f32) as i32;
            (score - jigsaw.hopes(cell).iter().sum::<i32>() / 2, cell, score)
        };
        let mut gaps: Vec<_> = (0..faces.len()).map(as_gap).collect();
        gaps.sort_by_key(|gap| -gap.0);
        let is_near = |gap: &&(i32, _, _)| gap.0 > gaps[0].0 - MOST_BEHIND_OF_A_GAP;
        let gaps = gaps
            .iter()
            .take(MOST_GAPS_TRIED)
            .filter(is_near)
            .map(|&(_, cell, score)| (cell, score))
            .collect();
        Self { jigsaw, gaps }
    }

    pub fn assembled(&self, effort: Effort) -> Assembly {
        let (jigsaw, shape) = (&self.jigsaw, self.jigsaw.shape);
        let with_gap = |&(gap, own): &(usize, i32)| {
            let orders = jigsaw.orders(&Clues { gap, pins: &[], before: &[] }, effort);
            orders.into_iter().map(move |(score, order)| (score + own, gap, order))
        };
        let orders: Vec<_> = self.gaps.iter().flat_map(with_gap).collect();
        let (best_score, gap, best) =
            orders.iter().max_by_key(|order| order.0).expect("a jigsaw has an order");
        // A plain piece that looks like the gap is still not the gap.
        let kind =
            |piece: u8, gap: usize| (usize::from(piece) != gap).then(|| jigsaw.kinds[usize::from(piece)]);
        let (mut homes, mut margins) = (vec![0; shape.cells()], vec![f32::MAX; shape.cells()]);
        for (home, &piece) in best.iter().enumerate() {
            let is_other = |(_, other_gap, order): &&(_, usize, Vec<u8>)| {
                kind(order[home], *other_gap) != kind(piece, *gap)
                    || usize::from(piece) == *gap && other_gap != gap
            };
            let rival = orders.iter().filter(is_other).map(|order| order.0).max();
            homes[usize::from(piece)] = home;
            margins[usize::from(piece)] =
                rival.map_or(f32::MAX, |rival| (best_score - rival) as f32 / UNIT as f32);
        }
        let joins: Vec<_> = jigsaw.joins_of(best, *gap).collect();
        Assembly {
            gap: *gap,
            homes,
            margins,
            cohesion: joins.iter().sum::<i32>() as f32 / (UNIT as usize * joins.len()) as f32,
        }
    }
}

/// A side on the picture's rim meets its best partner by chance, and so about as well as any side meets its second
/// best. What a join scores above that speaks for it. The result is row by row.
fn against_the_rim(mut scores: DMatrix<f32>) -> Vec<i16> {
    scores.fill_diagonal(f32::MIN);
    let rims = |scores: &DMatrix<f32>| {
        let second = |mut values: Vec<f32>| *values.select_nth_unstable_by(1, |a, b| b.total_cmp(a)).1;
        let seconds: Vec<_> = scores.row_iter().map(|row| second(row.iter().copied().collect())).collect();
        let mean = seconds.iter().sum::<f32>() / seconds.len() as f32;
        seconds.iter().map(|own| mean + SHARE_OF_ITS_OWN * (own - mean)).collect::<Vec<_>>()
    };
    let (rights, lefts) = (rims(&scores), rims(&scores.transpose()));
    let join = |right: usize, left: usize, score: f32| {
        ((score - rights[right].midpoint(lefts[left])).clamp(LEAST_SCORE, MOST_SCORE) * UNIT as f32) as i16
    };
    scores.map_with_location(join).transpose().as_slice().to_vec()
}
