//! The player's preferences.

use yew::prelude::*;

use super::dispatch::{Dispatch, use_dispatch};
use super::widgets::{Checkbox, Select, Way};
use crate::browser::{can_vibrate, has_mouse};
use crate::game::settings::{Settings, Theme};
use crate::game::{Action, Page};
use crate::puzzle::Metric;
use crate::words::{Language, spoken, text};

pub(super) fn switches(page: &Page) -> Html {
    let metric = if page.screen().shows_game() { page.game().play.metric() } else { page.settings().metric };
    html! { <Switches settings={page.settings()} {metric} /> }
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
    let switch = |label: String, checked: bool, set: fn(&mut Settings, bool)| {
        let onchange = dispatch.with(move |is_on| {
            let mut settings = settings;
            set(&mut settings, is_on);
            Action::Configure(settings)
        });
        html! { <Checkbox {label} {checked} {onchange} /> }
    };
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
            <div class="setting">
                <p>{ text!("settings-theme") }</p>
                <Select
                    label={text!("settings-theme")}
                    options={vec![text!("settings-system"), text!("settings-light"), text!("settings-dark")]}
                    chosen={settings.theme as usize}
                    onchange={dispatch.with(move |index: usize| Action::Configure(Settings { theme: Theme::ALL[index], ..settings }))}
                />
            </div>
            { switch(text!("settings-sound"), !settings.is_silent, |settings, is_on| settings.is_silent = !is_on) }
            if can_vibrate() {
                { switch(text!("settings-vibration"), !settings.is_still, |settings, is_on| settings.is_still = !is_on) }
            }
            if has_mouse() || settings.arrows_move_gap {
                { switch(text!("settings-arrows"), settings.arrows_move_gap, |settings, is_on| settings.arrows_move_gap = is_on) }
            }
            <Checkbox
                label={text!("settings-pushes")}
                checked={metric == Metric::Pushes}
                onchange={dispatch.with(|counts_pushes| Action::SetMetric(if counts_pushes { Metric::Pushes } else { Metric::Moves }))}
            />
        </div>
    }
}
