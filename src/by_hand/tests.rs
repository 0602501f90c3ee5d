use std::collections::HashSet;

use super::{Aim, Manoeuvre, Plan, Reason};
use crate::puzzle::{Board, Goal, Move, Puzzle, Random, Rules, Shape, Tile};

fn random_puzzle(shape: Shape, goal: &Goal, random: &mut Random) -> Puzzle {
    Puzzle::new(random.board(&goal.board(shape).unwrap()), goal).unwrap()
}

/// Replays the plan, and checks all that a lesson says of it.
fn checked_plan(puzzle: &Puzzle) -> Plan {
    let plan = Plan::new(puzzle, None).unwrap();
    let (mut board, mut fixed) = (puzzle.start().clone(), Vec::new());
    let mut visited = HashSet::from([board.clone()]);
    for stage in &plan.stages {
        for place in stage.moves.clone() {
            let moved = board.slide(plan.moves[place]).unwrap();
            assert!(!fixed.contains(&moved), "{puzzle:?}");
            if let (_, Manoeuvre::Carry(carry)) = plan.at(place).unwrap() {
                assert_ne!(carry.held(), Some(moved), "{puzzle:?}");
            }
            // The page finds the place on a route from the position.
            assert!(visited.insert(board.clone()), "{puzzle:?}");
        }
        let is_home = |&tile: &Tile| puzzle.accepts(board.cell_of(tile).unwrap(), tile);
        assert!(stage.tiles.iter().all(is_home), "{puzzle:?}");
        fixed.extend(&stage.tiles);
    }
    assert!(puzzle.is_solved_by(&plan.moves), "{puzzle:?}");
    assert_eq!((visited.len(), fixed.len()), (plan.moves.len() + 1, board.cells().len() - 1));
    plan
}

/// Every position that can reach `goal`, by breadth-first search.
fn positions(goal: &Board) -> HashSet<Board> {
    let (mut found, mut frontier) = (HashSet::from([goal.clone()]), vec![goal.clone()]);
    while !frontier.is_empty() {
        let next = frontier.iter().flat_map(|board| Move::ALL.map(|step| board.after(step)));
        frontier = next.flatten().filter(|board| found.insert(board.clone())).collect();
    }
    found
}

#[test]
fn every_shape_is_solved_toward_any_goal() {
    let mut random = Random::new(1);
    for shape in Shape::all() {
        let any = Goal::Board(random.board(&Goal::BlankLast.board(shape).unwrap()));
        for goal in Goal::NAMED.into_iter().chain([any]) {
            checked_plan(&random_puzzle(shape, &goal, &mut random));
        }
    }
}

#[test]
fn every_position_of_the_small_boards_is_solved() {
    for (columns, rows) in [(2, 2), (3, 2), (2, 3), (4, 2)] {
        for goal in Goal::NAMED {
            for board in positions(&goal.board(Shape::new(columns, rows).unwrap()).unwrap()) {
                checked_plan(&Puzzle::new(board, &goal).unwrap());
            }
        }
    }
}

#[test]
fn an_unsolvable_board_has_no_plan() {
    assert_eq!(
        Plan::new(&Puzzle::new("2,1,3/4,5,0".parse().unwrap(), &Goal::BlankLast).unwrap(), None),
        None
    );
}

#[test]
fn a_random_four_by_four_goes_by_rows_then_columns_in_at_most_150_moves_on_average() {
    let (shape, mut random, mut moves) = (Shape::new(4, 4).unwrap(), Random::new(2), 0);
    let order: [&[u8]; 9] = [&[1], &[2], &[3, 4], &[5], &[6], &[7, 8], &[9, 13], &[10, 14], &[11, 12, 15]];
    for _ in 0..1000 {
        let plan = checked_plan(&random_puzzle(shape, &Goal::BlankLast, &mut random));
        assert!(
            plan.stages
                .iter()
                .map(|stage| stage.tiles.iter().map(|tile| tile.number()).collect::<Vec<_>>())
                .eq(order)
        );
        assert!(plan.stages[8].moves.len() <= 6);
        moves += plan.moves.len();
    }
    assert!(moves <= 150 * 1000, "{moves}");
}

