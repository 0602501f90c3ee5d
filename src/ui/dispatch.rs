//! How a component sends an action to the page's state.

use gloo_timers::callback::Interval;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::document;
use crate::game::Action;

/// It is the same for the life of the page, so it never causes a rendering.
#[derive(Clone)]
pub(super) struct Dispatch<A = Action>(Callback<A>);

impl<A> PartialEq for Dispatch<A> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<A: Clone + 'static> Dispatch<A> {
    pub fn new(apply: impl Fn(A) + 'static) -> Self {
        Self(apply.into())
    }

    pub fn send(&self, action: impl Into<A>) {
        self.0.emit(action.into());
    }

    /// A callback that sends `action`, whatever the event.
    pub fn on<E: 'static>(&self, action: impl Into<A>) -> Callback<E> {
        let action = action.into();
        self.with(move |_| action.clone())
    }

    /// A callback that sends the action which `make` builds from the event.
    pub fn with<E: 'static, B: Into<A>>(&self, make: impl Fn(E) -> B + 'static) -> Callback<E> {
        self.0.reform(move |event| make(event).into())
    }

    /// A callback for a button whose meaning changes when it is pressed, so that a double click is one press.
    pub fn on_single_click(&self, action: impl Into<A>) -> Callback<MouseEvent> {
        let press = self.on(action);
        Callback::from(move |click: MouseEvent| {
            // Two quick taps are two presses: nobody double-taps out of habit.
            let is_tap = click.dyn_ref::<PointerEvent>().is_some_and(|click| click.pointer_type() == "touch");
            if click.detail() != 2 || is_tap {
                press.emit(());
            }
        })
    }

    /// A callback for an action that takes time to build, such as one that reads a file.
    pub fn later<E: 'static, B: Into<A>>(&self, make: impl AsyncFn(E) -> B + Copy + 'static) -> Callback<E> {
        let dispatch = self.clone();
        Callback::from(move |event| {
            let dispatch = dispatch.clone();
            yew::platform::spawn_local(async move { dispatch.send(make(event).await) });
        })
    }
}

#[hook]
pub(super) fn use_dispatch() -> Dispatch {
    use_context().expect("the app provides a dispatcher")
}

/// Repeats `action` while there is a period and the page is in sight.
#[hook]
pub(super) fn use_clock<A: Clone + 'static>(dispatch: &Dispatch<A>, period: Option<u32>, action: A) {
    let dispatch = dispatch.clone();
    use_effect_with(period, move |period| {
        let tick = move || {
            if !document().hidden() {
                dispatch.send(action.clone());
            }
        };
        let clock = period.map(|period| Interval::new(period, tick));
        || drop(clock)
    });
}
