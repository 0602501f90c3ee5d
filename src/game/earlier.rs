//! The games that were replaced, kept so that the player can go back to them.

use std::rc::Rc;

use super::{Game, Games, Round, SeedSource};
use crate::puzzle::Shape;

/// As many as the menu has room for.
const MOST_KEPT: usize = 4;

/// What tells one kept game from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Kept {
    pub shape: Shape,
    pub moves_made: usize,
    pub is_dealt: bool,
    pub is_daily: bool,
}

impl Round {
    /// Whether `other` is this game, as it stands or as it stood some moves ago.
    fn includes(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.history.goes_on_from(&other.history)
    }

    /// Unfinished play is worth more than a board that the player brought, and that more than a shuffle.
    fn worth(&self) -> u8 {
        if self.has_progress() && !self.finished {
            2
        } else {
            u8::from(!self.dealt && self.history.is_empty())
        }
    }
}

impl Game {
    /// The last one replaced comes first.
    pub fn earlier(&self) -> Vec<Kept> {
        let kept = |round: &Rc<Round>| Kept {
            shape: round.puzzle.shape(),
            moves_made: round.history.moves_made(),
            is_dealt: round.dealt,
            is_daily: round.deal.is_some_and(|deal| deal.source == SeedSource::Date),
        };
        self.earlier.iter().map(kept).collect()
    }

    /// The offer of the first stands beside the board until the new game begins.
    pub fn offers_earlier(&self) -> bool {
        self.offers_earlier && !self.earlier.is_empty()
    }

    pub(super) fn offer_back(&mut self, replaced: Round) {
        self.put_aside(0, Rc::new(replaced));
        self.offers_earlier = true;
    }

    pub(super) fn bring_back(&mut self, place: usize) {
        if place < self.earlier.len() {
            let wanted = Rc::unwrap_or_clone(self.earlier.remove(place));
            let replaced = self.switch_to(wanted);
            self.put_aside(0, Rc::new(replaced));
            self.offers_earlier = false;
        }
    }

    /// Keeps the games of another tab, which this one's are about to replace in storage.
    pub(super) fn keep(&mut self, Games { round, earlier }: Games) {
        if self.lacks(&round) {
            self.put_aside(usize::from(self.offers_earlier()), round);
        }
        for round in earlier {
            if self.earlier.len() < MOST_KEPT && self.lacks(&round) {
                self.put_aside(MOST_KEPT, round);
            }
        }
    }

    fn lacks(&self, round: &Round) -> bool {
        round.worth() > 0
            && !self.round.includes(round)
            && !self.earlier.iter().any(|kept| kept.includes(round))
    }

    /// Where there is no room, the oldest of the others that are worth least gives way.
    fn put_aside(&mut self, place: usize, round: Rc<Round>) {
        self.earlier.retain(|kept| !round.includes(kept) || kept.worth() > round.worth());
        if self.earlier.len() >= MOST_KEPT {
            let least = (0..self.earlier.len()).rev().min_by_key(|&place| self.earlier[place].worth());
            self.earlier.remove(least.unwrap_or_default());
        }
        self.earlier.insert(place.min(self.earlier.len()), round);
    }
}
