//! "How the search found it": what the panel shows, and what it still has to ask the engine.
//!
//! Only the open section has questions, and only while their answers are missing. So a closed panel
//! costs nothing, and leaving a section cancels its work.

mod race;
mod race_set;
mod view;
mod walk;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub(crate) use race::Race;
pub(crate) use race_set::{KeptRaceSet, RaceSet, RaceSetAction};
pub(crate) use view::{HEURISTICS, Section, View};
pub(crate) use walk::{Moment, Walk};

use super::job::{Job, Purpose, Reply, Topic};
use super::play::Play;
use super::route::Route;
use crate::engine::study::{Effort, Estimates, Finding, Method, Question, Routes, Run};
use crate::engine::{ALWAYS_PROVEN_CELLS, Event, Request, Response, TablePolicy};
use crate::puzzle::{Move, Puzzle};

/// How long the iterations and the count may search.
pub(crate) const TIME_LIMIT_SECONDS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ExploreAction {
    Toggle,
    Show(Section),
    Choose(Method),
    Step,
    StepBack,
    SkipIteration,
    Restart,
    Run(bool),
    /// The clock of a running walk.
    Tick,
    /// Plays one of the counted routes on the board.
    PlayRoute(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Explorer {
    pub is_open: bool,
    /// Goes up whenever the panel is called for, which is when the page should scroll to it.
    pub openings: u32,
    pub view: View,
    pub findings: Findings,
    /// It is about boards of its own, and so outlasts the findings.
    pub race_set: RaceSet,
}

/// All that is known of one route and the search for it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Findings {
    subject: Option<Rc<Subject>>,
    pub iterations: Option<Rc<Effort>>,
    /// One for each position on the route.
    pub estimates: Option<Rc<Vec<Estimates>>>,
    pub walk: Walk,
    pub race: Race,
    pub routes: Option<Rc<Routes>>,
    /// Whether the count has ended, be it complete or out of time.
    pub has_counted: bool,
}

#[derive(Debug, PartialEq)]
struct Subject {
    puzzle: Puzzle,
    moves: Vec<Move>,
    is_shortest: bool,
}

/// Where the reader is in the open panel, to return there after a reload.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    view: View,
    walk: walk::Place,
}

impl Explorer {
    /// The IDA* on show: the one chosen, or else the one that Solve begins with.
    pub fn method(&self) -> Method {
        let subject = self.findings.subject.as_ref();
        let is_large = subject.is_some_and(|subject| subject.puzzle.shape().cells() > ALWAYS_PROVEN_CELLS);
        self.view.method.unwrap_or(if is_large { Method::IdaLinearConflict } else { Method::IdaTables })
    }

    pub(super) fn bookmark(&self) -> Option<Bookmark> {
        self.is_open.then(|| Bookmark { view: self.view, walk: self.findings.walk.place() })
    }

    pub(super) fn at(bookmark: Bookmark) -> Self {
        let mut explorer = Self::default();
        explorer.open_at(bookmark.view);
        explorer.findings.walk = Walk::at(bookmark.walk);
        explorer
    }

    pub(super) fn open_at(&mut self, view: View) {
        self.open();
        self.view.section = view.section;
        self.choose(view.method);
    }

    /// Returns the route to play on the board, if the action asks for one.
    pub(super) fn apply(&mut self, action: ExploreAction) -> Option<Vec<Move>> {
        let walk = &mut self.findings.walk;
        if action != ExploreAction::Tick {
            walk.is_running = false;
        }
        match action {
            ExploreAction::Toggle if self.is_open => self.is_open = false,
            ExploreAction::Toggle => self.open(),
            ExploreAction::Show(section) => self.view.section = section,
            ExploreAction::Choose(method) => self.choose(Some(method)),
            ExploreAction::Tick if !walk.is_running => {}
            ExploreAction::Step | ExploreAction::Tick => walk.step(),
            ExploreAction::StepBack => walk.step_back(),
            ExploreAction::SkipIteration => walk.skip_iteration(),
            ExploreAction::Restart => *walk = Walk::default(),
            ExploreAction::Run(runs) => walk.is_running = runs && !walk.is_over(),
            ExploreAction::PlayRoute(index) => {
                return self.findings.routes.as_ref()?.examples.get(index).cloned();
            }
        }
        None
    }

