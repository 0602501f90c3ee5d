//! The page's two workers, and what the page shares with them. Nothing here knows of the game or its views.

pub(crate) mod database;
pub(crate) mod device;
#[cfg(feature = "scanner")]
mod frames;
pub(crate) mod messages;
#[cfg(feature = "package")]
pub(crate) mod package;
pub(crate) mod packing;
#[cfg(any(feature = "page", feature = "scanner"))]
pub(crate) mod scan_messages;
#[cfg(feature = "scanner")]
pub(crate) mod scanner;
#[cfg(feature = "worker")]
pub(crate) mod solver;
pub(crate) mod table_store;
#[cfg(any(feature = "worker", feature = "package"))]
mod turns;
