//! Routes under any rules, from general beams that grow ever wider.

use super::finder::{Budget, Finder};
use crate::puzzle::{Metric, Move, Puzzle};
use crate::search::beam::{BeamStatus, Fitted, GeneralBeam, Guide, NearestTiles};
use crate::search::{Pattern, Task};

/// The first two beams of a board that is always proven. They take about as long as the fast beam's first two.
const WIDTHS_BEFORE_PROOF: [usize; 2] = [500, 6_000];

const FIRST_WIDTH: usize = 16;
const GROWTH: usize = 3;
const POSITIONS_A_STEP: usize = 64;

pub(super) struct GeneralFinder {
    guide: Box<dyn Guide>,
    task: Task,
    /// What the guide sees on each cell of the start.
    cells: Vec<u8>,
    metric: Metric,
    is_always_proven: bool,
    beam: Option<GeneralBeam>,
    width: usize,
    beams_ended: usize,
    work: u64,
    is_exhausted: bool,
}

impl GeneralFinder {
    /// The case's tiles must be distinct, and its goal have no free cell.
    pub fn toward_case(case: &Puzzle, is_always_proven: bool) -> Self {
        let task = Task::canonical(case);
        Self::new(
            Box::new(Fitted::new(task.space)),
            task.tiles.clone(),
            task,
            case.metric(),
            is_always_proven,
        )
    }

    pub fn toward_pattern(puzzle: &Puzzle, is_always_proven: bool) -> Self {
        let (pattern, task) = (Pattern::new(puzzle), Task::as_given(puzzle));
        let cells = pattern.cells_of(&task);
        Self::new(Box::new(NearestTiles::new(pattern)), cells, task, puzzle.metric(), is_always_proven)
    }

    fn new(
        guide: Box<dyn Guide>,
        cells: Vec<u8>,
        task: Task,
        metric: Metric,
        is_always_proven: bool,
    ) -> Self {
        Self {
            guide,
            task,
            cells,
            metric,
            is_always_proven,
            beam: None,
            width: 0,
            beams_ended: 0,
            work: 0,
            is_exhausted: false,
        }
    }

    /// A beam that the memory keeps from being much wider than the last would find nothing new.
    fn begin_beam(&mut self, to_beat: usize, budget: &Budget) {
        let shape = self.task.space.shape;
        let fixed_width = WIDTHS_BEFORE_PROOF.get(self.beams_ended).filter(|_| self.is_always_proven);
        let width = fixed_width.copied().unwrap_or((GROWTH * self.width).max(FIRST_WIDTH));
        // Its lists double as they grow, and cannot be refused.
        let width = width.min(GeneralBeam::widest(shape.cells(), to_beat, budget.bytes() / 2));
        self.is_exhausted = width <= self.width + self.width / 2;
        if !self.is_exhausted {
            self.width = width;
            self.beam =
                Some(GeneralBeam::new(shape, self.metric, self.cells.clone(), self.task.blank, width));
        }
    }
}

impl Finder for GeneralFinder {
    fn step(&mut self, to_beat: usize, budget: &Budget) -> Option<Vec<Move>> {
        let Some(beam) = &mut self.beam else {
            self.begin_beam(to_beat, budget);
            return None;
        };
        self.work +=
            (POSITIONS_A_STEP * self.cells.len() * if self.metric == Metric::Pushes { 2 } else { 1 }) as u64;
        let route = match beam.step(&mut *self.guide, POSITIONS_A_STEP, to_beat) {
            BeamStatus::Searching => return None,
            BeamStatus::Found(route) => Some(self.task.original_route(&route)),
            BeamStatus::Failed => None,
        };
        self.beam = None;
        self.beams_ended += 1;
        route
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn beams_ended(&self) -> usize {
        self.beams_ended
    }

    fn has_gone_widest(&self) -> bool {
        self.is_exhausted
    }

    fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }
}
