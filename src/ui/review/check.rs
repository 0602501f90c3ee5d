//! "Check an answer".

use web_sys::File;
use yew::prelude::*;

use crate::browser::read_text;
use crate::game::Action;
use crate::game::review::ReviewAction;
use crate::notation::Reading;
use crate::puzzle::Board;
use crate::ui::dispatch::{Dispatch, use_dispatch};
use crate::ui::widgets::{DialogFoot, Enter, FileButton, Miniature, Select, TextArea, field_help};
use crate::words::text;

const NOTATIONS: [Option<Reading>; 5] =
    [None, Some(Reading::Blank), Some(Reading::Tile), Some(Reading::Numbers), Some(Reading::Boards)];

fn notation_name(notation: Option<Reading>) -> String {
    match notation {
        None => text!("review-notation-automatic"),
        Some(Reading::Blank) => text!("review-notation-blank"),
        Some(Reading::Tile) => text!("review-notation-tile"),
        Some(Reading::Numbers) => text!("review-notation-numbers"),
        Some(Reading::Boards) => text!("review-notation-boards"),
    }
}

pub(in crate::ui) fn file_opener(dispatch: &Dispatch) -> Callback<File> {
    dispatch.later(async |file: File| ReviewAction::Load(read_text(&file).await))
}

#[derive(PartialEq, Properties)]
pub(super) struct CheckFormProps {
    pub start: Board,
    pub typed: AttrValue,
    pub notation: Option<Reading>,
    /// Why the moves could not be checked.
    pub refusal: Option<String>,
}

#[component]
pub(super) fn CheckForm(props: &CheckFormProps) -> Html {
    let dispatch = use_dispatch();
    let onenter = {
        let dispatch = dispatch.clone();
        move |Enter { is_forced, .. }| {
            if is_forced {
                dispatch.send(ReviewAction::Check);
            }
            is_forced
        }
    };
    html! {
        <>
            { field_help(text!("review-check-help")) }
            <div class="answer-fields">
                <TextArea
                    label={text!("review-moves")}
                    placeholder={text!("review-example")}
                    value={&props.typed}
                    is_invalid={props.refusal.is_some()}
                    oninput={dispatch.with(|text: String| ReviewAction::Type(text.into()))}
                    {onenter}
                />
                <Miniature board={props.start.clone()} label={text!("review-start")} />
            </div>
            <label class="setting">
                { text!("review-notation") }
                <Select
                    label={text!("review-notation")}
                    options={NOTATIONS.map(notation_name).to_vec()}
                    chosen={NOTATIONS.iter().position(|&notation| notation == props.notation).unwrap_or(0)}
                    onchange={dispatch.with(|index: usize| ReviewAction::ChooseNotation(NOTATIONS[index]))}
                />
            </label>
            <DialogFoot
                extra={html! { <FileButton label={text!("review-open-file")} onfile={file_opener(&dispatch)} /> }}
                refusal={props.refusal.clone()}
                confirm={text!("review-check")}
                onconfirm={dispatch.on(ReviewAction::Check)}
                onclose={dispatch.on(Action::Close)}
            />
        </>
    }
}
