//! The earlier games, a page at a time.

use yew::prelude::*;

use super::thumbnail::thumbnail;
use crate::browser::clock::local_time;
use crate::game::saved::SavedAction;
use crate::game::shuffle::Origin;
use crate::game::{Game, GameId};
use crate::puzzle::{Board, Goal, Puzzle};
use crate::ui::dispatch::use_dispatch;
use crate::ui::draft::goal_name;
use crate::ui::widgets::DeleteButton;
use crate::words::text;

/// A long list is drawn this many rows at a time.
pub(in crate::ui) const ROWS_PER_PAGE: usize = 20;

/// What tells one game from another at a glance.
#[derive(Clone, PartialEq)]
pub(super) struct Summary {
    id: GameId,
    origin: Origin,
    /// From the position where it was left.
    puzzle: Puzzle,
    named_goal: Option<Goal>,
    moves: usize,
    played_at: u64,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        Self {
            id: game.id,
            origin: game.origin,
            puzzle: game.play.puzzle_from(game.play.board()),
            named_goal: game.play.named_goal(),
            moves: game.play.history().moves_made(),
            played_at: game.played_at,
        }
    }

    fn name(&self) -> String {
        let (shape, moves) = (self.puzzle.shape(), self.moves);
        let size = format!("{}×{}", shape.columns(), shape.rows());
        match self.origin {
            origin if let Some(level) = origin.level() => {
                text!("saved-level", number = level.number, moves = moves)
            }
            origin if origin.daily().is_some() => text!("saved-daily", size = size, moves = moves),
            Origin::Shuffle(_) => text!("saved-shuffled", size = size, moves = moves),
            Origin::Player => text!("saved-own", size = size, moves = moves),
        }
    }

    fn progress(&self) -> String {
        let goal = goal_name(self.named_goal.as_ref());
        let at_home = |board: &Board| {
            board
                .tiles()
                .enumerate()
                .filter(|&(cell, tile)| !tile.is_blank() && self.puzzle.is_home(cell, tile))
                .count()
        };
        if self.puzzle.is_solved() {
            text!("saved-solved", goal = goal)
        } else {
            text!(
                "saved-progress",
                home = at_home(self.puzzle.start()),
                tiles = at_home(self.puzzle.goal()),
                goal = goal
            )
        }
    }
}

#[derive(PartialEq, Properties)]
struct SummaryProps {
    pub summary: Summary,
}

#[component]
fn EarlierGame(SummaryProps { summary }: &SummaryProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="earlier-game deletable">
            <button class="resume" onclick={dispatch.on(SavedAction::Resume(summary.id))}>
                { thumbnail(&summary.puzzle) }
                <span>
                    { summary.name() }
                    <small>{ summary.progress() }</small>
                    <small>{ local_time(summary.played_at) }</small>
                </span>
            </button>
            <DeleteButton
                label={text!("saved-delete", game = summary.name())}
                ondelete={dispatch.on(SavedAction::DeleteGame(summary.id))}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct EarlierGamesProps {
    /// There are none until they have been fetched.
    pub games: Option<Vec<Summary>>,
    pub has_more: bool,
}

#[component]
pub(super) fn EarlierGames(EarlierGamesProps { games, has_more }: &EarlierGamesProps) -> Html {
    let (dispatch, count) = (use_dispatch(), use_state(|| ROWS_PER_PAGE));
    use_effect_with((*count, games.is_none()), move |&(count, _)| dispatch.send(SavedAction::List(count)));
    html! {
        <div role="group" aria-label={text!("saved-list")} aria-busy={games.is_none().to_string()}>
            <p class="label">{ text!("saved-list") }</p>
            if games.as_ref().is_some_and(Vec::is_empty) && !has_more {
                <p class="aside">{ text!("saved-none") }</p>
            }
            <>
                for summary in games.iter().flatten() {
                    <EarlierGame key={summary.id.0} summary={summary.clone()} />
                }
            </>
            if *has_more {
                <button onclick={move |_| count.set(*count + ROWS_PER_PAGE)}>{ text!("saved-more") }</button>
            }
        </div>
    }
}
