//! The second step: the puzzle as it is and as it will be, either of which can be changed.

use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::advice::Advice;
use super::cells::CellsView;
use super::goals::OtherGoals;
use super::keypad::{KeypadView, TileChoice};
use super::typing::Typing;
use crate::game::draft::{Draft, DraftAction, Edit, Lack, Remedy, Side};
use crate::game::scan::ScanAction;
use crate::game::{Refusal, Screen};
use crate::notation::Cell;
use crate::puzzle::Move;
use crate::ui::dispatch::use_dispatch;
use crate::ui::scan::{FinishedPicture, refusal_line};
use crate::ui::widgets::{IconButton, ScreenHead};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct CheckProps {
    pub draft: Rc<Draft>,
    /// Why a file was not used.
    pub refusal: Option<Refusal>,
}

#[component]
pub(super) fn Check(CheckProps { draft, refusal }: &CheckProps) -> Html {
    let (dispatch, status) = (use_dispatch(), use_node_ref());
    let (sheet, puzzle, is_read) = (&draft.sheet, draft.sheet.puzzle(), draft.refusal().is_none());
    let Advice { tone, sentence, answers } = Advice::of(draft);
    let is_ready = is_read && puzzle.as_ref().is_ok_and(|puzzle| puzzle.is_solvable());
    let is_filling = matches!(puzzle, Err(Lack::Cells(Side::Now, _)));
    let (side, cursor) = (draft.keypad.side(sheet).filter(|_| is_read), draft.keypad.cursor(sheet));
    let suspects = sheet.remedy().as_ref().and_then(Remedy::cells);
    let board = |own: Side| {
        let (mut cells, cursor) =
            (sheet.cells(own), cursor.filter(|&(side, _)| side == own).map(|(_, cell)| cell));
        if let Some((cell, digit)) = cursor.zip(draft.keypad.digit) {
            cells[cell] = Some(Cell::Number(digit));
        }
        let marked = match suspects {
            Some((side, cells)) if side == own => cells.to_vec(),
            // Marks on most of a picture would only hide it.
            None if own == Side::Goal => {
                Some(sheet.guessed()).filter(|marks| 2 * marks.len() <= cells.len()).unwrap_or_default()
            }
            None if !sheet.is_assembled() => sheet.unsure.clone(),
            _ => Vec::new(),
        };
        let parks = own == Side::Now && puzzle == Err(Lack::Gap) && cursor.is_none();
        html! { <CellsView side={own} shape={sheet.shape} {cells} pieces={sheet.pieces.clone()} {cursor} {marked} {parks} /> }
    };
    // A draft that is not ready answers with the sentence that says why.
    let accept = |screen| {
        let status = status.clone();
        dispatch.with(move |_: MouseEvent| {
            _ = status.cast::<HtmlElement>().filter(|_| !is_ready).map(|status| status.focus());
            DraftAction::Accept(screen)
        })
    };
    let shows_goal = !(is_filling || puzzle == Err(Lack::Gap)) || sheet.goal().iter().any(Option::is_some);
    html! {
        <>
            <ScreenHead screen={Screen::Check} title={if is_filling || !is_read { text!("draft-type") } else { text!("draft-check") }} />
            { refusal_line(refusal.as_ref()) }
            <div
                class="check"
                data-editing={side.or(sheet.is_jigsaw().then_some(Side::Goal)).map(|side| if side == Side::Now { "now" } else { "goal" })}
                data-scanned={sheet.text(Side::Now).filter(|_| is_read && puzzle != Err(Lack::Gap))}
                data-goal={sheet.text(Side::Goal).filter(|_| is_read)}
            >
                if draft.shows_text {
                    <Typing typed={draft.typed.clone()} {is_ready} />
                }
                if is_read {
                    <div class="boards">
                        if is_filling && sheet.pieces.is_none() && !shows_goal {
                            <TileChoice shape={sheet.shape} alphabet={draft.keypad.alphabet(sheet)} />
                        }
                        { board(Side::Now) }
                        if shows_goal {
                            { board(Side::Goal) }
                        }
                    </div>
                }
                <div class="advice">
                    <p role="status" ref={&status} tabindex="-1" data-tone={tone}>{ sentence }</p>
                    <div class="answers">
                        for (place, (label, edit)) in answers.into_iter().enumerate() {
                            <button class={classes!((place == 0 && puzzle.is_ok()).then_some("primary"))} onclick={dispatch.on(DraftAction::Edit(edit))}>{ label }</button>
                        }
                    </div>
                    if side.is_some() {
                        <KeypadView {draft} />
                    }
                    if sheet.is_assembled() && cursor.is_none() {
                        <div class="rolling" role="group" aria-label={text!("draft-roll")}>
                            <span aria-hidden="true">{ text!("draft-roll") }</span>
                            for direction in Move::ALL {
                                <IconButton label={text!("draft-roll-way", direction = direction)} icon={direction.word()} onclick={dispatch.on(DraftAction::Edit(Edit::Roll(direction)))} />
                            }
                        </div>
                    }
                    if is_read && !is_filling && side != Some(Side::Now) {
                        <OtherGoals sheet={sheet.clone()} />
                    }
                    <div class="extras">
                        if draft.scan.is_known && !draft.continues {
                            <button class="plain" onclick={dispatch.on(DraftAction::Scan(ScanAction::ReadAfresh))}>{ text!("scan-afresh") }</button>
                        }
                        if !draft.scan.boards.is_empty() {
                            <button class="plain" onclick={dispatch.on(Screen::Which)}>{ text!("scan-another-board") }</button>
                        }
                        if draft.scan.picture.is_some() {
                            <button class="plain" onclick={dispatch.on(Screen::Grid)}>{ text!("scan-adjust") }</button>
                            <FinishedPicture is_given={draft.scan.finished.is_some()} is_new_puzzle=false />
                        }
                        if !draft.shows_text && sheet.pieces.is_none() {
                            <button class="plain" onclick={dispatch.on(DraftAction::ShowText)}>{ text!("draft-type") }</button>
                        }
                        if is_ready {
                            <button class="plain" onclick={accept(Screen::Play)}>{ text!("draft-play") }</button>
                        }
                    </div>
                    <div class={classes!("foot", is_ready.then_some("ready"))}>
                        if draft.can_undo() {
                            <IconButton label={text!("play-undo")} icon="undo" onclick={dispatch.on(DraftAction::Undo)} />
                        }
                        <button class={classes!("lead", is_ready.then_some("primary"))} onclick={accept(Screen::Follow)}>{ text!("draft-accept") }</button>
                    </div>
                </div>
            </div>
        </>
    }
}
