use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::harness::*;
use super::oracle::Oracle;
use crate::engine::study::*;
use crate::engine::{Engine, Request, Response, TablePolicy};
use crate::puzzle::{Move, Puzzle, Random, Tile};

fn ask(engine: &Engine, puzzle: &Puzzle, question: Question) -> Finding {
    let request = Request::Study { puzzle: puzzle.clone(), tables: TablePolicy::Small, question };
    let Ok(Response::Found(finding)) = Recorder::default().serve(engine, request) else {
        panic!("no finding")
    };
    finding
}

fn run(engine: &Engine, puzzle: &Puzzle, method: Method, memory: usize) -> Effort {
    let Finding::Effort(effort) = ask(engine, puzzle, Question::Run(Run::new(method, memory, None))) else {
        panic!()
    };
    effort
}

fn route(effort: &Effort) -> &[Move] {
    let Some(Ending::Route(route)) = &effort.ending else { panic!("{effort:?}") };
    route
}

#[test]
fn every_method_finds_the_length_that_breadth_first_search_gives() {
    let (engine, mut random) = (Engine::default(), Random::new(1));
    for (size, depth, stride) in
        [("2x2", 99, 1), ("2x3", 99, 7), ("3x3", 99, 9001), ("4x3", 14, 997), ("4x4", 11, 401)]
    {
        let goal = random_goal(size.parse().unwrap(), &mut random);
        for (board, distance) in Oracle::to_depth(&goal, depth).positions(stride).chain([(goal.clone(), 0)]) {
            for method in Method::all().filter(|method| method.is_optimal()) {
                if method == Method::IterativeDeepening && distance > 22 {
                    continue;
                }
                let effort = run(&engine, &between(&board, &goal), method, 100_000_000);
                assert_eq!(board.after_all(route(&effort)).as_ref(), Some(&goal));
                assert_eq!(route(&effort).len(), distance, "{method:?}: {board} to {goal}");
            }
        }
    }
}

#[test]
fn the_other_methods_reach_the_goal_with_a_true_lower_bound_and_keep_to_their_weight() {
    let (engine, goal) = (Engine::default(), blank_last("3x3"));
    let mut longer = 0;
    for (board, distance) in Oracle::new(&goal).positions(9001).chain([(goal.clone(), 0)]) {
        let runs = [Method::DepthFirst, Method::Greedy(Heuristic::Manhattan)]
            .map(|method| Run::new(method, 100_000_000, None));
        let weighted = [1.0, 1.3, 2.0, 1e9].map(|weight| Run {
            method: Method::WeightedAStar(Heuristic::Manhattan),
            weight,
            ..runs[0]
        });
        for run in runs.into_iter().chain(weighted) {
            let Finding::Effort(effort) = ask(&engine, &between(&board, &goal), Question::Run(run)) else {
                panic!()
            };
            let length = route(&effort).len();
            assert_eq!(board.after_all(route(&effort)).as_ref(), Some(&goal));
            assert!(effort.bound <= distance && effort.bound % 2 == distance % 2, "{run:?}: {board}");
            if run.method == Method::WeightedAStar(Heuristic::Manhattan) {
                assert!(length as f64 <= run.weight * distance as f64, "{run:?}: {board}");
                assert!(run.weight > 1.0 || effort.bound == length, "a weight of 1 proves its route");
            }
            longer += usize::from(length > distance);
        }
    }
    assert!(longer > 40, "only {longer} routes were longer than the shortest");
}

#[test]
fn the_other_methods_stop_within_their_memory() {
    let goal = blank_last("7x7");
    let puzzle = between(&Random::new(1).board(&goal), &goal);
    for method in Method::all().filter(|method| !method.is_optimal() && method.is_basic()) {
        let effort = run(&Engine::default(), &puzzle, method, 1_000_000);
        assert!(effort.ending == Some(Ending::OutOfMemory) && effort.held.bytes <= 1_000_000, "{method:?}");
    }
}

/// Russell and Norvig's example has 52 nodes besides the start, at a depth of 5.
#[test]
fn a_summary_has_the_means_of_the_solved_boards() {
    let mut summary = Summary::default();
    assert_eq!((summary.length(), summary.branching_factor()), (None, None));
    summary.add(Some(5), 53, 1.0);
    summary.add(None, 1000, 9.0);
    summary.add(Some(0), 1, 0.0);
    assert_eq!((summary.boards(), summary.solved()), (3, 2));
    assert_eq!((summary.length(), summary.nodes(), summary.seconds()), (Some(2.5), Some(27.0), Some(0.5)));
    assert!((summary.branching_factor().unwrap() - 1.92).abs() < 0.005);
}

