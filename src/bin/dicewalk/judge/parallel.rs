use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::process::{Cancel, Ending, Outcome, RunError};

/// Maps `items` on `jobs` threads. As on one thread, it returns the results in order up to the
/// first that `is_last`, or else the first error. The token that `work` gets is also cancelled once
/// its result is no longer needed.
pub fn map_until<T: Sync, R: Send, E: Send>(
    items: &[T],
    jobs: usize,
    cancel: Cancel,
    work: impl Fn(&T, Cancel) -> Result<R, E> + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Result<Vec<R>, E> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(items.len()));
    let results = Mutex::new(Vec::new());
    std::thread::scope(|scope| {
        for _ in 0..jobs.min(items.len()) {
            scope.spawn(|| {
                while let index = next.fetch_add(1, Relaxed)
                    && index < end.load(Relaxed)
                {
                    let is_unwanted = || cancel.is_requested() || index >= end.load(Relaxed);
                    let result = work(&items[index], Cancel::when(&is_unwanted));
                    if result.as_ref().map_or(true, &is_last) {
                        end.fetch_min(index + 1, Relaxed);
                    }
                    results.lock().expect("no thread panics with the lock").push((index, result));
                }
            });
        }
    });
    let mut results = results.into_inner().expect("no thread panics with the lock");
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}

/// Works like [`map_until`], but a run that times out is repeated alone before it counts. A virus
/// scan can hold up a new program's first start for seconds.
pub fn run_with_retries<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    cancel: Cancel,
    run: impl Fn(&T, Cancel) -> Result<R, RunError> + Sync,
    outcome_of: fn(&R) -> &Outcome,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Result<Vec<R>, RunError> {
    let timed_out = |result: &R| outcome_of(result).ending == Ending::TimeLimit;
    let mut results: Vec<R> = Vec::new();
    while results.len() < items.len() && !results.last().is_some_and(&is_last) {
        let rest = &items[results.len()..];
        results.extend(map_until(rest, jobs, cancel, &run, |one| timed_out(one) || is_last(one))?);
        if results.pop_if(|last| timed_out(last)).is_some() {
            results.push(run(&items[results.len()], cancel)?);
        }
    }
    Ok(results)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

#[test]
fn the_results_do_not_depend_on_the_number_of_jobs() {
    let items = Vec::from_iter(0..100);
    for jobs in [1, 2, 16] {
        let mapped = map_until(
            &items,
            jobs,
            Cancel::NEVER,
            |&item, _| Ok::<_, ()>(item),
            |item| item % 30 == 29,
        );
        assert_eq!(mapped.unwrap(), items[..30]);
    }
}
