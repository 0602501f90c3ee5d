//! How the jobs of one worker take turns, with each other and with its messages.

use std::cell::RefCell;
use std::collections::HashMap;
use std::future::poll_fn;
use std::task::{Poll, Waker};

use foldhash::fast::FixedState;
use futures::future::select;
use gloo_timers::future::TimeoutFuture;
use js_sys::Promise;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;
use web_time::Instant;

use super::messages::JobId;
use crate::engine::Flow;

/// Safari may collect a channel that a worker keeps to itself, after which its messages never come.
const LOST_MESSAGE_MILLISECONDS: u32 = 4;

/// The jobs that are neither finished nor cancelled.
#[derive(Default)]
pub(super) struct Turns(RefCell<HashMap<JobId, Order, FixedState>>);

/// What a job is to do when it next yields.
pub(super) enum Order {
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

impl Turns {
    pub fn admit(&self, id: JobId) {
        self.0.borrow_mut().insert(id, Order::Go(Flow::Continue));
    }

    pub fn order(&self, id: JobId, order: Order) {
        if let Some(standing) = self.0.borrow_mut().get_mut(&id) {
            *standing = order;
        }
    }

    pub fn forget(&self, id: JobId) {
        self.0.borrow_mut().remove(&id);
    }

    pub fn count(&self) -> usize {
        self.0.borrow().len()
    }

    /// The first turn of a job that has been admitted. One that was cancelled while it waited in the queue gets none.
    pub async fn begin(&self, id: JobId) -> Option<Turn<'_>> {
        let turn = Turn { turns: self, id, began: Instant::now() };
        let_messages_in().await;
        let is_wanted = self.0.borrow().contains_key(&id);
        is_wanted.then_some(turn)
    }
}

/// One job's place among the others, for as long as it runs.
pub(super) struct Turn<'a> {
    turns: &'a Turns,
    pub id: JobId,
    began: Instant,
}

impl Turn<'_> {
    pub fn seconds(&self) -> f64 {
        self.began.elapsed().as_secs_f64()
    }

    pub async fn yield_now(&self) -> Flow {
        let_messages_in().await;
        poll_fn(|context| match self.turns.0.borrow_mut().get_mut(&self.id) {
            None => Poll::Ready(Flow::Stop),
            Some(Order::Go(flow)) => Poll::Ready(std::mem::replace(flow, Flow::Continue)),
            Some(Order::Pause(waker)) => {
                *waker = Some(context.waker().clone());
                Poll::Pending
            }
        })
        .await
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.turns.forget(self.id);
    }
}

/// A message to oneself lets the event loop turn at once, where a timer would be clamped to 4 ms. The channel is new each
/// time, since Node takes up to a thousand messages from one port before it looks at another.
async fn let_messages_in() {
    let channel = MessageChannel::new().unwrap_throw();
    let turned = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&JsValue::NULL).unwrap_throw();
    select(JsFuture::from(turned), TimeoutFuture::new(LOST_MESSAGE_MILLISECONDS)).await;
    channel.port1().close();
}
