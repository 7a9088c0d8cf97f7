use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Context;
use folkplay_catalog::{Error, GameKind};
use folkplay_fuzzy::System;

use crate::args::GAME_HELP;
use crate::output::say;
use crate::output_files::{ForceArgs, Replaces};

/// Write the files that a game's players play by into a folder, to be edited
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay export dots mine\n  \
    folkplay play kropki --vs templates:file=mine/classic-templates.txt")]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// The folder; it is made if need be
    folder: PathBuf,
    /// The format for fuzzy controllers
    #[arg(long, value_name = "FORMAT", default_value = "fis", value_parser = ["fis", "fcl"])]
    to: String,
    #[command(flatten)]
    force: ForceArgs,
}

pub fn run(Args { game, folder, to, force }: &Args) -> anyhow::Result<()> {
    let kind: GameKind = game.parse()?;
    let editable = kind.info().editable;
    if editable.is_empty() {
        Err(Error::usage(format!("{} has no files to export", kind.preset().name)))?;
    }
    let mut files = BTreeMap::new();
    for &(name, text) in editable {
        let path = folder.join(name);
        if to == "fcl" && name.ends_with(".fis") {
            files.insert(path.with_extension(to), System::read(text.as_bytes())?.to_fcl()?);
        } else {
            files.insert(path, text.into());
        }
    }
    write_all(folder, files, *force)
}

/// Writes the files in a folder, or none of them if that would undo someone's edits.
fn write_all(
    folder: &Path,
    files: BTreeMap<PathBuf, String>,
    force: ForceArgs,
) -> anyhow::Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let mut outputs = force.outputs(None::<PathBuf>);
    let claims =
        files.iter().map(|(path, text)| outputs.claim(path, Replaces::Exactly(text.as_bytes())));
    for (output, text) in claims.collect::<Result<Vec<_>, _>>()?.iter().zip(files.values()) {
        output.write(text)?;
        say(output.path().display())?;
    }
    Ok(())
}
