//! Several threads on one search.

use std::thread;

use crate::Budget;

/// Runs `lead` here and `help` on `threads - 1` more threads, numbered from 1. The helpers are
/// stopped when `lead` returns. With one thread, nothing is spawned.
pub fn with_helpers<T>(
    threads: usize,
    budget: &Budget<'_>,
    help: impl Fn(usize) + Sync,
    lead: impl FnOnce() -> T,
) -> T {
    const STACK_BYTES: usize = 8 << 20;
    if threads <= 1 {
        return lead();
    }
    thread::scope(|scope| {
        let help = &help;
        for number in 1..threads {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            // If the system has no more threads to give, the search goes on with fewer.
            if builder.spawn_scoped(scope, move || help(number)).is_err() {
                break;
            }
        }
        let result = lead();
        budget.close();
        result
    })
}
