//! The loop that plays one game, and holds the players to the rules and the clock.

use std::time::Duration;

use folkplay_catalog::Game;
use folkplay_core::{Ending, Limits, Reason, Rng, Seat, Side, Turn};
use folkplay_text::quote;
use serde::{Deserialize, Serialize};

use crate::instance::PlayerInstance;
use crate::request::TimedRequest;
use crate::seat_clock::SeatClock;
use crate::{Cause, Conditions, Forfeit};

/// The moves, time and nodes that a side used.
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
pub struct FinishedGame {
    pub game: Game,
    /// The loser's, if it forfeited.
    pub forfeit: Option<Forfeit>,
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

impl Referee<'_> {
    /// Plays a game out, with a player for each seat and limits for each side. `None` if the match
    /// was stopped, since a game cut short proves nothing.
    pub fn play(
        mut self,
        mut game: Game,
        seats: &mut [&mut PlayerInstance<'_>],
        limits: [Limits; 2],
    ) -> Option<FinishedGame> {
        let mut efforts = [Effort::default(); 2];
        let forfeit =
            self.play_out(&mut game, seats, limits, &mut efforts).err().map(|(seat, forfeit)| {
                seats[seat.index()].kill();
                game.end(forfeit.ending(opponent(&game, seat)));
                forfeit
            });
        (!self.conditions.is_stopped()).then_some(FinishedGame { game, forfeit, efforts })
    }

    fn play_out(
        &mut self,
        game: &mut Game,
        seats: &mut [&mut PlayerInstance<'_>],
        limits: [Limits; 2],
        efforts: &mut [Effort; 2],
    ) -> Result<(), (Seat, Forfeit)> {
        let mut clocks = Vec::with_capacity(seats.len());
        for (seat, instance) in Seat::all(game.seats()).zip(&mut *seats) {
            instance.begin(game, self.number, seat).map_err(|forfeit| (seat, forfeit))?;
            clocks.push(SeatClock::new(limits[game.side(seat).index()]));
        }
        while !self.conditions.is_stopped() {
            match game.turn() {
                Turn::Over(_) => break,
                Turn::Deal => _ = game.deal(&mut self.dealer),
                Turn::Seats(due) => {
                    let (seat, at) = (due[0], due[0].index());
                    let moved = self.take_turn(game, seat, seats[at], &mut clocks[at]);
                    efforts[game.side(seat).index()]
                        .add(moved.map_err(|forfeit| (seat, forfeit))?.1);
                    // Adjudication: the game ends early if every player offers to stop.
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
        instance: &mut PlayerInstance<'_>,
        clock: &mut SeatClock,
    ) -> Result<(String, Effort), Forfeit> {
        let Conditions { margin, hang_after, memory, .. } = *self.conditions;
        let (allowed, mut limits) = (clock.allowed(margin), Limits { memory, ..clock.limits() });
        if limits.clock.is_some() {
            limits.moves_left = game.moves_left();
        }
        let watch = self.conditions.watch();
        let reply = instance.request_move(TimedRequest {
            game,
            seat,
            limits,
            rng: self.rng.fork(),
            is_seeded: self.is_seeded,
            watch: &watch,
            time_limit: allowed.map_or(hang_after, |(time, margin)| time + margin),
        });
        let time_forfeit = |(time, margin): (Duration, Duration), what: String| {
            Cause::Time
                .because(format!("{what}, with {time:.0?} allowed and a margin of {margin:.0?}"))
        };
        let reply = match (reply, allowed) {
            (Err(forfeit), Some(allowed)) if forfeit.cause == Cause::Hang => {
                return Err(time_forfeit(allowed, forfeit.detail));
            }
            (Ok(reply), Some((time, margin))) if reply.took > time + margin => {
                return Err(time_forfeit((time, margin), format!("it took {:.0?}", reply.took)));
            }
            (reply, _) => reply?,
        };
        let mv = match &reply.mv {
            Some(mv) => game.play_offered(seat, mv).map_err(|error| {
                Cause::Illegal.because(format!("it played {}: {error}", quote(mv)))
            })?,
            None => {
                game.end(resignation(opponent(game, seat)));
                "resign".into()
            }
        };
        clock.charge(reply.took);
        Ok((mv, Effort { moves: 1, seconds: reply.took.as_secs_f64(), nodes: reply.nodes }))
    }
}

fn opponent(game: &Game, seat: Seat) -> Side {
    Side::from_index(1 - game.side(seat).index())
}

pub fn resignation(winner: Side) -> Ending {
    Ending { winner: Some(winner), reason: Reason::Resignation }
}
