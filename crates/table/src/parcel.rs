//! A job as data, for a thinker that shares no memory with its table. Both are on one person's
//! device, so the lessons are the local ones.

use std::time::Duration;

use folkplay_catalog::{Game, Learning, LessonScope};
use folkplay_core::{Error, Limits, Record, Result, Rng, Seat};
use serde::{Deserialize, Serialize};

use crate::event::Ticket;
use crate::job::{Job, Request, Work};
use crate::player_cache::Continuation;

/// A [`Job`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parcel {
    record: Record,
    /// Who is to move; or, if the game is over, who are to go over it.
    players: Vec<(Seat, String)>,
    #[serde(flatten)]
    details: Details,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Details {
    ticket: Ticket,
    is_casual: bool,
    bot_moves: Vec<usize>,
    continuation: Option<Continuation>,
    memory: Option<Vec<u8>>,
    time: Option<Duration>,
    nodes: Option<u64>,
    is_analysis: bool,
    seed: u32,
}

impl From<Job> for Parcel {
    fn from(Job { ticket, learning, work }: Job) -> Self {
        let details = Details { ticket, is_casual: learning.is_casual, ..Details::default() };
        match work {
            Work::Move(Request { game, seat, player, continuation, memory, limits, mut rng }) => {
                let (Limits { time, nodes, is_analysis, .. }, seed) = (limits, rng.bits() as u32);
                let details =
                    Details { continuation, memory, time, nodes, is_analysis, seed, ..details };
                Self { record: game.record(), players: vec![(seat, player.into())], details }
            }
            Work::Review { game, players, bot_moves } => {
                let players = players.into_iter().map(|(seat, it)| (seat, it.into())).collect();
                Self { record: game.record(), players, details: Details { bot_moves, ..details } }
            }
        }
    }
}

impl TryFrom<Parcel> for Job {
    type Error = Error;

    fn try_from(Parcel { record, players, details }: Parcel) -> Result<Self> {
        let Details { ticket, is_casual, continuation, time, nodes, is_analysis, .. } = details;
        let mut game = Game::replay(&record)?;
        record.ending.into_iter().for_each(|ending| game.end(ending));
        let mut players: Vec<_> = players.into_iter().map(|(seat, it)| (seat, it.into())).collect();
        let work = match players.pop_if(|_| game.turn().outcome().is_none()) {
            Some((seat, player)) => {
                let limits = Limits { time, nodes, is_analysis, ..Limits::default() };
                let (memory, rng) = (details.memory, Rng::new(details.seed.into()));
                Work::Move(Request { game, seat, player, continuation, memory, limits, rng })
            }
            None => Work::Review { game, players, bot_moves: details.bot_moves },
        };
        Ok(Self { ticket, learning: Learning { is_casual, scope: LessonScope::Local }, work })
    }
}
