//! What each way of asking for a new game leads to.

mod form;

pub(crate) use form::NewGameForm;

use crate::game::notice::Notice;
use crate::game::outcome::Outcome;
use crate::game::play::Play;
use crate::game::settings::Settings;
use crate::game::shuffle::{Origin, Shuffle};
use crate::puzzle::Shape;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ShuffleAction {
    /// A new board of this shape, at the difficulty that was last chosen.
    Shuffle(Shape),
    Fill(NewGameForm),
    Start,
    Daily,
}

impl NewGameForm {
    /// `play` is the game in play, and `seed` is a new random number.
    pub(in crate::game) fn update(
        &mut self,
        action: ShuffleAction,
        play: &Play,
        settings: &mut Settings,
        seed: u64,
    ) -> Outcome {
        match action {
            // Tiles that the player has described stay until another size, or a new game, is chosen.
            ShuffleAction::Shuffle(shape) if shape == play.shape() && !play.has_ordinary_tiles() => {
                Outcome::Begin(Origin::Shuffle(None), Box::new(play.shuffled(seed)))
            }
            ShuffleAction::Shuffle(shape) => Outcome::Deal(Shuffle::by_chance(
                shape,
                &play.ordinary_goal(),
                settings.shuffle_difficulty(),
                seed,
            )),
            ShuffleAction::Fill(form) => {
                *self = form;
                Outcome::Taken
            }
            ShuffleAction::Start => match self.deal(seed) {
                Ok(deal) => {
                    settings.difficulty = deal.difficulty;
                    Outcome::Deal(Shuffle::new(self.shape, &self.goal, deal))
                }
                Err(refusal) => Outcome::Refused(Notice::BadShuffle(refusal)),
            },
            ShuffleAction::Daily => Outcome::Daily,
        }
    }
}
