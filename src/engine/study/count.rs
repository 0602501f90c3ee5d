//! Counting the shortest routes: IDA*'s last iteration, carried on past each goal.

use super::{Finding, Routes, SLICE_NODES, Study};
use crate::engine::host::{Host, Stopped};
use crate::engine::protocol::Event;
use crate::engine::searcher::SearchMode;
use crate::engine::tables::Basis;
use crate::search::Task;

const MOST_EXAMPLES: usize = 100;

impl<H: Host> Study<'_, H> {
    pub async fn count(&self, length: usize, time_limit: Option<f64>) -> Result<Routes, Stopped> {
        if length == 0 {
            return Ok(Routes { count: 1, examples: vec![Vec::new()], is_complete: true });
        }
        let task = Task::canonical(self.puzzle);
        let chosen =
            self.table_manager.choose(&Basis::Moves(vec![task.space]), self.tables, &self.session).await?;
        let mut search = chosen.searchers()[0].search(&task, length, SearchMode::EveryRoute);
        let mut routes = Routes::default();
        while !routes.is_complete && !self.is_past(time_limit) {
            let limit = search.nodes() + SLICE_NODES;
            self.session.timed(|| {
                while search.nodes() < limit && search.iterations().is_empty() {
                    let route = search.step(SLICE_NODES, 1);
                    routes.count += u64::from(route.is_some());
                    if routes.examples.len() < MOST_EXAMPLES {
                        routes.examples.extend(route.map(|route| task.original_route(&route)));
                    }
                }
            });
            routes.is_complete = !search.iterations().is_empty();
            self.session
                .report_and_yield(std::iter::once_with(|| Event::Studying(Finding::Routes(routes.clone()))))
                .await?;
        }
        Ok(routes)
    }
}
