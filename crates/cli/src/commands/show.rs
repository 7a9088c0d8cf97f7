use folkplay_catalog::Game;
use folkplay_core::{Ending, Outcome, Turn};
use serde_json::{Value, json};

use super::for_each_game;
use crate::args::PositionArgs;
use crate::input::read_file;
use crate::output::say;

/// Show a position: the board, the legal moves, the score and the result
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay show renju --moves \"h8 i9 j10\"")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let show = |game: &Game, ending| {
        Ok(if args.json { say(as_json(game, ending)) } else { say(as_text(game, ending)) }?)
    };
    match &args.position.file {
        None => show(&args.position.typed_game()?, None),
        Some(path) => {
            let games = read_file(path, args.position.game.as_deref())?;
            for_each_game(games, args.json, |loaded| show(&loaded.game, loaded.record.ending))
        }
    }
}

fn as_json(game: &Game, ending: Option<Ending>) -> Value {
    let turn = game.turn();
    let mut shown = json!({
        "game": game.spec(),
        "plies": game.plies(),
        "turn": turn.seats(),
        "legal": game.view(turn.first()).legal(),
        "over": turn.outcome().is_some(),
        "winner": turn.outcome().and_then(Outcome::winner),
    });
    for (key, value) in game.facts().as_object().into_iter().flatten() {
        shown[key] = value.clone();
    }
    if let Some(ending) = ending {
        shown["ending"] = json!(ending);
    }
    shown
}

fn as_text(game: &Game, ending: Option<Ending>) -> String {
    let (turn, view) = (game.turn(), game.view(game.turn().first()));
    let result = |outcome: Outcome| {
        outcome.winner().map_or("A draw".into(), |side| format!("Side {side} wins"))
    };
    let status = match (&turn, ending) {
        (_, Some(ending)) => format!("{} by {}.", result(ending.outcome()), ending.reason),
        (Turn::Over(outcome), _) => format!("{}.", result(*outcome)),
        (Turn::Deal, _) => "A deal is due.".into(),
        (Turn::Seats(due), _) => {
            let due: Vec<_> = due.iter().map(ToString::to_string).collect();
            format!("Seat {} to act: {}", due.join(" or "), list_moves(game, &view.legal()))
        }
    };
    format!("{}, plies: {}\n\n{view}\n\n{status}\n", game.spec(), game.plies())
}

/// All the moves if they are few, else their number and a taste.
pub fn list_moves(game: &Game, legal: &[impl AsRef<str>]) -> String {
    const FEW: usize = 12;
    let legal: Vec<_> = legal.iter().map(|mv| game.display_move(mv.as_ref())).collect();
    match legal.split_at_checked(FEW) {
        Some((first, [_, ..])) => format!("{} ... ({} moves)", first.join(" "), legal.len()),
        _ => legal.join(" "),
    }
}
