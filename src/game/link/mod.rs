//! The games that addresses name, and the addresses that name a game.

mod view;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

pub(crate) use view::{Search, Section, View};

use super::levels::Level;
use super::play::Play;
use super::records::Score;
use super::refusal::{MOST_TEXT_BYTES, Refusal};
use super::screen::Screen;
use crate::engine::{Heuristic, TablePolicy};
use crate::notation::{Expected, read_entry, read_goal, write_board, write_goal};
use crate::puzzle::{Board, Goal, Metric, Rules};
use crate::words::Language;

const POLICIES: [(&str, TablePolicy); 3] =
    [("auto", TablePolicy::Auto), ("small", TablePolicy::Small), ("large", TablePolicy::Large)];

/// The fields of an address's fragment, decoded but not yet read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Link {
    pub board: Option<String>,
    pub level: Option<String>,
    pub goal: Option<String>,
    pub parked: Option<String>,
    pub metric: Option<String>,
    pub tables: Option<String>,
    pub explore: Option<String>,
    pub search: Option<String>,
    pub estimate: Option<String>,
    pub lang: Option<String>,
    pub beat: Option<String>,
    pub seconds: Option<String>,
    pub embed: bool,
    /// The embedded board keeps its answer back until it is asked for.
    pub is_exercise: bool,
    /// The field `place` names one, and so does an entry of the browser's history.
    pub screen: Option<Screen>,
}

/// What a link asks for.
pub(super) struct Destination {
    pub target: Option<Target>,
    pub metric: Option<Metric>,
    pub tables: TablePolicy,
    pub view: Option<View>,
    pub challenge: Option<Score>,
}

pub(super) enum Target {
    Board(Box<Play>),
    /// A goal without a board gets a shuffle.
    Shuffle(Goal),
    ShuffleTiles(Box<Play>),
}

impl Link {
    /// Reads what follows the `#`. Of two fields with one name, the first counts.
    pub fn of_fragment(fragment: &str) -> Self {
        let field = |name: &str| {
            let mut fields = form_urlencoded::parse(fragment.as_bytes());
            fields.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
        };
        Self {
            board: field("board"),
            level: field("level"),
            goal: field("goal"),
            parked: field("parked"),
            metric: field("metric"),
            tables: field("tables"),
            explore: field("explore"),
            search: field("search"),
            estimate: field("estimate"),
            lang: field("lang"),
            beat: field("beat"),
            seconds: field("seconds"),
            embed: field("embed").is_some(),
            is_exercise: field("embed").is_some_and(|kind| kind.eq_ignore_ascii_case("exercise")),
            screen: Screen::PLACES
                .into_iter()
                .find(|(_, name)| field("place").as_deref() == Some(name) && field("embed").is_none())
                .map(|place| place.0),
        }
    }

    pub(super) fn read(&self) -> Result<Destination, Refusal> {
        Ok(Destination {
            target: self.target()?,
            metric: self.metric()?,
            tables: self.policy()?,
            view: self.view()?,
            challenge: self.challenge()?,
        })
    }

    pub(super) fn names_start_of(&self, play: &Play) -> bool {
        let own = Self::of_fragment(&fragment_of(play.start(), play));
        (&own.board, &own.goal) == (&self.board, &self.goal)
    }

    /// It is read apart from the rest, so that a mistake there is told in this language.
    pub(super) fn language(&self) -> Result<Option<Language>, Refusal> {
        self.lang.as_deref().map(|tag| Language::of_tag(tag).ok_or(Refusal::Language)).transpose()
    }

    fn challenge(&self) -> Result<Option<Score>, Refusal> {
        let number = |text: &Option<String>| {
            text.as_deref().map(str::parse::<u32>).transpose().map_err(|_| Refusal::Score)
        };
        let seconds = number(&self.seconds)?;
        Ok(number(&self.beat)?.map(|steps| Score { steps: steps as usize, seconds }))
    }

    fn target(&self) -> Result<Option<Target>, Refusal> {
        if self.board.iter().chain(&self.goal).any(|text| text.len() > MOST_TEXT_BYTES) {
            return Err(Refusal::TooLong);
        }
        if let Some(number) = self.level.as_ref().filter(|_| self.board.is_none()) {
            let level = number.trim().parse().ok().and_then(Level::numbered).ok_or(Refusal::Level)?;
            return Ok(Some(Target::Board(Box::new(Play::of(&level.puzzle())))));
        }
        let mut expected = Expected { parked: self.parked.clone(), ..Expected::any_tiles(None) };
        let goal = self.goal.as_deref().map(|goal| read_goal(goal, self.board.as_deref(), &expected));
        expected.goal = goal.transpose().map_err(Refusal::Goal)?;
        let ordinary = expected.goal.as_ref().and_then(|goal| goal.ordinary());
        let Some(text) = &self.board else {
            if expected.goal.is_none() || ordinary.is_some() && self.parked.is_none() {
                return Ok(ordinary.map(Target::Shuffle));
            }
            let solved = expected.solved().map_err(Refusal::Goal)?;
            return Ok(Some(Target::ShuffleTiles(Box::new(Play::of(&solved)))));
        };
        let entry = match read_entry(text, expected.clone()) {
            Ok(entry) => entry,
            Err(error) => {
                let puzzle = expected.loosely(text).ok_or(Refusal::Board(error))?;
                return Ok(Some(Target::Board(Box::new(Play::of(&puzzle)))));
            }
        };
        let goal = entry.own_goal().cloned().map(Goal::Board).or(ordinary).unwrap_or_default();
        let play = Play::toward(entry.puzzle.rules().clone(), entry.board().clone(), &goal);
        Ok(Some(Target::Board(Box::new(play))))
    }

