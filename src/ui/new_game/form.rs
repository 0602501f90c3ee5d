//! "New game": a shuffle of any size, toward any goal, by difficulty, distance or seed.

use std::mem::discriminant;

use yew::prelude::*;

use crate::engine::Difficulty;
use crate::game::Action;
use crate::game::new_game::{NewGameForm, ShuffleAction};
use crate::puzzle::{Goal, Metric};
use crate::ui::dispatch::use_dispatch;
use crate::ui::draft::goal_name;
use crate::ui::widgets::{Choice, DialogFoot, NumberField, Select, SizeSelect};
use crate::words::text;

const DIFFICULTIES: [Difficulty; 5] =
    [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Random, Difficulty::Exactly(0)];

#[derive(PartialEq, Properties)]
pub(super) struct NewGameProps {
    pub form: NewGameForm,
    pub seed_in_play: Option<u64>,
    pub refusal: Option<String>,
}

#[component]
pub(super) fn NewGame(props: &NewGameProps) -> Html {
    let (form, goal) = (&props.form, &props.form.goal_board());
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
    let goals: Vec<_> = Goal::NAMED
        .into_iter()
        .chain(Some(form.goal.clone()).filter(|goal| !Goal::NAMED.contains(goal)))
        .collect();
    let (sized, aimed) = (form.clone(), form.clone());
    html! {
        <>
            <div class="setting">
                { text!("shuffle-size") }
                <SizeSelect chosen={form.shape} onchange={dispatch.with(move |shape| ShuffleAction::Fill(NewGameForm { shape, ..sized.clone() }))} />
            </div>
            <div class="setting">
                { text!("play-goal") }
                <Select
                    label={text!("play-goal")}
                    options={goals.iter().map(|goal| goal_name(Some(goal))).collect::<Vec<_>>()}
                    chosen={goals.iter().position(|goal| *goal == form.goal).unwrap_or_default()}
                    onchange={dispatch.with(move |index: usize| ShuffleAction::Fill(NewGameForm { goal: goals[index].clone(), ..aimed.clone() }))}
                />
            </div>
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
