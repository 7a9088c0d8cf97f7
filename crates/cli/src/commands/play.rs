use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use folkplay_catalog::{Error, Game, GameKind, Seat, Stopwatch};
use folkplay_table::messages::{Action, GameResult, Snapshot, StopOffer};
use folkplay_table::{Effect, Event, PlayerCache, Table, Token, open_local};

use super::engine::read_lines;
use super::show::list_moves;
use crate::args::{GAME_HELP, LimitArgs, StartArgs, own_player};
use crate::output::{say, warn};

/// Nobody else can reach this table, so there is nothing to guess.
const YOU: Token = Token(0);
const HELP: &str = "Type a move, or one of: moves, hint, undo (not with cards), draw (in draughts), \
                    count (in Dots), resign, quit";

/// Play in the terminal
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay play caro --vs alphabeta:near=2 --seat 2")]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// The player in every other seat
    #[arg(long, value_name = "PLAYER", default_value = "master", value_parser = own_player)]
    vs: String,
    /// Your seat
    #[arg(long, default_value = "1")]
    seat: String,
    #[command(flatten)]
    start: StartArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let game = args.start.game(&args.game.parse::<GameKind>()?)?;
    let (seats, mut printed) = (game.seats(), game.plies());
    let own = Seat::parse(&args.seat, seats)
        .ok_or_else(|| Error::usage(format!("--seat is a number from 1 to {seats}")))?;
    let (limits, mut rng) = (args.limits.limits(), args.limits.rng()?);
    let mut table = open_local(game.clone(), (YOU, own), &args.vs, limits, rng.fork())?;
    let mut effect = table.set_present(&[YOU], Duration::ZERO).unwrap_or(Effect::Idle);
    say(format_args!("You have seat {own}. {HELP}"))?;
    if matches!(effect, Effect::Idle) {
        say(format_args!("\n{}\n", table.view(YOU)))?;
    }

    // There is one table, and each of its engines bounds its own memory.
    let cache = PlayerCache::new(u64::MAX);
    let mut typed = read_lines(io::stdin().lock());
    loop {
        let event = match std::mem::replace(&mut effect, Effect::Idle) {
            Effect::Think(job) => job.run(&cache, &Stopwatch::start()),
            Effect::Wake(ticket, _) => Event::Woke(ticket, rng.fork()),
            Effect::Idle | Effect::Hurry => match ask(&game, &table.snapshot(YOU), &mut typed)? {
                Some(action) => Event::Act(YOU, action),
                None => return Ok(()),
            },
        };
        let offer = table.snapshot(YOU).stop;
        match table.handle(event, Duration::ZERO) {
            Ok(next) => effect = next.unwrap_or(effect),
            Err(error) => warn(format_args!("{error}. {HELP}")),
        }
        printed = print_moves(&game, &table, printed)?;
        let now = table.snapshot(YOU);
        if now.stop != offer {
            print_stop_offer(&now)?;
        }
    }
}

fn print_stop_offer(now: &Snapshot) -> io::Result<()> {
    let (what, result) =
        (stop_word(now), now.count.as_ref().map_or("draw", |it| result_word(now, it)));
    match now.stop {
        Some(StopOffer::Made) => say(format_args!(
            "You are offered a {what}, and would {result}. Type {what} to take it, or play on."
        )),
        Some(StopOffer::Early) => say(format_args!("The {what} is declined: it is too early.")),
        Some(StopOffer::Declined) => say(format_args!("The {what} is declined.")),
        Some(StopOffer::Pending) | None => Ok(()),
    }
}

/// What stopping by agreement is called in this game.
fn stop_word(now: &Snapshot) -> &'static str {
    if now.count.is_some() { "count" } else { "draw" }
}

/// The result for the person, as a verb.
fn result_word(now: &Snapshot, result: &GameResult) -> &'static str {
    let own = now.seats.iter().find(|seat| seat.player.is_none()).map(|seat| seat.side);
    result.winner.map_or("draw", |side| if Some(side) == own { "win" } else { "lose" })
}

/// Prints what has happened since the first `printed` plies, and returns how many there are now.
fn print_moves(game: &Game, table: &Table, printed: usize) -> io::Result<usize> {
    let now = table.snapshot(YOU);
    for ply in now.moves.iter().skip(printed).filter(|ply| ply.seat != now.viewer) {
        let mv = game.display_move(&ply.mv);
        ply.seat.map(|seat| say(format_args!("Seat {seat}: {mv}"))).transpose()?;
    }
    now.hint.map(|hint| say(format_args!("Hint: {}", game.display_move(&hint)))).transpose()?;
    // The end of a hand is worth a look, though nobody is on turn.
    if now.moves.len() != printed && (now.turn.is_empty() || !now.legal.is_empty()) {
        say(format_args!("\n{}\n", table.view(YOU)))?;
    }
    Ok(now.moves.len())
}

/// The person's next action; `None` when they leave or the game is over.
fn ask(
    game: &Game,
    now: &Snapshot,
    typed: &mut impl Iterator<Item = String>,
) -> io::Result<Option<Action>> {
    if let Some(result) = &now.result {
        let result = result.winner.map(|_| format!("You {}.", result_word(now, result)));
        return say(result.as_deref().unwrap_or("A draw.")).map(|()| None);
    }
    loop {
        if io::stdin().is_terminal() {
            const FEW: usize = 8;
            let few = (now.legal.len() <= FEW).then(|| list_moves(game, &now.legal));
            let choices = few.unwrap_or("Your move".into());
            write!(io::stderr(), "{choices} > ")?;
        }
        let Some(line) = typed.next() else { return Ok(None) };
        match line.trim().to_lowercase().as_str() {
            "" | "help" => say(HELP)?,
            "moves" => say(list_moves(game, &now.legal))?,
            "quit" | "exit" => return Ok(None),
            "hint" => return Ok(Some(Action::Hint)),
            "undo" => return Ok(Some(Action::Undo)),
            word if word == stop_word(now) => return Ok(Some(Action::Stop)),
            "resign" => return Ok(Some(Action::Resign)),
            _ => return Ok(Some(Action::Move { mv: line.trim().into(), plies: None })),
        }
    }
}
