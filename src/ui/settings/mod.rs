//! The player's preferences.

use yew::prelude::*;

use super::dispatch::{Dispatch, use_dispatch};
use super::widgets::{Checkbox, Select, Way};
use crate::browser::has_mouse;
use crate::game::settings::Settings;
use crate::game::{Action, Page};
use crate::puzzle::Metric;
use crate::words::{Language, spoken, text};

pub(super) fn switches(page: &Page) -> Html {
    html! { <Switches settings={page.settings()} metric={page.game().play.metric()} /> }
}

pub(super) fn coach_switch(page: &Page, dispatch: &Dispatch) -> Html {
    let settings = page.settings();
    let onclick = dispatch.on(Action::Configure(Settings { coach: !settings.coach, ..settings }));
    let title = if settings.coach { text!("settings-stop-coach") } else { text!("settings-coach") };
    html! { <Way icon="hint" {title} note={text!("settings-coach-note")} {onclick} /> }
}

#[derive(PartialEq, Properties)]
struct SwitchesProps {
    settings: Settings,
    metric: Metric,
}

#[component]
fn Switches(&SwitchesProps { settings, metric }: &SwitchesProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div>
            <div class="setting">
                <p>{ text!("settings-language") }</p>
                <Select
                    label={text!("settings-language")}
                    options={Vec::from(Language::ALL.map(|language| language.own_name().to_owned()))}
                    chosen={spoken() as usize}
                    onchange={dispatch.with(|index: usize| Action::SetLanguage(Language::ALL[index]))}
                />
            </div>
            if has_mouse() || settings.arrows_move_gap {
                <Checkbox
                    label={text!("settings-arrows")}
                    checked={settings.arrows_move_gap}
                    onchange={dispatch.with(move |arrows_move_gap| Action::Configure(Settings { arrows_move_gap, ..settings }))}
                />
            }
            <Checkbox
                label={text!("settings-pushes")}
                checked={metric == Metric::Pushes}
                onchange={dispatch.with(|counts_pushes| Action::SetMetric(if counts_pushes { Metric::Pushes } else { Metric::Moves }))}
            />
        </div>
    }
}
