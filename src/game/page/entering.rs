//! The dialogs in which the player gives a board, a goal or moves, and what becomes of them.

use std::rc::Rc;

use super::mode::Mode;
use super::state::{Notice, Page};
use crate::game::context::Context;
use crate::game::entry::{Draft, Edit, EntryAction, Way, exchanged};
use crate::game::follow::Follow;
use crate::game::lesson::LessonAction;
use crate::game::play::Play;
use crate::game::refusal::{MOST_TEXT_BYTES, Refusal};
use crate::game::review::ReviewAction;
use crate::game::route::RouteAction;
use crate::game::shuffle::Origin;
use crate::notation::{Expected, read_entry, read_goal, write_board};
use crate::puzzle::{Board, Goal, Puzzle};

impl Page {
    pub(super) fn enter(&mut self, action: EntryAction, context: Context) {
        let (board, goal) = (self.game.play.board().clone(), self.game.play.goal().clone());
        let chosen_goal = self.game.play.chosen_goal().clone();
        let notice = if self.mode == Mode::EnterGoal { Notice::BadGoal } else { Notice::BadEntry };
        match action {
            EntryAction::EnterBoard => {
                let draft = Rc::make_mut(&mut self.drafts.board);
                draft.reopen(&board);
                draft.expect(self.game.play.puzzle());
                self.mode = Mode::EnterBoard;
            }
            EntryAction::EnterGoal => {
                Rc::make_mut(&mut self.drafts.goal).reopen(&goal);
                self.mode = Mode::EnterGoal;
            }
            EntryAction::CorrectBoard => {
                self.mode = Mode::CorrectBoard {
                    draft: Rc::new(Draft::correcting(&board)),
                    follow: self.mode.follow(),
                };
            }
            EntryAction::Edit(edit) => {
                let outcome = self.draft_mut().map_or(Ok(()), |draft| draft.edit(edit, &goal));
                self.report(outcome, notice);
            }
            EntryAction::Submit => {
                let outcome = self.submit(&self.entered_goal(), context);
                self.report(outcome, notice);
            }
            EntryAction::Declare(goal) => {
                self.enter(EntryAction::Edit(Edit::Declare(goal)), context);
                self.enter(EntryAction::Submit, context);
            }
            EntryAction::SubmitFor(goal) => {
                let outcome = self.submit(&goal, context);
                self.report(outcome, notice);
            }
            EntryAction::ChooseGoal(goal) => self.choose_goal(goal, context),
            EntryAction::Exchange(tiles) => {
                self.begin_mended(exchanged(&board, tiles), &chosen_goal, context)
            }
            EntryAction::AimFor(goal) => self.begin_mended(board, &goal, context),
        }
    }

    pub(super) fn review(&mut self, action: ReviewAction, context: Context) {
        match action {
            ReviewAction::OpenForm => self.mode = Mode::CheckMoves,
            ReviewAction::Type(text) => {
                self.check_form.text = text;
                self.dismiss_refusal();
            }
            ReviewAction::ChooseNotation(notation) => {
                self.check_form.notation = notation;
                self.dismiss_refusal();
            }
            ReviewAction::Load(file) => {
                let outcome = self.check_form.load(file);
                self.report(outcome, Notice::BadMoves);
            }
            ReviewAction::Check => {
                let outcome = self.check_moves(context);
                self.report(outcome, Notice::BadMoves);
            }
            ReviewAction::ReviewGame => self.game.begin_review(&self.game.play.history().moves(), None),
            ReviewAction::End => self.game.end_review(),
        }
    }

    /// The goal that an entered board would get: the one given with it, or else the one in use.
    pub fn entered_goal(&self) -> Goal {
        let own = self.draft().and_then(|draft| draft.goal());
        let play = &self.game.play;
        match own {
            _ if matches!(self.mode, Mode::CorrectBoard { .. })
                && self.draft().is_some_and(|draft| draft.entry().is_none()) =>
            {
                play.chosen_goal().clone()
            }
            Some(own) => Goal::Board(own),
            None if self.draft().is_some_and(|draft| draft.rules().has_labels()) => Goal::default(),
            None => play.ordinary_goal(),
        }
    }

    /// If the goal that is being typed has labels or free cells, the puzzle that it makes. That has the board in play
    /// if it has the goal's tiles. Otherwise a shuffle gives way, and the puzzle stands at its goal.
    pub fn entered_pattern(&self) -> Option<Result<Puzzle, Refusal>> {
        let (draft, play) = (
            self.draft().filter(|draft| self.mode == Mode::EnterGoal && draft.way == Way::Type)?,
            &self.game.play,
        );
        let mut expected = Expected::any_tiles(None);
        expected.goal =
            read_goal(draft.text.get(..draft.text.len().min(MOST_TEXT_BYTES))?, None, &expected).ok();
        if !expected.has_pattern() {
            return None;
        }
        let puzzle = match read_entry(&write_board(play.board(), play.rules()), expected.clone()) {
            Ok(entry) => Ok(entry.puzzle),
            Err(_) if self.game.origin.is_shuffle() => expected.solved().map_err(Refusal::Board),
            Err(error) => Err(Refusal::Board(error)),
        };
        Some(puzzle)
    }

