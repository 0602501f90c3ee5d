//! Where the visitor is: one screen, and perhaps a dialog over it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Screen {
    #[default]
    Play,
    Learn,
    /// The first step of Solve my puzzle.
    Give,
    /// The grid is laid over a picture by hand.
    Grid,
    /// "Is this right?", where a puzzle is also typed and mended.
    Check,
    Follow,
    /// "I lost my place".
    Lost,
    /// A picture has several boards, and one must be chosen.
    Which,
    Laboratory,
}

impl Screen {
    pub const ALL: [Self; 9] = [
        Self::Play,
        Self::Learn,
        Self::Give,
        Self::Grid,
        Self::Check,
        Self::Follow,
        Self::Lost,
        Self::Which,
        Self::Laboratory,
    ];

    /// The first screen of each place, with its name in an address.
    pub const PLACES: [(Self, &str); 3] =
        [(Self::Play, "play"), (Self::Give, "solve"), (Self::Learn, "learn")];

    /// The first screen of its place.
    pub fn place(self) -> Self {
        match self {
            Self::Play => self,
            Self::Learn | Self::Laboratory => Self::Learn,
            _ => Self::Give,
        }
    }

    /// The step before this one.
    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Play | Self::Learn | Self::Give => None,
            Self::Grid | Self::Which | Self::Check | Self::Follow => Some(Self::Give),
            Self::Lost => Some(Self::Follow),
            Self::Laboratory => Some(Self::Learn),
        }
    }

    pub fn shows_game(self) -> bool {
        matches!(self, Self::Play | Self::Follow | Self::Lost)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Settings,
    NewGame,
    /// Earlier games, results and bests.
    Games,
    Levels,
    Help,
    CheckMoves,
}
