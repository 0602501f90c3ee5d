//! A few things that requests share, each made on first need.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic is reported by the thread that had it, and leaves nothing here half-changed.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// It holds few items, and a map for each kind would only make the wasm larger.
pub(super) struct Shelf<K, V>(Mutex<Vec<(K, V)>>);

impl<K, V> Default for Shelf<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Copy + PartialEq, V: Clone> Shelf<K, V> {
    pub fn get_or_make(&self, key: K, make: impl FnOnce() -> V) -> V {
        let mut items = lock(&self.0);
        let index = items.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
            items.push((key, make()));
            items.len() - 1
        });
        items[index].1.clone()
    }

    pub fn keys(&self) -> Vec<K> {
        lock(&self.0).iter().map(|&(key, _)| key).collect()
    }

    pub fn retain(&self, is_kept: impl Fn(K) -> bool) {
        lock(&self.0).retain(|&(key, _)| is_kept(key));
    }
}
