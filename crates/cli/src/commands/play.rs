use std::io::{self, IsTerminal, Write};

use folkplay_games::{Error, Game, Kind, Seat, Stopwatch};
use folkplay_table::messages::{Action, DrawOffer, Occupant, Pace, Snapshot};
use folkplay_table::{Effect, Event, Table};

use super::engine::read_line;
use super::show::list_moves;
use crate::args::{GAME_HELP, LimitArgs, StartArgs, own_player};
use crate::output::{say, warn};

const HELP: &str =
    "Type a move, or one of: moves, hint, undo (not with cards), draw (in draughts), resign, quit";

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
    let game = args.start.game(&args.game.parse::<Kind>()?)?;
    let (seats, mut told) = (game.seats(), game.plies());
    let own = Seat::parse(&args.seat, seats)
        .ok_or_else(|| Error::usage(format!("--seat is a number from 1 to {seats}")))?;
    let occupant =
        |seat| Occupant { name: String::new(), player: (seat != own).then(|| args.vs.clone()) };
    let (occupants, limits) = (Seat::all(seats).map(occupant).collect(), args.limits.limits());
    let (mut table, mut effect) =
        Table::new(game.clone(), occupants, limits, Pace::Instant, args.limits.rng()?)?;
    say(format_args!("You have seat {own}. {HELP}"))?;
    if matches!(effect, Effect::Rest) {
        say(format_args!("\n{}\n", table.view()))?;
    }

    loop {
        let event = match std::mem::replace(&mut effect, Effect::Rest) {
            Effect::Think(job) => job.run(&Stopwatch::start()),
            Effect::Wake(ticket, _) => Event::Woke(ticket),
            Effect::Rest => match ask(&game, &table.snapshot())? {
                Some(action) => Event::Act(action),
                None => return Ok(()),
            },
        };
        let offer = table.snapshot().draw;
        match table.handle(event) {
            Ok(next) => effect = next.unwrap_or(effect),
            Err(error) => warn(format_args!("{error}. {HELP}")),
        }
        told = tell(&game, &table, told)?;
        match table.snapshot().draw.filter(|&now| Some(now) != offer) {
            Some(DrawOffer::Early) => say("The draw is declined: it is too early.")?,
            Some(DrawOffer::Declined) => say("The draw is declined.")?,
            Some(DrawOffer::Pending) | None => {}
        }
    }
}

/// Prints what has happened since the first `told` plies, and returns how many there are now.
fn tell(game: &Game, table: &Table, told: usize) -> io::Result<usize> {
    let now = table.snapshot();
    for ply in now.moves.iter().skip(told).filter(|ply| ply.seat != now.viewer) {
        let mv = game.customary(&ply.mv);
        ply.seat.map(|seat| say(format_args!("Seat {seat}: {mv}"))).transpose()?;
    }
    now.hint.map(|hint| say(format_args!("Hint: {}", game.customary(&hint)))).transpose()?;
    // The end of a hand is worth a look, though nobody is on turn.
    if now.moves.len() != told && (now.turn.is_empty() || !now.legal.is_empty()) {
        say(format_args!("\n{}\n", table.view()))?;
    }
    Ok(now.moves.len())
}

/// The person's next action; `None` when they leave or the game is over.
fn ask(game: &Game, now: &Snapshot) -> io::Result<Option<Action>> {
    if let Some(result) = &now.result {
        let own = now.seats.iter().find(|seat| seat.player.is_none()).map(|seat| seat.side);
        let verdict = |side| if Some(side) == own { "You win." } else { "You lose." };
        return say(result.winner.map_or("A draw.", verdict)).map(|()| None);
    }
    loop {
        if io::stdin().is_terminal() {
            const FEW: usize = 8;
            let choices = if now.legal.len() <= FEW {
                list_moves(game, &now.legal)
            } else {
                "Your move".into()
            };
            write!(io::stderr(), "{choices} > ")?;
        }
        let Some(line) = read_line(&mut io::stdin().lock())? else { return Ok(None) };
        match line.trim().to_lowercase().as_str() {
            "" | "help" => say(HELP)?,
            "moves" => say(list_moves(game, &now.legal))?,
            "quit" | "exit" => return Ok(None),
            "hint" => return Ok(Some(Action::Hint)),
            "undo" => return Ok(Some(Action::Undo)),
            "draw" => return Ok(Some(Action::Draw)),
            "resign" => return Ok(Some(Action::Resign)),
            _ => return Ok(Some(Action::Move { mv: line.trim().into(), plies: now.moves.len() })),
        }
    }
}
