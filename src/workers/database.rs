//! IndexedDB transactions that always end, in a page or in a worker.

use std::pin::pin;

use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use indexed_db_futures::database::Database;
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{Transaction, TransactionMode};
use wasm_bindgen_futures::spawn_local;

/// A request can wait for ever, as it does behind the transaction of a frozen tab.
const TIMEOUT_MILLISECONDS: u32 = 3000;

pub(crate) enum StorageError {
    /// The browser refused, or the data is absent or damaged.
    Unavailable,
    TimedOut,
}

impl From<indexed_db_futures::error::Error> for StorageError {
    fn from(_: indexed_db_futures::error::Error) -> Self {
        Self::Unavailable
    }
}

pub(crate) struct Schema {
    pub name: &'static str,
    pub version: u32,
    pub stores: &'static [&'static str],
}

/// Runs `work` in a transaction over all the stores. Unless `work` commits it, it is rolled back.
///
/// Each transaction has its own connection, so that none is left open to block another tab's upgrade,
/// or to go stale when the browser evicts the data.
pub(crate) async fn in_transaction<T>(
    schema: &'static Schema,
    mode: TransactionMode,
    work: impl AsyncFnOnce(Transaction<'_>) -> Result<T, StorageError>,
) -> Result<T, StorageError> {
    let database = open(schema).await?;
    let transaction = database.transaction(schema.stores).with_mode(mode).build();
    // The browser closes the connection once the transaction has ended.
    database.clone().close();
    work(transaction?).await
}

/// The request runs as a task of its own, and so outlives a timeout. If it were dropped, its upgrade
/// handler would go with it, and a slow first open would leave a database that never gets its stores.
async fn open(schema: &'static Schema) -> Result<Database, StorageError> {
    let request = Database::open(schema.name).with_version(schema.version);
    let request = request.with_on_upgrade_needed(|_, database| {
        for name in schema.stores {
            database.create_object_store(name).build()?;
        }
        Ok(())
    });
    let (sender, receiver) = oneshot::channel();
    spawn_local(async move {
        let Ok(database) = request.await else { return };
        if let Err(too_late) = sender.send(database) {
            too_late.close();
        }
    });
    with_timeout(receiver).await
}

pub(crate) async fn with_timeout<T, E>(
    request: impl IntoFuture<Output = Result<T, E>>,
) -> Result<T, StorageError> {
    match select(pin!(request.into_future()), TimeoutFuture::new(TIMEOUT_MILLISECONDS)).await {
        Either::Left((result, _)) => result.map_err(|_| StorageError::Unavailable),
        Either::Right(_) => Err(StorageError::TimedOut),
    }
}
