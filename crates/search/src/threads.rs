//! Several threads on one search.

use std::thread;

use crate::budget::Budget;

/// Runs `main` here and `helper` on `threads - 1` more threads, numbered from 1. The helpers are
/// stopped when `main` returns. With one thread, nothing is spawned.
pub fn in_parallel<T>(
    threads: usize,
    budget: &Budget<'_>,
    helper: impl Fn(usize) + Sync,
    main: impl FnOnce() -> T,
) -> T {
    const STACK_BYTES: usize = 8 << 20;
    if threads <= 1 {
        return main();
    }
    let helper = &helper;
    thread::scope(|scope| {
        for number in 1..threads {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            // If the system has no more threads to give, the search goes on with fewer.
            if builder.spawn_scoped(scope, move || helper(number)).is_err() {
                break;
            }
        }
        let result = main();
        budget.stop();
        result
    })
}
