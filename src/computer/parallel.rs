//! Plays numbered games on several threads.

use std::num::NonZeroUsize;
use std::ops::Range;

use parking_lot::Mutex;

const MOST_THREADS: usize = 1024;

/// The first error stops the rest.
pub fn for_each_in_parallel<E: Send>(
    numbers: Range<u32>,
    threads: NonZeroUsize,
    work: impl Fn(u32) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let threads = threads.get().min(numbers.len()).min(MOST_THREADS);
    let left = Mutex::new(numbers);
    let first_error = Mutex::new(None);
    let take_next = || left.lock().next();
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                if let Err(error) = std::iter::from_fn(take_next).try_for_each(&work) {
                    *left.lock() = 0..0;
                    first_error.lock().get_or_insert(error);
                }
            });
        }
    });
    first_error.into_inner().map_or(Ok(()), Err)
}

/// The results come in the order of the numbers, however the threads shared them.
pub fn each_in_parallel<T: Send, E: Send>(
    numbers: Range<u32>,
    threads: NonZeroUsize,
    work: impl Fn(u32) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let done = Mutex::new(Vec::new());
    for_each_in_parallel(numbers, threads, |number| work(number).map(|result| done.lock().push((number, result))))?;
    let mut done = done.into_inner();
    done.sort_by_key(|&(number, _)| number);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}
