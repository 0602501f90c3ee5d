//! A program written for the first release of the library. It must go on compiling unchanged.

use std::collections::{HashMap, VecDeque};
use std::error::Error;
use std::thread;
use std::time::Duration;

use slidestar::{Board, BoardError, Goal, Move, ReadError, Shape, Solution, Solver};

const MOVES: [Move; 4] = [Move::Up, Move::Left, Move::Right, Move::Down];

/// Korf and Felner (2002), board 2. It is 96 moves from `Goal::BlankFirst`, and its proof takes hours.
const NINETY_SIX: &str = "16 5 1 12 6 24 17 9 2 22 4 10 13 18 19 20 0 23 7 21 15 11 8 3 14";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn shape(columns: usize, rows: usize) -> Shape {
    Shape::new(columns, rows).unwrap()
}

/// Every position within `depth` moves of the goal with its distance, nearest first.
fn breadth_first(goal: &Board, depth: usize) -> Vec<(Board, usize)> {
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([goal.clone()]);
    let mut found = Vec::new();
    while let Some(position) = queue.pop_front() {
        let distance = distances[&position];
        for next in MOVES.into_iter().filter_map(|step| position.after(step)) {
            if distance < depth && !distances.contains_key(&next) {
                distances.insert(next.clone(), distance + 1);
                queue.push_back(next);
            }
        }
        found.push((position, distance));
    }
    found
}

/// About `count` positions, spread evenly and starting from the furthest.
fn sample(positions: &[(Board, usize)], count: usize) -> impl Iterator<Item = &(Board, usize)> {
    positions.iter().rev().step_by(positions.len().div_ceil(count))
}

/// Solves a solvable board, and replays the route.
fn solve(solver: &Solver, start: &Board, goal: &Goal) -> Solution {
    let solution = solver.solve(start, goal).unwrap().unwrap_or_else(|| panic!("no route for {start}"));
    assert_eq!(start.after_all(&solution.moves), Some(goal.board(start.shape()).unwrap()), "{start}");
    solution
}

fn assert_shortest(solver: &Solver, start: &Board, goal: &Goal, distance: usize) {
    let solution = solve(solver, start, goal);
    assert_eq!((solution.moves.len(), solution.lower_bound), (distance, distance), "{start} to {goal}");
    assert!(solution.is_optimal());
}

#[test]
fn routes_are_as_short_as_breadth_first_search_finds() {
    let solver = Solver::new();
    for shape in [shape(2, 2), shape(3, 2), shape(2, 3), shape(4, 2), shape(3, 3)] {
        let mut cells: Vec<u8> = (0..shape.cells() as u8).rev().collect();
        cells.rotate_right(2);
        let custom = Goal::Board(Board::new(shape, &cells).unwrap());
        for goal in [Goal::BlankLast, Goal::BlankFirst, Goal::Spiral, custom] {
            let positions = breadth_first(&goal.board(shape).unwrap(), usize::MAX);
            for (start, distance) in sample(&positions, 60) {
                assert_shortest(&solver, start, &goal, *distance);
            }
        }
    }
}

#[test]
fn lightly_shuffled_large_boards_are_proven() {
    let solver = Solver::default().with_time_limit(None);
    for shape in [shape(4, 3), shape(4, 4), shape(5, 5), shape(2, 10), shape(10, 10)] {
        let positions = breadth_first(&Goal::BlankLast.board(shape).unwrap(), 10);
        for (start, distance) in sample(&positions, 10) {
            assert_shortest(&solver, start, &Goal::BlankLast, *distance);
        }
    }
}

#[test]
fn a_solved_board_needs_no_moves() {
    assert_shortest(&Solver::new(), &board("1 2 3/8 0 4/7 6 5"), &Goal::Spiral, 0);
}

