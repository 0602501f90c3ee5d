//! Chooses what the dialog shows.

use yew::prelude::*;

use crate::game::{Action, Dialog, Page};
use crate::ui::dispatch::Dispatch;
use crate::ui::widgets::{Sheet, close_foot};
use crate::ui::{help, levels, new_game, picture, records, review, saved, settings, tables};
use crate::words::text;

pub(super) fn view(page: &Page, dispatch: &Dispatch) -> Html {
    let foot = close_foot(dispatch.on(Action::Close));
    let (title, contents) = match page.dialog() {
        None => (None, Html::default()),
        Some(Dialog::Settings) => {
            let contents = html! {
                <div class="sections">
                    { settings::switches(page) }
                    { picture::settings(page, dispatch) }
                    { tables::storage(page) }
                    { saved::backup(dispatch) }
                    { foot }
                </div>
            };
            (Some(text!("settings-title")), contents)
        }
        Some(Dialog::NewGame) => (Some(text!("shuffle-title")), new_game::form(page)),
        Some(Dialog::Games) => (
            Some(text!("places-games")),
            html! { <div class="sections">{ saved::list(page) }{ records::list(page) }{ foot }</div> },
        ),
        Some(Dialog::Levels) => {
            (Some(text!("levels-title")), html! { <>{ levels::list(page, dispatch) }{ foot }</> })
        }
        Some(Dialog::Help) => (Some(text!("help-title")), html! { <>{ help::view() }{ foot }</> }),
        Some(Dialog::CheckMoves) => (Some(text!("review-check-title")), review::form(page)),
    };
    let onfile = (page.dialog() == Some(Dialog::CheckMoves)).then(|| review::file_opener(dispatch));
    html! { <Sheet {title} onclose={dispatch.on(Action::Close)} {onfile}>{ contents }</Sheet> }
}
