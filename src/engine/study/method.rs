//! Solving by one named method.

use super::{Effort, Ending, Finding, Heuristic, Method, Run, SLICE_NODES, Study};
use crate::engine::host::{Host, Stopped};
use crate::engine::protocol::{Event, TablePolicy};
use crate::engine::searcher::{SearchMode, Searcher};
use crate::engine::tables::{Allowance, Basis, ChosenTables};
use crate::search::classic::{AStar, BestFirst, BreadthFirst, Classic, Deepening, DepthFirst};
use crate::search::{ExactSearch, Pruning, Task, quick_lower_bound};

/// A search this long repays any tables.
const ENDLESS_NODES: f64 = 1e15;

/// A heuristic, set up for one puzzle.
pub(super) struct Guidance {
    pub task: Task,
    pub searcher: Searcher,
    pub tables: Option<ChosenTables>,
}

/// A method, set up for one puzzle.
pub(super) struct Runner {
    pub search: Box<dyn ExactSearch>,
    pub task: Task,
    pub tables: Option<ChosenTables>,
}

impl<H: Host> Study<'_, H> {
    /// The largest tables in memory. Where a shape has no small tables, any that the policy and the time allow.
    pub(super) async fn best_tables(
        &self,
        task: &Task,
        time_limit: Option<f64>,
    ) -> Result<ChosenTables, Stopped> {
        let (manager, session) = (self.table_manager, &self.session);
        let mut chosen = manager.choose(&Basis::Moves(vec![task.space]), self.tables, session).await?;
        if self.tables == TablePolicy::Auto && !chosen.has_tables() {
            let began = session.host.now();
            let allowance = Allowance::of_seconds(time_limit.unwrap_or(f64::INFINITY), session.host);
            // The method has nothing else to do with its time, and a later board can finish the tables.
            for allowance in [allowance, allowance.building_anything()] {
                if let Some((tier, _)) =
                    manager.quickest_tier(&chosen, ENDLESS_NODES, allowance, session.host).await
                    && let Some(better) = manager.upgrade(&chosen, tier, allowance, session).await?
                {
                    chosen = better;
                    break;
                }
            }
            self.table_seconds.set(session.host.now() - began);
        }
        Ok(chosen)
    }

    /// The inner error says why a heuristic that needs tables has none.
    pub(super) async fn guidance(
        &self,
        heuristic: Option<Heuristic>,
        time_limit: Option<f64>,
    ) -> Result<Result<Guidance, Ending>, Stopped> {
        // Published node counts depend on the order of the moves, which mirroring the board would change.
        let task = Task::as_given(self.puzzle);
        let (space, shape) = (task.space, task.space.shape);
        let never_undo = || Pruning::never_undo(shape).into();
        let misplaced = |home, cell| usize::from(home != cell);
        let searcher = match heuristic {
            // All that a blind search knows of a position is whether it is the goal.
            None => Searcher::with_tile_costs(space, &misplaced, 1, never_undo()),
            Some(Heuristic::Misplaced) => {
                Searcher::with_tile_costs(space, &misplaced, u16::MAX, never_undo())
            }
            Some(Heuristic::Manhattan) => Searcher::with_tile_costs(
                space,
                &|home, cell| shape.distance(home, cell),
                u16::MAX,
                never_undo(),
            ),
            Some(Heuristic::LinearConflict) => Searcher::with_conflicts(space, never_undo()),
            Some(Heuristic::Tables) => {
                let task = Task::canonical(self.puzzle);
                let chosen = self.best_tables(&task, time_limit).await?;
                if !chosen.has_tables() {
                    let could_come =
                        self.tables == TablePolicy::Auto && self.table_manager.best_bytes(&chosen).is_some();
                    return Ok(Err(if could_come { Ending::OutOfTime } else { Ending::NoTables }));
                }
                return Ok(Ok(Guidance {
                    task,
                    searcher: chosen.searchers()[0].clone(),
                    tables: Some(chosen),
                }));
            }
        };
        Ok(Ok(Guidance { task, searcher, tables: None }))
    }

    pub(super) async fn runner(
        &self,
        Run { method, weight, memory, time_limit }: Run,
        mode: SearchMode,
    ) -> Result<Result<Runner, Ending>, Stopped> {
        Ok(self.guidance(method.heuristic(), time_limit).await?.map(|Guidance { task, searcher, tables }| {
            let estimator = || searcher.estimator(&task);
            let search: Box<dyn ExactSearch> = match method {
                Method::BreadthFirst => Box::new(Classic::new(&task, BreadthFirst::new(), memory)),
                Method::DepthFirst => Box::new(Classic::new(&task, DepthFirst::new(), memory)),
                Method::Deepening => Box::new(Classic::new(&task, Deepening::new(), memory)),
                Method::Greedy(_) => Box::new(Classic::new(&task, BestFirst::greedy(estimator()), memory)),
                Method::WeightedAStar(_) => {
                    Box::new(Classic::new(&task, BestFirst::weighted(weight, estimator()), memory))
                }
                Method::AStar(_) => Box::new(Classic::new(&task, AStar::new(&task, estimator()), memory)),
                Method::IterativeDeepening | Method::Ida(_) => {
                    self.session.timed(|| searcher.search(&task, 0, mode))
                }
            };
            Runner { search, task, tables }
        }))
    }

    pub async fn run(&self, run: Run) -> Result<Effort, Stopped> {
        let mut runner = match self.runner(run, SearchMode::Fastest).await? {
            Ok(runner) => runner,
            Err(ending) => return Ok(Effort { ending: Some(ending), ..Effort::default() }),
        };
        loop {
            // Sharing the last iteration would make the node count depend on the machine.
            let route = self.session.timed(|| runner.search.step(SLICE_NODES, 1));
            let ending = match route {
                Some(route) => Some(Ending::Route(runner.task.original_route(&route))),
                None if runner.search.is_out_of_memory() => Some(Ending::OutOfMemory),
                None => self.is_past(run.time_limit).then_some(Ending::OutOfTime),
            };
            if let Some(Ending::Route(moves)) = &ending {
                assert!(self.puzzle.is_solved_by(moves), "a route must reach the goal");
            }
            if ending.is_some() {
                return Ok(self.effort(run.method, &runner, ending));
            }
            let progress = || Event::Studying(Finding::Effort(self.effort(run.method, &runner, None)));
            self.session.report_and_yield(std::iter::once_with(progress)).await?;
        }
    }

    fn effort(&self, method: Method, runner: &Runner, ending: Option<Ending>) -> Effort {
        let Runner { search, task, tables } = runner;
        let own_bound = match &ending {
            Some(Ending::Route(moves)) if method.is_optimal() => moves.len(),
            _ => search.bound(),
        };
        // All the routes of a board have the parity of its Manhattan distance.
        let least = quick_lower_bound(task);
        let bound = if method.is_optimal() {
            own_bound
        } else {
            least + own_bound.saturating_sub(least).next_multiple_of(2)
        };
        Effort {
            iterations: search.iterations().to_vec(),
            bound,
            own_bound,
            expanded: search.expanded(),
            nodes: search.nodes(),
            seconds: self.session.search_seconds(),
            held: search.held(),
            table_bytes: tables.as_ref().map_or(0, |chosen| self.table_manager.table_bytes(chosen)),
            ending,
        }
    }
}
