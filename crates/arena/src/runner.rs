//! Plays a plan's games, several at a time.

use std::io;
use std::sync::atomic::Ordering;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::lineups::Lineups;
use crate::referee::{Finished, Referee};
use crate::{Conditions, Plan, Played, ResultsFile, Tally};

/// Plays every game of the plan that the tally lacks, until they run out, the tally's test is
/// decided, or `conditions.stop` is set. Each game is written to `out` before it is counted, and
/// then shown to `progress`.
pub fn run(
    plan: &Plan,
    conditions: &Conditions,
    concurrency: usize,
    tally: &mut Tally,
    out: Option<&mut ResultsFile>,
    progress: &(dyn Fn(&Played, &Tally) + Sync),
) -> io::Result<()> {
    if tally.is_decided() {
        return Ok(());
    }
    let keeps_moves = out.is_some();
    let ledger = Mutex::new(Ledger { pairs: Box::new(plan.pairs()), tally, out });
    let work = || {
        let lineups = Lineups::new(plan, conditions);
        let worker = Worker { plan, conditions, ledger: &ledger, keeps_moves, progress, lineups };
        worker.run().inspect_err(|_| conditions.stop.store(true, Ordering::Relaxed))
    };
    thread::scope(|scope| {
        let others: Vec<_> =
            (1..concurrency).map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
        let own = work();
        // If the system has no more threads to give, the match goes on with fewer.
        let join = |other: thread::ScopedJoinHandle<'_, _>| {
            other.join().unwrap_or_else(|it| std::panic::resume_unwind(it))
        };
        others.into_iter().flatten().try_for_each(join).and(own)
    })
}

/// What the workers share.
struct Ledger<'a> {
    pairs: Box<dyn Iterator<Item = u64> + Send>,
    tally: &'a mut Tally,
    out: Option<&'a mut ResultsFile>,
}

struct Worker<'a, 'b> {
    plan: &'a Plan,
    conditions: &'a Conditions,
    ledger: &'a Mutex<Ledger<'b>>,
    keeps_moves: bool,
    progress: &'a (dyn Fn(&Played, &Tally) + Sync),
    lineups: Lineups<'a>,
}

impl<'a, 'b> Worker<'a, 'b> {
    fn run(mut self) -> io::Result<()> {
        while let Some((pair, missing)) = self.next_pair() {
            let opening = self.plan.opening(pair);
            for index in missing {
                if let Some(finished) = self.play(index, &opening) {
                    let played = Played::new(index, opening.plies(), finished, self.keeps_moves);
                    self.record(&played)?;
                }
            }
        }
        Ok(())
    }

    /// The next pair that has games left to play, and those games.
    fn next_pair(&self) -> Option<(u64, Vec<u64>)> {
        let Ledger { pairs, tally, .. } = &mut *self.ledger();
        pairs.take_while(|_| !self.conditions.is_stopped()).find_map(|pair| {
            let missing: Vec<u64> =
                (2 * pair..2 * pair + 2).filter(|&game| !tally.has(game)).collect();
            (!missing.is_empty()).then_some((pair, missing))
        })
    }

    fn play(&mut self, index: u64, opening: &folkplay_games::Game) -> Option<Finished> {
        let (sides, terms) = (self.plan.sides(index), self.plan.terms());
        let referee = Referee {
            conditions: self.conditions,
            number: index + 1,
            dealer: self.plan.dealer(index / 2),
            rng: self.plan.players_rng(index),
            is_seeded: terms.seed.is_some(),
        };
        let limits = sides.map(|entrant| terms.players[entrant].limits.limits());
        referee.play(opening.clone(), &mut self.lineups.seat(index), limits)
    }

    fn record(&self, played: &Played) -> io::Result<()> {
        let Ledger { tally, out, .. } = &mut *self.ledger();
        // A game that ends just after the test is decided must not reopen it.
        if !self.conditions.is_stopped() {
            out.as_mut().map(|out| out.append(played)).transpose()?;
            tally.add(played);
            (self.progress)(played, tally);
            self.conditions.stop.fetch_or(tally.is_decided(), Ordering::Relaxed);
        }
        Ok(())
    }

    fn ledger(&self) -> MutexGuard<'a, Ledger<'b>> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
