//! What each way of asking for a new game leads to.

mod form;

pub(crate) use form::NewGameForm;

use crate::game::context::Context;
use crate::game::daily::Daily;
use crate::game::levels::Level;
use crate::game::notice::Notice;
use crate::game::outcome::Outcome;
use crate::game::play::Play;
use crate::game::settings::Settings;
use crate::game::shuffle::{Origin, Shuffle};
use crate::puzzle::{Puzzle, Shape};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ShuffleAction {
    /// A new board of this shape, at the difficulty that was last chosen.
    Shuffle(Shape),
    Fill(NewGameForm),
    Start,
    Daily,
    Level(usize),
}

impl ShuffleAction {
    /// The puzzle that it asks for, if that is the same for everyone.
    pub(super) fn puzzle(&self, today: u64) -> Option<Puzzle> {
        match *self {
            Self::Daily => Some(Daily(today).puzzle()),
            Self::Level(number) => Level::numbered(number).map(Level::puzzle),
            _ => None,
        }
    }
}

impl NewGameForm {
    /// `play` is the game in play.
    pub(in crate::game) fn update(
        &mut self,
        action: ShuffleAction,
        play: &Play,
        settings: &mut Settings,
        context: Context,
    ) -> Outcome {
        let seed = context.seed;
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
            ShuffleAction::Daily | ShuffleAction::Level(_) => {
                action.puzzle(context.date).map_or(Outcome::Taken, |puzzle| Outcome::Open {
                    play: Box::new(Play::of(&puzzle)),
                    keeps_finish: action == ShuffleAction::Daily,
                })
            }
        }
    }
}
