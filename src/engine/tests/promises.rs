//! What every solve keeps to under every mix of rules: a route at once, Cancel, the time limit and the memory.

use pollster::block_on;

use super::case::{Case, Mix};
use super::harness::*;
use crate::engine::{
    Engine, Event, Extent, Flow, Limits, Options, Request, Response, Solution, TablePolicy, TableSize,
};
use crate::puzzle::{Metric, Puzzle, Random};

/// A route is due within this many slices of work.
const SLICES_TO_A_ROUTE: usize = 40;

fn solvable_case(size: &str, mix: Mix, random: &mut Random) -> (Case, Puzzle) {
    let cases = std::iter::repeat_with(|| Case::random(size.parse().unwrap(), mix, random));
    cases.map(|case| (case.clone(), case.puzzle())).find(|(_, puzzle)| puzzle.is_solvable()).unwrap()
}

fn announced(events: &[Event]) -> impl DoubleEndedIterator<Item = &Solution> {
    events.iter().filter_map(|event| if let Event::Improved(best) = event { Some(best) } else { None })
}

#[test]
fn a_route_comes_at_once_and_cancel_ends_with_the_best_so_far() {
    let mut random = Random::new(1);
    for (mix, size) in Mix::all().zip(["6x2", "4x4", "5x3", "5x5", "2x9", "7x6", "3x4"].into_iter().cycle()) {
        let (case, puzzle) = solvable_case(size, mix, &mut random);
        let mut host =
            Recorder::with_flow(
                |events| if announced(events).next().is_some() { Flow::Stop } else { Flow::Continue },
            );
        host.shows_unproven_routes = true;
        host.slices_left.set(SLICES_TO_A_ROUTE);
        let result = block_on(Engine::default().solve(&puzzle, &Options::default(), &host));
        let best =
            result.unwrap_or_else(|stopped| stopped.best).unwrap_or_else(|| panic!("no route for {case:?}"));
        assert!(case.is_goal(&case.after(&best.moves)), "{case:?}");
        assert_eq!(best.length(), case.length(&best.moves));
        let events = host.take_events();
        let last = announced(&events).next_back();
        assert!(best.is_optimal() || last.is_some_and(|last| last.moves == best.moves), "{case:?}");
    }
}

#[test]
fn a_hint_and_the_first_findings_of_a_review_wait_for_no_large_tables() {
    let (engine, mut random) = (Engine::default(), Random::new(2));
    let hardest = ["15,14,1,6/9,11,4,12/0,10,7,3/13,8,5,2", "0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1"];
    let hardest = hardest.into_iter().flat_map(|board| {
        [Metric::Moves, Metric::Pushes].map(|metric| puzzle(board, "blank-last").with_metric(metric))
    });
    let mixed: Vec<_> = Mix::all().step_by(5).map(|mix| solvable_case("4x4", mix, &mut random).1).collect();
    for puzzle in hardest.chain(mixed) {
        let mut host = Recorder::with_fake_clock();
        let hint = Request::Hint { puzzle: puzzle.clone(), last_move: None, tables: TablePolicy::Auto };
        let Ok(Response::Hinted(way)) = host.serve(&engine, hint) else { panic!("no hint for {puzzle}") };
        assert!(puzzle.is_solved_by(&way.moves) && way.least_added <= puzzle.metric().length(&way.moves));

        host.shows_unproven_routes = true;
        host.flow = |events| {
            if events.iter().any(|event| matches!(event, Event::Reviewing(_))) {
                Flow::Stop
            } else {
                Flow::Continue
            }
        };
        _ = block_on(engine.review(&puzzle, &way.moves, Extent::EveryStep, &Options::default(), &host));
        let events = host.take_events();
        let first_findings = events.iter().position(|event| matches!(event, Event::Reviewing(_))).unwrap();
        let is_large = |event: &Event| matches!(event, Event::Building { size: TableSize::Large, .. });
        assert!(!events[..first_findings].iter().any(is_large), "{puzzle}");
    }
}

#[test]
fn tables_of_every_kind_share_one_budget() {
    const BUDGET: usize = 4_500_000;
    let (engine, mut random) = (Engine::new(Limits { tables: BUDGET, ..Limits::MODEST }), Random::new(3));
    let mut most_held = 0;
    for (mix, size) in Mix::all().zip(["4x4", "3x3", "5x3", "2x7", "4x3"].into_iter().cycle()).step_by(3) {
        let (case, puzzle) = solvable_case(size, mix, &mut random);
        let host = Recorder::default();
        host.slices_left.set(150);
        _ = block_on(engine.solve(&puzzle, &Options::default(), &host));
        let is_large = |event: &Event| matches!(event, Event::Building { size: TableSize::Large, .. });
        assert!(!host.take_events().iter().any(is_large), "{case:?}");
        // The tables that a search starts with are its due, so only those may go beyond the budget.
        let alone = Engine::default();
        block_on(alone.prepare(&puzzle, TablePolicy::Small, &Recorder::default())).unwrap();
        let (held, due) = (engine.table_manager.bytes_held(), alone.table_manager.bytes_held());
        assert!(held <= BUDGET.max(2 * due), "{held} bytes after {case:?}");
        most_held = most_held.max(held);
    }
    assert!(most_held > BUDGET / 2);
}

#[test]
fn a_goal_for_one_row_of_twelve_cells_is_proven_in_few_nodes() {
    let reader = crate::PuzzleReader::new().with_goal("1,2,3,4,5,6/?,?,?,?,?,?").unwrap();
    let puzzle = reader.read_one("6,1,9,11,3,4/8,5,0,10,2,7").unwrap().puzzle;
    let solution = block_on(Engine::default().solve(&puzzle, &SMALL, &Recorder::default())).unwrap().unwrap();
    assert!(solution.is_optimal() && solution.nodes < 1_000_000, "{solution:?}");
}
