//! Reading a picture puzzle by comparing its pieces with the finished picture.

use super::fit::{Fit, Matching, View, ambiguity};
use super::samples::Samples;
use crate::puzzle::Shape;
use crate::scan::{Corners, Reading, Source};

/// How many of the fits that look best at first are refined, and how many of them may have one shape.
const FITS_REFINED: usize = 6;
const MOST_OF_ONE_SHAPE: usize = 2;

/// Above the first a match is chance, above the second every cell is in doubt, and below the third the search ends.
const MOST_BADNESS: f32 = 0.3;
const MOST_SURE_BADNESS: f32 = 0.16;
const CLEAR_BADNESS: f32 = 0.05;

/// Two pieces that differ by less than this look the same.
const LEAST_VISIBLE_DISTANCE: f32 = 0.017;

type Refined<'a> = (Fit<'a>, Matching);

/// `boards` and `pictures` are the outlines where each may be. `quarter_turns` is how many ways up the board may lie.
pub(super) fn read(
    boards: &[View],
    pictures: &[View],
    size: Option<Shape>,
    quarter_turns: usize,
) -> Option<Reading> {
    // The first outlines are the whole pictures, or those that a person gave, so they are tried whatever their rivals.
    let mut best = refined(boards.get(..1)?, pictures.get(..1)?, size, 2).into_iter().reduce(better);
    for quarters in 0..quarter_turns {
        if best.as_ref().is_some_and(|(_, matching)| matching.badness() < CLEAR_BADNESS) {
            break;
        }
        let turned: Vec<_> =
            boards.iter().map(|&view| View { corners: view.corners.turned(quarters), ..view }).collect();
        let count = if quarters == 0 { FITS_REFINED } else { 2 };
        best = best.into_iter().chain(refined(&turned, pictures, size, count)).reduce(better);
    }
    // With the outlines in place, the true shape stands out if it did not before.
    let (fit, matching) = best?;
    let (fit, matching) =
        refined(&[fit.board], &[fit.finished], size, 3).into_iter().fold((fit, matching), better);
    (matching.badness() < MOST_BADNESS).then(|| reading(&fit, &matching))?
}

/// A grid that cuts each true piece in four matches as well as the true one, so the coarser wins a near tie.
/// Where both pictures have seams, those alone can make a part of one match the same part of the other.
fn better<'a>(a: Refined<'a>, b: Refined<'a>) -> Refined<'a> {
    let divides = |(coarse, _): &Refined, (fine, _): &Refined| {
        coarse.shape != fine.shape
            && fine.shape.columns() % coarse.shape.columns() == 0
            && fine.shape.rows() % coarse.shape.rows() == 0
    };
    let is_part_of = |(part, _): &Refined, (whole, _): &Refined| {
        let area = |view: View| view.corners.size().iter().product::<f64>();
        let is_within = |part: View, whole: View| {
            whole.corners.contains(part.corners.centre()) && area(part) < 0.85 * area(whole)
        };
        is_within(part.board, whole.board) && is_within(part.finished, whole.finished)
    };
    let badness = |own: &Refined, other| {
        own.1.badness()
            * if is_part_of(own, other) {
                2.5
            } else if divides(other, own) {
                1.3
            } else {
                1.0
            }
    };
    if badness(&a, &b) <= badness(&b, &a) { a } else { b }
}

fn refined<'a>(
    boards: &[View<'a>],
    pictures: &[View<'a>],
    size: Option<Shape>,
    count: usize,
) -> Vec<Refined<'a>> {
    let mut fits = Vec::new();
    for shape in Shape::all() {
        let cut = |views: &[View<'a>], sample: fn(View<'a>, Shape) -> Option<Samples>| -> Vec<_> {
            let suited = views
                .iter()
                .enumerate()
                .filter(|(_, view)| shapes_for(view.corners, size).any(|other| other == shape));
            suited.filter_map(|(rank, &view)| Some((rank, view, sample(view, shape)?))).collect()
        };
        let (boards, pictures) = (cut(boards, View::rough_board), cut(pictures, View::rough_finished));
        let mut of_shape = Vec::new();
        for (board_rank, board, board_samples) in &boards {
            for (rank, finished, samples) in
                pictures.iter().filter(|(_, finished, _)| can_pair(board, finished))
            {
                let fit = Fit { board: *board, finished: *finished, shape, fill: 1.0 };
                let distances = board_samples.distances(samples);
                let nearness = distances.row_iter().map(|row| row.min()).sum::<f32>() / shape.cells() as f32;
                // Fine grids and poor outlines are many, so the best of them looks good by chance.
                let unlikeliness = (shape.cells().max(25) as f32).powf(0.2)
                    * ((board_rank.max(&1) * (1 + rank)) as f32).powf(0.08);
                of_shape.push((ambiguity(&distances) * nearness.powf(0.25) * unlikeliness, fit));
            }
        }
        of_shape.sort_by(|a, b| a.0.total_cmp(&b.0));
        fits.extend(of_shape.into_iter().take(MOST_OF_ONE_SHAPE));
    }
    fits.sort_by(|a, b| a.0.total_cmp(&b.0));
    fits.into_iter().take(count).filter_map(|(_, fit)| fit.refined()).collect()
}

