//! The page's fields, and the questions that span several features.

use std::rc::Rc;

use crate::game::draft::Draft;
use crate::game::follow::{Follow, Instruction};
use crate::game::game_id::GameId;
use crate::game::laboratory::Door;
use crate::game::link::start_fragment;
use crate::game::new_game::NewGameForm;
use crate::game::notice::Notice;
use crate::game::one_game::Game;
use crate::game::picture::{Photo, Picture};
use crate::game::play::Slide;
use crate::game::refusal::Refusal;
use crate::game::review::CheckForm;
use crate::game::saved::{Library, Player, Trouble};
use crate::game::screen::{Dialog, Screen};
use crate::game::settings::Settings;
use crate::game::shuffle::Shuffle;
use crate::game::tables::Tables;
use crate::game::watch::Watch;
use crate::words::Language;

/// Only [`Page::apply`] changes it.
#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub(super) screen: Screen,
    pub(super) dialog: Option<Dialog>,
    /// Whether a route, a review or a stage of a lesson plays by itself.
    pub(super) is_playing: bool,
    /// The one that is being searched for. The game in play goes on meanwhile.
    pub(super) shuffle: Option<Shuffle>,
    pub(super) game: Game,
    pub(super) library: Library,
    pub(super) player: Player,
    pub(super) picture: Picture,
    pub(super) draft: Rc<Draft>,
    pub(super) follow: Follow,
    pub(super) watch: Watch,
    pub(super) check_form: CheckForm,
    pub(super) new_game_form: NewGameForm,
    pub(super) laboratory: Door,
    pub(super) tables: Tables,
    pub(super) notice: Option<Notice>,
    pub(super) trouble: Option<Trouble>,
    /// An address that names no game stays as it is, fit for a bookmark, until another game begins.
    pub(super) is_address_bare: bool,
    pub(super) is_exercise: bool,
    /// A link's language holds for this visit, and leaves the setting alone.
    pub(super) linked_language: Option<Language>,
    /// These are as of the last action. The date is YYYYMMDD.
    pub(super) today: u64,
    pub(super) uptime: u64,
}

/// What the browser's address and its history entry should hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    /// `None` leaves the fragment alone.
    pub fragment: Option<String>,
    pub game: GameId,
}

impl Page {
    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialog
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn shuffle(&self) -> Option<&Shuffle> {
        self.shuffle.as_ref()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn settings(&self) -> Settings {
        self.player.settings
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    pub fn draft(&self) -> &Rc<Draft> {
        &self.draft
    }

    pub fn follow(&self) -> Follow {
        self.follow
    }

    pub fn watch(&self) -> &Watch {
        &self.watch
    }

    pub fn check_form(&self) -> &CheckForm {
        &self.check_form
    }

    pub fn new_game_form(&self) -> &NewGameForm {
        &self.new_game_form
    }

    pub fn laboratory(&self) -> &Door {
        &self.laboratory
    }

    pub fn is_exercise(&self) -> bool {
        self.is_exercise
    }

    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    pub fn today(&self) -> u64 {
        self.today
    }

    /// `None` leaves the choice to the browser.
    pub fn language(&self) -> Option<Language> {
        self.linked_language.or(self.player.settings.language)
    }

    /// The address names the start of the game, or what the laboratory shows. A wrong link stays while its message does, to be mended.
    pub fn address(&self) -> Address {
        let is_left_alone = self.is_address_bare || matches!(self.notice, Some(Notice::BadLink(_)));
        let language =
            self.linked_language.map_or(String::new(), |language| format!("&lang={}", language.tag()));
        let fragment = (!is_left_alone).then(|| match self.screen {
            Screen::Laboratory => format!("{}{language}", self.laboratory.notes.fragment),
            _ => start_fragment(&self.game.play, self.tables.policy()) + &language,
        });
        Address { fragment, game: self.game.id }
    }

    /// The photo on the tiles: the draft's or the game's own, or else the player's.
    pub fn photo(&self) -> Option<&Rc<Photo>> {
        if self.screen.place() == Screen::Give && !self.screen.shows_game() {
            return self.draft.sheet.pieces.as_ref().map(|pieces| &pieces.photo);
        }
        self.game.play.cutout.as_ref().map(|cutout| &cutout.photo).or(self.picture.photo.as_ref())
    }

    /// The seed of the drawn picture that is on the tiles in place of a photo.
    pub fn drawn_picture(&self) -> Option<i32> {
        self.game.origin.picture().filter(|_| self.screen == Screen::Play && self.game.play.cutout.is_none())
    }

    /// The tile to point out on the board. A lesson leaves it to the learner to find.
    pub fn marked_slide(&self) -> Option<Slide> {
        if self.screen != Screen::Play {
            let instruction = self.follow.instruction(&self.game).filter(|_| self.screen == Screen::Follow);
            return if let Some(Instruction::Slide(slide)) = instruction { Some(slide) } else { None };
        } else if self.game.lesson().is_some() {
            return self.game.hinted_slide();
        }
        let paused_review = self.game.review().filter(|_| !self.is_playing);
        let better =
            paused_review.and_then(|(replay, place)| replay.better_slide(self.game.play.board(), place));
        self.game.hinted_slide().or(better).or_else(|| self.game.track()?.next_slide())
    }

    /// The coach never joins a timed or scored game unasked, as it would when it is switched on in another tab.
    pub fn is_coaching(&self) -> bool {
        let game = &self.game;
        self.player.settings.coach
            && self.screen == Screen::Play
            && game.needs_guidance()
            && game.review().is_none()
            && !game.is_timer_running()
            && !game.has_stake()
    }

    /// A hint counts only while it waits for tables, so that Solve does not flicker at each one.
    pub fn can_cancel(&self) -> bool {
        let is_hint_delayed = self.game.hint.is_asked
            && self.game.hinted_slide().is_none()
            && self.tables.percent_built().is_some();
        self.game.search_stage().is_some() || self.shuffle.is_some() || is_hint_delayed
    }

    /// What is wrong with the contents of a form.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.notice.as_ref()?.refusal()
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.is_playing = false;
        self.notice = Some(notice);
    }

    pub(super) fn dismiss_refusal(&mut self) {
        self.notice.take_if(|notice| notice.refusal().is_some());
    }
}
