use std::collections::BTreeMap;
use std::path::PathBuf;

use folkplay_fuzzy::System;
use folkplay_games::Kind;

use crate::commands::export::write_all;

/// Write the built-in players' controllers into a folder, to be edited
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay fuzzy export mine\n  \
    folkplay match truco fuzzy:dir=mine fuzzy --games 10000")]
pub struct Args {
    /// The folder; it is made if need be
    folder: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT", default_value = "fis", value_parser = ["fis", "fcl"])]
    to: String,
    /// Replace files that differ from the built-in ones
    #[arg(long)]
    force: bool,
}

pub fn run(Args { folder, to, force }: &Args) -> anyhow::Result<()> {
    let mut files = BTreeMap::new();
    let editable = Kind::all().into_iter().flat_map(|kind| kind.info().editable);
    for &(name, text) in editable.filter(|(name, _)| name.ends_with(".fis")) {
        let text = if to == "fcl" { System::read(text.as_bytes())?.to_fcl()? } else { text.into() };
        files.insert(folder.join(name).with_extension(to), text);
    }
    write_all(folder, files, *force)
}
