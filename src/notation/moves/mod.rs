//! Someone's answer: moves in any notation, tried out on the board.
//!
//! The text becomes tokens (`tokens`), some of which name tiles (`naming`). They lose what is said about the moves
//! (`remarks`) and their numbering (`numbering`). What is left is put together into moves (`written`), unless
//! the text lists boards (`positions`). Each reading that the words allow is then played (`ways`), and the
//! likeliest is kept (`attempt`).

mod attempt;
mod error;
mod naming;
mod numbering;
mod positions;
mod remarks;
mod tokens;
mod vocabulary;
mod ways;
mod written;

use serde_json::Value;

pub use attempt::Attempt;
pub(crate) use error::{MOST_MOVES, MovesError};
use tokens::Token;
pub(crate) use ways::labels_tell_moves;
pub use written::Reading;

use crate::puzzle::Puzzle;

/// `chosen` fixes the reading. Without it, the text's own words do, or else the evidence of the board.
pub(crate) fn read_moves(
    text: &str,
    puzzle: &Puzzle,
    chosen: Option<Reading>,
) -> Result<Attempt, MovesError> {
    let json = serde_json::from_str(text).unwrap_or_default();
    let route = route_in(&json);
    let text = route.as_deref().unwrap_or(text);
    // `--steps` prints a route above its drawing, which is the more exact of the two.
    if let Some((route, drawing)) =
        text.split_once("Start").filter(|(route, _)| route.trim().lines().count() == 1)
        && let Ok(attempt) = read_text(drawing, None, puzzle, Some(Reading::Boards))
    {
        let is_drawing_meant = chosen.is_none_or(|reading| reading == Reading::Boards);
        return if is_drawing_meant { Ok(attempt) } else { read_text(route, None, puzzle, chosen) };
    }
    read_text(text, json["length"].as_u64().map(|length| length as usize), puzzle, chosen)
}

/// The `moves` of a JSON object, or those of a list of stages.
fn route_in(json: &Value) -> Option<String> {
    let stages = json.as_array().map_or(std::slice::from_ref(json), Vec::as_slice);
    Some(stages.iter().map(|stage| stage["moves"].as_str()).collect::<Option<Vec<_>>>()?.join(" "))
}

fn read_text(
    text: &str,
    stated_length: Option<usize>,
    puzzle: &Puzzle,
    chosen: Option<Reading>,
) -> Result<Attempt, MovesError> {
    let tokens = tokens::all(text, puzzle, true)?;
    match (positions::read(text, &tokens, puzzle)?, chosen) {
        (Some(written), None | Some(Reading::Boards)) => {
            return attempt::play(&written, Reading::Boards, puzzle);
        }
        (Some(_), _) | (None, Some(Reading::Boards)) => return Err(MovesError::OtherNotation),
        (None, _) => {}
    }
    let mut failures = Vec::new();
    for tokens in naming::senses(tokens, text, puzzle) {
        match read_tokens(tokens, stated_length, puzzle, chosen) {
            Ok(attempt) if attempt.solves => return Ok(attempt),
            failure => failures.push(failure),
        }
    }
    // A sense that could not be followed to its end may be right, so no other is called wrong in its place.
    let merit = |failure: &Result<Attempt, MovesError>| match failure {
        Err(error) => (*error == MovesError::TooManyWays, None),
        Ok(attempt) => (false, Some((attempt.illegal_move.is_none(), attempt.moves.len()))),
    };
    failures.into_iter().rev().max_by_key(merit).expect("a text has a sense")
}

fn read_tokens(
    mut tokens: Vec<Token>,
    stated_length: Option<usize>,
    puzzle: &Puzzle,
    chosen: Option<Reading>,
) -> Result<Attempt, MovesError> {
    let stated_length = remarks::remove(&mut tokens)
        .or(stated_length)
        .or_else(|| numbering::take_length(&mut tokens, puzzle));
    numbering::remove(&mut tokens);
    let written = written::assemble(tokens, puzzle)?;
    if chosen.is_some_and(|reading| !written.iter().all(|written| written.allows(reading))) {
        return Err(MovesError::OtherNotation);
    }
    let attempt = attempt::likeliest(&written, puzzle, chosen)?;
    let lengths = [attempt.length, attempt.steps(puzzle.metric())];
    Ok(Attempt { misstated_length: stated_length.filter(|stated| !lengths.contains(stated)), ..attempt })
}
