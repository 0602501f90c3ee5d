//! One push: a slide of one or more tiles in a line.

use yew::prelude::*;

use crate::game::play::Slide;
use crate::puzzle::Shape;
use crate::ui::widgets::{Arrow, Pieces, label_view, shape_style, use_rules};

#[derive(PartialEq, Properties)]
pub(super) struct PushSymbolProps {
    pub push: Slide,
    pub shape: Shape,
    pub pieces: Option<Pieces>,
}

#[component]
pub(super) fn PushSymbol(PushSymbolProps { push, shape, pieces }: &PushSymbolProps) -> Html {
    let rules = use_rules();
    let piece_style = pieces.as_ref().map(|pieces| pieces.style(push.tile)).unwrap_or_default();
    html! {
        <span
            class={classes!("symbol", pieces.as_ref().map(Pieces::class))}
            style={shape_style(*shape) + &piece_style}
            aria-hidden="true"
        >
            <span class="piece">{ label_view(rules.label(push.tile)) }</span>
            <Arrow direction={push.direction} />
            <small>{ (push.tiles > 1).then(|| format!("×{}", push.tiles)) }</small>
        </span>
    }
}
