//! Entering a board as text, which may hold several boards to choose from.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::entry::{Draft, Edit, EntryAction};
use crate::notation::{Expected, read_boards};
use crate::puzzle::{Board, Shape};
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::{DialogHelp, Enter, IconButton, Miniature, Slider, Spoken, TextArea};
use crate::words::text;

/// Up to this many cells, a whole board on one line could also be the first row of a grid.
const LONGEST_ROW_MISTAKEN_FOR_A_BOARD: usize = 4;

#[derive(PartialEq, Properties)]
pub(super) struct TypingProps {
    pub draft: Rc<Draft>,
    pub is_goal: bool,
    pub preview: Option<Board>,
    pub is_refused: bool,
    /// The shape of a flat list that fits no square.
    pub shape_in_play: Shape,
    pub required_shape: Option<Shape>,
}

#[component]
pub(super) fn Typing(props: &TypingProps) -> Html {
    let dispatch = use_dispatch();
    let &TypingProps { ref draft, shape_in_play, required_shape, .. } = props;
    let oninput = dispatch.with(|text| EntryAction::Edit(Edit::Write(text)));
    let onenter = move |Enter { text, is_forced }| {
        let fits = |board: Board| required_shape.is_none_or(|shape| shape == board.shape());
        let submits = is_forced || board_on_one_line(&text, shape_in_play).is_some_and(fits);
        if submits {
            dispatch.send(EntryAction::Submit);
        }
        submits
    };
    html! {
        <>
            <DialogHelp text={text!("entry-type-help")} />
            <div class="entry-fields">
                <TextArea
                    label={text!("entry-tiles")}
                    placeholder={if props.is_goal { "1 2 3\n8 0 4\n7 6 5" } else { "2 3 4\n1 5 0\n7 6 8" }}
                    value={draft.text.clone()}
                    is_invalid={props.is_refused}
                    {oninput}
                    {onenter}
                />
                if let Some(board) = props.preview.clone() {
                    <Miniature is_goal={props.is_goal} {board} label={text!("entry-preview")} />
                }
            </div>
            if draft.readings.len() > 1 {
                <BoardChooser {draft} />
            }
        </>
    }
}

/// The board, if the text is a whole one on a single line. Enter then uses it, instead of breaking the line.
fn board_on_one_line(text: &str, shape_in_play: Shape) -> Option<Board> {
    if text.trim().contains('\n') {
        return None;
    }
    let read = |size| read_boards(text, Expected::any_tiles(size)).next()?.ok();
    let board = read(None).or_else(|| read(Some(shape_in_play)))?.board().clone();
    (board.shape().cells() > LONGEST_ROW_MISTAKEN_FOR_A_BOARD || text.contains('/')).then_some(board)
}

#[derive(PartialEq, Properties)]
struct BoardChooserProps {
    draft: Rc<Draft>,
}

#[component]
fn BoardChooser(BoardChooserProps { draft }: &BoardChooserProps) -> Html {
    let choose = use_dispatch().with(|choice| EntryAction::Edit(Edit::Choose(choice)));
    let choice = draft.choice;
    let count = draft.readings.len();
    let faults = || draft.readings.iter().filter_map(|reading| reading.as_ref().err());
    // The verdict already names the fault of the chosen board.
    let warning = faults()
        .next()
        .filter(|_| draft.readings[choice].is_ok())
        .map(|first| text!("entry-unreadable-boards", count = faults().count(), cause = first.to_string()));
    html! {
        <>
            <div class="entry-chooser">
                <IconButton
                    label={text!("entry-previous-board")}
                    icon="previous"
                    is_disabled={choice == 0}
                    onclick={choose.reform(move |_| choice.saturating_sub(1))}
                />
                <Spoken><p>{ text!("entry-board-number", number = choice + 1, count = count) }</p></Spoken>
                <Slider label={text!("entry-which-board")} value={choice} max={count - 1} oninput={&choose} />
                <IconButton
                    label={text!("entry-next-board")}
                    icon="next"
                    is_disabled={choice + 1 == count}
                    onclick={choose.reform(move |_| choice + 1)}
                />
            </div>
            <p class="refusal">{ warning }</p>
        </>
    }
}
