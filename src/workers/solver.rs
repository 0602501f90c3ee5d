//! The worker that runs the page's jobs on one engine.

use std::cell::RefCell;
use std::collections::HashMap;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Poll, Waker};

use foldhash::fast::FixedState;
use futures::future::select;
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Performance};

use super::device;
use super::messages::{FromWorker, JobId, ToWorker};
use super::packing::{pack, unpack};
use super::table_store::TableStore;
use crate::engine::{Engine, Event, Flow, Host, Request};

/// Safari may collect a channel that a worker keeps to itself, after which its messages never come.
const LOST_MESSAGE_MILLISECONDS: u32 = 4;

/// The worker's entry point.
pub fn run_worker() {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let server = Rc::new(Server {
        engine: Engine::new(device::limits(&scope.name())),
        store: TableStore::default(),
        clock: scope.performance().unwrap_throw(),
        scope: scope.clone(),
        wanted: RefCell::default(),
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
    clock: Performance,
    /// The jobs that are neither finished nor cancelled.
    wanted: RefCell<HashMap<JobId, Order, FixedState>>,
}

/// What a job is to do when it next yields.
enum Order {
    Go(Flow),
    Pause(Option<Waker>),
}

/// However a pause ends, by a new order or by the job being forgotten, the job wakes to see it.
impl Drop for Order {
    fn drop(&mut self) {
        if let Self::Pause(Some(waker)) = self {
            waker.wake_by_ref();
        }
    }
}

impl Server {
    fn receive(self: &Rc<Self>, message: ToWorker) {
        match message {
            ToWorker::Start(id, request) => {
                self.wanted.borrow_mut().insert(id, Order::Go(Flow::Continue));
                spawn_local(Rc::clone(self).serve(id, request));
            }
            ToWorker::Resume(id) => self.order(id, Order::Go(Flow::Continue)),
            ToWorker::KeepGoing(id) => self.order(id, Order::Go(Flow::KeepGoing)),
            ToWorker::Pause(id) => self.order(id, Order::Pause(None)),
            ToWorker::Cancel(id) => self.forget(id),
            ToWorker::Ping => self.send(&FromWorker::Alive),
        }
    }

    async fn serve(self: Rc<Self>, id: JobId, request: Request) {
        let host = JobHost { server: &self, id, channel: MessageChannel::new().unwrap_throw() };
        // A job that was cancelled while it waited in the queue should do no work at all.
        host.let_messages_in().await;
        if self.wanted.borrow().contains_key(&id)
            && let Ok(response) = self.engine.serve(request, &host).await
        {
            self.send(&FromWorker::Done(id, response));
        }
        host.channel.port1().close();
        self.forget(id);
    }

    fn order(&self, id: JobId, order: Order) {
        if let Some(standing) = self.wanted.borrow_mut().get_mut(&id) {
            *standing = order;
        }
    }

    fn forget(&self, id: JobId) {
        self.wanted.borrow_mut().remove(&id);
    }

    fn send(&self, message: &FromWorker) {
        self.scope.post_message(&pack(message)).unwrap_throw();
    }
}

struct JobHost<'a> {
    server: &'a Server,
    id: JobId,
    /// A message to oneself lets the event loop turn at once. A timer would be clamped to 4 ms.
    channel: MessageChannel,
}

impl JobHost<'_> {
    async fn let_messages_in(&self) {
        let turned = Promise::new(&mut |resolve, _| self.channel.port1().set_onmessage(Some(&resolve)));
        self.channel.port2().post_message(&JsValue::NULL).unwrap_throw();
        select(JsFuture::from(turned), TimeoutFuture::new(LOST_MESSAGE_MILLISECONDS)).await;
    }
}

impl Host for JobHost<'_> {
    fn now(&self) -> f64 {
        self.server.clock.now() / 1000.0
    }

    fn emit(&self, event: Event) {
        if matches!(event, Event::OutOfTime(_)) {
            self.server.order(self.id, Order::Pause(None));
        }
        self.server.send(&FromWorker::Event(self.id, event));
    }

    async fn yield_now(&self) -> Flow {
        self.let_messages_in().await;
        poll_fn(|context| match self.server.wanted.borrow_mut().get_mut(&self.id) {
            None => Poll::Ready(Flow::Stop),
            Some(Order::Go(flow)) => Poll::Ready(std::mem::replace(flow, Flow::Continue)),
            Some(Order::Pause(waker)) => {
                *waker = Some(context.waker().clone());
                Poll::Pending
            }
        })
        .await
    }

    fn requests(&self) -> usize {
        self.server.wanted.borrow().len()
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
