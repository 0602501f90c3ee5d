//! The player's preferences. They outlast a game.

use serde::{Deserialize, Serialize};

use crate::engine::Difficulty;
use crate::puzzle::Metric;
use crate::words::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub speed: Speed,
    /// Whether an arrow key moves the gap, rather than a tile into the gap.
    pub arrows_move_gap: bool,
    pub coach: bool,
    /// What Shuffle deals.
    pub difficulty: Difficulty,
    /// Whether the pieces of a picture go without their numbers.
    pub hides_numbers: bool,
    /// What a new game counts.
    pub metric: Metric,
    /// Without one, the page follows the browser.
    pub language: Option<Language>,
    pub theme: Theme,
    /// Whether a move by hand goes without its click.
    pub is_silent: bool,
    /// Whether it goes without its vibration.
    pub is_still: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    /// The device's.
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];
}

impl Settings {
    /// A distance of 0 is for one game: every later shuffle would be solved already.
    pub(super) fn shuffle_difficulty(self) -> Difficulty {
        if self.difficulty == Difficulty::Exactly(0) { Difficulty::default() } else { self.difficulty }
    }
}

/// The pace of playback.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Speed {
    Half,
    #[default]
    Normal,
    Double,
    Quadruple,
    Octuple,
}

impl Speed {
    pub const ALL: [Self; 5] = [Self::Half, Self::Normal, Self::Double, Self::Quadruple, Self::Octuple];

    pub fn milliseconds_per_move(self) -> u32 {
        const AT_HALF_SPEED: u32 = 800;
        AT_HALF_SPEED >> self as u32
    }

    pub fn label(self) -> &'static str {
        ["½×", "1×", "2×", "4×", "8×"][self as usize]
    }
}
