//! Playback: stepping along a route or a review, by buttons or by a clock. Where pushes count, a step is a push.

use std::rc::Rc;

use super::play::Slide;
use crate::puzzle::{Board, Length, Metric, Move};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlaybackAction {
    Play,
    Pause,
    /// The clock, while the moves play by themselves.
    Tick,
    Next,
    Previous,
    /// Shows the position after this many steps.
    Seek(usize),
}

/// Some legal moves, and the steps that they make.
#[derive(Debug, PartialEq)]
pub(crate) struct Steps {
    moves: Vec<Move>,
    slides: Vec<Slide>,
    /// How many moves are made when each step ends.
    ends: Vec<usize>,
    metric: Metric,
}

impl Steps {
    pub fn new(start: &Board, moves: &[Move], metric: Metric) -> Self {
        let slides = Slide::along(start, metric.steps(moves));
        let end = |made: &mut usize, slide: &Slide| {
            *made += usize::from(slide.tiles);
            Some(*made)
        };
        Self { moves: moves.to_vec(), ends: slides.iter().scan(0, end).collect(), slides, metric }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// One for each step.
    pub fn slides(&self) -> &[Slide] {
        &self.slides
    }

    pub fn length(&self) -> Length {
        self.metric.of(self.slides.len())
    }

    /// How many moves that many steps take, or all the steps if there are fewer.
    pub fn moves_in(&self, steps: usize) -> usize {
        self.ends[..steps.min(self.ends.len())].last().copied().unwrap_or(0)
    }
}

/// The steps that playback runs along, and where the board is on them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Track {
    pub steps: Rc<Steps>,
    /// How many single moves are made. A move by hand can leave that in the middle of a push.
    pub place: usize,
}

impl Track {
    /// How many steps are made in full.
    pub fn steps_made(&self) -> usize {
        self.steps.ends.partition_point(|&end| end <= self.place)
    }

    pub fn remaining(&self) -> &[Move] {
        &self.steps.moves[self.place..]
    }

    /// What is left of the next step.
    pub fn next_slide(&self) -> Option<Slide> {
        let step = self.steps_made();
        Some(Slide { tiles: (self.steps.ends.get(step)? - self.place) as u8, ..self.steps.slides[step] })
    }

    /// The place that an action leads to. From the end, Play starts over.
    pub(super) fn place_after(&self, action: PlaybackAction) -> usize {
        self.steps.moves_in(match action {
            PlaybackAction::Play if self.remaining().is_empty() => 0,
            PlaybackAction::Play | PlaybackAction::Tick | PlaybackAction::Next => self.steps_made() + 1,
            PlaybackAction::Previous => self.steps.ends.partition_point(|&end| end < self.place),
            PlaybackAction::Seek(steps) => steps,
            PlaybackAction::Pause => return self.place,
        })
    }
}
