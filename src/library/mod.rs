//! The public library: what a Rust program, the command line included, can ask of the layers below.
//!
//! Whatever is exported here has to keep working in every later release.

#[cfg(feature = "cli")]
mod allocator;
#[cfg(not(target_family = "wasm"))]
mod cache;
mod check;
mod error;
mod host;
#[doc(hidden)]
#[allow(missing_docs, reason = "it is not part of the library's interface")]
pub mod json;
mod method;
mod outcome;
#[cfg(feature = "pictures")]
mod picture;
mod puzzle;
mod reader;
#[cfg(feature = "pictures")]
mod scan;
mod shuffle;
mod solver;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use allocator::Allocator as CommandLineAllocator;
pub use check::Check;
pub use error::SolveError;
pub use host::Progress;
pub use method::Method;
pub use outcome::{Limit, Outcome, Peak, Stage};
#[cfg(feature = "pictures")]
pub use picture::{Picture, PictureError};
pub use puzzle::Unsolvable;
pub use reader::{PuzzleEntry, PuzzleReader};
#[cfg(feature = "pictures")]
pub use scan::{Outline, Scan, ScanHints};
pub use shuffle::Shuffles;
#[cfg(feature = "package")]
pub(crate) use shuffle::shuffler;
pub use solver::Solver;