/// The 360 positions that are reached, and these 360, are all the 6! that there are.
#[test]
fn boards_that_cannot_reach_the_goal_have_no_solution() {
    let solver = Solver::new();
    let unsolvable = breadth_first(&board("2 1 3/4 5 0"), usize::MAX);
    assert_eq!(unsolvable.len(), 360);
    for (start, _) in unsolvable {
        assert_eq!(solver.solve(&start, &Goal::BlankLast), Ok(None), "{start}");
    }
    assert_eq!(solver.solve(&board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"), &Goal::BlankLast), Ok(None));
}

#[test]
fn a_goal_of_another_shape_is_an_error() {
    let goal = Goal::Board(board("1 2/3 4/5 0"));
    let error = Solver::new().solve(&board("1 2 3/4 5 0"), &goal).unwrap_err();
    assert_eq!(error, BoardError::GoalShape { board: shape(3, 2), goal: shape(2, 3) });
    assert_eq!(error.to_string(), "the board is 3x2 but the goal is 2x3");
    assert_eq!(goal.board(shape(3, 2)), Err(error));
}

#[test]
fn a_time_limit_gives_a_route_and_a_lower_bound_on_either_side_of_the_shortest() {
    for limit in [Duration::ZERO, Duration::from_millis(50)] {
        let solver = Solver::new().with_time_limit(Some(limit));
        let solution = solve(&solver, &board(NINETY_SIX), &Goal::BlankFirst);
        assert!((1..96).contains(&solution.lower_bound) && solution.moves.len() >= 96, "{solution:?}");
        assert!(!solution.is_optimal());
    }
}

/// Board 79 of Korf (1985).
#[test]
fn a_time_limit_does_not_apply_up_to_sixteen_cells() {
    let solver = Solver::new().with_time_limit(Some(Duration::ZERO));
    let solution = solve(&solver, &board("0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15"), &Goal::BlankFirst);
    assert_eq!((solution.moves.len(), solution.lower_bound), (42, 42));
    assert!(solution.nodes > 42 && solution.seconds > 0.0, "{solution:?}");
}

/// The threads start together, so they all ask for tables that are not built yet.
#[test]
fn one_solver_serves_several_threads() {
    let solver = Solver::new();
    let positions = breadth_first(&Goal::BlankLast.board(shape(3, 3)).unwrap(), usize::MAX);
    thread::scope(|scope| {
        for share in positions.chunks(positions.len() / 4) {
            scope.spawn(|| {
                for (start, distance) in sample(share, 50) {
                    assert_shortest(&solver, start, &Goal::BlankLast, *distance);
                }
            });
        }
    });
    let moved = thread::spawn(move || solve(&solver, &board("1 2/0 3"), &Goal::BlankLast));
    assert_eq!(moved.join().unwrap().moves, [Move::Right]);
}

#[test]
fn a_move_names_the_direction_of_the_blank() {
    let start = board("1 2 3/4 0 5/6 7 8");
    for (step, letter, after) in [
        (Move::Up, "u", "1,0,3/4,2,5/6,7,8"),
        (Move::Left, "l", "1,2,3/0,4,5/6,7,8"),
        (Move::Right, "r", "1,2,3/4,5,0/6,7,8"),
        (Move::Down, "d", "1,2,3/4,7,5/6,0,8"),
    ] {
        assert_eq!(step.to_string(), letter);
        assert_eq!(start.after(step).unwrap().to_string(), after);
        assert_eq!(start.after_all(&[step, step.opposite()]).as_ref(), Some(&start));
        assert_eq!(start.after_all(&[step, step]), None, "the blank would leave the board");
    }
}

#[test]
fn a_board_is_made_from_cells_rows_or_text() {
    let made = Board::new(shape(3, 2), &[4, 1, 2, 5, 0, 3]).unwrap();
    let rows = vec![vec![4, 1, 2], vec![5, 0, 3]];
    assert_eq!(made.cells(), [4, 1, 2, 5, 0, 3]);
    assert_eq!((made.shape().columns(), made.shape().rows(), made.shape().cells()), (3, 2, 6));
    assert_eq!(made.to_string(), "4,1,2/5,0,3");
    assert_eq!(board("4 1 2\n5 x 3"), made);
    assert_eq!(Board::try_from(rows.clone()).as_ref(), Ok(&made));
    assert_eq!(Vec::<Vec<u8>>::from(made), rows);
}

#[test]
fn goals_and_shapes_are_read_from_the_text_that_they_print() {
    for (goal, text, on_three_by_three) in [
        (Goal::default(), "blank-last", "1,2,3/4,5,6/7,8,0"),
        (Goal::BlankFirst, "blank-first", "0,1,2/3,4,5/6,7,8"),
        (Goal::Spiral, "spiral", "1,2,3/8,0,4/7,6,5"),
        (Goal::Board(board("876543210")), "8,7,6/5,4,3/2,1,0", "8,7,6/5,4,3/2,1,0"),
    ] {
        assert_eq!(goal.to_string(), text);
        assert_eq!(goal.board(shape(3, 3)).unwrap().to_string(), on_three_by_three);
        assert_eq!(text.parse(), Ok(goal));
    }
    assert_eq!(shape(10, 2).to_string(), "10x2");
    assert_eq!("10x2".parse(), Ok(shape(10, 2)));
}

#[test]
fn a_board_error_holds_what_is_wrong() {
    for (columns, rows) in [(1, 3), (3, 1), (11, 2), (2, 258)] {
        assert_eq!(Shape::new(columns, rows), Err(BoardError::Size { columns, rows }));
    }
    let shape = shape(2, 2);
    assert_eq!(Board::new(shape, &[1, 2, 0]), Err(BoardError::Count { shape, found: 3 }));
    assert_eq!(
        Board::new(shape, &[1, 1, 9, 0]),
        Err(BoardError::Tiles { shape, repeated: vec![(1, 2)], too_large: vec![9], missing: vec![2, 3] })
    );
}

#[test]
fn a_read_error_names_its_cause() {
    let errors: [(ReadError, &str); 5] = [
        ("".parse::<Board>().unwrap_err(), "there is no board"),
        ("1 2 3/4 5 5/7 8 0".parse::<Board>().unwrap_err(), "5 appears twice"),
        ("upside-down".parse::<Goal>().unwrap_err(), "blank-last, blank-first, spiral"),
        ("four".parse::<Shape>().unwrap_err(), "COLUMNSxROWS"),
        ("11x2".parse::<Shape>().unwrap_err(), "out of range"),
    ];
    for (error, cause) in errors {
        let error: Box<dyn Error + Send + Sync> = error.into();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_types_can_cross_threads_and_panics() {
    fn crosses<T: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe>(_: T) {}
    crosses((Solver::default(), Goal::default(), Move::Up, shape(2, 2), board("1 2/3 0")));
    crosses((Solver::new().solve(&board("1 2/3 0"), &Goal::BlankLast), "".parse::<Board>()));
}
