use super::harness::*;
use super::oracle::Oracle;
use crate::engine::{ALWAYS_PROVEN_CELLS, Engine, Event, Flow, Options, Request, Response, Solution};
use crate::puzzle::{Puzzle, Random, Shape};
use crate::search::beam::{Beam, BeamStatus};
use crate::search::{Task, reduce};

/// Every route announced and then the result, each checked against the rules and against the one before.
fn routes(host: &Recorder, engine: &Engine, puzzle: &Puzzle, time_limit: Option<f64>) -> Vec<Solution> {
    let result = pollster::block_on(engine.solve(puzzle, &Options { time_limit, ..SMALL }, host));
    let announced = |event| match event {
        Event::Improved(solution) | Event::OutOfTime(solution) => Some(solution),
        _ => None,
    };
    let mut solutions: Vec<_> = host.take_events().into_iter().filter_map(announced).collect();
    solutions.push(result.unwrap_or_else(|stopped| stopped.best).unwrap());
    for Solution { moves, lower_bound, .. } in &solutions {
        assert_eq!(puzzle.start().after_all(moves).as_ref(), Some(puzzle.goal()));
        assert!(*lower_bound <= moves.len() && lower_bound % 2 == moves.len() % 2, "{}", puzzle.start());
    }
    assert!(solutions.is_sorted_by(|a, b| a.moves.len() >= b.moves.len() && a.lower_bound <= b.lower_bound));
    solutions
}

fn large_shapes() -> impl Iterator<Item = Shape> {
    Shape::all().filter(|shape| shape.cells() > ALWAYS_PROVEN_CELLS)
}

#[test]
fn every_large_shape_gets_a_route_and_a_lower_bound() {
    let (engine, mut random) = (Engine::default(), Random::new(1));
    for shape in large_shapes() {
        let goal = random_goal(shape, &mut random);
        let puzzle = between(&random.board(&goal), &goal);
        routes(&Recorder::default(), &engine, &puzzle, Some(0.05));
    }
}

#[test]
fn a_lightly_shuffled_board_of_any_shape_is_proven() {
    let (engine, mut random) = (Engine::default(), Random::new(2));
    for shape in large_shapes() {
        let goal = random_goal(shape, &mut random);
        for (board, distance) in Oracle::to_depth(&goal, 8).positions(50).take(2) {
            assert_eq!(shortest(&engine, &between(&board, &goal)), distance, "{board} to {goal}");
        }
    }
}

/// Korf and Felner (2002), boards 1 and 2.
#[test]
fn routes_get_shorter_and_lower_bounds_rise_but_never_past_a_published_length() {
    let has_gained = |events: &[Event]| {
        let improved = events
            .iter()
            .filter_map(|event| if let Event::Improved(gain) = event { Some(gain) } else { None });
        let mut gaps = improved.map(|gain| gain.moves.len() - gain.lower_bound);
        if gaps.any(|gap| gap <= 20) { Flow::Stop } else { Flow::Continue }
    };
    for (board, length) in [
        ("14 5 9 2 18 8 23 19 12 17 15 0 10 20 4 6 11 21 1 7 24 3 16 22 13", 95),
        ("16 5 1 12 6 24 17 9 2 22 4 10 13 18 19 20 0 23 7 21 15 11 8 3 14", 96),
    ] {
        let puzzle = puzzle(board, "blank-first");
        let solutions = routes(&Recorder::with_flow(has_gained), &Engine::default(), &puzzle, None);
        let (first, last) = (&solutions[0], solutions.last().unwrap());
        assert!(first.lower_bound < last.lower_bound && last.lower_bound <= length);
        assert!(first.moves.len() > last.moves.len() && last.moves.len() >= length);
    }
}

/// A board that no first route proves.
fn five_by_four() -> Puzzle {
    let goal = blank_last("5x4");
    between(&goal.after_all(&wander(&goal, 200, &mut Random::new(3))).unwrap(), &goal)
}

#[test]
fn at_the_time_limit_the_best_route_is_the_result() {
    let (host, puzzle) = (Recorder::default(), five_by_four());
    let request =
        Request::Solve { puzzle: puzzle.clone(), options: Options { time_limit: Some(0.0), ..SMALL } };
    let Ok(Response::Solved(best)) = host.serve(&Engine::default(), request) else { panic!("no route") };
    assert!(puzzle.is_solved_by(&best.moves) && !best.is_optimal());
    assert_eq!(host.take_events().pop(), Some(Event::OutOfTime(best)));
}

