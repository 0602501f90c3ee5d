//! One line of progress on standard error. It is drawn only on a terminal.

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::engine::Event;

pub(super) struct Progress(ProgressBar);

const BAR_WIDTH: usize = 24;

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
        Self(ProgressBar::no_length().with_style(style))
    }

    pub fn show(&self, event: &Event) {
        let message = match *event {
            Event::Building { done, .. } => {
                let filled = "#".repeat((done * BAR_WIDTH as f32) as usize);
                format!("building tables [{filled:-<BAR_WIDTH$}] {:.0}%", done * 100.0)
            }
            Event::Searching { bound, nodes } => {
                format!("at least {bound} moves, {} nodes", HumanCount(nodes))
            }
            _ => return,
        };
        self.0.set_message(message);
    }

    /// Wipes the line, so that `print` starts on a clean one.
    pub fn while_hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.0.message().is_empty() {
            return print();
        }
        self.0.set_message("");
        self.0.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
