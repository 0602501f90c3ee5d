//! The board in play.

use web_sys::Element;
use yew::prelude::*;

use super::gestures::Gestures;
use super::tile::TileView;
use crate::browser::has_mouse;
use crate::game::GameId;
use crate::game::lesson::{Mark, Marks};
use crate::game::play::{PlayAction, Slide};
use crate::notation::write_board;
use crate::puzzle::{Board, Puzzle, Tile};
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::{Pieces, cell_marks, shape_style, use_rules};
use crate::words::text;

/// From this many tiles along a side, a phone has no room for an arrow beside the number.
const DENSE_SIDE: usize = 6;

#[derive(PartialEq, Properties)]
pub(super) struct BoardViewProps {
    pub board: Board,
    /// It tells which tiles are at home.
    pub puzzle: Puzzle,
    /// The game, unless it is a shuffle.
    pub given_game: Option<GameId>,
    /// The move to point out.
    pub next: Option<Slide>,
    pub hint: Option<(Tile, &'static str)>,
    pub marks: Option<Marks>,
    /// The two tiles whose exchange would make the board solvable.
    pub suspects: Option<[Tile; 2]>,
    pub pieces: Option<Pieces>,
    /// Whether the finished picture covers the board.
    pub shows_whole: bool,
    /// The pace of playback, while it runs.
    pub milliseconds_per_move: Option<u32>,
    pub overlay: Option<Html>,
}

#[component]
pub(super) fn BoardView(props: &BoardViewProps) -> Html {
    let rules = use_rules();
    let BoardViewProps { board, puzzle, pieces, .. } = props;
    let shape = board.shape();
    let dispatch = use_dispatch();
    let name = use_memo((), |()| {
        AttrValue::from(if has_mouse() { text!("play-board-with-keys") } else { text!("play-board") })
    });
    let grid = use_node_ref();
    let gestures = use_mut_ref(Gestures::default);

    let onpointerdown = {
        let (gestures, grid, board) = (gestures.clone(), grid.clone(), board.clone());
        move |event: PointerEvent| {
            if let Some(grid) = grid.cast::<Element>() {
                gestures.borrow_mut().press(&event, grid, &board);
            }
        }
    };
    let on = |interpret: fn(&mut Gestures, &PointerEvent) -> Option<PlayAction>| {
        let (gestures, dispatch) = (gestures.clone(), dispatch.clone());
        Callback::from(move |event: PointerEvent| {
            let action = interpret(&mut gestures.borrow_mut(), &event);
            if let Some(action) = action {
                dispatch.send(action);
            }
        })
    };
    let (onpointermove, onpointerup) = (on(Gestures::drag), on(Gestures::release));
    let onpointercancel = on(Gestures::cancel);
    // A finger that lifts would send `pointerleave` from every ancestor of its tile, and Yew hears each one.
    let onmouseleave = {
        let gestures = gestures.clone();
        move |_| gestures.borrow_mut().forget_all()
    };

    let onclick = {
        let (gestures, board) = (gestures.clone(), board.clone());
        move |click: MouseEvent| {
            if !gestures.borrow().has_handled(&click)
                && let Some(cell) = clicked_tile(&click).and_then(|tile| board.cell_of(tile))
            {
                dispatch.send(PlayAction::Press(cell));
            }
        }
    };
    // The mouse events that imitate a tap would lay out the page once more before the move is drawn.
    let ontouchend = move |event: TouchEvent| {
        if gestures.borrow().is_by_hand() && event.cancelable() {
            event.prevent_default();
        }
    };

    // Tiles keep their order in the document, since moving an element restarts its transition.
    let tiles = Tile::all(shape).map(|tile| {
        let cell = board.cell_of(tile).unwrap_or_default();
        let mark = props.marks.as_ref().and_then(|marks| marks.of(tile));
        // In a lesson, a tile that is home by chance will have to move again.
        let looks_home = props.marks.is_none() || mark == Some(Mark::Fixed);
        html! {
            <TileView
                {tile}
                {shape}
                {cell}
                {mark}
                is_home={looks_home && puzzle.is_home(cell, tile)}
                given_game={props.given_game}
                is_suspect={props.suspects.is_some_and(|suspects| suspects.contains(&tile))}
                next={props.next.filter(|slide| slide.tile == tile).map(|slide| slide.direction)}
                hint={props.hint.filter(|&(hinted, _)| hinted == tile).map(|(_, direction)| direction)}
                piece_style={pieces.as_ref().map(|pieces| pieces.style(tile))}
            />
        }
    });
    let is_dense = shape.columns().max(shape.rows()) >= DENSE_SIDE;
    let pace = props.milliseconds_per_move.map(|milliseconds| format!("--pace:{milliseconds}ms"));
    html! {
        <div
            class={classes!("board", is_dense.then_some("dense"), puzzle.is_goal(board).then_some("solved"), pieces.as_ref().map(Pieces::class))}
            data-board={write_board(board, &rules)}
            role="group"
            aria-label={&*name}
            tabindex="0"
            style={shape_style(shape) + &pace.unwrap_or_default()}
            {onpointerdown}
            {onpointermove}
            {onpointerup}
            {onpointercancel}
            {onmouseleave}
            {onclick}
            {ontouchend}
        >
            <div class="grid" ref={grid}>
                <>{ for tiles }</>
                if let Some(marks) = &props.marks {
                    { cell_marks(marks, shape) }
                }
                { props.overlay.clone() }
                if props.shows_whole {
                    <div class="whole" />
                }
            </div>
        </div>
    }
}

fn clicked_tile(click: &MouseEvent) -> Option<Tile> {
    let button = click.target_unchecked_into::<Element>().closest(".tile").ok()??;
    button.get_attribute("value")?.parse().ok().map(Tile::numbered)
}
