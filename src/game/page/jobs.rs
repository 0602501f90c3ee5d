//! The jobs that the state calls for, and where their replies go.

use super::action::Action;
use super::state::Page;
use crate::engine::{Request, Response};
use crate::game::context::Context;
use crate::game::job::{Job, Purpose, Reply};
use crate::game::notice::Notice;
use crate::game::one_game::Analysis;
use crate::game::scan::ScanJob;

impl Page {
    /// All the work that the engine should be doing now.
    pub fn jobs(&self) -> Vec<Job> {
        // A solver that has failed is left alone until the player does something.
        if matches!(self.notice, Some(Notice::SolverDied | Notice::SolverNotLoaded)) {
            return Vec::new();
        }
        let (game, tables) = (&self.game, self.tables.policy());
        let mut jobs = Vec::from_iter(self.tables.job());
        jobs.extend(game.jobs(tables));
        if !self.is_playing {
            jobs.extend(game.solving().and_then(|solving| solving.shortcut_job(&game.play)));
        }
        let hint = || game.hint.job(Purpose::Hint, game.play.puzzle(), game.play.history(), tables);
        if self.is_coaching() {
            jobs.extend(hint().or_else(|| game.coach.job(&game.play, tables)));
        } else if game.hint.is_asked && game.needs_guidance() {
            jobs.extend(hint());
        }
        jobs.extend(self.shuffle.as_ref().map(|shuffle| shuffle.job()));
        jobs
    }

    /// The work for one of the further workers, if the device has it. They count from 1.
    pub fn assistant_job(&self, view: u8) -> Option<Job> {
        self.game.solving()?.assistant_job(&self.game.play, view)
    }

    /// The picture that should be being read now.
    pub fn scan_job(&self) -> Option<ScanJob> {
        self.draft.scan.job(|| self.library.picture_puzzles(&self.game))
    }

    /// Whether the page would look the same after this action.
    pub fn is_unchanged_by(&self, action: &Action) -> bool {
        let Action::Reply(job, Reply::Progress(event)) = action else { return false };
        matches!(job.purpose, Purpose::Route(_))
            && self.game.solving().is_some_and(|solving| solving.is_unchanged_by(event))
    }

    pub(super) fn hear(&mut self, job: &Job, reply: Reply, context: Context) {
        let wanted = match job.request {
            Request::Assist { view, .. } => Vec::from_iter(self.assistant_job(view)),
            _ => self.jobs(),
        };
        if !wanted.iter().any(|wanted| wanted.is_same_work(job)) {
            return;
        }
        self.tables.hear(job.purpose, &reply);
        match (job.purpose, reply, self.shuffle.clone()) {
            (Purpose::Shuffle, Reply::Done(Response::Shuffled(board)), Some(shuffle)) => {
                self.begin_shuffled(&shuffle, board, context);
            }
            (purpose, reply, _) => self.game.hear(purpose, &reply),
        }
    }

    /// Withdraws every request, so that the same failure does not come back unasked.
    pub(super) fn lose_solver(&mut self, had_loaded: bool) {
        self.tables.lose();
        self.game.stop_searching();
        if let Analysis::Review(replay) = &mut self.game.analysis {
            replay.is_judging = false;
        }
        self.shuffle = None;
        self.notify(if had_loaded { Notice::SolverDied } else { Notice::SolverNotLoaded });
    }
}
