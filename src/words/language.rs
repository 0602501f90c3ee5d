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
            coach common draft embed errors follow help hint laboratory learn lesson levels link numbers page picture places play playback records
            refusal review route saved scan settings shuffle tables watch
        )
    };
    ($tag:literal: $($feature:ident)+) => {
        const { &[$((stringify!($feature), {
            const FILE: &[u8] = include_bytes!(concat!($tag, "/", stringify!($feature), ".ftl"));
            const BARE: [u8; without_comments::<0>(FILE).1] = without_comments(FILE).0;
            match str::from_utf8(&BARE) {
                Ok(text) => text,
                Err(_) => panic!("a catalogue is not UTF-8"),
            }
        })),+] }
    };
}

/// The first `N` bytes that are outside comments, and the count of all such. Only translators need the comments.
const fn without_comments<const N: usize>(file: &[u8]) -> ([u8; N], usize) {
    let (mut kept, mut count, mut index, mut is_comment) = ([0; N], 0, 0, false);
    while index < file.len() {
        if index == 0 || file[index - 1] == b'\n' {
            is_comment = file[index] == b'#';
        }
        if !is_comment && count < N {
            kept[count] = file[index];
        }
        (count, index) = (count + !is_comment as usize, index + 1);
    }
    (kept, count)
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
            Self::English if cfg!(any(feature = "page", test)) => files!("en"),
            // The library words only its errors.
            Self::English => files!("en": common errors numbers),
            Self::Chinese if cfg!(test) => files!("zh"),
            Self::Chinese => &[],
        }
    }
}
