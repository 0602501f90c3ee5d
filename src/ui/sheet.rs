//! The one dialog, and the parts that its contents share.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::parts::{block, list};
use super::{Page, check, entry, follow, shuffles};
use crate::browser::has_mouse;
use crate::game::{Action, Game, Refusal, Sheet, Verdict};

#[hook]
pub(super) fn use_sheet(page: &Page) -> Html {
    let (dialog, sheet) = (use_node_ref(), page.game.sheet());
    use_effect_with((sheet, page.game.follow().map(|follow| follow.is_lost)), {
        let dialog = dialog.clone();
        move |(sheet, _)| show(&dialog, sheet.is_some()).unwrap_or_default()
    });
    let game = page.game.dispatcher();
    // The event also follows a change of sheet, but by then the dialog is open again.
    let onclose = move |event: Event| {
        if !event.target_unchecked_into::<HtmlDialogElement>().open() && sheet.is_some() {
            game.dispatch(Action::CloseSheet);
        }
    };
    let (title, contents) = match sheet {
        None => ("", Vec::new()),
        Some(Sheet::Board) if page.game.follow().is_some() => ("Correct the board", entry::view(page)),
        Some(Sheet::Board) => ("Enter a board", entry::view(page)),
        Some(Sheet::Goal) => ("Enter a goal", entry::view(page)),
        Some(Sheet::Moves) => ("Check my moves", check::view(page)),
        Some(Sheet::Shuffles) => ("New game", shuffles::view(page)),
        Some(Sheet::Follow) => ("Follow along", follow::view(page)),
    };
    let takes_files = matches!(sheet, Some(Sheet::Board | Sheet::Goal));
    let open_file = entry::file_opener(page);
    let ondrop = move |event: DragEvent| {
        if let Some(file) =
            event.data_transfer().and_then(|data| data.files()?.get(0)).filter(|_| takes_files)
        {
            event.prevent_default();
            open_file.emit(file);
        }
    };
    let ondragover = takes_files.then_some(|event: DragEvent| event.prevent_default());
    let class = if sheet == Some(Sheet::Follow) { "follow" } else { "sheet" };
    html! {
        <dialog {class} ref={dialog} aria-labelledby="sheet-title" {onclose} {ondrop} {ondragover}>
            <h2 id="sheet-title">{ title }</h2>
            { list(contents) }
        </dialog>
    }
}

/// A text field takes the focus only where that raises no keyboard over the other ways of entering.
fn show(dialog: &NodeRef, is_open: bool) -> Option<()> {
    let dialog = dialog.cast::<HtmlDialogElement>()?;
    dialog.close();
    is_open.then(|| dialog.show_modal())?.ok()?;
    let wanted = if has_mouse() { "textarea, .push, .lost button" } else { ".push, .lost button" };
    dialog.query_selector(wanted).ok()??.unchecked_into::<HtmlElement>().focus().ok()
}

pub(super) fn help(words: &'static str) -> Html {
    html! { <p id="sheet-help">{ words }</p> }
}

pub(super) fn refusal(game: &Game) -> Option<&Refusal> {
    if let Verdict::Notice(notice) = game.verdict() { notice.refusal() } else { None }
}

/// Why the sheet's contents were refused, if they were, and its buttons.
pub(super) fn foot(page: &Page, extra: Html, confirm: Html) -> Html {
    let why = refusal(&page.game).map(Refusal::to_string).unwrap_or_default();
    let buttons = block("sheet-buttons", vec![extra, page.button("Close", Action::CloseSheet), confirm]);
    html! { <div class="sheet-foot"><p class="refusal" role="alert">{ why }</p>{ buttons }</div> }
}
