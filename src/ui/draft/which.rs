//! The question that a picture of several boards raises.

use yew::prelude::*;

use super::cells::drawing;
use crate::game::Screen;
use crate::game::draft::DraftAction;
use crate::game::scan::{Scan, ScanAction};
use crate::ui::dispatch::Dispatch;
use crate::ui::widgets::{Icon, ScreenHead};
use crate::words::text;

pub(super) fn view(scan: &Scan, dispatch: &Dispatch) -> Html {
    let choose = |board, goal| dispatch.on(DraftAction::Scan(ScanAction::Choose { board, goal }));
    let picture = |index: usize| match (&scan.boards[index].pieces, &scan.boards[index].reading.board) {
        (Some(photo), _) => html! { <img src={photo.address.clone()} alt="" /> },
        (None, board) => {
            drawing(board.shape, &board.cells.iter().cloned().map(Some).collect::<Vec<_>>(), None)
        }
    };
    let pairs = scan.start_and_goal().into_iter().flat_map(|[start, goal]| [[start, goal], [goal, start]]);
    html! {
        <>
            <ScreenHead screen={Screen::Which} title={text!("scan-which")} />
            <div class="which">
                <p role="status">{ text!("scan-several", count = scan.boards.len()) }</p>
                for (rank, [start, goal]) in pairs.enumerate() {
                    <button class={classes!("pair", (rank == 0).then_some("primary"))} onclick={choose(start, Some(goal))}>
                        { picture(start) }<Icon name="right" />{ picture(goal) }
                        <b>{ text!("scan-start-and-goal", start = start + 1, goal = goal + 1) }</b>
                    </button>
                }
                for index in 0..scan.boards.len() {
                    <button onclick={choose(index, None)}>{ picture(index) }<b>{ text!("scan-only-board", number = index + 1) }</b></button>
                }
            </div>
        </>
    }
}
