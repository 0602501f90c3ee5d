//! The changes that the database does not have yet.
//!
//! A page that is closing cannot wait for IndexedDB. It writes them to `localStorage`, which takes them at once,
//! and whichever tab comes next makes them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::change::Change;
use super::record::{Record, Storage, read_or_set_aside};
use super::store::Writes;
use crate::game::context::Context;

const PREFIX: &str = "slidestar.journal.";

#[derive(Serialize, Deserialize)]
struct Written {
    changes: Vec<Rc<Change>>,
}

impl Record for Written {
    fn is_sound(&self) -> bool {
        true
    }
}

#[derive(Clone)]
pub(super) struct Journal {
    key: String,
    pub changes: Vec<Rc<Change>>,
    /// The keys and texts of the other tabs' journals whose changes are among them.
    adopted: Vec<(String, String)>,
}

impl Journal {
    pub fn new(context: Context) -> Self {
        Self {
            key: format!("{PREFIX}{}.{}", context.time, context.seed),
            changes: Vec::new(),
            adopted: Vec::new(),
        }
    }

    pub fn add(&mut self, mut change: Change) {
        self.changes.retain(|earlier| !change.absorb(earlier));
        self.changes.push(change.into());
    }

    /// Takes on what other tabs have left, the oldest first. Returns whether any of it had to be set aside.
    pub fn adopt(&mut self, local: &impl Storage, time: u64) -> bool {
        let mut has_set_aside = false;
        let mut in_order = Writes::new();
        for key in local.keys() {
            if key.starts_with(PREFIX) && key != self.key && !key.contains(".set-aside.") {
                in_order.insert(key, None);
            }
        }
        for key in in_order.into_keys() {
            let Some((text, written)) =
                read_or_set_aside(local, &key, time, &mut has_set_aside, Written::parse)
            else {
                continue;
            };
            let source = (key, text);
            if !self.adopted.contains(&source) {
                written.changes.into_iter().filter_map(Rc::into_inner).for_each(|change| self.add(change));
                self.adopted.push(source);
            }
        }
        has_set_aside
    }

    /// Has `local` hold just the changes that are left. If it has no room, what it holds stays.
    pub fn write(&mut self, local: &impl Storage) {
        if self.changes.is_empty() {
            local.remove(&self.key);
        } else if local.write(&self.key, &Written { changes: self.changes.clone() }.to_json()).is_err() {
            return;
        }
        self.adopted.drain(..).for_each(|(key, text)| local.remove_if_unchanged(&key, &text));
    }

    /// Forgets the changes that the database now has.
    pub fn strike(&mut self, made: &[Rc<Change>], local: &impl Storage) {
        self.changes.retain(|change| !made.iter().any(|made| Rc::ptr_eq(made, change)));
        if self.changes.is_empty() || !self.adopted.is_empty() || local.read(&self.key).is_some() {
            self.write(local);
        }
    }
}
