//! "How the search found it": the panel under the route.

mod estimate;
mod figures;
mod iterations;
mod race;
mod routes;
mod steps;
mod tree;

use gloo_timers::callback::Interval;
use web_sys::{Element, HtmlSelectElement};
use yew::prelude::*;

use super::icons::icon;
use super::{Page, PageProps, aria_disabled, option};
use crate::engine::study::Method;
use crate::game::explorer::{ESTIMATES, Explore, Section};
use crate::game::{Action, Route};

const MILLISECONDS_PER_VISIT: u32 = 300;

const NO_TABLES: &str = "This panel uses the small pattern tables, which boards above 16 cells do not have. \
                         Choose another estimate.";

#[component]
pub(super) fn ExplorerView(PageProps { page }: &PageProps) -> Html {
    let (explorer, shown) = (page.game.explorer(), page.game.explored_route());
    let panel = use_node_ref();
    let openings_seen = use_mut_ref(|| 0);
    use_effect({
        let (panel, openings) = (panel.clone(), explorer.openings);
        move || {
            let Some(panel) = panel.cast::<Element>() else { return };
            if openings_seen.replace(openings) != openings {
                panel.scroll_into_view();
            }
        }
    });
    let walk = &explorer.findings.walk;
    use_effect_with((walk.visited().len(), explorer.section, walk.trace().map(|trace| trace.bound)), {
        let panel = panel.clone();
        move |_| steps::scroll_to_present(&panel)
    });
    let game = page.game.dispatcher();
    use_effect_with(walk.is_running && shown.is_some(), move |&runs| {
        let tick = move || game.dispatch(Action::Explore(Explore::Tick));
        let clock = runs.then(|| Interval::new(MILLISECONDS_PER_VISIT, tick));
        || drop(clock)
    });

    let Some((route, place)) = shown else { return Html::default() };
    let onclick = page.on_click(Action::Explore(Explore::Toggle));
    html! {
        <section class="card explorer" aria-labelledby="explorer-title" ref={panel}>
            <h2 id="explorer-title">
                <button class="plain" aria-expanded={explorer.is_open.to_string()} {onclick}>
                    { "How the search found it" }{ icon("next") }
                </button>
            </h2>
            if explorer.is_open {
                { contents(page, route, place) }
            }
        </section>
    }
}

fn contents(page: &Page, route: &Route, place: usize) -> Html {
    let explorer = page.game.explorer();
    let tab = |section: Section| {
        let onclick = page.on_click(Action::Explore(Explore::Show(section)));
        html! {
            <button aria-pressed={(section == explorer.section).to_string()} {onclick}>{ section.name() }</button>
        }
    };
    let parts = match explorer.section {
        Section::Iterations => iterations::view(page),
        Section::Estimate => estimate::view(page, route, place),
        Section::Steps => steps::view(page, route.start()),
        Section::Race => race::view(page),
        Section::Routes => routes::view(page, route),
    };
    let tabs = element("div", "tabs", Section::ALL.map(tab).into());
    let body = html! { <div class="lesson" key={explorer.section.name()}>{ for parts }</div> };
    element("div", "", vec![tabs, body])
}

fn chooser(page: &Page) -> Html {
    let (game, chosen) = (page.game.dispatcher(), page.game.explorer().method());
    let onchange = move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some(&method) = ESTIMATES.get(index as usize) {
            game.dispatch(Action::Explore(Explore::Choose(method)));
        }
    };
    let options =
        ESTIMATES.map(|method| option(method.name().into(), title(method).into(), method == chosen));
    html! { <label class="chooser">{ "Estimate" }<select {onchange}>{ for options }</select></label> }
}

/// An IDA* goes by the name of its estimate.
fn title(method: Method) -> &'static str {
    match method {
        Method::BreadthFirst => "Breadth-first search",
        Method::Deepening => "Iterative deepening",
        Method::AStar => "A* · Manhattan distance",
        Method::IdaMisplaced => "Misplaced tiles",
        Method::IdaManhattan => "Manhattan distance",
        Method::IdaLinearConflict => "Linear conflicts",
        Method::IdaTables => "Pattern tables",
    }
}

// Each `html!` expands to its own code. The panel has many plain elements, so they share these.

fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    html! { <@{tag} {class}>{ for children }</@> }
}

fn text(tag: &'static str, class: &'static str, words: &str) -> Html {
    element(tag, class, vec![words.into()])
}

fn paragraph(words: &str) -> Html {
    text("p", "", words)
}

/// The result of a section. A screen reader hears it only once it has stopped changing.
fn outcome(words: &str, is_settled: bool) -> Html {
    html! { <p class="outcome" aria-live={if is_settled { "polite" } else { "off" }}>{ words }</p> }
}

fn button(page: &Page, class: &'static str, label: &str, action: Explore, is_enabled: bool) -> Html {
    let onclick = page.on_click(Action::Explore(action));
    html! { <button {class} aria-disabled={aria_disabled(!is_enabled)} {onclick}>{ label }</button> }
}

/// A box with its own scroll bars. In it the arrow keys scroll, and slide no tile.
fn scroller(class: &'static str, name: &'static str, content: Html) -> Html {
    let onkeydown = |event: KeyboardEvent| event.stop_propagation();
    html! { <div {class} role="group" aria-label={name} tabindex="0" {onkeydown}>{ content }</div> }
}
