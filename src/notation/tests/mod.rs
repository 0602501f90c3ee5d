mod answers;
mod boards;
mod damage;
mod forms;
mod meaning;
mod moves;
mod routes;
mod rules;

use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

/// Seeded and quick. To fuzz, set `PROPTEST_CASES` and `PROPTEST_RNG_SEED`, which take precedence.
fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
