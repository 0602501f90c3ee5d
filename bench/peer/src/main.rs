//! Solves the boards given as arguments, 16 hexadecimal digits each, and prints a JSON line a board.

use std::time::Instant;

fn main() {
    slidestar_peer::prepare();
    for digits in std::env::args().skip(1) {
        let board = u64::from_str_radix(&digits, 16).expect("a board is 16 hexadecimal digits");
        let start = Instant::now();
        let length = slidestar_peer::shortest(board);
        let seconds = start.elapsed().as_secs_f64();
        println!(r#"{{"length":{length},"seconds":{seconds}}}"#);
    }
}
