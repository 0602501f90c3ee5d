//! From one game to the next: shuffles, links, earlier games and imported ones.

use super::mode::Mode;
use super::state::{Notice, Page};
use crate::engine::Difficulty;
use crate::game::context::Context;
use crate::game::link::{Link, Target};
use crate::game::one_game::{Game, GameId};
use crate::game::play::Play;
use crate::game::refusal::Refusal;
use crate::game::route::RouteAction;
use crate::game::saved::catch_up;
use crate::game::shuffle::{NewGameForm, Origin, Shuffle, ShuffleAction};
use crate::puzzle::{Board, Goal, Random, Rules};

/// A goal may be so loose that random boards meet it.
const MOST_DRAWS: usize = 8;

impl Page {
    pub(super) fn shuffle(&mut self, action: ShuffleAction, context: Context) {
        let (play, difficulty) = (&self.game.play, self.player.settings.shuffle_difficulty());
        match action {
            // Tiles that the player has described stay until another size, or a new game, is chosen.
            ShuffleAction::Shuffle(shape)
                if shape == play.shape()
                    && (play.rules().has_labels()
                        || !play.rules().has_one_goal()
                        || play.cutout.is_some()) =>
            {
                self.shuffle_tiles(&play.clone(), context);
            }
            ShuffleAction::Shuffle(shape) => {
                self.deal(
                    Shuffle::by_chance(shape, &play.ordinary_goal(), difficulty, context.seed),
                    context,
                );
            }
            ShuffleAction::OpenForm => {
                self.new_game_form = NewGameForm::new(difficulty);
                self.mode = Mode::NewGame;
            }
            ShuffleAction::Fill(form) => {
                self.new_game_form = form;
                self.dismiss_refusal();
            }
            ShuffleAction::Start => match self.new_game_form.deal(
                &play.ordinary_goal().board(play.shape()).expect("the goal has this shape"),
                context.seed,
            ) {
                Ok(deal) => {
                    let shuffle = Shuffle::new(play.shape(), &play.ordinary_goal(), deal);
                    self.player.settings.difficulty = deal.difficulty;
                    self.deal(shuffle, context);
                }
                Err(refusal) => self.notify(Notice::BadShuffle(refusal)),
            },
            // A daily puzzle that has begun goes on.
            ShuffleAction::Daily if self.game.origin.daily_date() == Some(context.date) => {
                self.mode = Mode::Play
            }
            ShuffleAction::Daily => {
                match self.library.find(|game| game.origin.daily_date() == Some(context.date)) {
                    Some(id) => self.resume(id, context),
                    None => self.deal(Shuffle::daily(context.date), context),
                }
            }
        }
    }

    /// The engine has found the board of a shuffle, at a proven distance.
    pub(super) fn begin_shuffled(&mut self, shuffle: &Shuffle, board: Board, context: Context) {
        self.begin(
            Origin::Shuffle(Some(shuffle.deal)),
            Play::toward(Rules::default(), board, &shuffle.goal),
            context,
        );
        if let Some(distance) = shuffle.distance().filter(|_| self.game.play.rules().is_classic()) {
            self.game.comparison.learn(distance, distance);
        }
    }

    /// A random board of the tiles of `play`. It has no deal, and so sets no best.
    pub(super) fn shuffle_tiles(&mut self, play: &Play, context: Context) {
        let mut random = Random::new(context.seed);
        let draws = std::iter::repeat_with(|| random.board(play.goal())).take(MOST_DRAWS);
        let board = draws
            .reduce(|board, next| if play.puzzle().is_goal(&board) { next } else { board })
            .expect("there are draws");
        self.begin(Origin::Shuffle(None), play.anew(board, play.chosen_goal()), context);
    }

    /// A random board of the present shape, or of the goal's if it has one.
    pub(super) fn shuffle_toward(&mut self, goal: &Goal, context: Context) {
        let shape = if let Goal::Board(board) = goal { board.shape() } else { self.game.play.shape() };
        self.deal(Shuffle::by_chance(shape, goal, Difficulty::Random, context.seed), context);
    }

