//! `&embed`: one board and its playback, inside someone else's page.

use yew::prelude::*;

use super::dispatch::Dispatch;
use super::route;
use super::widgets::Clip;
use crate::browser::address;
use crate::engine::TablePolicy;
use crate::game::link::start_fragment;
use crate::game::route::RouteAction;
use crate::game::{Action, Notice, Page, Verdict};
use crate::words::text;

/// `stage` and `status` are those of the full page.
pub(super) fn view(page: &Page, stage: Html, status: Html, dispatch: &Dispatch) -> Html {
    let full_page = address::with_fragment(&start_fragment(&page.game().play, TablePolicy::default()));
    let is_off_route = page.game().route().is_none_or(|(route, _)| route.start() != page.game().play.start());
    let restart = {
        let dispatch = dispatch.clone();
        move |_| {
            dispatch.send(Action::Restart);
            dispatch.send(RouteAction::Solve);
        }
    };
    html! {
        <main>
            // The game behind a link that cannot be opened is not the author's.
            if matches!(page.verdict(), Verdict::Notice(Notice::BadLink(_))) {
                { status }
            } else {
                { stage }
                { status }
                // A visitor who has moved off the route can have a new one.
                { route::brief_panel(page).unwrap_or_else(|| html! { <div class="controls">{ route::button(page) }</div> }) }
                <div class="embed-foot">
                    if is_off_route && !page.game().play.history().is_empty() {
                        <button class="plain" onclick={restart}>{ text!("records-restart") }</button>
                    }
                    <h1><a href={full_page} target="_blank">{ text!("embed-open") }</a></h1>
                </div>
            }
        </main>
    }
}

/// The line that embeds the puzzle which `fragment` names. An address has no character that would end the attribute.
pub(super) fn frame(fragment: &str) -> Clip {
    let (source, title) = (address::with_fragment(&format!("{fragment}&embed")), text!("embed-title"));
    let line = format!(
        r#"<iframe src="{source}" title="{title}" width="320" height="480" loading="lazy" style="border:0"></iframe>"#
    );
    Clip::new(text!("embed-code"), line)
}
