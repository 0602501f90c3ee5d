//! The solver's surroundings on the command line: saved tables, Ctrl-C, and a line of progress.
//!
//! The line goes to standard error, and is drawn only on a terminal.

use std::ops::ControlFlow;
use std::path::PathBuf;

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use slidestar::{Progress, Solver};

use super::output::{self, note};
use super::{interrupt, wording};

const BAR_WIDTH: usize = 24;

/// What all the boards of one run share.
pub(super) struct Terminal {
    pub solver: Solver,
    bar: ProgressBar,
}

impl Terminal {
    pub fn new(solver: Solver) -> Self {
        let style = ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
        let bar = ProgressBar::no_length().with_style(style);
        let line = bar.clone();
        let solver = solver.with_watcher(move |progress| {
            if !line.is_hidden() {
                line.set_message(describe(progress));
            }
            let is_unwanted = interrupt::has_come() || output::is_closed();
            if is_unwanted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        match cache_folder() {
            Some(folder) => Self { solver: solver.with_cache_folder(folder), bar },
            None => Self { solver, bar },
        }
    }

    /// Wipes the line, so that `print` starts on a clean one.
    pub fn while_hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.bar.message().is_empty() {
            return print();
        }
        self.bar.set_message("");
        self.bar.suspend(print)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
        if let Some(error) = self.solver.cache_error() {
            note(format_args!("tables cannot be saved, so the next run builds them again: {error}"));
        }
    }
}

/// `None` on a system that has none.
fn cache_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("SLIDESTAR_CACHE").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("slidestar")))
}

fn bar(done: f32) -> String {
    let filled = "#".repeat((done * BAR_WIDTH as f32) as usize);
    format!("[{filled:-<BAR_WIDTH$}] {:.0}%", done * 100.0)
}

fn describe(progress: &Progress) -> String {
    let &Progress { tables_built, length, lower_bound, nodes, proof_seconds, proof_done, .. } = progress;
    if let Some(done) = tables_built {
        return format!("building tables {}", bar(done));
    } else if nodes == 0 {
        return String::new();
    }
    let route = length.map_or(String::new(), |length| format!("a route of {length}; "));
    // A proof that has hardly begun may never end, and gets no bar.
    let bar = proof_done.filter(|&done| done >= 0.01).map_or(String::new(), |done| bar(done) + " ");
    format!(
        "{bar}{route}the shortest is at least {lower_bound}; {} nodes{}",
        HumanCount(nodes),
        wording::forecast(proof_seconds)
    )
}
