//! Solve: its button, the search under way, and the route that it finds.

mod button;
mod panel;
mod prospects;
mod search;

use button::SolveButton;
use panel::{Facts, RouteDetails, RoutePanel};
pub(super) use prospects::Offer;
use prospects::Prospects;
use search::search_card;
use yew::prelude::*;

use crate::game::Page;
use crate::game::route::SearchStage;

pub(super) fn button(page: &Page) -> Html {
    let game = page.game();
    let is_answered = game.track().is_some() || game.play.is_solved() || !game.play.is_solvable();
    html! { <SolveButton can_cancel={page.can_cancel()} is_quiet={is_answered || game.is_scored()} /> }
}

pub(super) fn panel(page: &Page) -> Option<Html> {
    let game = page.game();
    let (route, place) = game.route()?;
    let improvable = game.solving().filter(|solving| solving.can_improve(&game.play));
    let details = html! {
        <RouteDetails {route} {place}>
            <Offer saved={game.moves_to_save()} />
            if let Some(solving) = improvable {
                <Prospects
                    stage={solving.stage()}
                    table_bytes={page.tables().bytes_to_build()}
                    forecast={solving.answer().and_then(|answer| answer.forecast)}
                />
            }
        </RouteDetails>
    };
    panel_with(page, details)
}

pub(super) fn facts(page: &Page) -> Option<Html> {
    page.game().route().map(|(route, _)| html! { <Facts {route} /> })
}

/// Only the next move and the controls of playback.
pub(super) fn brief_panel(page: &Page) -> Option<Html> {
    panel_with(page, Html::default())
}

fn panel_with(page: &Page, details: Html) -> Option<Html> {
    let game = page.game();
    let (route, place) = game.route()?;
    Some(html! {
        <RoutePanel {route} {place} is_playing={page.is_playing()} settings={page.settings()}>
            { details }
        </RoutePanel>
    })
}

/// The search that Solve has begun, until it has a route.
pub(super) fn search(page: &Page) -> Option<Html> {
    page.game().search_stage().map(search_card)
}

/// Tables that are being built for anything but Solve.
pub(super) fn other_tables(page: &Page) -> Option<Html> {
    let percent = page.tables().percent_built().filter(|_| page.game().search_stage().is_none())?;
    Some(search_card(SearchStage::Building { percent }))
}
