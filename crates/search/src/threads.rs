//! Several threads on one search.

use std::thread;

use crate::{Budget, Table};

/// Runs `lead` here and `help` on `threads - 1` more threads, numbered from 1. The helpers are
/// stopped when `lead` returns. With one thread, nothing is spawned.
pub fn in_parallel<T>(
    threads: usize,
    budget: &Budget<'_>,
    help: impl Fn(usize) + Sync,
    lead: impl FnOnce() -> T,
) -> T {
    const STACK_BYTES: usize = 8 << 20;
    if threads <= 1 {
        return lead();
    }
    let help = &help;
    thread::scope(|scope| {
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

/// The same, for threads that share `table`.
pub fn with_helpers<T>(
    threads: usize,
    budget: &Budget<'_>,
    table: &Table,
    help: impl Fn(usize) + Sync,
    lead: impl FnOnce() -> T,
) -> T {
    let help = |number: usize| {
        table.claim_pages(number, threads);
        help(number);
    };
    in_parallel(threads, budget, help, || {
        if threads > 1 {
            table.claim_pages(0, threads);
        }
        lead()
    })
}
