//! One tile of the board in play.

use yew::prelude::*;

use crate::game::GameId;
use crate::game::lesson::Mark;
use crate::puzzle::{Move, Shape, Tile};
use crate::ui::widgets::{Icon, arrow_view, label_view, mark_class, use_rules};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(super) struct TileProps {
    pub tile: Tile,
    pub shape: Shape,
    pub cell: usize,
    /// A shuffle is seen to happen. The board of any other new game appears at once.
    pub given_game: Option<GameId>,
    pub is_home: bool,
    pub is_suspect: bool,
    pub mark: Option<Mark>,
    /// The way that it goes, if it is the next to move.
    pub next: Option<Move>,
    pub hint: Option<&'static str>,
    /// Places its part of the picture.
    pub piece_style: Option<String>,
}

#[component]
pub(super) fn TileView(props: &TileProps) -> Html {
    let &TileProps { tile, shape, cell, is_home, is_suspect, mark, next, hint, .. } = props;
    let (column, row) = (shape.column(cell), shape.row(cell));
    let label = use_rules().label(tile);
    let mut name = text!("play-tile", tile = &label, row = row + 1, column = column + 1);
    if is_home {
        name = text!("play-tile-at-home", name = name);
    }
    let is_locked = matches!(mark, Some(Mark::Fixed | Mark::Held));
    if is_locked {
        name = text!("lesson-tile-locked", name = name);
    } else if mark == Some(Mark::Carried) {
        name = text!("lesson-tile-carried", name = name);
    }
    if let Some(direction) = next {
        name = text!("play-tile-next", name = name, direction = direction);
    }
    let drawn_game = use_mut_ref(|| None).replace(props.given_game);
    let jumps = props.given_game.is_some() && props.given_game != drawn_game;
    let class = classes!(
        "tile",
        is_home.then_some("home"),
        next.map(|_| "next"),
        is_suspect.then_some("suspect"),
        mark.map(mark_class),
        jumps.then_some("jumps")
    );
    // A custom property for the place would restyle the tile's contents too, at every move.
    let mut style = format!("transform:translate({}%,{}%);", 100 * column, 100 * row);
    if is_home {
        style += &format!("--diagonal:{};", column + row);
    }
    style += props.piece_style.as_deref().unwrap_or_default();
    html! {
        <button {class} {style} value={tile.number().to_string()} tabindex="-1" aria-label={name} data-hint={hint}>
            <span class="face piece">
                { label_view(label) }
                if let Some(direction) = next {
                    { arrow_view(direction) }
                } else if is_locked {
                    <Icon name="lock" />
                } else if is_home {
                    <Icon name="check" />
                }
            </span>
        </button>
    }
}
