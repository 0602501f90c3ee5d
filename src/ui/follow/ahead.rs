//! The next moves, drawn on the board.

use yew::prelude::*;

use crate::game::follow::Instruction;
use crate::game::play::Slide;
use crate::game::{Page, Screen};

/// How many are drawn after the next one.
const STEPS_AHEAD: usize = 4;

/// An arrow for the next move, and a numbered dot on the cell to touch for each later one. One unit is a cell.
pub(in crate::ui) fn marks(page: &Page) -> Option<Html> {
    let (game, shape) = (page.game(), page.game().play.shape());
    let instruction = page.follow().instruction(game).filter(|_| page.screen() == Screen::Follow)?;
    let mut board = game.play.board().clone();
    let middle = |cell| (shape.column(cell) as f32 + 0.5, shape.row(cell) as f32 + 0.5);
    let (gap_x, gap_y) = middle(board.blank());
    let marks = match instruction {
        Instruction::Done => return None,
        Instruction::Park(label) | Instruction::Return(label) => html! {
            <g class="slot" transform={format!("translate({gap_x} {gap_y})")}>
                <rect x="-0.44" y="-0.44" width="0.88" height="0.88" rx="0.12" />
                <text y="0.14">{ game.play.cutout.is_none().then(|| label.chars().take(3).collect::<String>()) }</text>
            </g>
        },
        Instruction::Slide(slide) => {
            let track = game.track()?;
            let steps = track.steps.length().metric.steps(track.remaining()).take(1 + STEPS_AHEAD);
            // The gap ends each step where the finger began it.
            let cells: Vec<_> =
                steps.filter_map(|step| Slide::make(&mut board, step).map(|_| board.blank())).collect();
            // A dot stands in a corner, clear of the tile's label. One that comes back to a cell takes the other.
            let dot = |index: usize| {
                let ((x, y), is_again) =
                    (middle(cells[index]), cells[1..index.max(1)].contains(&cells[index]));
                (x + 0.29, if is_again { y + 0.29 } else { y - 0.29 })
            };
            let path: Vec<_> = (0..cells.len()).map(dot).map(|(x, y)| format!("{x},{y}")).collect();
            html! {
                <>
                    <polyline points={path[1..].join(" ")} />
                    <g transform={format!("translate({gap_x} {gap_y})")}>
                        <path class="arrow" data-way={slide.direction.word()} d="M0 .62V-.2M-.22 .02 0-.2.22.02" />
                    </g>
                    for (index, (x, y)) in (1..cells.len()).map(|index| (index, dot(index))) {
                        <g class="dot" transform={format!("translate({x} {y})")}><circle r="0.15" /><text y="0.07">{ index + 1 }</text></g>
                    }
                </>
            }
        }
    };
    Some(
        html! { <svg class="ahead" viewBox={format!("0 0 {} {}", shape.columns(), shape.rows())} aria-hidden="true">{ marks }</svg> },
    )
}
