//! The ways back to an earlier game, export and import, and trouble with the browser's storage.

mod earlier;
mod thumbnail;

use earlier::{EarlierGame, Summary};
use web_sys::File;
use yew::prelude::*;

use super::dispatch::Dispatch;
use super::widgets::{FileButton, Spoken};
use crate::browser::{download, read_backup};
use crate::game::Page;
use crate::game::saved::{SavedAction, Trouble};
use crate::words::text;

pub(super) fn list(page: &Page) -> Option<Html> {
    page.library().listed().next()?;
    Some(html! {
        <div role="group" aria-label={text!("saved-list")}>
            <p class="label">{ text!("saved-list") }</p>
            <>
                for game in page.library().listed() {
                    <EarlierGame key={game.id.0} summary={Summary::of(game)} />
                }
            </>
        </div>
    })
}

pub(super) fn backup(page: &Page, dispatch: &Dispatch) -> Html {
    let (snapshot, name) = (page.snapshot(), format!("slidestar-{}.json", page.today()));
    let onfile = dispatch.later(async |file: File| SavedAction::Import(read_backup(&file).await));
    html! {
        <div role="group" aria-label={text!("saved-backup")}>
            <p class="aside">{ text!("saved-backup-help") }</p>
            <div class="setting-buttons">
                <button onclick={move |_| download(&name, &snapshot.export())}>{ text!("saved-export") }</button>
                <FileButton label={text!("saved-import")} {onfile} />
            </div>
        </div>
    }
}

pub(super) fn warning(page: &Page) -> Html {
    html! {
        <Spoken class="warning">
            if let Some(trouble) = page.trouble() {
                <p>{ if trouble == Trouble::CannotSave { text!("saved-cannot-save") } else { text!("saved-set-aside") } }</p>
            }
        </Spoken>
    }
}
