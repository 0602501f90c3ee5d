//! The review's card: the findings, the chart and the playback.

use yew::prelude::*;

use super::chart::DistanceChart;
use super::findings::findings_view;
use crate::game::play::Slide;
use crate::game::playback::{PlaybackAction, Track};
use crate::game::review::{Replay, ReviewAction};
use crate::game::settings::Settings;
use crate::ui::dispatch::use_dispatch;
use crate::ui::playback::{MoveList, Transport, caption};
use crate::ui::widgets::{Card, use_rules};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct ReviewPanelProps {
    pub replay: Replay,
    /// How many of its moves are made.
    pub place: usize,
    /// What to have played instead, if the next move is a detour.
    pub better: Option<Slide>,
    pub is_playing: bool,
    pub settings: Settings,
}

#[component]
pub(super) fn ReviewPanel(props: &ReviewPanelProps) -> Html {
    let rules = use_rules();
    let dispatch = use_dispatch();
    let &ReviewPanelProps { ref replay, place, is_playing, settings, .. } = props;
    let track = Track { steps: replay.steps.clone(), place };
    let (length, made) = (replay.steps.length(), track.steps_made());
    let (title, subtitle) = match track.next_slide().zip(props.better) {
        Some((played, better)) => (
            text!("review-better", tile = rules.label(better.tile), direction = better.direction),
            text!(
                "review-played",
                number = made + 1,
                unit = length.metric,
                tile = rules.label(played.tile),
                direction = played.direction
            ),
        ),
        None => caption(&track, &rules),
    };
    let detours = replay.detours();
    let next_detour = detours.iter().find(|&&index| index > made).or(detours.first()).copied();
    html! {
        <Card class="route review" label={text!("review-title")}>
            { findings_view(replay) }
            if length.count > 0 && !replay.distances().is_empty() {
                <DistanceChart replay={replay.clone()} place={made} />
            }
            <div class="route-head">
                <h2>{ title }</h2>
                <p>{ subtitle }</p>
            </div>
            if length.count > 0 {
                <Transport is_at_start={place == 0} is_at_end={made == length.count} {is_playing} {settings} />
                <MoveList {track} {detours} />
            }
            <div class="route-foot">
                if let Some(index) = next_detour {
                    <button class="plain" onclick={dispatch.on(PlaybackAction::Seek(index))}>
                        { text!("review-next-detour") }
                    </button>
                }
                <button class="plain" onclick={dispatch.on(ReviewAction::End)}>{ text!("review-end") }</button>
            </div>
        </Card>
    }
}
