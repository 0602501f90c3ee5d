//! Ctrl-C: the searches stop, their best routes are printed, and the signal then ends the process.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::consts::SIGINT;
use signal_hook::low_level::{emulate_default_handler, register};

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// The boards that have been read but not printed. With none, there is nothing to wait for.
static ANSWERS_PENDING: AtomicUsize = AtomicUsize::new(0);

/// Where no handler can be set, Ctrl-C just ends the program.
pub(super) fn listen() {
    let handler = || {
        HAS_COME.store(true, SeqCst);
        answered(0);
        // Four seconds are ample to stop and print. What still runs then is waiting for the output's reader.
        #[cfg(unix)]
        // SAFETY: it only sets a timer.
        unsafe {
            libc::alarm(4);
        }
    };
    // SAFETY: the handlers use only atomics and calls that are allowed in one, and no other thread has started.
    unsafe {
        // A shell starts a job in the background with the signal ignored, so that Ctrl-C is not for that job.
        if libc::signal(SIGINT, libc::SIG_IGN) != libc::SIG_IGN {
            libc::signal(SIGINT, libc::SIG_DFL);
            register(SIGINT, handler).ok();
            #[cfg(unix)]
            register(libc::SIGALRM, || end_process()).ok();
        }
    }
}

pub(super) fn has_come() -> bool {
    HAS_COME.load(SeqCst)
}

pub(super) fn expect_answer() {
    ANSWERS_PENDING.fetch_add(1, SeqCst);
}

/// Ends the process if Ctrl-C was waiting only for these answers.
pub(super) fn answered(count: usize) {
    if ANSWERS_PENDING.fetch_sub(count, SeqCst) == count && has_come() {
        end_process();
    }
}

/// A shell ends its loop or script only if the command died of the signal. No exit status does that.
pub(super) fn end_process() -> ! {
    emulate_default_handler(SIGINT).ok();
    std::process::abort()
}
