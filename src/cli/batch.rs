//! Works through a stream on several threads, in constant memory, keeping its order.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

use anyhow::{Context, Result};
use rayon::ThreadPool;

/// How far the work may run ahead of one slow item.
const AHEAD_PER_LANE: usize = 16;

/// The results of `work`, each as soon as it and all before it are ready. Up to `lanes` items are
/// in hand at once, and they share the pool, so that a lone item still gets every thread.
///
/// The threads are not joined: one may be waiting on standard input when the caller has finished.
pub fn in_order<T: Send + 'static, R: Send + 'static>(
    items: impl Iterator<Item = T> + Send + 'static,
    pool: ThreadPool,
    lanes: usize,
    work: impl Fn(T) -> R + Send + Sync + 'static,
) -> Result<impl Iterator<Item = Result<R>>> {
    let lanes = lanes.clamp(1, pool.current_num_threads());
    let (add_job, jobs) = sync_channel::<(T, SyncSender<R>)>(lanes);
    let (add_place, places) = sync_channel(lanes * AHEAD_PER_LANE);
    let shared = Arc::new((Mutex::new(jobs), pool, work));
    for shared in std::iter::repeat_n(shared, lanes) {
        thread::Builder::new().spawn(move || {
            let (jobs, pool, work) = &*shared;
            let next_job = || jobs.lock().ok()?.recv().ok();
            while let Some((item, reply)) = next_job() {
                drop(reply.send(pool.install(|| work(item))));
            }
        })?;
    }
    let reader = thread::Builder::new().spawn(move || {
        for item in items {
            let (reply, place) = sync_channel(1);
            if add_place.send(place).is_err() || add_job.send((item, reply)).is_err() {
                break;
            }
        }
    })?;
    let results = places.into_iter().map(|place| place.recv().context("a thread failed"));
    let cut_short = std::iter::once_with(|| reader.join().err()).flatten();
    Ok(results.chain(cut_short.map(|_| Err(anyhow::anyhow!("the input could not be read")))))
}

#[cfg(test)]
mod tests;
