//! Asking for much memory, in a way that may be refused.
//!
//! Everything large is claimed here first: tables, beams, closed tables and pruning automata. Under a limit
//! such as `ulimit -d`, a claim is granted only if it leaves room for the program's small allocations,
//! which have no way to fail. Whoever is refused goes on with a smaller plan.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

/// What no claim may take.
const KEPT_FOR_SMALL_ALLOCATIONS: usize = 5_000_000;

/// The bytes that have been granted, and that the system may not have counted yet.
static CLAIMED: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static IS_REFUSAL_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

/// The system would not give the memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfMemory;

/// Keeps other threads from counting on some bytes. Drop it once they are allocated.
pub(crate) struct Claim(usize);

impl Drop for Claim {
    fn drop(&mut self) {
        CLAIMED.fetch_sub(self.0, SeqCst);
    }
}

pub(crate) fn claim(bytes: usize) -> Result<Claim, OutOfMemory> {
    let (earlier, claim) = (CLAIMED.fetch_add(bytes, SeqCst), Claim(bytes));
    let needed = earlier.saturating_add(bytes).saturating_add(KEPT_FOR_SMALL_ALLOCATIONS);
    if below_limit().is_some_and(|room| room < needed) { Err(OutOfMemory) } else { Ok(claim) }
}

/// The most that a claim would be granted now. `None` if the process has no limit.
pub(crate) fn spare() -> Option<usize> {
    Some(below_limit()?.saturating_sub(CLAIMED.load(SeqCst) + KEPT_FOR_SMALL_ALLOCATIONS))
}

/// Claims `bytes`, and runs an allocation of that size which can fail.
pub(crate) fn allocate<T, E>(bytes: usize, attempt: impl FnOnce() -> Result<T, E>) -> Result<T, OutOfMemory> {
    let _claim = claim(bytes)?;
    IS_REFUSAL_EXPECTED.set(true);
    let result = attempt();
    IS_REFUSAL_EXPECTED.set(false);
    result.map_err(|_| OutOfMemory)
}

/// Whether this thread is in `allocate`, and so can do without the memory that it is asking for.
#[cfg(feature = "cli")]
pub(crate) fn is_refusal_expected() -> bool {
    IS_REFUSAL_EXPECTED.get()
}

/// An empty list with room for `count` items.
pub(crate) fn reserved<T>(count: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    allocate(count * size_of::<T>(), || items.try_reserve_exact(count))?;
    Ok(items)
}

/// Doubles a list's capacity until `more` items can be added.
#[inline]
pub(crate) fn make_room<T>(items: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    while items.capacity() - items.len() < more {
        let capacity = (2 * items.capacity()).max(4);
        allocate(capacity * size_of::<T>(), || items.try_reserve_exact(capacity - items.len()))?;
    }
    Ok(())
}

/// How far the process is from its limits on address space and on data, if it has either.
#[cfg(target_os = "linux")]
fn below_limit() -> Option<usize> {
    use std::sync::LazyLock;

    /// Each with the column of `statm` that counts toward it.
    static LIMITS: LazyLock<Vec<(u64, usize)>> = LazyLock::new(|| {
        let limit = |(resource, column)| {
            let mut limit = libc::rlimit64 { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: `limit` is valid to write to.
            let is_known = unsafe { libc::getrlimit64(resource, &mut limit) } == 0;
            (is_known && limit.rlim_cur != libc::RLIM64_INFINITY).then_some((limit.rlim_cur, column))
        };
        [(libc::RLIMIT_AS, 0), (libc::RLIMIT_DATA, 5)].into_iter().filter_map(limit).collect()
    });
    let room = |&(limit, column): &(u64, usize)| {
        let usage = std::fs::read_to_string("/proc/self/statm").ok()?;
        let pages: u64 = usage.split(' ').nth(column)?.parse().ok()?;
        // SAFETY: it only reads a setting.
        let page_bytes = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
        usize::try_from(limit.saturating_sub(pages * page_bytes)).ok()
    };
    LIMITS.iter().filter_map(room).min()
}

/// Elsewhere a refusal comes only from the allocation itself.
#[cfg(not(target_os = "linux"))]
fn below_limit() -> Option<usize> {
    None
}
