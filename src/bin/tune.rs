//! Fits the beam's weights, and prints them as `src/search/beam/weights.rs`.

fn main() {
    let rounds = std::env::args().nth(1).and_then(|rounds| rounds.parse().ok()).expect("usage: tune ROUNDS");
    print!("{}", slidestar::tune(rounds, |report| eprintln!("{report}")));
}
