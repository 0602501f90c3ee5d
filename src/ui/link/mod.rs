//! Sharing the puzzle as a link, or as a frame for another page.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::widgets::{Clip, Icon, Way, describe_score, use_copy};
use super::{embed, records};
use crate::browser::{address, share};
use crate::game::Page;
use crate::game::link::share_fragment;
use crate::words::text;

/// A shared result has at most this many squares.
const MOST_SQUARES: usize = 10;

pub(super) fn button(page: &Page) -> Html {
    let play = &page.game().play;
    html! { <ShareButton fragment={share_fragment(play, page.score())} result={result(page)} /> }
}

/// A finish by hand, in words that spoil nothing.
fn result(page: &Page) -> Option<String> {
    let game = page.game();
    let result = page.result().filter(|_| game.play.is_solved())?;
    let score = describe_score(result.score, result.metric);
    let mut text = match records::title(game) {
        Some(title) => text!("link-title", title = title),
        None => text!("link-solved"),
    };
    if let Some(stars) = page.stars() {
        text = format!("{text} {}{}", "★".repeat(stars), "☆".repeat(3 - stars));
    }
    text += "\n";
    text += &match game.comparison.par() {
        Some(par) => text!("link-against-par", score = score, par = par),
        None => score,
    };
    if let Some(replay) = game.judged_moves() {
        text += "\n";
        // Each square is a stretch of the game, and tells only how much of it was detours.
        let (steps, detours) = (replay.steps.slides().len(), replay.detours());
        let squares = steps.min(MOST_SQUARES);
        for square in 0..squares {
            let astray = detours.iter().filter(|&&step| step * squares / steps == square).count();
            text += ["🟩", "🟨", "🟧"][astray.min(2)];
        }
    }
    Some(text)
}

#[derive(PartialEq, Properties)]
struct ShareButtonProps {
    fragment: AttrValue,
    result: Option<String>,
}

#[component]
fn ShareButton(props: &ShareButtonProps) -> Html {
    let (fragment, result, copy) = (props.fragment.clone(), props.result.clone(), use_copy());
    let onclick = move |_| {
        let (link, result, copy) = (address::with_fragment(&fragment), result.clone(), copy.clone());
        spawn_local(async move {
            if !share(&result.clone().unwrap_or_else(|| text!("link-invitation")), &link).await {
                copy.emit(match result {
                    Some(result) => Clip::new(text!("records-result"), format!("{result}\n{link}")),
                    None => Clip::new(text!("link-name"), link),
                });
            }
        });
    };
    html! { <button class="share plain" {onclick}><Icon name="link" />{ text!("link-share") }</button> }
}

pub(super) fn embed_buttons(page: &Page) -> Html {
    html! { <EmbedButtons fragment={share_fragment(&page.game().play, None)} /> }
}

#[derive(PartialEq, Properties)]
struct EmbedButtonsProps {
    fragment: AttrValue,
}

#[component]
fn EmbedButtons(props: &EmbedButtonsProps) -> Html {
    let copy = use_copy();
    let onclick = |is_exercise| {
        let fragment = props.fragment.clone();
        copy.reform(move |_| embed::frame(&fragment, is_exercise))
    };
    html! {
        <>
            <Way icon="code" title={text!("embed-copy")} note={text!("embed-note")} onclick={onclick(false)} />
            <Way icon="hint" title={text!("embed-copy-exercise")} note={text!("embed-exercise-note")} onclick={onclick(true)} />
        </>
    }
}
