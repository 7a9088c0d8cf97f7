use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use folkplay_arena::COURSE_CLASSES;

use crate::output::say;
use crate::output_files::{ForceArgs, Replaces};

/// Write a bot that plays at once, to start your own from
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay new-bot python my-bot")]
pub struct Args {
    /// Its language. All play every game, but planete-h is Java for that course's classes
    #[arg(value_name = "KIND")]
    starter: Starter,
    /// The folder to write it in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    force: ForceArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Starter {
    Python,
    Java,
    Rust,
    PlaneteH,
}

/// A starter's files, each with its path. The templates have an ending of their own where Cargo
/// would take them for a package.
macro_rules! files {
    ($starter:literal: $($path:literal $($ending:literal)?),*) => {
        vec![$(($path, include_str!(concat!("../../starters/", $starter, "/", $path $(, $ending)?)))),*]
    };
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (game, files) = match args.starter {
        Starter::Python => ("caro", files!("python": "README.md", "bot.py")),
        Starter::Java => ("caro", files!("java": "README.md", "Bot.java", "Json.java")),
        Starter::Rust => (
            "caro",
            files!("rust": "README.md", "Cargo.toml" ".template", "src/main.rs", "src/json.rs"),
        ),
        Starter::PlaneteH => {
            let own = files!("planete-h": "README.md", "planeteH_2/ia/JoueurArtificiel.java");
            ("planete-h", [&own[..], &COURSE_CLASSES].concat())
        }
    };
    let mut outputs = args.force.outputs([""; 0]);
    let claim = |&(path, text): &(&str, &str)| {
        let path = args.folder.join(path);
        let folder = path.parent().unwrap_or(&args.folder);
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        outputs.claim(&path, Replaces::Exactly(text.as_bytes()))
    };
    let claimed: Vec<_> = files.iter().map(claim).collect::<anyhow::Result<_>>()?;
    claimed.iter().zip(files).try_for_each(|(output, (_, text))| output.write(text))?;
    let player = format!("submission:{}", args.folder.display());
    let (folder, player) = (args.folder.display(), shlex::try_quote(&player)?);
    say(format_args!(
        "The bot is in {folder}, with a README. To see it play:\n\n    folkplay match {game} {player} random"
    ))?;
    Ok(())
}
