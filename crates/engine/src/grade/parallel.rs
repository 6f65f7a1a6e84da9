//! Does many pieces of work on a few threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, anyhow};
use itertools::Itertools;

/// The results keep the order of the items. No item is started after one has failed.
pub fn in_parallel<'a, T: Sync, R: Send>(
    items: &'a [T],
    jobs: usize,
    work: impl Fn(&'a T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let next = AtomicUsize::new(0);
    let worker = || -> Result<Vec<(usize, R)>> {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return Ok(done) };
            let result = work(item).inspect_err(|_| next.store(items.len(), Ordering::Relaxed));
            done.push((index, result?));
        }
    };
    let done: Vec<_> = std::thread::scope(|scope| {
        let workers = (0..jobs.clamp(1, items.len().max(1))).map(|_| scope.spawn(worker));
        let bug = |_| Err(anyhow!("the grader has a bug, which stopped one of its threads"));
        let joined = workers.collect_vec().into_iter().map(|one| one.join().unwrap_or_else(bug));
        joined.flatten_ok().collect::<Result<_>>()
    })?;
    Ok(done.into_iter().sorted_by_key(|(index, _)| *index).map(|(_, result)| result).collect())
}
