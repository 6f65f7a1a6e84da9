//! Keeps a bug in one piece of work from ending the thread that others rely on.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow};

pub fn as_error<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(anyhow!("the grader met a bug of its own")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_and_other_results_are_kept() {
        let told = |work: fn() -> Result<u8>| as_error(work).map_err(|error| error.to_string());
        assert_eq!(told(|| panic!("a bug")), Err("the grader met a bug of its own".to_owned()));
        assert_eq!(told(|| Err(anyhow!("a full disk"))), Err("a full disk".to_owned()));
        assert_eq!(told(|| Ok(7)), Ok(7));
    }
}
