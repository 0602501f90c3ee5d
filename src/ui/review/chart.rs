//! The distance to the goal, drawn against the steps. One unit is a step across, and a step of distance up.

use web_sys::Element;
use yew::prelude::*;

use crate::game::playback::PlaybackAction;
use crate::game::review::Replay;
use crate::ui::dispatch::use_dispatch;
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct DistanceChartProps {
    /// It has at least one move, and the start's distance.
    pub replay: Replay,
    pub place: usize,
}

#[component]
pub(super) fn DistanceChart(DistanceChartProps { replay, place }: &DistanceChartProps) -> Html {
    let dispatch = use_dispatch();
    // Playback only moves the cursor, and the curves may have thousands of points.
    let curves = use_memo(replay.clone(), Curves::of);
    let length = replay.steps.length().count;
    let onclick = dispatch.with({
        let curves = curves.clone();
        move |event: MouseEvent| {
            let area = event.target_unchecked_into::<Element>().get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - area.left()) / area.width();
            PlaybackAction::Seek(nearest(&curves.detours, (share * length as f64) as usize, length))
        }
    });
    let start = match replay.distances()[0] {
        distance if distance.is_proven() => distance.most.to_string(),
        distance => text!("review-range", least = distance.least, most = distance.most),
    };
    html! {
        <figure class="chart">
            <svg
                viewBox={format!("0 0 {length} {}", curves.top)}
                preserveAspectRatio="none"
                role="img"
                aria-label={text!("review-chart", start = &start)}
                {onclick}
            >
                <path class="band" d={&curves.band} />
                <path class="cursor" d={format!("M{place},0V{}", curves.top)} />
                <path class="line" d={&curves.line} />
                <path class="detours" d={&curves.climbs} />
            </svg>
            <figcaption>{ text!("review-chart-caption", start = &start) }</figcaption>
        </figure>
    }
}

/// The SVG paths of the chart.
struct Curves {
    /// The greatest distance.
    top: usize,
    /// The area between the bounds, which is empty where they meet.
    band: AttrValue,
    /// The upper bound.
    line: AttrValue,
    /// The stretches of that line that are detours.
    climbs: AttrValue,
    detours: Vec<usize>,
}

impl Curves {
    fn of(replay: &Replay) -> Self {
        let distances = replay.distances();
        let detours = replay.detours();
        let top = distances.iter().map(|distance| distance.most).max().unwrap_or(0).max(1);
        let upper_point = |index: usize| format!(" {index},{}", top - distances[index].most);
        let lower_point = |index: usize| format!(" {index},{}", top - distances[index].least);
        let upper: String = (0..distances.len()).map(upper_point).collect();
        let lower: String = (0..distances.len()).rev().map(lower_point).collect();
        let climb = |&index: &usize| format!("M{}{}", upper_point(index), upper_point(index + 1));
        Self {
            top,
            band: format!("M{upper}{lower}z").into(),
            line: format!("M{upper}").into(),
            climbs: detours.iter().map(climb).collect::<String>().into(),
            detours,
        }
    }
}

/// A detour draws in the clicks near it, since one move may be narrower than a finger.
fn nearest(detours: &[usize], clicked: usize, length: usize) -> usize {
    let closest = detours.iter().copied().min_by_key(|index| index.abs_diff(clicked));
    closest.filter(|index| index.abs_diff(clicked) <= length / 20 + 1).unwrap_or(clicked)
}
