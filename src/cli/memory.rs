//! How much memory there is, and running under a limit such as `ulimit -d`.

use std::{io, thread};

use super::output::{ExitStatus, note};

/// No search recurses, and stacks count toward the limit.
const STACK_BYTES: usize = 1 << 20;

/// A thread that starts with almost no memory left aborts the process. This is room for those that a run
/// needs, and for the queue between them.
const BYTES_TO_START: usize = 2 * STACK_BYTES + (3 << 20);

/// For the tables of a proof that has no time limit, where memory is plentiful.
pub(super) const MOST_TABLE_BYTES: usize = 2_000_000_000;

/// Whether those tables would take no more than a third of what is free, on the machine and in any container.
pub(super) fn is_plentiful() -> bool {
    let Ok(mut system) = sysinfo::System::new() else { return false };
    system.refresh_memory();
    let in_container = system
        .cgroup_limits()
        .map_or(u64::MAX, |limits| limits.total_memory - limits.rss.min(limits.total_memory));
    system.available_memory().min(in_container) / 3 >= MOST_TABLE_BYTES as u64
}

/// Call it before any thread starts.
pub(super) fn prepare() {
    // Glibc would set 64 MB of address space aside for each thread, which under `ulimit -v` the searches need.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `limit` is valid to write to, and no other thread is allocating.
    unsafe {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        if libc::getrlimit(libc::RLIMIT_AS, &mut limit) == 0 && limit.rlim_cur != libc::RLIM_INFINITY {
            libc::mallopt(libc::M_ARENA_MAX, 1);
        }
    }
    // If this is refused, the allocator ends the run with its message.
    std::hint::black_box(Vec::<u8>::with_capacity(BYTES_TO_START));
}

pub(super) fn thread() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}

/// Ends the run if a thread that it needs was refused.
pub(super) fn started<T>(thread: io::Result<T>) {
    if thread.is_err() {
        note("out of memory, or at the system's limit on threads");
        std::process::exit(ExitStatus::Failed as i32);
    }
}
