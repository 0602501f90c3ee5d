//! Reading a picture puzzle whose finished picture is at hand: given, shown beside the board, or known from before.

use super::faces::{kinds, twins};
use super::fit::{View, ambiguity};
use super::located::located;
use super::matched;
use super::tiles::Tiles;
use crate::puzzle::Shape;
use crate::scan::pyramid::Pyramid;
use crate::scan::tiling::{Tiling, outlines};
use crate::scan::{Corners, Hints, Known, Reading, Source};

/// How many of the clearest grids are cut out and compared, before outlines are tried in their place.
const GRIDS_COMPARED: usize = 2;

/// A known picture is looked at closely only if its pieces stand out this well at a glance.
const MOST_AMBIGUITY: f32 = 0.75;
const MOST_KNOWN_TRIED: usize = 2;

/// `finished` may be the picture itself.
pub(in crate::scan) fn read_against(
    picture: &Pyramid,
    grids: &[Tiles],
    finished: &Pyramid,
    hints: &Hints,
) -> Option<Reading> {
    let (is_beside, pictures) = (std::ptr::eq(picture, finished), views(finished, hints.finished_corners));
    let by_grid = |tiles: &Tiles| {
        let (board, mut pictures) = (Pyramid::new(tiles.cut.joined()), pictures.clone());
        if is_beside {
            pictures.retain(|view| !view.corners.overlaps(tiles.tiling.corners));
        } else if hints.finished_corners.is_none() {
            pictures.splice(
                ..0,
                located(&tiles.cut, &board, finished).map(|corners| View::new(finished, corners)),
            );
        }
        read_cut(tiles, &board, &pictures)
    };
    let by_outlines = || {
        let boards = views(picture, hints.corners);
        if is_beside {
            matched::read(&boards, &pictures, hints.size, 1)
        } else {
            read_among(boards, &pictures, hints.size)
        }
    };
    // Two copies of one photo on a page are no puzzle, and nor are two smooth parts of one photo.
    let is_puzzle = |reading: &Reading| {
        !is_beside
            || hints.finished_corners.is_some()
            || !reading.is_in_order() && 2 * reading.unsure.len() < reading.board.cells.len()
    };
    let mut best = None;
    for tiles in grids.iter().take(GRIDS_COMPARED) {
        best = surer(best, || by_grid(tiles).filter(is_puzzle));
    }
    if !is_beside || grids.is_empty() || hints.finished_corners.is_some() {
        best = surer(best, || by_outlines().filter(is_puzzle));
    }
    let mut reading = described(best?, picture);
    if let Source::Finished { corners } = reading.source {
        reading.pieces = finished.pieces(corners, reading.shape());
    }
    Some(reading)
}

/// The pieces are numbered by their cells in the known picture. With `may_be_tilted` the board is also looked for where
/// no grid was found, and at any quarter turn.
pub(in crate::scan) fn read_known(
    picture: &Pyramid,
    grids: &[Tiles],
    known: &[(Pyramid, &Known)],
    hints: &Hints,
    may_be_tilted: bool,
) -> Option<Reading> {
    let outlines = if may_be_tilted { views(picture, hints.corners) } else { Vec::new() };
    let mut glances = Vec::new();
    for (index, &(ref own, &Known { shape, absent, .. })) in known.iter().enumerate() {
        let view = View { absent: Some(absent), ..View::new(own, own.corners()) };
        let (Some(finished), true) =
            (view.rough_finished(shape), hints.size.is_none_or(|size| size == shape))
        else {
            continue;
        };
        let of_grids = grids
            .iter()
            .filter(|tiles| tiles.tiling.shape == shape)
            .map(|tiles| (tiles.tiling.corners, Some(tiles)));
        let turns = |view: &View| [0, 1, 2, 3].map(|quarters| (view.corners.turned(quarters), None));
        let glance = |(corners, tiles)| {
            Some((
                ambiguity(&View::new(picture, corners).rough_board(shape)?.distances(&finished)),
                index,
                view,
                tiles,
            ))
        };
        glances.extend(
            of_grids
                .chain(outlines.iter().flat_map(turns))
                .filter_map(glance)
                .min_by(|a, b| a.0.total_cmp(&b.0)),
        );
    }
    glances.sort_by(|a, b| a.0.total_cmp(&b.0));
    glances.retain(|glance| glance.0 < MOST_AMBIGUITY || may_be_tilted);
    glances.truncate(MOST_KNOWN_TRIED);
    // A picture that is known twice was mended the second time, so the later comes first and is enough.
    glances.sort_by_key(|glance| glance.1);
    let mut best: Option<Reading> = None;
    for &(_, index, view, tiles) in &glances {
        if best.as_ref().is_some_and(|best| 3 * best.unsure.len() < best.board.cells.len()) {
            break;
        }
        let read = || match tiles {
            Some(tiles) => read_cut(tiles, &Pyramid::new(tiles.cut.joined()), &[view]),
            None => read_among(outlines.clone(), &[view], Some(known[index].1.shape)),
        };
        // Nobody said that it is this picture, so a match that may be chance is none.
        let is_match = |reading: &Reading| reading.unsure.len() < reading.board.cells.len();
        best = surer(best, || {
            read().filter(is_match).map(|reading| Reading { source: Source::Known(index), ..reading })
        });
    }
    best.map(|reading| described(reading, picture))
}

/// The other is not tried if the first is sure.
fn surer(first: Option<Reading>, other: impl FnOnce() -> Option<Reading>) -> Option<Reading> {
    let doubt = |reading: &Reading| 1000 * reading.unsure.len() / reading.board.cells.len();
    if first.as_ref().is_some_and(|first| doubt(first) == 0) {
        return first;
    }
    first.into_iter().chain(other()).min_by_key(doubt)
}

/// `board` is the pieces without their seams.
fn read_cut(tiles: &Tiles, board: &Pyramid, pictures: &[View]) -> Option<Reading> {
    let Tiling { corners, shape, is_cut_off, .. } = tiles.tiling;
    let kinds = kinds(&tiles.faces);
    let reading = matched::read(
        &[View { kinds: &kinds, ..View::new(board, board.corners()) }],
        pictures,
        Some(shape),
        1,
    )?;
    Some(Reading { corners, is_cut_off, ..reading })
}

/// With the two pieces that differ least.
fn described(mut reading: Reading, picture: &Pyramid) -> Reading {
    let tiles = Tiles::new(picture, Tiling::given(reading.corners, reading.shape()));
    reading.twins = tiles.and_then(|tiles| twins(&tiles.faces, reading.gap()));
    reading
}

/// An app often shows the finished picture beside the board, and nothing matches better than that copy. So a board
/// in order is the answer only if the rest of the picture has none.
fn read_among(mut boards: Vec<View>, pictures: &[View], size: Option<Shape>) -> Option<Reading> {
    let best = matched::read(&boards, pictures, size, 4)?;
    if !best.is_in_order() {
        return Some(best);
    }
    boards.retain(|other| !other.corners.overlaps(best.corners));
    matched::read(&boards, pictures, size, 4).or(Some(best))
}

/// People place corners roughly, so the outlines near theirs are tried too.
fn views(picture: &Pyramid, given: Option<Corners>) -> Vec<View<'_>> {
    let near_given = |&outline: &Corners| given.map_or(Some(outline), |given| outline.turned_onto(given));
    let found = outlines(picture).into_iter().filter_map(|outline| near_given(&outline));
    given.into_iter().chain(found).map(|corners| View::new(picture, corners)).collect()
}
