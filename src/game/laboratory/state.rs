//! The laboratory's state, its actions and its jobs.

use std::rc::Rc;

use derive_more::From;

use super::findings::{Findings, TIME_LIMIT_SECONDS};
use super::frontier::Expanding;
use super::race::Race;
use super::race_set::{RaceSet, RaceSetAction};
use super::specimen::Specimen;
use super::tree::Tree;
use crate::engine::study::{Finding, Heuristic, Method, Question, Run};
use crate::engine::{ALWAYS_PROVEN_CELLS, Event, Options, Request, Response, Solution, TablePolicy};
use crate::game::job::{Job, Purpose, Reply, Topic};
use crate::game::link::{Link, Search, Section, Target, View};
use crate::game::refusal::Refusal;
use crate::puzzle::{Metric, Move, Puzzle};

/// Up to this many cells the tables are exact, and leave a search nothing to do.
const CELLS_OF_EXACT_TABLES: usize = 9;

/// For a puzzle with several goals, where the nearest cannot be proven.
const SECONDS_TO_FIND_GOAL: f64 = 2.0;

#[derive(Clone, Debug, From, PartialEq)]
pub(crate) enum LabAction {
    Show(Section),
    ChooseSearch(Search),
    Choose(Heuristic),
    Step,
    StepBack,
    /// To IDA*'s next iteration, or to the end of another search.
    Skip,
    Restart,
    Run(bool),
    /// The clock of a search or a route that runs by itself.
    Tick,
    /// Shows that node of the tree on the board.
    Peek(usize),
    /// Shows the position after that many moves of the route.
    Seek(usize),
    /// Plays one of the counted routes.
    PlayRoute(usize),
    /// Takes a method into the race, or out of it.
    Enter(Method, bool),
    StopRace(bool),
    #[from]
    RaceSet(RaceSetAction),
    Type(Rc<str>),
    UseTyped,
    UseExample,
    UseGame,
    Reply(Box<Job>, Reply),
    /// The solver has failed, or is to be tried again.
    Fail(bool),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Laboratory {
    pub specimen: Specimen,
    pub view: View,
    pub findings: Findings,
    /// Whether the steps or the route go on by themselves.
    pub is_running: bool,
    pub peeked: Option<usize>,
    /// How many of the route's moves are made on the board.
    pub place: usize,
    pub methods: Vec<Method>,
    pub is_race_stopped: bool,
    /// It is about boards of its own, and so outlasts the findings.
    pub race_set: RaceSet,
    pub typed: Rc<str>,
    pub refusal: Option<Refusal>,
    pub has_failed: bool,
    /// The address of the game in play.
    game: Rc<str>,
}

impl Laboratory {
    pub(super) fn new(game: Rc<str>) -> Self {
        let view = View { search: Search::AStar, ..View::default() };
        Self { game, view, methods: Race::usual_methods(), ..Self::default() }
    }

    pub fn heuristic(&self) -> Heuristic {
        self.view.heuristic.unwrap_or(match self.specimen.start().shape().cells() {
            ..=CELLS_OF_EXACT_TABLES => Heuristic::Manhattan,
            cells if cells <= ALWAYS_PROVEN_CELLS => Heuristic::Tables,
            _ => Heuristic::LinearConflict,
        })
    }

    /// That of the search which is stepped through, once the engine has reported it.
    pub fn tree(&self) -> Option<Tree> {
        match self.view.search {
            Search::Ida => self.findings.walk.tree(),
            search => self.findings.expanding.tree(search == Search::AStar),
        }
    }

    /// Whether the steps have come to their end.
    pub fn is_over(&self) -> bool {
        if self.view.search == Search::Ida {
            self.findings.walk.is_over()
        } else {
            self.findings.expanding.is_over()
        }
    }

    pub fn can_step_back(&self) -> bool {
        if self.view.search == Search::Ida {
            self.findings.walk.can_step_back()
        } else {
            self.findings.expanding.made > 0
        }
    }

    /// The blank's moves along the route, up to the place shown.
    pub fn moves_on_route(&self) -> &[Move] {
        self.findings.route.as_ref().map_or(&[], |route| &route.moves[..self.place.min(route.moves.len())])
    }

