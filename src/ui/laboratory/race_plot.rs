//! Nodes against solution length, on a logarithmic scale.
//!
//! The drawing is saved just as it stands, so it holds its own legend, and takes no style from the page.

use yew::prelude::*;

use super::methods::full_name;
use crate::engine::study::Method;
use crate::game::laboratory::RaceSet;
use crate::words::text;

const WIDTH: u32 = 320;
const LEFT: u32 = 44;
const RIGHT: u32 = WIDTH - 12;
const TOP: u32 = 10;
const BOTTOM: u32 = 220;
const LEGEND: u32 = BOTTOM + 52;
const LINE: u32 = 16;

/// Each method has its own pair of a colour, which shows on white and on black, and a mark.
const COLOURS: [&str; 5] = ["#2f7de1", "#d9730d", "#1a9c78", "#d6457f", "#9266d9"];
const MARKS: [&str; 4] =
    ["m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0", "m-3-3h6v6h-6z", "m0-4 4 7h-8z", "m-3-3 6 6m0-6-6 6"];

#[derive(PartialEq, Properties)]
pub(super) struct RacePlotProps {
    pub set: RaceSet,
    pub methods: Vec<Method>,
    pub node: NodeRef,
}

#[component]
pub(super) fn RacePlot(RacePlotProps { set, methods, node }: &RacePlotProps) -> Html {
    let series = Vec::from_iter(methods.iter().map(|&method| {
        let solved = set.lanes(method).filter(|(_, lane)| lane.length.is_some());
        Vec::from_iter(solved.filter_map(|(race, lane)| Some((race.least_length()? as u32, lane.nodes))))
    }));
    let points = || series.iter().flatten();
    let step = points().map(|&(length, _)| length).max().unwrap_or(0).div_ceil(30).max(1) * 5;
    let longest = points().map(|&(length, _)| length).max().unwrap_or(0).next_multiple_of(step).max(step);
    let decades = points().map(|&(_, nodes)| nodes.max(1).ilog10() + 1).max().unwrap_or(1);
    let x = |length: u32| LEFT + (RIGHT - LEFT) * length / longest;
    let y = |exponent: f32| BOTTOM - ((BOTTOM - TOP) as f32 * exponent / decades as f32) as u32;
    let label = |x: u32, y: u32, anchor: &'static str, text: Html| {
        html! { <text x={x.to_string()} y={y.to_string()} text-anchor={anchor}>{ text }</text> }
    };
    let grid: String = (0..=decades)
        .map(|exponent| format!("M{LEFT} {}H{RIGHT}", y(exponent as f32)))
        .chain((0..=longest).step_by(step as usize).map(|length| format!("M{} {TOP}V{BOTTOM}", x(length))))
        .collect();
    let drawn = |(index, method): (usize, Method)| {
        let (mark, row) = (MARKS[index % MARKS.len()], LEGEND + LINE * index as u32);
        let places =
            series[index].iter().map(|&(length, nodes)| (x(length), y((nodes.max(1) as f32).log10())));
        let marks: String = places.chain([(LEFT, row - 4)]).map(|(x, y)| format!("M{x} {y}{mark}")).collect();
        html! {
            <g data-method={method.name()}>
                <path d={marks} fill="none" stroke={COLOURS[index % COLOURS.len()]} stroke-width="1.6" />
                { label(LEFT + 12, row, "start", full_name(method).into()) }
            </g>
        }
    };
    html! {
        <svg
            ref={node}
            xmlns="http://www.w3.org/2000/svg"
            class="race-plot"
            viewBox={format!("0 0 {WIDTH} {}", LEGEND + LINE * methods.len() as u32 - 8)}
            role="img"
            aria-label={text!("laboratory-set-plot")}
            fill="currentColor"
            font-family="system-ui, sans-serif"
            font-size="11"
        >
            <path d={grid} stroke="currentColor" stroke-opacity="0.2" />
            for exponent in 0..=decades {
                { label(LEFT - 5, y(exponent as f32) + 4, "end", html! { <>{ 10 }<tspan dy="-4" font-size="9">{ exponent }</tspan></> }) }
            }
            for length in (0..=longest).step_by(step as usize) {
                { label(x(length), BOTTOM + 14, "middle", length.into()) }
            }
            { label(LEFT.midpoint(RIGHT), BOTTOM + 30, "middle", text!("laboratory-set-length").into()) }
            <g transform={format!("translate(11 {}) rotate(-90)", TOP.midpoint(BOTTOM))}>
                { label(0, 0, "middle", text!("laboratory-nodes").into()) }
            </g>
            { for methods.iter().copied().enumerate().map(drawn) }
        </svg>
    }
}
