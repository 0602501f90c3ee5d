//! What belongs to the player rather than to one game. All tabs share it.

use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::game::picture::Photo;
use crate::game::records::{Bests, Ledger, Results};
use crate::game::settings::Settings;
use crate::puzzle::Shape;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub settings: Settings,
    pub bests: Bests,
    #[serde(default)]
    pub results: Results,
    #[serde(default)]
    pub ledger: Ledger,
}

impl Player {
    /// This tab's changes since `base`, made to what another tab has saved in the meantime.
    pub(crate) fn merged(&self, base: &Self, mut theirs: Self) -> Self {
        macro_rules! each_setting {
            ($($name:ident),*) => {
                Settings { $($name: if self.settings.$name == base.settings.$name { &theirs } else { self }.settings.$name),* }
            };
        }
        theirs.settings = each_setting!(
            speed,
            arrows_move_gap,
            coach,
            difficulty,
            hides_numbers,
            metric,
            language,
            theme,
            is_silent,
            is_still
        );
        for &best in base.bests.all().iter().filter(|best| !self.bests.all().contains(best)) {
            theirs.bests.remove(best);
        }
        for &best in self.bests.all().iter().filter(|best| !base.bests.all().contains(best)) {
            theirs.bests.record(best);
        }
        theirs.results.follow(&base.results, &self.results);
        theirs.ledger.add(&self.ledger.beyond(&base.ledger));
        theirs
    }
}

impl Record for Player {
    const OLDEST_VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        self.bests.all().iter().all(|best| Shape::new(best.columns, best.rows).is_ok())
    }
}

impl Record for Photo {
    const OLDEST_VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        self.is_plain_jpeg()
    }
}
