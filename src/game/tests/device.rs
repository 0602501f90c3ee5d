//! The browser's storage, in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::game::saved::{Exchange, Refused, Storage, Transaction, Writes};

/// It serves as web storage and as the database.
#[derive(Clone, Default)]
pub(super) struct Memory {
    pub records: Rc<RefCell<BTreeMap<String, String>>>,
    /// While it is full, it only deletes.
    pub is_full: Rc<Cell<bool>>,
    /// The database cannot be opened.
    pub is_missing: Rc<Cell<bool>>,
    pub bytes_read: Rc<Cell<usize>>,
}

impl Memory {
    pub fn keys_with(&self, prefix: &str) -> Vec<String> {
        self.records.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    pub fn carry_out(&self, exchange: &mut Exchange) {
        while !exchange.is_over() {
            pollster::block_on(exchange.run((!self.is_missing.get()).then_some(self))).unwrap();
        }
    }
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.keys_with("")
    }

    fn read(&self, key: &str) -> Option<String> {
        let text = self.records.borrow().get(key).cloned()?;
        self.bytes_read.update(|bytes| bytes + text.len());
        Some(text)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Refused> {
        if self.is_full.get() {
            return Err(Refused);
        }
        self.records.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.records.borrow_mut().remove(key);
    }
}

impl Transaction for &Memory {
    async fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.read(key))
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Refused> {
        Ok(self.keys_with(prefix))
    }

    async fn commit(self, writes: &Writes) -> Result<(), Refused> {
        if self.is_full.get() && writes.values().any(Option::is_some) {
            return Err(Refused);
        }
        for (key, text) in writes {
            match text {
                Some(text) => self.write(key, text)?,
                None => self.remove(key),
            }
        }
        Ok(())
    }
}
