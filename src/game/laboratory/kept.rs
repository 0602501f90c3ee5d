//! What of the laboratory outlasts a reload.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::door::Notes;
use super::frontier::Expanding;
use super::race::Race;
use super::race_set::{KeptRaceSet, RaceSet};
use super::state::Laboratory;
use super::walk::{Place, Walk};
use crate::engine::study::Method;

#[derive(Serialize, Deserialize)]
struct Kept {
    fragment: Rc<str>,
    walk: Place,
    expansions: usize,
    methods: Vec<Method>,
    is_race_stopped: bool,
    race: Race,
    race_set: KeptRaceSet,
}

impl Laboratory {
    /// Goes on from what was kept, and then shows what the notes' address asks for. `game` is the address of the game in play.
    pub fn open(Notes { fragment, kept }: &Notes, game: Rc<str>) -> Self {
        let mut laboratory = Self::new(game);
        if let Ok(kept) = serde_json::from_str::<Kept>(kept) {
            laboratory.show(&kept.fragment);
            let findings = &mut laboratory.findings;
            (findings.walk, findings.expanding) = (Walk::at(kept.walk), Expanding::at(kept.expansions));
            // Of several goals, another may be found this time.
            let race = if laboratory.specimen.awaits_goal() { Race::default() } else { kept.race };
            (findings.race, laboratory.race_set) =
                (race, RaceSet::restored(kept.race_set, &laboratory.specimen));
            (laboratory.methods, laboratory.is_race_stopped) = (kept.methods, kept.is_race_stopped);
        }
        laboratory.show(fragment);
        laboratory
    }

    pub fn notes(&self) -> Notes {
        let fragment: Rc<str> = format!("{}&{}", self.specimen.fragment(), self.view.fields()).into();
        let kept = Kept {
            fragment: fragment.clone(),
            walk: self.findings.walk.place(),
            expansions: self.findings.expanding.made,
            methods: self.methods.clone(),
            is_race_stopped: self.is_race_stopped,
            race: self.findings.race.clone(),
            race_set: self.race_set.to_keep(),
        };
        Notes { fragment, kept: serde_json::to_string(&kept).expect("it has only plain data").into() }
    }
}
