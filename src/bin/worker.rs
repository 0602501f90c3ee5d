//! The page's solver, in a Web Worker.

fn main() {
    slidestar::run_worker();
}
