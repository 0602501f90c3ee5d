//! How many moves are left, and what the last one did.

use yew::prelude::*;

use crate::game::coach::{Advice, Effect};
use crate::ui::widgets::{Card, Spoken};
use crate::words::text;

/// Advice that is not about the position shown stays until the next is ready.
pub(super) fn coach_card(advice: Option<Advice>, is_current: bool, onstop: Callback<MouseEvent>) -> Html {
    let heading = match advice {
        None => text!("coach-counting"),
        Some(Advice { least, most, .. }) if least == most.count => {
            text!("coach-moves-left", moves = most)
        }
        Some(Advice { least, most, .. }) => {
            text!("coach-moves-left-between", least = least, most = most)
        }
    };
    let (tone, remark) = advice.map(|advice| remark(advice.effect)).unzip();
    html! {
        <Card class={classes!("coach", (!is_current).then_some("waiting"))} label={text!("coach-title")}>
            <Spoken>
                <h2>{ heading }</h2>
                <p class={tone}>{ remark }</p>
            </Spoken>
            <button class="plain" onclick={&onstop}>{ text!("settings-stop-coach") }</button>
        </Card>
    }
}

/// The remark's class, and its sentence.
fn remark(effect: Option<Effect>) -> (&'static str, String) {
    match effect {
        None => ("", text!("coach-your-move")),
        Some(Effect::Helped) => ("good", text!("coach-helped")),
        Some(Effect::Detour(cost)) => ("bad", text!("coach-detour", moves = cost)),
        Some(Effect::KeptToTheRoute(true)) => ("good", text!("coach-follows-route")),
        Some(Effect::KeptToTheRoute(false)) => ("", text!("coach-leaves-route")),
    }
}
