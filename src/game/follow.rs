//! Follow-along: the route as pushes, for someone whose hands are on a real puzzle.

use super::{Game, Slide};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Follow {
    /// The time from one push to the next. At 0 each waits for a tap.
    pub seconds: u32,
    pub is_lost: bool,
}

impl Game {
    pub fn follow(&self) -> Option<Follow> {
        self.follow
    }

    /// The rest of the route. Moves in one line are one push, which the finger makes on the last tile.
    pub fn pushes(&self) -> impl Iterator<Item = &[Slide]> {
        let rest = self.route().map_or(&[][..], |(route, place)| &route.slides()[place..]);
        rest.chunk_by(same_way)
    }

    pub(super) fn next_push(&mut self) {
        let count = self.pushes().next().map_or(0, <[Slide]>::len);
        self.seek(&|place, _| place + count);
    }

    pub(super) fn previous_push(&mut self) {
        let made = self.route().map_or(&[][..], |(route, place)| &route.slides()[..place]);
        let count = made.chunk_by(same_way).next_back().map_or(0, <[Slide]>::len);
        self.seek(&|place, _| place - count);
    }
}

fn same_way(a: &Slide, b: &Slide) -> bool {
    a.direction == b.direction
}
