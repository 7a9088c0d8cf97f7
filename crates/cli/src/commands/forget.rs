use folkplay_catalog::GameKind;

use crate::output::say;

/// Clear what the players have learned from their games
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay forget caro")]
pub struct Args {
    /// Any game of the family to clear, such as caro [default: all]
    game: Option<String>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let kinds =
        args.game.as_ref().map_or(Ok(GameKind::all()), |game| game.parse().map(|it| vec![it]))?;
    let mut is_blank = true;
    for kind in kinds {
        for path in kind.forget()? {
            say(format_args!("Deleted {}", path.display()))?;
            is_blank = false;
        }
    }
    if is_blank {
        say("Nothing has been learned.")?;
    }
    Ok(())
}
