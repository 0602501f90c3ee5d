//! The games that are not in play in this tab.

use std::rc::Rc;

use crate::game::one_game::{Game, GameId};

/// What would be lost with a game. Games give way only to others of the same worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    /// An untouched shuffle, a route watched to its end, or a checked answer, whose text is kept elsewhere.
    Nothing,
    /// A board from a link, or a route that took time to find.
    Seen,
    Handwork,
}

impl Worth {
    fn of(game: &Game) -> Self {
        let is_watched = game.play.is_solved() && !game.play.history().is_empty();
        let is_checked_answer = game.review().is_some_and(|(replay, _)| replay.attempt.is_some());
        if game.has_handwork {
            Self::Handwork
        } else if !is_watched && !is_checked_answer && (has_route(game) || !game.origin.is_shuffle()) {
            Self::Seen
        } else {
            Self::Nothing
        }
    }

    /// A game that is worth nothing is here only because it is in play in another tab.
    fn most_kept(self) -> usize {
        match self {
            Self::Nothing => 1,
            Self::Seen => 4,
            Self::Handwork => 100,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    /// The one played last comes first.
    games: Vec<Rc<Game>>,
}

impl Library {
    /// The games to go back to.
    pub fn listed(&self) -> impl Iterator<Item = &Rc<Game>> {
        self.games.iter().filter(|game| Worth::of(game) > Worth::Nothing)
    }

    pub fn all(&self) -> &[Rc<Game>] {
        &self.games
    }

    pub fn find(&self, is_wanted: impl Fn(&Game) -> bool) -> Option<GameId> {
        self.games.iter().find(|game| is_wanted(game)).map(|game| game.id)
    }

    pub fn last_played_at(&self) -> u64 {
        self.games.first().map_or(0, |game| game.played_at)
    }

    /// Keeps a game that has been replaced, unless it is worth nothing or repeats one that is here.
    pub fn put_aside(&mut self, mut game: Game) {
        if Worth::of(&game) == Worth::Nothing || self.games.iter().any(|kept| repeats(&game, kept)) {
            return;
        }
        game.stop_searching();
        self.games.retain(|kept| !repeats(kept, &game));
        self.insert(Rc::new(game));
    }

    /// Takes the place of the game with the same id. Past the limit one of the older half gives
    /// way: the oldest that is finished, or else the oldest.
    pub fn insert(&mut self, game: Rc<Game>) {
        let worth = Worth::of(&game);
        self.remove(game.id);
        let later =
            self.games.partition_point(|other| (other.played_at, other.id) > (game.played_at, game.id));
        self.games.insert(later, game);
        let peers: Vec<_> = self.games.iter().filter(|game| Worth::of(game) == worth).collect();
        if peers.len() > worth.most_kept() {
            let finished = peers[peers.len() / 2..].iter().rfind(|game| game.play.is_solved());
            self.remove(finished.unwrap_or(&peers[peers.len() - 1]).id);
        }
    }

    pub fn take(&mut self, id: GameId) -> Option<Game> {
        let place = self.games.iter().position(|game| game.id == id)?;
        Some(Rc::unwrap_or_clone(self.games.remove(place)))
    }

    pub fn remove(&mut self, id: GameId) {
        self.games.retain(|game| game.id != id);
    }

    /// Help with a puzzle is help with every game that starts or stands there.
    pub fn share_help(&mut self, helped: &Game) {
        for game in &mut self.games {
            if !game.timer.helped && !game.timer.finished && game.play.is_named_by(helped.play.puzzle()) {
                Rc::make_mut(game).timer.accept_help();
            }
        }
    }
}

/// Whether `game` holds nothing that `other` lacks.
fn repeats(game: &Game, other: &Game) -> bool {
    let history = game.play.history();
    game.play.puzzle() == other.play.puzzle()
        && (game.play.cutout.is_none() || game.play.cutout == other.play.cutout)
        && (history.is_empty() || history == other.play.history())
        && (game.origin.deal().is_none() || game.origin == other.origin)
        && (Worth::of(game), has_route(game)) <= (Worth::of(other), has_route(other))
}

fn has_route(game: &Game) -> bool {
    game.solving().is_some_and(|solving| solving.answer().is_some())
}
