//! `&embed`: one board and its playback, inside someone else's page. As an exercise, it shows its goal and waits to be asked.

use yew::prelude::*;

use super::dispatch::Dispatch;
use super::route;
use super::widgets::{Clip, Miniature, use_copy};
use crate::browser::address;
use crate::engine::TablePolicy;
use crate::game::link::start_fragment;
use crate::game::route::RouteAction;
use crate::game::{Action, Notice, Page, Verdict};
use crate::words::text;

/// `stage` and `status` are those of the full page.
pub(super) fn view(page: &Page, stage: Html, status: Html, dispatch: &Dispatch) -> Html {
    let full_page = address::with_fragment(&start_fragment(&page.game().play, TablePolicy::default()));
    let is_off_route = page.game().route().is_none_or(|(route, _)| route.start() != page.game().play.start());
    let solve_from_start = {
        let dispatch = dispatch.clone();
        Callback::from(move |_| {
            dispatch.send(Action::Restart);
            dispatch.send(RouteAction::Solve);
        })
    };
    let restart = if page.is_exercise() { dispatch.on(Action::Restart) } else { solve_from_start.clone() };
    let solve = match page.is_exercise() && !page.can_cancel() {
        true => {
            html! { <button class="lead" onclick={solve_from_start}>{ text!("embed-show-answer") }</button> }
        }
        false => route::button(page),
    };
    html! {
        <main class={classes!(page.is_exercise().then_some("exercise"))}>
            // The game behind a link that cannot be opened is not the author's.
            if matches!(page.verdict(), Verdict::Notice(Notice::BadLink(_))) {
                { status }
            } else {
                if page.is_exercise() {
                    <div class="task">
                        <Miniature is_goal=true board={page.game().play.goal().clone()} label={text!("play-goal")} />
                        <p>{ text!("embed-task", unit = page.game().play.metric()) }</p>
                    </div>
                }
                { stage }
                { status }
                // A visitor who has moved off the route can have a new one.
                { route::brief_panel(page).unwrap_or_else(|| html! { <div class="controls">{ solve }</div> }) }
                <div class="embed-foot">
                    if is_off_route && !page.game().play.history().is_empty() {
                        <button class="plain" onclick={restart}>{ text!("records-restart") }</button>
                    }
                    <h1><a href={full_page} target="_blank">{ text!("embed-open") }</a></h1>
                </div>
            }
        </main>
    }
}

/// The line that embeds the puzzle which `fragment` names. An address has no character that would end the attribute.
pub(super) fn frame(fragment: &str, is_exercise: bool) -> Clip {
    let (field, height) = if is_exercise { ("embed=exercise", 580) } else { ("embed", 480) };
    let (source, title) = (address::with_fragment(&format!("{fragment}&{field}")), text!("embed-title"));
    let line = format!(
        r#"<iframe src="{source}" title="{title}" width="320" height="{height}" loading="lazy" style="border:0"></iframe>"#
    );
    Clip::new(text!("embed-code"), line)
}

pub(super) fn exercise_button(fragment: String) -> Html {
    html! { <ExerciseButton {fragment} /> }
}

#[derive(PartialEq, Properties)]
struct ExerciseButtonProps {
    fragment: AttrValue,
}

#[component]
fn ExerciseButton(props: &ExerciseButtonProps) -> Html {
    let (fragment, copy) = (props.fragment.clone(), use_copy());
    html! { <button class="plain" onclick={copy.reform(move |_| frame(&fragment, true))}>{ text!("embed-copy-exercise") }</button> }
}
