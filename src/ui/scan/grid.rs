//! Laying the grid over a picture by hand.

use yew::prelude::*;

use super::corners::{CornerEditor, Outline};
use super::sources::{FinishedPicture, refusal_line};
use crate::game::draft::DraftAction;
use crate::game::scan::{Scan, ScanAction};
use crate::game::{Refusal, Screen};
use crate::scan::Hints;
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::{Checkbox, ScreenHead, SizeSelect, Slider};
use crate::words::text;

/// Each step of the slider adds this much to the magnification.
const ZOOM_STEP: f64 = 0.25;
const ZOOM_STEPS: usize = 20;

#[derive(PartialEq, Properties)]
pub(super) struct GridScreenProps {
    pub scan: Scan,
    pub refusal: Option<Refusal>,
}

#[component]
pub(super) fn GridScreen(GridScreenProps { scan, refusal }: &GridScreenProps) -> Html {
    let (dispatch, grid, zoom_step) = (use_dispatch(), scan.grid(), use_state_eq(|| 0));
    let mark = dispatch.with(|grid| DraftAction::Scan(ScanAction::Mark(grid)));
    let board = grid.corners.map(|corners| Outline {
        name: text!("scan-board"),
        corners,
        shape: grid.size,
        onchange: mark.reform(move |corners| Hints { corners: Some(corners), ..grid }),
    });
    let whole = grid.finished_corners.map(|corners| Outline {
        name: text!("scan-finished"),
        corners,
        shape: None,
        onchange: mark.reform(move |corners| Hints { finished_corners: Some(corners), ..grid }),
    });
    let in_picture: Vec<_> =
        board.into_iter().chain(whole.clone().filter(|_| scan.finished.is_none())).collect();
    let middle = scan.picture.as_ref().map(|shot| shot.corners().shrunk(0.25));
    let zoom = 1.0 + *zoom_step as f64 * ZOOM_STEP;
    html! {
        <>
            <ScreenHead screen={Screen::Grid} title={text!("scan-grid-title")} />
            { refusal_line(refusal.as_ref()) }
            <div class="marking">
                if let Some(shot) = &scan.picture {
                    <CornerEditor {shot} outlines={in_picture} {zoom} />
                }
                <div class="advice">
                    <p role="status">{ if scan.found.is_none() { text!("scan-found-none") } else { text!("scan-mark") } }</p>
                    <div class="setting">
                        if let Some(chosen) = grid.size {
                            <SizeSelect {chosen} onchange={mark.reform(move |size| Hints { size: Some(size), ..grid })} />
                        }
                        <span aria-hidden="true">{ text!("scan-zoom") }</span>
                        <Slider label={text!("scan-zoom")} value={*zoom_step} max={ZOOM_STEPS} oninput={move |step| zoom_step.set(step)} />
                    </div>
                    if let Some(shot) = &scan.finished {
                        <CornerEditor {shot} outlines={Vec::from_iter(whole)} zoom=1.0 />
                    } else {
                        <Checkbox
                            label={text!("scan-finished-is-here")}
                            checked={grid.finished_corners.is_some()}
                            onchange={mark.reform(move |is_there| Hints { finished_corners: middle.filter(|_| is_there), ..grid })}
                        />
                    }
                    <div class="extras"><FinishedPicture is_given={scan.finished.is_some()} is_new_puzzle=false /></div>
                    <div class="foot ready">
                        <button class="lead primary" onclick={dispatch.on(DraftAction::Scan(ScanAction::Read))}>{ text!("scan-read") }</button>
                    </div>
                </div>
            </div>
        </>
    }
}
