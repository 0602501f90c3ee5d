//! The lesson's card.

use std::rc::Rc;

use yew::prelude::*;

use super::wording::{aim, caveat, trick};
use crate::game::lesson::{LessonAction, Task};
use crate::game::playback::PlaybackAction;
use crate::game::route::Route;
use crate::game::{Action, Screen};
use crate::puzzle::Board;
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::{Icon, IconButton, aria_disabled, use_rules};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct LessonCardProps {
    pub route: Rc<Route>,
    /// How many of its moves are made.
    pub place: usize,
    pub is_playing: bool,
    pub can_rewind: bool,
    /// The explanation.
    pub children: Html,
}

#[component]
pub(super) fn LessonCard(props: &LessonCardProps) -> Html {
    let dispatch = use_dispatch();
    let (solution, is_at_end) = (props.route.solution(), props.place == props.route.end());
    let (label, icon, toggle): (_, _, Action) = if props.is_playing {
        (text!("playback-pause"), "pause", PlaybackAction::Pause.into())
    } else {
        (text!("lesson-watch"), "play", LessonAction::Watch.into())
    };
    html! {
        <section
            class="card teaching"
            aria-label={text!("lesson-title")}
            data-moves={solution.moves.iter().map(ToString::to_string).collect::<String>()}
            data-optimal={solution.is_optimal().to_string()}
            data-lower-bound={solution.lower_bound.to_string()}
        >
            { props.children.clone() }
            <div class="lesson-buttons">
                <IconButton
                    label={text!("playback-previous")}
                    icon="previous"
                    is_disabled={props.place == 0}
                    onclick={dispatch.on(PlaybackAction::Previous)}
                />
                <button class="primary" aria-disabled={aria_disabled(is_at_end)} onclick={dispatch.on(toggle)}>
                    <Icon name={icon} />{ label }
                </button>
                <IconButton
                    label={text!("playback-next")}
                    icon="next"
                    is_disabled={is_at_end}
                    onclick={dispatch.on(PlaybackAction::Next)}
                />
                <button class="rewind" aria-disabled={aria_disabled(!props.can_rewind)} onclick={dispatch.on(LessonAction::Rewind)}>
                    { text!("lesson-rewind") }
                </button>
            </div>
            <div class="lesson-foot">
                <button class="plain" onclick={dispatch.on(Screen::Follow)}>{ text!("lesson-follow") }</button>
                <button class="plain" onclick={dispatch.on(LessonAction::End)}>{ text!("lesson-end") }</button>
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ExplanationProps {
    /// There is none at the goal.
    pub task: Option<Task>,
    pub board: Board,
    /// Playback is faster than speech.
    pub is_spoken: bool,
}

#[component]
pub(super) fn Explanation(ExplanationProps { task, board, is_spoken }: &ExplanationProps) -> Html {
    let (rules, shape) = (use_rules(), board.shape());
    let (title, words) = match task {
        Some(task) => (aim(task, shape, &rules), trick(task, &rules)),
        None => (text!("lesson-done"), text!("lesson-summary")),
    };
    let target = task.as_ref().and_then(|task| task.marks().target);
    let ring =
        target.map(|cell| text!("lesson-ring", row = shape.row(cell) + 1, column = shape.column(cell) + 1));
    html! {
        <div class="task" aria-live={if *is_spoken { "polite" } else { "off" }}>
            <h2>{ title }</h2>
            <p class="stage-number">
                { task.as_ref().map(|task| text!("lesson-stage", stage = task.stage, stages = task.stages)) }
            </p>
            <p class="trick">
                { words }
                if let Some(caveat) = task.as_ref().and_then(|task| caveat(task, board, &rules)) {
                    { " " }<b>{ caveat }</b>
                }
            </p>
            <p class="unseen">{ ring }</p>
        </div>
    }
}
