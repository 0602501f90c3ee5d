use super::harness::*;
use super::oracle::Oracle;
use crate::engine::{Engine, Extent, Options, Review};
use crate::puzzle::{Board, Move, Puzzle, Random};

fn review(engine: &Engine, puzzle: &Puzzle, moves: &[Move], extent: Extent, options: Options) -> Review {
    pollster::block_on(engine.review(puzzle, moves, extent, &options, &Recorder::default())).unwrap().unwrap()
}

/// A shortest route with a stray stretch somewhere in it, which may be empty.
fn play(engine: &Engine, start: &Board, goal: &Board, random: &mut Random) -> Vec<Move> {
    let solve = |from: &Board| Recorder::default().solve(engine, &between(from, goal), SMALL).moves;
    let mut moves = solve(start);
    moves.truncate(random.below(moves.len() + 1));
    moves.extend(wander(&start.after_all(&moves).unwrap(), random.below(6), random));
    moves.extend(solve(&start.after_all(&moves).unwrap()));
    moves
}

#[test]
fn distances_detours_and_better_moves_agree_with_breadth_first_search() {
    let (engine, mut random, goal) = (Engine::default(), Random::new(1), blank_last("4x2"));
    let oracle = Oracle::new(&goal);
    for (start, _) in oracle.positions(19).chain([(goal.clone(), 0)]) {
        let (puzzle, moves) = (between(&start, &goal), play(&engine, &start, &goal, &mut random));
        let boards: Vec<_> =
            (0..=moves.len()).map(|place| start.after_all(&moves[..place]).unwrap()).collect();
        let truth: Vec<_> = boards.iter().map(|board| oracle.distance(board).unwrap()).collect();
        let is_detour = |index: usize| truth[index + 1] > truth[index];

        let brief = review(&engine, &puzzle, &moves, Extent::FirstDetour, SMALL);
        assert_eq!(
            brief.first_detour(),
            (0..moves.len()).find(|&index| is_detour(index)),
            "{start} {moves:?}"
        );
        let full = review(&engine, &puzzle, &moves, Extent::EveryStep, SMALL);
        assert!(
            full.distances.iter().zip(&truth).all(|(found, &real)| found.least == real && found.most == real)
        );
        for index in 0..moves.len() {
            assert_eq!(full.is_detour(index), Some(is_detour(index)));
            let better = full.better_step(index).map(|step| boards[index].after(step.direction).unwrap());
            let expected = truth[index].checked_sub(1).filter(|_| is_detour(index));
            assert_eq!(better.map(|board| oracle.distance(&board).unwrap()), expected);
        }
    }
}

#[test]
fn out_of_time_it_claims_only_what_is_true() {
    let (engine, mut random, goal) = (Engine::default(), Random::new(2), blank_last("5x5"));
    let mut doubts = 0;
    for _ in 0..6 {
        let start = goal.after_all(&wander(&goal, 70, &mut random)).unwrap();
        let (puzzle, moves) = (between(&start, &goal), play(&engine, &start, &goal, &mut random));
        let hurried =
            review(&engine, &puzzle, &moves, Extent::EveryStep, Options { time_limit: Some(0.0), ..SMALL });
        let truth: Vec<_> = puzzle.along(&moves).map(|position| shortest(&engine, &position)).collect();
        for (place, bounds) in hurried.distances.iter().enumerate() {
            assert!((bounds.least..=bounds.most).contains(&truth[place]), "{start}, position {place}");
            doubts += usize::from(!bounds.is_proven());
        }
        for index in 0..moves.len() {
            assert_ne!(hurried.is_detour(index), Some(truth[index + 1] < truth[index]));
        }
    }
    assert!(doubts > 0);
}
