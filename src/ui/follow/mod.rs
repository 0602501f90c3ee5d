//! The third step of Solve my puzzle: the moves, large enough to read from beside a real puzzle.

mod ahead;
mod keys;
mod lost;
mod pace;
mod screen;

pub(super) use ahead::marks;
pub(super) use keys::action_for;
use lost::Lost;
use screen::Following;
use yew::prelude::*;

use super::widgets::ScreenHead;
use super::{lesson, route, watch};
use crate::game::{Page, Screen};
use crate::words::text;

/// `stage` is the board in play, and `verdict` the line that says how long the route is. `watching` is
/// the line about watching the real puzzle.
pub(super) fn view(page: &Page, stage: Html, verdict: Html, watching: Html) -> Html {
    let (game, follow) = (page.game(), page.follow());
    let instruction = follow.instruction(game);
    html! {
        <>
            <ScreenHead screen={Screen::Follow} title={title(page).filter(|_| instruction.is_some()).unwrap_or_else(|| text!("follow-title"))}>
                { verdict }
            </ScreenHead>
            { stage }
            <div class="following">
                { lesson::explanation(page) }
                <Following
                    {follow}
                    {instruction}
                    moves_made={game.play.history().moves_made()}
                    has_pieces={game.play.cutout.is_some()}
                    can_go_back={follow.can_go_back(game)}
                    is_covered={page.dialog().is_some()}
                    saved={game.moves_to_save()}
                    is_watched={page.watch().is_following()}
                    remark={watch::remark(page)}
                >
                    { route::search(page) }
                    { route::button(page) }
                </Following>
                { watching }
                { route::facts(page) }
            </div>
        </>
    }
}

pub(super) fn lost(page: &Page, stage: Html) -> Html {
    let (game, follow) = (page.game(), page.follow());
    html! {
        <Lost
            can_go_back={follow.can_go_back(game)}
            place={title(page)}
            refusal={page.refusal().cloned()}
        >
            { stage }
        </Lost>
    }
}

/// How far along the route the next step is.
fn title(page: &Page) -> Option<String> {
    let track = page.game().track().filter(|track| track.next_slide().is_some())?;
    let length = track.steps.length();
    Some(text!(
        "playback-place",
        number = track.steps_made() + 1,
        length = length.count,
        unit = length.metric
    ))
}
