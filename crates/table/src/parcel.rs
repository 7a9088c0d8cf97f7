//! A job as data, for a thinker that shares no memory with its table.

use std::time::Duration;

use folkplay_catalog::Game;
use folkplay_core::{Error, Limits, Record, Result, Rng, Seat};
use serde::{Deserialize, Serialize};

use crate::job::{Request, Work};
use crate::{Job, Ticket};

/// A [`Job`], without its ticket.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parcel {
    record: Record,
    /// Who is to move; or, if the game is over, who are to go over it.
    players: Vec<(Seat, String)>,
    #[serde(default)]
    is_casual: bool,
    memory: Option<Vec<u8>>,
    time: Option<Duration>,
    nodes: Option<u64>,
    #[serde(default)]
    is_analysis: bool,
    seed: u32,
}

impl From<Job> for Parcel {
    fn from(job: Job) -> Self {
        match job.work {
            Work::Move(Request { game, seat, player, is_casual, memory, limits, mut rng }) => {
                let (record, players) = (game.record(), vec![(seat, player.into())]);
                let Limits { time, nodes, is_analysis, .. } = limits;
                Self {
                    record,
                    players,
                    is_casual,
                    memory,
                    time,
                    nodes,
                    is_analysis,
                    seed: rng.bits() as u32,
                }
            }
            Work::Review { game, players, is_casual } => {
                let players = players.into_iter().map(|(seat, it)| (seat, it.into())).collect();
                Self {
                    record: game.record(),
                    players,
                    is_casual,
                    memory: None,
                    time: None,
                    nodes: None,
                    is_analysis: false,
                    seed: 0,
                }
            }
        }
    }
}

impl TryFrom<Parcel> for Job {
    type Error = Error;

    fn try_from(parcel: Parcel) -> Result<Self> {
        let Parcel { record, players, is_casual, memory, time, nodes, is_analysis, seed } = parcel;
        let mut game = Game::replay(&record)?;
        record.ending.into_iter().for_each(|ending| game.end(ending));
        let mut players: Vec<_> = players.into_iter().map(|(seat, it)| (seat, it.into())).collect();
        let work = match players.pop_if(|_| game.turn().outcome().is_none()) {
            Some((seat, player)) => {
                let (limits, rng) = (
                    Limits { time, nodes, is_analysis, ..Limits::default() },
                    Rng::new(seed.into()),
                );
                Work::Move(Request { game, seat, player, is_casual, memory, limits, rng })
            }
            None => Work::Review { game, players, is_casual },
        };
        Ok(Self { ticket: Ticket(0), work })
    }
}