/// The size that was given, or else those whose cells would not be far from square.
fn shapes_for(corners: Corners, size: Option<Shape>) -> impl Iterator<Item = Shape> {
    let aspect = corners.aspect();
    let is_square_enough =
        move |shape: Shape| (aspect * shape.rows() as f64 / shape.columns() as f64).ln().abs() < 0.2;
    // A photo of any proportions may be cut into as many rows as columns.
    Shape::all().filter(move |&shape| {
        size.map_or(is_square_enough(shape) || shape == shape.transposed(), |size| size == shape)
    })
}

/// Within one picture, the finished one is the smaller and lies outside the board.
fn can_pair(board: &View, finished: &View) -> bool {
    let (outer, inner) = (board.corners, finished.corners);
    let is_apart = !outer.overlaps(inner) && inner.size()[0] < 1.1 * outer.size()[0];
    (outer.aspect() / inner.aspect()).ln().abs() < 0.45
        && (is_apart || !std::ptr::eq(board.picture, finished.picture))
}

fn reading(fit: &Fit, matching: &Matching) -> Option<Reading> {
    let assignment = &matching.assignment;
    let mut costs: Vec<_> =
        assignment.tiles().iter().enumerate().map(|(cell, &piece)| assignment.cost_of(cell, piece)).collect();
    costs.sort_by(f32::total_cmp);
    let least_margin = costs[costs.len() / 2] / 2.0 + LEAST_VISIBLE_DISTANCE;
    let is_doubtful = matching.badness() > MOST_SURE_BADNESS;
    let kind = |cell: usize| fit.board.kinds.get(cell).filter(|_| assignment.tiles()[cell] != 0);
    let are_alike = |a: usize, b: usize| kind(a).is_some() && kind(a) == kind(b);
    let margins = assignment.margins(are_alike);
    // Nothing shows what a gap should look like, so a plain piece is easily taken for it.
    let needed = |cell: usize| least_margin * if assignment.tiles()[cell] == 0 { 3.0 } else { 1.0 };
    let is_unsure =
        |cell| is_doubtful || margins[cell] < needed(cell) || matching.gap_like_last_piece == Some(cell);
    let unsure: Vec<_> = (0..margins.len()).filter(|&cell| is_unsure(cell)).collect();
    // A full frame with its first piece at home is a toy whose parking slot is empty.
    let mut tiles = assignment.tiles().to_vec();
    if let Some(cell) = matching.gap_like_last_piece.filter(|_| tiles[0] == 1) {
        tiles[cell] = tiles.len();
    }
    let mut reading = Reading::of_numbers(fit.shape, &tiles, unsure.clone(), fit.board.corners)?;
    reading.source = Source::Finished { corners: fit.finished.corners };
    reading.take_kinds(fit.board.kinds);
    if fit.finished.absent.is_some() {
        // A known picture's pieces are in any order, so their numbers say nothing of what can be solved.
        return Some(reading);
    } else if let Some(&[a, b, ..]) = reading.alike.first().map(Vec::as_slice) {
        if !reading.puzzle().is_solvable() {
            reading.board.cells.swap(a, b);
        }
        return Some(reading);
    }

    // Only half of all boards can be solved, so of two orders for a pair of like pieces one is right.
    let pieces = || unsure.iter().copied().filter(|&cell| reading.board.cells[cell].is_tile());
    let pairs = pieces().flat_map(|a| {
        pieces().filter(move |&b| a < b).map(move |b| (assignment.cost_of_exchange(a, b), a, b))
    });
    if let Some((_, a, b)) = pairs.filter(|pair| pair.0 < least_margin).min_by(|a, b| a.0.total_cmp(&b.0)) {
        if !reading.puzzle().is_solvable() {
            reading.board.cells.swap(a, b);
        }
        reading.unsure.retain(|cell| unsure.len() > 2 || ![a, b].contains(cell));
    }
    Some(reading)
}
