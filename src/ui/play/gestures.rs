//! Tells taps from drags, and keeps the dragged tiles under the finger.
//!
//! A pointer is placed by the grid, not by the element under it. A tile that is still sliding is not
//! yet where the game has it, and a quick player would hit the wrong one, or none.

use web_sys::Element;
use yew::{MouseEvent, PointerEvent};

use crate::game::play::{PlayAction, line_from_blank};
use crate::puzzle::{Board, Move, Tile};
use crate::ui::widgets::cell_under;

/// A pointer that never goes this far has tapped.
const SWIPE_PIXELS: i32 = 18;

/// A swipe that is over this soon need not go far. A slower one must go this share of a cell.
const FLICK_MILLISECONDS: f64 = 250.0;
const SETTLING_SHARE: f64 = 0.35;

#[derive(Default)]
pub(super) struct Gestures {
    /// The pointers that are down and have not yet made a move. Two thumbs may overlap.
    touches: Vec<Touch>,
    is_by_hand: bool,
}

struct Touch {
    pointer: i32,
    x: i32,
    y: i32,
    time: f64,
    cell: usize,
    has_swiped: bool,
    /// The way from its cell to the gap, and the tiles on that way.
    line: Option<(Move, Vec<Tile>)>,
    grid: Element,
    cell_pixels: f64,
    is_holding: bool,
}

impl Touch {
    /// How far the pointer has gone, in pixels, if it has gone that way.
    fn travel(&self, event: &PointerEvent, direction: Move) -> i32 {
        let (right, down) = (event.client_x() - self.x, event.client_y() - self.y);
        [-down, -right, right, down][direction as usize]
    }

    /// Only the faces are shifted, since the tiles' own styles are Yew's. Without a `style` they glide back.
    fn shift(&mut self, style: Option<&str>) {
        self.is_holding = style.is_some();
        for tile in self.line.iter().flat_map(|(_, tiles)| tiles) {
            if let Ok(Some(face)) = self.grid.query_selector(&format!("[value='{}'] .face", tile.number())) {
                _ = face.set_attribute("style", style.unwrap_or_default());
            }
        }
    }
}

impl Drop for Touch {
    fn drop(&mut self) {
        if self.is_holding {
            self.shift(None);
        }
    }
}

impl Gestures {
    /// Whether the last pointer to go down was a finger, a pen or a mouse.
    pub fn is_by_hand(&self) -> bool {
        self.is_by_hand
    }

    /// Whether a click only repeats a gesture. The others come from keys and screen readers.
    pub fn has_handled(&self, click: &MouseEvent) -> bool {
        self.is_by_hand && click.detail() > 0
    }

    pub fn press(&mut self, event: &PointerEvent, grid: Element, board: &Board) {
        self.forget(event);
        // VoiceOver on iOS imitates a finger less than a pixel wide. The click that follows names its tile.
        self.is_by_hand = event.width() > 0 || event.height() > 0;
        if event.button() != 0 || !self.is_by_hand {
            return;
        }
        let cell = cell_under(event, &grid, board.shape());
        self.touches.push(Touch {
            pointer: event.pointer_id(),
            x: event.client_x(),
            y: event.client_y(),
            time: event.time_stamp(),
            cell,
            has_swiped: false,
            line: line_to_gap(board, cell),
            cell_pixels: grid.get_bounding_client_rect().width() / board.shape().columns() as f64,
            grid,
            is_holding: false,
        });
    }

    /// Tiles that are dragged all the way have made their move, without waiting for the finger to lift.
    pub fn drag(&mut self, event: &PointerEvent) -> Option<PlayAction> {
        let touch = self.touches.iter_mut().find(|touch| touch.pointer == event.pointer_id())?;
        touch.has_swiped |= Move::ALL.into_iter().any(|way| touch.travel(event, way) >= SWIPE_PIXELS);
        let direction = touch.line.as_ref()?.0;
        let travel = touch.travel(event, direction).max(0);
        if f64::from(travel) >= touch.cell_pixels {
            return self.forget(event).map(|touch| PlayAction::Swipe { from: touch.cell, direction });
        }
        let [right, down] = [[0, -travel], [-travel, 0], [travel, 0], [0, travel]][direction as usize];
        touch.shift(Some(&format!("translate:{right}px {down}px;transition:none")));
        None
    }

    pub fn release(&mut self, event: &PointerEvent) -> Option<PlayAction> {
        let touch = self.forget(event)?;
        if !touch.has_swiped && Move::ALL.into_iter().all(|way| touch.travel(event, way) < SWIPE_PIXELS) {
            return Some(PlayAction::Press(touch.cell));
        }
        let direction = touch.line.as_ref()?.0;
        let travel = touch.travel(event, direction);
        let is_flick = travel >= SWIPE_PIXELS && event.time_stamp() - touch.time < FLICK_MILLISECONDS;
        (is_flick || f64::from(travel) >= SETTLING_SHARE * touch.cell_pixels)
            .then_some(PlayAction::Swipe { from: touch.cell, direction })
    }

    /// A mouse that leaves the board has let go.
    pub fn forget_all(&mut self) {
        self.touches.clear();
    }

    pub fn cancel(&mut self, event: &PointerEvent) -> Option<PlayAction> {
        self.forget(event).and(None)
    }

    fn forget(&mut self, event: &PointerEvent) -> Option<Touch> {
        let index = self.touches.iter().position(|touch| touch.pointer == event.pointer_id())?;
        Some(self.touches.swap_remove(index))
    }
}

fn line_to_gap(board: &Board, cell: usize) -> Option<(Move, Vec<Tile>)> {
    let (step, count) = line_from_blank(board, cell)?;
    let cells = std::iter::successors(Some(cell), |&from| board.shape().neighbour(from, step.opposite()));
    Some((step.opposite(), cells.take(count).map(|cell| board.tile_on(cell)).collect()))
}
