//! Routes before the proof, on boards of up to 16 cells.

use super::harness::*;
use crate::engine::plan::Plan;
use crate::engine::proof::Proof;
use crate::engine::session::Session;
use crate::engine::{Engine, Event, TablePolicy};
use crate::puzzle::Random;

#[test]
fn a_route_comes_before_any_table_and_the_proof_agrees_with_the_way_back() {
    let mut random = Random::new(1);
    for size in ["4x4", "5x3", "2x7"] {
        let goal = random_goal(size.parse().unwrap(), &mut random);
        let (engine, board) = (Engine::default(), random.board(&goal));
        let mut host = Recorder::default();
        host.shows_unproven_routes = true;
        let proven = host.solve(&engine, &between(&board, &goal), SMALL);
        let events = host.take_events();
        let Event::Improved(first) = &events[0] else { panic!("{size}: {:?} came first", events[0]) };
        assert_eq!(board.after_all(&first.moves).as_ref(), Some(&goal));
        assert!(!first.is_optimal() && (first.lower_bound..=first.moves.len()).contains(&proven.moves.len()));
        assert_eq!(proven.moves.len(), shortest(&engine, &between(&goal, &board)), "{board} to {goal}");
    }
}

/// The board needs 52 moves.
#[test]
fn skipped_iterations_raise_no_bound() {
    let (engine, host) = (Engine::default(), Recorder::default());
    let plan = Plan::new(&puzzle("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2", "blank-last"));
    let session = Session::new(&host);
    let mut proof =
        pollster::block_on(Proof::begin(&engine.table_manager, &plan, TablePolicy::Small, &session)).unwrap();
    let (first_bound, mut length) = (proof.bound(), 60);
    while proof.bound() < length {
        proof.aim_at(length, &session);
        assert_eq!(proof.bound(), first_bound);
        length = proof.step(&session).map_or(length, |route| route.len().min(length));
    }
    assert_eq!((length, proof.bound()), (52, 52));
}