/// Korf (1985), boards 79, 12 and 42.
#[test]
fn manhattan_distance_generates_exactly_korfs_nodes() {
    for (board, length, nodes) in [
        ("0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15", 42, 540_860),
        ("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", 45, 546_344),
        ("4 5 7 2 9 14 12 13 0 3 6 11 8 1 15 10", 42, 877_823),
    ] {
        let effort =
            run(&Engine::default(), &puzzle(board, "blank-first"), Method::Ida(Heuristic::Manhattan), 0);
        assert_eq!((route(&effort).len(), effort.nodes), (length, nodes));
    }
}

#[test]
fn a_closed_table_stops_within_its_budget_and_gives_a_true_lower_bound() {
    let puzzle = puzzle("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2", "blank-last");
    for method in Method::all().filter(|method| {
        method.has_closed_table() && method.is_optimal() && method.heuristic() != Some(Heuristic::Tables)
    }) {
        for memory in [1_000_000, 1_500_000, 2_200_000] {
            let effort = run(&Engine::default(), &puzzle, method, memory);
            assert_eq!(effort.ending, Some(Ending::OutOfMemory));
            assert!((memory / 4..=memory).contains(&effort.held.bytes), "{method:?}: {:?}", effort.held);
            assert!((10..=52).contains(&effort.bound));
        }
    }
}

#[test]
fn a_method_without_tables_or_time_says_so() {
    let (engine, goal) = (Engine::default(), blank_last("6x6"));
    let puzzle = between(&Random::new(1).board(&goal), &goal);
    assert_eq!(run(&engine, &puzzle, Method::Ida(Heuristic::Tables), 0).ending, Some(Ending::NoTables));
    let hurried =
        ask(&engine, &puzzle, Question::Run(Run::new(Method::Ida(Heuristic::Manhattan), 0, Some(0.0))));
    assert!(matches!(hurried, Finding::Effort(Effort { ending: Some(Ending::OutOfTime), .. })));
}

fn count(engine: &Engine, puzzle: &Puzzle, length: usize) -> Routes {
    let Finding::Routes(routes) = ask(engine, puzzle, Question::Count { length, time_limit: None }) else {
        panic!()
    };
    assert!(routes.is_complete);
    routes
}

#[test]
fn the_shortest_routes_of_the_eight_puzzle_add_up_to_reinefelds_figure() {
    let (engine, goal) = (Engine::default(), blank_last("3x3"));
    let oracle = Oracle::new(&goal);
    let mut sum = 0;
    for (board, distance) in oracle.positions(1).filter(|&(_, distance)| distance > 0) {
        let routes = count(&engine, &between(&board, &goal), distance).count;
        assert_eq!(routes, oracle.shortest_routes(&board), "{board}");
        sum += routes;
    }
    assert_eq!(sum, 500_880);
}

/// Here the solver prunes duplicates, which counting must not.
#[test]
fn shortest_routes_are_all_counted_and_listed_on_larger_boards() {
    let (engine, mut random) = (Engine::default(), Random::new(2));
    for size in ["5x2", "4x4", "5x5"] {
        let goal = random_goal(size.parse().unwrap(), &mut random);
        let oracle = Oracle::to_depth(&goal, if size == "5x2" { 24 } else { 12 });
        let has_several = |(board, _): &(_, _)| oracle.shortest_routes(board) > 1;
        for (board, distance) in oracle.positions(3).filter(has_several).take(60).chain([(goal.clone(), 0)]) {
            let Routes { count, examples, .. } = count(&engine, &between(&board, &goal), distance);
            assert_eq!(count, oracle.shortest_routes(&board), "{board} to {goal}");
            assert_eq!(examples.iter().collect::<HashSet<_>>().len() as u64, count);
            assert!(
                examples
                    .iter()
                    .all(|route| route.len() == distance && board.after_all(route).unwrap() == goal)
            );
        }
    }
}

fn explain(engine: &Engine, puzzle: &Puzzle, route: &[Move]) -> Vec<Estimates> {
    let Finding::Estimates(estimates) = ask(engine, puzzle, Question::Explain { route: route.to_vec() })
    else {
        panic!()
    };
    estimates
}

