//! The kinds of table: what each takes, how it is built, and under which name it is saved.

use std::sync::Arc;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::engine::host::Host;
use crate::search::Pattern;
use crate::search::heuristic::Distances;
use crate::search::memory::OutOfMemory;
use crate::search::pushes::{Ending, PushBuilder, PushTables};
use crate::search::tables::{self, Occupancies, TableKey};

/// Part of every saved table's name. Raise it whenever the meaning of a table's bits changes.
const FORMAT_VERSION: u32 = 1;

/// Smaller tables are built about as quickly as they are read.
const LEAST_BYTES_SAVED: usize = 200_000;

/// A few milliseconds of building, in each builder's own unit.
const SLICE_OF_GROUP: usize = 1_500_000;
const SLICE_OF_PUSHES: usize = 200_000;
const SLICE_OF_DISTANCES: usize = 20_000;

/// Everything that a table's contents depend on.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Recipe {
    Group(TableKey),
    Pushes { ending: Ending, is_large: bool },
    Distances(Pattern),
}

/// What a table takes.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub bytes: usize,
    /// The further bytes while it is being built.
    pub working_space: usize,
    /// How many nodes could be searched in the time of its building.
    pub nodes: f64,
}

/// Clones share the memory.
#[derive(Clone)]
pub(super) enum Table {
    Group(tables::Table),
    Pushes(Arc<PushTables>),
    Distances(Arc<Distances>),
}

pub(super) enum Builder {
    Group(tables::Builder),
    Pushes(PushBuilder),
    Distances(Distances),
}

/// Gives the occupancies of a group's table. They take long to list, so the store keeps them.
pub(super) type OccupanciesOf<'a> = &'a dyn Fn(TableKey) -> Occupancies;

impl Recipe {
    pub fn cost(&self, occupancies_of: OccupanciesOf) -> Cost {
        let (bytes, working_space, nodes_a_byte) = match *self {
            Self::Group(key) => (key.bytes(&occupancies_of(key)), key.bytes(&occupancies_of(key)), 0.5),
            Self::Pushes { ending, is_large } => {
                let bytes = PushTables::size(ending.shape, is_large);
                (bytes, bytes, 3.0)
            }
            Self::Distances(ref pattern) => (Distances::size(pattern), 0, 0.15),
        };
        Cost { bytes, working_space, nodes: bytes as f64 * nodes_a_byte }
    }

    /// `None` for a table that is not worth saving.
    pub fn saved_name(&self, cost: Cost) -> Option<String> {
        match *self {
            Self::Group(key) if cost.bytes >= LEAST_BYTES_SAVED => {
                Some(format!("v{FORMAT_VERSION}-{}-{:x}-{}", key.shape, key.tiles, key.region))
            }
            Self::Pushes { ending, is_large: true } => {
                Some(format!("v{FORMAT_VERSION}-{}-pushes-row-{}", ending.shape, ending.row))
            }
            _ => None,
        }
    }

    /// `None` if what is saved under that name is damaged.
    pub async fn load(
        &self,
        name: &str,
        occupancies_of: OccupanciesOf<'_>,
        host: &impl Host,
    ) -> Result<Option<Table>, OutOfMemory> {
        let fill = async |bytes: &mut [u8]| {
            host.load_table(name, bytes).await.is_some_and(|saved| saved == checksum(name, bytes))
        };
        Ok(match *self {
            Self::Group(key) => {
                let occupancies = occupancies_of(key);
                let mut bytes = key.allocate(&occupancies)?;
                fill(&mut bytes).await.then(|| Table::Group(tables::Table::new(key, occupancies, bytes)))
            }
            Self::Pushes { ending, is_large } => {
                let mut tables = PushTables::empty(ending, is_large)?;
                fill(&mut tables.bytes).await.then(|| Table::Pushes(Arc::new(tables)))
            }
            Self::Distances(_) => None,
        })
    }

    pub fn builder(&self, occupancies_of: OccupanciesOf) -> Result<Builder, OutOfMemory> {
        Ok(match *self {
            Self::Group(key) => Builder::Group(tables::Builder::new(key, occupancies_of(key))?),
            Self::Pushes { ending, is_large } => {
                Builder::Pushes(PushBuilder::new(PushTables::empty(ending, is_large)?)?)
            }
            Self::Distances(ref pattern) => Builder::Distances(Distances::new(pattern.clone())?),
        })
    }
}

impl Builder {
    /// Works for one slice. Returns the share that is done, which is 1 only at the end.
    pub fn build(&mut self) -> f32 {
        match self {
            Self::Group(builder) => builder.build(SLICE_OF_GROUP),
            Self::Pushes(builder) => builder.build(SLICE_OF_PUSHES),
            Self::Distances(distances) => distances.build(SLICE_OF_DISTANCES),
        }
    }

    pub fn finish(self) -> Table {
        match self {
            Self::Group(builder) => Table::Group(builder.finish()),
            Self::Pushes(builder) => Table::Pushes(Arc::new(builder.finish())),
            Self::Distances(distances) => Table::Distances(Arc::new(distances)),
        }
    }
}

impl Table {
    pub async fn save(&self, name: &str, host: &impl Host) {
        let bytes = match self {
            Self::Group(table) => table.bytes(),
            Self::Pushes(tables) => &tables.bytes,
            Self::Distances(_) => return,
        };
        host.save_table(name, bytes, checksum(name, bytes)).await;
    }
}

/// Covers the name too, so one table can never pass for another.
fn checksum(name: &str, bytes: &[u8]) -> u64 {
    xxh3_64_with_seed(bytes, xxh3_64(name.as_bytes()))
}
