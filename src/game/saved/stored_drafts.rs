//! What was given to Solve my puzzle or typed into a form, as it is stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::drafts_of_version_2::DraftsOfVersion2;
use super::record::{Record, Unreadable};
use crate::game::draft::{Alphabet, Cells, Draft, Pieces, Sheet};
use crate::game::game_id::GameId;
use crate::game::picture::Photo;
use crate::game::review::CheckForm;
use crate::game::scan::{Scan, Shot};
use crate::notation::{Cell, Reading};
use crate::puzzle::{Metric, Shape};
use crate::scan::{Corners, Hints, Jigsaw};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredDrafts {
    size: String,
    /// Labels as in board text. An empty one is a cell that is still to be filled.
    now: Vec<String>,
    goal: Option<Vec<String>>,
    parked: Option<String>,
    metric: Option<Metric>,
    unsure: Vec<usize>,
    #[serde(default)]
    is_cut_off: bool,
    pieces: Option<StoredPieces>,
    alphabet: Alphabet,
    text: Rc<str>,
    /// Which of the text's puzzles is chosen. There is none if the text was written from the cells.
    choice: Option<usize>,
    shows_text: bool,
    continues: bool,
    begun: Option<GameId>,
    scan: StoredScan,
    moves: Rc<str>,
    notation: Option<Reading>,
    /// In a form that only the laboratory reads.
    #[serde(default)]
    laboratory: Rc<str>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredPieces {
    photo: Rc<Photo>,
    labels: Vec<String>,
    is_scrambled: bool,
    /// Two labels, or none.
    twins: Vec<String>,
    /// The scores of `Jigsaw::joins`, or none.
    #[serde(default)]
    joins: Vec<f64>,
    #[serde(default)]
    placed: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredScan {
    picture: Option<Rc<Photo>>,
    finished: Option<Rc<Photo>>,
    hints: Option<StoredGrid>,
    found: Option<StoredGrid>,
    marked: Option<StoredGrid>,
    is_reading: bool,
}

/// The corners are eight numbers, or none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredGrid {
    size: Option<String>,
    corners: Vec<f64>,
    finished_corners: Vec<f64>,
}

impl StoredDrafts {
    pub fn of(draft: &Draft, check_form: &CheckForm, laboratory: &Rc<str>) -> Self {
        let Draft { sheet, scan, typed, .. } = draft;
        let cells = |cells: &Cells| {
            cells.iter().map(|cell| cell.as_ref().map_or(String::new(), Cell::to_string)).collect()
        };
        let labels = |labels: &[Cell]| labels.iter().map(Cell::to_string).collect();
        let photo = |shot: &Option<Rc<Shot>>| {
            shot.as_ref().filter(|shot| !shot.is_frame).map(|shot| shot.photo.clone())
        };
        Self {
            size: sheet.shape.to_string(),
            now: cells(&sheet.now),
            goal: sheet.goal.as_ref().map(cells),
            parked: sheet.parked.as_ref().map(Cell::to_string),
            metric: sheet.metric,
            unsure: sheet.unsure.clone(),
            is_cut_off: sheet.is_cut_off,
            pieces: sheet.pieces.as_ref().map(|pieces| StoredPieces {
                photo: pieces.photo.clone(),
                labels: labels(&pieces.labels),
                is_scrambled: pieces.is_scrambled,
                twins: labels(pieces.twins.as_slice().as_flattened()),
                joins: pieces
                    .jigsaw
                    .iter()
                    .flat_map(|jigsaw| &jigsaw.joins)
                    .map(|&join| join.into())
                    .collect(),
                placed: pieces.placed.clone(),
            }),
            alphabet: draft.keypad.alphabet,
            text: typed.text.clone(),
            choice: typed.chosen().map(|_| typed.choice),
            shows_text: draft.shows_text,
            continues: draft.continues,
            begun: draft.begun,
            scan: StoredScan {
                picture: photo(&scan.picture),
                finished: photo(&scan.finished),
                hints: Some(StoredGrid::of(scan.hints)),
                found: scan.found.map(StoredGrid::of),
                marked: scan.marked.map(StoredGrid::of),
                // The boards to choose from are not stored, so they are read again.
                is_reading: scan.is_reading || scan.found.is_none() && !scan.boards.is_empty(),
            },
            moves: check_form.text.clone(),
            notation: check_form.notation,
            laboratory: laboratory.clone(),
        }
    }

    pub fn restore(&self) -> (Rc<Draft>, CheckForm, Rc<str>) {
        let mut draft = self.sheet().map(Draft::of).unwrap_or_default();
        draft.typed.text = self.text.clone();
        if let Some(choice) = self.choice {
            draft.typed.write(&self.text);
            draft.typed.choice = choice.min(draft.typed.readings.len().saturating_sub(1));
        }
        (draft.keypad.alphabet, draft.shows_text) = (self.alphabet, self.shows_text);
        (draft.continues, draft.begun) = (self.continues, self.begun);
        let StoredScan { picture, finished, hints, found, marked, is_reading } = &self.scan;
        let [hints, found, marked] =
            [hints, found, marked].map(|grid| grid.as_ref().map(StoredGrid::restore));
        let [picture, finished] = [picture, finished].map(|photo| photo.clone().map(Shot::of));
        let is_reading = *is_reading && picture.is_some();
        draft.scan = Scan {
            picture,
            finished,
            hints: hints.unwrap_or_default(),
            found,
            marked,
            is_reading,
            ..Scan::default()
        };
        (
            Rc::new(draft),
            CheckForm { text: self.moves.clone(), notation: self.notation },
            self.laboratory.clone(),
        )
    }

    /// `None` if the parts do not fit the size.
    fn sheet(&self) -> Option<Sheet> {
        let shape: Shape = self.size.parse().ok()?;
        let cells = |cells: &Vec<String>| {
            cells.iter().map(|cell| (!cell.is_empty()).then(|| Cell::of(cell))).collect()
        };
        let labels = |labels: &[String]| labels.iter().map(|label| Cell::of(label)).collect::<Vec<_>>();
        let sheet = Sheet {
            shape,
            now: cells(&self.now),
            goal: self.goal.as_ref().map(cells),
            parked: self.parked.as_deref().map(Cell::of),
            metric: self.metric,
            pieces: self.pieces.as_ref().map(|pieces| Pieces {
                photo: pieces.photo.clone(),
                labels: labels(&pieces.labels),
                is_scrambled: pieces.is_scrambled,
                twins: labels(&pieces.twins).try_into().ok(),
                jigsaw: (pieces.joins.len() == 2 * shape.cells().pow(2)).then(|| {
                    Rc::new(Jigsaw {
                        shape,
                        joins: pieces.joins.iter().map(|&join| join as i16).collect(),
                        kinds: Vec::new(),
                    })
                }),
                placed: pieces.placed.clone(),
            }),
            unsure: self.unsure.clone(),
            is_cut_off: self.is_cut_off,
        };
        let count = |wanted: Cell| sheet.now.iter().flatten().filter(|cell| **cell == wanted).count();
        let fits = sheet.now.len() >= shape.cells()
            && (count(Cell::Blank) <= 1 && count(Cell::Any) == 0)
            && sheet.goal.iter().all(|goal| goal.len() == shape.cells())
            && sheet.pieces.iter().all(|pieces| pieces.labels.len() == shape.cells())
            && sheet
                .unsure
                .iter()
                .chain(sheet.pieces.iter().flat_map(|pieces| &pieces.placed))
                .all(|&cell| cell < shape.cells());
        fits.then_some(sheet)
    }
}

impl StoredGrid {
    fn of(hints: Hints) -> Self {
        let numbers = |corners: Option<Corners>| corners.map_or(Vec::new(), |corners| corners.0.concat());
        let size = hints.size.map(|size| size.to_string());
        Self { size, corners: numbers(hints.corners), finished_corners: numbers(hints.finished_corners) }
    }

    fn restore(&self) -> Hints {
        let corners = |numbers: &[f64]| Some(Corners(numbers.as_chunks().0.try_into().ok()?));
        Hints {
            size: self.size.as_ref().and_then(|size| size.parse().ok()),
            corners: corners(&self.corners),
            finished_corners: corners(&self.finished_corners),
        }
    }
}

impl Record for StoredDrafts {
    fn is_sound(&self) -> bool {
        let pieces = self.pieces.as_ref().map(|pieces| &pieces.photo);
        let mut photos = pieces.into_iter().chain(&self.scan.picture).chain(&self.scan.finished);
        self.sheet().is_some() && photos.all(|photo| photo.is_plain_jpeg())
    }

    fn migrated(text: &str) -> Result<Self, Unreadable> {
        let (draft, check_form) = DraftsOfVersion2::parse(text)?.restore();
        Ok(Self::of(&draft, &check_form, &Rc::default()))
    }
}
