//! Numbers that count the moves, and so are no tiles: a length first, and the numbers of a list.

use super::tokens::Token;
use super::vocabulary::Kind;
use super::ways::follow;
use super::written::{Reading, Written};
use crate::puzzle::Puzzle;

/// With nothing to mark them, fewer numbers than this are tiles even if they count up: `1 left 2 left`.
const SHORTEST_UNMARKED_LIST: usize = 4;

/// The indices of the numbers and directions, line by line, without the lines that have none.
fn content_by_line(tokens: &[Token]) -> Vec<Vec<usize>> {
    let indices: Vec<_> = (0..tokens.len()).collect();
    let content = |line: &[usize]| line.iter().copied().filter(|&index| tokens[index].is_content()).collect();
    let lines = indices.split(|&index| tokens[index].is_mark("\n")).map(content);
    lines.filter(|line: &Vec<_>| !line.is_empty()).collect()
}

/// Erases and returns a first number that is the answer's length.
pub(super) fn take_length(tokens: &mut [Token], puzzle: &Puzzle) -> Option<usize> {
    let lines = content_by_line(tokens);
    let first = *lines.first()?.first()?;
    let length = tokens[first].number()?;
    let rest = &tokens[first + 1..];
    let count = |is_it: fn(&Token) -> bool| rest.iter().filter(|token| is_it(token)).count();
    let (numbers, directions) =
        (count(|token| token.number().is_some()), count(|token| token.is_direction()));
    let names = count(|token| token.is_name());
    let moves = if directions > 0 || tokens[first].tile.is_some() { directions } else { names };
    let is_length = match &lines[..] {
        _ if tokens[..first].iter().any(|token| matches!(token.kind, Kind::Tile | Kind::Step)) => false,
        [line, ..] if line.len() > 1 => {
            let is_list = rest[0].is_mark(".)") && length == 1;
            numbers == 0 && moves > 1 && !is_list && (length == moves || rest[0].is_mark(":"))
        }
        [_, second, ..] if second.len() > 1 => true,
        _ if directions > 0 => numbers == 0,
        // With a tile on each line, the first number is a tile too if the answer can begin with it.
        _ => length == names && !can_begin(&tokens[first..], puzzle),
    };
    is_length.then(|| {
        tokens[first].kind = Kind::Filler;
        length
    })
}

fn can_begin(tokens: &[Token], puzzle: &Puzzle) -> bool {
    let names = tokens.iter().filter(|token| token.is_name()).take(2);
    let written: Vec<_> = names.map(|token| Written::tile(token.tile.unwrap_or(0))).collect();
    follow(&written, Reading::Numbers, puzzle, usize::MAX).is_some_and(|played| played.count == written.len())
}

/// Erases the numbers of a list.
pub(super) fn remove(tokens: &mut [Token]) {
    let lines = content_by_line(tokens);
    let list = marked_list(tokens, &lines).or_else(|| unmarked_list(tokens, &lines));
    let steps = (1..tokens.len()).filter(|&index| is_step(tokens, index));
    for index in steps.chain(list.into_iter().flatten()).collect::<Vec<_>>() {
        tokens[index].kind = Kind::Filler;
    }
}

fn is_step(tokens: &[Token], index: usize) -> bool {
    tokens[index].number().is_some() && tokens[index - 1].kind == Kind::Step
}

/// Numbers such as `1.`, `2)` or `3:` that count up, each with a move after it on its line.
/// Once a list has begun, a line's number may be wrong, as it is after a line was deleted.
fn marked_list(tokens: &[Token], lines: &[Vec<usize>]) -> Option<Vec<usize>> {
    let is_marked = |index: usize| tokens.get(index + 1).is_some_and(|next| next.is_mark(".):]"));
    let mut marked = Vec::new();
    for line in lines {
        let items = line.windows(2).filter(|pair| is_marked(pair[0]));
        // In `1.2.3` the marks only separate tiles.
        let separates = |next: usize| {
            line.len() > 2
                && tokens[next].number().is_some()
                && tokens[next - 1].is_mark(".")
                && is_marked(next)
        };
        let items = items.filter(|pair| !separates(pair[1]));
        marked
            .extend(items.filter_map(|pair| Some((pair[0], tokens[pair[0]].number()?, pair[0] == line[0]))));
    }
    let &(_, first, begins_line) = marked.first().filter(|&&(_, first, _)| first <= 1)?;
    let mut list = Vec::new();
    for &(index, number, begins_line) in &marked {
        if number == first + list.len() || begins_line && (list.len() > 1 || tokens[index + 1].is_mark(".)"))
        {
            list.push(index);
        }
    }
    (list.len() > 1 || marked.len() == 1 && begins_line).then_some(list)
}

/// The first number of every line, or else every number, if they count up from 1.
fn unmarked_list(tokens: &[Token], lines: &[Vec<usize>]) -> Option<Vec<usize>> {
    let heads: Option<Vec<_>> = lines.iter().map(|line| (line.len() > 1).then(|| line[0])).collect();
    let content = lines.concat();
    let is_pair =
        |pair: &[usize]| matches!(*pair, [_, next] if matches!(tokens[next].kind, Kind::Direction(_)));
    let pairs: Option<Vec<_>> = content.chunks(2).map(|pair| is_pair(pair).then(|| pair[0])).collect();
    let counts_up = |list: &Vec<usize>| {
        let is_tile = |index: usize| index > 0 && tokens[index - 1].kind == Kind::Tile;
        list.len() >= SHORTEST_UNMARKED_LIST
            && list
                .iter()
                .zip(1..)
                .all(|(&index, count)| tokens[index].number() == Some(count) && !is_tile(index))
    };
    heads.into_iter().chain(pairs).find(counts_up)
}
