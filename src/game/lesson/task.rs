//! What a lesson asks for at one place, and the marks that show it on the board.

use crate::by_hand::{Aim, Manoeuvre, Plan};
use crate::puzzle::Tile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    /// Counted from 1, with the stages that need no move. So a new plan keeps the numbers.
    pub stage: usize,
    pub stages: usize,
    pub aim: Aim,
    /// The tiles that the stage brings home.
    pub tiles: Vec<Tile>,
    pub manoeuvre: Manoeuvre,
    /// The tiles of the earlier stages.
    fixed: Vec<Tile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// An earlier stage has brought it home.
    Fixed,
    /// It is the one to move, or one of the last three.
    Carried,
    /// The other tile of a pair, while it must stay where it is.
    Held,
    /// The other tile of a pair, while it may move.
    Partner,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Marks {
    tiles: Vec<(Tile, Mark)>,
    /// The cell that the carried tile should reach.
    pub target: Option<usize>,
    /// The top left cell of the four that turn, and whether their tiles go clockwise.
    pub turn: Option<(usize, bool)>,
}

impl Marks {
    pub fn of(&self, tile: Tile) -> Option<Mark> {
        self.tiles.iter().find(|&&(marked, _)| marked == tile).map(|&(_, mark)| mark)
    }
}

impl Task {
    pub(super) fn at(plan: &Plan, place: usize) -> Option<Self> {
        let (index, manoeuvre) = plan.at(place)?;
        Some(Self {
            stage: index + 1,
            stages: plan.stages.len(),
            aim: plan.stages[index].aim,
            tiles: plan.stages[index].wanted_tiles(),
            manoeuvre,
            fixed: plan.stages[..index].iter().flat_map(|stage| &stage.tiles).copied().collect(),
        })
    }

    pub fn marks(&self) -> Marks {
        let mut tiles: Vec<_> = self.fixed.iter().map(|&tile| (tile, Mark::Fixed)).collect();
        match self.manoeuvre {
            Manoeuvre::Carry(carry) => {
                let partner_mark = if carry.held().is_some() { Mark::Held } else { Mark::Partner };
                tiles.push((carry.tile, Mark::Carried));
                tiles.extend(carry.partner.map(|partner| (partner, partner_mark)));
                Marks { tiles, target: Some(carry.target), turn: None }
            }
            Manoeuvre::Turn { ring, is_clockwise } => {
                tiles.extend(self.tiles.iter().map(|&tile| (tile, Mark::Carried)));
                Marks { tiles, target: None, turn: Some((ring[0], is_clockwise)) }
            }
        }
    }
}
