//! How the moves were read, and what was found in them.

use yew::prelude::*;

use crate::game::review::Replay;
use crate::notation::Reading;
use crate::puzzle::Length;
use crate::ui::widgets::Spoken;
use crate::words::text;

pub(super) fn findings_view(replay: &Replay) -> Html {
    let unit = replay.steps.length().metric;
    html! {
        <Spoken class="findings">
            <p>
                if let Some(attempt) = &replay.attempt {
                    { reading(attempt.notation, unit.of(attempt.steps(unit))) }
                    if attempt.is_ambiguous {
                        { " " }{ text!("review-ambiguous") }
                    }
                    if let Some(stated) = attempt.misstated_length {
                        { " " }{ text!("review-misstated-length", stated = stated.to_string()) }
                    }
                    if let Some(number) = attempt.illegal_step(unit) {
                        { " " }{ text!("review-illegal-move", number = number, unit = unit) }
                    }
                }
            </p>
            <p class="label">{ judgement(replay) }</p>
        </Spoken>
    }
}

fn reading(notation: Reading, length: Length) -> String {
    match notation {
        Reading::Blank => text!("review-read-as-blank", moves = length),
        Reading::Tile => text!("review-read-as-tile", moves = length),
        Reading::Boards => text!("review-read-as-boards", moves = length),
        Reading::Numbers => text!("review-read-as-numbers", moves = length),
    }
}

fn judgement(replay: &Replay) -> Option<String> {
    let detours = replay.detours();
    let (count, unit) = (detours.len(), replay.steps.length().metric);
    let is_judged_up_to = |end: usize| (0..end).all(|index| replay.is_detour(index).is_some());
    Some(match detours.first() {
        _ if replay.steps.moves().is_empty() => return None,
        _ if replay.is_judging => text!("review-judging"),
        None if replay.is_complete() => text!("review-no-detours"),
        None if replay.distances().is_empty() => return None,
        None => text!("review-none-proven"),
        Some(first) if replay.is_complete() => {
            text!("review-detours", count = count, first = first + 1, unit = unit)
        }
        Some(&first) if is_judged_up_to(first) => {
            text!("review-detours-at-least", count = count, first = first + 1, unit = unit)
        }
        Some(first) => text!("review-detours-first-proven", count = count, first = first + 1, unit = unit),
    })
}
