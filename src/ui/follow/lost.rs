//! "I lost my place": a new picture, a correction by hand, or stepping until the board matches.

use yew::prelude::*;

use super::pace::use_wakefulness;
use crate::game::draft::DraftAction;
use crate::game::follow::FollowAction;
use crate::game::{Refusal, Screen};
use crate::ui::dispatch::use_dispatch;
use crate::ui::scan::{Sources, refusal_line};
use crate::ui::widgets::{IconButton, ScreenHead, Spoken, Way, use_back};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct LostProps {
    pub can_go_back: bool,
    /// How far along the route the board is.
    pub place: Option<String>,
    pub refusal: Option<Refusal>,
    /// The board.
    pub children: Html,
}

#[component]
pub(super) fn Lost(props: &LostProps) -> Html {
    let (dispatch, back) = (use_dispatch(), use_back(Screen::Lost));
    use_wakefulness();
    html! {
        <>
            <ScreenHead screen={Screen::Lost} title={text!("follow-lost-title")} />
            { refusal_line(props.refusal.as_ref()) }
            <div class="ways">
                <Sources is_same_puzzle=true />
                <Way
                    icon="tiles"
                    title={text!("follow-correct")}
                    note={text!("follow-correct-note")}
                    onclick={dispatch.on(DraftAction::Correct)}
                />
            </div>
            <div class="retrace">
                { props.children.clone() }
                <div>
                    <p>{ text!("follow-retrace") }</p>
                    <div class="follow-buttons">
                        <IconButton label={text!("playback-previous")} icon="previous" is_disabled={!props.can_go_back} onclick={dispatch.on(FollowAction::Previous)} />
                        <IconButton label={text!("playback-next")} icon="next" is_disabled={props.place.is_none()} onclick={dispatch.on(FollowAction::Next)} />
                    </div>
                    <Spoken class="unseen">{ props.place.clone() }</Spoken>
                    <button onclick={back}>{ text!("follow-matches") }</button>
                </div>
            </div>
        </>
    }
}
