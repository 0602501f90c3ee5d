//! Time limits, on a fake clock: how much work is done between two yields, and after the deadline.

use pollster::block_on;

use super::harness::*;
use crate::engine::study::Run;
use crate::engine::study::{Ending, Heuristic, Method};
use crate::engine::{Engine, Event, Extent, Options, TablePolicy};
use crate::puzzle::{Puzzle, Random};

const LARGE_SIZES: [&str; 6] = ["2x9", "10x2", "5x4", "5x5", "3x10", "10x10"];

/// Ten ticks of the fake clock.
const BRIEF: Options = Options { tables: TablePolicy::Auto, time_limit: Some(0.05) };

/// Each slice reads the clock at least once, so a request that keeps `BRIEF` has no more than this.
const MOST_SLICES: usize = 12;

fn random_puzzle(size: &str, random: &mut Random) -> Puzzle {
    let goal = blank_last(size);
    between(&random.board(&goal), &goal)
}

/// It stops a request that goes on past `BRIEF`.
fn strict_host() -> Recorder {
    let host = Recorder::with_fake_clock();
    host.slices_left.set(MOST_SLICES);
    host
}

#[test]
fn every_method_ends_at_its_limit_even_while_it_builds_tables() {
    let mut random = Random::new(1);
    for size in LARGE_SIZES {
        let (engine, puzzle) = (Engine::default(), random_puzzle(size, &mut random));
        for method in Method::all().filter(|method| method.is_optimal() || *method == Method::DepthFirst) {
            let host = strict_host();
            let effort = block_on(engine.run_method(
                &puzzle,
                Run::new(method, 400_000_000, BRIEF.time_limit),
                BRIEF.tables,
                &host,
            ));
            let effort = effort.unwrap_or_else(|_| panic!("{method:?} overran on {size}")).unwrap();
            let has_no_tables = method.heuristic() == Some(Heuristic::Tables) && puzzle.shape().cells() > 25;
            let ending = if has_no_tables { Ending::NoTables } else { Ending::OutOfTime };
            assert_eq!(effort.ending, Some(ending), "{method:?} on {size}");
            let slices = MOST_SLICES - host.slices_left.get() + 1;
            assert!(effort.nodes <= 51_000 * slices as u64, "{method:?} on {size}: {}", effort.nodes);
        }
    }
}

#[test]
fn a_solve_and_a_review_end_at_their_limit() {
    let mut random = Random::new(2);
    for size in LARGE_SIZES {
        let (engine, puzzle) = (Engine::default(), random_puzzle(size, &mut random));
        let route = block_on(engine.solve(&puzzle, &BRIEF, &strict_host())).expect(size).unwrap().moves;
        assert!(puzzle.is_solved_by(&route));
        for extent in [Extent::FirstDetour, Extent::EveryStep] {
            assert!(
                block_on(engine.review(&puzzle, &route, extent, &BRIEF, &strict_host())).is_ok(),
                "{size}"
            );
        }
    }
}

#[test]
fn damaged_tables_are_not_built_again_in_the_time_of_a_short_search() {
    let (host, puzzle) = (Recorder::with_fake_clock(), random_puzzle("5x5", &mut Random::new(3)));
    let damaged = |group| (format!("v1-5x5-{group}"), (Vec::new(), 0));
    host.saved.borrow_mut().extend(["10e6-0", "e7-3"].map(damaged));
    let options = Options { time_limit: Some(3.0), ..BRIEF };
    block_on(Engine::default().solve(&puzzle, &options, &host)).unwrap();
    assert_eq!(host.loads.get(), 1);
    assert!(!host.take_events().iter().any(|event| matches!(event, Event::Building { .. })));
}
