//! The page.

fn main() {
    slidestar::run_page();
}