#[test]
fn explained_estimates_are_those_of_the_searches_and_never_too_high() {
    let (engine, mut random) = (Engine::default(), Random::new(3));
    for size in ["3x3", "4x3", "2x5", "4x4"].repeat(3) {
        let goal = random_goal(size.parse().unwrap(), &mut random);
        let puzzle = between(&random.board(&goal), &goal);
        let route = Recorder::default().solve(&engine, &puzzle, SMALL).moves;
        let explained = explain(&engine, &puzzle, &route);
        assert_eq!(explained.len(), route.len() + 1);
        for (place, (position, estimates)) in puzzle.along(&route).zip(explained).enumerate() {
            for view in &estimates.views {
                let mut tiles: Vec<_> = view.iter().flat_map(|group| group.tiles.clone()).collect();
                tiles.sort_unstable();
                assert!(tiles.into_iter().eq(1..goal.cells().len() as u8));
            }
            for method in Heuristic::ALL {
                assert!(
                    estimates.of(method).unwrap() <= route.len() - place,
                    "{method:?}: {}",
                    position.start()
                );
                if place.is_multiple_of(10) {
                    assert_eq!(
                        estimates.of(method),
                        Some(trace(&engine, &position, method, Cursor::default()).start_estimate)
                    );
                }
            }
        }
    }
}

#[test]
fn a_conflict_counts_the_tiles_that_must_leave_and_not_the_pairs() {
    let estimates = explain(&Engine::default(), &puzzle("3 2 1/4 5 6/8 7 0", "blank-last"), &[]).remove(0);
    let row = |tiles: &[u8], must_leave| Conflict {
        is_row: true,
        tiles: tiles.iter().copied().map(Tile::numbered).collect(),
        must_leave,
    };
    assert_eq!(estimates.conflicts, [row(&[3, 2, 1], 2), row(&[8, 7], 1)]);
    assert_eq!(Heuristic::ALL.map(|method| estimates.of(method).unwrap())[..3], [4, 6, 12]);
}

fn trace(engine: &Engine, puzzle: &Puzzle, heuristic: Heuristic, from: Cursor) -> Trace {
    let Finding::Trace(Some(trace)) = ask(engine, puzzle, Question::Trace { heuristic, from }) else {
        panic!()
    };
    trace
}

/// The textbook's recursion. Returns whether it met the goal.
fn descend(at: &Puzzle, branch: &mut Vec<Move>, bound: usize, visits: &mut Vec<Visit>) -> bool {
    let undo = branch.last().map(|last| last.opposite());
    Move::ALL.into_iter().filter(|&step| Some(step) != undo).any(|step| {
        let Some(child) = at.after(step) else { return false };
        branch.push(step);
        let (g, h) = (branch.len(), child.manhattan());
        visits.push(Visit { g, h, last_move: step });
        let is_found = h == 0 || g + h <= bound && descend(&child, branch, bound, visits);
        branch.pop();
        is_found
    })
}

/// Every iteration's bound and visits, and the route at the end.
fn watch(engine: &Engine, puzzle: &Puzzle, method: Heuristic) -> (Vec<(usize, Vec<Visit>)>, Vec<Move>) {
    let (mut iterations, mut visits) = (Vec::new(), Vec::new());
    loop {
        let stretch = trace(
            engine,
            puzzle,
            method,
            Cursor { iteration: iterations.len(), visits: visits.len() as u64 },
        );
        visits.extend(stretch.visits);
        if stretch.sequel != Sequel::MoreVisits {
            iterations.push((stretch.bound, std::mem::take(&mut visits)));
        }
        if let Sequel::Route(route) = stretch.sequel {
            return (iterations, route);
        }
    }
}

#[test]
fn the_watched_search_is_the_textbooks_visit_for_visit() {
    let (engine, mut random, goal) = (Engine::default(), Random::new(4), blank_last("3x3"));
    let boards = std::iter::repeat_with(|| random.board(&goal)).take(60);
    for board in boards.chain(["8 6 7/2 5 4/3 0 1", "1 2 3/4 5 6/7 0 8"].map(|text| text.parse().unwrap())) {
        let puzzle = between(&board, &goal);
        let (iterations, route) = watch(&engine, &puzzle, Heuristic::Manhattan);
        assert!(puzzle.is_solved_by(&route));
        for (bound, watched) in iterations {
            let mut visits = Vec::new();
            assert_eq!(descend(&puzzle, &mut Vec::new(), bound, &mut visits), bound == route.len());
            assert!(watched == visits, "{board} under {bound}");
        }
    }
}

#[test]
fn each_watched_visit_has_the_estimate_of_the_position_that_its_branch_leads_to() {
    let (engine, goal) = (Engine::default(), blank_last("4x3"));
    let puzzle = between(&goal.after_all(&wander(&goal, 60, &mut Random::new(5))).unwrap(), &goal);
    for method in Heuristic::ALL {
        let mut branch = Vec::new();
        for visit in watch(&engine, &puzzle, method).0.pop().unwrap().1.into_iter().take(200) {
            branch.truncate(visit.g - 1);
            branch.push(visit.last_move);
            assert_eq!(
                explain(&engine, &puzzle, &branch)[visit.g].of(method),
                Some(visit.h),
                "{method:?} {branch:?}"
            );
        }
    }
}

