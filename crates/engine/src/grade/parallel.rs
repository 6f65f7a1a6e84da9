//! Does many pieces of work on a few threads.

use anyhow::Result;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// The results keep the order of the items. One job needs no thread, which a browser lacks.
pub fn in_parallel<'a, T: Sync, R: Send>(
    items: &'a [T],
    jobs: usize,
    work: impl Fn(&'a T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    if jobs.min(items.len()) <= 1 {
        return items.iter().map(work).collect();
    }
    let work = &work;
    let pool = ThreadPoolBuilder::new().num_threads(jobs.min(items.len())).build()?;
    // Items differ greatly in cost, so each may go to any thread.
    pool.install(|| items.par_iter().with_max_len(1).map(work).collect())
}
