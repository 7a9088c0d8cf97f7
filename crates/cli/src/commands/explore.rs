use std::path::{Path, PathBuf};

use anyhow::ensure;
use folkplay_analysis::{Explored, Explorer};
use folkplay_catalog::{Game, GameKind};
use serde_json::{Value, json};

use crate::args::{GAME_HELP, StartArgs, own_player};
use crate::input::read_file;
use crate::output::{say, warn};

/// Show what was played in a position, in a file's games or in an engine's book
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay explore renju --file games.rif --moves \"h8 i9\"")]
pub struct Args {
    #[arg(help = GAME_HELP, required_unless_present = "file")]
    game: Option<String>,
    /// The games, or - for standard input [default: the player's book]
    #[arg(long)]
    file: Option<PathBuf>,
    /// Whose book to show
    #[arg(long, default_value = "master", value_parser = own_player, conflicts_with = "file")]
    player: String,
    #[command(flatten)]
    start: StartArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// Of the games' numbers, and of the games that cannot be read.
const SHOWN: usize = 10;

pub fn run(args: &Args) -> anyhow::Result<()> {
    let kind = args.game.as_deref().map(str::parse).transpose()?;
    match (&args.file, kind) {
        (Some(path), kind) => explore_file(args, path, kind),
        (None, kind) => show_book(args, &args.start.game(&kind.expect("it is required"))?),
    }
}

fn explore_file(args: &Args, path: &Path, kind: Option<GameKind>) -> anyhow::Result<()> {
    let begin = |kind: &GameKind| {
        let game = args.start.game(kind)?;
        anyhow::Ok((Explorer::new(&game)?, game))
    };
    let mut begun = kind.as_ref().map(begin).transpose()?;
    let (mut all, mut failed, mut others) = (0, 0, 0);
    for loaded in read_file(path, args.game.as_deref())? {
        all += 1;
        let loaded = loaded.inspect_err(|error| {
            failed += 1;
            if failed <= SHOWN {
                warn(format_args!("error: {error}"));
            }
        });
        let Ok(loaded) = loaded else { continue };
        let (explorer, _) = match &mut begun {
            Some(begun) => begun,
            none => none.insert(begin(&GameKind::from_spec(&loaded.record.game)?)?),
        };
        others += usize::from(!explorer.add(all, &loaded.record, &loaded.game));
    }
    if let Some((explorer, game)) = begun {
        if others > 0 {
            warn(format_args!(
                "note: {others} of {all} games are not of {}, and are left out",
                game.spec()
            ));
        }
        let found = explorer.finish();
        say(if args.json { serde_json::to_string(&found)? } else { as_text(&found, &game) })?;
    }
    ensure!(failed == 0, "{failed} of {all} games failed");
    Ok(())
}

fn as_text(found: &Explored, game: &Game) -> String {
    if found.games == 0 {
        return "No game reached this position.".into();
    }
    let mut text = format!(
        "{:<12}{:>8}{:>8}{:>8}{:>8}{:>8}\n",
        "Move", "Games", "Wins", "Draws", "Losses", "Score"
    );
    for it in &found.moves {
        let (decided, points) =
            (it.wins + it.draws + it.losses, it.wins as f64 + it.draws as f64 / 2.0);
        let score = (decided > 0).then(|| format!("{:.0}%", 100.0 * points / decided as f64));
        let (mv, score) = (game.display_move(&it.mv), score.unwrap_or("-".into()));
        text += &format!(
            "{mv:<12}{:>8}{:>8}{:>8}{:>8}{score:>8}\n",
            it.games, it.wins, it.draws, it.losses
        );
    }
    let numbers: Vec<_> = found.numbers.iter().take(SHOWN).map(usize::to_string).collect();
    let more = if found.numbers.len() > SHOWN { ", ..." } else { "" };
    format!(
        "{text}\nGames that reached this position: {} (numbers {}{more})",
        found.games,
        numbers.join(", ")
    )
}

fn show_book(args: &Args, game: &Game) -> anyhow::Result<()> {
    let lines = game.kind().player(&args.player)?.book_moves(&game.view(game.turn().first()))?;
    if args.json {
        let moves = lines.iter().map(
            |it| json!({ "move": it.pv[0], "probability": it.probability, "value": it.value }),
        );
        return Ok(say(json!({ "moves": moves.collect::<Value>() }))?);
    }
    if lines.is_empty() {
        return Ok(say("The book has no move here. To explore games instead, give --file.")?);
    }
    say(format_args!("{:<12}{:>8}{:>8}", "Move", "Played", "Value"))?;
    for line in lines {
        let (mv, share) = (game.display_move(&line.pv[0]), 100.0 * line.probability.unwrap_or(0.0));
        say(format_args!("{mv:<12}{share:>7.0}%{:>8}", line.outlook()))?;
    }
    Ok(())
}