/// A* from a priority queue and a map, with the ties and the counting that the guide describes.
fn plain_a_star(start: &Puzzle, h: impl Fn(&Puzzle) -> usize) -> (usize, u64) {
    let (mut nodes, mut least) =
        (vec![(start.clone(), 0, None)], HashMap::from([(start.start().clone(), 0)]));
    let (mut open, mut generated) = (BinaryHeap::from([(Reverse(h(start)), 0)]), 1);
    loop {
        let (at, g, last): (Puzzle, usize, Option<Move>) = nodes[open.pop().unwrap().1].clone();
        if at.is_solved() {
            return (g, generated);
        }
        for step in Move::ALL
            .into_iter()
            .filter(|step| least[at.start()] == g && Some(step.opposite()) != last)
            .collect::<Vec<_>>()
        {
            let Some(child) = at.after(step) else { continue };
            generated += 1;
            if least.get(child.start()).is_none_or(|&known| g + 1 < known) {
                least.insert(child.start().clone(), g + 1);
                open.push((Reverse(g + 1 + h(&child)), nodes.len()));
                nodes.push((child, g + 1, Some(step)));
            }
        }
    }
}

/// Twice the fewest tiles to take out of each row and column, so that those at home in it are in order.
fn conflicts(puzzle: &Puzzle) -> usize {
    let (shape, homes, blank) = (puzzle.shape(), puzzle.homes(), puzzle.start().blank());
    let lines_of = |cell| [(true, shape.row(cell)), (false, shape.column(cell))];
    let must_leave = |line| {
        let own = (0..shape.cells()).filter(|&cell| {
            cell != blank && [cell, homes[cell].into()].iter().all(|&cell| lines_of(cell).contains(&line))
        });
        let own: Vec<_> = own.map(|cell| homes[cell]).collect();
        let stay = |staying: &u32| {
            (0..own.len()).filter(|place| staying >> place & 1 == 1).map(|place| own[place]).is_sorted()
        };
        own.len() - (0..1 << own.len()).filter(stay).map(u32::count_ones).max().unwrap() as usize
    };
    2 * (0..shape.cells())
        .flat_map(lines_of)
        .collect::<HashSet<_>>()
        .into_iter()
        .map(must_leave)
        .sum::<usize>()
}

#[test]
fn a_star_has_the_counts_of_a_plain_implementation_with_each_heuristic() {
    let (engine, mut random) = (Engine::default(), Random::new(6));
    for size in ["3x3", "3x2", "4x3", "4x4"].repeat(5) {
        let goal = random_goal(size.parse().unwrap(), &mut random);
        let puzzle = random.walk(&between(&goal, &goal), 18);
        let heuristics: [fn(&Puzzle) -> usize; 3] = [
            |at| at.distances().iter().filter(|&&distance| distance > 0).count(),
            Puzzle::manhattan,
            |at| at.manhattan() + conflicts(at),
        ];
        for (heuristic, h) in Heuristic::ALL.into_iter().zip(heuristics) {
            let effort = run(&engine, &puzzle, Method::AStar(heuristic), 100_000_000);
            assert_eq!(
                (route(&effort).len(), effort.nodes),
                plain_a_star(&puzzle, h),
                "{heuristic:?}: {} to {goal}",
                puzzle.start()
            );
        }
    }
}

/// Depth-limited search. Returns whether it met the goal.
fn limited(at: &Puzzle, last: Option<Move>, limit: usize, nodes: &mut u64) -> bool {
    at.is_solved()
        || limit > 0
            && Move::ALL.into_iter().filter(|step| Some(step.opposite()) != last).any(|step| {
                at.after(step).is_some_and(|child| {
                    *nodes += 1;
                    limited(&child, Some(step), limit - 1, nodes)
                })
            })
}

#[test]
fn iterative_deepening_has_the_textbooks_counts_and_needs_no_memory() {
    let (engine, mut random) = (Engine::default(), Random::new(7));
    for size in ["3x3", "2x3", "4x4", "6x6"].repeat(3) {
        let goal = random_goal(size.parse().unwrap(), &mut random);
        let (puzzle, mut nodes) = (random.walk(&between(&goal, &goal), 10), 1);
        let length = (0..).position(|limit| limited(&puzzle, None, limit, &mut nodes)).unwrap();
        let effort = run(&engine, &puzzle, Method::IterativeDeepening, 0);
        assert_eq!((route(&effort).len(), effort.nodes), (length, nodes), "{} to {goal}", puzzle.start());
    }
}
