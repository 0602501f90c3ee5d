//! Follow along: the next pushes, large enough to read from beside a real puzzle.

mod keys;
mod push;
mod screen;

pub(super) use keys::action_for;
use screen::{FollowHead, Following, Lost};
use yew::prelude::*;

use super::lesson;
use super::picture::pieces;
use crate::game::Page;
use crate::game::follow::Follow;
use crate::game::play::Slide;
use crate::puzzle::Metric;

/// How many pushes are shown after the next one.
const PUSHES_AHEAD: usize = 3;

/// The `status` stands in for the next push while there is no route.
pub(super) fn view(page: &Page, follow: Follow, status: String) -> Html {
    let play = &page.game.play;
    let track = page.game.track().filter(|track| !track.steps.moves().is_empty());
    let board = play.board().clone();
    let pieces = pieces(page, play);
    let pushes =
        track.iter().flat_map(|track| Metric::Pushes.steps(track.remaining())).take(1 + PUSHES_AHEAD);
    let mut pushes = Slide::along(&board, pushes).into_iter();
    let next = pushes.next();
    html! {
        <>
            <FollowHead moves_left={track.as_ref().map(|track| play.metric().measure(track.remaining()))} />
            if follow.is_lost {
                <Lost {board} {pieces} />
            } else {
                { lesson::explanation(page) }
                <Following
                    {follow}
                    {board}
                    {pieces}
                    marks={lesson::marks(page)}
                    {next}
                    ahead={pushes.collect::<Vec<_>>()}
                    is_solved={play.is_solved()}
                    is_at_start={track.as_ref().is_none_or(|track| track.place == 0)}
                    {status}
                    moves_saved={page.game.moves_to_save()}
                />
            }
        </>
    }
}
