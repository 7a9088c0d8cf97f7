//! The arguments that several commands share.

pub mod arena;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::anyhow;
use clap::builder::RangedU64ValueParser;
use folkplay_arena::{FischerClock, TimeControl, duration};
use folkplay_catalog::{Game, GameKind, Limits, Rng};

pub const GAME_HELP: &str = "The game, such as caro or truco:seats=4; see `folkplay list`";

/// A player for a command that runs no other programs.
pub fn own_player(spec: &str) -> Result<String, &'static str> {
    let speaks = |name| GameKind::all().iter().any(|kind| kind.protocol(name).is_ok());
    if spec.split_once(':').is_some_and(|(name, _)| speaks(name)) {
        return Err(
            "another program plays only in match, grade and exploit, and as a server's --bot; see `folkplay list GAME`",
        );
    }
    Ok(spec.into())
}

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Limits")]
pub struct LimitArgs {
    /// The time for a move, such as 100ms or 2s [default, with no other limit: 1s; 100ms where
    /// players meet]
    #[arg(long, value_parser = duration)]
    time: Option<Duration>,
    /// The most positions to visit, or simulations to run
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// The most plies to look ahead
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// The threads to search on [default: 1; for exploit, one a core]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=Limits::MAX_THREADS as u64))]
    pub threads: Option<usize>,
    /// The most megabytes for each engine's transposition table [default: 128]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=TimeControl::MAX_HASH))]
    hash: Option<u64>,
    /// With --nodes and one thread, the same seed gives the same result
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl LimitArgs {
    pub fn limits(&self) -> Limits {
        self.time_control(None).limits()
    }

    pub fn time_control(&self, clock: Option<FischerClock>) -> TimeControl {
        let Self { time, nodes, depth, threads, hash, .. } = *self;
        TimeControl { time, clock, nodes, depth, helper_threads: threads.unwrap_or(1) - 1, hash }
    }

    pub fn rng(&self) -> anyhow::Result<Rng> {
        let seed = self.seed.map_or_else(getrandom::u64, Ok);
        Ok(Rng::new(seed.map_err(|error| anyhow!("the system gave no randomness: {error}"))?))
    }
}

#[derive(clap::Args)]
pub struct StartArgs {
    /// The start, if not the usual: grid rows joined by / (five in a row), a FEN (draughts), SGF set-up text (Dots), or 10-4/2 (Truco)
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
    /// The moves so far, separated by spaces
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    moves: Option<String>,
}

impl StartArgs {
    pub fn game(&self, kind: &GameKind) -> anyhow::Result<Game> {
        let mut game = kind.start(self.position.as_deref())?;
        game.play_all(self.moves.as_deref().unwrap_or_default())?;
        Ok(game)
    }
}

#[derive(clap::Args)]
pub struct PositionArgs {
    #[arg(help = GAME_HELP, required_unless_present = "file")]
    pub game: Option<String>,
    #[command(flatten)]
    start: StartArgs,
    /// A record to read instead, or - for standard input; GAME supplies what it does not state
    #[arg(long, conflicts_with_all = ["position", "moves"])]
    pub file: Option<PathBuf>,
}

impl PositionArgs {
    /// The game that the arguments spell out, when there is no file.
    pub fn typed_game(&self) -> anyhow::Result<Game> {
        self.start.game(&self.game.as_deref().unwrap_or_default().parse()?)
    }
}
