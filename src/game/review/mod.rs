//! Moves under review: those of a finished game, or someone's answer from "Check an answer".

mod form;

use std::rc::Rc;

pub(crate) use form::{CheckForm, ReviewAction};

use super::job::{Job, Purpose, Reply};
use super::play::{History, Play, Slide};
use super::playback::{Steps, Track};
use crate::engine::{Distance, Event, Extent, Options, Request, Response, Review, TablePolicy};
use crate::notation::Attempt;
use crate::puzzle::{Board, Move, Puzzle};

/// Later steps are played back but not judged: each report of the engine carries them all.
const MOST_STEPS_JUDGED: usize = 5000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Replay {
    /// From the start of the game.
    pub steps: Rc<Steps>,
    /// How the text was read, if the moves were typed.
    pub attempt: Option<Rc<Attempt>>,
    pub findings: Option<Rc<Review>>,
    pub is_judging: bool,
}

impl Replay {
    /// The moves must be legal.
    pub fn new(puzzle: &Puzzle, moves: &[Move], attempt: Option<Attempt>) -> Self {
        Self {
            steps: Rc::new(Steps::new(puzzle.start(), moves, puzzle.metric())),
            attempt: attempt.map(Rc::new),
            findings: None,
            is_judging: true,
        }
    }

    /// From the start to the last position judged.
    pub fn distances(&self) -> &[Distance] {
        self.findings.as_ref().map_or(&[], |review| &review.distances)
    }

    /// Steps count from 0 here. `None` while the bounds do not tell.
    pub fn is_detour(&self, index: usize) -> Option<bool> {
        self.findings.as_ref()?.is_detour(index)
    }

    pub fn detours(&self) -> Vec<usize> {
        (0..self.distances().len()).filter(|&index| self.is_detour(index) == Some(true)).collect()
    }

    /// Whether every step is known to be a detour or not.
    pub fn is_complete(&self) -> bool {
        self.findings.is_some() && (0..self.steps.slides().len()).all(|index| self.is_detour(index).is_some())
    }

    /// What to have played on `board`, if a step that is a detour begins after that many moves.
    pub fn better_slide(&self, board: &Board, place: usize) -> Option<Slide> {
        let index = Track { steps: self.steps.clone(), place }.steps_made();
        let better =
            self.findings.as_ref()?.better_step(index).filter(|_| self.steps.moves_in(index) == place)?;
        Slide::make(&mut board.clone(), better)
    }

    /// How many of the moves are made. `None` while the player has left them.
    pub(super) fn place_in(&self, history: &History) -> Option<usize> {
        self.steps.moves().starts_with(&history.moves()).then(|| history.moves_made())
    }

    fn judged_moves(&self) -> &[Move] {
        &self.steps.moves()[..self.steps.moves_in(MOST_STEPS_JUDGED)]
    }

    pub(super) fn job(&self, play: &Play, tables: TablePolicy) -> Option<Job> {
        let request = || Request::Review {
            puzzle: play.puzzle().clone(),
            moves: self.judged_moves().to_vec(),
            extent: Extent::EveryStep,
            options: Options { tables, ..Options::default() },
        };
        self.is_judging.then(|| Job::new(Purpose::Review, request()))
    }

    pub(super) fn hear(&mut self, reply: &Reply) {
        if let Reply::Progress(Event::Reviewing(review)) | Reply::Done(Response::Reviewed(review)) = reply {
            self.findings = Some(Rc::new(review.clone()));
        }
        self.is_judging = matches!(reply, Reply::Progress(_));
    }
}
