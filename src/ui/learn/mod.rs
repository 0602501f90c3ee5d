//! Learn: the ways to understand the puzzle and its solver.

use yew::prelude::*;

use super::dispatch::Dispatch;
use super::widgets::{ScreenHead, Way, way_link};
use super::{link, settings};
use crate::game::lesson::LessonAction;
use crate::game::link::Section;
use crate::game::{Action, Dialog, Page, Screen};
use crate::words::text;

pub(super) fn view(page: &Page, dispatch: &Dispatch) -> Html {
    let way = |icon, title: String, note: String, action: Action| html! { <Way {icon} {title} {note} onclick={dispatch.on(action)} /> };
    let search = |icon, title, note, section: Section| {
        way(icon, title, note, Action::Explore(format!("explore={}", section.name()).into()))
    };
    html! {
        <>
            <ScreenHead screen={Screen::Learn} title={text!("places-learn")} />
            <div class="topics">
                <section>
                    <h3>{ text!("learn-by-hand") }</h3>
                    <Way class="main" icon="tiles" title={text!("lesson-begin")} note={text!("learn-lesson-note")} onclick={dispatch.on(LessonAction::Begin)} />
                    { settings::coach_switch(page, dispatch) }
                    { way("help", text!("help-title"), text!("learn-help-note"), Dialog::Help.into()) }
                </section>
                <section>
                    <h3>{ text!("learn-by-computer") }</h3>
                    { search("tree", text!("learn-search"), text!("learn-search-note"), Section::default()) }
                    { search("chart", text!("learn-race"), text!("learn-race-note"), Section::Race) }
                    { way_link("learn", text!("learn-guide"), text!("learn-guide-note"), "guide.html") }
                </section>
                <section>
                    <h3>{ text!("learn-for-class") }</h3>
                    { way("check", text!("review-check-title"), text!("learn-check-note"), Dialog::CheckMoves.into()) }
                    { link::embed_buttons(page) }
                </section>
            </div>
        </>
    }
}
