//! A game as it is stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::library::names_of;
use super::record::Record;
use super::stored_analysis::{StoredAnswer, StoredReview, read_letters, write_letters};
use super::stored_lesson::StoredLesson;
use crate::game::game_id::GameId;
use crate::game::one_game::{Analysis, Game};
use crate::game::picture::{Cutout, Photo};
use crate::game::play::{History, Play};
use crate::game::records::{Comparison, Score, Shortest, Timer};
use crate::game::route::Solving;
use crate::game::shuffle::{Deal, Origin};
use crate::puzzle::{Board, Rules};

/// The games of version 1 have the same form, without the fields that have a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredGame {
    #[serde(default)]
    pub id: GameId,
    #[serde(default)]
    pub played_at: u64,
    #[serde(default)]
    pub handwork: bool,
    pub start: String,
    pub goal: String,
    #[serde(default, skip_serializing_if = "Rules::is_ordinary")]
    pub rules: Rules,
    /// A scanned puzzle's photo, and where each tile's piece is in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cutout: Option<(Rc<Photo>, String)>,
    /// The blank's moves, with a space between two pushes. Those after the first `made` can be redone.
    pub pushes: String,
    pub made: usize,
    pub route: Option<StoredAnswer>,
    pub review: Option<StoredReview>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<StoredLesson>,
    pub shortest: Option<Shortest>,
    pub dealt: bool,
    pub deal: Option<Deal>,
    pub milliseconds: u32,
    pub helped: bool,
    pub finished: bool,
    #[serde(default)]
    pub set_a_best: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub watched_from: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Score>,
    /// What the index lists it under.
    #[serde(default)]
    pub names: Vec<String>,
}

/// Tells one state of a game's moves from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Line {
    /// A checksum of the moves, with those that can be redone.
    pub moves: u64,
    made: usize,
}

impl StoredGame {
    pub fn of(game: &Game) -> Self {
        let Timer { milliseconds, helped, finished, set_a_best, watched_from } = game.timer;
        let pushes: Vec<_> = game.play.history().pushes().map(|push| write_letters(&push)).collect();
        let (route, review) = match &game.analysis {
            Analysis::Route(solving) => (solving.answer().map(StoredAnswer::of), None),
            Analysis::Review(replay) => (None, Some(StoredReview::of(replay))),
            Analysis::Lesson(_) => (None, None),
        };
        Self {
            id: game.id,
            played_at: game.played_at,
            handwork: game.has_handwork,
            start: game.play.start().to_string(),
            goal: game.play.chosen_goal().to_string(),
            rules: game.play.rules().clone(),
            cutout: game.play.cutout.as_ref().map(|cutout| (cutout.photo.clone(), cutout.layout.to_string())),
            pushes: pushes.join(" "),
            made: game.play.history().moves_made(),
            route,
            review,
            lesson: game.lesson().map(StoredLesson::of),
            shortest: game.comparison.shortest,
            dealt: game.origin.is_shuffle(),
            deal: game.origin.deal(),
            milliseconds,
            helped,
            finished,
            set_a_best,
            watched_from,
            challenge: game.challenge,
            names: names_of(game),
        }
    }

    /// Replays every move, and fails if the record does not hold together.
    pub fn restore(&self) -> Option<Game> {
        let start = self.start.parse().ok().filter(|start: &Board| self.rules.suit(start.shape()))?;
        let mut play = Play::new(self.rules.clone(), start, self.goal.parse().ok()?).ok()?;
        if let Some((photo, layout)) = &self.cutout {
            let layout = layout
                .parse()
                .ok()
                .filter(|layout: &Board| layout.shape() == play.shape() && photo.is_plain_jpeg())?;
            play.cutout = Some(Cutout { photo: photo.clone(), layout });
        }
        let pushes: Vec<_> = self.pushes.split(' ').map(read_letters).collect::<Option<_>>()?;
        play.history = History::of_pushes(play.start().clone(), &pushes, self.made)?;
        let analysis = match (&self.route, &self.review, &self.lesson) {
            (Some(route), ..) => Analysis::Route(Solving::with_answer(route.restore(&play)?)),
            (_, Some(review), _) => Analysis::Review(review.restore(&play)?),
            (.., Some(lesson)) => Analysis::Lesson(lesson.restore(&play)?),
            _ => Analysis::default(),
        };
        let Self { milliseconds, helped, finished, set_a_best, watched_from, .. } = *self;
        let origin = if self.dealt { Origin::Shuffle(self.deal) } else { Origin::Player };
        Some(Game {
            played_at: self.played_at,
            has_handwork: self.handwork,
            timer: Timer { milliseconds, helped, finished, set_a_best, watched_from },
            challenge: self.challenge,
            comparison: Comparison::new(self.shortest),
            analysis,
            ..Game::new(self.id, origin, play)
        })
    }

    pub fn line(&self) -> Line {
        Line { moves: xxh3_64(self.pushes.as_bytes()), made: self.made }
    }

    /// Whether its moves begin with all those of `other`. Both count the moves that can be redone.
    pub fn goes_on_from(&self, other: &Self) -> bool {
        self.pushes.replace(' ', "").starts_with(&other.pushes.replace(' ', ""))
    }
}

impl Record for StoredGame {
    const OLDEST_VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        self.restore().is_some()
    }
}
