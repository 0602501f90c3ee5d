use std::collections::{HashMap, VecDeque};

use super::*;
use crate::puzzle::{Goal, Puzzle, Random, Shape};
use crate::search::heuristic::{Heuristic, View};
use crate::search::symmetry::Symmetry;
use crate::search::{ManyViews, Pruning, StateSpace, Task};

const OTHER: u8 = 31;

/// The slow reference: every arrangement with its cost, where other tiles' moves are free.
fn reference(shape: Shape, tiles: u32, home: usize) -> HashMap<(Vec<u8>, usize), u16> {
    let goal = (0..shape.cells() as u8).map(|cell| if tiles >> cell & 1 == 1 { cell } else { OTHER });
    let mut costs = HashMap::new();
    let mut queue = VecDeque::from([(goal.collect::<Vec<_>>(), home, 0)]);
    while let Some((cells, blank, cost)) = queue.pop_front() {
        if costs.contains_key(&(cells.clone(), blank)) {
            continue;
        }
        for (_, from) in shape.neighbours(blank) {
            let mut next = cells.clone();
            next.swap(blank, from);
            match cells[from] {
                OTHER => queue.push_front((next, from, cost)),
                _ => queue.push_back((next, from, cost + 1)),
            }
        }
        costs.insert((cells, blank), cost);
    }
    costs
}

#[test]
fn every_entry_matches_the_slow_reference() {
    let groups: [(usize, usize, &[usize], usize); 9] = [
        (2, 2, &[1, 2, 3], 0),
        (2, 4, &[1, 2, 3, 4, 5, 6, 7], 0),
        (2, 5, &[0, 1, 3, 4, 5], 2),
        (3, 3, &[0, 1, 2, 3, 5, 8], 4),
        (3, 4, &[1, 3, 4, 7, 11], 0),
        (4, 4, &[14], 0),
        (4, 4, &[13, 14, 15], 5),
        (4, 4, &[1, 4, 5, 10], 0),
        (5, 5, &[19, 23], 24),
    ];
    for (columns, rows, members, home) in groups {
        let shape = Shape::new(columns, rows).unwrap();
        let tiles = members.iter().map(|cell| 1 << cell).sum();
        let key = TableKey::new(shape, tiles, home);
        let mut builder = Builder::new(key, Occupancies::new(shape, members.len())).unwrap();
        while builder.build(1000) < 1.0 {}
        let table = builder.finish();
        for ((cells, blank), cost) in reference(shape, tiles, home) {
            assert_eq!(table.moves_home(table.placement(&cells, blank)), cost, "{shape}: {cells:?}, {blank}");
        }
    }
}

#[test]
fn every_view_covers_each_tile_once() {
    let shapes = Shape::all().filter(|shape| shape.columns() <= shape.rows());
    for shape in shapes.filter(|shape| shape.cells() <= grid::MAX_TABLE_CELLS) {
        for home in 0..shape.cells() {
            let space = StateSpace { shape, home };
            let layouts: Vec<_> = Tier::ALL.into_iter().filter_map(|tier| Layout::new(space, tier)).collect();
            assert!(!layouts.is_empty(), "{shape} has no tables");
            for layout in layouts {
                let covered: u64 = layout.usual[0].iter().map(|group| u64::from(group.tiles)).sum();
                assert_eq!(covered, (1 << shape.cells()) - 1 - (1 << home), "{shape}, home {home}");
            }
        }
    }
}

#[test]
fn every_partition_covers_each_tile_once_and_each_home_of_a_five_by_five_has_a_choice() {
    let shape = Shape::new(5, 5).unwrap();
    for home in [0, 1, 2, 6, 7, 12] {
        let space = StateSpace { shape, home };
        let all = partitions(space, &Layout::new(space, Tier::Varied).unwrap().keys());
        assert!(all.len() >= 8, "home {home} has {}", all.len());
        for partition in all {
            let covered: u64 = partition.iter().map(|group| u64::from(group.tiles)).sum();
            assert_eq!(covered, (1 << 25) - 1 - (1 << home));
        }
    }
}

/// A shared table must give each group what a table of its own would, at the start and after every move.
#[test]
fn a_mirrored_or_transposed_table_follows_a_walk_as_the_slow_reference_does() {
    let (shape, mut random) = (Shape::new(5, 5).unwrap(), Random::new(1));
    let goal = Goal::BlankFirst.board(shape).unwrap();
    let (space, pruning) = (StateSpace { shape, home: 0 }, Pruning::never_undo(shape));
    for symmetry in Symmetry::all() {
        let group = Group::new(space, symmetry.cells(shape, 1 << 2 | 1 << 3 | 1 << 8));
        let mut builder = Builder::new(group.key, Occupancies::new(shape, 3)).unwrap();
        while builder.build(1000) < 1.0 {}
        let (view, costs) = (View::new(&[group], &[builder.finish()]), reference(shape, group.tiles, 0));
        let mut task = Task::as_given(&Puzzle::new(random.board(&goal), &Goal::BlankFirst).unwrap());
        let heuristic = ManyViews::new(space, &[&view, &view]);
        let ((mut state, _), mut at) = (heuristic.start(&task), pruning.start(&task));
        for _ in 0..2000 {
            let step = pruning.steps(at)[random.below(pruning.steps(at).len())];
            // Only the group's own tiles have a table here, so the others are slid in the task alone.
            let is_member = group.tiles >> task.tiles[usize::from(step.from)] & 1 == 1;
            task.tiles.swap(step.from.into(), step.to.into());
            (task.blank, at) = (step.from.into(), step.pruning_state);
            let estimate = if is_member {
                let mut change = heuristic.change(&state, &step);
                heuristic.look_up(&mut change);
                heuristic.apply_fully(&mut state, &step, &change)
            } else {
                let start = heuristic.start(&task);
                state = start.0;
                start.1
            };
            let cells =
                task.tiles.iter().map(|&tile| if group.tiles >> tile & 1 == 1 { tile } else { OTHER });
            assert_eq!(estimate, usize::from(costs[&(cells.collect(), task.blank)]), "{symmetry:?}");
        }
    }
}
