//! Heuristics and pruning automata, ready to start IDA* on the tasks that they were made for.

use std::sync::{Arc, OnceLock};

use super::host::{Host, Stopped};
use super::session::Session;
use crate::puzzle::Metric;
use crate::search::classic::Estimator;
use crate::search::heuristic::{
    Conflicts, Crossings, Distances, GroupValue, Heuristic, Patterns, TileCosts, View,
};
use crate::search::pushes::{Ending, PushDistances, PushTables};
use crate::search::tables::{Partition, Table};
use crate::search::{
    Choice, ExactSearch, Ida, ManyViews, Pattern, Pruning, Repertoire, Sample, StateSpace, Task,
};

/// A few milliseconds of search, and the same where each estimate is worked out afresh.
const SLICE_NODES: u64 = 250_000;
const SLICE_NODES_OF_CROSSINGS: u64 = 10_000;

/// An iteration that gets a smaller sample than this is over before partitions could be chosen for it.
const LEAST_SAMPLE_FOR_PARTITIONS: usize = 5000;

/// Deeper pruning takes longer to build than it saves where there are no tables to build.
pub(super) const PRUNING_DEPTH_WITHOUT_TABLES: usize = 6;

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchMode {
    Fastest,
    /// One branch at a time, so that a person can follow it.
    Textbook,
    /// Without duplicate pruning, which keeps only one of several equally short routes.
    EveryRoute,
}

/// Lets a `Searcher` hold any heuristic, while IDA*'s inner loop is still compiled for each one.
trait AnyHeuristic: Send + Sync {
    fn search(
        self: Arc<Self>,
        pruning: Arc<Pruning>,
        task: &Task,
        lower_bound: usize,
        narrow: bool,
    ) -> Box<dyn ExactSearch>;

    fn sample(&self, pruning: &Pruning, task: &Task, bound: usize, size: usize) -> Sample;

    fn estimate_of(&self, task: &Task) -> usize;

    fn group_values(&self, task: &Task) -> Vec<Vec<GroupValue>>;
}

impl<H: Heuristic + 'static> AnyHeuristic for H {
    fn search(
        self: Arc<Self>,
        pruning: Arc<Pruning>,
        task: &Task,
        lower_bound: usize,
        narrow: bool,
    ) -> Box<dyn ExactSearch> {
        Box::new(Ida::new(self, pruning, task, lower_bound, narrow))
    }

    fn sample(&self, pruning: &Pruning, task: &Task, bound: usize, size: usize) -> Sample {
        Sample::draw(self, pruning, task, bound, size)
    }

    fn estimate_of(&self, task: &Task) -> usize {
        self.start(task).1
    }

    fn group_values(&self, task: &Task) -> Vec<Vec<GroupValue>> {
        self.groups(task)
    }
}

/// One run of IDA*. A task may need several, each for a part of its routes.
#[derive(Clone)]
pub(super) struct Searcher {
    /// The state space of the tasks that it is for. A pattern's searcher takes any.
    space: Option<StateSpace>,
    heuristic: Arc<dyn AnyHeuristic>,
    pruning: Arc<Pruning>,
    never_undo: OnceLock<Arc<Pruning>>,
    /// The partitions that a long proof can choose from.
    repertoire: Option<Arc<Repertoire>>,
    pub slice_nodes: u64,
}

impl Searcher {
    fn new(space: Option<StateSpace>, heuristic: Arc<dyn AnyHeuristic>, pruning: Arc<Pruning>) -> Self {
        Self {
            space,
            heuristic,
            pruning,
            never_undo: OnceLock::new(),
            repertoire: None,
            slice_nodes: SLICE_NODES,
        }
    }

    /// `tables` has those of the usual partitions, and any others that a long proof may choose.
    pub fn with_tables(
        space: StateSpace,
        usual: &[Partition],
        tables: &[Table],
        pruning: Arc<Pruning>,
    ) -> Self {
        fn views<const CELLS: usize>(partitions: &[Partition], tables: &[Table]) -> Vec<View<CELLS>> {
            partitions.iter().map(|partition| View::new(partition, tables)).collect()
        }
        if space.shape.cells() > 16 {
            let views = views(usual, tables);
            let heuristic = Arc::new(ManyViews::new(space, &views.iter().collect::<Vec<_>>()));
            let repertoire = Some(Arc::new(Repertoire::new(space, tables)));
            return Self { repertoire, ..Self::new(Some(space), heuristic, pruning) };
        }
        let heuristic: Arc<dyn AnyHeuristic> = match &views(usual, tables)[..] {
            [plain, transposed] => Arc::new(Patterns::<16, 3, 2, 2>::new(space, &[plain, transposed])),
            views => Arc::new(Patterns::<16, 3, 1, 1>::new(space, &[&views[0]])),
        };
        Self::new(Some(space), heuristic, pruning)
    }

    pub fn with_conflicts(space: StateSpace, pruning: Arc<Pruning>) -> Self {
        let heuristic: Arc<dyn AnyHeuristic> = match space.shape.cells() {
            ..=16 => Arc::new(Conflicts::<16>::new(space)),
            _ => Arc::new(Conflicts::<128>::new(space)),
        };
        Self::new(Some(space), heuristic, pruning)
    }

