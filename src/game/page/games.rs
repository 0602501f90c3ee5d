//! From one game to the next: shuffles, links, earlier games and imported ones.

use super::state::Page;
use crate::engine::Difficulty;
use crate::game::context::Context;
use crate::game::game_id::GameId;
use crate::game::link::{Link, Target, laboratory_fragment};
use crate::game::notice::Notice;
use crate::game::one_game::Game;
use crate::game::play::Play;
use crate::game::records::{PuzzleKey, Rival};
use crate::game::refusal::Refusal;
use crate::game::route::RouteAction;
use crate::game::screen::Screen;
use crate::game::shuffle::{Origin, Shuffle};
use crate::puzzle::{Board, Rules};

impl Page {
    /// The engine has found the board of a shuffle, at a proven distance.
    pub(super) fn begin_shuffled(&mut self, shuffle: &Shuffle, board: Board, context: Context) {
        let (screen, dialog) = (self.screen, self.dialog);
        let play = Play::toward(Rules::default().with_metric(self.game.play.metric()), board, &shuffle.goal);
        self.begin(Origin::Shuffle(Some(shuffle.deal)), play, context);
        (self.screen, self.dialog) = (screen, dialog);
        if let Some(distance) = shuffle.distance().filter(|_| self.game.play.rules().is_classic()) {
            self.game.comparison.learn(distance, distance);
        }
    }

    /// `entry` is the game that was in play when the browser last showed this entry of its history.
    pub(super) fn open_link(&mut self, link: &Link, entry: Option<GameId>, context: Context) {
        let language = link.language();
        self.linked_language = language.clone().ok().flatten().or(self.linked_language);
        self.dialog = None;
        let destination = match language.and(link.read()) {
            Ok(destination) => destination,
            // An earlier release allowed labels that can no longer be read, and its games must still open.
            Err(Refusal::Board(_) | Refusal::Goal(_))
                if entry == Some(self.game.id) && link.names_start_of(&self.game.play) =>
            {
                return self.go(link.screen.unwrap_or(self.screen));
            }
            Err(refusal) => {
                (self.is_address_bare, self.screen) = (false, Screen::Play);
                return self.notify(Notice::BadLink(refusal));
            }
        };
        self.notice = None;
        if let Some(id) = entry {
            self.resume(id, context);
        }
        if let Some(view) =
            destination.view.filter(|_| link.screen.is_none_or(|screen| screen == Screen::Laboratory))
        {
            return self.explore(laboratory_fragment(link, &destination, view).into());
        }
        self.is_exercise = link.is_exercise;
        self.is_address_bare = destination.target.is_none() && (entry.is_some() || link.screen.is_none());
        if let Some(screen) =
            link.screen.or(destination.target.as_ref().filter(|_| entry.is_none()).map(|_| Screen::Play))
        {
            self.go(screen);
        }
        let screen = self.screen;
        match destination.target {
            None => {}
            Some(Target::Shuffle(goal)) => {
                self.deal(Shuffle::toward(&goal, self.game.play.shape(), context.seed), context)
            }
            Some(Target::ShuffleTiles(play)) => {
                self.begin(Origin::Shuffle(None), play.shuffled(context.seed), context);
                self.game.set_metric(self.player.settings.metric);
            }
            Some(Target::Board(play)) => {
                let (key, game) = (PuzzleKey::of(play.puzzle()), &self.game);
                // A score is for a puzzle from its start, and a new one is there to be played for.
                let is_at_hand = match destination.challenge {
                    Some(_) => game.key == key && (!game.play.is_solved() || entry == Some(game.id)),
                    None => game.play.is_named_by(play.puzzle()),
                };
                let before = game.id;
                if !is_at_hand || link.level.is_some() && entry.is_none() {
                    self.open_puzzle(*play, false, context);
                }
                if self.game.id != before
                    && self.game.play.history().is_empty()
                    && !self.game.origin.is_common()
                {
                    self.game.set_metric(self.player.settings.metric);
                }
                if let Some(score) = destination.challenge {
                    let metric = destination.metric.unwrap_or_default();
                    self.player.ledger.meet(Rival { puzzle: key, metric, score });
                    self.game.set_metric(metric);
                }
            }
        }
        self.screen = screen;
        if let Some(metric) = destination.metric {
            self.game.set_metric(metric);
        }
        self.tables.aim_at(self.game.play.puzzle(), destination.tables);
        if link.embed && !link.is_exercise {
            self.route(RouteAction::Solve);
        }
    }

    /// A game of that puzzle which has begun goes on. One that was finished by hand is shown only if it `keeps_finish`.
    pub(super) fn open_puzzle(&mut self, play: Play, keeps_finish: bool, context: Context) {
        let key = PuzzleKey::of(play.puzzle());
        let goes_on = |game: &Game| {
            let is_kept = keeps_finish && self.player.results.of(game.id).is_some();
            game.key == key && (!game.play.is_solved() || is_kept)
        };
        let is_played = |game: &Game| game.has_handwork && !game.play.history().is_empty();
        match self.library.find(|game| is_played(game) && goes_on(game)) {
            _ if goes_on(&self.game) => self.go(Screen::Play),
            Some(id) => self.resume(id, context),
            None => self.begin(Origin::Player, play, context),
        }
    }

    pub(super) fn begin(&mut self, origin: Origin, play: Play, context: Context) {
        let origin = origin.recognised(&play, context.date);
        self.switch_to(Game::new(GameId(context.seed), origin, play), context);
    }

    /// Later than any other game, even if the device's clock has been set back.
    pub(super) fn mark_played(&mut self, context: Context) {
        let latest = self.game.played_at.max(self.library.last_played_at());
        self.game.played_at = context.time.max(latest + 1);
    }

    pub(super) fn deal(&mut self, mut shuffle: Shuffle, context: Context) {
        self.go(Screen::Play);
        if shuffle.deal.difficulty == Difficulty::Random {
            let board = shuffle.draw();
            self.begin_shuffled(&shuffle, board, context);
        } else {
            self.notice = None;
            self.shuffle = Some(shuffle);
        }
    }

    /// Every change of game comes through here, so the one that is replaced always reaches the library.
    pub(super) fn switch_to(&mut self, game: Game, context: Context) {
        let replaced = std::mem::replace(&mut self.game, game);
        self.library.put_aside(replaced);
        self.mark_played(context);
        self.go(Screen::Play);
        (self.notice, self.shuffle) = (None, None);
        self.picture.shows_whole = false;
        self.is_address_bare = false;
    }
}
