//! The languages that the page speaks.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Language {
    #[default]
    English,
    Chinese,
}

/// Each feature's name and the text of its file, from the folder named `$tag`.
macro_rules! files {
    ($tag:literal) => {
        files!($tag:
            coach common draft embed errors explore follow help hint learn lesson link numbers page picture places play playback records
            refusal review route saved scan settings shuffle tables watch
        )
    };
    ($tag:literal: $($feature:ident)+) => {
        &[$((stringify!($feature), include_str!(concat!($tag, "/", stringify!($feature), ".ftl")))),+]
    };
}

impl Language {
    #[cfg(any(feature = "page", test))]
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Its value in a link. It also chooses the plural rules.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    /// Its name in itself, for someone who cannot read the language in use.
    #[cfg(feature = "page")]
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
        }
    }

    /// The tag may name a region too, as `zh-CN` does.
    #[cfg(any(feature = "page", test))]
    pub fn of_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// Those that are built in. The page fetches any other language when it is wanted.
    pub(super) fn files(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::English => files!("en"),
            Self::Chinese if cfg!(test) => files!("zh"),
            Self::Chinese => &[],
        }
    }
}
