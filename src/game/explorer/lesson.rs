//! The panel's sections and estimates, and the links that open them.

use crate::engine::study::Method;
use crate::game::{Link, Refusal};

/// The IDA* methods, from the weakest estimate to the strongest.
pub(crate) const ESTIMATES: [Method; 4] =
    [Method::IdaMisplaced, Method::IdaManhattan, Method::IdaLinearConflict, Method::IdaTables];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Section {
    #[default]
    Iterations,
    Estimate,
    Steps,
    Race,
    Routes,
}

impl Section {
    pub const ALL: [Self; 5] = [Self::Iterations, Self::Estimate, Self::Steps, Self::Race, Self::Routes];

    /// Also its value in a link.
    pub fn name(self) -> &'static str {
        match self {
            Self::Iterations => "Iterations",
            Self::Estimate => "Estimate",
            Self::Steps => "Steps",
            Self::Race => "Race",
            Self::Routes => "Routes",
        }
    }
}

/// What a link asks the panel to show.
pub(in crate::game) struct Lesson {
    pub(super) section: Section,
    pub(super) method: Option<Method>,
}

impl Link {
    pub(in crate::game) fn lesson(&self) -> Result<Option<Lesson>, Refusal> {
        let Some(name) = &self.explore else { return Ok(None) };
        let section = Section::ALL.into_iter().find(|section| section.name().eq_ignore_ascii_case(name));
        let method = self.estimate.as_deref().map(|name| {
            let method =
                ESTIMATES.into_iter().find(|method| method.name().strip_prefix("ida-") == Some(name));
            method.ok_or(Refusal::Estimate)
        });
        Ok(Some(Lesson { section: section.ok_or(Refusal::Section)?, method: method.transpose()? }))
    }
}
