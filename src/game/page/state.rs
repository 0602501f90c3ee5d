//! The page's fields, and the questions that span several features.

use std::rc::Rc;

use super::mode::Mode;
use crate::engine::TablePolicy;
use crate::game::entry::{Draft, Drafts};
use crate::game::explore::Explorer;
use crate::game::link::start_fragment;
use crate::game::menu::Menu;
use crate::game::one_game::{Game, GameId};
use crate::game::picture::{Photo, Picture};
use crate::game::play::Slide;
use crate::game::refusal::Refusal;
use crate::game::review::CheckForm;
use crate::game::route::Route;
use crate::game::saved::{Library, Player, Snapshot, Trouble};
use crate::game::scan::Scan;
use crate::game::shuffle::NewGameForm;
use crate::game::tables::Tables;
use crate::puzzle::{Board, Goal};
use crate::words::Language;

/// Only [`Page::apply`] changes it.
#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub mode: Mode,
    pub menu: Option<Menu>,
    pub game: Game,
    pub library: Library,
    pub player: Player,
    pub picture: Picture,
    pub drafts: Drafts,
    pub scan: Scan,
    pub check_form: CheckForm,
    pub new_game_form: NewGameForm,
    pub explorer: Explorer,
    pub tables: Tables,
    pub notice: Option<Notice>,
    pub trouble: Option<Trouble>,
    /// An address that names no game stays as it is, fit for a bookmark, until another game begins.
    pub(super) is_address_bare: bool,
    /// A link's language holds for this visit, and leaves the setting alone.
    pub(super) linked_language: Option<Language>,
    /// These are as of the last action. The date is YYYYMMDD.
    pub today: u64,
    pub(super) uptime: u64,
}

/// The outcome of the last action, where the board does not show it. The next move or request clears it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    BadLink(Refusal),
    BadEntry(Refusal),
    BadGoal(Refusal),
    BadMoves(Refusal),
    BadShuffle(Refusal),
    BadPicture(Refusal),
    BadBackup(Refusal),
    Imported,
    Cancelled,
    /// Solve or Hint was pressed on an unsolvable board.
    NoRoute,
    /// The timer has stopped, because this game had help in another tab.
    HelpedElsewhere,
    SolverNotLoaded,
    SolverDied,
}

impl Notice {
    fn refusal(&self) -> Option<&Refusal> {
        match self {
            Self::BadEntry(why)
            | Self::BadGoal(why)
            | Self::BadMoves(why)
            | Self::BadShuffle(why)
            | Self::BadPicture(why) => Some(why),
            _ => None,
        }
    }
}

/// What the browser's address and its history entry should hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    /// `None` leaves the fragment alone.
    pub fragment: Option<String>,
    pub game: GameId,
}

impl Page {
    pub(super) fn restored(snapshot: Snapshot) -> Self {
        let Snapshot { game, library, player, photo, drafts, check_form, follow, bookmark } = snapshot;
        Self {
            mode: follow.map_or(Mode::Play, Mode::Follow),
            tables: Tables::new(game.play.puzzle().clone(), TablePolicy::default()),
            game,
            library,
            player,
            picture: Picture { photo, shows_whole: false },
            drafts,
            scan: Scan::default(),
            check_form,
            new_game_form: NewGameForm::default(),
            explorer: bookmark.map(Explorer::at).unwrap_or_default(),
            notice: None,
            trouble: None,
            is_address_bare: true,
            menu: None,
            linked_language: None,
            today: 0,
            uptime: 0,
        }
    }

