//! The one loop that solves every puzzle.
//!
//! Finders shorten a route while the proof raises a lower bound, and the two take turns until they meet or the
//! time is up. A puzzle that is always proven merely has no time limit. Most of those fall to the proof in
//! milliseconds, so it goes first there, and the finders are made only if it does not end.

use super::finders::Finders;
use super::host::{Host, Stopped};
use super::plan::{Plan, quick_lower_bound, row_by_row};
use super::proof::Proof;
use super::protocol::{Event, TablePolicy};
use super::session::Session;
use super::solution::Solution;
use super::tables::{Allowance, TableManager};
use crate::puzzle::{Move, Puzzle};
use crate::search::memory;

/// The proof's share of the time, by whether the forecast says that it is in sight.
const SHARE_WHEN_HOPELESS: f64 = 0.02;
const SHARE_WHEN_UNLIMITED: f64 = 0.3;
const SHARE_WHEN_UNKNOWN: f64 = 0.5;
const SHARE_WHEN_IN_SIGHT: f64 = 0.9;

/// Without a time limit, a proof that is this near counts as in sight.
const SECONDS_IN_SIGHT: f64 = 120.0;

/// A typical pace of the proof, in nodes.
const USUAL_WORK_A_SECOND: f64 = 12e6;

/// Getting tables may take this share of the time left. The finders need the rest.
const SHARE_FOR_TABLES: f64 = 1.0 / 3.0;

/// Someone who can play a route before its proof gets one before any tables that take as long as this many nodes.
const NODES_WORTH_A_ROUTE: f64 = 200_000.0;

/// Without a time limit, this many beams make sure of a route before tables are built for it. Two moves less need a sixth of the nodes.
const BEAMS_BEFORE_TABLES: usize = 2;

/// They also get this share of what the tables would cost.
const FINDING_BEFORE_TABLES: f64 = 0.08;

/// `Stopped`, from a solve.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StoppedSolve {
    /// The best route so far. There is none if it was stopped before the finders began.
    pub best: Option<Solution>,
}

impl From<StoppedSolve> for Stopped {
    fn from(_: StoppedSolve) -> Self {
        Self
    }
}

/// What a solve may use of the engine.
#[derive(Clone, Copy)]
pub(super) struct Resources<'a> {
    pub table_manager: &'a TableManager,
    pub beam_memory: usize,
}

/// What a solve is to achieve, and in which time.
#[derive(Clone, Copy)]
pub(super) enum Errand {
    /// The shortest route. The time limit holds only where a proof is not sure to come.
    Solve { time_limit: Option<f64> },
    /// A good route for someone who is waiting to move.
    Hint,
    /// Short routes and no proof, beside a solve that runs elsewhere. Each assistant has its own view, from 1 on.
    Assist { view: u8, time_limit: Option<f64> },
}

impl Errand {
    /// A hint is searched for this long, and for longer if the forecast says that it will then be proven.
    const HINT_SECONDS: f64 = 0.5;
    const MOST_SECONDS_TO_PROVE_HINT: f64 = 2.0;

    fn time_limit(self, plan: &Plan) -> Option<f64> {
        match self {
            Self::Solve { time_limit } => time_limit.filter(|_| !plan.is_always_proven),
            Self::Hint => Some(Self::HINT_SECONDS),
            Self::Assist { time_limit, .. } => time_limit,
        }
    }

    /// How far past the time limit a proof that is about to end may run.
    fn grace(self, plan: &Plan) -> f64 {
        if matches!(self, Self::Hint) && plan.is_always_proven {
            Self::MOST_SECONDS_TO_PROVE_HINT
        } else {
            0.0
        }
    }
}

impl Resources<'_> {
    /// The puzzle must be solvable.
    pub async fn solve(
        self,
        puzzle: &Puzzle,
        errand: Errand,
        tables: TablePolicy,
        session: &Session<'_, impl Host>,
    ) -> Result<Solution, StoppedSolve> {
        let plan = &Plan::new(puzzle);
        let mut solve = Solve {
            resources: self,
            puzzle,
            plan,
            errand,
            tables,
            session,
            route: None,
            lower_bound: 0,
            announced: None,
            finders: None,
            proof: None,
            deadline: None,
            proof_credit: 0.0,
            beams_due: 0,
            work_due: 0.0,
            tables_weighed_below: 0,
        };
        match solve.run().await {
            Ok(()) => Ok(solve.best().expect("a solve ends only with a route")),
            Err(Stopped) => Err(StoppedSolve { best: solve.best() }),
        }
    }
}