#[test]
fn a_stuck_tile_is_freed_before_the_pair_goes_in() {
    let plan = checked_plan(&Puzzle::new("1,3,2/4,0,5/8,7,6".parse().unwrap(), &Goal::BlankLast).unwrap());
    let reasons = plan.stages[1].steps.iter().filter_map(|step| match step.manoeuvre {
        Manoeuvre::Carry(carry) => Some(carry.reason),
        Manoeuvre::Turn { .. } => None,
    });
    assert!(reasons.eq([Reason::Free, Reason::Park, Reason::LineUp, Reason::Lead, Reason::Finish]));
}

#[test]
fn the_final_turn_names_the_way_that_the_tiles_go() {
    for (board, is_clockwise) in [("1,2/0,3", true), ("1,0/3,2", false)] {
        let plan = checked_plan(&Puzzle::new(board.parse().unwrap(), &Goal::BlankLast).unwrap());
        assert_eq!(plan.stages[0].aim, Aim::Turn([0, 1, 3, 2]));
        assert_eq!(plan.at(0), Some((0, Manoeuvre::Turn { ring: [0, 1, 3, 2], is_clockwise })));
    }
}

#[test]
fn the_plan_from_a_place_on_a_plan_is_the_rest_of_it() {
    let mut random = Random::new(3);
    for shape in Shape::all().filter(|shape| shape.cells() <= 20) {
        let puzzle = random_puzzle(shape, &Goal::Spiral, &mut random);
        let plan = checked_plan(&puzzle);
        for (place, rest) in puzzle.along(&plan.moves).enumerate() {
            assert_eq!(Plan::new(&rest, plan.intent_at(place).as_ref()).unwrap().moves, plan.moves[place..]);
        }
    }
}

/// One move in ten is any move at all, which may take a finished tile from its home.
fn stray_to_the_goal(mut puzzle: Puzzle, random: &mut Random) {
    let mut plan = checked_plan(&puzzle);
    for _ in 0..5000 {
        let Some(&advised) = plan.moves.first() else { return };
        let step = if random.below(10) == 0 { Move::ALL[random.below(4)] } else { advised };
        puzzle = puzzle.after(step).unwrap_or(puzzle);
        plan = Plan::new(&puzzle, plan.intent_at(0).as_ref()).unwrap();
        assert!(puzzle.is_solved_by(&plan.moves));
    }
    panic!("the learner does not arrive: {puzzle:?}");
}

#[test]
fn a_learner_who_strays_still_arrives() {
    let mut random = Random::new(4);
    for shape in Shape::all().filter(|shape| shape.cells() <= 16) {
        for goal in Goal::NAMED {
            stray_to_the_goal(random_puzzle(shape, &goal, &mut random), &mut random);
        }
    }
}

/// Tiles of a few kinds or of many, at least two of them alike, in any order. Some goals have free cells.
fn puzzle_with_look_alikes(shape: Shape, random: &mut Random) -> Puzzle {
    let (cells, goal) = (shape.cells(), &Goal::NAMED[random.below(3)]);
    let (kinds, free_quarters) = (1 + random.below(cells - 2), random.below(3));
    let labels = (1..cells).map(|tile| format!("k{}", tile % kinds)).collect();
    let free_cells = (0..cells as u8).filter(|_| random.below(4) < free_quarters).collect();
    let mut board = random.board(&goal.board(shape).unwrap());
    board.swap(random.below(cells), random.below(cells));
    Puzzle::under(Rules::labelled(labels, None, free_cells), board, goal).unwrap()
}

#[test]
fn look_alike_tiles_and_free_cells_are_solved_and_keep_their_parts_in_a_new_plan() {
    let mut random = Random::new(5);
    for shape in Shape::all() {
        checked_plan(&puzzle_with_look_alikes(shape, &mut random));
    }
    for shape in Shape::all().filter(|shape| shape.cells() <= 16).flat_map(|shape| [shape; 10]) {
        let puzzle = puzzle_with_look_alikes(shape, &mut random);
        let plan = checked_plan(&puzzle);
        for (place, rest) in puzzle.along(&plan.moves).enumerate() {
            assert_eq!(Plan::new(&rest, plan.intent_at(place).as_ref()).unwrap().moves, plan.moves[place..]);
        }
        stray_to_the_goal(puzzle, &mut random);
    }
}
