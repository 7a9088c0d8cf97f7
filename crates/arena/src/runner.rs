//! Plays a plan's games, several at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::atomic::Ordering;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use folkplay_catalog::Game;
use folkplay_core::Seat;

use crate::lineups::Lineups;
use crate::referee::{FinishedGame, Referee};
use crate::{Conditions, Plan, PlayedGame, ResultsFile, Tally};

/// Plays every game of the plan that the tally lacks, until they run out, the SPRT is
/// decided, or `conditions.stop` is set. Each game is written to `out` before it is counted, and
/// then shown to `progress`.
pub fn run(
    plan: &Plan,
    conditions: &Conditions,
    concurrency: usize,
    tally: &mut Tally,
    out: Option<&mut ResultsFile>,
    progress: &(dyn Fn(&PlayedGame, &Tally) + Sync),
) -> io::Result<()> {
    if tally.is_decided() {
        return Ok(());
    }
    let keeps_moves = out.is_some();
    let shared = Mutex::new(SharedState { blocks: Box::new(plan.blocks()), tally, out });
    let work = || {
        let lineups = Lineups::new(plan, conditions);
        let worker = Worker { plan, conditions, shared: &shared, keeps_moves, progress, lineups };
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

/// What the players of a series remember: by entrant, and by place among its side's seats.
type Memories = BTreeMap<(usize, usize), Vec<u8>>;

/// What the workers share.
struct SharedState<'a> {
    blocks: Box<dyn Iterator<Item = u64> + Send>,
    tally: &'a mut Tally,
    out: Option<&'a mut ResultsFile>,
}

struct Worker<'a, 'b> {
    plan: &'a Plan,
    conditions: &'a Conditions,
    shared: &'a Mutex<SharedState<'b>>,
    keeps_moves: bool,
    progress: &'a (dyn Fn(&PlayedGame, &Tally) + Sync),
    lineups: Lineups<'a>,
}

impl<'a, 'b> Worker<'a, 'b> {
    fn run(mut self) -> io::Result<()> {
        while let Some((block, missing)) = self.next_block() {
            let mut memories = Memories::default();
            for pair in self.plan.schedule().pairs(block) {
                let opening = self.plan.opening(pair);
                for index in 2 * pair..2 * pair + 2 {
                    // A series that was cut short is replayed from its start, to rebuild the
                    // memories.
                    let is_missing = missing.contains(&index);
                    if (is_missing || self.plan.has_series())
                        && let Some(finished) = self.play(index, &opening, &mut memories)
                        && is_missing
                    {
                        let plies = opening.plies();
                        self.record(&PlayedGame::new(index, plies, finished, self.keeps_moves))?;
                    }
                }
                if self.conditions.is_stopped() {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The next block that has games left to play, and those games.
    fn next_block(&self) -> Option<(u64, BTreeSet<u64>)> {
        let SharedState { blocks, tally, .. } = &mut *self.shared();
        blocks.take_while(|_| !self.conditions.is_stopped()).find_map(|block| {
            let games = self.plan.schedule().pairs(block).flat_map(|pair| 2 * pair..2 * pair + 2);
            let missing: BTreeSet<u64> =
                games.filter(|&game| !tally.coverage().contains(game)).collect();
            (!missing.is_empty()).then_some((block, missing))
        })
    }

    fn play(
        &mut self,
        index: u64,
        opening: &Game,
        memories: &mut Memories,
    ) -> Option<FinishedGame> {
        let (sides, config) = (self.plan.config().sides(index), self.plan.config());
        let referee = Referee {
            conditions: self.conditions,
            number: index + 1,
            dealer: self.plan.dealer(index / 2),
            rng: self.plan.players_rng(index),
            is_seeded: config.seed.is_some(),
        };
        let limits = sides.map(|entrant| config.players[entrant].limits.limits());
        if !self.plan.schedule().continues_series(index) {
            memories.clear();
        }
        let whose = |seat: Seat| (sides[opening.side(seat).index()], seat.index() / 2);
        let mut seats = self.lineups.seat(index);
        for (seat, instance) in Seat::all(opening.seats()).zip(&mut seats) {
            instance.set_memory(memories.remove(&whose(seat)));
        }
        let finished = referee.play(opening.clone(), &mut seats, limits)?;
        for (seat, instance) in Seat::all(opening.seats()).zip(seats) {
            instance.game_over(&finished.game, seat, opening);
            if self.plan.has_series() {
                memories.extend(instance.learn(&finished.game, seat).map(|it| (whose(seat), it)));
            }
        }
        Some(finished)
    }

    fn record(&self, played: &PlayedGame) -> io::Result<()> {
        let SharedState { tally, out, .. } = &mut *self.shared();
        // A game that ends just after the SPRT is decided must not reopen it.
        if !self.conditions.is_stopped() {
            out.as_mut().map(|out| out.append(played)).transpose()?;
            tally.add(played);
            (self.progress)(played, tally);
            self.conditions.stop.fetch_or(tally.is_decided(), Ordering::Relaxed);
        }
        Ok(())
    }

    fn shared(&self) -> MutexGuard<'a, SharedState<'b>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
