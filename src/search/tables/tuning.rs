//! Finding the tables that give a 5×5 the best choice of partitions, on seeded random boards.
//!
//! It builds a table for every compact group of six, and samples a long iteration of each board. A set of tables is worth
//! as much as the best few of its partitions cut from those samples. Tables are then added, the most valuable first.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::grid::{BitGrid, cells_in};
use super::{Builder, Group, Layout, Occupancies, Table, TableKey, Tier, partitions};
use crate::puzzle::{Board, Goal, Puzzle, Random, Shape};
use crate::search::heuristic::{Heuristic, View};
use crate::search::{ManyViews, Pruning, Sample, StateSpace, Task, threads};

const MEMBERS: usize = 6;

/// The most that the distances between a group's homes add up to. A block of 2×3 has 25.
const MOST_SPREAD: usize = 31;

/// Each home of the blank, with how many boards get it. Half of all searches go toward a corner, and the others toward
/// wherever the blank is.
const BOARDS_BY_HOME: [(usize, usize); 6] = [(0, 28), (1, 10), (2, 6), (6, 6), (7, 6), (12, 4)];

/// How far the bound is above the start's estimate, as in a proof of some minutes.
const SLACK: usize = 18;
const SAMPLE_SIZE: usize = 6000;
const VIEWS: usize = 4;

/// One board's sample.
struct Trial {
    /// For each partition, its tables and what it leaves of each node.
    partitions: Vec<(Vec<TableKey>, Vec<f32>)>,
}

impl Trial {
    /// The logarithm of the nodes that are left by the best few partitions of these tables.
    fn cost(&self, keys: &BTreeSet<TableKey>) -> f32 {
        let offered =
            self.partitions.iter().filter(|(needed, _)| needed.iter().all(|key| keys.contains(key)));
        let offered: Vec<_> = offered.map(|(_, left)| left).collect();
        let mut left = vec![f32::INFINITY; offered[0].len()];
        for _ in 0..VIEWS {
            let sum =
                |other: &Vec<f32>| left.iter().zip(other).map(|(one, other)| one.min(*other)).sum::<f32>();
            let best = offered.iter().map(|&other| (sum(other), other)).min_by(|a, b| a.0.total_cmp(&b.0));
            let (_, best) = best.expect("the usual partition is always offered");
            left.iter_mut().zip(best).for_each(|(one, other)| *one = one.min(*other));
        }
        left.iter().sum::<f32>().ln()
    }
}

/// Returns the source text of the tables beside the usual ones, with the best `count` first. `report` hears what each of
/// those gains.
pub fn tune_partitions(count: usize, report: impl Fn(&str)) -> String {
    let shape = Shape::new(5, 5).expect("the sides are in range");
    let spaces = BOARDS_BY_HOME.map(|(home, _)| StateSpace { shape, home });
    let layout = |space| Layout::new(space, Tier::Large).expect("a 5×5 has large tables");
    let mut chosen: BTreeSet<_> = spaces.iter().flat_map(|&space| layout(space).keys()).collect();
    let mut keys = chosen.clone();
    for space in spaces {
        let groups = compact_groups(shape).into_iter().filter(|tiles| tiles >> space.home & 1 == 0);
        let candidates: Vec<_> = groups.map(|tiles| Group::new(space, tiles).key).collect();
        keys.extend(partitions(space, &candidates).iter().flatten().map(|group| group.key));
    }
    report(&format!("building {} tables", keys.len()));
    let (occupancies, cores) =
        (Occupancies::new(shape, MEMBERS), std::thread::available_parallelism().map_or(1, usize::from));
    let tables = threads::map(keys.iter(), cores, |&key| {
        let mut builder = Builder::new(key, occupancies.clone()).expect("the tables fit in memory");
        while builder.build(usize::MAX) < 1.0 {}
        builder.finish()
    });
    let (pruning, mut random) = (Pruning::new(shape, 10), Random::new(1));
    let homes = BOARDS_BY_HOME.iter().flat_map(|&(home, boards)| std::iter::repeat_n(home, boards));
    let tasks: Vec<_> = homes.map(|home| random_task(shape, home, &mut random)).collect();
    let trials =
        threads::map(tasks.iter(), cores, |task| trial(task, &layout(task.space), &tables, &pruning));

    let cost = |keys: &BTreeSet<TableKey>| {
        trials.iter().map(|trial| trial.cost(keys)).sum::<f32>() / trials.len() as f32
    };
    let (first_cost, mut added) = (cost(&chosen), Vec::<TableKey>::new());
    while added.len() < count {
        // A partition that lacks two tables is of no use until it has both.
        let lacking =
            |(needed, _): &(Vec<TableKey>, _)| &needed.iter().copied().collect::<BTreeSet<_>>() - &chosen;
        let options: BTreeSet<_> = trials.iter().flat_map(|trial| &trial.partitions).map(lacking).collect();
        let options =
            options.iter().filter(|option| (1..=(count - added.len()).min(2)).contains(&option.len()));
        let present = cost(&chosen);
        let gains = threads::map(options, cores, |option| {
            ((present - cost(&(&chosen | option))) / option.len() as f32, option)
        });
        let Some((_, best)) = gains.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        added.extend(best);
        chosen.extend(best);
        report(&format!(
            "{} more tables: {:.2} times fewer nodes",
            added.len(),
            (first_cost - cost(&chosen)).exp()
        ));
    }
    added.extend(&keys - &chosen);
    added.iter().fold(String::new(), |mut text, TableKey { tiles, region, .. }| {
        writeln!(text, "    ({tiles:#x}, {region}),").expect("a string takes any text");
        text
    })
}

fn trial(task: &Task, layout: &Layout, tables: &[Table], pruning: &Pruning) -> Trial {
    let heuristic = |partition: &[Group]| ManyViews::new(task.space, &[&View::new(partition, tables)]);
    let usual = heuristic(&layout.usual[0]);
    let sample = Sample::draw(&usual, pruning, task, usual.start(task).1 + SLACK, SAMPLE_SIZE);
    let keys: Vec<_> = tables.iter().map(Table::key).collect();
    let judged = partitions(task.space, &keys).into_iter().map(|partition| {
        let left = sample.nodes_left_by(&heuristic(&partition), task);
        (
            partition.iter().map(|group| group.key).collect(),
            left.into_iter().map(|nodes| nodes as f32).collect(),
        )
    });
    Trial { partitions: judged.collect() }
}

fn random_task(shape: Shape, home: usize, random: &mut Random) -> Task {
    let mut goal: Board = Goal::BlankFirst.board(shape).expect("a named goal fits any shape");
    while goal.blank() != home {
        goal = random.board(&goal);
    }
    Task::as_given(&Puzzle::solved(goal.clone()).with_start(random.board(&goal)))
}

/// The connected sets of cells that are not spread too far.
fn compact_groups(shape: Shape) -> BTreeSet<u32> {
    let grid = BitGrid::new(shape);
    let mut groups: BTreeSet<u32> = (0..shape.cells()).map(|cell| 1 << cell).collect();
    for _ in 1..MEMBERS {
        let beside = |group: u32| {
            grid.beside(group).iter().fold(0, |all, (cells, _)| all | cells) & grid.all_cells & !group
        };
        groups = groups
            .iter()
            .flat_map(|&group| cells_in(beside(group)).map(move |cell| group | 1 << cell))
            .collect();
    }
    let distances = |group| {
        cells_in(group).flat_map(move |one| cells_in(group).map(move |other| shape.distance(one, other)))
    };
    groups.retain(|&group| distances(group).sum::<usize>() <= 2 * MOST_SPREAD);
    groups
}
