//! The keys that fill or change a cell, on the screen and on a keyboard.

use std::rc::Rc;

use yew::prelude::*;

use super::cells::looks;
use crate::game::draft::{Alphabet, Draft, DraftAction, Edit, Key, Side};
use crate::notation::Cell;
use crate::puzzle::Shape;
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::{IconButton, Select, SizeSelect, shape_style};
use crate::words::text;

const ALPHABETS: [Alphabet; 3] = [Alphabet::Numbers, Alphabet::Letters, Alphabet::Colours];

#[derive(PartialEq, Properties)]
pub(super) struct TileChoiceProps {
    pub shape: Shape,
    pub alphabet: Option<Alphabet>,
}

/// The size of a board that is tapped in, and what its tiles show.
#[component]
pub(super) fn TileChoice(props: &TileChoiceProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="tile-choice">
            <Select
                label={text!("draft-alphabet")}
                options={vec![text!("draft-numbers"), text!("draft-letters"), text!("draft-colours")]}
                chosen={props.alphabet.unwrap_or_default() as usize}
                onchange={dispatch.with(|index: usize| DraftAction::Edit(Edit::Spell(ALPHABETS[index])))}
            />
            <SizeSelect chosen={props.shape} onchange={dispatch.with(|shape| DraftAction::Edit(Edit::Resize(shape)))} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct KeypadViewProps {
    pub draft: Rc<Draft>,
}

#[component]
pub(super) fn KeypadView(KeypadViewProps { draft }: &KeypadViewProps) -> Html {
    let (dispatch, sheet, keypad) = (use_dispatch(), &draft.sheet, &draft.keypad);
    let press = |key| dispatch.on(DraftAction::Edit(Edit::Press(key)));
    let under_cursor = keypad.cursor(sheet).map(|(side, cell)| sheet.cells(side).swap_remove(cell));
    let key = |(tile, is_on_offer): (Cell, bool)| {
        let (class, style, contents) = looks(Some(&tile), sheet.shape, sheet.pieces.as_ref());
        let onclick = press(Key::Tile(tile.clone()));
        match tile {
            _ if !is_on_offer => html! { <div /> },
            Cell::Any => html! { <button class="wide" {onclick}>{ text!("draft-any") }</button> },
            Cell::Blank => html! { <button {onclick}>{ text!("draft-gap") }</button> },
            _ => {
                html! { <button {class} {style} aria-label={sheet.pieces.as_ref().map(|_| text!("draft-absent-piece"))} {onclick}>{ contents }</button> }
            }
        }
    };
    html! {
        <div class={classes!("keypad", sheet.pieces.as_ref().map(|_| "pictured"))} style={shape_style(sheet.shape)} role="group" aria-label={text!("draft-keys")}>
            <>{ for keypad.keys(sheet).into_iter().map(key) }</>
            if under_cursor == Some(None) {
                <IconButton label={text!("draft-erase")} icon="erase" onclick={press(Key::Erase)} />
            } else {
                if sheet.is_jigsaw() && keypad.cursor(sheet).is_some_and(|(side, _)| side == Side::Goal) {
                    <button class="wide" onclick={press(Key::Keep)}>{ text!("draft-keep") }</button>
                }
                if under_cursor.flatten().is_some_and(|cell| cell.is_tile()) && sheet.pieces.is_some() {
                    <button class="wider" aria-pressed={keypad.is_pairing.to_string()} onclick={press(Key::Alike)}>{ text!("draft-alike") }</button>
                }
                <button class="wide" onclick={dispatch.on(DraftAction::Edit(Edit::Done))}>{ text!("draft-done") }</button>
            }
        </div>
    }
}

/// The keyboard works as the keypad does. While cells are being filled, Space only ends a number, wherever the focus is.
pub(in crate::ui) fn action_for(event: &KeyboardEvent, draft: &Draft) -> Option<DraftAction> {
    let (sheet, keypad, key) = (&draft.sheet, &draft.keypad, event.key());
    if event.ctrl_key() || event.meta_key() {
        return (key == "z").then_some(DraftAction::Undo);
    }
    let (side, cursor) = keypad.cursor(sheet).filter(|_| draft.refusal().is_none())?;
    let key = match key.as_str() {
        "Escape" => return Some(DraftAction::Edit(Edit::Done)),
        "Backspace" => Key::Erase,
        " " | "," | "Enter" if keypad.digit.is_some() => Key::EndNumber,
        " " if sheet.cells(side)[cursor].is_none() => Key::EndNumber,
        "x" | "X" if keypad.alphabet(sheet) == Some(Alphabet::Numbers) => Key::Tile(Cell::Blank),
        " " => return None,
        key if key.chars().count() == 1 => key.parse().map_or_else(|_| Key::Tile(Cell::of(key)), Key::Digit),
        _ => return None,
    };
    Some(DraftAction::Edit(Edit::Press(key)))
}
