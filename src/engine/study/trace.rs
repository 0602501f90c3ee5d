//! Watching a search. The real one is run, and stepped node by node.

use super::Run;
use super::method::{Guidance, Runner};
use super::{Cursor, Expansion, Expansions, Heuristic, Method, SLICE_NODES, Sequel, Study, Trace, Visit};
use crate::engine::host::{Host, Stopped};
use crate::engine::protocol::Event;
use crate::engine::searcher::SearchMode;
use crate::search::classic::{AStar, BreadthFirst, Classic};

/// About how many visits one stretch holds.
const STRETCH: usize = 2000;

impl<H: Host> Study<'_, H> {
    pub(super) async fn expand(
        &self,
        heuristic: Option<Heuristic>,
        most: usize,
    ) -> Result<Option<Expansions>, Stopped> {
        let Ok(Guidance { task, searcher, tables: _tables }) = self.guidance(heuristic, None).await? else {
            return Ok(None);
        };
        let estimator = || searcher.estimator(&task);
        let mut expansions = match heuristic {
            Some(_) => {
                Classic::new(&task, AStar::new(&task, estimator()), usize::MAX).expansions(most, estimator())
            }
            None => Classic::new(&task, BreadthFirst::new(), usize::MAX).expansions(most, Box::new(|_, _| 0)),
        };
        for child in expansions.list.iter_mut().flat_map(|Expansion { children, .. }| children) {
            child.last_move = task.original_route(&[child.last_move])[0];
        }
        Ok(Some(expansions))
    }

    /// IDA* is first run up to the place that is asked for.
    pub(super) async fn trace(&self, heuristic: Heuristic, from: Cursor) -> Result<Option<Trace>, Stopped> {
        let Ok(Runner { mut search, task, tables: _tables }) =
            self.runner(Run::new(Method::Ida(heuristic), 0, None), SearchMode::Textbook).await?
        else {
            return Ok(None);
        };
        let (start_estimate, mut route) = (search.bound(), None);
        let mut iteration_began = search.nodes();
        while route.is_none() {
            let iteration = search.iterations().len();
            let to_skip = match iteration < from.iteration {
                true => u64::MAX,
                false => (iteration_began + from.visits).saturating_sub(search.nodes()),
            };
            if to_skip == 0 || iteration > from.iteration {
                break;
            }
            route = search.step(to_skip.min(SLICE_NODES), 1);
            if search.iterations().len() > iteration {
                iteration_began = search.nodes();
            }
            self.session
                .report_and_yield([Event::Searching { bound: search.bound(), nodes: search.nodes() }])
                .await?;
        }

        let as_given =
            |visit: Visit| Visit { last_move: task.original_route(&[visit.last_move])[0], ..visit };
        let (skipped, least_cut) = (search.nodes() - iteration_began, search.least_cut());
        let branch = search.branch().into_iter().map(as_given).collect();
        let (iterations, bound, mut visits) = (search.iterations().to_vec(), search.bound(), Vec::new());
        while route.is_none() && search.bound() == bound && visits.len() < STRETCH {
            let (upcoming, before) = (search.upcoming(), search.nodes());
            route = search.step(1, 1);
            visits.extend(upcoming.into_iter().take((search.nodes() - before) as usize).map(as_given));
        }
        let sequel = match route {
            Some(route) => Sequel::Route(task.original_route(&route)),
            None if search.bound() > bound => Sequel::NextBound(search.bound()),
            None => Sequel::MoreVisits,
        };
        Ok(Some(Trace { iterations, bound, start_estimate, skipped, branch, least_cut, visits, sequel }))
    }
}
