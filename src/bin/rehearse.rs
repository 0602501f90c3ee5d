//! Plays simulated games before the tracker, and prints how each went as a line of JSON.

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let seeds = |index: usize| arguments.get(index).and_then(|number| number.parse::<u64>().ok());
    let (first, count) = seeds(1).zip(seeds(2)).expect("usage: rehearse screen|camera FIRST_SEED GAMES");
    for seed in first..first + count {
        let game = slidestar::rehearse(seed, arguments[0] == "screen");
        println!("{}", serde_json::to_string(&game).expect("it is plain data"));
    }
}