    fn metric(&self) -> Result<Option<Metric>, Refusal> {
        match self.metric.as_deref() {
            None => Ok(None),
            Some("moves") => Ok(Some(Metric::Moves)),
            Some("pushes") => Ok(Some(Metric::Pushes)),
            Some(_) => Err(Refusal::Metric),
        }
    }

    fn policy(&self) -> Result<TablePolicy, Refusal> {
        let Some(text) = &self.tables else { return Ok(TablePolicy::default()) };
        POLICIES.iter().find(|(name, _)| name == text).map(|&(_, policy)| policy).ok_or(Refusal::Tables)
    }

    fn view(&self) -> Result<Option<View>, Refusal> {
        let Some(name) = self.explore.as_ref().filter(|_| !self.embed) else { return Ok(None) };
        let section = Section::ALL.into_iter().find(|section| section.name().eq_ignore_ascii_case(name));
        let search = self.search.as_deref().map_or(Some(Search::default()), |name| {
            Search::ALL.into_iter().find(|search| search.name() == name)
        });
        let heuristic = self.estimate.as_deref().map(|name| {
            Heuristic::ALL.into_iter().find(|heuristic| heuristic.name() == name).ok_or(Refusal::Estimate)
        });
        let (section, search) = (section.ok_or(Refusal::Section)?, search.ok_or(Refusal::Search)?);
        Ok(Some(View { section, search, heuristic: heuristic.transpose()? }))
    }
}

/// The fragment, without `#`, that opens a game from its start.
pub(crate) fn start_fragment(play: &Play, tables: TablePolicy) -> String {
    let fragment = fragment_of(play.start(), play);
    match POLICIES.iter().find(|(_, policy)| *policy == tables) {
        Some((name, _)) if tables != TablePolicy::default() => format!("{fragment}&tables={name}"),
        _ => fragment,
    }
}

/// The fragment that opens the laboratory as a link asks. Without a board, it names no more than the link does.
pub(super) fn laboratory_fragment(link: &Link, destination: &Destination, view: View) -> String {
    match &destination.target {
        Some(Target::Board(play)) => {
            let mut play = play.clone();
            play.set_metric(destination.metric.unwrap_or_default());
            format!("{}&{}", fragment_of(play.start(), &play), view.fields())
        }
        _ if link.search.is_some() || link.estimate.is_some() => view.fields(),
        _ => format!("explore={}", view.section.name()),
    }
}

/// The fragment to give to someone else: the position now shown, or the start once that is the goal.
/// It tells the `score` to beat, and nothing of the route.
pub(crate) fn share_fragment(play: &Play, score: Option<Score>) -> String {
    let fragment = fragment_of(if play.is_solved() { play.start() } else { play.board() }, play);
    match score.filter(|_| play.is_solved()) {
        Some(Score { steps, seconds: Some(seconds) }) => format!("{fragment}&beat={steps}&seconds={seconds}"),
        Some(Score { steps, seconds: None }) => format!("{fragment}&beat={steps}"),
        None => fragment,
    }
}

/// Labels are anyone's text, so all but the punctuation of board text is escaped.
pub(crate) fn fragment_of(board: &Board, play: &Play) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'/').remove(b'-').remove(b'?');
    let rules = play.rules();
    let is_numbered = *rules
        == Rules::parking(rules.parked().and_then(|label| label.parse().ok()), play.shape())
            .with_metric(rules.metric);
    let goal = match play.chosen_goal() {
        _ if is_numbered && play.has_default_goal() => None,
        named if is_numbered && Goal::NAMED.contains(named) => Some(named.to_string()),
        _ => Some(write_goal(play.puzzle())),
    };
    let fields = [
        ("board", Some(write_board(board, rules))),
        ("goal", goal),
        ("parked", rules.parked().map(str::to_owned)),
        ("metric", (rules.metric == Metric::Pushes).then(|| "pushes".to_owned())),
    ];
    let field = |(name, value): (&str, Option<String>)| {
        Some(format!("{name}={}", utf8_percent_encode(&value?, ESCAPED)))
    };
    fields.into_iter().filter_map(field).collect::<Vec<_>>().join("&")
}
