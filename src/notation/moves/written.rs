//! Tokens to moves as they are written: `8`, `up`, `8 up`, `blank up` or `R2`.

use serde::{Deserialize, Serialize};

use super::error::{MOST_MOVES, MovesError};
use super::tokens::Token;
use super::vocabulary::{Kind, typed_arrow};
use crate::notation::error::printable;
use crate::notation::token::plain;
use crate::puzzle::{MAX_SIDE, Metric, Move, Puzzle, Step};

const SEPARATORS: &str = "\n,;:.|/-=<>\"'`[](){}*#_!";

/// What an answer's text is taken to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reading {
    /// The blank's directions.
    Blank,
    /// The tiles' directions.
    Tile,
    /// The tiles that slide, by their numbers or other labels.
    Numbers,
    /// The board after each move.
    Boards,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Written {
    /// The first tile with the label given. If there is none it is the blank, which never slides.
    pub tile: Option<u8>,
    pub direction: Option<Move>,
    /// Whose direction it is, if the text says: `Reading::Blank` or `Reading::Tile`.
    pub mover: Option<Reading>,
    /// How many tiles slide together, if the text says.
    pub tiles: Option<u8>,
}

impl Written {
    pub fn tile(tile: u8) -> Self {
        Self { tile: Some(tile), direction: None, mover: None, tiles: None }
    }

    pub fn allows(&self, reading: Reading) -> bool {
        match reading {
            Reading::Numbers => self.tile.is_some(),
            _ => self.direction.is_some() && self.mover.is_none_or(|mover| mover == reading),
        }
    }

    /// The blank's direction, if the text gives it. `reading` settles what the text left open.
    pub fn of_blank(&self, reading: Reading) -> Option<Move> {
        let is_of_blank = self.mover.unwrap_or(reading) == Reading::Blank;
        self.direction.map(|step| if is_of_blank { step } else { step.opposite() })
    }

    /// The legal steps that it may mean. In pushes, a tile in line with the blank takes those between along.
    pub fn steps(
        self,
        cells: &[u8],
        blank: usize,
        reading: Reading,
        puzzle: &Puzzle,
    ) -> impl Iterator<Item = Step> {
        let is_any_length = self.tile.is_some() && puzzle.metric() == Metric::Pushes;
        let length = self.tiles.or((!is_any_length).then_some(1));
        let fits = move |&(step, cell): &(Step, usize)| {
            self.of_blank(reading).is_none_or(|direction| direction == step.direction)
                && self.tile.is_none_or(|tile| tile == cells[cell])
                && length.is_none_or(|length| length == step.length)
        };
        puzzle.shape().steps(blank, Metric::Pushes).filter(fits).map(|(step, _)| step)
    }
}

pub(super) fn assemble(mut tokens: Vec<Token>, puzzle: &Puzzle) -> Result<Vec<Written>, MovesError> {
    settle_arrows(&mut tokens);
    let is_unknown = |token: &&Token| match token.kind {
        Kind::Mark(mark) => !SEPARATORS.contains(mark),
        kind => kind == Kind::Unknown,
    };
    if let Some(token) = tokens.iter().find(is_unknown) {
        return Err(not_a_move(token));
    }
    tokens.retain(|token| token.kind != Kind::Filler);
    let written =
        if tokens.iter().any(Token::is_direction) { directions(&tokens)? } else { tiles(&tokens, puzzle) };
    if written.len() > MOST_MOVES { Err(MovesError::TooMany) } else { Ok(written) }
}

fn not_a_move(token: &Token) -> MovesError {
    MovesError::NotAMove { text: printable(token.text, 20), place: token.place }
}

/// In `up → left` and `4 → 3` an arrow only says "then", and in `up ↑` it repeats the word.
/// `^`, `<`, `>` and `v` are arrows where nothing else is a move.
fn settle_arrows(tokens: &mut [Token]) {
    let content: Vec<_> = (0..tokens.len()).filter(|&index| tokens[index].is_content()).collect();
    if content.is_empty() {
        for token in tokens {
            if let Kind::Mark(mark) = token.kind {
                token.kind = typed_arrow(mark).map_or(token.kind, Kind::Arrow);
            }
        }
        return;
    }
    let kinds: Vec<_> = content.iter().map(|&index| tokens[index].kind).collect();
    let is_arrow = |kind: &Kind| matches!(kind, Kind::Arrow(_));
    let says_then = kinds.iter().all(|kind| !is_arrow(kind) || *kind == Kind::Arrow(Move::Right))
        && !kinds.last().is_some_and(is_arrow)
        && !kinds.windows(2).any(|pair| pair.iter().all(is_arrow));
    let directions: Vec<_> =
        kinds.iter().filter(|kind| !matches!(kind, Kind::Number(_) | Kind::Label)).collect();
    let repeats = directions.chunks(2).all(|pair| {
        matches!(pair, [Kind::Direction(a), Kind::Arrow(b)] | [Kind::Arrow(a), Kind::Direction(b)] if a == b)
    });
    if says_then || repeats {
        for token in tokens.iter_mut().filter(|token| is_arrow(&token.kind)) {
            token.kind = Kind::Mark(',');
        }
    }
}

