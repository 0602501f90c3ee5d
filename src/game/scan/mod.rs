//! The pictures of a draft, and what is known of where the board lies in them. The reading itself is done by
//! `crate::scan`, in a worker of its own.

use std::rc::Rc;

use super::picture::Photo;
use super::play::Play;
use super::refusal::Refusal;
use crate::puzzle::Shape;
use crate::scan::{Corners, Hints, Pixels, Reading, Source};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ScanAction {
    /// The picture in a file, or why there is none.
    UsePicture(Result<Rc<Shot>, Refusal>),
    UseFinished(Result<Rc<Shot>, Refusal>),
    RemoveFinished,
    /// The grid as it is being adjusted.
    Mark(Hints),
    /// Reads the picture by that grid.
    Read,
    /// Reads the picture by itself, and not as that of an earlier game.
    ReadAfresh,
    Cancel,
    /// The worker's answer: every board that it found.
    Heard(ScanJob, Box<Result<Vec<Sighting>, Refusal>>),
    /// One of several boards, and perhaps another as its goal.
    Choose {
        board: usize,
        goal: Option<usize>,
    },
}

impl ScanAction {
    pub(super) fn gives_picture(&self) -> bool {
        matches!(self, Self::UsePicture(Ok(_)) | Self::UseFinished(Ok(_)))
    }

    pub(super) fn begins_reading(&self) -> bool {
        self.gives_picture() || matches!(self, Self::Read | Self::RemoveFinished)
    }
}

/// A picture that the player has given.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Shot {
    pub photo: Rc<Photo>,
    /// As they were before the photo was compressed. They are not stored.
    pub pixels: Option<Pixels>,
    /// It is from a stream that is being watched, and so is never stored.
    pub is_frame: bool,
}

impl Shot {
    pub fn of(photo: Rc<Photo>) -> Rc<Self> {
        Rc::new(Self { photo, pixels: None, is_frame: false })
    }

    pub fn corners(&self) -> Corners {
        Corners::of_whole(self.photo.width, self.photo.height)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ScanJob {
    pub picture: Rc<Shot>,
    pub finished: Option<Rc<Shot>>,
    /// Earlier picture puzzles, one for each photo. The picture may be of one of them.
    pub known: Vec<Play>,
    pub hints: Hints,
}

/// What the reader found.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sighting {
    pub reading: Reading,
    /// For a picture puzzle: the finished picture seen head on, or else the board.
    pub pieces: Option<Rc<Photo>>,
    /// The earlier puzzle whose pieces it has.
    pub known: Option<Play>,
}

pub(super) enum ScanOutcome {
    Nothing,
    Seen(Box<Sighting>),
    /// The grid must be laid by hand.
    Mark,
    /// The player must say which board is meant.
    Ask,
    /// The grid is the one that was read, so the reading stays with all its mending.
    Unchanged,
}

/// The two pictures may come in either order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scan {
    pub picture: Option<Rc<Shot>>,
    pub finished: Option<Rc<Shot>>,
    /// What the reader is told. It holds only what a person has said.
    pub(super) hints: Hints,
    /// The grid that the last reading had. There is none if it found no board.
    pub found: Option<Hints>,
    /// The grid while it is being adjusted.
    pub(super) marked: Option<Hints>,
    pub is_reading: bool,
    /// The boards of a picture that has several.
    pub boards: Vec<Sighting>,
    /// Whether the last reading took its picture from an earlier game.
    pub is_known: bool,
    pub(super) ignores_known: bool,
}

impl Scan {
    /// The grid to adjust: where it was left or found, or else a little inside the picture.
    pub fn grid(&self) -> Hints {
        let known = self.marked.or(self.found).unwrap_or(self.hints);
        Hints {
            size: known.size.or(Shape::new(4, 4).ok()),
            corners: known.corners.or(self.picture.as_ref().map(|shot| shot.corners().shrunk(0.7))),
            finished_corners: known.finished_corners.or(self.finished.as_ref().map(|shot| shot.corners())),
        }
    }

