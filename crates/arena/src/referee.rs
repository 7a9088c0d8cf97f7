//! The loop that plays one game, and holds the players to the rules and the clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use folkplay_catalog::Game;
use folkplay_core::{Ending, Limits, Reason, Rng, Seat, Side, Turn, Watch};
use folkplay_text::quote;
use serde::{Deserialize, Serialize};

use crate::contestant::{Call, Contestant};
use crate::timer::Timer;
use crate::{Cause, Fault, Log};

/// How strictly players are treated.
#[derive(Clone)]
pub struct Conditions {
    /// How late a move may be, or on a game clock all of a seat's moves together.
    pub margin: Duration,
    /// How long another program may take to be ready.
    pub startup: Duration,
    /// How long to wait for a program that has no time limit.
    pub hang_after: Duration,
    /// The bytes that each process of another program may allocate.
    pub memory: Option<u64>,
    /// Whether other programs are frozen between their moves.
    pub suspend: bool,
    /// Where their traffic is kept.
    pub log: Option<Arc<Log>>,
    /// Set to abandon the games under way.
    pub stop: Arc<AtomicBool>,
}

impl Conditions {
    /// Whether play has been called off.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

/// What a side spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effort {
    pub moves: u64,
    pub seconds: f64,
    /// `None` for a program that does not say.
    pub nodes: Option<u64>,
}

impl Effort {
    pub fn add(&mut self, other: Self) {
        self.moves = self.moves.saturating_add(other.moves);
        self.seconds += other.seconds;
        self.nodes = self.nodes.into_iter().chain(other.nodes).reduce(u64::saturating_add);
    }
}

/// A game at the moment that it ended.
pub struct Finished {
    pub game: Game,
    /// The loser's, if it forfeited.
    pub fault: Option<Fault>,
    pub efforts: [Effort; 2],
}

pub struct Referee<'a> {
    pub conditions: &'a Conditions,
    /// The game's number, for the log.
    pub number: u64,
    pub dealer: Rng,
    pub rng: Rng,
    pub is_seeded: bool,
}

struct MoveWatch<'a> {
    asked: Instant,
    conditions: &'a Conditions,
}

impl Watch for MoveWatch<'_> {
    fn elapsed(&self) -> Duration {
        self.asked.elapsed()
    }

    fn stopped(&self) -> bool {
        self.conditions.is_stopped()
    }
}

impl Referee<'_> {
    /// Plays a game out, with a contestant for each seat and limits for each side. `None` if play
    /// was called off, since a game cut short proves nothing.
    pub fn play(
        mut self,
        mut game: Game,
        seats: &mut [&mut Contestant<'_>],
        limits: [Limits; 2],
    ) -> Option<Finished> {
        let mut efforts = [Effort::default(); 2];
        let fault =
            self.play_out(&mut game, seats, limits, &mut efforts).err().map(|(seat, fault)| {
                seats[seat.index()].dismiss();
                game.end(forfeit(opponent(&game, seat), &fault));
                fault
            });
        (!self.conditions.is_stopped()).then_some(Finished { game, fault, efforts })
    }

    fn play_out(
        &mut self,
        game: &mut Game,
        seats: &mut [&mut Contestant<'_>],
        limits: [Limits; 2],
        efforts: &mut [Effort; 2],
    ) -> Result<(), (Seat, Fault)> {
        let mut timers = Vec::with_capacity(seats.len());
        for (seat, contestant) in Seat::all(game.seats()).zip(&mut *seats) {
            contestant.begin(game, self.number, seat).map_err(|fault| (seat, fault))?;
            timers.push(Timer::new(limits[game.side(seat).index()]));
        }
        while !self.conditions.is_stopped() {
            match game.turn() {
                Turn::Over(_) => break,
                Turn::Deal => _ = game.deal(&mut self.dealer),
                Turn::Seats(due) => {
                    let (seat, at) = (due[0], due[0].index());
                    let moved = self.take_turn(game, seat, seats[at], &mut timers[at]);
                    efforts[game.side(seat).index()].add(moved.map_err(|fault| (seat, fault))?.1);
                    game.stop_if_all_offer(|seat| seats[seat.index()].offer_to_stop());
                }
            }
        }
        Ok(())
    }

    /// Asks for one move, plays it, and charges its time to the seat.
    pub fn take_turn(
        &mut self,
        game: &mut Game,
        seat: Seat,
        contestant: &mut Contestant<'_>,
        timer: &mut Timer,
    ) -> Result<(String, Effort), Fault> {
        let Conditions { margin, hang_after, memory, .. } = *self.conditions;
        let (allowed, mut limits) = (timer.allowed(margin), Limits { memory, ..timer.limits() });
        if limits.clock.is_some() {
            limits.moves_left = game.moves_left();
        }
        let watch = MoveWatch { asked: Instant::now(), conditions: self.conditions };
        let answer = contestant.answer(Call {
            game,
            seat,
            limits,
            rng: self.rng.fork(),
            is_seeded: self.is_seeded,
            watch: &watch,
            patience: allowed.map_or(hang_after, |(time, margin)| time + margin),
        });
        let late = |(time, margin): (Duration, Duration), what: String| {
            Cause::Time
                .because(format!("{what}, with {time:.0?} allowed and a margin of {margin:.0?}"))
        };
        let answer = match (answer, allowed) {
            (Err(fault), Some(allowed)) if fault.cause == Cause::Hang => {
                return Err(late(allowed, fault.detail));
            }
            (Ok(answer), Some((time, margin))) if answer.took > time + margin => {
                return Err(late((time, margin), format!("it took {:.0?}", answer.took)));
            }
            (answer, _) => answer?,
        };
        let mv = match &answer.mv {
            Some(mv) => game.play_offered(seat, mv).map_err(|error| {
                Cause::Illegal.because(format!("it played {}: {error}", quote(mv)))
            })?,
            None => {
                game.end(resignation(opponent(game, seat)));
                "resign".into()
            }
        };
        timer.charge(answer.took);
        Ok((mv, Effort { moves: 1, seconds: answer.took.as_secs_f64(), nodes: answer.nodes }))
    }
}

fn opponent(game: &Game, seat: Seat) -> Side {
    Side::from_index(1 - game.side(seat).index())
}

pub fn resignation(winner: Side) -> Ending {
    Ending { winner: Some(winner), reason: Reason::Resignation }
}

/// The ending that a fault amounts to.
pub fn forfeit(winner: Side, fault: &Fault) -> Ending {
    let reason = if fault.cause == Cause::Time { Reason::Time } else { Reason::Forfeit };
    Ending { winner: Some(winner), reason }
}
