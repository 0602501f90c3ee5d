//! The laboratory's entry point and root.

use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

use super::bench;
use crate::browser::{Workbench, adopt_language, document};
use crate::game::laboratory::{LabAction, Notes};
use crate::puzzle::Rules;
use crate::ui::dispatch::{Dispatch, use_clock};
use crate::ui::widgets::ClipboardProvider;
use crate::words::Language;

/// The pace of a search or a route that runs by itself.
const MILLISECONDS_PER_STEP: u32 = 300;

/// Shows the laboratory in `host`, and returns the function that closes it. `keep` is called with its address and its
/// state whenever they change.
pub async fn open_laboratory(
    host: Element,
    fragment: String,
    kept: String,
    game: String,
    keep: Function,
) -> JsValue {
    console_error_panic_hook::set_once();
    let tag = document().document_element().and_then(|root| root.get_attribute("lang"));
    adopt_language(tag.as_deref().and_then(Language::of_tag).unwrap_or_default(), || false).await;
    // Yew tells whose event it is by a number that each program counts from 1. The page around this one has that number.
    yew::Renderer::<Nothing>::with_root(document().create_element("div").unwrap_throw()).render().destroy();
    let workbench =
        Workbench::open(&Notes { fragment: fragment.into(), kept: kept.into() }, game.into(), keep);
    let root =
        yew::Renderer::<Root>::with_root_and_props(host, RootProps { workbench: workbench.clone() }).render();
    Closure::once_into_js(move || {
        workbench.close();
        root.destroy();
    })
}

#[component]
fn Nothing() -> Html {
    html! { <div /> }
}

#[derive(Properties)]
struct RootProps {
    workbench: Rc<Workbench>,
}

impl PartialEq for RootProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.workbench, &other.workbench)
    }
}

#[component]
fn Root(RootProps { workbench }: &RootProps) -> Html {
    let render = use_force_update();
    let dispatch = use_memo((), |()| {
        workbench.on_change(move || render.force_update());
        let workbench = workbench.clone();
        Dispatch::new(move |action| workbench.apply(action))
    });
    let laboratory = workbench.state();
    use_clock(&*dispatch, laboratory.is_running.then_some(MILLISECONDS_PER_STEP), LabAction::Tick);
    html! {
        <ContextProvider<Dispatch<LabAction>> context={(*dispatch).clone()}>
            <ContextProvider<Rules> context={laboratory.specimen.rules().clone()}>
                <ClipboardProvider>{ bench::view(&laboratory, &dispatch) }</ClipboardProvider>
            </ContextProvider<Rules>>
        </ContextProvider<Dispatch<LabAction>>>
    }
}
