//! The worker that runs the page's jobs on one engine.

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::device;
use super::messages::{FromWorker, JobId, ToWorker};
use super::packing::{pack, unpack};
use super::table_store::TableStore;
use super::turns::{Order, Turn, Turns};
use crate::engine::{Engine, Event, Flow, Host, Request};

/// The worker's entry point.
pub fn run_worker() {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let server = Rc::new(Server {
        engine: Engine::new(device::limits(&scope.name())),
        store: TableStore::default(),
        scope: scope.clone(),
        turns: Turns::default(),
    });
    server.send(&FromWorker::Alive);
    EventListener::new(&scope, "message", move |event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        server.receive(unpack(data).unwrap_throw());
    })
    .forget();
}

struct Server {
    engine: Engine,
    store: TableStore,
    scope: DedicatedWorkerGlobalScope,
    turns: Turns,
}

impl Server {
    fn receive(self: &Rc<Self>, message: ToWorker) {
        match message {
            ToWorker::Start(id, request) => {
                self.turns.admit(id);
                spawn_local(Rc::clone(self).serve(id, request));
            }
            ToWorker::Resume(id) => self.turns.order(id, Order::Go(Flow::Continue)),
            ToWorker::KeepGoing(id) => self.turns.order(id, Order::Go(Flow::KeepGoing)),
            ToWorker::Pause(id) => self.turns.order(id, Order::Pause(None)),
            ToWorker::Cancel(id) => self.turns.forget(id),
            ToWorker::Ping => self.send(&FromWorker::Alive),
        }
    }

    async fn serve(self: Rc<Self>, id: JobId, request: Request) {
        if let Some(turn) = self.turns.begin(id).await
            && let Ok(response) = self.engine.serve(request, &JobHost { server: &self, turn }).await
        {
            self.send(&FromWorker::Done(id, response));
        }
    }

    fn send(&self, message: &FromWorker) {
        self.scope.post_message(&pack(message)).unwrap_throw();
    }
}

struct JobHost<'a> {
    server: &'a Server,
    turn: Turn<'a>,
}

impl Host for JobHost<'_> {
    fn now(&self) -> f64 {
        self.turn.seconds()
    }

    fn emit(&self, event: Event) {
        if matches!(event, Event::OutOfTime(_)) {
            self.server.turns.order(self.turn.id, Order::Pause(None));
        }
        self.server.send(&FromWorker::Event(self.turn.id, event));
    }

    async fn yield_now(&self) -> Flow {
        self.turn.yield_now().await
    }

    fn requests(&self) -> usize {
        self.server.turns.count()
    }

    fn shows_unproven_routes(&self) -> bool {
        true
    }

    async fn has_table(&self, name: &str) -> bool {
        self.server.store.has(name).await
    }

    async fn load_table(&self, name: &str, bytes: &mut [u8]) -> Option<u64> {
        self.server.store.load(name, bytes).await
    }

    async fn save_table(&self, name: &str, bytes: &[u8], checksum: u64) {
        self.server.store.save(name, bytes, checksum).await;
    }
}
