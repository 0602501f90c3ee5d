//! What can still be done about a route that is not proven shortest.

use yew::prelude::*;

use super::{Page, numbers};
use crate::game::{Action, Outlook, Progress};

pub(super) fn view(page: &Page) -> Html {
    let game = &page.game;
    html! {
        <>
            <div aria-live="polite">
                if let Some(saved) = game.shortcut() {
                    <div class="prospect offer">
                        <p><b>{ format!("From here, another route saves {}", numbers::moves(saved)) }</b></p>
                        <button class="plain" onclick={page.on_click(Action::TakeShortcut)}>{ "Take it" }</button>
                    </div>
                }
            </div>
            if let Some(outlook) = game.outlook() {
                <div class="prospect" role="group" aria-label="Search">
                    if let Some(progress) = game.progress() {
                        { searching(progress, outlook) }
                    } else {
                        <p>{ cost(outlook) }</p>
                        <button onclick={page.on_click(Action::KeepGoing)}>{ "Keep going" }</button>
                    }
                </div>
            }
        </>
    }
}

fn searching(progress: Progress, outlook: Outlook) -> Html {
    let (title, percent, detail) = match progress {
        Progress::Building { percent } => {
            let size = outlook.table_bytes.map(|bytes| format!(" {}", numbers::megabytes(bytes as u64)));
            ("Building the tables for a proof.", Some(percent.to_string()), size)
        }
        _ => ("Looking for a shorter route.", None, forecast(outlook)),
    };
    html! {
        <div>
            <p><b>{ title }</b>{ detail.unwrap_or_default() }</p>
            <progress max="100" value={percent} aria-label="Progress" />
        </div>
    }
}

fn cost(outlook: Outlook) -> String {
    match outlook.table_bytes {
        Some(bytes) => format!(
            "Going on first builds {} of tables, which can take a minute.",
            numbers::megabytes(bytes as u64)
        ),
        None => format!("There may be a shorter route.{}", forecast(outlook).unwrap_or_default()),
    }
}

/// A forecast made without the tables says little of the search with them.
fn forecast(outlook: Outlook) -> Option<String> {
    let seconds = outlook.seconds.filter(|_| outlook.table_bytes.is_none())?;
    Some(format!(" A proof would take {}.", numbers::rough_duration(seconds)))
}
