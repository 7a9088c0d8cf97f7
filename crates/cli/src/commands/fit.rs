use std::num::NonZero;
use std::path::{Path, PathBuf};

use folkplay_catalog::{Error, GameKind};
use folkplay_core::{Progress, Spec};
use folkplay_lab::fingerprint;
use folkplay_nn::train::AdamW;
use folkplay_training::{DataSet, Fit, open_work_folder};
use serde_json::json;

use super::train::{describe, network_trainer};
use crate::args::GAME_HELP;
use crate::output::say;
use crate::output_files::{ForceArgs, Replaces};
use crate::progress::Bar;

/// The options of a trainer that are about its loop, and not about a fit.
const LOOP_OPTIONS: [&str; 5] = ["rounds", "games", "steps", "nodes", "reuse"];

/// Fit a game's network to data sets. The same command again resumes
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  folkplay fit caro games more-games --with width=48,result=0.25 --out wide.bin"
)]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// Folders of games, as `selfplay` and `train` write them
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Where to write the trained file
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The network's options; see `folkplay list GAME`
    #[arg(long, value_name = "KEY=VALUE,...", default_value = "", hide_default_value = true)]
    with: String,
    /// How often to go through the games
    #[arg(long, value_name = "N", default_value_t = 4.0)]
    epochs: f64,
    /// The threads to work on; they change no result [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Move this fit's checkpoint aside, and begin it again
    #[arg(long)]
    restart: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    force: ForceArgs,
}

/// The data sets in these folders, which must hold some games.
pub fn open(folders: &[PathBuf], progress: &dyn Progress) -> Result<DataSet, Error> {
    let data = Some(DataSet::open(folders, progress)?).filter(|data| data.positions() > 0);
    data.ok_or_else(|| {
        Error::syntax(format!(
            "{} has no games; `folkplay selfplay` writes them",
            folders[0].display()
        ))
    })
}

pub fn run(args: &Args, data_folder: &Path) -> anyhow::Result<()> {
    let (kind, &Args { epochs, seed, .. }): (GameKind, _) = (args.game.parse()?, args);
    let trainer = network_trainer(&kind).ok_or_else(|| Error::usage("this game has no network"))?;
    let options: Spec = format!("{}:{}", trainer.name, args.with).parse()?;
    options.allow(
        &trainer
            .options
            .iter()
            .filter(|it| !LOOP_OPTIONS.contains(&it.name))
            .copied()
            .collect::<Vec<_>>(),
    )?;
    if !(0.001..=1000.0).contains(&epochs) {
        Err(Error::usage("give --epochs a number from 0.001 to 1000"))?;
    }
    let claim = |replaces| args.force.outputs(options.get("from")).claim(&args.out, replaces);
    let (learner, bar) = (kind.learner(&options)?, Bar::start(args.threads)?);
    let data = &open(&args.folders, &bar)?;
    let initial = learner.initial(seed)?;

    let run = format!(
        "folkplay fit {} --epochs {epochs} --seed {seed}, on {} games",
        describe(&kind, &options, learner.recipe()),
        data.games()
    );
    let identity = fingerprint(format!("{run} {}", data.positions()).as_bytes());
    let folder = data_folder.join(format!("{}/fit-{:08x}", kind.info().name, identity as u32));
    // A fit that has run before may have written this very file.
    if args.restart || !folder.join("checkpoint.bin").exists() {
        claim(Replaces::Nothing)?;
    }
    open_work_folder(&folder, args.restart, "give --restart to do it again", &bar)?;
    let (positions, rate) =
        ((epochs * data.positions() as f64).ceil() as u64, learner.recipe().fit.rate);
    bar.begin("Fitting", positions);
    let fit = Fit {
        learner: &*learner,
        data,
        positions,
        rate,
        seed,
        checkpoint: &folder.join("checkpoint.bin"),
    };
    let fitted = fit.run(|| Ok(AdamW::new(initial)), &bar)?;
    drop(bar);
    let file = learner.export(&fitted.optimiser.parameters, &run);
    claim(Replaces::Exactly(&file))?.write(&file)?;

    let (training, held_out) = (fitted.training_loss, fitted.validation_loss.unwrap_or_default());
    let [training_loss, held_out_loss] =
        [training, held_out].map(|it| json!({ "value": it.value(), "policy": it.policy() }));
    Ok(match args.json {
        true => say(
            json!({ "games": data.games(), "positions": data.positions(), "training_loss": training_loss, "held_out_loss": held_out_loss }),
        ),
        false => say(format_args!("Training loss: {training}\nHeld-out loss: {held_out}")),
    }?)
}