    /// Makes `route` the subject. Another route from the same start outdates only what was said of the route.
    pub(super) fn study(&mut self, play: &Play, route: &Route) {
        let subject = Subject {
            puzzle: play.puzzle_from(route.start()),
            moves: route.solution().moves.clone(),
            is_shortest: route.solution().is_optimal(),
        };
        match self.findings.subject.as_deref() {
            None => {}
            Some(old) if *old == subject => return,
            Some(old) if old.puzzle == subject.puzzle => self.findings.estimates = None,
            Some(_) => self.findings = Findings::default(),
        }
        self.findings.subject = Some(Rc::new(subject));
    }

    pub(super) fn jobs(&self) -> Vec<Job> {
        let Some(subject) = self.findings.subject.as_ref().filter(|_| self.is_open) else {
            return Vec::new();
        };
        // The small tables are always at hand, and give the same node counts on every device.
        let job = |topic, puzzle: &Puzzle, question| {
            let request = Request::Study { puzzle: puzzle.clone(), tables: TablePolicy::Small, question };
            Job::new(Purpose::Explore(topic), request)
        };
        if self.view.section == Section::Race && self.race_set.is_shown {
            let of_set =
                |(number, puzzle, method, question)| job(Topic::RaceSet(number, method), puzzle, question);
            return self.race_set.questions().map(of_set).collect();
        }
        self.questions(subject)
            .into_iter()
            .map(|(topic, question)| job(topic, &subject.puzzle, question))
            .collect()
    }

    pub(super) fn hear(&mut self, topic: Topic, reply: Reply) {
        let findings = &mut self.findings;
        findings.has_counted |= topic == Topic::Routes && matches!(reply, Reply::Done(_));
        match reply {
            Reply::Progress(Event::Studying(finding)) | Reply::Done(Response::Found(finding)) => {
                match (topic, finding) {
                    (Topic::Race(method), Finding::Effort(effort)) => findings.race.hear(method, effort),
                    (Topic::RaceSet(number, method), Finding::Effort(effort)) => {
                        self.race_set.hear(number, method, effort)
                    }
                    (_, Finding::Effort(effort)) => findings.iterations = Some(Rc::new(effort)),
                    (_, Finding::Estimates(estimates)) => findings.estimates = Some(Rc::new(estimates)),
                    (_, Finding::Trace(trace)) => findings.walk.hear(trace),
                    (_, Finding::Routes(routes)) => findings.routes = Some(Rc::new(routes)),
                }
            }
            Reply::Progress(Event::Searching { nodes, .. }) if topic == Topic::Walk => {
                findings.walk.nodes_skipped = nodes;
            }
            _ => {}
        }
    }

    fn open(&mut self) {
        self.is_open = true;
        self.openings += 1;
    }

    fn choose(&mut self, method: Option<Method>) {
        self.view.method = method;
        self.findings.iterations = None;
        self.findings.walk = Walk::default();
    }

    fn questions(&self, subject: &Subject) -> Vec<(Topic, Question)> {
        let (findings, method) = (&self.findings, self.method());
        let time_limit = Some(TIME_LIMIT_SECONDS.into());
        match self.view.section {
            Section::Iterations if !race::has_ended(findings.iterations.as_deref()) => {
                vec![(Topic::Iterations, Question::Run(Run::new(method, 0, time_limit)))]
            }
            Section::Estimate if findings.estimates.is_none() => {
                vec![(Topic::Estimates, Question::Explain { route: subject.moves.clone() })]
            }
            Section::Steps => Vec::from_iter(
                findings.walk.wanted().map(|from| (Topic::Walk, Question::Trace { method, from })),
            ),
            Section::Race => {
                findings.race.questions().map(|(method, question)| (Topic::Race(method), question)).collect()
            }
            Section::Routes if subject.is_shortest && !findings.has_counted => {
                vec![(Topic::Routes, Question::Count { length: subject.moves.len(), time_limit })]
            }
            _ => Vec::new(),
        }
    }
}
