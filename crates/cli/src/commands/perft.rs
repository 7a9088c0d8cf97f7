use std::time::Instant;

use folkplay_catalog::GameKind;
use serde_json::json;

use crate::args::{GAME_HELP, StartArgs};
use crate::output::{say, warn};

/// Count the ways to play some plies, to check and time move generation
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay perft damas --depth 10")]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// How many plies to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,
    #[command(flatten)]
    start: StartArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let game = args.start.game(&args.game.parse::<GameKind>()?)?;
    let started = Instant::now();
    let count = game.perft(args.depth);
    let seconds = started.elapsed().as_secs_f64();
    if args.json {
        return Ok(say(json!({ "depth": args.depth, "count": count, "seconds": seconds }))?);
    }
    warn(format_args!("{seconds:.3} s, {:.0} a second", count as f64 / seconds.max(1e-9)));
    Ok(say(count)?)
}
