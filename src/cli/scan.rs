//! `slidestar scan IMAGE`

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use slidestar::json::RulesJson;
use slidestar::{Metric, Outline, Picture, PictureError, ScanHints, printable};

use super::input::{Common, cause};
use super::output::{ExitStatus, json_line, note, refuse};

const CORNERS: &str = "X,Y,X,Y,X,Y,X,Y";

#[derive(Args)]
pub(super) struct Scan {
    /// A JPEG, PNG or WebP file; `-` reads standard input
    image: PathBuf,

    /// The finished picture of a picture puzzle, or a picture of the goal of letters or colours
    #[arg(long, value_name = "IMAGE")]
    solved: Option<PathBuf>,

    /// Roughly the board's corners, in pixels of the upright picture, clockwise from its top left
    #[arg(long, value_name = CORNERS, value_parser = corners, allow_hyphen_values = true)]
    corners: Option<Outline>,

    /// The finished picture's corners: in the --solved image, or else beside the board
    #[arg(long, value_name = CORNERS, value_parser = corners, allow_hyphen_values = true)]
    solved_corners: Option<Outline>,
}

#[derive(Default, Serialize)]
struct ScanJson {
    board: Option<String>,
    unsure: Vec<usize>,
    corners: Option<[[i64; 2]; 4]>,
    #[serde(flatten)]
    rules: Option<RulesJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    alike: Vec<Vec<usize>>,
    /// Only the first board has the key.
    #[serde(skip_serializing_if = "Option::is_none")]
    others: Option<Vec<ScanJson>>,
}

impl ScanJson {
    fn of(reading: &slidestar::Scan, metric: Metric) -> Self {
        Self {
            board: Some(reading.puzzle.to_string()),
            unsure: reading.unsure.clone(),
            corners: Some(corners_of(reading)),
            rules: reading.has_goal.then(|| RulesJson::of(&reading.puzzle.clone().with_metric(metric))),
            alike: reading.alike.clone(),
            others: None,
        }
    }
}

fn corners_of(reading: &slidestar::Scan) -> [[i64; 2]; 4] {
    reading.outline.corners().map(|corner| corner.map(|at| at.round() as i64))
}

pub(super) fn run(arguments: &Scan, common: &Common) -> io::Result<ExitStatus> {
    let open = |path: &Path| {
        read_picture(path).map_err(|error| format!("{}: {error}", printable(&path.to_string_lossy(), 200)))
    };
    let (image, solved) = match (open(&arguments.image), arguments.solved.as_deref().map(open).transpose()) {
        (Ok(image), Ok(solved)) => (image, solved),
        (Err(complaint), _) | (_, Err(complaint)) => return Ok(refuse(complaint)),
    };
    let mut hints = ScanHints::default();
    (hints.size, hints.outline) = (common.size, arguments.corners);
    (hints.finished, hints.finished_outline) = (solved, arguments.solved_corners);
    let mut reading = image.scan(hints);
    if let Some(reading) = reading.as_mut().filter(|_| common.has_goals || common.has_parked) {
        let board = reading.puzzle.to_string();
        match common.reader.read_one(&board) {
            Ok(entry) => {
                (reading.puzzle, reading.has_goal, reading.is_goal_seen) = (entry.puzzle, true, false)
            }
            Err(error) => return Ok(refuse(format_args!("the picture shows {board}: {}", cause(&error)))),
        }
    }

    let metric = common.metric.unwrap_or_default();
    let json = reading.as_ref().map_or_else(ScanJson::default, |reading| ScanJson {
        others: Some(reading.others.iter().map(|other| ScanJson::of(other, metric)).collect()),
        ..ScanJson::of(reading, metric)
    });
    let text =
        if common.json { json_line(&json) } else { json.board.map(|board| board + "\n").unwrap_or_default() };
    io::stdout().write_all(text.as_bytes())?;
    if !common.json {
        remarks(reading.as_ref()).into_iter().for_each(note);
    }
    Ok(if reading.is_some_and(|reading| reading.unsure.is_empty() && reading.others.is_empty()) {
        ExitStatus::Answered
    } else {
        ExitStatus::Failed
    })
}

fn read_picture(path: &Path) -> Result<Picture, PictureError> {
    if path == "-" { Picture::read(io::stdin()) } else { Picture::read(File::open(path)?) }
}

fn remarks(reading: Option<&slidestar::Scan>) -> Vec<String> {
    let Some(reading) = reading else {
        return vec!["no board was found; try --corners and --size, or give a picture puzzle's finished picture with --solved".into()];
    };
    let (board, columns) = (reading.puzzle.start(), reading.puzzle.start().shape().columns());
    let place = |&cell: &usize| format!("row {} column {}", cell / columns + 1, cell % columns + 1);
    let doubt = match reading.unsure.len() {
        0 => None,
        _ if reading.is_cut_off => Some(
            "the board seems to run off the picture's edge; take a picture of all of it, or give --size"
                .into(),
        ),
        _ if reading.is_guess => Some(
            "this is only a guess from the pieces' edges; give the finished picture with --solved".into(),
        ),
        count if count == board.cells().len() => {
            Some("every cell is unsure; compare the board with the picture".into())
        }
        _ => Some(format!(
            "these cells are unsure: {}",
            reading.unsure.iter().map(place).collect::<Vec<_>>().join(", ")
        )),
    };
    let parking = reading
        .puzzle
        .parked()
        .map(|tile| format!("{tile} is absent or parked, so solve this board with --parked {tile}"));
    let goal = match reading.puzzle.goal_text() {
        _ if !reading.has_goal => Some("these tiles have no usual order, so solve this board with --goal, or give a picture of the goal with --solved".into()),
        goal if reading.is_goal_seen => Some(format!("the goal was read too, so solve this board with --goal '{goal}'")),
        _ => None,
    };
    let other = |other: &slidestar::Scan| {
        let corners =
            corners_of(other).as_flattened().iter().map(i64::to_string).collect::<Vec<_>>().join(",");
        format!("the picture also has the board {}; choose it with --corners {corners}", other.puzzle)
    };
    doubt.into_iter().chain(parking).chain(goal).chain(reading.others.iter().map(other)).collect()
}

fn corners(text: &str) -> Result<Outline, &'static str> {
    let numbers: Option<Vec<f64>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    let points =
        numbers.and_then(|numbers| numbers.as_chunks().0.try_into().ok().filter(|_| numbers.len() == 8));
    let corners = points.ok_or("four corners are eight numbers, with commas between them")?;
    Outline::new(corners).ok_or("the corners must go clockwise round the board")
}
