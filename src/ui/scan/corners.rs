//! A picture with outlines on it, whose corners can be dragged or moved by the arrow keys. A finger hides
//! the corner that it drags, so a loupe shows it.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::game::scan::Shot;
use crate::puzzle::Shape;
use crate::scan::Corners;
use crate::words::text;

/// How far an arrow key moves a corner, as a share of the picture.
const KEY_STEP: f64 = 0.01;

#[derive(Clone, PartialEq)]
pub(super) struct Outline {
    pub name: String,
    pub corners: Corners,
    /// The grid to draw inside it.
    pub shape: Option<Shape>,
    pub onchange: Callback<Corners>,
}

#[derive(PartialEq, Properties)]
pub(super) struct CornerEditorProps {
    pub shot: Rc<Shot>,
    pub outlines: Vec<Outline>,
    pub zoom: f64,
}

#[component]
pub(super) fn CornerEditor(CornerEditorProps { shot, outlines, zoom }: &CornerEditorProps) -> Html {
    let (window, frame) = (use_node_ref(), use_node_ref());
    let address = use_memo(shot.photo.clone(), |photo| AttrValue::from(photo.address.clone()));
    // The outline and the corner that are held.
    let held = use_state_eq(|| None::<(usize, usize)>);
    let size = [shot.photo.width, shot.photo.height].map(f64::from);
    let shares = |point: [f64; 2]| [0, 1].map(|axis| point[axis] / size[axis]);
    let centre = outlines.first().map_or([0.5; 2], |outline| shares(outline.corners.centre()));
    use_effect_with((window.clone(), *zoom), move |(window, _)| {
        if let Some(window) = window.cast::<Element>() {
            let to = |share: f64, whole: i32, shown: i32| share * f64::from(whole) - f64::from(shown) / 2.0;
            let (x, y) = (
                to(centre[0], window.scroll_width(), window.client_width()),
                to(centre[1], window.scroll_height(), window.client_height()),
            );
            window.scroll_to_with_x_and_y(x, y);
        }
    });
    let loupe = held.and_then(|(outline, corner)| Some(shares(outlines.get(outline)?.corners.0[corner])));
    html! {
        <div class="corner-editor" style={format!("--aspect:{};--zoom:{zoom}", size[0] / size[1])}>
            <div class="window" ref={window} tabindex="0" role="group" aria-label={text!("scan-picture")}>
                <div class="frame" ref={&frame}>
                    <img src={&*address} alt="" draggable="false" />
                    <svg viewBox={format!("0 0 {} {}", size[0], size[1])} aria-hidden="true">
                        for outline in outlines {
                            <path d={lines(outline)} />
                        }
                    </svg>
                    for (index, outline) in outlines.iter().enumerate() {
                        <div role="group" aria-label={outline.name.clone()}>
                            for corner in 0..4 {
                                { handle(outline, corner, size, &frame, held.setter().to_callback().reform(move |is_held: bool| is_held.then_some((index, corner)))) }
                            }
                        </div>
                    }
                </div>
            </div>
            if let Some([x, y]) = loupe {
                <div class={classes!("loupe", (x < centre[0]).then_some("right"))} style={format!("--x:{x};--y:{y}")}>
                    <img src={&*address} alt="" />
                </div>
            }
        </div>
    }
}

/// The outline and its grid, as an SVG path.
fn lines(outline: &Outline) -> String {
    let (columns, rows) = outline.shape.map_or((1, 1), |shape| (shape.columns(), shape.rows()));
    let line = |ends: [[f64; 2]; 2]| {
        let [[x1, y1], [x2, y2]] = ends.map(|end| outline.corners.point_at(end));
        format!("M{x1} {y1}L{x2} {y2}")
    };
    let shares = |count: usize| (0..=count).map(move |line| line as f64 / count as f64);
    let down = shares(columns).map(|share| [[share, 0.0], [share, 1.0]]);
    down.chain(shares(rows).map(|share| [[0.0, share], [1.0, share]])).map(line).collect()
}

fn handle(outline: &Outline, corner: usize, size: [f64; 2], frame: &NodeRef, onhold: Callback<bool>) -> Html {
    let corners = outline.corners;
    let [x, y] = [0, 1].map(|axis| (corners.0[corner][axis] / size[axis]).clamp(0.0, 1.0));
    let move_to = outline.onchange.reform(move |shares: [f64; 2]| {
        let mut corners = corners;
        corners.0[corner] = [0, 1].map(|axis| shares[axis].clamp(0.0, 1.0) * size[axis]);
        corners
    });
    let onpointerdown = onhold.reform(|event: PointerEvent| {
        event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id()).is_ok()
    });
    let onpointermove = {
        let (move_to, frame) = (move_to.clone(), frame.clone());
        move |event: PointerEvent| {
            let is_held = event.target_unchecked_into::<Element>().has_pointer_capture(event.pointer_id());
            if let Some(area) =
                frame.cast::<Element>().filter(|_| is_held).map(|frame| frame.get_bounding_client_rect())
            {
                let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
                move_to.emit([(x - area.left()) / area.width(), (y - area.top()) / area.height()]);
            }
        }
    };
    let onkeydown = move |event: KeyboardEvent| {
        move_to.emit(match event.key().as_str() {
            "ArrowLeft" => [x - KEY_STEP, y],
            "ArrowRight" => [x + KEY_STEP, y],
            "ArrowUp" => [x, y - KEY_STEP],
            "ArrowDown" => [x, y + KEY_STEP],
            _ => return,
        });
        event.prevent_default();
    };
    html! {
        <button
            aria-label={text!("scan-corner", corner = corner)}
            style={format!("left:{}%;top:{}%", 100.0 * x, 100.0 * y)}
            {onpointerdown}
            {onpointermove}
            onpointerup={onhold.reform(|_| false)}
            onpointercancel={onhold.reform(|_| false)}
            {onkeydown}
        />
    }
}
