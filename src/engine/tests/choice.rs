//! Choosing a proof's direction and partitions: it saves nodes, and changes no length.

use super::harness::*;
use crate::engine::study::{Ending, Heuristic, Method, Run};
use crate::engine::{Engine, Limits, Options, TablePolicy};
use crate::puzzle::{Metric, Puzzle, Random};

const LARGE: Options = Options { tables: TablePolicy::Large, time_limit: None };

/// The length and the nodes of IDA* from the board, with the usual partitions.
fn unchosen(engine: &Engine, puzzle: &Puzzle, tables: TablePolicy) -> (usize, u64) {
    let host = Recorder::default();
    let effort = pollster::block_on(engine.run_method(
        puzzle,
        Run::new(Method::Ida(Heuristic::Tables), 0, None),
        tables,
        &host,
    ));
    let effort = effort.unwrap().unwrap();
    let Some(Ending::Route(route)) = effort.ending else { panic!("no route") };
    (route.len(), effort.nodes)
}

/// Korf and Felner (2002), boards 40 and 38. A phone's memory has room for both ways.
#[test]
fn published_boards_keep_their_lengths_and_their_node_counts_repeat() {
    for (board, length) in [
        ("2 17 4 13 7 12 10 3 0 16 21 24 8 5 18 20 15 19 14 9 22 11 6 1 23", 82),
        ("10 3 24 12 0 7 8 11 14 21 22 23 2 1 9 17 18 6 20 4 13 15 5 19 16", 96),
    ] {
        let (puzzle, host) = (puzzle(board, "blank-first"), Recorder::default());
        let [first, second] = [(); 2].map(|()| {
            let engine = Engine::default();
            let solution = host.solve(&engine, &puzzle, LARGE);
            assert!(engine.table_manager.bytes_held() <= Limits::MODEST.tables);
            (solution.length(), solution.nodes)
        });
        assert_eq!((first.0, first), (length, second));
    }
}

#[test]
fn long_proofs_take_fewer_nodes_than_the_usual_way_and_agree_with_it() {
    let mut random = Random::new(1);
    for (size, options, boards) in [("4x4", SMALL, 40), ("3x6", LARGE, 8)] {
        let (engine, goal, mut chosen, mut usual) = (Engine::new(Limits::AMPLE), blank_last(size), 0, 0);
        for _ in 0..boards {
            let puzzle = between(&random.board(&goal), &goal);
            let (length, nodes) = unchosen(&engine, &puzzle, options.tables);
            let solution = Recorder::default().solve(&engine, &puzzle, options.clone());
            assert_eq!(solution.length(), length, "{}", puzzle.start());
            (chosen, usual) = (chosen + solution.nodes, usual + nodes);
        }
        // Most proofs of a 4×4 are too short for any choice.
        assert!(size == "4x4" || 10 * chosen < 7 * usual, "{size}: {chosen} against {usual}");
    }
}

/// Korf and Felner's board 25 has a poor first route, which would make its proof seem to need the varied tables.
#[test]
fn a_proof_of_seconds_builds_only_the_tables_of_its_two_ways() {
    let puzzle = puzzle("3 17 9 8 24 1 11 12 14 0 5 4 22 13 16 21 15 6 7 10 20 23 2 18 19", "blank-first");
    let (host, options) = (Recorder::default(), Options { tables: TablePolicy::Auto, time_limit: None });
    assert_eq!(host.solve(&Engine::new(Limits::AMPLE), &puzzle, options).length(), 81);
    assert!(host.saves.get() <= 4, "{:?}", host.saved.borrow().keys());
}

#[test]
fn pushes_are_as_few_from_either_end() {
    let (engine, mut random) = (Engine::default(), Random::new(2));
    for _ in 0..6 {
        let goal = random_goal("3x5".parse().unwrap(), &mut random);
        let board = random.board(&goal);
        let [there, back] = [between(&board, &goal), between(&goal, &board)].map(|puzzle| {
            Recorder::default().solve(&engine, &puzzle.with_metric(Metric::Pushes), SMALL).length()
        });
        assert_eq!(there, back, "{board} to {goal}");
    }
}
