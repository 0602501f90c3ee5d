//! The worker's side: runs the page's jobs on one engine.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Performance};

use super::messages::{FromWorker, ToWorker};
use crate::engine::{Engine, Event, Flow, Host, Request};
use crate::game::JobId;

/// The worker's entry point.
pub fn run_worker() {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let server = Rc::new(Server {
        engine: Engine::default(),
        clock: scope.performance().unwrap_throw(),
        scope: scope.clone(),
        wanted: RefCell::default(),
    });
    server.send(&FromWorker::Alive);
    EventListener::new(&scope, "message", move |event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        server.receive(serde_wasm_bindgen::from_value(data).unwrap_throw());
    })
    .forget();
}

struct Server {
    engine: Engine,
    scope: DedicatedWorkerGlobalScope,
    clock: Performance,
    /// The jobs that are neither finished nor cancelled.
    wanted: RefCell<Vec<JobId>>,
}

impl Server {
    fn receive(self: &Rc<Self>, message: ToWorker) {
        match message {
            ToWorker::Start(id, request) => {
                self.wanted.borrow_mut().push(id);
                spawn_local(Rc::clone(self).serve(id, request));
            }
            ToWorker::Cancel(id) => self.forget(id),
            ToWorker::Ping => self.send(&FromWorker::Alive),
        }
    }

    async fn serve(self: Rc<Self>, id: JobId, request: Request) {
        let host = JobHost { server: &self, id, channel: MessageChannel::new().unwrap_throw() };
        // A job that was cancelled while it waited in the queue should do no work at all.
        if host.breathe().await == Flow::Continue {
            self.engine.run(request, &host).await;
        }
        host.channel.port1().close();
        self.forget(id);
        self.send(&FromWorker::Ended(id));
    }

    fn forget(&self, id: JobId) {
        self.wanted.borrow_mut().retain(|&other| other != id);
    }

    fn send(&self, message: &FromWorker) {
        self.scope.post_message(&serde_wasm_bindgen::to_value(message).unwrap_throw()).unwrap_throw();
    }
}

struct JobHost<'a> {
    server: &'a Server,
    id: JobId,
    /// A message to oneself lets the event loop turn at once. A timer would be clamped to 4 ms.
    channel: MessageChannel,
}

impl Host for JobHost<'_> {
    fn now(&self) -> f64 {
        self.server.clock.now() / 1000.0
    }

    fn emit(&self, event: Event) {
        self.server.send(&FromWorker::Event(self.id, event));
    }

    async fn breathe(&self) -> Flow {
        let turned = Promise::new(&mut |resolve, _| self.channel.port1().set_onmessage(Some(&resolve)));
        self.channel.port2().post_message(&JsValue::NULL).unwrap_throw();
        JsFuture::from(turned).await.unwrap_throw();
        if self.server.wanted.borrow().contains(&self.id) { Flow::Continue } else { Flow::Stop }
    }
}
