//! The two sides of the laboratory's door. The page loads the program, and the program holds its state and its worker.

use std::cell::{OnceCell, Ref, RefCell};
use std::rc::{Rc, Weak};

use futures::channel::oneshot;
use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use super::globals::document;
use super::loader::call_script;
use super::solver::Solver;
use crate::game::Action;
use crate::game::job::Reply;
use crate::game::laboratory::{LabAction, Laboratory, Notes};
use crate::workers::device;

/// Shows the laboratory in `host` until the result is dropped.
pub(crate) fn load_laboratory(
    host: Element,
    notes: &Notes,
    game: &str,
    keep: impl Fn(Notes) + 'static,
    fail: impl FnOnce() + 'static,
) -> oneshot::Sender<()> {
    let (holder, released) = oneshot::channel::<()>();
    let keep = Closure::<dyn Fn(String, String)>::new(move |fragment: String, kept: String| {
        keep(Notes { fragment: fragment.into(), kept: kept.into() });
    });
    // Each opening has an element of its own, since one that is closed may still be loading.
    let element = document().create_element("div").unwrap_throw();
    host.replace_children_with_node_1(&element);
    let arguments =
        [element.into(), (*notes.fragment).into(), (*notes.kept).into(), game.into(), keep.as_ref().clone()];
    spawn_local(async move {
        let Some(close) = call_script("laboratory", Array::from_iter(arguments)).await else { return fail() };
        _ = released.await;
        _ = close.unchecked_into::<Function>().call0(&JsValue::NULL);
        drop(keep);
    });
    holder
}

/// Holds the laboratory's state. After each action it brings the worker, the page and the views up to date.
pub(crate) struct Workbench {
    state: RefCell<Laboratory>,
    solver: Solver,
    /// Tells the page, until it closes the laboratory.
    keep: RefCell<Option<Function>>,
    render: OnceCell<Box<dyn Fn()>>,
}

impl Workbench {
    pub fn open(notes: &Notes, game: Rc<str>, keep: Function) -> Rc<Self> {
        let workbench = Rc::new_cyclic(|workbench: &Weak<Self>| {
            let workbench = workbench.clone();
            let report = move |action| {
                let action = if let Action::Reply(job, reply) = action {
                    LabAction::Reply(job, reply)
                } else {
                    LabAction::Fail(true)
                };
                if let Some(workbench) = workbench.upgrade() {
                    workbench.apply(action);
                }
            };
            Self {
                state: RefCell::new(Laboratory::open(notes, game)),
                solver: Solver::new(device::worker_name(), report),
                keep: RefCell::new(Some(keep)),
                render: OnceCell::new(),
            }
        });
        workbench.follow(true);
        workbench
    }

    pub fn state(&self) -> Ref<'_, Laboratory> {
        self.state.borrow()
    }

    /// Has `render` called after each change. Only the first call counts.
    pub fn on_change(&self, render: impl Fn() + 'static) {
        self.render.get_or_init(|| Box::new(render));
    }

    pub fn apply(&self, action: LabAction) {
        let is_progress = matches!(action, LabAction::Reply(_, Reply::Progress(_)));
        self.state.borrow_mut().apply(action);
        self.follow(!is_progress);
        if let Some(render) = self.render.get() {
            render();
        }
    }

    pub fn close(&self) {
        self.keep.take();
        self.solver.close();
    }

    fn follow(&self, is_worth_keeping: bool) {
        let Some(keep) = self.keep.borrow().clone() else { return };
        let jobs = self.state().jobs();
        self.solver.work_on(&jobs);
        if is_worth_keeping {
            let Notes { fragment, kept } = self.state().notes();
            _ = keep.call2(&JsValue::NULL, &(*fragment).into(), &(*kept).into());
        }
    }
}
