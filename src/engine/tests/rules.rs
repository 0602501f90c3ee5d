//! Look-alike tiles, free cells and pushes, against a breadth-first search over what the tiles show.

use super::case::{Case, Mix, Tiles};
use super::harness::{Recorder, SMALL, random_goal, wander};
use crate::engine::{Engine, Options, Solution};
use crate::puzzle::{Board, Metric, Random, Shape};

/// The engine's route, replayed.
fn solve(case: &Case, engine: &Engine, options: Options) -> Option<Solution> {
    let solution =
        pollster::block_on(engine.solve(&case.puzzle(), &options, &Recorder::default())).unwrap()?;
    assert!(case.is_goal(&case.after(&solution.moves)), "{case:?}");
    Some(solution)
}

#[test]
fn small_boards_get_the_shortest_route_under_any_rules_or_are_truly_unsolvable() {
    let (engine, mut random, mut unsolvable) = (Engine::default(), Random::new(1), 0);
    for (size, rounds) in [("2x2", 2), ("3x2", 3), ("2x3", 2), ("4x2", 1), ("2x4", 1)] {
        let nine_cells = Mix::all().step_by(3).filter(|_| size == "2x2").map(|mix| ("3x3", mix));
        for (size, mix) in (0..rounds).flat_map(|_| Mix::all()).map(|mix| (size, mix)).chain(nine_cells) {
            let case = Case::random(size.parse().unwrap(), mix, &mut random);
            let solution = solve(&case, &engine, SMALL);
            assert_eq!(solution.as_ref().map(Solution::length), case.least_total(&[]), "{case:?}");
            assert!(solution.as_ref().is_none_or(Solution::is_optimal));
            unsolvable += usize::from(solution.is_none());
        }
    }
    assert!(unsolvable > 10);
}

/// On a diagonal, the two views of the tables for pushes share their bytes.
#[test]
fn pushes_are_the_fewest_wherever_a_square_goal_has_its_blank() {
    let (engine, mut random) = (Engine::default(), Random::new(2));
    for (size, moves) in [("3x3", 60), ("4x4", 14)] {
        let shape: Shape = size.parse().unwrap();
        for home in 0..shape.cells() {
            let mut goals = std::iter::repeat_with(|| random_goal(shape, &mut random));
            let goal = goals.find(|goal| goal.blank() == home).unwrap();
            let start = goal.after_all(&wander(&goal, moves, &mut random)).unwrap();
            let shown = |board: &Board| board.cells().iter().map(u8::to_string).collect();
            let case = Case {
                shape,
                board: shown(&start),
                goal: shown(&goal),
                parked: None,
                metric: Metric::Pushes,
            };
            let solution = solve(&case, &engine, SMALL).unwrap();
            assert_eq!(
                (Some(solution.length()), solution.is_optimal()),
                (case.least_total(&[]), true),
                "{size} {home}"
            );
        }
    }
}

/// A case with that many kinds of tile.
fn of_few_kinds(size: &str, kinds: usize, has_free_cells: bool, metric: Metric, random: &mut Random) -> Case {
    let mix = Mix { tiles: Tiles::Numbers, has_look_alikes: false, has_free_cells, is_parked: false, metric };
    let mut case = Case::random(size.parse().unwrap(), mix, random);
    for label in case.board.iter_mut().chain(&mut case.goal) {
        if let Ok(number @ 1..) = label.parse::<usize>() {
            *label = format!("k{}", number % kinds);
        }
    }
    case
}

#[test]
fn larger_boards_of_few_kinds_get_an_honest_route_and_lower_bound() {
    let (engine, mut random) = (Engine::default(), Random::new(2));
    for (size, kinds, is_free) in [
        ("4x3", 3, false),
        ("5x2", 4, true),
        ("4x4", 2, false),
        ("4x4", 2, true),
        ("6x3", 2, true),
        ("5x4", 1, false),
    ] {
        for metric in [Metric::Moves, Metric::Pushes] {
            let case = of_few_kinds(size, kinds, is_free, metric, &mut random);
            let solution = solve(&case, &engine, Options { time_limit: Some(0.1), ..SMALL }).unwrap();
            let truth = case.least_total(&[]).unwrap();
            assert!((solution.lower_bound..=solution.length()).contains(&truth), "{case:?}");
            assert!(solution.is_optimal() || case.shape.cells() > 16);
        }
    }
}

#[test]
fn every_kind_of_rule_gets_a_route_on_a_large_board() {
    let (engine, mut random) = (Engine::default(), Random::new(3));
    for (size, kinds, is_free) in
        [("5x5", 6, true), ("5x5", 23, false), ("10x10", 4, false), ("10x2", 12, true), ("7x7", 48, true)]
    {
        for metric in [Metric::Moves, Metric::Pushes] {
            let case = of_few_kinds(size, kinds, is_free, metric, &mut random);
            let solution = solve(&case, &engine, Options { time_limit: Some(0.05), ..SMALL }).unwrap();
            let least = usize::from(!case.is_goal(&case.board));
            assert!((least..=solution.length()).contains(&solution.lower_bound), "{case:?}");
        }
    }
}
