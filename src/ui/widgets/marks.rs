//! A lesson's marks, for any drawing of a board. `lesson.css` gives them their looks.

use yew::prelude::*;

use super::icon::Icon;
use crate::game::lesson::{Mark, Marks};
use crate::puzzle::Shape;

/// For the element of a tile.
pub fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::Fixed => "fixed",
        Mark::Carried => "carried",
        Mark::Held => "partner held",
        Mark::Partner => "partner",
    }
}

/// The marks that stay on their cells while tiles slide under them: the ring, or the arrow of the final turn.
pub fn cell_marks(marks: &Marks, shape: Shape) -> Html {
    let place = |cell| format!("--column:{};--row:{};", shape.column(cell), shape.row(cell));
    html! {
        <div class="cell-marks">
            if let Some(target) = marks.target {
                <div class="ring" style={place(target)} />
            }
            if let Some((corner, is_clockwise)) = marks.turn {
                <div class="turn" style={place(corner)}>
                    <Icon name={if is_clockwise { "clockwise" } else { "anticlockwise" }} />
                </div>
            }
        </div>
    }
}
