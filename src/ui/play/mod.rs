//! Playing by hand: the board, Undo and Redo, the keys, and the card that shows the goal.

mod board;
mod gestures;
mod goal;
mod keys;
mod tile;
mod undo;

use board::BoardView;
use goal::GoalCard;
pub(super) use keys::action_for;
use undo::UndoAndRedo;
use yew::prelude::*;

use super::{hint, lesson, picture};
use crate::game::Page;
use crate::game::draft::Sheet;
use crate::game::play::Play;
use crate::puzzle::Tile;

/// `overlay` is drawn over the tiles.
pub(super) fn board(page: &Page, overlay: Option<Html>) -> Html {
    let play = &page.game().play;
    let pieces = picture::pieces(page, play);
    html! {
        <BoardView
            given_game={(!page.game().origin.is_shuffle()).then_some(page.game().id)}
            board={play.board().clone()}
            puzzle={play.puzzle().clone()}
            next={page.marked_slide()}
            hint={hint::mark(page)}
            marks={lesson::marks(page)}
            suspects={suspects(play)}
            {overlay}
            shows_whole={pieces.as_ref().is_some_and(|pieces| pieces.layout == *play.goal()) && (page.picture().shows_whole || play.is_solved())}
            {pieces}
            milliseconds_per_move={(page.is_playing()).then(|| page.settings().speed.milliseconds_per_move())}
        />
    }
}

/// The two tiles that the remedy for an unsolvable board is about.
fn suspects(play: &Play) -> Option<[Tile; 2]> {
    let (_, cells) = (!play.is_solvable()).then(|| Sheet::of_play(play))?.remedy()?.cells()?;
    Some(cells.map(|cell| play.board().tile_on(cell)))
}

pub(super) fn undo_and_redo(page: &Page) -> Html {
    let history = page.game().play.history();
    html! { <UndoAndRedo can_undo={history.moves_made() > 0} can_redo={history.can_redo()} /> }
}

/// The `caption` says where the board came from.
pub(super) fn goal(page: &Page, caption: Option<String>) -> Html {
    let play = &page.game().play;
    html! {
        <GoalCard
            goal={play.goal().clone()}
            is_default={play.has_default_goal()}
            pieces={picture::pieces(page, play)}
            shows_whole={page.picture().shows_whole}
            {caption}
        />
    }
}
