use std::path::PathBuf;

use anyhow::Context;
use folkplay_arena::{Entrant, Grade, Grader, Suite};
use folkplay_catalog::{Error, GameKind};
use indicatif::ProgressBar;

use crate::args::GAME_HELP;
use crate::args::arena::{ConditionArgs, EntrantArgs, Interrupted};
use crate::input::read_bytes;
use crate::output::say;
use crate::output_files::ForceArgs;

/// Mark bots for legal moves, set positions and timely play: one CSV row each
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  folkplay grade planete-h --roster class.csv --time 2s > marks.csv"
)]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// The set positions, as CSV [default: the game's own]
    #[arg(long, value_name = "FILE")]
    suite: Option<PathBuf>,
    /// The whole games that each bot plays; an even number
    #[arg(long, value_name = "N", default_value_t = 4)]
    games: u32,
    /// Mark those games by their result against this player, not just for being finished in time
    #[arg(long, value_name = "PLAYER")]
    against: Option<String>,
    /// The marks for legal moves, set positions and timely play
    #[arg(long, value_name = "A,B,C", default_value = "3,5,6", value_parser = marks)]
    marks: [f64; 3],
    /// Print one JSON object a bot
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    force: ForceArgs,
    #[command(flatten)]
    entrants: EntrantArgs,
    #[command(flatten)]
    conditions: ConditionArgs,
}

fn marks(text: &str) -> Result<[f64; 3], &'static str> {
    let mark = |text: &str| text.trim().parse().ok().filter(|mark| (0.0..=1e6).contains(mark));
    let marks: Option<Vec<f64>> = text.split(',').map(mark).collect();
    marks.and_then(|marks| marks.try_into().ok()).ok_or("write three numbers from 0, as in 3,5,6")
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (kind, mut bots): (GameKind, _) = (args.game.parse()?, args.entrants.entrants()?);
    if bots.is_empty() {
        Err(Error::usage("name a PLAYER to grade, or a --roster"))?;
    }
    Entrant::validate(&mut bots, &kind)?;
    let suite = match &args.suite {
        Some(path) => Suite::read(&read_bytes(path)?, &kind).context(path.display().to_string())?,
        None => Suite::own(&kind)?,
    };
    let inputs = args.entrants.inputs(&bots).into_iter().chain(args.suite.clone());
    let (conditions, _) = args.conditions.conditions(&mut args.force.outputs(inputs))?;
    let Args { games, marks, .. } = args;
    let (against, seed) = (args.against.clone(), args.entrants.limits.seed);
    let grader = Grader { kind, suite, games: *games, against, marks: *marks, conditions, seed };

    let (progress, mut grades) = (ProgressBar::new(bots.len() as u64), Vec::new());
    for bot in &bots {
        progress.tick();
        let Some(grade) = grader.grade(bot)? else { break };
        grades.push(grade);
        progress.inc(1);
    }
    progress.finish_and_clear();
    if args.json {
        grades.iter().try_for_each(|grade| anyhow::Ok(say(serde_json::to_string(grade)?)?))?;
    } else {
        say(Grade::csv(&grades).trim_end())?;
    }
    if grades.len() < bots.len() { Err(Interrupted.into()) } else { Ok(()) }
}
