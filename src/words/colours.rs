//! The labels that name a colour, in any of the page's languages.

use super::catalogue::spoken;
use super::language::Language;

/// How each is drawn, and its names. The first six are those of a colour race.
const COLOURS: [(&str, [&str; 2]); 14] = [
    ("#d7302a", ["red", "红"]),
    ("#f58a1f", ["orange", "橙"]),
    ("#f7d930", ["yellow", "黄"]),
    ("#239a48", ["green", "绿"]),
    ("#2360d4", ["blue", "蓝"]),
    ("#ffffff", ["white", "白"]),
    ("#8a3fc2", ["purple", "紫"]),
    ("#111111", ["black", "黑"]),
    ("#f28fb8", ["pink", "粉"]),
    ("#86532b", ["brown", "棕"]),
    ("#8b9096", ["grey", "灰"]),
    ("#2cc4d6", ["cyan", "青"]),
    ("#8b9096", ["gray", "灰"]),
    ("#a67be0", ["violet", "紫"]),
];

/// The last ones are other names for colours that are on offer already.
const OFFERED: usize = 10;

/// The colour that a label names, for a style sheet.
pub(crate) fn colour_of(label: &str) -> Option<&'static str> {
    let name = label.strip_suffix('色').unwrap_or(label);
    COLOURS
        .iter()
        .find(|(_, names)| names.iter().any(|own| own.eq_ignore_ascii_case(name)))
        .map(|colour| colour.0)
}

/// The colours that a keypad offers, in the page's language.
pub(crate) fn colour_names() -> Vec<&'static str> {
    COLOURS[..OFFERED].iter().map(|(_, names)| spoken_name(names)).collect()
}

/// A colour's English name in the page's language.
pub(crate) fn in_spoken_colours(name: &str) -> Option<&'static str> {
    COLOURS.iter().find(|(_, names)| names[0] == name).map(|(_, names)| spoken_name(names))
}

fn spoken_name(names: &[&'static str; 2]) -> &'static str {
    names[Language::ALL.iter().position(|&language| language == spoken()).unwrap_or_default()]
}