    /// The game that an entered board would begin. A correction keeps the tiles of the game in play.
    pub fn entered_play(&self, board: Board, goal: &Goal) -> Play {
        let rules = self.draft().map(|draft| draft.rules()).unwrap_or_default();
        match self.mode {
            Mode::CorrectBoard { .. } if rules.is_ordinary() => self.game.play.anew(board, goal),
            _ if self.draft().and_then(|draft| draft.goal()).map(Goal::Board).as_ref() == Some(goal) => {
                Play::toward(rules, board, goal)
            }
            _ => Play::toward(rules.without_free_cells(), board, goal),
        }
    }

    fn draft_mut(&mut self) -> Option<&mut Draft> {
        match &mut self.mode {
            Mode::EnterBoard => Some(Rc::make_mut(&mut self.drafts.board)),
            Mode::EnterGoal => Some(Rc::make_mut(&mut self.drafts.goal)),
            Mode::CorrectBoard { draft, .. } => Some(Rc::make_mut(draft)),
            _ => None,
        }
    }

    /// Uses the entered goal, or the entered board with `goal`.
    fn submit(&mut self, goal: &Goal, context: Context) -> Result<(), Refusal> {
        let Some(draft) = self.draft() else { return Ok(()) };
        let board = self.entered(draft)?;
        let (play, pattern) = (self.entered_play(board.clone(), goal), self.entered_pattern().transpose()?);
        if let Some(draft) = self.draft_mut() {
            draft.clear_used(&board);
        }
        match pattern {
            Some(puzzle)
                if self.game.origin.is_shuffle() && (puzzle.is_solved() || !puzzle.is_solvable()) =>
            {
                self.shuffle_tiles(&Play::of(&puzzle), context)
            }
            Some(puzzle) => self.begin_entered(Play::of(&puzzle), context),
            None if self.mode == Mode::EnterGoal => self.choose_goal(Goal::Board(board), context),
            None => self.begin_entered(play, context),
        }
        Ok(())
    }

    /// Follow along goes on with the new board, at the pace that it had, and with its lesson.
    pub(super) fn begin_entered(&mut self, play: Play, context: Context) {
        let (follow, was_taught) = (self.mode.follow(), self.game.lesson().is_some());
        self.begin(Origin::Player, play, context);
        self.game.has_handwork = true;
        if let Some(follow) = follow {
            self.mode = Mode::Follow(Follow { is_lost: false, ..follow });
            if was_taught {
                self.teach(LessonAction::Begin, context);
            } else {
                self.route(RouteAction::Solve);
            }
        }
    }

    /// Also answers a Solve that the unsolvable board had to refuse.
    fn begin_mended(&mut self, board: Board, goal: &Goal, context: Context) {
        let wants_route = self.notice == Some(Notice::NoRoute) && self.mode.follow().is_none();
        self.begin_entered(self.game.play.anew(board, goal), context);
        if wants_route {
            self.route(RouteAction::Solve);
        }
    }

    /// A shuffle that cannot reach the goal is dealt again. The player's own board stays, since its
    /// being unsolvable is the answer that they came for.
    fn choose_goal(&mut self, goal: Goal, context: Context) {
        self.mode = Mode::Play;
        if self.game.play.rename_goal(&goal) {
            return;
        }
        let play = &self.game.play;
        match goal.board(play.shape()).map(|_| play.anew(play.board().clone(), &goal)) {
            Ok(play) if !self.game.origin.is_shuffle() => self.begin(Origin::Player, play, context),
            Ok(play) if play.is_solvable() => self.begin(Origin::Shuffle(None), play, context),
            _ => self.shuffle_toward(&goal, context),
        }
    }

    /// The answer is played back as a game of its own, so the player's moves stay as they are.
    fn check_moves(&mut self, context: Context) -> Result<(), Refusal> {
        let attempt = self.check_form.read(self.game.play.puzzle())?;
        let mut play = self.game.play.anew(self.game.play.start().clone(), self.game.play.chosen_goal());
        play.history.show(&attempt.moves, 0);
        self.begin(Origin::Player, play, context);
        self.game.begin_review(&attempt.moves.clone(), Some(attempt));
        Ok(())
    }
}
