//! The form of "New game".

use crate::engine::Difficulty;
use crate::game::context::SEED_LIMIT;
use crate::game::play::goal_for;
use crate::game::refusal::Refusal;
use crate::game::shuffle::{Deal, SeedSource, usual_shape};
use crate::puzzle::{Board, Goal, Shape};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NewGameForm {
    pub shape: Shape,
    pub goal: Goal,
    /// The number in `Exactly` is ignored: `distance` holds it as it was typed.
    pub difficulty: Difficulty,
    pub distance: String,
    pub seed: String,
}

impl Default for NewGameForm {
    fn default() -> Self {
        Self::new(usual_shape(), Goal::default(), Difficulty::default())
    }
}

impl NewGameForm {
    pub fn new(shape: Shape, goal: Goal, difficulty: Difficulty) -> Self {
        let distance =
            if let Difficulty::Exactly(moves) = difficulty { moves.to_string() } else { String::new() };
        Self { shape, goal, difficulty, distance, seed: String::new() }
    }

    pub fn goal_board(&self) -> Board {
        goal_for(self.shape, &self.goal).board(self.shape).expect("the goal has this shape")
    }

    /// `chance` is the seed to use if none was typed.
    pub fn deal(&self, chance: u64) -> Result<Deal, Refusal> {
        let difficulty = match self.difficulty {
            Difficulty::Exactly(_) => {
                Difficulty::Exactly(self.distance.trim().parse().map_err(|_| Refusal::NotADistance)?)
            }
            named => named,
        };
        difficulty.distance(&self.goal_board()).map_err(Refusal::Distance)?;
        match (self.seed.trim(), self.seed.trim().parse()) {
            ("", _) => Ok(Deal { difficulty, seed: chance, source: SeedSource::Chance }),
            (_, Ok(seed @ ..SEED_LIMIT)) => Ok(Deal { difficulty, seed, source: SeedSource::Player }),
            _ => Err(Refusal::NotASeed),
        }
    }
}
