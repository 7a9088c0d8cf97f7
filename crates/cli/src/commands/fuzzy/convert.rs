use std::path::PathBuf;

use anyhow::Context;
use folkplay_catalog::Error;
use folkplay_fuzzy::Format;

use super::read_system;
use crate::output::warn;
use crate::output_files::{ForceArgs, Replaces};

/// Write a system as .fis or FCL with the same values, or say what that format cannot express
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay fuzzy convert tipper.fis tipper.fcl")]
pub struct Args {
    /// The system, as .fis or FCL
    #[arg(value_name = "IN")]
    source: PathBuf,
    /// The file to write; it ends in .fis or .fcl
    #[arg(value_name = "OUT")]
    target: PathBuf,
    #[command(flatten)]
    force: ForceArgs,
}

pub fn run(Args { source, target, force }: &Args) -> anyhow::Result<()> {
    let format = match target.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("fis") => Format::Fis,
        Some("fcl") => Format::Fcl,
        _ => Err(Error::usage(format!("{} must end in .fis or .fcl", target.display())))?,
    };
    let written = read_system(source)?.write(format).context(source.display().to_string())?;
    let bytes = written.text.as_bytes();
    force.outputs([source]).claim(target, Replaces::Exactly(bytes))?.write(bytes)?;
    written.notes.iter().for_each(|note| warn(format_args!("note: {note}")));
    Ok(())
}
