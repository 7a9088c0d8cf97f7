use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use folkplay_catalog::{Error, Kind};
use folkplay_fuzzy::System;

use crate::args::GAME_HELP;
use crate::output::{say, write_file};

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
    /// Replace files that differ from the built-in ones
    #[arg(long)]
    force: bool,
}

pub fn run(Args { game, folder, to, force }: &Args) -> anyhow::Result<()> {
    let kind: Kind = game.parse()?;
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
fn write_all(folder: &Path, files: BTreeMap<PathBuf, String>, force: bool) -> anyhow::Result<()> {
    for (path, text) in &files {
        if !force && std::fs::read(path).is_ok_and(|old| old != text.as_bytes()) {
            bail!("{} has other contents; choose another folder, or --force", path.display());
        }
    }
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    for (path, text) in files {
        write_file(&path, &text)?;
        say(path.display())?;
    }
    Ok(())
}
