//! The race on a set of boards, one board after another.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::race::{Lane, Race};
use super::specimen::Specimen;
use crate::engine::study::{Effort, Ending, Method, Summary};
use crate::game::refusal::{MOST_TEXT_BYTES, Refusal};
use crate::notation::{Fault, read_boards};
use crate::puzzle::{Board, Goal, Move, Puzzle, Random};

const MOST_BOARDS_IN_RACE: usize = 100;

/// The sample's boards are the ends of random walks of these lengths, which most methods can finish.
const SAMPLE_WALKS: [usize; 12] = [4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RaceSetAction {
    Show(bool),
    Type(Rc<str>),
    Load(Result<String, Refusal>),
    Start,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RaceSet {
    /// Whether it stands in the place of the race on one board.
    pub is_shown: bool,
    pub typed: Rc<str>,
    /// The text is the laboratory's own, and so follows the goal of its board.
    pub is_sample: bool,
    pub refusal: Option<Refusal>,
    pub races: Rc<Vec<(Puzzle, Race)>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct KeptRaceSet {
    is_shown: bool,
    typed: Rc<str>,
    /// The boards of the race that was started, each with its goal.
    racing: String,
    results: Vec<Race>,
}

impl RaceSet {
    pub fn boards_left(&self, methods: &[Method]) -> usize {
        self.races.iter().filter(|(_, race)| race.unfinished(methods).next().is_some()).count()
    }

    /// Each board that the method has ended on.
    pub fn lanes(&self, method: Method) -> impl Iterator<Item = (&Race, Lane)> {
        self.races
            .iter()
            .map(move |(_, race)| (race, race.lane(method)))
            .filter(|(_, lane)| lane.ending.is_some())
    }

    pub fn summary(&self, method: Method) -> Summary {
        let mut summary = Summary::default();
        self.lanes(method).for_each(|(_, lane)| summary.add(lane.length, lane.nodes, lane.seconds));
        summary
    }

    pub(super) fn to_keep(&self) -> KeptRaceSet {
        let line =
            |(puzzle, _): &(Puzzle, Race)| format!("Start: {}\nGoal: {}\n", puzzle.start(), puzzle.goal());
        KeptRaceSet {
            is_shown: self.is_shown,
            typed: if self.is_sample { Rc::default() } else { self.typed.clone() },
            racing: self.races.iter().map(line).collect(),
            results: self.races.iter().map(|(_, race)| race.clone()).collect(),
        }
    }

    pub(super) fn restored(
        KeptRaceSet { is_shown, typed, racing, results }: KeptRaceSet,
        specimen: &Specimen,
    ) -> Self {
        let puzzles = races(&racing, &Goal::default()).unwrap_or_default();
        let races = Rc::new(puzzles.iter().map(|(puzzle, _)| puzzle.clone()).zip(results).collect());
        let mut set = Self { typed, races, ..Self::default() };
        set.apply(RaceSetAction::Show(is_shown), specimen);
        set
    }

    /// The rows of `slidestar compare --csv`, after its byte-order mark. A board has only numbers, so quotes are all that it needs.
    pub fn csv(&self, methods: &[Method]) -> String {
        let mut text = String::from(
            "\u{feff}board,method,length,optimal,nodes,seconds,peak_positions,stopped,goal,metric,parked\n",
        );
        for (puzzle, race) in self.races.iter() {
            for lane in methods.iter().map(|&method| race.lane(method)).filter(|lane| lane.ending.is_some()) {
                text += &format!(
                    "\"{}\",{},{},{},{},{:.6},{},{},\"{}\",moves,\n",
                    puzzle.start(),
                    lane.method.name(),
                    lane.length.map_or(String::new(), |length| length.to_string()),
                    lane.is_optimal,
                    lane.nodes,
                    lane.seconds,
                    lane.positions,
                    lane.ending.as_ref().and_then(Ending::shortfall).unwrap_or_default(),
                    puzzle.goal(),
                );
            }
        }
        text
    }

    /// Boards that come without a goal get the specimen's.
    pub(super) fn apply(&mut self, action: RaceSetAction, specimen: &Specimen) {
        self.refusal = None;
        self.is_sample |= self.typed.is_empty() && matches!(action, RaceSetAction::Show(_));
        self.follow(specimen);
        match action {
            RaceSetAction::Show(is_shown) => self.is_shown = is_shown,
            RaceSetAction::Type(text) => (self.typed, self.is_sample) = (text, false),
            RaceSetAction::Load(file) => {
                match file.and_then(|text| Refusal::check_file(&text).map(|()| text)) {
                    Ok(text) => (self.typed, self.is_sample) = (text.into(), false),
                    Err(refusal) => self.refusal = Some(refusal),
                }
            }
            RaceSetAction::Start => match races(&self.typed, &specimen.given.ordinary_goal()) {
                Ok(races) => self.races = races,
                Err(refusal) => self.refusal = Some(refusal),
            },
        }
    }

    pub(super) fn follow(&mut self, Specimen { given, .. }: &Specimen) {
        if self.is_sample {
            self.typed =
                sample(&given.ordinary_goal().board(given.shape()).expect("the goal has this shape")).into();
        }
    }

    /// The first board that is not done, with its number.
    pub(super) fn next_race(&self, methods: &[Method]) -> Option<(usize, &Puzzle, &Race)> {
        let mut races = self.races.iter().enumerate().map(|(number, (puzzle, race))| (number, puzzle, race));
        races.find(|(.., race)| race.unfinished(methods).next().is_some())
    }

    pub(super) fn hear(&mut self, number: usize, method: Method, effort: Effort) {
        // Only results are drawn, so progress would cost a rendering for nothing.
        if effort.ending.is_some() {
            Rc::make_mut(&mut self.races)[number].1.hear(method, effort);
        }
    }
}

fn races(text: &str, goal: &Goal) -> Result<Rc<Vec<(Puzzle, Race)>>, Refusal> {
    if text.len() > MOST_TEXT_BYTES {
        return Err(Refusal::TooLong);
    }
    let mut puzzles = Vec::new();
    for entry in read_boards(text, None) {
        let entry = entry.map_err(Refusal::Board)?;
        let puzzle =
            entry.toward(goal).map_err(|error| Refusal::Board(Fault::Board(error).on_line(entry.line)))?;
        if !puzzle.is_solvable() {
            return Err(Refusal::UnsolvableInRace { line: entry.line });
        } else if puzzles.len() == MOST_BOARDS_IN_RACE {
            return Err(Refusal::TooManyInRace { most: MOST_BOARDS_IN_RACE });
        }
        puzzles.push((puzzle, Race::default()));
    }
    Ok(Rc::new(puzzles))
}

fn sample(solved: &Board) -> String {
    let mut random = Random::new(0);
    let mut walk = |moves| {
        let (mut board, mut last) = (solved.clone(), None);
        let steps = std::iter::repeat_with(|| Move::ALL[random.below(4)]);
        let is_made = |&step: &Move| {
            last != Some(step.opposite()) && board.slide(step).inspect(|_| last = Some(step)).is_some()
        };
        steps.filter(is_made).take(moves).for_each(drop);
        format!("{board}\n")
    };
    SAMPLE_WALKS.map(&mut walk).concat()
}