    pub fn apply(&mut self, action: LabAction) {
        if !matches!(action, LabAction::Tick | LabAction::Reply(..)) {
            (self.is_running, self.peeked) = (false, None);
        }
        match action {
            LabAction::Show(section) => self.view.section = section,
            LabAction::ChooseSearch(search) => self.look(View { search, ..self.view }),
            LabAction::Choose(heuristic) => self.look(View { heuristic: Some(heuristic), ..self.view }),
            LabAction::Tick if !self.is_running => {}
            LabAction::Tick if self.view.section != Section::Steps => {
                self.place += 1;
                self.is_running =
                    self.findings.route.as_ref().is_some_and(|route| self.place < route.moves.len());
            }
            LabAction::Step | LabAction::Tick | LabAction::StepBack | LabAction::Skip => self.step(&action),
            LabAction::Restart => self.findings.forget_steps(),
            LabAction::Run(runs) => self.is_running = runs && !self.is_over(),
            LabAction::Peek(node) => self.peeked = Some(node),
            LabAction::Seek(place) => self.place = place,
            LabAction::PlayRoute(index) => self.play_route(index),
            LabAction::Enter(entered, is_in) => {
                let is_chosen =
                    |method: &Method| if *method == entered { is_in } else { self.methods.contains(method) };
                self.methods = Method::all().filter(is_chosen).collect();
            }
            LabAction::StopRace(is_stopped) => self.is_race_stopped = is_stopped,
            LabAction::RaceSet(action) => {
                self.is_race_stopped &= action != RaceSetAction::Start;
                self.race_set.apply(action, &self.specimen);
            }
            LabAction::Type(text) => (self.typed, self.refusal) = (text, None),
            LabAction::UseTyped => match Specimen::typed(&self.typed) {
                Ok(specimen) => self.study(specimen),
                Err(refusal) => self.refusal = Some(refusal),
            },
            LabAction::UseExample => self.study(Specimen::default()),
            LabAction::UseGame => self.show(&self.game.clone()),
            LabAction::Reply(job, reply) => self.hear(&job, reply),
            LabAction::Fail(has_failed) => self.has_failed = has_failed,
        }
    }

    pub fn jobs(&self) -> Vec<Job> {
        // The small tables are always at hand, and give the same node counts on every device.
        let tables = TablePolicy::Small;
        let job = |topic, puzzle: &Puzzle, question| {
            Job::new(Purpose::Laboratory(topic), Request::Study { puzzle: puzzle.clone(), tables, question })
        };
        let (mut jobs, is_racing) = (Vec::new(), self.view.section == Section::Race);
        if self.has_failed || is_racing && self.is_race_stopped {
            return jobs;
        } else if is_racing && self.race_set.is_shown {
            let Some((number, puzzle, race)) = self.race_set.next_race(&self.methods) else { return jobs };
            let questions = race.questions(&self.methods).into_iter();
            return questions
                .map(|(method, question)| job(Topic::RaceSet(number, method), puzzle, question))
                .collect();
        }
        if self.specimen.awaits_goal() {
            let puzzle = self.specimen.given.puzzle().clone().with_metric(Metric::Moves);
            let options = Options { tables, time_limit: Some(SECONDS_TO_FIND_GOAL) };
            return vec![Job::solve(Purpose::Laboratory(Topic::Route), puzzle, options)];
        }
        let Some(puzzle) = self.specimen.puzzle.as_ref().filter(|puzzle| !puzzle.is_solved()) else {
            return jobs;
        };
        if !self.findings.has_solved {
            jobs.push(Job::solve(
                Purpose::Laboratory(Topic::Route),
                puzzle.clone(),
                Options { tables, ..Options::default() },
            ));
        }
        jobs.extend(self.questions().into_iter().map(|(topic, question)| job(topic, puzzle, question)));
        jobs
    }

    /// Shows the board and the view that an address names, as far as it names them.
    pub(super) fn show(&mut self, fragment: &str) {
        let link = Link::of_fragment(fragment);
        let Ok(destination) = link.read() else { return };
        if let Some(Target::Board(mut play)) = destination.target {
            play.set_metric(destination.metric.unwrap_or_default());
            self.study(Specimen::of(*play));
        }
        match destination.view {
            Some(View { section, .. })
                if link.board.is_none() && link.search.is_none() && link.estimate.is_none() =>
            {
                self.view.section = section;
            }
            Some(view) => self.look(view),
            None => {}
        }
    }

