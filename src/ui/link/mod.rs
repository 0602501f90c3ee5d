//! Sharing the puzzle as a link, or as a frame for another page.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::embed;
use super::widgets::{Clip, Icon, Way, describe_score, use_copy};
use crate::browser::{address, share};
use crate::game::Page;
use crate::game::link::share_fragment;
use crate::game::records::Score;
use crate::puzzle::Metric;
use crate::words::text;

pub(super) fn button(page: &Page) -> Html {
    let (play, score) = (&page.game().play, page.score().filter(|_| page.game().play.is_solved()));
    html! { <ShareButton fragment={share_fragment(play, score)} score={score.map(|score| (score, play.metric()))} /> }
}

#[derive(PartialEq, Properties)]
struct ShareButtonProps {
    fragment: AttrValue,
    score: Option<(Score, Metric)>,
}

#[component]
fn ShareButton(props: &ShareButtonProps) -> Html {
    let (fragment, score, copy) = (props.fragment.clone(), props.score, use_copy());
    let onclick = move |_| {
        let invitation = match score {
            Some((score, metric)) => text!("link-challenge", score = describe_score(score, metric)),
            None => text!("link-invitation"),
        };
        let (link, copy) = (address::with_fragment(&fragment), copy.clone());
        spawn_local(async move {
            if !share(&invitation, &link).await {
                copy.emit(Clip::new(text!("link-name"), link));
            }
        });
    };
    html! { <button class="share plain" {onclick}><Icon name="link" />{ text!("link-share") }</button> }
}

pub(super) fn embed_button(page: &Page) -> Html {
    html! { <EmbedButton fragment={share_fragment(&page.game().play, None)} /> }
}

#[derive(PartialEq, Properties)]
struct EmbedButtonProps {
    fragment: AttrValue,
}

#[component]
fn EmbedButton(props: &EmbedButtonProps) -> Html {
    let (fragment, copy) = (props.fragment.clone(), use_copy());
    html! { <Way icon="code" title={text!("embed-copy")} note={text!("embed-note")} onclick={copy.reform(move |_| embed::frame(&fragment))} /> }
}
