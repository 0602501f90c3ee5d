//! All four heuristics along the route, and the chosen one taken apart.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::breakdown::Breakdown;
use super::figures::Term;
use super::methods::{HeuristicSelect, heuristic_name};
use crate::engine::study::{Estimates, Heuristic};
use crate::game::laboratory::LabAction;
use crate::puzzle::Board;
use crate::ui::laboratory::dispatch::use_lab;
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct HeuristicsProps {
    pub heuristic: Heuristic,
    /// The values at each position of the route, once the engine has sent them.
    pub along: Option<Rc<Vec<Estimates>>>,
    /// The position shown, and how many of the route's moves lead to it.
    pub board: Board,
    pub place: usize,
    pub is_shortest: bool,
}

#[component]
pub(super) fn Heuristics(props: &HeuristicsProps) -> Html {
    let &HeuristicsProps { heuristic, place, is_shortest, .. } = props;
    html! {
        <>
            <HeuristicSelect {heuristic} />
            if let Some(along) = &props.along {
                <PlaceSlider {place} length={along.len() - 1} />
                <Breakdown board={props.board.clone()} values={along[place].clone()} {heuristic} />
                <Chart {along} {place} chosen={heuristic} {is_shortest} />
            } else {
                <p>{ text!("laboratory-heuristics-waiting") }</p>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ChartProps {
    along: Rc<Vec<Estimates>>,
    place: usize,
    chosen: Heuristic,
    is_shortest: bool,
}

/// One line of the chart.
struct Series {
    class: &'static str,
    name: String,
    is_chosen: bool,
    values: Vec<usize>,
}

/// The legend gives each line's value at the slider's place, which makes it the chart's text too.
#[component]
fn Chart(props: &ChartProps) -> Html {
    let place = props.place;
    let length = props.along.len() - 1;
    let mut lines = vec![Series {
        class: "truth",
        name: if props.is_shortest {
            text!("laboratory-true-distance")
        } else {
            text!("laboratory-moves-left")
        },
        is_chosen: false,
        values: (0..=length).rev().collect(),
    }];
    for heuristic in Heuristic::ALL.into_iter().rev() {
        if let Some(values) = props.along.iter().map(|position| position.of(heuristic)).collect() {
            let is_chosen = heuristic == props.chosen;
            lines.push(Series {
                class: heuristic.name(),
                name: heuristic_name(heuristic),
                is_chosen,
                values,
            });
        }
    }
    let points = |line: &Series| -> String {
        line.values.iter().enumerate().map(|(made, value)| format!("{made},{} ", length - value)).collect()
    };
    html! {
        <div class="along">
            <div class="plot">
                <span>{ length }</span>
                <svg
                    viewBox={format!("0 0 {length} {length}")}
                    preserveAspectRatio="none"
                    role="img"
                    aria-label={text!("laboratory-heuristics-chart")}
                >
                    for line in &lines {
                        <polyline
                            class={classes!(line.class, line.is_chosen.then_some("chosen"))}
                            points={points(line)}
                        />
                    }
                    <path class="place" d={format!("M{place} 0v{length}")} />
                </svg>
                <span>{ 0 }</span>
            </div>
            <ul class="terms legend">
                for line in &lines {
                    <Term class={line.class} name={line.name.clone()} value={line.values[place]} />
                }
            </ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PlaceSliderProps {
    place: usize,
    length: usize,
}

#[component]
fn PlaceSlider(&PlaceSliderProps { place, length }: &PlaceSliderProps) -> Html {
    let oninput = use_lab().with(|event: InputEvent| {
        LabAction::Seek(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    html! {
        <label class="place">
            { text!("laboratory-after-moves", moves = place) }
            <input
                type="range"
                style={format!("--share:calc({place}/{length})")}
                max={length.to_string()}
                value={place.to_string()}
                {oninput}
            />
        </label>
    }
}
