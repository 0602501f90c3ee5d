//! Everything that can happen, and what it does to the game.

use super::jobs::Purpose;
use super::{Game, History, JobId, Link, Notice, Refusal, Round, Settings};
use crate::engine::{Event, Request};
use crate::puzzle::{Board, Goal, Move, Shape};

/// Directions here are the **tile's**, as on the screen.
#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// A click or tap on a cell.
    Press(usize),
    Swipe {
        from: usize,
        direction: Move,
    },
    Arrow(Move),
    Undo,
    Redo,

    Shuffle {
        shape: Shape,
        seed: u64,
    },
    Enter(String),
    ChooseGoal {
        goal: Goal,
        seed: u64,
    },
    EnterGoal {
        text: String,
        seed: u64,
    },
    DismissRefusal,
    Open {
        link: Link,
        seed: u64,
    },
    Configure(Settings),

    Solve,
    Cancel,
    KeepGoing,
    /// Takes the shorter route that is on offer.
    TakeShortcut,
    Play,
    Pause,
    /// Playback's clock.
    Tick,
    Next,
    Previous,
    /// Shows the position after this many of the route's moves.
    Seek(usize),

    Heard(JobId, Event),
    Ended(JobId),
    SolverFailed {
        had_loaded: bool,
    },
}

impl Game {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Press(cell) => {
                if let Some((step, count)) = line_to(self.board(), cell) {
                    self.play(|history| history.push(step, count));
                }
            }
            Action::Swipe { from, direction } => {
                let step = direction.opposite();
                let line = line_to(self.board(), from).filter(|&(toward, _)| toward == step);
                self.play(|history| history.push(step, line.map_or(1, |(_, count)| count)));
            }
            Action::Arrow(direction) => {
                let step = if self.settings.arrows_move_gap { direction } else { direction.opposite() };
                self.play(|history| history.push(step, 1));
            }
            Action::Undo => self.play(History::undo),
            Action::Redo => self.play(History::redo),

            Action::Shuffle { shape, seed } => self.begin(Round::shuffled(shape, &self.round.goal, seed)),
            Action::Enter(text) => match self.read_entry(&text) {
                Ok(board) => self.begin(self.round_from(board)),
                Err(refusal) => self.notify(Notice::BadEntry(refusal)),
            },
            Action::ChooseGoal { goal, seed } => self.choose_goal(goal, seed),
            Action::EnterGoal { text, seed } => match self.read_goal_entry(&text) {
                Ok(goal) => self.choose_goal(Goal::Board(goal), seed),
                Err(refusal) => self.notify(Notice::BadGoal(refusal)),
            },
            Action::DismissRefusal => {
                drop(self.notice.take_if(|notice| matches!(notice, Notice::BadEntry(_) | Notice::BadGoal(_))))
            }
            Action::Open { link, seed } => {
                if let Err(refusal) = self.open(&link, seed) {
                    self.notify(Notice::BadLink(refusal));
                }
            }
            Action::Configure(settings) => self.settings = settings,

            Action::Solve => self.solve(),
            Action::Cancel => self.cancel(),
            Action::KeepGoing => self.keep_going(),
            Action::TakeShortcut => self.take_shortcut(),
            Action::Play => {
                self.seek(|place, length| if place == length { 0 } else { place + 1 });
                self.playing = self.next_slide().is_some();
            }
            Action::Pause => self.playing = false,
            Action::Tick if self.playing => {
                self.seek(|place, _| place + 1);
                self.playing = self.next_slide().is_some();
            }
            Action::Tick => {}
            Action::Next => self.seek(|place, _| place + 1),
            Action::Previous => self.seek(|place, _| place.saturating_sub(1)),
            Action::Seek(place) => self.seek(|_, _| place),

            Action::Heard(id, event) => {
                if let Some(purpose) = self.jobs.purpose_of(id) {
                    self.hear(purpose, event);
                }
            }
            Action::Ended(id) => {
                if let Some(purpose) = self.jobs.purpose_of(id) {
                    self.jobs.stop(purpose);
                }
            }
            Action::SolverFailed { had_loaded } => {
                self.jobs.stop_all();
                self.tables = None;
                self.notify(if had_loaded { Notice::SolverDied } else { Notice::SolverNotLoaded });
            }
        }
        self.look_for_shortcut();
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.playing = false;
        self.notice = Some(notice);
    }

    /// Every change of position within a game comes through here.
    fn play(&mut self, change: impl FnOnce(&mut History)) {
        let before = self.board().clone();
        change(&mut self.round.history);
        self.playing = false;
        if *self.board() != before {
            self.moved();
        }
    }

    fn moved(&mut self) {
        self.notice = None;
        self.search_after_move();
        if self.is_solved() && self.round.shortest.is_none() && !self.jobs.is_running(Purpose::Comparison) {
            self.jobs.start(Purpose::Comparison, self.request_for(self.round.puzzle.clone()));
        }
    }

    /// `target` gets the present place on the route and the route's length.
    fn seek(&mut self, target: impl FnOnce(usize, usize) -> usize) {
        let Some((route, place)) = self.route() else { return };
        let moves = route.solution().moves.clone();
        let target = target(place, moves.len()).min(moves.len());
        self.play(|history| {
            if target < place {
                moves[target..place].iter().rev().for_each(|step| history.retrace(step.opposite()));
            } else {
                moves[place..target].iter().for_each(|&step| history.push(step, 1));
            }
        });
    }

    fn choose_goal(&mut self, goal: Goal, seed: u64) {
        if goal.board(self.shape()).as_ref() == Ok(self.goal()) {
            self.round.goal = goal;
        } else {
            self.begin(self.round.with_goal(goal, seed));
        }
    }

    fn begin(&mut self, round: Round) {
        let goal_changed = round.puzzle.goal() != self.goal();
        self.round = round;
        self.playing = false;
        self.notice = None;
        self.jobs.stop(Purpose::Route);
        self.jobs.stop(Purpose::Shortcut);
        self.jobs.stop(Purpose::Comparison);
        if goal_changed {
            self.prepare_tables();
        }
    }

    fn open(&mut self, link: &Link, seed: u64) -> Result<(), Refusal> {
        let (round, policy) = (link.round(self.shape(), seed)?, link.policy()?);
        self.notice = None;
        if let Some(round) = round {
            self.begin(round);
        }
        if policy != self.policy {
            self.policy = policy;
            self.prepare_tables();
        }
        Ok(())
    }

    pub(super) fn prepare_tables(&mut self) {
        self.tables = None;
        self.preparing = None;
        self.tables_offered = None;
        self.jobs.start(Purpose::Tables, Request::Prepare { goal: self.goal().clone(), tables: self.policy });
    }
}

/// The way and the distance from the blank to `cell`, if they share a row or a column.
fn line_to(board: &Board, cell: usize) -> Option<(Move, usize)> {
    let shape = board.shape();
    Move::ALL.into_iter().find_map(|step| {
        let line = std::iter::successors(Some(board.blank()), |&from| shape.neighbour(from, step));
        Some((step, 1 + line.skip(1).position(|other| other == cell)?))
    })
}
