//! What the page hands to the storage, and what it takes from there.

use super::action::Action;
use super::state::Page;
use crate::engine::TablePolicy;
use crate::game::context::Context;
use crate::game::draft::DraftAction;
use crate::game::follow::FollowAction;
use crate::game::game_id::GameId;
use crate::game::laboratory::{Door, Notes};
use crate::game::new_game::NewGameForm;
use crate::game::notice::Notice;
use crate::game::one_game::Game;
use crate::game::picture::Picture;
use crate::game::saved::{Imported, Item, News, Player, SavedAction, Snapshot, Wanted};
use crate::game::screen::Screen;
use crate::game::tables::Tables;
use crate::game::watch::Watch;

impl Page {
    pub(super) fn restored(snapshot: Snapshot) -> Self {
        let Snapshot { game, library, player, photo, draft, check_form, laboratory, follow } = snapshot;
        Self {
            screen: follow.map_or(Screen::Play, |_| Screen::Follow),
            dialog: None,
            is_playing: false,
            shuffle: None,
            tables: Tables::new(game.play.puzzle().clone(), TablePolicy::default()),
            game,
            library,
            player,
            picture: Picture { photo, shows_whole: false },
            draft,
            follow: follow.unwrap_or_default(),
            watch: Watch::default(),
            check_form,
            new_game_form: NewGameForm::default(),
            laboratory: Door { notes: Notes { kept: laboratory, ..Notes::default() }, openings: 0 },
            notice: None,
            trouble: None,
            is_address_bare: true,
            is_exercise: false,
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
            draft: self.draft.clone(),
            check_form: self.check_form.clone(),
            laboratory: self.laboratory.notes.kept.clone(),
            follow: matches!(self.screen, Screen::Follow | Screen::Lost).then(|| self.follow.to_keep()),
        }
    }

    /// What must be fetched from the database before `action` is applied. `date` is today's.
    pub fn wanted_for(&self, action: &Action, date: u64) -> Option<Wanted> {
        let is_missing =
            |id: &GameId| *id != self.game.id && self.library.find(|game| game.id == *id).is_none();
        match action {
            Action::Saved(SavedAction::Resume(id) | SavedAction::DeleteGame(id)) => Some(Wanted::game(*id)),
            Action::Saved(SavedAction::List(count)) => Some(Wanted::list(*count)),
            Action::Saved(SavedAction::Export) => Some(Wanted::export()),
            Action::Saved(SavedAction::Import(Ok(file))) => {
                Some(game_in_play(file).map(Wanted::game).unwrap_or_default())
            }
            Action::Shuffle(action) => action.puzzle(date).as_ref().map(Wanted::puzzle),
            Action::OpenLink(link, entry) if *entry != Some(self.game.id) => Some(Wanted::link(link, *entry)),
            Action::Draft(DraftAction::Accept(_)) => self.draft.begun.filter(is_missing).map(Wanted::game),
            Action::Draft(DraftAction::Give(scan) | DraftAction::Scan(scan) | DraftAction::Rescan(scan)) => {
                scan.begins_reading().then(Wanted::pictures)
            }
            _ => None,
        }
    }

    /// The game that this tab lays claim to.
    pub fn owned_game(&self) -> Option<GameId> {
        (!self.library.is_taken_over).then_some(self.game.id)
    }

    /// Acting on a game takes it back from another tab.
    pub(super) fn take_back_for(&mut self, action: &Action) {
        use Action::*;
        self.library.is_taken_over &= !matches!(
            action,
            Play(_)
                | Hint
                | Route(_)
                | Playback(_)
                | Follow(_)
                | Watch(_)
                | Lesson(_)
                | Review(_)
                | SetMetric(_)
        );
    }

    pub(super) fn use_saved(&mut self, action: SavedAction, context: Context) {
        match action {
            SavedAction::Resume(id) => self.resume(id, context),
            SavedAction::DeleteGame(id) => self.library.remove(id),
            SavedAction::DeleteBest(best) => self.player.bests.remove(best),
            SavedAction::DeleteResult(id) => self.player.results.remove(id),
            SavedAction::Import(file) => {
                // The verdict under the board says how it went.
                self.go(Screen::Play);
                match file {
                    Ok(file) => self.import(&file, context),
                    Err(refusal) => self.notify(Notice::BadBackup(refusal)),
                }
            }
            SavedAction::TakenOver => {
                (self.library.is_taken_over, self.is_playing) = (true, false);
                self.game.stop_searching();
                self.watch = Watch::default();
                for action in [FollowAction::Speak(false), FollowAction::SetSeconds(0)] {
                    self.follow.update(action, &self.game);
                }
            }
            SavedAction::News(news) => self.take_news(*news),
            // Fetching what they want is all there is to these.
            SavedAction::List(_) | SavedAction::Export => {}
        }
    }

    pub(super) fn resume(&mut self, id: GameId, context: Context) {
        if let Some(game) = self.library.take(id) {
            self.switch_to(game, context);
        }
    }

    fn take_news(&mut self, news: News) {
        let was_timed = self.game.is_timer_running();
        self.trouble = news.trouble;
        if let Some((games, has_more)) = news.list {
            (self.library.listed, self.library.has_more_to_list) = (Some(games), has_more);
        }
        for item in news.items {
            match item {
                Item::Game(game) if game.id == self.game.id => self.catch_up(&game),
                Item::Game(game) => self.library.insert(game),
                Item::Player(player) => self.player = player,
                Item::Photo(photo) => self.picture.photo = photo,
                Item::Drafts(_) => {}
            }
        }
        if was_timed && (self.game.timer.helped || self.player.ledger.is_seen(self.game.key)) {
            self.notify(Notice::HelpedElsewhere);
        }
    }

    /// Another tab has changed the game in play. A search or a hint goes on if the moves are the same.
    fn catch_up(&mut self, newer: &Game) {
        let is_same_play = newer.play.history() == self.game.play.history()
            && newer.play.puzzle() == self.game.play.puzzle();
        let older = std::mem::replace(&mut self.game, newer.clone());
        if is_same_play && older.search_stage().is_some() {
            self.game.analysis = older.analysis;
        }
        if is_same_play {
            (self.game.hint, self.game.coach, self.game.recap) = (older.hint, older.coach, older.recap);
        }
        self.is_playing &= is_same_play;
    }

    /// The file's games are in the database by now. Where there is room for only one thing, such as the picture,
    /// the page's own stays. Only the settings are replaced.
    fn import(&mut self, file: &Imported, context: Context) {
        for item in file.0.iter() {
            match item {
                Item::Game(_) => {}
                Item::Player(theirs) => {
                    let both = theirs.merged(&Player::default(), self.player.clone());
                    self.player = Player { settings: theirs.settings, ..both };
                }
                Item::Photo(photo) => self.picture.photo = self.picture.photo.take().or(photo.clone()),
                Item::Drafts(drafts) => {
                    let (draft, check_form, laboratory) = drafts.restore();
                    if self.draft.is_empty() {
                        self.draft = draft;
                    }
                    if self.check_form.text.is_empty() {
                        self.check_form = check_form;
                    }
                    if self.laboratory.notes.kept.is_empty() {
                        self.laboratory.notes.kept = laboratory;
                    }
                }
            }
        }
        if let Some(id) = game_in_play(file).filter(|_| !self.game.has_handwork) {
            self.resume(id, context);
        }
        self.library.listed = None;
        self.notify(Notice::Imported);
    }
}

fn game_in_play(file: &Imported) -> Option<GameId> {
    file.0.iter().find_map(|item| if let Item::Game(game) = item { Some(game.id) } else { None })
}
