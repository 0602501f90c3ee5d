//! The laboratory's layout: its tabs, the large board, and the open section.

use yew::prelude::*;

use super::board::large_board;
use super::figures::{Mark, Outcome};
use super::heuristics::Heuristics;
use super::iterations::Iterations;
use super::race::{self, RaceTable};
use super::race_set::{RaceChoice, RaceOnSet};
use super::routes::ShortestRoutes;
use super::{breakdown, specimen, steps};
use crate::game::laboratory::{LabAction, Laboratory};
use crate::game::link::Section;
use crate::game::play::Slide;
use crate::puzzle::{Board, Move};
use crate::ui::dispatch::Dispatch;
use crate::ui::widgets::Choice;
use crate::words::text;

pub(super) fn view(laboratory: &Laboratory, dispatch: &Dispatch<LabAction>) -> Html {
    let (section, findings) = (laboratory.view.section, &laboratory.findings);
    let tree = laboratory.tree().filter(|_| section == Section::Steps);
    let moves = match (section, &tree) {
        (_, Some(tree)) => tree.moves_to(laboratory.peeked.unwrap_or(tree.present)),
        (Section::Estimate | Section::Routes, _) => laboratory.moves_on_route().to_vec(),
        _ => Vec::new(),
    };
    let (board, last_slide) = after(laboratory.specimen.start(), &moves);
    let marks = match findings.estimates.as_ref().filter(|_| section == Section::Estimate) {
        Some(along) => breakdown::marks(&board, &along[moves.len()], laboratory.heuristic()),
        None => Mark::only(last_slide.map(|slide| slide.tile), &board),
    };
    let obstacle = obstacle(laboratory, dispatch);
    let route = findings.route.as_ref();
    html! {
        <section
            class="laboratory"
            aria-label={text!("learn-search")}
            data-section={section.name()}
            data-moves={route.map(|route| route.moves.iter().map(ToString::to_string).collect::<String>())}
            data-optimal={route.map(|route| route.is_optimal().to_string())}
            data-lower-bound={route.map(|route| route.lower_bound.to_string())}
            data-seconds={route.and_then(|route| serde_json::to_string(&route.seconds).ok())}
        >
            <div class="tabs section-tabs">
                for other in Section::ALL {
                    <Choice label={section_name(other)} is_chosen={other == section} onclick={dispatch.on(LabAction::Show(other))} />
                }
            </div>
            <div class="stage">{ large_board(&board, &marks, laboratory.specimen.rules()) }</div>
            <div class="levers">
                if laboratory.specimen.has_other_goals() {
                    <p class="caution">{ text!("laboratory-one-goal") }</p>
                }
                if section == Section::Steps && obstacle.is_none() {
                    { steps::controls(laboratory, tree.as_ref(), dispatch) }
                }
            </div>
            <div class="lesson" key={section.name()}>
                if let Some(obstacle) = obstacle {
                    { obstacle }
                } else if section == Section::Steps {
                    { steps::figures(laboratory, tree, dispatch) }
                } else {
                    { open_section(laboratory, board, dispatch) }
                }
            </div>
            { specimen::view(laboratory, dispatch) }
        </section>
    }
}

/// The position that the moves lead to, and the last slide on the way.
fn after(start: &Board, moves: &[Move]) -> (Board, Option<Slide>) {
    let mut board = start.clone();
    let last_slide = moves.iter().fold(None, |_, &step| Slide::make(&mut board, step));
    (board, last_slide)
}

/// Why there is no search to show. The race on a set has boards of its own.
fn obstacle(laboratory: &Laboratory, dispatch: &Dispatch<LabAction>) -> Option<Html> {
    let (why, label, action) = match &laboratory.specimen.puzzle {
        _ if laboratory.has_failed => {
            (text!("laboratory-failed"), text!("laboratory-try-again"), LabAction::Fail(false))
        }
        _ if laboratory.view.section == Section::Race && laboratory.race_set.is_shown => return None,
        None if laboratory.specimen.awaits_goal() => {
            return Some(html! { <Outcome text={text!("laboratory-searching")} is_settled=false /> });
        }
        None => (text!("laboratory-unsolvable"), text!("laboratory-use-example"), LabAction::UseExample),
        Some(puzzle) if puzzle.is_solved() => {
            (text!("laboratory-solved"), text!("laboratory-use-example"), LabAction::UseExample)
        }
        Some(_) => return None,
    };
    Some(
        html! { <><p class="outcome" role="status">{ why }</p><button class="primary" onclick={dispatch.on(action)}>{ label }</button></> },
    )
}

fn open_section(laboratory: &Laboratory, board: Board, dispatch: &Dispatch<LabAction>) -> Html {
    let (findings, heuristic) = (&laboratory.findings, laboratory.heuristic());
    let (methods, is_stopped) = (laboratory.methods.clone(), laboratory.is_race_stopped);
    match (laboratory.view.section, &findings.route) {
        (Section::Iterations, _) => html! { <Iterations {heuristic} effort={findings.iterations.clone()} /> },
        (Section::Race, _) => html! {
            <>
                <RaceChoice is_set={laboratory.race_set.is_shown} />
                { race::entries(&methods, dispatch) }
                if laboratory.race_set.is_shown {
                    <RaceOnSet set={laboratory.race_set.clone()} {methods} {is_stopped} />
                } else {
                    <RaceTable race={findings.race.clone()} {methods} {is_stopped} />
                }
            </>
        },
        (Section::Estimate, Some(route)) => html! {
            <Heuristics
                {heuristic}
                along={findings.estimates.clone()}
                {board}
                place={laboratory.moves_on_route().len()}
                is_shortest={route.is_optimal()}
            />
        },
        (Section::Routes, Some(route)) => html! {
            <ShortestRoutes
                solution={route.clone()}
                start={laboratory.specimen.start().clone()}
                routes={findings.routes.clone().unwrap_or_default()}
                has_counted={findings.has_counted}
            />
        },
        _ => html! { <Outcome text={text!("laboratory-searching")} is_settled=false /> },
    }
}

fn section_name(section: Section) -> String {
    match section {
        Section::Steps => text!("laboratory-tab-steps"),
        Section::Iterations => text!("laboratory-tab-iterations"),
        Section::Estimate => text!("laboratory-tab-heuristic"),
        Section::Race => text!("laboratory-tab-race"),
        Section::Routes => text!("laboratory-tab-routes"),
    }
}
