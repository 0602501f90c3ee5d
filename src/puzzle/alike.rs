//! Goals that several boards meet, because tiles look alike or cells are free.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

use super::{Board, Puzzle, Rules, Tile};

impl Puzzle {
    /// Whether the goal has that tile, or the blank, on that cell.
    pub(crate) fn accepts(&self, cell: usize, tile: Tile) -> bool {
        self.rules.are_alike(tile, self.goal.tile_on(cell)) || self.rules.is_free(cell)
    }

    /// Whether the goal asks for that tile on that cell.
    pub(crate) fn is_home(&self, cell: usize, tile: Tile) -> bool {
        self.accepts(cell, tile) && !self.rules.is_free(cell)
    }

    pub(crate) fn is_goal(&self, board: &Board) -> bool {
        board.tiles().enumerate().all(|(cell, tile)| self.accepts(cell, tile))
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.is_goal(&self.start)
    }

    /// Two cells whose contents can change places without leaving the goal may make up for the wrong parity.
    pub fn is_solvable(&self) -> bool {
        self.parity().is_even()
            || !self.rules.has_one_goal() && self.exchanges(&self.goal).any(|other| other.parity().is_even())
    }

    /// The ordinary puzzles toward each goal that the board can reach. `None` if the goals, reachable or not,
    /// are more than `most`.
    pub(crate) fn assignments(&self, most: usize) -> Option<Vec<Self>> {
        let mut cells: Vec<_> = (0..self.shape().cells()).collect();
        // With the free cells last, no choice is a dead end.
        cells.sort_by_cached_key(|&cell| usize::from(self.rules.is_free(cell)));
        let mut goals = vec![self.goal.clone()];
        for (index, &cell) in cells.iter().enumerate() {
            let mut longer = Vec::new();
            for goal in &goals {
                for &other in cells[index..].iter().filter(|&&other| self.accepts(cell, goal.tile_on(other)))
                {
                    let mut goal = goal.clone();
                    goal.swap(cell, other);
                    longer.push(goal);
                }
                if longer.len() > most {
                    return None;
                }
            }
            goals = longer;
        }
        Some(goals.into_iter().map(|goal| self.assigned(goal)).filter(Self::is_solvable).collect())
    }

    /// The ordinary puzzle toward a reachable goal that is about the nearest. The puzzle must be solvable.
    pub(crate) fn nearest_assignment(&self) -> Self {
        const FORBIDDEN: i32 = 10_000;
        if self.rules.has_one_goal() {
            return self.assigned(self.goal.clone());
        }
        let (shape, tiles) = (self.shape(), self.start.cells());
        // Squares spread the way among the tiles, which keeps like tiles from crossing.
        let cost = |(home, cell)| {
            if self.accepts(home, self.start.tile_on(cell)) {
                shape.distance(home, cell).pow(2) as i32
            } else {
                FORBIDDEN
            }
        };
        let (_, sources) = kuhn_munkres_min(&Matrix::from_fn(shape.cells(), shape.cells(), cost));
        let goal: Vec<_> = sources.into_iter().map(|cell| tiles[cell]).collect();
        let nearest = self.assigned(Board::new(shape, &goal).expect("each tile has one home"));
        if nearest.is_solvable() {
            return nearest;
        }
        self.exchanges(&nearest.goal)
            .filter(Self::is_solvable)
            .min_by_key(Self::manhattan)
            .expect("the puzzle is solvable")
    }

    /// The ordinary puzzles toward the goals that differ from `goal` in two cells.
    fn exchanges<'a>(&'a self, goal: &'a Board) -> impl Iterator<Item = Self> {
        let pairs = (0..goal.shape().cells()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs.filter(|&(a, b)| self.accepts(a, goal.tile_on(b)) && self.accepts(b, goal.tile_on(a))).map(
            |(a, b)| {
                let mut goal = goal.clone();
                goal.swap(a, b);
                self.assigned(goal)
            },
        )
    }

    fn assigned(&self, goal: Board) -> Self {
        Self { start: self.start.clone(), goal, rules: Rules::default().with_metric(self.rules.metric) }
    }
}
