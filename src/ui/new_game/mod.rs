//! Shuffle, the choice of size, and "New game".

mod form;

use form::{NewGame, difficulty_name};
use yew::prelude::*;

use super::dispatch::{Dispatch, use_dispatch};
use super::widgets::{Choice, ControlButton, IconButton, Way};
use crate::engine::Difficulty;
use crate::game::daily::Daily;
use crate::game::new_game::ShuffleAction;
use crate::game::shuffle::{Deal, SeedSource};
use crate::game::{Dialog, Game, Page};
use crate::puzzle::Metric;
use crate::puzzle::Shape;
use crate::words::numbers::date;
use crate::words::text;

const COMMON_SIDES: [usize; 3] = [3, 4, 5];

pub(super) fn button(page: &Page) -> Html {
    html! { <ShuffleButton shape={chosen_shape(page)} /> }
}

pub(super) fn common_sizes(page: &Page) -> Html {
    html! { <CommonSizes shape={chosen_shape(page)} /> }
}

pub(super) fn daily_button(page: &Page, dispatch: &Dispatch) -> Html {
    let (results, today) = (&page.player().results, page.today());
    let (number, days, is_new) =
        (Daily(today).number().to_string(), results.streak(today), !results.has_day(today));
    let note = if is_new {
        text!("shuffle-daily-new", number = number, days = days)
    } else {
        text!("shuffle-daily-done", number = number, days = days)
    };
    let class = classes!((is_new && page.game().origin.daily() != Some(Daily(today))).then_some("new"));
    html! { <Way icon="calendar" title={text!("shuffle-daily")} {note} {class} onclick={dispatch.on(ShuffleAction::Daily)} /> }
}

pub(super) fn form(page: &Page) -> Html {
    html! {
        <NewGame
            form={page.new_game_form().clone()}
            seed_in_play={page.game().origin.deal().filter(|_| !page.game().origin.is_common()).map(|deal| deal.seed)}
            refusal={page.refusal().map(ToString::to_string)}
        />
    }
}

/// Where a game's board came from. A fully random board by chance needs no caption.
pub(super) fn caption(game: &Game) -> Option<String> {
    let Deal { difficulty, seed, source } = game.origin.deal()?;
    let level = || match difficulty {
        Difficulty::Exactly(distance) => text!("shuffle-from-goal", moves = Metric::Moves.of(distance)),
        _ => difficulty_name(difficulty),
    };
    match source {
        SeedSource::Date if game.timer.finished => Some(text!("shuffle-daily-finished", date = date(seed))),
        SeedSource::Date => Some(text!("shuffle-daily-of", date = date(seed))),
        SeedSource::Level => None,
        SeedSource::Player => Some(text!("shuffle-with-seed", difficulty = level(), seed = seed.to_string())),
        SeedSource::Chance => (difficulty != Difficulty::Random).then(level),
    }
}

/// That of the shuffle on its way, or else of the board in play.
fn chosen_shape(page: &Page) -> Shape {
    page.shuffle().map_or(page.game().play.shape(), |shuffle| shuffle.shape)
}

#[derive(PartialEq, Properties)]
struct ShapeProps {
    shape: Shape,
}

#[component]
fn ShuffleButton(props: &ShapeProps) -> Html {
    let onclick = use_dispatch().on(ShuffleAction::Shuffle(props.shape));
    html! { <ControlButton label={text!("shuffle-button")} icon="shuffle" {onclick} /> }
}

#[component]
fn CommonSizes(props: &ShapeProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="choices" role="group" aria-label={text!("shuffle-size")}>
            for shape in COMMON_SIDES.into_iter().flat_map(|side| Shape::new(side, side)) {
                <Choice
                    label={format!("{}×{}", shape.columns(), shape.rows())}
                    is_chosen={shape == props.shape}
                    onclick={dispatch.on(ShuffleAction::Shuffle(shape))}
                />
            }
            <IconButton label={text!("shuffle-title")} icon="more" onclick={dispatch.on(Dialog::NewGame)} />
        </div>
    }
}
