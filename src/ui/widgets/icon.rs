//! Icons. Their outlines are in `icons.css`.

use yew::prelude::*;

use crate::puzzle::Move;

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub name: &'static str,
}

#[component]
pub fn Icon(props: &IconProps) -> Html {
    html! { <i class="icon" data-icon={props.name} aria-hidden="true" /> }
}

pub fn arrow_view(direction: Move) -> Html {
    html! { <Icon name={direction.word()} /> }
}
