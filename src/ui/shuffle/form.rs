//! "New game": a shuffle by difficulty, distance or seed.

use std::mem::discriminant;

use yew::prelude::*;

use crate::engine::Difficulty;
use crate::game::Action;
use crate::game::shuffle::{NewGameForm, ShuffleAction};
use crate::puzzle::Board;
use crate::puzzle::Metric;
use crate::ui::dispatch::use_dispatch;
use crate::ui::widgets::{Choice, DialogFoot, NumberField};
use crate::words::text;

const DIFFICULTIES: [Difficulty; 5] =
    [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Random, Difficulty::Exactly(0)];

#[derive(PartialEq, Properties)]
pub(super) struct NewGameProps {
    pub form: NewGameForm,
    pub goal: Board,
    pub seed_in_play: Option<u64>,
    pub refusal: Option<String>,
}

#[component]
pub(super) fn NewGame(props: &NewGameProps) -> Html {
    let NewGameProps { form, goal, .. } = props;
    let dispatch = use_dispatch();
    let fill = |change: fn(NewGameForm, String) -> NewGameForm| {
        let form = form.clone();
        dispatch.with(move |text| ShuffleAction::Fill(change(form.clone(), text)))
    };
    let is_exact = matches!(form.difficulty, Difficulty::Exactly(_));
    let meaning = match form.difficulty.distance(goal) {
        _ if is_exact => text!("shuffle-most-moves", moves = Difficulty::most_moves(goal)),
        Ok(Some(distance)) => text!("shuffle-shortest", moves = Metric::Moves.of(distance)),
        _ => text!("shuffle-uniform"),
    };
    html! {
        <>
            <div class="choices" role="group" aria-label={text!("shuffle-difficulty")}>
                for difficulty in DIFFICULTIES {
                    <Choice
                        label={difficulty_name(difficulty)}
                        is_chosen={discriminant(&difficulty) == discriminant(&form.difficulty)}
                        onclick={dispatch.on(ShuffleAction::Fill(NewGameForm { difficulty, ..form.clone() }))}
                    />
                }
            </div>
            if is_exact {
                <NumberField
                    label={text!("shuffle-distance")}
                    value={form.distance.clone()}
                    oninput={fill(|form, distance| NewGameForm { distance, ..form })}
                    onenter={dispatch.on(ShuffleAction::Start)}
                />
            }
            <p class="aside">{ meaning }{ " " }{ text!("shuffle-is-remembered") }</p>
            <NumberField
                label={text!("shuffle-seed")}
                value={form.seed.clone()}
                oninput={fill(|form, seed| NewGameForm { seed, ..form })}
                onenter={dispatch.on(ShuffleAction::Start)}
            />
            <p class="aside">{ props.seed_in_play.map(|seed| text!("shuffle-present-seed", seed = seed.to_string())) }</p>
            <DialogFoot
                refusal={props.refusal.clone()}
                confirm={text!("shuffle-start")}
                onconfirm={dispatch.on(ShuffleAction::Start)}
                onclose={dispatch.on(Action::Close)}
            />
        </>
    }
}

pub(super) fn difficulty_name(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => text!("shuffle-easy"),
        Difficulty::Medium => text!("shuffle-medium"),
        Difficulty::Hard => text!("shuffle-hard"),
        Difficulty::Random => text!("shuffle-random"),
        Difficulty::Exactly(_) => text!("shuffle-exact"),
    }
}