    /// `entry` is the game that was in play when the browser last showed this entry of its history.
    pub(super) fn open_link(&mut self, link: &Link, entry: Option<GameId>, context: Context) {
        let language = link.language();
        self.linked_language = language.clone().ok().flatten().or(self.linked_language);
        self.menu = None;
        let destination = match language.and(link.read()) {
            Ok(destination) => destination,
            Err(refusal) => {
                self.is_address_bare = false;
                return self.notify(Notice::BadLink(refusal));
            }
        };
        self.notice = None;
        if let Some(id) = entry {
            self.resume(id, context);
        }
        self.is_address_bare = destination.target.is_none();
        let mut linked_board = self.game.route().map(|(route, _)| route.start().clone());
        match destination.target {
            None => {}
            Some(Target::Shuffle(goal)) => self.shuffle_toward(&goal, context),
            Some(Target::ShuffleTiles(play)) => self.shuffle_tiles(&play, context),
            Some(Target::Board(play)) => {
                // The search panel explains the route on screen, or else the position shown.
                let can_explain =
                    [linked_board.as_ref(), Some(self.game.play.board())].contains(&Some(play.start()));
                linked_board = Some(play.start().clone());
                if !self.game.play.is_named_by(play.puzzle()) || destination.view.is_some() && !can_explain {
                    self.begin(Origin::Player, *play, context);
                    self.game.set_metric(self.player.settings.metric);
                }
            }
        }
        if let Some(metric) = destination.metric {
            self.game.set_metric(metric);
        }
        if self.game.play.history().is_empty() {
            self.game.challenge = destination.challenge.or(self.game.challenge);
        }
        self.tables.aim_at(self.game.play.puzzle(), destination.tables);
        if let Some(view) = destination.view {
            self.mode = Mode::Play;
            self.explorer.open_at(view);
            if self.explored_route().is_none_or(|(route, _)| Some(route.start()) != linked_board.as_ref()) {
                self.route(RouteAction::Solve);
            }
        } else if link.embed {
            self.route(RouteAction::Solve);
        }
    }

    /// Adds the contents of an exported file. Its game in play opens, unless this one has been played.
    pub(super) fn import(&mut self, file: &str, context: Context) -> Result<(), Refusal> {
        let (all, in_play) = self.snapshot().import(file)?;
        catch_up(&mut self.game, &all.game);
        (self.library, self.player, self.picture.photo) = (all.library, all.player, all.photo);
        (self.drafts, self.check_form) = (all.drafts, all.check_form);
        if let Some(id) = in_play.filter(|_| !self.game.has_handwork) {
            self.resume(id, context);
        }
        Ok(())
    }

    pub(super) fn resume(&mut self, id: GameId, context: Context) {
        if let Some(game) = self.library.take(id) {
            self.switch_to(game, context);
            self.library.offered = None;
        }
    }

    pub(super) fn begin(&mut self, origin: Origin, mut play: Play, context: Context) {
        play.set_metric(self.game.play.metric());
        self.switch_to(Game::new(GameId(context.seed), origin, play), context);
    }

    /// Later than any other game, even if the device's clock has been set back.
    pub(super) fn mark_played(&mut self, context: Context) {
        let latest = self.game.played_at.max(self.library.last_played_at());
        self.game.played_at = context.time.max(latest + 1);
    }

    fn deal(&mut self, mut shuffle: Shuffle, context: Context) {
        if shuffle.deal.difficulty == Difficulty::Random {
            let board = shuffle.draw();
            self.begin_shuffled(&shuffle, board, context);
        } else {
            self.notice = None;
            self.mode = Mode::Shuffling(shuffle);
        }
    }

    /// Every change of game comes through here, so the one that is replaced always reaches the library.
    fn switch_to(&mut self, game: Game, context: Context) {
        let replaced = std::mem::replace(&mut self.game, game);
        self.library.put_aside(replaced);
        self.mark_played(context);
        self.mode = Mode::Play;
        self.notice = None;
        self.picture.shows_whole = false;
        self.is_address_bare = false;
    }
}
