//! Everything that can happen to the page.

use std::rc::Rc;

use derive_more::From;

use crate::game::draft::DraftAction;
use crate::game::follow::FollowAction;
use crate::game::game_id::GameId;
use crate::game::job::{Job, Reply};
use crate::game::laboratory::Notes;
use crate::game::lesson::LessonAction;
use crate::game::link::Link;
use crate::game::new_game::ShuffleAction;
use crate::game::picture::PictureAction;
use crate::game::play::PlayAction;
use crate::game::playback::PlaybackAction;
use crate::game::review::ReviewAction;
use crate::game::route::RouteAction;
use crate::game::saved::SavedAction;
use crate::game::screen::{Dialog, Screen};
use crate::game::settings::Settings;
use crate::game::watch::WatchAction;
use crate::puzzle::Metric;
use crate::words::Language;

/// A feature's own actions convert into this with `into`.
#[derive(Clone, Debug, From)]
pub(crate) enum Action {
    #[from]
    Play(PlayAction),
    #[from]
    Route(RouteAction),
    #[from]
    Playback(PlaybackAction),
    #[from]
    Follow(FollowAction),
    #[from]
    Watch(WatchAction),
    #[from]
    Lesson(LessonAction),
    #[from]
    Review(ReviewAction),
    #[from]
    Draft(DraftAction),
    #[from]
    Shuffle(ShuffleAction),
    #[from]
    Picture(PictureAction),
    #[from]
    Saved(SavedAction),
    #[from]
    Go(Screen),
    #[from]
    Open(Dialog),
    /// Opens the laboratory at that address.
    Explore(Rc<str>),
    /// The laboratory has changed, in the opening with that number.
    KeepNotes(u32, Notes),
    /// Takes the remedy for an unsolvable board.
    Mend,
    Hint,
    Restart,
    Configure(Settings),
    SetLanguage(Language),
    /// For this game, and for those to come.
    SetMetric(Metric),
    /// The address has changed. Back and Forward also tell which game was in play there.
    OpenLink(Link, Option<GameId>),
    /// Stops what the player is waiting for.
    Cancel,
    /// Closes the dialog.
    Close,
    /// Only lets the timer catch up.
    Wait,
    Reply(Box<Job>, Reply),
    SolverFailed {
        had_loaded: bool,
    },
}
