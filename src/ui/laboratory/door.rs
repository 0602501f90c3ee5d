//! The page's side of the laboratory: the button that leads there, and the screen that it is loaded into.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::browser::{address, load_laboratory};
use crate::game::laboratory::Notes;
use crate::game::link::{Section, fragment_of, share_fragment};
use crate::game::{Action, Page, Screen};
use crate::ui::dispatch::{Dispatch, use_dispatch};
use crate::ui::widgets::{ScreenHead, Way};
use crate::words::text;

/// It comes with a route, and after a finish.
pub(in crate::ui) fn button(page: &Page, dispatch: &Dispatch) -> Option<Html> {
    let play = &page.game().play;
    let start =
        page.game().route().map(|(route, _)| route.start()).or(play.is_solved().then(|| play.start()))?;
    let fragment = format!("{}&explore={}", fragment_of(start, play), Section::Steps.name());
    let onclick = dispatch.on(Action::Explore(fragment.into()));
    (!play.puzzle().is_goal(start))
        .then(|| html! { <Way icon="tree" title={text!("learn-explain")} note={text!("learn-explain-note")} {onclick} /> })
}

pub(in crate::ui) fn screen(page: &Page) -> Html {
    let (door, game) = (page.laboratory(), Rc::<str>::from(share_fragment(&page.game().play, None)));
    html! {
        <>
            <ScreenHead screen={Screen::Laboratory} title={text!("learn-search")} />
            <Host openings={door.openings} notes={door.notes.clone()} {game} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct HostProps {
    /// The laboratory is given its notes only when this changes. At all other times they come from it.
    openings: u32,
    notes: Notes,
    game: Rc<str>,
}

#[component]
fn Host(props: &HostProps) -> Html {
    let (host, has_failed, dispatch) = (use_node_ref(), use_state_eq(|| false), use_dispatch());
    use_effect_with(props.openings, {
        let (host, fail, notes, game) =
            (host.clone(), has_failed.setter(), props.notes.clone(), props.game.clone());
        move |&opening| {
            let keep = move |notes| dispatch.send(Action::KeepNotes(opening, notes));
            let fail = move || fail.set(true);
            let loaded = host.cast::<Element>().map(|host| load_laboratory(host, &notes, &game, keep, fail));
            || drop(loaded)
        }
    });
    html! {
        <>
            <div class="laboratory-host" ref={host} hidden={*has_failed} aria-live="off" data-waiting={text!("learn-loading")} />
            if *has_failed {
                // A browser does not fetch a module again once that has failed.
                <div class="card" role="alert">
                    <p>{ text!("learn-not-loaded") }</p>
                    <button class="primary" onclick={|_| address::reload()}>{ text!("learn-reload") }</button>
                </div>
            }
        </>
    }
}
