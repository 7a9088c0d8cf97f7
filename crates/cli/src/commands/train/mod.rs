mod folder;
mod provenance;

use std::num::NonZero;
use std::path::PathBuf;

use folkplay_arena::Shard;
use folkplay_catalog::GameKind;
use folkplay_core::{Error, Spec};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::folder::Folder;
use crate::args::GAME_HELP;
use crate::output_files::ForceArgs;

/// Make a player's trained data, in the data folder. The same command again resumes
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  folkplay train damas tables --pieces 5\n  \
    folkplay train damas patterns:rounds=4,games=500")]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// What to make, as name[:key=value,...]; see `folkplay list GAME` [default: the first there]
    what: Option<String>,
    /// Short for the option pieces=N
    #[arg(long, value_name = "N")]
    pieces: Option<String>,
    /// Play only the I-th of N parts of the games; all parts share the data folder
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// The threads to work on; they change no result [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    force: ForceArgs,
}

pub fn run(args: &Args, data: PathBuf) -> anyhow::Result<()> {
    let kind: GameKind = args.game.parse()?;
    let usual = kind.info().trainers.first().map(|trainer| trainer.name);
    let nothing = || Error::usage(format!("there is nothing to train for {}", kind.preset().name));
    let mut options: Spec = args.what.as_deref().or(usual).ok_or_else(nothing)?.parse()?;
    if let Some(pieces) = &args.pieces {
        options = options.with("pieces", pieces);
    }
    let trainer = kind.trainer(options.name())?;
    options.allow(trainer.options)?;
    if args.shard.is_some() && !trainer.runs_in_shards {
        Err(Error::usage(format!("{} cannot be made in shards", trainer.name)))?;
    }
    let threads = args.threads.map_or(0, |threads| threads.get().into());
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;

    let style = ProgressStyle::with_template("{bar:24} {percent}%, {eta} left  {wide_msg}")?;
    let bar = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
    let Args { seed, shard, force, .. } = *args;
    let folder = Folder { path: data, seed, shard, force, checkpoints: Default::default(), bar };
    // Better to find out now than after an hour's work.
    folder.make("")?;
    Ok((trainer.run)(kind.stated(), &options, &folder)?)
}
