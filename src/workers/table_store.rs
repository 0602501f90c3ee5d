//! Saved tables, in IndexedDB. They are a cache: whatever goes wrong here only costs time.
//!
//! A table's pieces and then its manifest are written in one transaction. So no reader sees half of
//! one, two tabs take turns, and a save that fails leaves nothing behind.

use std::cell::Cell;

use indexed_db_futures::object_store::ObjectStore;
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{Transaction, TransactionMode};
use js_sys::{Date, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};

use super::database::{Schema, StorageError, in_transaction, with_timeout};
use super::packing::{pack, unpack};

const MANIFESTS: &str = "manifests";
const PIECES: &str = "pieces";
static SCHEMA: Schema = Schema { name: "slidestar-tables", version: 1, stores: &[MANIFESTS, PIECES] };

/// Browsers refuse very large values, and each piece is copied on its way.
const PIECE_BYTES: usize = 8 << 20;

/// After a timeout, storage is left alone for this long. Otherwise every table would wait for it in turn.
const BACKOFF_MILLISECONDS: f64 = 60_000.0;

/// It is stored without field names, so a change of fields makes every saved table unreadable.
#[derive(Serialize, Deserialize)]
struct Manifest {
    length: usize,
    checksum: u64,
}

#[derive(Default)]
pub(crate) struct TableStore {
    retry_at: Cell<f64>,
}

impl TableStore {
    pub(super) async fn has(&self, name: &str) -> bool {
        let read = async |transaction: Transaction<'_>| manifest(&transaction, name).await;
        self.attempt(TransactionMode::Readonly, read).await.is_some()
    }

    /// Fills `bytes` from a table of just that length, and returns the checksum saved with it.
    pub(super) async fn load(&self, name: &str, bytes: &mut [u8]) -> Option<u64> {
        self.attempt(TransactionMode::Readonly, async |transaction| {
            let manifest = manifest(&transaction, name).await?;
            if manifest.length != bytes.len() {
                return Err(StorageError::Unavailable);
            }
            let pieces = transaction.object_store(PIECES)?;
            for (index, part) in bytes.chunks_mut(PIECE_BYTES).enumerate() {
                match get(&pieces, &piece_key(name, index)).await?.dyn_into::<Uint8Array>() {
                    Ok(piece) if piece.length() as usize == part.len() => piece.copy_to(part),
                    _ => return Err(StorageError::Unavailable),
                }
            }
            Ok(manifest.checksum)
        })
        .await
    }

    /// If the commit times out, the browser is left to finish it.
    pub(super) async fn save(&self, name: &str, bytes: &[u8], checksum: u64) {
        self.attempt(TransactionMode::Readwrite, async |transaction| {
            let pieces = transaction.object_store(PIECES)?;
            for (index, part) in bytes.chunks(PIECE_BYTES).enumerate() {
                // This is a copy. A view would have the whole of the wasm memory stored with it.
                let piece = Uint8Array::new_from_slice(part);
                put(&pieces, &piece_key(name, index), piece.into()).await?;
            }
            let manifest = pack(&Manifest { length: bytes.len(), checksum });
            put(&transaction.object_store(MANIFESTS)?, name, manifest).await?;
            with_timeout(transaction.commit()).await
        })
        .await;
    }

    /// The size of all saved tables, unless storage is out of reach.
    pub async fn bytes_used(&self) -> Option<u64> {
        self.attempt(TransactionMode::Readonly, async |transaction| {
            let store = transaction.object_store(MANIFESTS)?;
            let values = with_timeout(store.get_all::<JsValue>().primitive()?).await?;
            let manifests = values.flatten().filter_map(unpack::<Manifest>);
            Ok(manifests.map(|manifest| manifest.length as u64).sum())
        })
        .await
    }

    pub async fn clear(&self) {
        self.attempt(TransactionMode::Readwrite, async |transaction| {
            // The requests are not awaited one by one, so that a slow one is not timed out and undone.
            for name in SCHEMA.stores {
                drop(transaction.object_store(name)?.clear()?);
            }
            with_timeout(transaction.commit()).await
        })
        .await;
    }

    async fn attempt<T>(
        &self,
        mode: TransactionMode,
        work: impl AsyncFnOnce(Transaction<'_>) -> Result<T, StorageError>,
    ) -> Option<T> {
        if Date::now() < self.retry_at.get() {
            return None;
        }
        let outcome = in_transaction(&SCHEMA, mode, work).await;
        if matches!(outcome, Err(StorageError::TimedOut)) {
            self.retry_at.set(Date::now() + BACKOFF_MILLISECONDS);
        }
        outcome.ok()
    }
}

async fn manifest(transaction: &Transaction<'_>, name: &str) -> Result<Manifest, StorageError> {
    let value = get(&transaction.object_store(MANIFESTS)?, name).await?;
    unpack(value).ok_or(StorageError::Unavailable)
}

async fn get(store: &ObjectStore<'_>, key: &str) -> Result<JsValue, StorageError> {
    let request = store.get::<JsValue, &str, _>(key).primitive()?;
    with_timeout(request).await?.ok_or(StorageError::Unavailable)
}

async fn put(store: &ObjectStore<'_>, key: &str, value: JsValue) -> Result<(), StorageError> {
    with_timeout(store.put(value).with_key(key).without_key_type().primitive()?).await
}

fn piece_key(name: &str, index: usize) -> String {
    format!("{name}/{index}")
}
