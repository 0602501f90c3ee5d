//! The flags.

use std::num::NonZero;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use crate::engine::{Options, TablePolicy};
use crate::notation::{Notation, ReadError, read_goal};
use crate::puzzle::{Goal, Shape};

/// Finds the shortest route through a sliding puzzle.
#[derive(Parser)]
#[command(name = "slidestar", version, after_help = EXAMPLE)]
pub(super) struct Arguments {
    #[command(flatten)]
    pub solve: Solve,
}

const EXAMPLE: &str = "\
Each board gets one line: the blank's moves (u, d, l, r), or `unsolvable`.

Example:
  echo \"2 3 4 1 5 x 7 6 8\" | slidestar";

#[derive(Args)]
pub(super) struct Solve {
    /// Files of boards; standard input if there are none, or for `-`
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    #[command(flatten)]
    pub rules: Rules,

    /// Print one JSON object for each board
    #[arg(long)]
    pub json: bool,

    /// Write moves as the blank's directions (ulld), the tile's (DR2U), or the tiles' numbers
    #[arg(long, default_value = "blank", value_parser = named::<Notation>(["blank", "tile", "numbers"]))]
    pub notation: Notation,

    /// Also draw the board after each move
    #[arg(long, conflicts_with = "json")]
    pub steps: bool,

    /// Which pattern tables to use; `auto` builds larger ones when they will pay
    #[arg(long, default_value = "auto", value_parser = named::<TablePolicy>(["auto", "small", "large"]))]
    pub tables: TablePolicy,

    /// For each board above 16 cells: then the best route so far is the answer [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<f64>,

    /// No time limit: go on until the route is proven. Ctrl-C prints the best so far
    #[arg(long, conflicts_with = "time_limit")]
    optimal: bool,

    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZero<u16>>,
}

impl Solve {
    pub fn options(&self) -> Options {
        let time_limit = self.time_limit.or(Options::default().time_limit).filter(|_| !self.optimal);
        Options { tables: self.tables, time_limit }
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or("a time limit is a number of seconds, such as 2.5")
}

#[derive(Args)]
pub(super) struct Rules {
    /// blank-last, blank-first, spiral, or a board
    #[arg(long, default_value = "blank-last", allow_hyphen_values = true)]
    goal: String,

    /// The shape of boards that are written as a flat list, such as 4x3
    #[arg(long, value_name = "COLUMNSxROWS")]
    pub size: Option<Shape>,
}

impl Rules {
    /// Read apart from the other flags, since `--size` may settle its shape.
    pub fn goal(&self) -> Result<Goal, ReadError> {
        read_goal(&self.goal, self.size)
    }
}

/// Accepts the names that the engine's types have everywhere else.
fn named<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    names: impl Into<PossibleValuesParser>,
) -> impl TypedValueParser<Value = T> {
    names.into().try_map(|name| T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(name)))
}
