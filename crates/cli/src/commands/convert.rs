use std::path::PathBuf;

use folkplay_catalog::{GameKind, Loaded};
use serde_json::json;

use super::for_each_game;
use crate::input::read_file;
use crate::output::{say, warn};

/// Write a file's games in another format, to standard output
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay convert renju --file game.psq --to sgf > game.sgf")]
pub struct Args {
    /// The game, for whatever the file does not state
    game: Option<String>,
    /// The file to read, or - for standard input
    #[arg(long)]
    file: PathBuf,
    /// The format to write; `folkplay list GAME` names them
    #[arg(long, value_name = "FORMAT")]
    to: String,
    /// Print one JSON object a game, with the converted `text`
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut games = read_file(&args.file, args.game.as_deref())?.peekable();
    // A wrong format is a wrong call, not a fault in each game.
    if let Some(Ok(first)) = games.peek()
        && let Some(omitted) = first.game.kind().format(&args.to)?.omits
    {
        warn(format_args!("note: {} does not hold {omitted}", args.to));
    }
    let write = |kind: &GameKind, record| (kind.format(&args.to)?.write)(&record);
    let texts = games.zip(1..).map(|(loaded, number)| {
        let Loaded { game, record, .. } = loaded?;
        write(game.kind(), record).map_err(|error| format!("game {number}: {error}"))
    });
    for_each_game(texts, args.json, |text: String| {
        Ok(if args.json { say(json!({ "text": text })) } else { say(text.trim_end()) }?)
    })
}
