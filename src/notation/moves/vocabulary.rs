//! The words and signs that an answer may use.

use crate::puzzle::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A word or a letter.
    Direction(Move),
    Arrow(Move),
    Number(usize),
    /// The label of a tile, where that is no number.
    Label,
    /// A word for the blank.
    Blank,
    /// A word for a tile.
    Tile,
    /// What follows this word is not what moves: `into the gap`.
    Toward,
    /// As in `step 3`.
    Step,
    /// As in `6 moves`.
    Moves,
    /// As in `cost: 6`.
    Length,
    /// As in `up 2 times`.
    Times,
    /// A word for the whole answer.
    Heading,
    /// A word that changes nothing.
    Filler,
    Unknown,
    /// Any other character. A line break is one; a space is none.
    Mark(char),
}

/// Chinese has no spaces between words, so each of its characters is a word here.
const WORDS: [(Kind, &str); 14] = [
    (Kind::Direction(Move::Up), "upward upwards 上"),
    (Kind::Direction(Move::Left), "leftward leftwards 左"),
    (Kind::Direction(Move::Right), "rightward rightwards 右"),
    (Kind::Direction(Move::Down), "downward downwards 下"),
    (Kind::Blank, "blank gap empty space hole zero 空"),
    (Kind::Tile, "tile tiles piece pieces block blocks 块 塊"),
    (Kind::Toward, "to into toward towards with 与 和"),
    (Kind::Step, "step 第"),
    (Kind::Moves, "moves steps pushes 步"),
    (Kind::Length, "length cost total 共"),
    (Kind::Times, "times x 次"),
    (Kind::Heading, "solution answer path route sequence result output directions actions 解 答 案 路 径"),
    (
        Kind::Filler,
        "move moved moving slide slides slid push swap shift go goes action direction then and next first \
         finally the a my s is are in it here shortest optimal solved found done square cell number true false null detour",
    ),
    (Kind::Filler, "向 往 移 动 動 滑 把 将 將 格 白 位 方 数 字 然 后 再 交 换 推 一 起 进 去 绕"),
];

/// In the order of `Move::ALL`.
const ARROWS: [&str; 4] = ["↑⬆⇧⇑▲", "←⬅⇦⇐◀", "→➡⮕⇨⇒▶", "↓⬇⇩⇓▼"];

pub(super) fn meaning(word: &str) -> Option<Kind> {
    let has_word = |words: &str| words.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    WORDS.into_iter().find(|(_, words)| has_word(words)).map(|(kind, _)| kind)
}

pub(super) fn arrow(c: char) -> Option<Move> {
    Move::ALL.into_iter().zip(ARROWS).find(|(_, arrows)| arrows.contains(c)).map(|(step, _)| step)
}

/// An arrow as a keyboard can type it.
pub(super) fn typed_arrow(c: char) -> Option<Move> {
    "^<>v".find(c).map(|index| Move::ALL[index])
}

/// The direction that some lower-case letters begin with, as a word or its initial, and the other letters.
pub(super) fn spelled(letters: &str) -> Option<(Move, &str)> {
    Move::ALL.into_iter().find_map(|step| {
        let word = step.word();
        Some((step, letters.strip_prefix(word).or_else(|| letters.strip_prefix(&word[..1]))?))
    })
}
