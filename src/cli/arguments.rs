//! The flags.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use slidestar::{
    Difficulty, Heuristic, Method, Metric, Notation, Reading, Shape, Solver, TablePolicy, printable,
};

use super::memory;
use super::scan::Scan;

/// Finds the shortest route through a sliding puzzle.
#[derive(Parser)]
#[command(name = "slidestar", version, override_usage = USAGE, after_help = EXAMPLES, disable_help_subcommand = true)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// blank-last, blank-first, spiral, or a board, which may have labels, repeats and ? [default: the input's own goal, or blank-last]
    // It is read after the other flags, since `--size` may settle its shape.
    #[arg(long, global = true, allow_hyphen_values = true)]
    pub goal: Option<String>,

    /// The shape of boards that are written as a flat list or shuffled, such as 4x3
    #[arg(long, global = true, value_name = "COLUMNSxROWS")]
    pub size: Option<Shape>,

    /// The tile that is out of the frame, in a toy with a parking slot; its home is the blank's
    #[arg(long, global = true, value_name = "TILE")]
    pub parked: Option<String>,

    /// What a route's length counts: single moves, or pushes of any number of tiles in a line [default: the input's own, or moves]
    #[arg(long, global = true, value_parser = named::<Metric>(["moves", "pushes"]))]
    pub metric: Option<Metric>,

    /// Take the boards in twos: a start, and then its goal
    #[arg(long, global = true, conflicts_with = "goal")]
    pub pairs: bool,

    /// Print one JSON object for each board
    #[arg(long, global = true)]
    pub json: bool,

    #[command(flatten)]
    pub solve: Solve,
}

const USAGE: &str = "\
slidestar [OPTIONS] [FILE]...
       slidestar check [OPTIONS] [FILE] --moves <TEXT>
       slidestar check [OPTIONS] [FILE] --answers <FILE>
       slidestar compare [OPTIONS] [FILE]...
       slidestar shuffle [OPTIONS]
       slidestar scan [OPTIONS] <IMAGE>";

const EXAMPLES: &str = "\
Each board gets one line: the blank's moves (u, d, l, r), or `unsolvable`.

Examples:
  echo \"2 3 4 1 5 x 7 6 8\" | slidestar
  slidestar check board.txt --moves ullddrurdllurdruldr
  slidestar shuffle --size 4x4 --count 10 | slidestar --json
  slidestar shuffle --size 3x3 --count 20 | slidestar compare --methods a-star,greedy
  slidestar scan photo.jpg | slidestar";

impl Arguments {
    /// Exits with a message if they make no sense.
    pub fn read() -> Self {
        let mut command = Self::command();
        let matches =
            command.try_get_matches_from_mut(std::env::args_os()).unwrap_or_else(|error| exit(&error));
        let is_given = |flag: &&clap::Arg| {
            !flag.is_global_set()
                && matches.ids().any(|id| id == flag.get_id())
                && matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        // Clap would take a flag that stands before a command's name as one for solving, and so ignore it.
        let given = command.get_arguments().find(is_given).map(ToString::to_string);
        if let Some((name, flag)) = matches.subcommand_name().zip(given) {
            command
                .error(ErrorKind::ArgumentConflict, format!("`{flag}` cannot come before `{name}`"))
                .exit();
        }
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

/// Clap quotes a bad argument as it came, control characters and all.
fn exit(error: &clap::Error) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    for line in error.render().to_string().lines().take(12) {
        writeln!(io::stderr(), "{}", printable(line, 300)).ok();
    }
    std::process::exit(error.exit_code())
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Judge someone's moves: are they legal, do they solve the board, and are they a shortest route?
    Check(Check),
    /// Run several methods on each board, and compare their routes, nodes and times
    Compare(Compare),
    /// Print random solvable boards, one a line
    Shuffle(Shuffle),
    /// Print the board that a photo or a screenshot shows
    Scan(Scan),
}

#[derive(Args)]
pub(super) struct Solve {
    /// Files of boards; standard input if there are none, or for `-`
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Write moves as the blank's directions (ulld), the tile's (DR2U), or the tiles' numbers
    #[arg(long, default_value = "blank", value_parser = named::<Notation>(["blank", "tile", "numbers"]))]
    pub notation: Notation,

    /// Also draw the board after each move
    #[arg(long, conflicts_with = "json")]
    pub steps: bool,

    /// Take each line for one board, and answer it at once with exactly one line
    #[arg(long, conflicts_with_all = ["steps", "pairs"])]
    pub lines: bool,

    #[command(flatten)]
    pub search: Search,

    /// Search by one of the textbook methods, or solve as a person does
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = method())]
    pub method: Method,

    #[command(flatten)]
    pub tuning: Tuning,

    /// Also count the shortest routes
    #[arg(long)]
    pub count_optimal: bool,
}

/// What adjusts a method.
#[derive(Args)]
pub(super) struct Tuning {
    /// What guides a-star, greedy and weighted-a-star; `a-star:misplaced` names both at once [default: manhattan]
    #[arg(long, value_parser = named::<Heuristic>(HEURISTICS))]
    heuristic: Option<Heuristic>,

    /// What weighted-a-star multiplies its heuristic by, at least 1 [default: 2]
    #[arg(long, value_name = "W", value_parser = weight, allow_negative_numbers = true)]
    weight: Option<f64>,
}

const HEURISTICS: [&str; 4] = ["misplaced", "manhattan", "linear-conflict", "tables"];

