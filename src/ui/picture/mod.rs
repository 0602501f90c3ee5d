//! A photo or a drawn picture as the tiles. `picture.css` crops it and cuts it up.

use std::rc::Rc;

use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::dispatch::Dispatch;
use super::widgets::{Checkbox, FileButton, Pieces};
use crate::browser::{draw_picture, read_picture};
use crate::game::picture::{Photo, PictureAction};
use crate::game::play::Play;
use crate::game::settings::Settings;
use crate::game::{Action, Page, Screen};
use crate::words::text;

/// How the picture, if there is one, is cut up. The player's own is whole at the goal.
pub(super) fn pieces(page: &Page, play: &Play) -> Option<Pieces> {
    // A lesson, and the remedy for an unsolvable board, name tiles by number.
    // Someone who follows a real picture has no numbers on it.
    let hides_numbers = match page.screen() {
        Screen::Play => page.settings().hides_numbers && page.game().lesson().is_none() && play.is_solvable(),
        _ => play.cutout.is_some(),
    };
    // The player's own picture is not on the real puzzle.
    // Nor could it be whole where tiles are alike or may end anywhere, as they do in some levels.
    let is_level_without = page.game().origin.level().is_some() && !play.rules().has_one_goal();
    let has_own = page.picture().photo.is_some() && page.screen() == Screen::Play && !is_level_without;
    let own = (has_own || page.drawn_picture().is_some()).then(|| play.goal());
    let layout = play.cutout.as_ref().map(|cutout| &cutout.layout).or(own);
    layout.map(|layout| Pieces { layout: layout.clone(), hides_numbers })
}

pub(super) fn style_sheet(page: &Page) -> Html {
    html! { <StyleSheet photo={page.photo().cloned()} seed={page.drawn_picture()} /> }
}

pub(super) fn settings(page: &Page, dispatch: &Dispatch) -> Html {
    let settings = page.settings();
    let onfile =
        dispatch.later(async |file: File| PictureAction::Use(read_picture(&file).await.map(Rc::new)));
    let onchange =
        dispatch.with(move |shown: bool| Action::Configure(Settings { hides_numbers: !shown, ..settings }));
    html! {
        <div>
            <div class="setting-buttons">
                <FileButton label={text!("picture-use")} accept="image/*" {onfile} />
                if page.picture().photo.is_some() {
                    <button onclick={dispatch.on(PictureAction::Remove)}>{ text!("picture-remove") }</button>
                }
            </div>
            if page.picture().photo.is_some() || page.game().play.cutout.is_some() || page.drawn_picture().is_some() {
                <Checkbox label={text!("picture-numbers")} checked={!settings.hides_numbers} {onchange} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StyleSheetProps {
    photo: Option<Rc<Photo>>,
    /// That of a drawn picture, which takes the photo's place.
    seed: Option<i32>,
}

/// In a rule of its own the picture is parsed once. In a custom property it would be, for each tile at each move.
#[component]
fn StyleSheet(props: &StyleSheetProps) -> Html {
    let drawn = use_state(|| None);
    use_effect_with(props.seed, {
        let drawn = drawn.setter();
        move |&seed| {
            spawn_local(async move {
                let Some(seed) = seed else { return };
                drawn.set(
                    draw_picture(seed).await.map(|address| (seed, Photo { width: 1, height: 1, address })),
                );
            });
        }
    });
    let photo = match props.seed {
        Some(seed) => drawn.as_ref().filter(|(drawn, _)| *drawn == seed).map(|(_, photo)| photo),
        None => props.photo.as_deref(),
    };
    let rules = photo.map(|Photo { width, height, address }| {
        format!(
            ".pictured {{ --aspect: calc({width} / {height}) }} \
             .pictured .piece, .pictured .whole {{ background-image: url({address}) }}"
        )
    });
    html! { <style>{ rules }</style> }
}
