//! The list of earlier games, export and import, and what the page has to say about its storage.

mod earlier;
mod thumbnail;

pub(super) use earlier::ROWS_PER_PAGE;
use earlier::{EarlierGames, Summary};
use web_sys::File;
use yew::prelude::*;

use super::dispatch::{Dispatch, use_dispatch};
use super::widgets::{FileButton, Spoken};
use crate::browser::read_backup;
use crate::game::saved::{Imported, SavedAction, Trouble};
use crate::game::{Dialog, Page};
use crate::words::text;

pub(super) fn list(page: &Page) -> Html {
    let library = page.library();
    let games =
        library.listed.as_ref().map(|games| games.iter().map(|game| Summary::of(game)).collect::<Vec<_>>());
    html! { <EarlierGames {games} has_more={library.has_more_to_list} /> }
}

pub(super) fn backup(dispatch: &Dispatch) -> Html {
    let read = async |file: File| {
        SavedAction::Import(read_backup(&file).await.and_then(|text| Imported::read(&text)))
    };
    html! {
        <div role="group" aria-label={text!("saved-backup")}>
            <p class="aside">{ text!("saved-backup-help") }</p>
            <div class="setting-buttons">
                <button onclick={dispatch.on(SavedAction::Export)}>{ text!("saved-export") }</button>
                <FileButton label={text!("saved-import")} onfile={dispatch.later(read)} />
            </div>
        </div>
    }
}

pub(super) fn warning(page: &Page) -> Html {
    html! {
        <Spoken class="warning">
            if page.library().is_taken_over {
                <p>{ text!("saved-taken-over") }</p>
            }
            if page.trouble() == Some(Trouble::CannotSave) {
                <CannotSave />
            } else if page.trouble() == Some(Trouble::SetAside) {
                <p>{ text!("saved-set-aside") }</p>
            }
        </Spoken>
    }
}

#[component]
fn CannotSave() -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="cannot-save">
            <p>{ text!("saved-cannot-save") }</p>
            <button onclick={dispatch.on(SavedAction::Export)}>{ text!("saved-export-all") }</button>
            <button onclick={dispatch.on(Dialog::Games)}>{ text!("saved-make-room") }</button>
        </div>
    }
}