    /// `cost` is that of a tile, named after its home, on a cell. No estimate is above `most`.
    pub fn with_tile_costs(
        space: StateSpace,
        cost: &dyn Fn(usize, usize) -> usize,
        most: u16,
        pruning: Arc<Pruning>,
    ) -> Self {
        let heuristic: Arc<dyn AnyHeuristic> = match space.shape.cells() {
            ..=16 => Arc::new(TileCosts::<16>::new(space, cost, most)),
            _ => Arc::new(TileCosts::<128>::new(space, cost, most)),
        };
        Self::new(Some(space), heuristic, pruning)
    }

    /// One for each axis of the first push and each axis of the last. `all` has the tables of both endings.
    pub fn of_pushes(space: StateSpace, all: &[Arc<PushTables>]) -> [Self; 4] {
        [[false, false], [false, true], [true, false], [true, true]].map(
            |[is_first_vertical, is_last_vertical]| {
                let ending = Ending::new(space, is_last_vertical);
                let tables =
                    all.iter().find(|tables| tables.ending == ending).expect("each ending has tables");
                let heuristic =
                    PushDistances::new(tables.clone(), space, is_first_vertical, is_last_vertical);
                let pruning = Pruning::of_pushes(space.shape, Some(is_first_vertical));
                Self::new(Some(space), Arc::new(heuristic), Arc::new(pruning))
            },
        )
    }

    /// `pattern` is the goal whose distances they are.
    pub fn with_distances(pattern: &Pattern, distances: Arc<Distances>) -> Self {
        Self::new(None, distances, Arc::new(pruning_for(pattern)))
    }

    pub fn with_crossings(pattern: &Pattern) -> Self {
        let (heuristic, pruning) =
            (Arc::new(Crossings::new(pattern.clone())), Arc::new(pruning_for(pattern)));
        Self { slice_nodes: SLICE_NODES_OF_CROSSINGS, ..Self::new(None, heuristic, pruning) }
    }

    pub fn only_in(self, space: StateSpace) -> Self {
        Self { space: Some(space), ..self }
    }

    pub fn takes(&self, task: &Task) -> bool {
        self.space.is_none_or(|space| space == task.space)
    }

    /// `lower_bound` is a length that the shortest route is already known to reach.
    pub fn search(&self, task: &Task, lower_bound: usize, mode: SearchMode) -> Box<dyn ExactSearch> {
        let pruning = match mode {
            SearchMode::EveryRoute => {
                self.never_undo.get_or_init(|| Arc::new(Pruning::never_undo(task.space.shape)))
            }
            _ => &self.pruning,
        };
        self.heuristic.clone().search(pruning.clone(), task, lower_bound, mode == SearchMode::Textbook)
    }

    /// A sample of the iteration with that bound. `size` is for a heuristic of the usual speed.
    pub fn sample(&self, task: &Task, bound: usize, size: usize) -> Sample {
        self.heuristic.sample(&self.pruning, task, bound, size / self.slowness() as usize)
    }

    /// How many nodes of the usual speed take as long as one of its own.
    pub fn slowness(&self) -> u64 {
        SLICE_NODES / self.slice_nodes
    }

    /// For a search that keeps its positions, and so works out each estimate afresh.
    pub fn estimator(&self, task: &Task) -> Estimator {
        let (heuristic, mut task) = (self.heuristic.clone(), task.clone());
        Box::new(move |tiles, blank| {
            task.tiles.copy_from_slice(tiles);
            task.blank = blank;
            heuristic.estimate_of(&task)
        })
    }

    pub fn has_choice(&self) -> bool {
        self.repertoire.is_some()
    }

    /// A searcher whose partitions are chosen for one iteration, and the time of that iteration in nodes.
    pub async fn fitted(
        &self,
        task: &Task,
        bound: usize,
        size: usize,
        session: &Session<'_, impl Host>,
    ) -> Result<(Self, f64), Stopped> {
        let sample = session.timed(|| self.sample(task, bound, size));
        let Some(repertoire) = self.repertoire.as_ref().filter(|_| size >= LEAST_SAMPLE_FOR_PARTITIONS)
        else {
            return Ok((self.clone(), sample.nodes()));
        };
        let mut choice = session.timed(|| Choice::new(repertoire, &sample, task, session.host.threads()));
        while session.timed(|| choice.add_view(&self.pruning, task, bound, size)) {
            session.yield_now().await?;
        }
        Ok((Self { heuristic: Arc::new(choice.heuristic()), ..self.clone() }, choice.work()))
    }

    /// For each view of the board, its groups. A heuristic without tables has none.
    pub fn group_values(&self, task: &Task) -> Vec<Vec<GroupValue>> {
        self.heuristic.group_values(task)
    }
}

/// A board that is its own transpose need not be so under a pattern.
fn pruning_for(pattern: &Pattern) -> Pruning {
    match pattern.metric {
        Metric::Moves => Pruning::new(pattern.shape, PRUNING_DEPTH_WITHOUT_TABLES).without_symmetry(),
        Metric::Pushes => Pruning::of_pushes(pattern.shape, None),
    }
}
