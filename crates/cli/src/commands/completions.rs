use clap_complete::Shell;

use crate::output::say;

/// Print a shell's script for completing commands and flags
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  folkplay completions bash > ~/.local/share/bash-completion/completions/folkplay"
)]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> anyhow::Result<()> {
    // It would panic on a closed pipe, if it wrote there itself.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "folkplay", &mut script);
    Ok(say(String::from_utf8_lossy(&script).trim_end())?)
}
