//! "Enter a board".

use web_sys::{HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::Page;
use super::board::miniature;
use crate::game::{Action, Notice, Verdict};

/// Up to this many cells, a whole board on one line could also be the first row of a grid.
const LONGEST_ROW_MISTAKEN_FOR_A_BOARD: usize = 4;

#[derive(PartialEq, Properties)]
pub(super) struct EntryProps {
    pub page: Page,
    pub open: bool,
    pub onclose: Callback<()>,
}

/// Stays mounted while closed, so that the typed text is there to be corrected.
#[component]
pub(super) fn Entry(EntryProps { page, open, onclose }: &EntryProps) -> Html {
    let game = &page.game;
    let dialog = use_node_ref();
    let text = use_state(|| AttrValue::Static(""));
    use_effect_with(*open, {
        let dialog = dialog.clone();
        move |&open| match dialog.cast::<HtmlDialogElement>() {
            Some(dialog) if open => drop(dialog.show_modal()),
            Some(dialog) => dialog.close(),
            None => {}
        }
    });
    let board = use_memo(((*text).clone(), game.shape()), |(text, _)| game.read_entry(text).ok());

    use_effect_with(*open, {
        let (game, text, typed) = (game.clone(), text.clone(), (*board).clone());
        move |&open| {
            // An unsolvable board from a link is there to be corrected too. A draft is never replaced.
            let stale = text.is_empty() || typed.is_some_and(|typed| typed != *game.board());
            if open && stale && game.verdict() == Verdict::Notice(&Notice::NoRoute) {
                text.set(game.board().to_string().replace(',', " ").replace('/', "\n").into());
            }
        }
    });

    let submit = {
        let (game, text, onclose) = (game.dispatcher(), (*text).clone(), onclose.clone());
        let readable = board.is_some();
        Callback::from(move |()| {
            game.dispatch(Action::Enter(text.to_string()));
            if readable {
                onclose.emit(());
            }
        })
    };
    let is_whole_line = !text.trim().contains('\n')
        && (*board).as_ref().is_some_and(|board| {
            board.shape().cells() > LONGEST_ROW_MISTAKEN_FOR_A_BOARD || text.contains('/')
        });
    let onkeydown = {
        let submit = submit.clone();
        move |event: KeyboardEvent| {
            let submits = event.ctrl_key() || event.meta_key() || (is_whole_line && !event.shift_key());
            if event.key() == "Enter" && submits {
                event.prevent_default();
                submit.emit(());
            }
        }
    };
    let oninput = {
        let (text, game) = (text.setter(), game.dispatcher());
        move |event: InputEvent| {
            text.set(event.target_unchecked_into::<HtmlTextAreaElement>().value().into());
            game.dispatch(Action::DismissRefusal);
        }
    };
    let closed = {
        let (game, onclose) = (game.dispatcher(), onclose.clone());
        move |_| {
            game.dispatch(Action::DismissRefusal);
            onclose.emit(());
        }
    };
    let refusal = match game.verdict() {
        Verdict::Notice(Notice::BadEntry(refusal)) => Some(refusal.to_string()),
        _ => None,
    };
    html! {
        <dialog class="entry" ref={dialog} aria-labelledby="entry-title" onclose={closed}>
            <h2 id="entry-title">{ "Enter a board" }</h2>
            <p id="entry-help">
                { "Type or paste the tiles row by row, with 0 or x for the gap. One line will do: " }
                <code>{ "2 3 4 1 5 x 7 6 8" }</code>
            </p>
            <div class="entry-fields">
                <textarea
                    aria-label="Tiles"
                    aria-describedby="entry-help"
                    aria-invalid={refusal.is_some().to_string()}
                    rows="5"
                    placeholder="2 3 4\n1 5 0\n7 6 8"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    value={(*text).clone()}
                    {oninput}
                    {onkeydown}
                />
                // Unlike an `Option`, `if` keeps its place, so Yew does not rebuild the field before it.
                if let Some(board) = &*board {
                    { miniature(board, "Preview") }
                }
            </div>
            <p class="refusal" role="alert">{ refusal }</p>
            <div class="entry-buttons">
                <button onclick={onclose.reform(|_| ())}>{ "Close" }</button>
                <button class="primary" onclick={submit.reform(|_| ())}>{ "Use this board" }</button>
            </div>
        </dialog>
    }
}
