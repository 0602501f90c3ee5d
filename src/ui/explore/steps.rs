//! The search, one node at a time.

use yew::prelude::*;

use super::figures::{Mark, MarkedBoard, Outcome, Scroller, Term};
use super::methods::HeuristicSelect;
use super::scroll::use_scroll_to_present;
use super::tree::Tree;
use crate::engine::study::{Finished, Method, Visit};
use crate::game::explore::{ExploreAction, Moment, Walk};
use crate::game::play::Slide;
use crate::puzzle::{Board, Rules};
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::{aria_disabled, use_rules};
use crate::words::numbers::grouped;
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct StepsProps {
    pub method: Method,
    pub start: Board,
    pub walk: Walk,
}

#[component]
pub(super) fn Steps(StepsProps { method, start, walk }: &StepsProps) -> Html {
    let rules = use_rules();
    let (board, slides) = present_position(start, walk);
    let last_slide = slides.last().copied();
    let marks = Mark::only(last_slide.map(|slide| slide.tile), &board);
    let pruning = match method {
        Method::IdaTables if start.shape().cells() > 9 => text!("explore-prunes-duplicates"),
        _ => text!("explore-prunes-undoing"),
    };
    html! {
        <>
            <HeuristicSelect method={*method} />
            if walk.lacks_tables {
                <Outcome text={text!("explore-no-tables")} is_settled=true />
            } else {
                <Stepper can_step_back={walk.can_step_back()} is_running={walk.is_running} is_over={walk.is_over()} />
                <div class="beside">
                    <MarkedBoard {board} {marks} />
                    { tally(walk) }
                </div>
                <div class="story">
                    <Outcome text={narration(walk, last_slide, &rules)} is_settled={!walk.is_running && walk.trace().is_some()} />
                </div>
                if walk.trace().is_some() {
                    <Branch walk={walk.clone()} {slides} />
                    <Tree walk={walk.clone()} />
                }
                <p>{ pruning }</p>
            }
        </>
    }
}

/// The position that the search is at, and the slides that lead to it.
fn present_position(start: &Board, walk: &Walk) -> (Board, Vec<Slide>) {
    let mut board = start.clone();
    let slides = walk.moves().into_iter().filter_map(|step| Slide::make(&mut board, step)).collect();
    (board, slides)
}

fn slide_name(slide: Slide, rules: &Rules) -> String {
    text!("explore-slide", tile = rules.label(slide.tile), direction = slide.direction)
}

fn narration(walk: &Walk, last_slide: Option<Slide>, rules: &Rules) -> String {
    let Some((trace, moment)) = walk.trace().zip(walk.moment()) else {
        return match walk.nodes_skipped {
            0 => text!("explore-searching"),
            nodes => text!("explore-skipping", nodes = grouped(nodes)),
        };
    };
    let bound = trace.bound;
    let slide = last_slide.map(|slide| slide_name(slide, rules)).unwrap_or_default();
    match moment {
        Moment::Beginning(None) => text!("explore-first-iteration", bound = bound),
        Moment::Beginning(Some(Finished { bound: failed, nodes })) => text!(
            "explore-later-iteration",
            number = trace.iterations.len() + 1,
            failed = failed,
            nodes = grouped(nodes),
            bound = bound,
        ),
        Moment::Deeper(Visit { g, h, .. }) => {
            text!("explore-deeper", slide = slide, g = g, h = h, f = g + h, bound = bound)
        }
        Moment::Cut(Visit { g, h, .. }) => {
            text!("explore-cut", slide = slide, g = g, h = h, f = g + h, bound = bound)
        }
        Moment::Exhausted { next_bound } => text!("explore-exhausted", bound = bound, next = next_bound),
        Moment::Goal { length } => text!("explore-goal", slide = slide, moves = length),
    }
}

#[derive(PartialEq, Properties)]
struct StepperProps {
    can_step_back: bool,
    is_running: bool,
    is_over: bool,
}

#[component]
fn Stepper(props: &StepperProps) -> Html {
    let dispatch = use_dispatch();
    let is_at_start = aria_disabled(!props.can_step_back);
    let is_over = aria_disabled(props.is_over);
    html! {
        <div class="stepper">
            <button aria-disabled={is_at_start} onclick={dispatch.on(ExploreAction::StepBack)}>{ text!("explore-back") }</button>
            <button class="primary" aria-disabled={is_over} onclick={dispatch.on(ExploreAction::Step)}>
                { text!("explore-step") }
            </button>
            <button aria-disabled={is_over} onclick={dispatch.on(ExploreAction::Run(!props.is_running))}>
                { if props.is_running { text!("explore-stop") } else { text!("explore-run") } }
            </button>
            <button aria-disabled={is_over} onclick={dispatch.on(ExploreAction::SkipIteration)}>
                { text!("explore-next-iteration") }
            </button>
            <button onclick={dispatch.on(ExploreAction::Restart)}>{ text!("explore-restart") }</button>
        </div>
    }
}

fn tally(walk: &Walk) -> Html {
    let (g, h) = match walk.moment() {
        Some(Moment::Deeper(visit) | Moment::Cut(visit)) => (visit.g, Some(visit.h)),
        Some(Moment::Goal { length }) => (length, Some(0)),
        _ => (0, walk.trace().map(|trace| trace.start_estimate)),
    };
    html! {
        <ul class="terms">
            <Term name={text!("explore-g")} value={g} />
            <Term name={text!("explore-h")} value={h} />
            <Term class="total" name={text!("explore-f")} value={h.map(|h| g + h)} />
            <Term name={text!("explore-bound")} value={walk.trace().map(|trace| trace.bound)} />
            <Term name={text!("explore-next-bound")} value={walk.least_cut()} />
        </ul>
    }
}

#[derive(PartialEq, Properties)]
struct BranchProps {
    walk: Walk,
    slides: Vec<Slide>,
}

/// Also the text of the tree, whose bold line it is.
#[component]
fn Branch(BranchProps { walk, slides }: &BranchProps) -> Html {
    let rules = use_rules();
    let node = use_scroll_to_present(walk);
    let branch = walk.branch();
    let sum = |depth: usize| branch.get(depth).map(|visit| format!(" {}+{}", visit.g, visit.h));
    html! {
        <Scroller class="branch" name={text!("explore-branch")} {node}>
            <ol>
                <li>{ text!("explore-start") }</li>
                for (depth, &slide) in slides.iter().enumerate() {
                    <li class={classes!((depth + 1 == slides.len()).then_some("present"))}>
                        { slide_name(slide, &rules) }<small>{ sum(depth) }</small>
                    </li>
                }
            </ol>
        </Scroller>
    }
}
