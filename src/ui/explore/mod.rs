//! "How the search found it": the panel under the route.

mod breakdown;
mod figures;
mod heuristics;
mod iterations;
mod methods;
mod panel;
mod race;
mod race_plot;
mod race_set;
mod routes;
mod scroll;
mod steps;
mod tree;

use heuristics::Heuristics;
use iterations::Iterations;
use panel::Panel;
use race::RaceTable;
use race_set::{RaceChoice, RaceOnSet};
use routes::ShortestRoutes;
use steps::Steps;
use yew::prelude::*;

use crate::game::Page;
use crate::game::explore::Section;
use crate::game::route::Route;

/// The pace of a running walk through the search.
pub(super) const MILLISECONDS_PER_VISIT: u32 = 300;

pub(super) fn view(page: &Page) -> Html {
    let explorer = page.explorer();
    let route = page.explored_route();
    html! {
        <Panel
            has_route={route.is_some()}
            is_open={explorer.is_open}
            openings={explorer.openings}
            section={explorer.view.section}
        >
            if let Some((route, place)) = route.filter(|_| explorer.is_open) {
                { open_section(page, route, place) }
            }
        </Panel>
    }
}

fn open_section(page: &Page, route: &Route, place: usize) -> Html {
    let explorer = page.explorer();
    let findings = &explorer.findings;
    let method = explorer.method();
    match explorer.view.section {
        Section::Iterations => html! { <Iterations {method} effort={findings.iterations.clone()} /> },
        Section::Estimate => html! {
            <Heuristics
                {method}
                along={findings.estimates.clone()}
                board={page.game().play.board().clone()}
                {place}
                is_shortest={route.solution().is_optimal()}
            />
        },
        Section::Steps => {
            html! { <Steps {method} start={route.start().clone()} walk={findings.walk.clone()} /> }
        }
        Section::Race => html! {
            <>
                <RaceChoice is_set={explorer.race_set.is_shown} />
                if explorer.race_set.is_shown {
                    <RaceOnSet set={explorer.race_set.clone()} />
                } else {
                    <RaceTable race={findings.race.clone()} />
                }
            </>
        },
        Section::Routes => html! {
            <ShortestRoutes
                solution={route.solution().clone()}
                start={route.start().clone()}
                board={page.game().play.board().clone()}
                next_tile={route.steps().slides().get(place).map(|slide| slide.tile)}
                routes={findings.routes.clone().unwrap_or_default()}
                has_counted={findings.has_counted}
            />
        },
    }
}
