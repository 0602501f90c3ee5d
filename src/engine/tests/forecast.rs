//! The forecast of a proof, against the work that the proof then takes.

use pollster::block_on;

use super::harness::*;
use crate::engine::plan::Plan;
use crate::engine::proof::Proof;
use crate::engine::session::Session;
use crate::engine::{Engine, Event, Options, TablePolicy};
use crate::puzzle::{Metric, Random};

/// An iteration is about six times the one before, so a forecast that miscounts them is off by more.
const TOLERANCE: f64 = 2.5;

#[test]
fn the_forecast_is_near_the_nodes_that_the_proof_then_takes() {
    let (engine, mut random) = (Engine::default(), Random::new(1));
    let pushes = ("4x4", Metric::Pushes, 2);
    for (size, metric, more) in
        ["5x5", "5x5", "6x4", "8x3"].map(|size| (size, Metric::Moves, 4)).into_iter().chain([pushes])
    {
        let goal = blank_last(size);
        let plan = Plan::new(&between(&random.board(&goal), &goal).with_metric(metric));
        let host = Recorder::with_fake_clock();
        let session = Session::new(&host);
        let mut proof =
            block_on(Proof::begin(&engine.table_manager, &plan, TablePolicy::Small, &session)).unwrap();
        assert_eq!(proof.forecast(100, &session), None, "nothing is known before the search has run");
        while !proof.knows_its_pace() {
            proof.step(&session);
        }
        let proven = proof.forecast(proof.bound(), &session).unwrap();
        assert_eq!((proven.seconds, proven.done), (0.0, 1.0), "that length is proven already");

        let (length, before) = (proof.bound() + more, proof.nodes());
        let forecast = proof.work_to_prove(length, &session).unwrap();
        while proof.bound() < length {
            assert_eq!(proof.step(&session), None, "a random board is further from its goal");
        }
        let taken = (proof.nodes() - before) as f64;
        assert!(
            (taken / TOLERANCE..taken * TOLERANCE).contains(&forecast),
            "{size}: {forecast} against {taken}"
        );
    }
}

#[test]
fn a_hopeless_proof_is_foreseen_as_such_however_long_the_route() {
    let goal = blank_last("10x10");
    let (engine, host) = (Engine::default(), Recorder::default());
    let (plan, session) = (Plan::new(&between(&Random::new(1).board(&goal), &goal)), Session::new(&host));
    let mut proof =
        block_on(Proof::begin(&engine.table_manager, &plan, TablePolicy::Small, &session)).unwrap();
    while !proof.knows_its_pace() {
        proof.step(&session);
    }
    assert!((1e25..f64::MAX).contains(&proof.work_to_prove(5000, &session).unwrap()));
}

#[test]
fn there_is_no_forecast_while_the_offered_tables_are_not_built() {
    let goal = blank_last("5x5");
    let puzzle = between(&Random::new(2).board(&goal), &goal);
    for (tables, are_offered) in [(TablePolicy::Auto, true), (TablePolicy::Small, false)] {
        let host = Recorder::with_fake_clock();
        let options = Options { tables, time_limit: Some(2.0) };
        block_on(Engine::default().solve(&puzzle, &options, &host)).unwrap();
        let events = host.take_events();
        assert_eq!(events.iter().any(|event| matches!(event, Event::TablesOffered { .. })), are_offered);
        assert_eq!(events.iter().any(|event| matches!(event, Event::Forecast(_))), !are_offered);
    }
}
