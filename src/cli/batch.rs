//! Running jobs across threads, and delivering their results in the order in which they came.

use std::collections::BTreeMap;
use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use crossbeam_channel::{bounded, unbounded};

use super::memory;
use super::output::{abandon, is_abandoned};

/// These two bound the memory of a long batch: the jobs that wait for a thread, and the results that wait
/// for an earlier one or for a slow reader.
const MOST_QUEUED: usize = 8192;
const MOST_BYTES_UNDELIVERED: usize = 2_000_000;

/// Waking a thread costs more than solving a 3×3, so the threads that feed and deliver sleep this long
/// when they are ahead, and then handle many jobs at once.
const REST: Duration = Duration::from_millis(2);

/// `feed` makes the jobs, `work` does one, and `deliver` gets the results that are next in order.
/// `bytes_of` says how much memory a result owns.
pub(super) fn run<Job: Send, Done: Send>(
    threads: usize,
    feed: impl FnOnce(&mut dyn FnMut(Job) -> ControlFlow<()>) + Send,
    work: impl Fn(Job) -> Done + Sync,
    bytes_of: impl Fn(&Done) -> usize + Sync,
    mut deliver: impl FnMut(Vec<Done>) -> io::Result<()>,
) -> io::Result<()> {
    let (job_sender, jobs) = bounded(MOST_QUEUED);
    let (result_sender, results) = unbounded();
    let undelivered = &AtomicUsize::new(0);
    let bytes_of = &|done: &Done| size_of::<Done>() + bytes_of(done);
    thread::scope(|scope| {
        let feeder = memory::thread().spawn_scoped(scope, move || {
            let mut number = 0_usize;
            feed(&mut |job| {
                if job_sender.is_full() {
                    thread::sleep(REST);
                }
                number += 1;
                if job_sender.send((number, job)).is_ok() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
        });
        memory::started(feeder);
        for index in 0..threads {
            let (jobs, result_sender, work) = (jobs.clone(), result_sender.clone(), &work);
            let worker = memory::thread().spawn_scoped(scope, move || {
                for (number, job) in jobs.iter().take_while(|_| !is_abandoned()) {
                    let done = work(job);
                    undelivered.fetch_add(bytes_of(&done), Relaxed);
                    result_sender.send((number, done)).ok();
                    // Jobs are taken in order, so the next to be delivered is never one that this holds up.
                    while undelivered.load(Relaxed) > MOST_BYTES_UNDELIVERED && !is_abandoned() {
                        thread::sleep(REST);
                    }
                }
            });
            // Where the system refuses more threads, those that have started do all the jobs.
            if index == 0 {
                memory::started(worker);
            }
        }
        drop((jobs, result_sender));

        let (mut early, mut next) = (BTreeMap::new(), 1);
        for result in &results {
            early.extend([result].into_iter().chain(results.try_iter().take(MOST_QUEUED)));
            let in_order: Vec<_> = (next..).map_while(|number| early.remove(&number)).collect();
            next += in_order.len();
            let bytes = in_order.iter().map(bytes_of).sum();
            deliver(in_order).inspect_err(|_| abandon())?;
            undelivered.fetch_sub(bytes, Relaxed);
            if next > 2 {
                thread::sleep(REST);
            }
        }
        Ok(())
    })
}
