//! The goal of the board that is studied, and the ways to another board.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::game::laboratory::{LabAction, Laboratory};
use crate::puzzle::Metric;
use crate::ui::dispatch::Dispatch;
use crate::ui::embed;
use crate::ui::widgets::{Miniature, Spoken};
use crate::words::text;

pub(super) fn view(laboratory: &Laboratory, dispatch: &Dispatch<LabAction>) -> Html {
    let specimen = &laboratory.specimen;
    let oninput = dispatch.with(|event: InputEvent| {
        LabAction::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value().into())
    });
    html! {
        <div class="specimen">
            <div class="beside">
                <Miniature board={specimen.goal().clone()} label={text!("play-goal")} />
                <div>
                    <h3>{ text!("play-goal-title") }</h3>
                    if specimen.given.metric() == Metric::Pushes {
                        <p>{ text!("laboratory-counts-moves") }</p>
                    }
                    <a href={format!("#{}", specimen.fragment())}>{ text!("laboratory-play") }</a>
                    { embed::exercise_button(specimen.fragment()) }
                </div>
            </div>
            <details>
                <summary>{ text!("laboratory-another-board") }</summary>
                <div class="setting-buttons">
                    <button onclick={dispatch.on(LabAction::UseGame)}>{ text!("laboratory-use-game") }</button>
                    <button onclick={dispatch.on(LabAction::UseExample)}>{ text!("laboratory-use-example") }</button>
                </div>
                <textarea
                    aria-label={text!("laboratory-typed-board")}
                    aria-invalid={laboratory.refusal.is_some().to_string()}
                    placeholder="2 8 3\n1 6 4\n7 0 5\nGoal: 1 2 3/8 0 4/7 6 5"
                    rows="4"
                    spellcheck="false"
                    autocapitalize="off"
                    value={AttrValue::Rc(laboratory.typed.clone())}
                    {oninput}
                />
                <Spoken class="refusal">
                    { laboratory.refusal.as_ref().map(|why| text!("laboratory-typed-refused", cause = why.to_string())) }
                </Spoken>
                <button onclick={dispatch.on(LabAction::UseTyped)}>{ text!("laboratory-use-typed") }</button>
            </details>
        </div>
    }
}
