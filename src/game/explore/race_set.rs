//! The race on a set of boards, one board after another.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::race::Race;
use crate::engine::study::{Effort, Ending, Method, Question, Summary};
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
    /// The text is the page's own, and so follows the goal in play.
    pub is_sample: bool,
    pub refusal: Option<Refusal>,
    pub races: Rc<Vec<(Puzzle, Race)>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptRaceSet {
    is_shown: bool,
    typed: Rc<str>,
    /// The boards of the race that was started, each with its goal.
    racing: String,
}

impl RaceSet {
    pub fn boards_left(&self) -> usize {
        self.races.iter().filter(|(_, race)| race.still_running() > 0).count()
    }

    /// Each board that the method has ended on.
    pub fn efforts(&self, method: Method) -> impl Iterator<Item = (&Race, &Rc<Effort>)> {
        let efforts = self.races.iter().filter_map(move |(_, race)| Some((race, race.effort(method)?)));
        efforts.filter(|(_, effort)| effort.ending.is_some())
    }

    pub fn summary(&self, method: Method) -> Summary {
        let mut summary = Summary::default();
        self.efforts(method)
            .for_each(|(_, effort)| summary.add(effort.length(), effort.nodes, effort.seconds));
        summary
    }

    /// What it takes to set the race up again after a reload. Its counts are the same each time, so it is run anew.
    pub(in crate::game) fn to_keep(&self) -> KeptRaceSet {
        let line =
            |(puzzle, _): &(Puzzle, Race)| format!("Start: {}\nGoal: {}\n", puzzle.start(), puzzle.goal());
        let typed = if self.is_sample { Rc::default() } else { self.typed.clone() };
        KeptRaceSet { is_shown: self.is_shown, typed, racing: self.races.iter().map(line).collect() }
    }

    pub(in crate::game) fn restored(
        KeptRaceSet { is_shown, typed, racing }: KeptRaceSet,
        solved: &Board,
    ) -> Self {
        let mut set =
            Self { typed, races: races(&racing, &Goal::default()).unwrap_or_default(), ..Self::default() };
        if is_shown {
            set.apply(RaceSetAction::Show(true), &Goal::default(), solved);
        }
        set
    }

    /// The rows of `slidestar compare --csv`, after its byte-order mark. A board has only numbers, so quotes are all that it needs.
    pub fn csv(&self) -> String {
        let mut text = String::from(
            "\u{feff}board,method,length,optimal,nodes,seconds,peak_positions,stopped,goal,metric,parked\n",
        );
        for ((puzzle, race), method) in
            self.races.iter().flat_map(|race| Method::ALL.map(|method| (race, method)))
        {
            let Some(effort) = race.effort(method).filter(|effort| effort.ending.is_some()) else { continue };
            text += &format!(
                "\"{}\",{},{},{},{},{:.6},{},{},\"{}\",moves,\n",
                puzzle.start(),
                method.name(),
                effort.length().map_or(String::new(), |length| length.to_string()),
                effort.length() == Some(effort.bound),
                effort.nodes,
                effort.seconds,
                effort.held.positions,
                effort.ending.as_ref().and_then(Ending::shortfall).unwrap_or_default(),
                puzzle.goal(),
            );
        }
        text
    }

    /// `goal` is for the boards that come without one, and `solved` is what it means for the game in play.
    pub(in crate::game) fn apply(&mut self, action: RaceSetAction, goal: &Goal, solved: &Board) {
        self.refusal = None;
        self.is_sample |= self.typed.is_empty() && matches!(action, RaceSetAction::Show(_));
        if self.is_sample {
            self.typed = sample(solved).into();
        }
        match action {
            RaceSetAction::Show(is_shown) => self.is_shown = is_shown,
            RaceSetAction::Type(text) => (self.typed, self.is_sample) = (text, false),
            RaceSetAction::Load(file) => {
                match file.and_then(|text| Refusal::check_file(&text).map(|()| text)) {
                    Ok(text) => (self.typed, self.is_sample) = (text.into(), false),
                    Err(refusal) => self.refusal = Some(refusal),
                }
            }
            RaceSetAction::Start => match races(&self.typed, goal) {
                Ok(races) => self.races = races,
                Err(refusal) => self.refusal = Some(refusal),
            },
        }
    }

    /// Those of the first board that is not done, with its number.
    pub(super) fn questions(&self) -> impl Iterator<Item = (usize, &Puzzle, Method, Question)> {
        let next = self.races.iter().enumerate().find(|(_, (_, race))| race.still_running() > 0);
        next.into_iter().flat_map(|(number, (puzzle, race))| {
            race.questions().map(move |(method, question)| (number, puzzle, method, question))
        })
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
