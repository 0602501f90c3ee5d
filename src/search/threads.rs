//! Sharing a round of work among threads.
//!
//! A round takes far longer than starting a thread does. So there is no pool, whose size would be a
//! setting of the whole program, and each search can have just the threads that its host lends it.

use std::sync::{Mutex, PoisonError};
use std::{iter, panic, thread};

/// No search recurses, and stacks count toward a memory limit.
const STACK_BYTES: usize = 256 << 10;

/// The results come in the order of the items. Where the system refuses a thread, the others do its part.
pub(crate) fn map<T: Send, R: Send>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    if threads == 1 || cfg!(target_family = "wasm") {
        return items.map(work).collect();
    }
    let queue = Mutex::new(items.enumerate());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || iter::from_fn(next).map(|(index, item)| (index, work(item))).collect::<Vec<_>>();
    let mut results = thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, drain).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut results = drain();
        for other in others {
            results.extend(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
