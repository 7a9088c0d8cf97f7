mod folder;
mod provenance;

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use folkplay_arena::{Shard, duration};
use folkplay_catalog::GameKind;
use folkplay_core::{Error, Method, Spec, Trainer, TrainingContext};
use folkplay_lab::fingerprint;
use folkplay_lab::recipe::Recipe;
use folkplay_training::Run;

use self::folder::Folder;
use crate::args::GAME_HELP;
use crate::output::say;
use crate::output_files::ForceArgs;
use crate::progress::Bar;

/// Make a player's trained data, in the data folder. The same command again resumes
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  folkplay train caro --budget 2h\n  folkplay train damas tables --pieces 5\n  \
    folkplay train damas patterns:rounds=4,games=500"
)]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// What to make, as name[:key=value,...]; see `folkplay list GAME` [default: the first there]
    what: Option<String>,
    /// Train the game's network until this much processor time is spent, over all threads and restarts
    #[arg(long, value_name = "TIME", value_parser = duration, conflicts_with = "shard")]
    budget: Option<Duration>,
    /// Move this run's stored work aside, and begin it again
    #[arg(long, conflicts_with = "shard")]
    restart: bool,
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

/// The trainer of the network that a game's `master` plays by. Where there are two, it is the later.
pub fn network_trainer(kind: &GameKind) -> Option<&'static Trainer> {
    kind.info().trainers.iter().rfind(|trainer| matches!(trainer.method, Method::Pipeline))
}

pub fn run(args: &Args, data: PathBuf) -> anyhow::Result<()> {
    let kind: GameKind = args.game.parse()?;
    let usual =
        if args.budget.is_some() { network_trainer(&kind) } else { kind.info().trainers.first() };
    let nothing = || Error::usage(format!("there is nothing to train for {}", kind.preset().name));
    let mut options: Spec =
        args.what.as_deref().or(usual.map(|it| it.name)).ok_or_else(nothing)?.parse()?;
    if let Some(pieces) = &args.pieces {
        options = options.with("pieces", pieces);
    }
    let trainer = kind.trainer(options.name())?;
    options.allow(trainer.options)?;
    if args.shard.is_some() && !trainer.runs_in_shards {
        Err(Error::usage(format!("{} cannot be made in shards", trainer.name)))?;
    }
    if args.budget.is_some() && matches!(trainer.method, Method::Own(_)) {
        Err(Error::usage(format!("{} is not a network, so it takes no --budget", trainer.name)))?;
    }
    if args.budget.is_some() && options.get("rounds").is_some() {
        Err(Error::usage("--budget decides the rounds; leave one of the two out"))?;
    }

    let (&Args { seed, shard, force, restart, .. }, bar) = (args, Bar::start(args.threads)?);
    let folder =
        Folder { path: data, seed, shard, force, checkpoints: Default::default(), restart, bar };
    // Better to find out now than after an hour's work.
    folder.make("")?;
    match trainer.method {
        Method::Own(run) => Ok(run(kind.stated(), &options, &folder)?),
        Method::Pipeline => train_network(&kind, &options, args.budget, &folder),
    }
}

/// A game and a trainer's options as a trained file states them. A network's file is named by
/// its fingerprint, and the options that a run may change as it goes are left out.
pub fn describe(kind: &GameKind, options: &Spec, recipe: &Recipe) -> String {
    let settings = kind.trainer(options.name()).into_iter().flat_map(|trainer| trainer.options);
    let mut described = Spec::new(options.name());
    for setting in settings.filter(|it| !["rounds", "memory"].contains(&it.name)) {
        let Some(value) = options.get(setting.name) else { continue };
        let file = match setting.name {
            _ if setting.choices.contains(&&*value.to_lowercase()) => None,
            "from" => recipe.start.as_ref(),
            "against" => recipe.rival.as_ref().map(|it| &it.network),
            _ => None,
        };
        let file = file.map(|file| format!("{:016x}", fingerprint(file)));
        described = described.with(setting.name, file.as_deref().unwrap_or(value));
    }
    format!("{} {described}", kind.stated())
}

fn train_network(
    kind: &GameKind,
    options: &Spec,
    budget: Option<Duration>,
    folder: &Folder,
) -> anyhow::Result<()> {
    let (learner, Folder { path: data, seed, restart, .. }) = (kind.learner(options)?, folder);
    let command = format!(
        "folkplay train {} --seed {seed}{}",
        describe(kind, options, learner.recipe()),
        if budget.is_some() { " with a budget" } else { "" }
    );
    let shard = folder.shard.unwrap_or(Shard::ALL);
    let run =
        Run { learner: &*learner, command, seed: *seed, budget, shard, restart: *restart, data };
    let Some(trained) = run.train(folder)? else { return Ok(()) };
    let name = &learner.recipe().file_name;
    // The run has its result already, in the form that 0.1 gave it.
    if trained.is_converted && data.join(name).exists() && !folder.force.force {
        return Ok(say(data.join(name).display())?);
    }
    if trained.extends_version_1 {
        folder.save(name, &trained.file)?;
    }
    folder.checkpoints().extend(trained.rounds);
    Ok(folder.save_result(name, &trained.file)?)
}
