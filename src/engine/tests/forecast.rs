//! The forecast of a proof, against the work that the proof then takes.

use super::harness::*;
use crate::engine::plan::Plan;
use crate::engine::proof::Proof;
use crate::engine::session::Session;
use crate::engine::{Engine, Event, Options, TablePolicy};
use crate::puzzle::Random;

/// An iteration is about six times the one before, so a forecast that miscounts them is off by more.
const TOLERANCE: f64 = 2.5;

#[test]
fn the_forecast_is_near_the_time_that_the_proof_then_takes() {
    let (engine, mut random) = (Engine::default(), Random::new(1));
    for size in ["5x5", "5x5", "6x4", "8x3"] {
        let goal = blank_last(size);
        let plan = Plan::new(&between(&random.board(&goal), &goal));
        let host = Recorder::with_fake_clock();
        let session = Session::new(&host);
        let mut proof =
            pollster::block_on(Proof::begin(&engine.table_manager, &plan, TablePolicy::Small, &session))
                .unwrap();
        assert_eq!(proof.forecast(100), None, "nothing is known before the search has run");
        while proof.forecast(100).is_none() {
            proof.step(&session);
        }
        assert_eq!(proof.forecast(proof.bound()), Some(0.0), "that length is proven already");

        // Ruling out the routes below this length takes the rest of this iteration and two more.
        let length = proof.bound() + 6;
        let forecast = proof.forecast(length).unwrap();
        let began = session.search_seconds();
        while proof.bound() < length {
            assert_eq!(proof.step(&session), None, "a random board is further from its goal");
        }
        let taken = session.search_seconds() - began;
        assert!(
            (taken / TOLERANCE..taken * TOLERANCE).contains(&forecast),
            "{size}: {forecast} against {taken}"
        );
    }
}

#[test]
fn there_is_no_forecast_while_the_offered_tables_are_not_built() {
    let goal = blank_last("5x5");
    let puzzle = between(&Random::new(2).board(&goal), &goal);
    for (tables, are_offered) in [(TablePolicy::Auto, true), (TablePolicy::Small, false)] {
        let host = Recorder::with_fake_clock();
        let options = Options { tables, time_limit: Some(2.0) };
        pollster::block_on(Engine::default().solve(&puzzle, &options, &host)).unwrap();
        let events = host.take_events();
        assert_eq!(events.iter().any(|event| matches!(event, Event::TablesOffered { .. })), are_offered);
        assert_eq!(events.iter().any(|event| matches!(event, Event::Forecast { .. })), !are_offered);
    }
}
