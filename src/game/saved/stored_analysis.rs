//! A game's route or review as it is stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::engine::{Distance, Forecast, Review, Solution};
use crate::game::play::Play;
use crate::game::review::Replay;
use crate::game::route::{Answer, Route};
use crate::notation::{Attempt, Reading};
use crate::puzzle::{Board, Move, Puzzle, Step};

const LETTERS: [(char, Move); 4] =
    [('u', Move::Up), ('l', Move::Left), ('r', Move::Right), ('d', Move::Down)];

pub(super) fn write_letters(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect()
}

pub(super) fn read_letters(text: &str) -> Option<Vec<Move>> {
    text.chars()
        .map(|letter| LETTERS.iter().find(|(other, _)| *other == letter).map(|&(_, step)| step))
        .collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredAnswer {
    // These five are the route on show. Serde's `flatten` would add a second reader for every type.
    start: String,
    moves: String,
    lower_bound: usize,
    nodes: u64,
    seconds: f64,
    #[serde(default)]
    in_use: bool,
    shorter: Option<StoredRoute>,
    shortcut: Option<StoredRoute>,
    forecast: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredRoute {
    start: String,
    moves: String,
    lower_bound: usize,
    nodes: u64,
    seconds: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredReview {
    moves: String,
    /// How the moves were read, if they were typed.
    typed: Option<StoredAttempt>,
    /// For the start and after each step: the bounds on its distance, and the first step of the best route known.
    /// They are stored once the engine has judged all that it can.
    distances: Option<Vec<(usize, usize, String)>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredAttempt {
    notation: Reading,
    length: usize,
    illegal_move: Option<usize>,
    solves: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_ambiguous: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    misstated_length: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    continuing: Vec<usize>,
}

impl StoredAttempt {
    fn of(attempt: &Attempt) -> Self {
        let &Attempt { notation, length, illegal_move, solves, is_ambiguous, misstated_length, .. } = attempt;
        let continuing = attempt.continuing.clone();
        Self { notation, length, illegal_move, solves, is_ambiguous, misstated_length, continuing }
    }

    fn restore(&self, moves: Vec<Move>) -> Attempt {
        let &Self { notation, length, illegal_move, solves, is_ambiguous, misstated_length, .. } = self;
        let continuing = self.continuing.clone();
        Attempt { notation, moves, length, illegal_move, solves, is_ambiguous, misstated_length, continuing }
    }
}

impl StoredAnswer {
    pub fn of(answer: &Answer) -> Self {
        let StoredRoute { start, moves, lower_bound, nodes, seconds } = StoredRoute::of(&answer.shown);
        Self {
            start,
            moves,
            lower_bound,
            nodes,
            seconds,
            in_use: answer.is_in_use,
            shorter: answer.shorter.as_deref().map(StoredRoute::of),
            shortcut: answer.shortcut.as_deref().map(StoredRoute::of),
            forecast: answer.forecast.map(|forecast| forecast.seconds),
        }
    }

    pub fn restore(&self, play: &Play) -> Option<Answer> {
        let optional = |route: &Option<StoredRoute>| match route {
            Some(route) => route.restore(play.puzzle()).map(Some),
            None => Some(None),
        };
        let Self { start, moves, lower_bound, nodes, seconds, .. } = self.clone();
        let shown = StoredRoute { start, moves, lower_bound, nodes, seconds }.restore(play.puzzle())?;
        Some(Answer {
            is_in_use: self.in_use || shown.start() != play.board(),
            shown,
            shorter: optional(&self.shorter)?,
            shortcut: optional(&self.shortcut)?,
            forecast: self.forecast.map(|seconds| Forecast { seconds, done: 0.0 }),
        })
    }
}

impl StoredRoute {
    fn of(route: &Route) -> Self {
        let Solution { ref moves, lower_bound, nodes, seconds, .. } = *route.solution();
        Self { start: route.start().to_string(), moves: write_letters(moves), lower_bound, nodes, seconds }
    }

    fn restore(&self, puzzle: &Puzzle) -> Option<Rc<Route>> {
        let Self { lower_bound, nodes, seconds, .. } = *self;
        let start: Board = self.start.parse().ok()?;
        let moves = read_letters(&self.moves)?;
        let metric = puzzle.metric();
        let is_sound = start.shape() == puzzle.shape()
            && puzzle.is_goal(&start.after_all(&moves)?)
            && lower_bound <= metric.length(&moves);
        is_sound.then(|| Rc::new(Route::new(start, Solution { moves, lower_bound, nodes, seconds, metric })))
    }
}

impl StoredReview {
    pub fn of(replay: &Replay) -> Self {
        let typed = replay.attempt.as_deref().map(StoredAttempt::of);
        let stored = |distance: &Distance| {
            (
                distance.least,
                distance.most,
                write_letters(&distance.onward.into_iter().flat_map(Step::moves).collect::<Vec<_>>()),
            )
        };
        let findings = replay.findings.as_ref().filter(|_| !replay.is_judging);
        let distances = findings.map(|review| review.distances.iter().map(stored).collect());
        Self { moves: write_letters(replay.steps.moves()), typed, distances }
    }

    pub fn restore(&self, play: &Play) -> Option<Replay> {
        let moves = read_letters(&self.moves)?;
        play.start().after_all(&moves)?;
        let attempt = self.typed.as_ref().map(|typed| typed.restore(moves.clone()));
        let mut replay = Replay::new(play.puzzle(), &moves, attempt);
        if let Some(distances) = &self.distances {
            let restored = |&(least, most, ref onward): &(usize, usize, String)| {
                Some(Distance { least, most, onward: play.metric().steps(&read_letters(onward)?).next() })
            };
            let mut distances: Vec<_> = distances.iter().map(restored).collect::<Option<_>>()?;
            let mut steps: Vec<_> = play.metric().steps(&moves).collect();
            // Version 2 may have a distance after each move of a push.
            if distances.len() > steps.len() + 1 {
                distances = (0..=steps.len())
                    .map_while(|made| distances.get(replay.steps.moves_in(made)).copied())
                    .collect();
            }
            steps.truncate(distances.len().checked_sub(1)?);
            replay.findings = Some(Rc::new(Review { steps, distances }));
            replay.is_judging = false;
        }
        Some(replay)
    }
}
