//! A task in words.

use crate::by_hand::{Aim, Carry, Manoeuvre, Reason};
use crate::game::lesson::Task;
use crate::puzzle::{Board, Rules, Shape};
use crate::words::text;

/// What the stage is for.
pub(super) fn aim(task: &Task, shape: Shape, rules: &Rules) -> String {
    let label = |index: usize| task.tiles.get(index).map(|&tile| rules.label(tile)).unwrap_or_default();
    match task.aim {
        Aim::Single(cell) => text!("lesson-aim-single", row = shape.row(cell) + 1, tile = label(0)),
        Aim::Pair { cells: [cell, _], inward } if inward.is_vertical() => {
            text!("lesson-aim-row-pair", row = shape.row(cell) + 1, first = label(0), second = label(1))
        }
        Aim::Pair { cells: [cell, _], .. } => {
            let column = shape.column(cell) + 1;
            text!("lesson-aim-column-pair", column = column, first = label(0), second = label(1))
        }
        Aim::Turn(_) => text!("lesson-aim-turn"),
    }
}

/// What to do now.
pub(in crate::ui) fn instruction(manoeuvre: Manoeuvre, rules: &Rules) -> String {
    match manoeuvre {
        Manoeuvre::Carry(carry) => text!("lesson-carry", tile = rules.label(carry.tile)),
        Manoeuvre::Turn { is_clockwise: true, .. } => text!("lesson-turn-clockwise"),
        Manoeuvre::Turn { is_clockwise: false, .. } => text!("lesson-turn-anticlockwise"),
    }
}

/// How it is done, and why.
pub(super) fn trick(task: &Task, rules: &Rules) -> String {
    let Manoeuvre::Carry(Carry { reason, tile, partner, .. }) = task.manoeuvre else {
        return text!("lesson-how-turn");
    };
    let (tile, other) = (rules.label(tile), partner.map(|tile| rules.label(tile)).unwrap_or_default());
    let is_row = matches!(task.aim, Aim::Pair { inward, .. } if inward.is_vertical());
    match reason {
        Reason::Home if task.stage == 1 => text!("lesson-how-first", tile = tile),
        Reason::Home => text!("lesson-how-home", tile = tile),
        Reason::Park if is_row => text!("lesson-how-park-row", tile = tile, other = other),
        Reason::Park => text!("lesson-how-park-column", tile = tile, other = other),
        Reason::LineUp => text!("lesson-how-line-up", tile = tile, other = other),
        Reason::Lead => text!("lesson-how-lead", tile = tile),
        Reason::Finish => text!("lesson-how-finish", tile = tile, other = other),
        Reason::Free => text!("lesson-how-free", tile = tile, other = other),
    }
}

/// Why a task is needed, where the goal makes it seem needless.
pub(super) fn caveat(task: &Task, board: &Board, rules: &Rules) -> Option<String> {
    let Manoeuvre::Carry(carry) = task.manoeuvre else { return None };
    if rules.are_alike(board.tile_on(carry.target), carry.tile) {
        Some(text!("lesson-look-alike"))
    } else {
        task.aim.cells().into_iter().any(|cell| rules.is_free(cell)).then(|| text!("lesson-free-cell"))
    }
}
