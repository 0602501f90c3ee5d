//! A further worker, which lives only while a big board is being searched.

use std::cell::Cell;
use std::rc::Rc;

use super::solver::Solver;
use crate::game::Action;
use crate::game::job::Job;
use crate::workers::device;

pub(super) struct Assistant {
    solver: Solver,
    /// The search is whole without an assistant, so the player hears nothing of its death. It is not replaced,
    /// since the likeliest cause is a want of memory.
    has_failed: Rc<Cell<bool>>,
}

impl Assistant {
    pub fn new(report: impl Fn(Action) + 'static) -> Self {
        let has_failed = Rc::new(Cell::new(false));
        let failure = Rc::clone(&has_failed);
        let solver = Solver::new(device::assistant_name(), move |action| match action {
            Action::SolverFailed { .. } => failure.set(true),
            reply => report(reply),
        });
        Self { solver, has_failed }
    }

    pub fn work_on(&self, job: Option<Job>) {
        match job.filter(|_| !self.has_failed.get()) {
            Some(job) => self.solver.work_on(&[job]),
            None => self.solver.close(),
        }
    }
}
