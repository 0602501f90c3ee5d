//! Hints: which tile to move next. The engine finds a route from the position shown, and its first step is the hint.
//!
//! The route is kept. A move only changes its head, and a search replaces it only with a better one.
//! So a player who follows the hints always arrives, also on a board too big to prove.
//!
//! Routes are compared by their *total*: the length that the whole game would have. That is what the player is
//! scored by, and it differs from the moves made plus the route's length where the route carries on a push.

use super::job::{Job, Purpose, Reply};
use super::play::{History, Play, Slide};
use crate::engine::{Request, Response, TablePolicy};
use crate::puzzle::{Length, Metric, Move, Puzzle, reversed};

#[derive(Clone, Debug, Default)]
pub(crate) struct Hint {
    /// From a press of Hint to the next move.
    pub is_asked: bool,
    /// The best known route from the position shown, and its total.
    best: Option<(Vec<Move>, usize)>,
    /// No route has a smaller total.
    least_total: usize,
    /// Whether a search from this very position has ended.
    has_searched: bool,
    /// The route begins by carrying on a push. Another of the same total may then have one push fewer to go.
    carries_on: bool,
}

impl Hint {
    /// The tile to move, once the search has ended.
    pub(super) fn slide(&self, play: &Play) -> Option<Slide> {
        let (route, _) = self.best.as_ref().filter(|_| self.is_ready())?;
        Slide::along(play.board(), play.metric().steps(route).take(1)).pop()
    }

    pub(super) fn is_ready(&self) -> bool {
        self.has_searched || self.proven_total().is_some() && !self.carries_on
    }

    pub(super) fn total(&self) -> Option<usize> {
        self.best.as_ref().map(|&(_, total)| total)
    }

    pub(super) fn proven_total(&self) -> Option<usize> {
        self.total().filter(|&total| total == self.least_total)
    }

    /// The length of the best route, and the least that it might be shortened to.
    pub(super) fn remaining(&self, metric: Metric) -> Option<(Length, usize)> {
        let (route, total) = self.best.as_ref()?;
        let length = metric.measure(route);
        Some((length, length.count.saturating_sub(total - self.least_total).max(1)))
    }

    /// Follows the blank from one position of a game to another.
    pub(super) fn moved(&mut self, before: &History, now: &History, metric: Metric) {
        let (undone, made) = now.turning_from(before);
        if let Some((route, total)) = &mut self.best {
            let path = [reversed(&undone), made].concat();
            let followed = path.iter().zip(&*route).take_while(|(a, b)| a == b).count();
            route.splice(..followed, reversed(&path[followed..]));
            *total = total_with(now, route, metric);
            self.carries_on = *total < metric.length(&now.moves()) + metric.length(route);
        }
        // A move that is made cannot lower the least total. A step that is taken back no longer counts, may have
        // led away from the goal, and may leave a push to be carried on.
        if !undone.is_empty() {
            let most_saved = 2 * metric.length(&undone) + usize::from(metric == Metric::Pushes);
            self.least_total = self.least_total.saturating_sub(most_saved);
        }
        self.has_searched = false;
        self.is_asked = false;
    }

    /// The search for the position that `history` has reached in that puzzle, until it has ended.
    pub(super) fn job(
        &self,
        purpose: Purpose,
        puzzle: &Puzzle,
        history: &History,
        tables: TablePolicy,
    ) -> Option<Job> {
        let request = || Request::Hint {
            puzzle: puzzle.with_start(history.board().clone()),
            last_move: history.last_slide().map(Slide::blank_move),
            tables,
        };
        (!self.is_ready()).then(|| Job::new(purpose, request()))
    }

    pub(super) fn hear(&mut self, reply: &Reply, history: &History, metric: Metric) {
        let Reply::Done(Response::Hinted(way)) = reply else { return };
        self.has_searched = true;
        self.least_total = self.least_total.max(metric.length(&history.moves()) + way.least_added);
        let total = total_with(history, &way.moves, metric);
        let is_better = |(route, best): &(Vec<Move>, usize)| {
            (total, metric.length(&way.moves)) < (*best, metric.length(route))
        };
        if self.best.as_ref().is_none_or(is_better) {
            self.best = Some((way.moves.clone(), total));
        }
    }
}

fn total_with(history: &History, route: &[Move], metric: Metric) -> usize {
    metric.length(&[&history.moves(), route].concat())
}
