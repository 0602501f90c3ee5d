//! Moves within a game, by hand or by playback.

use super::jobs::Purpose;
use super::{Game, History, Slide};
use crate::puzzle::{Board, Move, reversed};

impl Game {
    /// The next move of the review or the route on screen.
    pub fn next_slide(&self) -> Option<Slide> {
        self.track().and_then(|(slides, place)| slides.get(place).copied())
    }

    /// The tile to point out on the board.
    pub fn marked_slide(&self) -> Option<Slide> {
        let better = self.better_slide().filter(|_| !self.playing);
        self.hint().or(better).or_else(|| self.next_slide())
    }

    pub(super) fn press(&mut self, cell: usize) {
        if let Some((step, count)) = line_to(self.board(), cell) {
            self.push(step, count);
        }
    }

    pub(super) fn swipe(&mut self, from: usize, step: Move) {
        let line = line_to(self.board(), from).filter(|&(toward, _)| toward == step);
        self.push(step, line.map_or(1, |(_, count)| count));
    }

    /// The coach reviews a game that is finished by hand.
    pub(super) fn push(&mut self, step: Move, count: usize) {
        let was_solved = self.is_solved();
        self.play(&|history| history.push(step, count));
        if self.player.settings.coach && self.is_solved() && !was_solved && self.review().is_none() {
            self.begin_review(self.round.history.moves(), None);
        }
    }

    /// Every change of position within a game comes through here.
    pub(super) fn play(&mut self, change: &dyn Fn(&mut History)) {
        let (from, before) = (self.board().clone(), self.round.history.moves());
        change(&mut self.round.history);
        self.playing = false;
        if *self.board() == from {
            return;
        }
        let after = self.round.history.moves();
        let shared = before.iter().zip(&after).take_while(|(a, b)| a == b).count();
        let path = [&reversed(&before[shared..]), &after[shared..]].concat();
        self.round.guide.moved(from, &path, shared < before.len());
        (self.notice, self.offers_earlier, self.shows_whole_picture) = (None, false, false);
        self.search_after_move();
        if self.is_solved() {
            self.record_finish();
            self.compare_with_shortest();
        }
    }

    pub(super) fn compare_with_shortest(&mut self) {
        let is_asked = self.jobs.is_running(Purpose::Comparison) || self.is_judging();
        if self.round.shortest.is_none() && !is_asked {
            self.jobs.start(Purpose::Comparison, self.request_for(self.round.puzzle.clone()));
        }
    }

    /// `target` gets the present place among the moves played back, and their number.
    pub(super) fn seek(&mut self, target: &dyn Fn(usize, usize) -> usize) {
        let Some((slides, place)) = self.track() else { return };
        let moves: Vec<_> = slides.iter().map(|slide| slide.direction.opposite()).collect();
        let (target, is_review) = (target(place, moves.len()).min(moves.len()), self.review().is_some());
        self.play(&|history| {
            if is_review {
                history.show(&moves, target);
            } else if target < place {
                reversed(&moves[target..place]).into_iter().for_each(|step| history.retrace(step));
            } else {
                moves[place..target].iter().for_each(|&step| history.push(step, 1));
            }
        });
    }

    /// One step of playback, which goes on unless that was the last. From the end it starts over.
    pub(super) fn play_on(&mut self) {
        self.seek(&|place, length| if place == length { 0 } else { place + 1 });
        self.playing = self.next_slide().is_some();
    }

    /// The moves that playback runs along, and how many of them are made.
    fn track(&self) -> Option<(&[Slide], usize)> {
        let reviewed = self.review().map(|(replay, place)| (&*replay.slides, place));
        reviewed.or_else(|| self.route().map(|(route, place)| (route.slides(), place)))
    }
}

/// The way and the distance from the blank to `cell`, if they share a row or a column.
fn line_to(board: &Board, cell: usize) -> Option<(Move, usize)> {
    let shape = board.shape();
    Move::ALL.into_iter().find_map(|step| {
        let line = std::iter::successors(Some(board.blank()), |&from| shape.neighbour(from, step));
        Some((step, 1 + line.skip(1).position(|other| other == cell)?))
    })
}
