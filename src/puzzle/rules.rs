//! How a puzzle differs from the ordinary one.
//!
//! A [`Board`] always has the tiles 1, 2, … once each. The rules say what is written on them, and so which
//! look alike.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Board, BoardError, Goal, Metric, Shape, Tile};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Rules {
    /// What each tile shows, from tile 1 on. If there are none, it shows its own number.
    labels: Arc<[String]>,
    /// The label of the tile that is out of the frame. Its home is the blank's.
    parked: Option<String>,
    /// The goal's cells where anything may end. The goal's own tiles there only stand in.
    free_cells: Arc<[u8]>,
    pub metric: Metric,
}

impl Rules {
    /// Numbered tiles, of which `parked` is out of the frame. The last number, which is otherwise the one
    /// that is out, goes on the tile that would have had that one.
    #[cfg(any(feature = "page", test))]
    pub fn parking(parked: Option<u8>, shape: Shape) -> Self {
        let Some(parked) = parked else { return Self::default() };
        let last = shape.cells() as u8;
        let labels = (1..last).map(|tile| if tile == parked { last } else { tile }.to_string()).collect();
        Self::labelled(labels, Some(parked.to_string()), Vec::new())
    }

    /// Labels that are the tiles' own numbers are dropped, so that equal rules compare equal.
    pub fn labelled(mut labels: Vec<String>, parked: Option<String>, free_cells: Vec<u8>) -> Self {
        if labels.iter().zip(1_u8..).all(|(label, tile)| *label == tile.to_string()) {
            labels.clear();
        }
        Self { labels: labels.into(), parked, free_cells: free_cells.into(), metric: Metric::Moves }
    }

    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// For another goal, which has no free cell.
    pub fn without_free_cells(self) -> Self {
        Self { free_cells: Arc::default(), ..self }
    }

    #[cfg(any(feature = "page", feature = "scan", test))]
    pub(super) fn without_slot(self) -> Self {
        Self { parked: None, ..self }
    }

    pub fn has_labels(&self) -> bool {
        !self.labels.is_empty()
    }

    pub fn is_free(&self, cell: usize) -> bool {
        self.free_cells.contains(&(cell as u8))
    }

    pub fn are_alike(&self, a: Tile, b: Tile) -> bool {
        let own = |tile: Tile| self.labels.get(usize::from(tile.number()).checked_sub(1)?);
        a == b || own(a).is_some() && own(a) == own(b)
    }

    /// Whether only one arrangement of the tiles is the goal.
    pub fn has_one_goal(&self) -> bool {
        let is_new = |(index, label)| !self.labels[..index].contains(label);
        self.free_cells.is_empty() && self.labels.iter().enumerate().all(is_new)
    }

    /// Whether a search can take this for the ordinary puzzle, whatever its tiles show.
    pub fn is_classic(&self) -> bool {
        self.metric == Metric::Moves && self.has_one_goal()
    }

    #[cfg(any(feature = "page", test))]
    pub fn is_ordinary(&self) -> bool {
        *self == Self::default()
    }

    pub fn parked(&self) -> Option<&str> {
        self.parked.as_deref()
    }

    /// The blank's is `0`.
    pub fn label(&self, tile: Tile) -> String {
        let own = usize::from(tile.number()).checked_sub(1).and_then(|index| self.labels.get(index));
        own.cloned().unwrap_or_else(|| tile.number().to_string())
    }

    /// The first tile with that label.
    pub fn tile_labelled(&self, label: &str, shape: Shape) -> Option<Tile> {
        (0..shape.cells() as u8).map(Tile::numbered).find(|&tile| self.label(tile) == label)
    }

    /// Whether these rules can be those of a board of that shape.
    #[cfg(any(feature = "page", test))]
    pub fn suit(&self, shape: Shape) -> bool {
        (self.labels.is_empty() || self.labels.len() + 1 == shape.cells())
            && self.free_cells.iter().all(|&cell| usize::from(cell) < shape.cells())
    }

    /// A named goal has the parked tile's place empty, and the last number where the blank would be.
    pub fn goal_board(&self, goal: &Goal, shape: Shape) -> Result<Board, BoardError> {
        let mut board = goal.board(shape)?;
        let parked_home = self.parked().and_then(|label| board.cell_of(Tile::numbered(label.parse().ok()?)));
        if let Some(home) = parked_home.filter(|_| !matches!(goal, Goal::Board(_))) {
            board.swap(home, board.blank());
        }
        Ok(board)
    }
}