fn tiles(tokens: &[Token], puzzle: &Puzzle) -> Vec<Written> {
    let shape = puzzle.shape();
    let mut tiles = Vec::new();
    for token in tokens.iter().filter(|token| token.is_name()) {
        // Tiles of one digit need nothing between them.
        if token.tile.is_none() && token.number() > Some(9) && shape.cells() <= MAX_SIDE {
            let tile = |digit| {
                puzzle.rules().tile_labelled(&plain(digit).to_string(), shape).map(|tile| tile.number())
            };
            tiles.extend(token.text.chars().map(tile).take((MOST_MOVES + 1).saturating_sub(tiles.len())));
        } else {
            tiles.push(token.tile);
        }
    }
    tiles.into_iter().map(|tile| Written::tile(tile.unwrap_or(0))).collect()
}

fn stray(token: &Token) -> MovesError {
    if token.kind == Kind::Label { not_a_move(token) } else { MovesError::StrayNumber(token.place) }
}

/// A word for the blank or a tile holds until the next one, and the first also holds for the moves before it.
/// A tile's label before a direction makes that the tile's own, and a count after both is of the tiles that slide.
fn directions(tokens: &[Token]) -> Result<Vec<Written>, MovesError> {
    let is_paired = has_joined_pairs(tokens);
    let mut moves: Vec<Written> = Vec::new();
    let (mut mover, mut first_mover) = (None, None);
    // What was said since the last direction.
    let (mut tile, mut names_blank) = (None::<&Token>, false);
    let mut bare_tile = None;
    for (index, token) in tokens.iter().enumerate() {
        let near = |offset| tokens.get(index.checked_add_signed(offset)?);
        let kind = |offset| near(offset).map(|token| token.kind);
        let is_direction = |offset| near(offset).is_some_and(Token::is_direction);
        let is_object = matches!(kind(-1), Some(Kind::Toward | Kind::Blank));
        match token.kind {
            Kind::Direction(step) | Kind::Arrow(step) => {
                let tile = tile.take().map(|token| token.tile.unwrap_or(0));
                let mover = if tile.is_some() && !names_blank { Some(Reading::Tile) } else { mover };
                moves.push(Written { tile, direction: Some(step), mover, tiles: None });
                names_blank = false;
            }
            Kind::Blank if !is_object => (mover, names_blank) = (Some(Reading::Blank), true),
            Kind::Tile if !is_object && !near(1).is_some_and(Token::is_name) => {
                (mover, names_blank) = (Some(Reading::Tile), false);
            }
            Kind::Number(_) | Kind::Label => {
                let is_count = is_direction(-1)
                    && (token.is_joined && !is_paired || kind(1) == Some(Kind::Times))
                    || is_direction(-2) && kind(-1) == Some(Kind::Times)
                    || is_direction(-2) && (kind(-1), kind(1)) == (Some(Kind::Mark(':')), Some(Kind::Tile));
                let is_introduced = matches!(kind(-1), Some(Kind::Tile | Kind::Toward | Kind::Mark('(')));
                let ends_phrase =
                    near(1).is_none_or(|next| next.is_mark(").;\n") || next.is_mark(",") && !is_direction(2));
                match (moves.last_mut(), token.number().filter(|_| is_count)) {
                    (_, Some(0)) => return Err(not_a_move(token)),
                    (Some(last), Some(count)) if last.tile.is_some() => {
                        last.tiles = Some(count.min(MAX_SIDE) as u8)
                    }
                    (Some(&mut last), Some(count)) => {
                        moves.extend(std::iter::repeat_n(last, (count - 1).min(MOST_MOVES)));
                    }
                    (Some(last), _) if is_introduced && ends_phrase && last.tile.is_none() => {
                        last.tile = token.tile.or(Some(0))
                    }
                    _ if tile.is_some() => return Err(stray(token)),
                    _ if token.number() == Some(0) => (mover, names_blank) = (Some(Reading::Blank), true),
                    _ => {
                        tile = Some(token);
                        bare_tile = bare_tile.or((!is_introduced).then_some(token));
                    }
                }
            }
            _ => {}
        }
        first_mover = first_mover.or(mover);
        if moves.len() > MOST_MOVES {
            return Err(MovesError::TooMany);
        }
    }
    // Unless every move has one, a bare number may as well be a count.
    if let Some(token) = tile.or(bare_tile.filter(|_| moves.iter().any(|written| written.tile.is_none()))) {
        return Err(stray(token));
    }
    let first_mover = first_mover.or_else(|| moves.iter().find_map(|written| written.mover));
    Ok(moves.into_iter().map(|written| Written { mover: written.mover.or(first_mover), ..written }).collect())
}

/// Whether tiles and directions alternate, as in `7D4D`, where a number after a direction is no count.
fn has_joined_pairs(tokens: &[Token]) -> bool {
    let content: Vec<_> = tokens.iter().filter(|token| token.is_content()).collect();
    content.chunks(2).all(|pair| matches!(pair, [tile, step] if tile.is_name() && step.is_direction()))
}
