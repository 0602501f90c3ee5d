//! Saved tables, in IndexedDB. They are a cache: whatever goes wrong here only costs time.
//!
//! A table's pieces and then its manifest are written in one transaction. So no reader sees half of
//! one, two tabs take turns, and a save that fails leaves nothing behind.

use std::cell::Cell;

use js_sys::{Array, Date, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::IdbTransactionMode::{self, Readonly, Readwrite};

use super::database::{Failure, Schema, Transaction, result_of};
use super::packing::{pack, unpack};

const MANIFESTS: &str = "manifests";
const PIECES: &str = "pieces";
static SCHEMA: Schema = Schema { name: "slidestar-tables", version: 1, stores: &[MANIFESTS, PIECES] };

/// Browsers refuse very large values, and each piece is copied on its way.
const PIECE_BYTES: usize = 8 << 20;

/// Storage that did not answer is left alone for this long, or every table would wait for it in turn.
const SHUNNED_MILLISECONDS: f64 = 60_000.0;

#[derive(Serialize, Deserialize)]
struct Manifest {
    length: usize,
    checksum: u64,
}

#[derive(Default)]
pub(crate) struct TableStore {
    shunned_until: Cell<f64>,
}

impl TableStore {
    pub(super) async fn has(&self, name: &str) -> bool {
        self.within(Readonly, async |transaction| manifest(&transaction, name).await).await.is_some()
    }

    /// Fills `bytes` from a table of just that length, and returns the checksum saved with it.
    pub(super) async fn load(&self, name: &str, bytes: &mut [u8]) -> Option<u64> {
        self.within(Readonly, async |transaction| {
            let manifest = manifest(&transaction, name).await?;
            if manifest.length != bytes.len() {
                return Err(Failure::Refused);
            }
            let pieces = transaction.store(PIECES)?;
            for (index, part) in bytes.chunks_mut(PIECE_BYTES).enumerate() {
                let piece: Uint8Array = result_of(&pieces.get(&piece_key(name, index))?).await?.dyn_into()?;
                if piece.length() as usize != part.len() {
                    return Err(Failure::Refused);
                }
                piece.copy_to(part);
            }
            Ok(manifest.checksum)
        })
        .await
    }

    pub(super) async fn save(&self, name: &str, bytes: &[u8], checksum: u64) {
        self.within(Readwrite, async |transaction| {
            let pieces = transaction.store(PIECES)?;
            for (index, part) in bytes.chunks(PIECE_BYTES).enumerate() {
                // A view would have the whole of the wasm memory stored with it.
                let piece = Uint8Array::new_with_length(part.len() as u32);
                piece.copy_from(part);
                result_of(&pieces.put_with_key(&piece, &piece_key(name, index))?).await?;
            }
            let manifest = pack(&Manifest { length: bytes.len(), checksum });
            result_of(&transaction.store(MANIFESTS)?.put_with_key(&manifest, &name.into())?).await?;
            transaction.commit().await
        })
        .await;
    }

    /// The size of all saved tables, unless storage is out of reach.
    pub async fn bytes_used(&self) -> Option<u64> {
        self.within(Readonly, async |transaction| {
            let all: Array = result_of(&transaction.store(MANIFESTS)?.get_all()?).await?.unchecked_into();
            Ok(all.iter().filter_map(unpack::<Manifest>).map(|manifest| manifest.length as u64).sum())
        })
        .await
    }

    pub async fn clear(&self) {
        self.within(Readwrite, async |transaction| {
            for name in SCHEMA.stores {
                transaction.store(name)?.clear()?;
            }
            transaction.commit().await
        })
        .await;
    }

    async fn within<T>(
        &self,
        mode: IdbTransactionMode,
        work: impl AsyncFnOnce(Transaction) -> Result<T, Failure>,
    ) -> Option<T> {
        if Date::now() < self.shunned_until.get() {
            return None;
        }
        let outcome = async { work(Transaction::begin(&SCHEMA, mode).await?).await }.await;
        if matches!(outcome, Err(Failure::Silent)) {
            self.shunned_until.set(Date::now() + SHUNNED_MILLISECONDS);
        }
        outcome.ok()
    }
}

async fn manifest(transaction: &Transaction, name: &str) -> Result<Manifest, Failure> {
    let value = result_of(&transaction.store(MANIFESTS)?.get(&name.into())?).await?;
    unpack(value).ok_or(Failure::Refused)
}

fn piece_key(name: &str, index: usize) -> JsValue {
    format!("{name}/{index}").into()
}
