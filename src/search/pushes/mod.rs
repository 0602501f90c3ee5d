//! Pattern databases for counting pushes, on boards of up to 16 cells.
//!
//! One push moves several tiles, so tables of separate groups do not add. Instead the tiles get four colours, a table
//! has the distances of that coarser puzzle, and the larger of two colourings is the estimate.
//!
//! A horizontal push changes neither the order of the tiles, read row by row, nor the blank's row. So the positions that
//! it joins are one *entry*, and likewise for vertical pushes and columns. A route turns after every push, and so goes
//! from a horizontal entry to a vertical one and back. Once the axis of the last push is fixed, the distances of
//! neighbouring entries differ by exactly 1, and one bit an entry tells which way.

mod builder;
mod colouring;
mod ending;
mod heuristic;
mod ranks;
mod tables;

pub(crate) use builder::PushBuilder;
pub(crate) use ending::Ending;
pub(crate) use heuristic::PushDistances;
pub(crate) use tables::PushTables;