impl Tuning {
    /// Gives each setting to those of the methods that take it. There must be such a method.
    pub fn apply(&self, methods: &mut [Method]) -> Result<(), &'static str> {
        let mut adjust = |change: &dyn Fn(Method) -> Option<Method>| {
            methods.iter_mut().filter_map(|method| change(*method).map(|new| *method = new)).count() > 0
        };
        let unless_named = |method: Method| Some(method).filter(|method| !method.name().contains(':'));
        if self
            .heuristic
            .is_some_and(|heuristic| !adjust(&|method| unless_named(method)?.with_heuristic(heuristic)))
        {
            Err(
                "--heuristic is only for the methods a-star, greedy and weighted-a-star, where the name has no heuristic; IDA* has names such as ida-misplaced",
            )
        } else if self.weight.is_some_and(|weight| !adjust(&|method| method.with_weight(weight))) {
            Err("--weight is only for the method weighted-a-star")
        } else {
            Ok(())
        }
    }
}

#[derive(Args)]
pub(super) struct Compare {
    /// Files of boards; standard input if there are none, or for `-`
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// The methods, with commas between them, such as a-star:misplaced,a-star [default: all the textbook ones]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = method())]
    pub methods: Vec<Method>,

    #[command(flatten)]
    pub tuning: Tuning,

    /// Print comma-separated values
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,

    /// Print only each method's means
    #[arg(long)]
    pub summary: bool,

    #[command(flatten)]
    pub search: Search,
}

#[derive(Args)]
pub(super) struct Check {
    /// A file with one board, or with several for --answers; standard input if there is none, or for `-`
    #[arg(default_value = "-", hide_default_value = true)]
    pub file: PathBuf,

    /// The blank's or the tile's directions (ulld, DR2U, up left, arrows), or the tiles' numbers; `-` reads standard input
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, required_unless_present_any = ["moves_file", "answers"])]
    pub moves: Option<String>,

    /// A file that holds the moves
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    pub moves_file: Option<PathBuf>,

    /// A table with a row for each board: by its name, or else in order
    #[arg(long, value_name = "FILE", conflicts_with_all = ["moves", "moves_file"])]
    pub answers: Option<PathBuf>,

    /// Print the verdicts of --answers as comma-separated values
    #[arg(long, conflicts_with_all = ["json", "moves", "moves_file"])]
    pub csv: bool,

    /// Read the moves in this notation only [default: the one that fits]
    #[arg(long, value_parser = named::<Reading>(["blank", "tile", "numbers", "boards"]))]
    pub notation: Option<Reading>,

    #[command(flatten)]
    pub search: Search,
}

#[derive(Args)]
pub(super) struct Shuffle {
    /// How many boards to draw; one may come twice
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,

    /// A number that gives the same boards every time, here and in the page
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,

    /// The proven length of each board's shortest route
    #[arg(long, value_name = "D", conflicts_with = "difficulty")]
    distance: Option<usize>,

    /// A distance to suit the size; `random` draws every solvable board equally often
    #[arg(long, default_value = "random", value_parser = named::<Difficulty>(["easy", "medium", "hard", "random"]))]
    difficulty: Difficulty,
}

impl Shuffle {
    pub fn difficulty(&self) -> Difficulty {
        self.distance.map_or(self.difficulty, Difficulty::Exactly)
    }
}

/// What a search may spend.
#[derive(Args)]
pub(super) struct Search {
    /// Which pattern tables to use; `auto` builds larger ones when they will pay
    #[arg(long, default_value = "auto", value_parser = named::<TablePolicy>(["auto", "small", "large"]))]
    tables: TablePolicy,

    /// For each board whose proof is not sure to come, such as a 5x5, and in `compare` for every board; the best route by then is the answer [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<f64>,

    /// No time limit: go on until the route is proven. When solving, Ctrl-C prints the best route so far
    #[arg(long, conflicts_with = "time_limit")]
    optimal: bool,

    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u16>>,
}

impl Search {
    pub fn solver(&self) -> Solver {
        // Far more threads than cores would only take memory.
        let threads = self.threads.map_or(cores(), |threads| usize::from(threads.get()).min(4 * cores()));
        let solver = Solver::new().with_ample_memory().with_tables(self.tables).with_threads(threads);
        match self.time_limit {
            _ if self.optimal && memory::is_plentiful() => {
                solver.with_time_limit(None).with_table_memory(memory::MOST_TABLE_BYTES)
            }
            _ if self.optimal => solver.with_time_limit(None),
            Some(seconds) => solver.with_time_limit(Duration::try_from_secs_f64(seconds).ok()),
            None => solver,
        }
    }
}

pub(super) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or("a time limit is a number of seconds, such as 2.5")
}

fn weight(text: &str) -> Result<f64, &'static str> {
    let weight = text.parse().ok().filter(|weight: &f64| weight.is_finite() && *weight >= 1.0);
    weight.ok_or("a weight is a number of at least 1, such as 1.5")
}

fn method() -> impl TypedValueParser<Value = Method> {
    let guided = |method: Method| HEURISTICS.map(|heuristic| format!("{method}:{heuristic}"));
    let guided = Method::all().flat_map(guided).filter(|name| Method::named(name).is_some());
    let listed = Method::all().map(|method| PossibleValue::new(method.name()));
    PossibleValuesParser::new(listed.chain(guided.map(|name| PossibleValue::new(name).hide(true))))
        .map(|name| Method::named(&name).expect("it is listed"))
}

/// Accepts the names that the library's types have everywhere else.
fn named<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    names: impl Into<PossibleValuesParser>,
) -> impl TypedValueParser<Value = T> {
    names.into().try_map(|name| T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(name)))
}
