//! The estimates taken apart, in the board's own tile numbers.

use super::{Conflict, Estimates, Group, Study};
use crate::engine::host::{Host, Stopped};
use crate::engine::searcher::Searcher;
use crate::puzzle::{Move, Puzzle};
use crate::search::heuristic::GroupValue;
use crate::search::{Lines, Task};

impl<H: Host> Study<'_, H> {
    pub(super) async fn explain(&self, route: &[Move]) -> Result<Vec<Estimates>, Stopped> {
        let chosen = self.best_tables(&Task::canonical(self.puzzle), None).await?;
        let estimates = |position: Puzzle| Estimates {
            distances: position.distances(),
            conflicts: conflicts(&position),
            views: views(&position, &chosen.searchers()[0]),
        };
        Ok(self.puzzle.along(route).map(estimates).collect())
    }
}

fn conflicts(puzzle: &Puzzle) -> Vec<Conflict> {
    let task = Task::as_given(puzzle);
    let lines = Lines::new(task.space);
    let conflict = |line| {
        let homes = lines.out_of_order(line, &task.tiles);
        let tiles = homes.iter().map(|&home| puzzle.goal().tile_on(home.into())).collect();
        let must_leave = lines.must_leave(line, |cell| task.tiles[cell]);
        (must_leave > 0).then_some(Conflict { is_row: line.is_row, tiles, must_leave })
    };
    lines.all().filter_map(conflict).collect()
}

fn views(puzzle: &Puzzle, searcher: &Searcher) -> Vec<Vec<Group>> {
    let task = Task::canonical(puzzle);
    let group = |GroupValue { tiles: members, moves }| {
        let tiles = puzzle.goal().cells().iter().enumerate();
        let tiles = tiles.filter(|&(home, _)| members >> task.image_of(puzzle.shape(), home) & 1 == 1);
        Group { tiles: tiles.map(|(_, &tile)| tile).collect(), moves }
    };
    searcher.group_values(&task).into_iter().map(|view| view.into_iter().map(group).collect()).collect()
}
