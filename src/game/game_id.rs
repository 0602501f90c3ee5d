//! What tells one game from another.

use serde::{Deserialize, Serialize};

/// Copies of a game in other tabs and in storage have the same id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct GameId(pub u64);