/// What a solve does next.
enum Turn {
    /// The finders' first beam, for a route that is worth showing.
    Open,
    Find,
    BeginProof,
    Prove,
    TakeTier(usize, Allowance),
    EndOfTime,
}

struct Solve<'a, H> {
    resources: Resources<'a>,
    puzzle: &'a Puzzle,
    plan: &'a Plan,
    errand: Errand,
    tables: TablePolicy,
    session: &'a Session<'a, H>,
    /// The best so far.
    route: Option<Vec<Move>>,
    lower_bound: usize,
    /// The length and the lower bound that the host has heard of.
    announced: Option<(usize, usize)>,
    finders: Option<Finders>,
    proof: Option<Proof<'a>>,
    deadline: Option<f64>,
    /// The seconds by which the proof is behind its share of the time.
    proof_credit: f64,
    /// The proof waits until each finder has run this many beams, and until they have done this much work.
    beams_due: usize,
    work_due: f64,
    /// Larger tables are weighed again when the lower bound reaches this.
    tables_weighed_below: usize,
}

impl<H: Host> Solve<'_, H> {
    async fn run(&mut self) -> Result<(), Stopped> {
        let session = self.session;
        if !self.plan.is_always_proven {
            self.begin_finding();
            self.announce();
        }
        if matches!(self.errand, Errand::Assist { .. }) {
            self.start_clock();
        }
        while self.length() > self.lower_bound {
            if session.keeps_going() && self.deadline.take().is_some() {
                self.finders.iter_mut().for_each(|finders| finders.lift_time_limit(session.host));
                self.tables_weighed_below = 0;
            }
            let turn = self.next_turn().await;
            match turn {
                Turn::Open | Turn::Find => self.find(),
                Turn::BeginProof => self.begin_proof().await?,
                Turn::Prove => self.prove().await?,
                Turn::TakeTier(tier, allowance) => self.take_tier(tier, allowance).await?,
                Turn::EndOfTime if self.is_given_more_time().await? => continue,
                Turn::EndOfTime => break,
            }
            self.lower_bound = self.lower_bound.max(self.proof.as_ref().map_or(0, Proof::bound));
            self.announce();
            // Yielding in the first beam would let the building of tables delay the first route.
            if self.length() > self.lower_bound && !matches!(turn, Turn::Open | Turn::BeginProof) {
                session.report_and_yield(self.progress()).await?;
            }
        }
        Ok(())
    }

    async fn next_turn(&mut self) -> Turn {
        let plan = self.plan;
        let Some(proof) = &self.proof else {
            return match self.errand {
                Errand::Assist { .. } if self.seconds_left() <= 0.0 => Turn::EndOfTime,
                Errand::Assist { .. } => Turn::Find,
                _ if !self.has_route_to_show() && self.would_wait_for_tables() => Turn::Open,
                _ => Turn::BeginProof,
            };
        };
        let (length, seconds_left, grace) = (self.length(), self.seconds_left(), self.errand.grace(plan));
        if plan.is_always_proven && !proof.is_long() && seconds_left > 0.0 {
            return Turn::Prove;
        } else if !self.has_route_to_show() {
            return Turn::Open;
        } else if seconds_left <= 0.0
            && (grace == 0.0
                || self.seconds_to_prove(length).is_none_or(|seconds| seconds >= seconds_left + grace))
        {
            return Turn::EndOfTime;
        } else if !self.finders_have_run(self.beams_due) || !self.finders_have_worked(self.work_due) {
            return Turn::Find;
        }
        if self.lower_bound >= self.tables_weighed_below && proof.knows_its_pace() {
            let likely_length = length.saturating_sub(plan.likely_excess).max(proof.bound() + 1);
            let allowance = self.allowance();
            // A shorter route may make the tables needless, unless they have been asked for.
            let finds_first = self.deadline.is_none() && self.tables != TablePolicy::Large;
            match proof.tier_to_prove(likely_length, allowance, self.session).await {
                Some(_) if finds_first && !self.finders_have_run(BEAMS_BEFORE_TABLES) => {
                    self.beams_due = BEAMS_BEFORE_TABLES;
                    return Turn::Find;
                }
                Some((_, getting))
                    if finds_first && !self.finders_have_worked(getting * FINDING_BEFORE_TABLES) =>
                {
                    self.work_due = getting * FINDING_BEFORE_TABLES;
                    return Turn::Find;
                }
                Some((tier, _)) => return Turn::TakeTier(tier, allowance),
                None => self.tables_weighed_below = self.lower_bound + 1,
            }
        }
        if plan.likely_excess == 0 {
            self.proof.iter_mut().for_each(|proof| proof.aim_at(length, self.session));
        }
        if self.proof_credit > 0.0 || self.proof_share() == 1.0 { Turn::Prove } else { Turn::Find }
    }

    /// Begins with the row-by-row route, since a beam can die out and that cannot fail.
    fn begin_finding(&mut self) {
        let (puzzle, session) = (self.puzzle, self.session);
        let view = if let Errand::Assist { view, .. } = self.errand { view } else { 0 };
        self.offer(Some(session.timed(|| row_by_row(puzzle).moves)));
        self.lower_bound = self.lower_bound.max(quick_lower_bound(puzzle));
        self.finders =
            Some(session.timed(|| Finders::new(puzzle, self.plan, self.resources.beam_memory, view)));
    }

    fn find(&mut self) {
        // A forecast can be wrong, so the finders plan as if the proof will not end.
        let (length, seconds) = (self.length(), self.seconds_left() * (1.0 - SHARE_WHEN_HOPELESS));
        let (session, began) = (self.session, self.session.host.now());
        let Some(finders) = &mut self.finders else { return self.begin_finding() };
        let (route, work) = session.timed(|| finders.take_turn(length, seconds, session.host));
        self.proof_credit += self.seconds_spent(began, work) * self.proof_share();
        self.offer(route);
    }

    async fn begin_proof(&mut self) -> Result<(), Stopped> {
        let proof = Proof::begin(self.resources.table_manager, self.plan, self.tables, self.session).await?;
        if let Some(bytes) = (!self.plan.is_always_proven).then(|| proof.tables_to_come()).flatten() {
            self.session.emit(Event::TablesOffered { bytes });
        }
        self.proof = Some(proof);
        self.start_clock();
        Ok(())
    }

    async fn prove(&mut self) -> Result<(), Stopped> {
        let (session, allowance) = (self.session, self.allowance());
        let Some(proof) = &mut self.proof else { return Ok(()) };
        if self.deadline.is_none() {
            proof.take_tier_if_repaid(session).await?;
        }
        let (began, before) = (session.host.now(), proof.work());
        proof.choose_way(allowance, session).await?;
        let route = proof.step(session);
        let work = proof.work() - before;
        // The proof's head start is not held against it.
        if self.finders.is_some() {
            self.proof_credit -= self.seconds_spent(began, work) * (1.0 - self.proof_share());
        }
        self.offer(route);
        Ok(())
    }

    /// Under a time limit, tables that have had their share of the time in vain get no more.
    async fn take_tier(&mut self, tier: usize, allowance: Allowance) -> Result<(), Stopped> {
        let Some(proof) = &mut self.proof else { return Ok(()) };
        let is_taken = proof.take_tier(tier, allowance, self.session).await?;
        if !is_taken {
            self.tables_weighed_below =
                if self.deadline.is_some() { usize::MAX } else { self.lower_bound + 1 };
        }
        Ok(())
    }

    async fn is_given_more_time(&self) -> Result<bool, Stopped> {
        match (self.errand, self.best()) {
            (Errand::Solve { .. }, Some(best)) => self.session.offer_to_keep_going(best).await,
            _ => Ok(false),
        }
    }

    /// Without a time limit, turns go by the work done and never by the clock. So node counts repeat.
    fn seconds_spent(&self, began: f64, work: u64) -> f64 {
        if self.deadline.is_some() {
            self.session.host.now() - began
        } else {
            work as f64 / USUAL_WORK_A_SECOND
        }
    }

    fn seconds_to_prove(&self, length: usize) -> Option<f64> {
        let proof = self.proof.as_ref()?;
        match self.deadline {
            Some(_) => Some(proof.forecast(length, self.session)?.seconds),
            None => Some(proof.work_to_prove(length, self.session)? / USUAL_WORK_A_SECOND),
        }
    }

    fn proof_share(&self) -> f64 {
        let (Some(proof), Some(finders)) = (&self.proof, &self.finders) else { return 0.0 };
        // An aimed proof finds any shorter route by itself.
        if proof.is_aimed() || finders.are_exhausted() {
            return 1.0;
        }
        let seconds_left = self.seconds_left();
        if self.plan.is_always_proven && !seconds_left.is_finite() {
            return SHARE_WHEN_IN_SIGHT;
        }
        // Without a limit the proof is what is wanted, and it must not wait for the beams to find the last moves.
        let excess = if seconds_left.is_finite() { 0 } else { self.plan.likely_excess };
        match self.seconds_to_prove(self.length().saturating_sub(excess)) {
            None => SHARE_WHEN_UNKNOWN,
            Some(seconds)
                if seconds < (seconds_left + self.errand.grace(self.plan)).min(SECONDS_IN_SIGHT) =>
            {
                SHARE_WHEN_IN_SIGHT
            }
            Some(_) if seconds_left.is_finite() => SHARE_WHEN_HOPELESS,
            Some(_) if finders.have_gone_widest() => SHARE_WHEN_IN_SIGHT,
            Some(_) => SHARE_WHEN_UNLIMITED,
        }
    }

    /// Where the proof may never end, the finders keep at least half of the memory too.
    fn allowance(&self) -> Allowance {
        let seconds = self.seconds_left();
        let allowance =
            Allowance::of_seconds(seconds * SHARE_FOR_TABLES, self.session.host).for_search_of(seconds);
        let spare = (!self.plan.is_always_proven).then(memory::spare).flatten();
        spare.map_or(allowance, |spare| allowance.within_bytes(spare / 2))
    }

    fn would_wait_for_tables(&self) -> bool {
        self.session.shows_unproven_routes()
            && !self.puzzle.is_solved()
            && self.resources.table_manager.nodes_to_choose(&self.plan.basis, self.tables)
                >= NODES_WORTH_A_ROUTE
    }

    /// Where a proof is sure to come, the row-by-row route would only be replaced a moment later.
    fn has_route_to_show(&self) -> bool {
        !self.plan.is_always_proven || self.finders_have_run(1)
    }

    fn finders_have_run(&self, beams: usize) -> bool {
        self.finders.as_ref().is_some_and(|finders| finders.have_run(beams))
    }

    fn finders_have_worked(&self, work: f64) -> bool {
        self.finders.as_ref().is_some_and(|finders| finders.are_exhausted() || finders.work() as f64 >= work)
    }

    fn start_clock(&mut self) {
        self.deadline = self.errand.time_limit(self.plan).map(|seconds| self.session.host.now() + seconds);
    }

    fn seconds_left(&self) -> f64 {
        self.deadline.map_or(f64::INFINITY, |deadline| deadline - self.session.host.now())
    }

    fn length(&self) -> usize {
        self.route.as_ref().map_or(usize::MAX, |route| self.puzzle.metric().length(route))
    }

    /// Keeps a route if it is shorter, or as short in fewer moves.
    fn offer(&mut self, route: Option<Vec<Move>>) {
        let Some(route) = route.map(|route| self.puzzle.trimmed(&route)) else { return };
        let cost = |route: &[Move]| (self.puzzle.metric().length(route), route.len());
        if self.route.as_ref().is_none_or(|best| cost(&route) < cost(best)) {
            self.route = Some(route);
        }
    }

    fn announce(&mut self) {
        let known = (self.length(), self.lower_bound);
        if self.has_route_to_show()
            && known.0 > known.1
            && self.announced.replace(known) != Some(known)
            && let Some(best) = self.best()
        {
            self.session.emit(Event::Improved(best));
        }
    }

    /// Nothing is worked out unless a report is due.
    fn progress(&self) -> impl Iterator<Item = Event> {
        self.proof.iter().flat_map(|proof| {
            let forecast = (self.route.is_some() && !proof.lacks_offered_tables())
                .then(|| proof.forecast(self.length(), self.session));
            let forecast = forecast.flatten().map(Event::Forecast);
            forecast.into_iter().chain([Event::Searching { bound: self.lower_bound, nodes: proof.nodes() }])
        })
    }

    fn best(&self) -> Option<Solution> {
        let nodes = match (&self.proof, self.errand) {
            (Some(proof), _) => proof.nodes(),
            (None, Errand::Assist { .. }) => 0,
            (None, _) => 1,
        };
        let solution = Solution::replayed(self.puzzle, self.route.clone()?, self.lower_bound);
        Some(Solution { nodes, seconds: self.session.search_seconds(), ..solution })
    }
}