    /// The first and the last of several boards, if they can be a start and its goal.
    pub fn start_and_goal(&self) -> Option<[usize; 2]> {
        let ([first, .., last], count) = (&self.boards[..], self.boards.len()) else { return None };
        let is_pair = first.reading.source == Source::Labels
            && first.reading.board.toward(&last.reading.board, None).is_ok();
        (is_pair && last.reading.source == Source::Labels).then_some([0, count - 1])
    }

    pub(super) fn job(&self, known: impl FnOnce() -> Vec<Play>) -> Option<ScanJob> {
        let picture = self.picture.clone().filter(|_| self.is_reading)?;
        let known = if self.ignores_known { Vec::new() } else { known() };
        Some(ScanJob { picture, finished: self.finished.clone(), known, hints: self.hints })
    }

    pub(super) fn update(&mut self, action: ScanAction) -> Result<ScanOutcome, Refusal> {
        match action {
            ScanAction::UsePicture(shot) => {
                let picture = Some(shot?);
                // What was said of the last picture says nothing of this one.
                let hints = if self.picture.is_some() { Hints::default() } else { self.hints };
                *self = Self {
                    picture,
                    finished: self.finished.take(),
                    hints,
                    is_reading: true,
                    ..Self::default()
                };
            }
            ScanAction::UseFinished(shot) => self.replace_finished(Some(shot?)),
            ScanAction::RemoveFinished => self.replace_finished(None),
            ScanAction::Mark(grid) => {
                if [grid.corners, grid.finished_corners].into_iter().flatten().all(Corners::is_convex) {
                    self.marked = Some(grid);
                }
            }
            ScanAction::Read if self.found == Some(self.grid()) => return Ok(ScanOutcome::Unchanged),
            ScanAction::Read => (self.hints, self.is_reading) = (self.grid(), self.picture.is_some()),
            ScanAction::ReadAfresh => (self.ignores_known, self.is_reading) = (true, self.picture.is_some()),
            ScanAction::Cancel => self.is_reading = false,
            ScanAction::Heard(job, answer) if self.job(|| job.known.clone()).as_ref() == Some(&job) => {
                self.is_reading = false;
                self.boards = (*answer)?;
                if self.boards.len() > 1 {
                    self.found = None;
                    return Ok(ScanOutcome::Ask);
                }
                let only = self.boards.pop();
                return Ok(self.take(only));
            }
            ScanAction::Choose { board, goal } => {
                if let Some(mut sighting) = self.boards.get(board).cloned() {
                    let goal = goal.and_then(|goal| self.boards.get(goal));
                    sighting.reading.goal =
                        goal.map(|goal| goal.reading.board.clone()).or(sighting.reading.goal);
                    return Ok(self.take(Some(sighting)));
                }
            }
            ScanAction::Heard(..) => {}
        }
        Ok(ScanOutcome::Nothing)
    }

    fn take(&mut self, sighting: Option<Sighting>) -> ScanOutcome {
        self.found = sighting.as_ref().map(|sighting| grid_of(&sighting.reading));
        self.is_known = sighting.as_ref().is_some_and(|sighting| sighting.known.is_some());
        self.marked.take_if(|_| sighting.is_some());
        sighting.map(Box::new).map_or(ScanOutcome::Mark, ScanOutcome::Seen)
    }

    fn replace_finished(&mut self, finished: Option<Rc<Shot>>) {
        (self.finished, self.marked, self.hints.finished_corners) = (finished, None, None);
        self.is_reading = self.picture.is_some();
    }
}

fn grid_of(reading: &Reading) -> Hints {
    let finished_corners =
        if let Source::Finished { corners } = reading.source { Some(corners) } else { None };
    Hints { size: Some(reading.shape()), corners: Some(reading.corners), finished_corners }
}
