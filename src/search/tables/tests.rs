use std::collections::{HashMap, VecDeque};

use super::*;
use crate::puzzle::Shape;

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
            let space = crate::search::StateSpace { shape, home };
            let layouts: Vec<_> = Tier::ALL.into_iter().filter_map(|tier| Layout::new(space, tier)).collect();
            assert!(!layouts.is_empty(), "{shape} has no tables");
            for layout in layouts {
                let covered: u64 = layout.usual[0].iter().map(|group| u64::from(group.tiles)).sum();
                assert_eq!(covered, (1 << shape.cells()) - 1 - (1 << home), "{shape}, home {home}");
            }
        }
    }
}
