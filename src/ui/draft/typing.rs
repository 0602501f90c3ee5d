//! The text box, which may hold several puzzles to choose from.

use web_sys::{File, HtmlElement};
use yew::prelude::*;

use crate::browser::{has_mouse, read_text};
use crate::game::Screen;
use crate::game::draft::{DraftAction, Typed};
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::{Enter, FileButton, IconButton, Slider, Spoken, TextArea, field_help};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct TypingProps {
    pub typed: Typed,
    pub is_ready: bool,
}

#[component]
pub(super) fn Typing(&TypingProps { ref typed, is_ready }: &TypingProps) -> Html {
    let (dispatch, frame) = (use_dispatch(), use_node_ref());
    // On a phone the focus would raise a keyboard over the keypad.
    use_effect_with(frame.clone(), |frame| {
        let field = frame.cast::<HtmlElement>().and_then(|frame| frame.query_selector("textarea").ok()?);
        if let Some(field) = field.filter(|_| has_mouse()) {
            yew::platform::spawn_local(async move {
                _ = wasm_bindgen::JsCast::unchecked_into::<HtmlElement>(field).focus()
            });
        }
    });
    let onenter = {
        let dispatch = dispatch.clone();
        // A whole puzzle on one line has no further row to come, unless it is so short as to be a row itself.
        move |Enter { text, is_forced }| {
            let is_whole = is_ready && !text.trim().contains('\n') && (text.contains('/') || text.len() > 12);
            if is_forced || is_whole {
                dispatch.send(DraftAction::Accept(Screen::Follow));
            }
            is_forced || is_whole
        }
    };
    let onfile = dispatch.later(async |file: File| DraftAction::Load(read_text(&file).await));
    html! {
        <div class="typing" ref={frame}>
            <TextArea
                label={text!("draft-board")}
                placeholder={"2 3 4\n1 5 0\n7 6 8"}
                value={typed.text.clone()}
                is_invalid={typed.chosen().is_some_and(Result::is_err)}
                oninput={dispatch.with(DraftAction::Write)}
                {onenter}
            />
            { field_help(text!("draft-type-help")) }
            <FileButton class="plain" label={text!("draft-open-file")} {onfile} />
            if typed.readings.len() > 1 {
                { chooser(typed, &dispatch.with(DraftAction::Choose)) }
            }
        </div>
    }
}

fn chooser(typed: &Typed, choose: &Callback<usize>) -> Html {
    let (choice, count) = (typed.choice, typed.readings.len());
    let faults = || typed.readings.iter().filter_map(|reading| reading.as_ref().err());
    // The advice already names the fault of the chosen board.
    let warning = faults()
        .next()
        .filter(|_| typed.readings[choice].is_ok())
        .map(|first| text!("draft-unreadable-boards", count = faults().count(), cause = first.to_string()));
    html! {
        <>
            <div class="chooser">
                <IconButton
                    label={text!("draft-previous-board")}
                    icon="previous"
                    is_disabled={choice == 0}
                    onclick={choose.reform(move |_| choice.saturating_sub(1))}
                />
                <Spoken><p>{ text!("draft-board-number", number = choice + 1, count = count) }</p></Spoken>
                <Slider label={text!("draft-which-board")} value={choice} max={count - 1} oninput={choose} />
                <IconButton
                    label={text!("draft-next-board")}
                    icon="next"
                    is_disabled={choice + 1 == count}
                    onclick={choose.reform(move |_| choice + 1)}
                />
            </div>
            <p class="refusal">{ warning }</p>
        </>
    }
}
