//! The instruction, and the buttons under it.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::pace::{Cue, use_pace};
use crate::browser::speech;
use crate::game::Screen;
use crate::game::follow::{Follow, FollowAction, Instruction};
use crate::puzzle::{Length, Rules};
use crate::ui::dispatch::use_dispatch;
use crate::ui::route::Offer;
use crate::ui::widgets::{Icon, IconButton, Select, use_rules};
use crate::words::text;

/// The seconds of the pause after each instruction. At 0 each waits for a tap.
const PACES: [u32; 6] = [0, 1, 2, 3, 5, 8];

#[derive(PartialEq, Properties)]
pub(super) struct FollowingProps {
    pub follow: Follow,
    pub instruction: Option<Instruction>,
    pub moves_made: usize,
    /// The pieces of a picture have no names.
    pub has_pieces: bool,
    pub can_go_back: bool,
    /// A dialog is open.
    pub is_covered: bool,
    /// What a shorter route from here would save.
    pub saved: Option<Length>,
    /// The instructions advance by what the page sees.
    pub is_watched: bool,
    /// It is spoken before the instruction.
    pub remark: Option<String>,
    /// What stands in for the instruction while there is none.
    pub children: Html,
}

#[component]
pub(super) fn Following(props: &FollowingProps) -> Html {
    let &FollowingProps { follow, ref instruction, moves_made, .. } = props;
    let (rules, dispatch, button, lacks_voice) =
        (use_rules(), use_dispatch(), use_node_ref(), use_state_eq(|| false));
    let is_last = *instruction == Some(Instruction::Done);
    let words = instruction.as_ref().map(|instruction| wording(instruction, &rules, props.has_pieces));
    let cue = |words: String| Cue {
        words: props.remark.as_ref().map_or(words.clone(), |remark| format!("{remark} {words}")),
        moves_made,
        waits: is_last || props.is_watched,
    };
    use_pace(follow, words.clone().filter(|_| !props.is_covered).map(cue));

    // After a click on another button, Space must go on and not press that again. A press by key keeps its focus.
    let refocus = move |button: &NodeRef, click: &MouseEvent| {
        _ = button.cast::<HtmlElement>().filter(|_| click.detail() > 0).map(|button| button.focus());
    };
    let step_back = dispatch.with({
        let button = button.clone();
        move |click| {
            refocus(&button, &click);
            FollowAction::Previous
        }
    });
    let toggle_speech = dispatch.with({
        let (button, lacks_voice) = (button.clone(), lacks_voice.setter());
        move |click| {
            refocus(&button, &click);
            lacks_voice.set(!speech::has_voice());
            FollowAction::Speak(!follow.is_speaking && speech::has_voice())
        }
    });
    let pace_name = |seconds| {
        if seconds == 0 { text!("follow-by-tap") } else { text!("follow-pause", seconds = seconds) }
    };
    let note = match instruction {
        _ if *lacks_voice => text!("follow-no-voice"),
        Some(Instruction::Done) => text!("follow-all-home"),
        _ if props.is_watched => text!("watch-goes-on"),
        _ if follow.seconds > 0 => text!("follow-goes-on"),
        _ => text!("follow-tap-when-done"),
    };
    html! {
        <>
            if let Some(words) = words {
                <button
                    ref={button}
                    class={classes!("instruction", is_last.then_some("done"))}
                    data-instruction={words.clone()}
                    aria-live={if follow.is_speaking { "off" } else { "polite" }}
                    aria-atomic="true"
                    onclick={dispatch.on_single_click(FollowAction::Next)}
                >
                    <b>{ words }</b>
                    <small>{ note }</small>
                </button>
            } else {
                <div class="instruction-to-come">{ props.children.clone() }</div>
            }
            <Offer saved={props.saved} />
            <div class="follow-buttons">
                <button aria-pressed={follow.is_speaking.to_string()} onclick={toggle_speech}><Icon name="speaker" />{ text!("follow-say") }</button>
                if !props.is_watched {
                    <Select
                        label={text!("follow-pace")}
                        options={PACES.map(pace_name).to_vec()}
                        chosen={PACES.iter().position(|&seconds| seconds == follow.seconds).unwrap_or(0)}
                        onchange={dispatch.with(|index: usize| FollowAction::SetSeconds(PACES[index]))}
                    />
                }
            </div>
            <div class="follow-buttons">
                <IconButton label={text!("playback-previous")} icon="undo" is_disabled={!props.can_go_back} onclick={step_back} />
                <button onclick={dispatch.on(Screen::Lost)}>{ text!("follow-lost") }</button>
            </div>
        </>
    }
}

fn wording(instruction: &Instruction, rules: &Rules, has_pieces: bool) -> String {
    match instruction {
        Instruction::Park(_) if has_pieces => text!("follow-park-piece"),
        Instruction::Park(tile) => text!("follow-park", tile = tile),
        Instruction::Slide(slide) if has_pieces => {
            text!("follow-slide-piece", direction = slide.direction, tiles = slide.tiles)
        }
        Instruction::Slide(slide) => {
            text!(
                "follow-push",
                tile = rules.label(slide.tile),
                direction = slide.direction,
                tiles = slide.tiles
            )
        }
        Instruction::Return(_) if has_pieces => text!("follow-return-piece"),
        Instruction::Return(tile) => text!("follow-return", tile = tile),
        Instruction::Done => text!("follow-solved"),
    }
}