    fn study(&mut self, specimen: Specimen) {
        if specimen.given != self.specimen.given {
            (self.findings, self.place, self.is_race_stopped) = Default::default();
            self.race_set.follow(&specimen);
            self.specimen = specimen;
        }
        self.refusal = None;
    }

    fn look(&mut self, view: View) {
        if (view.search, view.heuristic) != (self.view.search, self.view.heuristic) {
            self.findings.forget_steps();
            self.findings.iterations = None;
        }
        self.view = view;
    }

    fn step(&mut self, action: &LabAction) {
        let Findings { walk, expanding, .. } = &mut self.findings;
        match (self.view.search, action) {
            (Search::Ida, LabAction::StepBack) => walk.step_back(),
            (Search::Ida, LabAction::Skip) => walk.skip_iteration(),
            (Search::Ida, _) => walk.step(),
            (_, LabAction::StepBack) => expanding.go_to(expanding.made.saturating_sub(1)),
            (_, LabAction::Skip) => expanding.go_to(usize::MAX),
            (_, _) => expanding.go_to(expanding.made + 1),
        }
        self.is_running &= !self.is_over();
    }

    fn play_route(&mut self, index: usize) {
        let moves = self.findings.routes.as_ref().and_then(|routes| routes.examples.get(index).cloned());
        if let Some((moves, route)) = moves.zip(self.findings.route.clone()) {
            self.findings.take_route(Solution { moves, ..route });
            (self.place, self.is_running) = (0, true);
        }
    }

    fn hear(&mut self, job: &Job, reply: Reply) {
        let Purpose::Laboratory(topic) = job.purpose else { return };
        if !self.jobs().iter().any(|wanted| wanted.is_same_work(job)) {
            return;
        }
        if let Some(route) = reply.last_solution().filter(|_| self.specimen.awaits_goal()) {
            self.specimen.end_at(&route.moves);
        }
        let findings = &mut self.findings;
        findings.has_counted |= topic == Topic::Routes && matches!(reply, Reply::Done(_));
        findings.has_solved |= reply.last_solution().is_some();
        if let Some(route) = reply.solution() {
            findings.take_route(route.clone());
        }
        match reply {
            Reply::Progress(Event::Studying(finding)) | Reply::Done(Response::Found(finding)) => {
                match (topic, finding) {
                    (Topic::Race(method), Finding::Effort(effort)) => findings.race.hear(method, effort),
                    (Topic::RaceSet(number, method), Finding::Effort(effort)) => {
                        self.race_set.hear(number, method, effort)
                    }
                    (_, finding) => findings.take(finding),
                }
            }
            Reply::Progress(Event::Searching { nodes, .. }) if topic == Topic::Steps => {
                findings.walk.nodes_skipped = nodes
            }
            _ => {}
        }
    }

    fn questions(&self) -> Vec<(Topic, Question)> {
        let (findings, heuristic) = (&self.findings, self.heuristic());
        let time_limit = Some(TIME_LIMIT_SECONDS.into());
        match (self.view.section, &findings.route) {
            (Section::Steps, _) if findings.lacks_tables => Vec::new(),
            (Section::Steps, _) if self.view.search == Search::Ida => Vec::from_iter(
                findings.walk.wanted().map(|from| (Topic::Steps, Question::Trace { heuristic, from })),
            ),
            (Section::Steps, _) if !findings.expanding.is_known() => {
                let heuristic = (self.view.search == Search::AStar).then_some(heuristic);
                vec![(Topic::Steps, Question::Expand { heuristic, most: Expanding::MOST })]
            }
            (Section::Iterations, _)
                if findings.iterations.as_ref().is_none_or(|effort| effort.ending.is_none()) =>
            {
                vec![(Topic::Iterations, Question::Run(Run::new(Method::Ida(heuristic), 0, time_limit)))]
            }
            (Section::Estimate, Some(route)) if findings.estimates.is_none() => {
                vec![(Topic::Estimates, Question::Explain { route: route.moves.clone() })]
            }
            (Section::Race, _) => {
                let questions = findings.race.questions(&self.methods).into_iter();
                questions.map(|(method, question)| (Topic::Race(method), question)).collect()
            }
            (Section::Routes, Some(route)) if route.is_optimal() && !findings.has_counted => {
                vec![(Topic::Routes, Question::Count { length: route.moves.len(), time_limit })]
            }
            _ => Vec::new(),
        }
    }
}
