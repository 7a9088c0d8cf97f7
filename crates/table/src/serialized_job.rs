//! A job as data, for a Web Worker that shares no memory with its table. Both are on one person's
//! device, so the lessons are the local ones.

use std::time::Duration;

use folkplay_catalog::{Game, Learning, LessonScope};
use folkplay_core::{Error, Limits, Record, Result, Rng, Seat};
use serde::{Deserialize, Serialize};

use crate::event::Ticket;
use crate::job::{Job, MoveSearch, Work};
use crate::player_cache::Continuation;

/// A [`Job`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SerializedJob {
    record: Record,
    /// Who is to move; or, if the game is over, who are to learn from it.
    players: Vec<(Seat, String)>,
    #[serde(flatten)]
    options: JobOptions,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct JobOptions {
    ticket: Ticket,
    is_casual: bool,
    bot_moves: Vec<usize>,
    continuation: Option<Continuation>,
    memory: Option<Vec<u8>>,
    signals: Vec<(Seat, String)>,
    time: Option<Duration>,
    nodes: Option<u64>,
    is_analysis: bool,
    seed: u32,
}

impl From<Job> for SerializedJob {
    fn from(Job { ticket, learning, work }: Job) -> Self {
        let options = JobOptions { ticket, is_casual: learning.is_casual, ..JobOptions::default() };
        let (game, players, options) = match work {
            Work::Move(mut search) => {
                let Limits { time, nodes, is_analysis, .. } = search.limits;
                let MoveSearch { continuation, memory, signals, .. } = search;
                let seed = search.rng.bits() as u32;
                let options = JobOptions {
                    continuation,
                    memory,
                    signals,
                    time,
                    nodes,
                    is_analysis,
                    seed,
                    ..options
                };
                (search.game, vec![(search.seat, search.player)], options)
            }
            Work::Learn { game, players, bot_moves } => {
                (game, players, JobOptions { bot_moves, ..options })
            }
        };
        let players = players.into_iter().map(|(seat, it)| (seat, it.into())).collect();
        Self { record: game.record(), players, options }
    }
}

impl TryFrom<SerializedJob> for Job {
    type Error = Error;

    fn try_from(SerializedJob { record, players, options }: SerializedJob) -> Result<Self> {
        let JobOptions { ticket, is_casual, continuation, time, nodes, is_analysis, seed, .. } =
            options;
        let mut game = Game::replay(&record)?;
        record.ending.into_iter().for_each(|ending| game.end(ending));
        let mut players: Vec<_> = players.into_iter().map(|(seat, it)| (seat, it.into())).collect();
        let work = match players.pop_if(|_| game.turn().outcome().is_none()) {
            Some((seat, player)) => {
                let limits = Limits { time, nodes, is_analysis, ..Limits::default() };
                let (JobOptions { memory, signals, .. }, rng) = (options, Rng::new(seed.into()));
                Work::Move(MoveSearch {
                    game,
                    seat,
                    player,
                    continuation,
                    memory,
                    signals,
                    limits,
                    rng,
                })
            }
            None => Work::Learn { game, players, bot_moves: options.bot_moves },
        };
        Ok(Self { ticket, learning: Learning { is_casual, scope: LessonScope::Local }, work })
    }
}
