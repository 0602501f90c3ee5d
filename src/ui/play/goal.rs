//! The card that shows the goal.

use yew::prelude::*;

use crate::game::picture::PictureAction;
use crate::puzzle::Board;
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::{Card, Choice, Miniature, Pieces, use_rules};
use crate::words::text;

/// Above this, a drawing of the usual goal says no more than a sentence.
const MOST_CELLS_OF_A_PLAIN_DRAWING: usize = 16;

#[derive(PartialEq, Properties)]
pub(super) struct GoalCardProps {
    pub goal: Board,
    pub is_default: bool,
    pub pieces: Option<Pieces>,
    /// Whether the finished picture covers the board.
    pub shows_whole: bool,
    pub caption: Option<String>,
}

#[component]
pub(super) fn GoalCard(props: &GoalCardProps) -> Html {
    let rules = use_rules();
    let toggle_whole = use_dispatch().on(PictureAction::ShowWhole(!props.shows_whole));
    let is_plain = props.is_default && props.pieces.is_none() && !rules.has_labels();
    let is_drawn = !is_plain || props.goal.shape().cells() <= MOST_CELLS_OF_A_PLAIN_DRAWING;
    html! {
        <Card class={classes!("goal", (is_plain && props.caption.is_none()).then_some("usual"))} label={text!("play-goal-title")}>
            if is_drawn {
                <Miniature is_goal=true board={props.goal.clone()} label={text!("play-goal")} pieces={props.pieces.clone()} />
            }
            <div>
                <h2>{ if is_drawn { text!("play-goal-title") } else { text!("play-usual-goal-title") } }</h2>
                <p class="label">{ props.caption.clone() }</p>
                if let Some(tile) = rules.parked() {
                    <p>{ text!("play-parked", tile = tile) }</p>
                }
                if props.pieces.as_ref().is_some_and(|pieces| pieces.layout == props.goal) {
                    <Choice label={text!("picture-show-whole")} is_chosen={props.shows_whole} onclick={toggle_whole} />
                } else if rules.parked().is_none() {
                    <p>{ text!("play-how") }</p>
                }
            </div>
        </Card>
    }
}
