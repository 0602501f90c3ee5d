//! Scrolling a box: to the node that the search is at, and by dragging.

use web_sys::Element;
use yew::prelude::*;

/// The pixels kept between the present node and the edge of its box.
const MARGIN: f64 = 40.0;

/// The reference for a box that scrolls to its element of the class `present` whenever `step` changes.
#[hook]
pub(super) fn use_scroll_to_present(step: (usize, usize)) -> NodeRef {
    let frame = use_node_ref();
    use_effect_with(step, {
        let frame = frame.clone();
        move |_| scroll_to_present(&frame)
    });
    frame
}

/// Scrolls the box alone: `scrollIntoView` would also move the page under the buttons.
fn scroll_to_present(frame: &NodeRef) {
    let Some(frame) = frame.cast::<Element>() else { return };
    let Ok(Some(present)) = frame.query_selector(".present") else { return };
    let outer = frame.get_bounding_client_rect();
    let inner = present.get_bounding_client_rect();
    let overhang = |before: f64, after: f64| ((before - MARGIN).min(0.0) + (after + MARGIN).max(0.0)) as i32;
    let across = overhang(inner.left() - outer.left(), inner.right() - outer.right());
    let down = overhang(inner.top() - outer.top(), inner.bottom() - outer.bottom());
    frame.set_scroll_left(frame.scroll_left() + across);
    frame.set_scroll_top(frame.scroll_top() + down);
}

/// A finger scrolls the box by itself. This lets a mouse do the same.
pub(super) fn pan(frame: &NodeRef) -> Callback<PointerEvent> {
    let frame = frame.clone();
    Callback::from(move |drag: PointerEvent| {
        if let Some(frame) =
            frame.cast::<Element>().filter(|_| drag.pointer_type() == "mouse" && drag.buttons() == 1)
        {
            frame.scroll_by_with_x_and_y(-f64::from(drag.movement_x()), -f64::from(drag.movement_y()));
        }
    })
}
