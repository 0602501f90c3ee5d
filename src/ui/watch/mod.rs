//! Watching the real puzzle: the buttons that begin it, and the line that says how it goes.

use yew::prelude::*;

use super::dispatch::Dispatch;
use super::widgets::{Icon, ScreenHead};
use crate::browser::{can_float, can_watch};
use crate::game::watch::{Eye, Remark, WatchAction};
use crate::game::{Page, Screen};
use crate::words::text;

/// It stands in for the step that began the watching, until a frame shows a board.
pub(super) fn seeking(page: &Page, dispatch: &Dispatch) -> Option<Html> {
    page.watch().search?;
    Some(
        html! { <><ScreenHead screen={page.screen()} title={text!("watch-seeking")} />{ bar(page, dispatch) }</> },
    )
}

/// The sentence that is also spoken.
pub(super) fn remark(page: &Page) -> Option<String> {
    Some(match page.watch().remark? {
        Remark::Refused => text!("watch-refused"),
        Remark::Unavailable => text!("watch-unavailable"),
        Remark::Ended => text!("watch-ended"),
        Remark::Hidden => text!("watch-hidden"),
        Remark::Mended => text!("watch-mended"),
    })
}

pub(super) fn bar(page: &Page, dispatch: &Dispatch) -> Html {
    let (watch, screen) = (page.watch(), page.screen());
    let button = |label: String, action| html! { <button onclick={dispatch.on(action)}>{ label }</button> };
    let sentence = remark(page).or_else(|| {
        Some(match (watch.eye?, watch.search) {
            (_, Some(search)) if search.has_missed => text!("watch-missed"),
            (Eye::Screen, Some(_)) => text!("watch-show-game"),
            (Eye::Camera, Some(_)) => text!("watch-hold-still"),
            (_, None) => text!("watch-watching"),
        })
    });
    let may_begin = watch.eye.is_none()
        && (screen == Screen::Give || screen == Screen::Follow && !page.game().play.is_solved());
    let offers =
        [(Eye::Screen, "picture", text!("watch-screen")), (Eye::Camera, "camera", text!("watch-camera"))];
    html! {
        <div class="watching" data-eye={watch.eye.map(|eye| if eye == Eye::Screen { "screen" } else { "camera" })}>
            if watch.eye == Some(Eye::Camera) {
                <div class="viewfinder" />
            }
            <p aria-live={if page.follow().is_speaking { "off" } else { "polite" }}>{ sentence }</p>
            for (eye, icon, label) in offers.into_iter().filter(|&(eye, ..)| may_begin && can_watch(eye)) {
                <button onclick={dispatch.on(WatchAction::Start(eye))}><Icon name={icon} />{ label }</button>
            }
            if watch.search.is_some_and(|search| search.has_missed) {
                { button(text!("scan-adjust"), WatchAction::Mark) }
            } else if watch.eye.is_some() && watch.search.is_none() && (screen != Screen::Follow || watch.remark == Some(Remark::Hidden)) {
                { button(text!("watch-again"), WatchAction::LookAgain) }
            } else if watch.eye == Some(Eye::Screen) && watch.is_following() && can_float() {
                <button data-float="">{ text!("watch-float") }</button>
            }
            if watch.eye.is_some() {
                { button(text!("watch-stop"), WatchAction::Stop) }
            }
        </div>
    }
}
