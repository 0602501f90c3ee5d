//! The words that call a board a start or a goal.

use super::token::tokens;
use crate::puzzle::Goal;

const START_WORDS: [&str; 12] = [
    "start", "starting", "initial", "init", "begin", "current", "source", "from", "初始", "起始", "开始",
    "当前",
];
const GOAL_WORDS: [&str; 10] =
    ["goal", "final", "target", "desired", "end", "to", "目标", "最终", "终止", "结束"];
const NOUNS: [&str; 18] = [
    "state",
    "board",
    "grid",
    "puzzle",
    "position",
    "pos",
    "configuration",
    "config",
    "layout",
    "node",
    "matrix",
    "array",
    "tile",
    "the",
    "is",
    "状态",
    "局面",
    "棋盘",
];

/// They add nothing to a label, as in `Enter your goal`, and are nobody's name.
const FILLERS: [&str; 9] = ["enter", "input", "my", "our", "your", "int", "given", "original", "scrambled"];

/// What a label says that its board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Start,
    Goal,
    /// A goal on the left, and its start on the right.
    GoalThenStart,
}

impl Role {
    /// A short label that ends in the role's name: `Goal state`, `int start[3][3]`, but not `Final exam`.
    pub fn of(label: &str) -> Option<Self> {
        let roles: Vec<_> = words(label).iter().map(|word| Self::named(word)).collect();
        match roles[..] {
            [_, _, _, _, ..] => None,
            [Some(Self::Goal), Some(Self::Start)] => Some(Self::GoalThenStart),
            [.., last] if last == Some(Self::Start) || !roles.contains(&Some(Self::Start)) => last,
            _ => None,
        }
    }

    /// A remark beside the cells must say nothing else, since `5 moves to goal` is no label.
    pub fn of_note(note: &str) -> Option<Self> {
        Self::is_heading(note).then(|| Self::of(note)).flatten()
    }

    /// Whether it names roles and nothing else, as `GOAL` and `Current state:   Goal state:` do.
    pub fn is_heading(text: &str) -> bool {
        let is_plain = |c: char| c.is_alphabetic() || " \t_:=|#()[\",".contains(c);
        text.chars().all(is_plain) && {
            let words = words(text);
            let has_cells = tokens(text).any(|token| token.len() == 1 && !":=#".contains(token));
            (1..=2).contains(&words.len())
                && !has_cells
                && words.iter().all(|word| Self::named(word).is_some())
        }
    }

    fn named(word: &str) -> Option<Self> {
        let is_among = |words: &[&str]| words.contains(&word) || words.contains(&word.trim_end_matches('s'));
        is_among(&START_WORDS).then_some(Self::Start).or(is_among(&GOAL_WORDS).then_some(Self::Goal))
    }
}

/// A label whose meaning depends on the labels of the boards beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    /// It has other words too, as `Reach the goal` has, and marks a goal only beside a start.
    MentionsGoal,
    /// `Final` or `End`, which is a name among named rows.
    GoalOrName,
    /// The name of a row.
    Name,
}

impl Hint {
    /// Why a label that ends in a word for a goal may not mark one.
    pub fn of(label: &str) -> Option<Self> {
        Role::of(label).filter(|&role| role == Role::Goal)?;
        let word = label.trim_matches(|c: char| !c.is_alphabetic());
        if word.eq_ignore_ascii_case("final") || word.eq_ignore_ascii_case("end") {
            return Some(Self::GoalOrName);
        }
        has_other_words(label).then_some(Self::MentionsGoal)
    }
}

/// Whether one word says what kind of goal it is, as in `Custom goal` but not `Reach the goal`.
pub(super) fn is_kind_of_goal(label: &str) -> bool {
    matches!(&words(label)[..], [_, last] if last == "goal" || last == "target") && !label.contains(" the ")
}

/// Whether it says more than that this is a board, a start or a goal.
pub(super) fn has_other_words(label: &str) -> bool {
    words(label).iter().any(|word| Role::named(word).is_none() && !FILLERS.contains(&word.as_str()))
}

pub(super) fn named_goal(text: &str) -> Option<Goal> {
    let name = text.trim().to_ascii_lowercase().replace([' ', '_'], "-");
    Goal::NAMED.into_iter().find(|goal| goal.to_string() == name)
}

/// Whether a label that names a role could have this word in it.
pub(super) fn is_label_word(token: &str) -> bool {
    token.len() > 1
        && token.chars().all(|c| c.is_alphabetic() || c == '_')
        && words(token).iter().all(|word| Role::named(word).is_some())
}

/// The words of `the goal_states` or `myGoalState` in small letters, without those that only mean a board.
fn words(label: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, c) in [' '].into_iter().chain(label.chars()).zip(label.chars()) {
        spaced.extend((before.is_lowercase() && c.is_uppercase()).then_some(' '));
        spaced.push(c.to_ascii_lowercase());
    }
    let stem = |word: &str| {
        let without =
            |noun: &&str| word.strip_suffix(noun).or_else(|| word.strip_suffix('s')?.strip_suffix(noun));
        NOUNS.iter().find_map(without).unwrap_or(word).to_owned()
    };
    spaced
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| word.len() > 1)
        .map(stem)
        .filter(|word| word.len() > 1)
        .collect()
}
