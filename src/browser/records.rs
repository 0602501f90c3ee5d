//! The player's games and settings, in IndexedDB: one store of texts under keys.

use indexed_db_futures::KeyRange;
use indexed_db_futures::object_store::ObjectStore;
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{self, TransactionMode};
use wasm_bindgen::JsValue;

use crate::game::saved::{Exchange, Refused, Transaction, Writes};
use crate::workers::database::{Schema, StorageError, in_transaction, with_timeout};

const RECORDS: &str = "records";
static SCHEMA: Schema = Schema { name: "slidestar", version: 1, stores: &[RECORDS] };

/// An embedded page has no database.
pub(super) async fn carry_out(exchange: &mut Exchange, has_database: bool) {
    while !exchange.is_over() {
        let work = async |transaction: transaction::Transaction<'_>| {
            exchange.run(Some(Records(transaction))).await.map_err(|Refused| StorageError::Unavailable)
        };
        if !has_database || in_transaction(&SCHEMA, TransactionMode::Readwrite, work).await.is_err() {
            exchange.run(None::<Records>).await.expect("only a transaction can fail");
        }
    }
}

struct Records<'a>(transaction::Transaction<'a>);

impl Records<'_> {
    fn store(&self) -> Result<ObjectStore<'_>, Refused> {
        self.0.object_store(RECORDS).map_err(refused)
    }
}

fn refused<E>(_: E) -> Refused {
    Refused
}

impl Transaction for Records<'_> {
    async fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        let store = self.store()?;
        let request = store.get::<JsValue, &str, _>(key).primitive().map_err(refused)?;
        Ok(with_timeout(request).await.map_err(refused)?.map(|value| value.as_string().unwrap_or_default()))
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Refused> {
        let (store, end) = (self.store()?, format!("{prefix}\u{ffff}"));
        let range = KeyRange::Bound(prefix, false, end.as_str(), false);
        let request =
            store.get_all_keys::<JsValue>().with_query::<&str, _>(range).primitive().map_err(refused)?;
        Ok(with_timeout(request)
            .await
            .map_err(refused)?
            .flatten()
            .filter_map(|key| key.as_string())
            .collect())
    }

    async fn commit(self, writes: &Writes) -> Result<(), Refused> {
        let store = self.store()?;
        // A request that fails aborts the transaction, so only that is awaited.
        for (key, text) in writes {
            match text {
                Some(text) => drop(
                    store
                        .put(JsValue::from(text))
                        .with_key(key.as_str())
                        .without_key_type()
                        .primitive()
                        .map_err(refused)?,
                ),
                None => drop(store.delete::<&str, _>(key.as_str()).primitive().map_err(refused)?),
            }
        }
        // This has no time limit: a large import on a slow device must not be taken for a refusal.
        self.0.commit().await.map_err(refused)
    }
}
