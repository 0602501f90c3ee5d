//! The root: lays out the features' views, and gives them the page's state.

mod clocks;
mod dialog;
mod focus;
mod header;
mod keys;
mod panels;
mod screens;
mod stage;
mod status;
mod verdict;

use std::rc::Rc;

use yew::prelude::*;

use super::dispatch::Dispatch;
use super::widgets::ClipboardProvider;
use super::{embed, new_game, picture, scan, tables};
use crate::browser::{Runtime, adopt_language, show_theme, wanted_language};
use crate::game::{Page, Screen};
use crate::puzzle::Rules;
use crate::words::spoken;
use header::Header;
use stage::Stage;

#[derive(Properties)]
pub(super) struct AppProps {
    pub runtime: Rc<Runtime>,
}

impl PartialEq for AppProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.runtime, &other.runtime)
    }
}

#[component]
pub(super) fn App(AppProps { runtime }: &AppProps) -> Html {
    let (render, render_words) = (use_force_update(), use_force_update());
    let dispatch = use_memo((), |()| {
        runtime.on_change(move || render.force_update());
        let dispatch = Dispatch::new({
            let runtime = runtime.clone();
            move |action| runtime.apply(action)
        });
        keys::listen(runtime.clone()).forget();
        if !runtime.is_embedded {
            scan::take_files_anywhere(runtime);
        }
        dispatch
    });
    let dispatch = &*dispatch;
    let page = runtime.page();
    use_effect_with(page.language(), {
        let runtime = runtime.clone();
        move |&chosen| {
            yew::platform::spawn_local(async move {
                let before = spoken();
                adopt_language(wanted_language(chosen), || runtime.page().language() != chosen).await;
                if spoken() != before {
                    render_words.force_update();
                }
            });
        }
    });
    use_effect_with(page.settings().theme, |&theme| show_theme(theme));
    clocks::use_clocks(&page, dispatch);
    focus::use_focus_rescue();
    let stage = html! { <Stage runtime={runtime.clone()} /> };
    html! {
        <ContextProvider<Dispatch> context={dispatch.clone()}>
            <ContextProvider<Rules> context={page.game().play.rules().clone()}>
                // Components skip rendering while their part is unchanged, so another language makes them all anew.
                <div
                    key={spoken().tag()}
                    class={classes!("page", runtime.is_embedded.then_some("embedded"))}
                    data-tables={tables::ready(&page)}
                >
                    if runtime.is_embedded {
                        { embed::view(&page, stage, status::view(&page), dispatch) }
                        { picture::style_sheet(&page) }
                    } else {
                        { full_page(&page, stage, dispatch) }
                    }
                </div>
            </ContextProvider<Rules>>
        </ContextProvider<Dispatch>>
    }
}

fn full_page(page: &Page, stage: Html, dispatch: &Dispatch) -> Html {
    html! {
        <ClipboardProvider>
            <Header place={page.screen().place()}>
                if page.screen() == Screen::Play {
                    { new_game::common_sizes(page) }
                }
            </Header>
            <>{ screens::view(page, stage, dispatch) }</>
            { dialog::view(page, dispatch) }
            { picture::style_sheet(page) }
        </ClipboardProvider>
    }
}