    /// All that outlasts a reload.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            game: self.game.clone(),
            library: self.library.clone(),
            player: self.player.clone(),
            photo: self.picture.photo.clone(),
            drafts: self.drafts.clone(),
            check_form: self.check_form.clone(),
            follow: self.mode.follow(),
            bookmark: self.explorer.bookmark().filter(|_| self.explored_route().is_some()),
        }
    }

    /// The address names the start of the game. A wrong link stays while its message does, to be mended.
    pub fn address(&self) -> Address {
        let is_left_alone = self.is_address_bare || matches!(self.notice, Some(Notice::BadLink(_)));
        let language =
            self.linked_language.map_or(String::new(), |language| format!("&lang={}", language.tag()));
        let fragment =
            (!is_left_alone).then(|| start_fragment(&self.game.play, self.tables.policy()) + &language);
        Address { fragment, game: self.game.id }
    }

    /// The photo on the tiles: the game's own, or else the player's.
    pub fn photo(&self) -> Option<&Rc<Photo>> {
        self.game.play.cutout.as_ref().map(|cutout| &cutout.photo).or(self.picture.photo.as_ref())
    }

    /// The tile to point out on the board. A lesson leaves it to the learner to find.
    pub fn marked_slide(&self) -> Option<Slide> {
        if self.game.lesson().is_some() {
            return self.game.hinted_slide();
        }
        let paused_review = self.game.review().filter(|_| self.mode != Mode::Playback);
        let better =
            paused_review.and_then(|(replay, place)| replay.better_slide(self.game.play.board(), place));
        self.game.hinted_slide().or(better).or_else(|| self.game.track()?.next_slide())
    }

    /// The coach never joins a timed game unasked, as it would when it is switched on in another tab.
    pub fn is_coaching(&self) -> bool {
        let game = &self.game;
        self.player.settings.coach
            && game.needs_guidance()
            && game.review().is_none()
            && !game.is_timer_running()
    }

    /// A hint counts only while it waits for tables, so that Solve does not flicker at each one.
    pub fn can_cancel(&self) -> bool {
        let is_hint_delayed = self.game.hint.is_asked
            && self.game.hinted_slide().is_none()
            && self.tables.percent_built().is_some();
        self.game.search_stage().is_some() || matches!(self.mode, Mode::Shuffling(_)) || is_hint_delayed
    }

    /// The route that the search panel is about, and the place on it. A solved start leaves nothing to explain,
    /// and the panel's searches know only the ordinary rules.
    pub fn explored_route(&self) -> Option<(&Rc<Route>, usize)> {
        self.game.route().filter(|(route, _)| route.end() > 0 && self.game.play.rules().is_classic())
    }

    /// The board or the goal that the open dialog is about.
    pub fn draft(&self) -> Option<&Rc<Draft>> {
        match &self.mode {
            Mode::EnterBoard => Some(&self.drafts.board),
            Mode::EnterGoal => Some(&self.drafts.goal),
            Mode::CorrectBoard { draft, .. } => Some(draft),
            _ => None,
        }
    }

    /// What `draft` would give. A goal of another shape can replace a shuffle, but not the player's own board.
    pub fn entered(&self, draft: &Draft) -> Result<Board, Refusal> {
        if let Some(puzzle) = self.entered_pattern() {
            return Ok(puzzle?.goal().clone());
        }
        let board = match (draft.board()?, draft.goal()) {
            (_, Some(goal)) if self.mode == Mode::EnterGoal => goal,
            (board, Some(goal)) if draft.entry().is_some() => {
                Goal::Board(goal).board(board.shape()).map_err(Refusal::Mismatch)?;
                board
            }
            (board, _) => board,
        };
        if self.mode == Mode::EnterGoal && !self.game.origin.is_shuffle() {
            Goal::Board(board.clone()).board(self.game.play.shape()).map_err(Refusal::Mismatch)?;
        }
        Ok(board)
    }

    /// What is wrong with the contents of the open dialog.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.notice.as_ref()?.refusal()
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.mode.stop_playback();
        self.notice = Some(notice);
    }

    /// Shows why an input was refused, or takes back the last such message once one is accepted.
    pub(super) fn report(&mut self, outcome: Result<(), Refusal>, notice: fn(Refusal) -> Notice) {
        match outcome {
            Ok(()) => self.dismiss_refusal(),
            Err(refusal) => self.notify(notice(refusal)),
        }
    }

    pub(super) fn dismiss_refusal(&mut self) {
        self.notice.take_if(|notice| notice.refusal().is_some());
    }
}