#[test]
fn keep_going_takes_the_search_past_its_limit_to_the_proof() {
    let (engine, puzzle) = (Engine::default(), five_by_four());
    let host = Recorder::with_flow(|events| {
        if let Some(Event::OutOfTime(_)) = events.last() { Flow::KeepGoing } else { Flow::Continue }
    });
    let proven = host.solve(&engine, &puzzle, Options { time_limit: Some(0.0), ..SMALL });
    let out_of_time = |event| if let Event::OutOfTime(best) = event { Some(best) } else { None };
    let at_the_limit: Vec<_> = host.take_events().into_iter().filter_map(out_of_time).collect();
    assert_eq!(at_the_limit.len(), 1);
    assert!(at_the_limit[0].moves.len() > proven.moves.len());
    assert_eq!(proven.moves.len(), shortest(&engine, &between(puzzle.goal(), puzzle.start())));
}

fn solves_row_by_row(puzzle: &Puzzle) -> bool {
    let task = Task::canonical(puzzle);
    puzzle.start().after_all(&task.original_route(&reduce(&task))).as_ref() == Some(puzzle.goal())
}

/// Every goal is one of these, mirrored or transposed.
#[test]
fn row_by_row_solves_every_position_up_to_nine_cells() {
    let goals = ["0 1/2 3", "0 1/2 3/4 5", "1 2/0 3/4 5", "0 1/2 3/4 5/6 7", "1 2/0 3/4 5/6 7"];
    for goal in goals.into_iter().chain(["0 1 2/3 4 5/6 7 8", "1 0 2/3 4 5/6 7 8", "1 2 3/4 0 5/6 7 8"]) {
        let goal = goal.parse().unwrap();
        for (board, _) in Oracle::new(&goal).positions(1) {
            assert!(solves_row_by_row(&between(&board, &goal)), "{board} to {goal}");
        }
    }
}

#[test]
fn row_by_row_solves_every_shape_with_any_goal() {
    let mut random = Random::new(4);
    for shape in Shape::all().flat_map(|shape| [shape; 8]) {
        let goal = random_goal(shape, &mut random);
        let board = random.board(&goal);
        assert!(solves_row_by_row(&between(&board, &goal)), "{board} to {goal}");
    }
}

/// Korf and Felner (2002), board 2, needs 96 moves.
#[test]
fn a_beam_in_many_parts_finds_a_route_that_does_not_depend_on_the_threads_at_work() {
    let puzzle = puzzle("16 5 1 12 6 24 17 9 2 22 4 10 13 18 19 20 0 23 7 21 15 11 8 3 14", "blank-first");
    let task = Task::canonical(&puzzle);
    let routes = [1, 3].map(|threads| {
        let mut beam = Beam::new(&task, 20_000, 200, 3).unwrap();
        loop {
            match beam.step(20_000, threads) {
                BeamStatus::Searching => assert!(beam.width() <= 23_000),
                BeamStatus::Found(route) => break task.original_route(&route),
                BeamStatus::Failed => panic!("the beam died out"),
            }
        }
    });
    assert!(puzzle.is_solved_by(&routes[0]) && (96..=102).contains(&routes[0].len()));
    assert_eq!(routes[0], routes[1]);
}

#[test]
fn each_assistant_finds_its_own_route_to_the_goal() {
    let goal = blank_last("6x6");
    let puzzle = between(&Random::new(5).board(&goal), &goal);
    let routes = [1, 2, 3].map(|view| {
        let request = Request::Assist { puzzle: puzzle.clone(), view, time_limit: Some(20.0) };
        let response = Recorder::with_fake_clock().serve(&Engine::default(), request);
        let Ok(Response::Solved(best)) = response else { panic!("no route") };
        assert!(
            puzzle.is_solved_by(&best.moves)
                && (puzzle.manhattan()..best.length()).contains(&best.lower_bound)
        );
        best.moves
    });
    assert!(routes[0] != routes[1] && routes[1] != routes[2] && routes[0] != routes[2]);
}
