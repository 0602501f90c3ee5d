//! The two screens of follow-along: the next push, and finding one's place again.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::push::PushSymbol;
use crate::browser::keep_awake;
use crate::game::Action;
use crate::game::entry::EntryAction;
use crate::game::follow::{Follow, FollowAction};
use crate::game::lesson::Marks;
use crate::game::play::Slide;
use crate::puzzle::{Board, Length};
use crate::ui::dispatch::use_dispatch;
use crate::ui::route::Offer;
use crate::ui::widgets::{IconButton, Miniature, Pieces, Select, Spoken, use_rules};
use crate::words::text;

/// The seconds from one push to the next. At 0 each waits for a tap.
const PACES: [u32; 5] = [0, 2, 3, 5, 8];

#[derive(PartialEq, Properties)]
pub(super) struct FollowHeadProps {
    pub moves_left: Option<Length>,
}

#[component]
pub(super) fn FollowHead(props: &FollowHeadProps) -> Html {
    use_effect_with((), |()| {
        let lock = keep_awake();
        || drop(lock)
    });
    let close = use_dispatch().on(Action::Close);
    html! {
        <div class="follow-head">
            <p>{ props.moves_left.map(|moves| text!("follow-moves-left", moves = moves)) }</p>
            <button onclick={close}>{ text!("common-close") }</button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct FollowingProps {
    pub follow: Follow,
    pub board: Board,
    pub pieces: Option<Pieces>,
    pub marks: Option<Marks>,
    pub next: Option<Slide>,
    /// The pushes after the next one.
    pub ahead: Vec<Slide>,
    pub is_at_start: bool,
    pub is_solved: bool,
    /// What the page is doing, which is shown while there is no route.
    pub status: AttrValue,
    /// What a shorter route from here would save.
    pub moves_saved: Option<Length>,
}

#[component]
pub(super) fn Following(props: &FollowingProps) -> Html {
    let rules = use_rules();
    let dispatch = use_dispatch();
    let &FollowingProps { follow, ref board, ref pieces, .. } = props;
    let shape = board.shape();
    let push_button = use_node_ref();
    // After a click on Back, Space must go on and not press Back again. A press by key keeps its focus.
    let step_back = dispatch.with({
        let push_button = push_button.clone();
        move |click: MouseEvent| {
            if let Some(button) = push_button.cast::<HtmlElement>().filter(|_| click.detail() > 0) {
                let _ = button.focus();
            }
            FollowAction::PreviousPush
        }
    });
    let pace_name = |seconds| match seconds {
        0 => text!("follow-by-tap"),
        _ => text!("follow-every", seconds = seconds),
    };
    html! {
        <>
            <div class="follow-body">
                <button
                    ref={push_button}
                    class={classes!("push", props.next.is_none().then_some("idle"))}
                    aria-live="polite"
                    aria-atomic="true"
                    onclick={dispatch.on_single_click(FollowAction::NextPush)}
                >
                    if let Some(push) = props.next {
                        <PushSymbol {push} {shape} pieces={pieces.clone()} />
                        <h2>{ text!("follow-push", tile = rules.label(push.tile), direction = push.direction, tiles = push.tiles) }</h2>
                        <p>{ text!("follow-tap-when-done") }</p>
                    } else if props.is_solved {
                        <h2>{ text!("follow-solved") }</h2>
                        <p>{ text!("follow-all-home") }</p>
                    } else {
                        <h2>{ &props.status }</h2>
                    }
                </button>
                <div class="ahead">
                    for &push in &props.ahead {
                        <PushSymbol {push} {shape} pieces={pieces.clone()} />
                    }
                </div>
                <div class="follow-board">
                    <Miniature board={board.clone()} label={text!("follow-board")} pieces={pieces.clone()} marks={props.marks.clone()} />
                </div>
                <Offer saved={props.moves_saved} />
            </div>
            <div class="follow-buttons">
                <IconButton
                    label={text!("follow-back")}
                    icon="previous"
                    is_disabled={props.is_at_start}
                    onclick={step_back}
                />
                <Select
                    label={text!("follow-pace")}
                    options={PACES.map(pace_name).to_vec()}
                    chosen={PACES.iter().position(|&seconds| seconds == follow.seconds).unwrap_or(0)}
                    onchange={dispatch.with(|index: usize| FollowAction::SetSeconds(PACES[index]))}
                />
                <button onclick={dispatch.on(FollowAction::SetLost(true))}>
                    { text!("follow-lost") }
                </button>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct LostProps {
    pub board: Board,
    pub pieces: Option<Pieces>,
}

#[component]
pub(super) fn Lost(LostProps { board, pieces }: &LostProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <>
            <div class="follow-body lost">
                <Spoken class="follow-board">
                    <Miniature board={board.clone()} label={text!("follow-board")} pieces={pieces.clone()} />
                </Spoken>
                <p class="aside">{ text!("follow-lost-help") }</p>
                <div class="follow-steps">
                    <button onclick={dispatch.on(FollowAction::PreviousMove)}>{ text!("follow-move-back") }</button>
                    <button onclick={dispatch.on(FollowAction::NextMove)}>{ text!("follow-move-on") }</button>
                    <button onclick={dispatch.on(EntryAction::CorrectBoard)}>{ text!("follow-correct") }</button>
                </div>
            </div>
            <div class="follow-buttons">
                <button class="primary" onclick={dispatch.on(FollowAction::SetLost(false))}>
                    { text!("follow-matches") }
                </button>
            </div>
        </>
    }
}
