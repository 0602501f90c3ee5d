//! The verdict's line.

use yew::prelude::*;

use super::numbers::moves;
use crate::game::{Game, Notice, Shortest, Verdict};
use crate::notation::direction_word;

const UNSOLVABLE: &str = "This board is unsolvable";
const SHORTEST: &str = "shortest possible";

pub(super) fn view(game: &Game) -> Html {
    let (tone, headline, remark) = wording(&game.verdict());
    let proven = remark.as_deref() == Some(SHORTEST);
    html! {
        <div class="status-line">
            <p class="verdict" role="status" data-tone={tone}>
                <strong>{ headline }</strong>
                if let Some(remark) = remark {
                    <span class="unseen">{ " · " }</span>
                    <span class={classes!("remark", proven.then_some("proven"))}>{ remark }</span>
                }
            </p>
            <p class="count" hidden={game.is_solved()}>{ "Moves " }<b>{ game.moves_made() }</b></p>
            <p class="unseen" aria-live="polite">{ announcement(game) }</p>
        </div>
    }
}

/// The tone, the headline, and a remark on it.
fn wording(verdict: &Verdict) -> (&'static str, String, Option<String>) {
    match *verdict {
        Verdict::InPlay => ("quiet", "Slide the tiles, or press Solve".into(), None),
        Verdict::Searching => ("quiet", "Finding the shortest route…".into(), None),
        Verdict::Unsolvable | Verdict::Notice(Notice::NoRoute) => ("bad", UNSOLVABLE.into(), None),
        Verdict::Route { length, lower_bound } if length == lower_bound => {
            ("answer", moves(length), Some(SHORTEST.into()))
        }
        Verdict::Route { length, lower_bound } => {
            ("answer", moves(length), Some(format!("the shortest is at least {lower_bound}")))
        }
        Verdict::Solved { moves: 0, .. } => ("solved", "Solved already".into(), Some(moves(0))),
        Verdict::Solved { moves: count, shortest } => {
            let compare = |shortest| match shortest {
                Shortest::Exactly(floor) | Shortest::AtLeast(floor) if floor == count => SHORTEST.into(),
                Shortest::Exactly(length) => format!("the shortest is {length}"),
                Shortest::AtLeast(floor) => format!("the shortest is at least {floor}"),
            };
            ("solved", format!("Solved in {}", moves(count)), shortest.map(compare))
        }
        Verdict::Notice(Notice::Cancelled) => ("quiet", "Search cancelled".into(), None),
        Verdict::Notice(Notice::BadLink(why)) => {
            ("fault", format!("This link cannot be opened: {why}"), None)
        }
        Verdict::Notice(Notice::BadEntry(why)) => {
            ("fault", format!("That board cannot be used: {why}"), None)
        }
        Verdict::Notice(Notice::BadGoal(why)) => ("fault", format!("That goal cannot be used: {why}"), None),
        Verdict::Notice(Notice::SolverNotLoaded) => {
            ("fault", "The solver failed to load. Press Solve to try again.".into(), None)
        }
        Verdict::Notice(Notice::SolverDied) => {
            ("fault", "The solver stopped working. Press Solve to try again.".into(), None)
        }
    }
}

/// Playback is faster than speech, so it is announced only where it stops.
fn announcement(game: &Game) -> Option<String> {
    let slide = game.last_slide().filter(|_| !game.is_playing())?;
    Some(format!("Move {}: {} went {}", game.moves_made(), slide.tile, direction_word(slide.direction)))
}
