//! "Enter a board", and a goal entered in the same way.

use web_sys::{HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::Page;
use super::board::miniature;
use crate::browser::random_seed;
use crate::game::{Action, Notice, Verdict};

/// Up to this many cells, a whole board on one line could also be the first row of a grid.
const LONGEST_ROW_MISTAKEN_FOR_A_BOARD: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Board,
    Goal,
}

#[derive(PartialEq, Properties)]
pub(super) struct EntryProps {
    pub page: Page,
    /// The dialog is closed while there is none.
    pub subject: Option<Subject>,
    pub onclose: Callback<()>,
}

/// Stays mounted while closed, so that the typed text is there to be corrected.
#[component]
pub(super) fn Entry(EntryProps { page, subject, onclose }: &EntryProps) -> Html {
    let game = &page.game;
    let dialog = use_node_ref();
    let (open, is_goal) = (subject.is_some(), *subject == Some(Subject::Goal));
    let (board_draft, goal_draft) = (use_state(AttrValue::default), use_state(AttrValue::default));
    let text = if is_goal { goal_draft } else { board_draft };
    use_effect_with(open, {
        let dialog = dialog.clone();
        move |&open| match dialog.cast::<HtmlDialogElement>() {
            Some(dialog) if open => drop(dialog.show_modal()),
            Some(dialog) => dialog.close(),
            None => {}
        }
    });
    let board = use_memo(((*text).clone(), game.shape(), *subject), |(text, ..)| {
        if is_goal { game.read_goal_entry(text) } else { game.read_entry(text) }.ok()
    });

    use_effect_with(open && !is_goal, {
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
            let text = text.to_string();
            game.dispatch(if is_goal {
                Action::EnterGoal { text, seed: random_seed() }
            } else {
                Action::Enter(text)
            });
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
        Verdict::Notice(Notice::BadEntry(refusal) | Notice::BadGoal(refusal)) => Some(refusal.to_string()),
        _ => None,
    };
    let (title, confirmation, example) = if is_goal {
        ("Enter a goal", "Use this goal", "1 2 3\n8 0 4\n7 6 5")
    } else {
        ("Enter a board", "Use this board", "2 3 4\n1 5 0\n7 6 8")
    };
    html! {
        <dialog class="entry" ref={dialog} aria-labelledby="entry-title" onclose={closed}>
            <h2 id="entry-title">{ title }</h2>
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
                    placeholder={example}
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
                <button class="primary" onclick={submit.reform(|_| ())}>{ confirmation }</button>
            </div>
        </dialog>
    }
}
