//! Fits what the solver has learnt from random boards, and prints it as source text.

const USAGE: &str = "usage: tune weights ROUNDS, or tune partitions TABLES";

fn main() {
    let (mut arguments, report) = (std::env::args().skip(1), |report: &str| eprintln!("{report}"));
    let (subject, count) = (arguments.next(), arguments.next().and_then(|count| count.parse().ok()));
    match (subject.as_deref(), count) {
        (Some("weights"), Some(rounds)) => print!("{}", slidestar::tune_weights(rounds, report)),
        (Some("partitions"), Some(tables)) => print!("{}", slidestar::tune_partitions(tables, report)),
        _ => panic!("{USAGE}"),
    }
}
