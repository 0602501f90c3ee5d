//! The pictures of a draft: giving them, waiting while they are read, and laying the grid by hand.

mod corners;
mod grid;
mod sources;

use std::rc::Rc;

use grid::GridScreen;
pub(super) use sources::{FinishedPicture, Sources, refusal_line, take_files_anywhere};
use yew::prelude::*;

use super::dispatch::use_dispatch;
use super::widgets::{ScreenHead, progress_bar};
use crate::game::draft::DraftAction;
use crate::game::scan::{ScanAction, Shot};
use crate::game::{Page, Screen};
use crate::words::text;

pub(super) fn grid(page: &Page) -> Html {
    html! { <GridScreen scan={page.draft().scan.clone()} refusal={page.refusal().cloned()} /> }
}

/// It stands in for whichever step asked for the reading.
pub(super) fn waiting(page: &Page) -> Option<Html> {
    let (shot, screen) = (page.scan_job()?.picture, page.screen());
    Some(html! { <Waiting {shot} {screen} /> })
}

#[derive(PartialEq, Properties)]
struct WaitingProps {
    shot: Rc<Shot>,
    screen: Screen,
}

#[component]
fn Waiting(props: &WaitingProps) -> Html {
    let cancel = use_dispatch().on(DraftAction::Scan(ScanAction::Cancel));
    html! {
        <>
            <ScreenHead screen={props.screen} title={text!("scan-reading")} />
            <div class="waiting-picture">
                <img src={props.shot.photo.address.clone()} alt="" />
                { progress_bar(None) }
                <p role="status">{ text!("draft-private") }</p>
                <button onclick={cancel}>{ text!("route-cancel") }</button>
            </div>
        </>
    }
}
