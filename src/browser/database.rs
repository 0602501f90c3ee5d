//! IndexedDB as futures that always end, in a page or in a worker.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Event, IdbDatabase, IdbFactory, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode,
};

/// A request can wait for ever, as behind the transaction of a frozen tab.
const PATIENCE_MILLISECONDS: u32 = 3000;

#[derive(PartialEq, Eq)]
pub(super) enum Failure {
    Refused,
    Silent,
}

impl From<JsValue> for Failure {
    fn from(_: JsValue) -> Self {
        Self::Refused
    }
}

pub(super) struct Schema {
    pub name: &'static str,
    pub version: u32,
    pub stores: &'static [&'static str],
}

/// A transaction over all of a database's stores. Dropping it uncommitted undoes it.
///
/// It has a connection to itself, so that none is left open to block another tab's upgrade, or to go
/// stale when the browser evicts the data.
pub(super) struct Transaction {
    inner: IdbTransaction,
    committed: bool,
}

impl Transaction {
    pub async fn begin(schema: &'static Schema, mode: IdbTransactionMode) -> Result<Self, Failure> {
        let factory: IdbFactory = Reflect::get(&js_sys::global(), &"indexedDB".into())?.unchecked_into();
        let request = factory.open_with_u32(schema.name, schema.version)?;
        let opening = request.clone();
        let create_stores = Closure::once_into_js(move || {
            if let Ok(database) = opening.result().map(IdbDatabase::unchecked_from_js) {
                schema.stores.iter().for_each(|name| drop(database.create_object_store(name)));
            }
        });
        request.set_onupgradeneeded(Some(create_stores.unchecked_ref()));
        let database: IdbDatabase = result_of(&request).await?.unchecked_into();
        let stores: Array = schema.stores.iter().map(|&name| JsValue::from(name)).collect();
        let inner = database.transaction_with_str_sequence_and_mode(&stores, mode);
        // Closing waits for the transactions that have begun.
        database.close();
        Ok(Self { inner: inner?, committed: false })
    }

    pub fn store(&self, name: &str) -> Result<IdbObjectStore, Failure> {
        Ok(self.inner.object_store(name)?)
    }

    /// If the wait runs out, the browser is left to finish by itself.
    pub async fn commit(mut self) -> Result<(), Failure> {
        self.committed = true;
        outcome(&|done, failed| {
            self.inner.set_oncomplete(Some(done));
            self.inner.set_onabort(Some(failed));
        })
        .await
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        if !self.committed {
            let _ = self.inner.abort();
        }
    }
}

/// Returns while the request's transaction is still active, so that it can take the next request.
pub(super) async fn result_of(request: &IdbRequest) -> Result<JsValue, Failure> {
    outcome(&|done, failed| {
        request.set_onsuccess(Some(done));
        request.set_onerror(Some(failed));
    })
    .await?;
    Ok(request.result()?)
}

async fn outcome(listen: &dyn Fn(&Function, &Function)) -> Result<(), Failure> {
    let mut _deadline = None;
    let settled = Promise::new(&mut |done, failed| {
        listen(&done, &failed);
        _deadline = Some(Timeout::new(PATIENCE_MILLISECONDS, move || drop(failed.call0(&JsValue::NULL))));
    });
    match JsFuture::from(settled).await.map_err(JsCast::dyn_into::<Event>) {
        Ok(_) => Ok(()),
        Err(Ok(error)) => {
            // Firefox otherwise reports it as uncaught, which the page takes for the worker's death.
            error.prevent_default();
            Err(Failure::Refused)
        }
        Err(Err(_)) => Err(Failure::Silent),
    }
}
