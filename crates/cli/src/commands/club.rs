use std::path::Path;

use folkplay_core::Error;
use folkplay_server::{Admin, Sheet};
use folkplay_table::messages::GameId;
use serde_json::{Map, Value};

use crate::output::{say, warn};

/// Print a server's players, games and standings, and manage its members
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay club standings --csv")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the members, with a row for each of their ratings
    #[command(after_help = "Example:\n  folkplay club players --guests")]
    Players {
        /// Also print the guests who have given a name
        #[arg(long)]
        guests: bool,
        #[command(flatten)]
        format: Format,
    },
    /// Print the finished games, oldest first
    #[command(after_help = "Example:\n  folkplay club games --player Ana --csv")]
    Games {
        /// Only those of this player, by name or id
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        #[command(flatten)]
        format: Format,
    },
    /// Print the standings of tournaments, newest first
    #[command(after_help = "Example:\n  folkplay club standings 'Spring Cup'")]
    Standings {
        /// Its name or id [default: all]
        tournament: Option<String>,
        #[command(flatten)]
        format: Format,
    },
    /// Give a member a new password, print it, and sign them out everywhere
    #[command(after_help = "Example:\n  folkplay club reset-password Ana")]
    ResetPassword(Who),
    /// Give a person another name
    #[command(after_help = "Example:\n  folkplay club rename Ana 'Ana Lima'")]
    Rename {
        #[command(flatten)]
        who: Who,
        /// The new name
        new: String,
    },
    /// Keep a person from chatting
    #[command(after_help = "Example:\n  folkplay club mute Ana")]
    Mute(Who),
    /// Let a person chat again
    #[command(after_help = "Example:\n  folkplay club unmute Ana")]
    Unmute(Who),
    /// Shut a person out
    #[command(after_help = "Example:\n  folkplay club ban Ana")]
    Ban(Who),
    /// Let a person in again
    #[command(after_help = "Example:\n  folkplay club unban Ana")]
    Unban(Who),
}

#[derive(clap::Args)]
struct Who {
    /// A name, or an id that `club players --guests` has printed
    name: String,
}

#[derive(clap::Args)]
struct Format {
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object a row
    #[arg(long)]
    json: bool,
}

pub fn warn_left_out(id: &GameId, error: &Error) {
    warn(format_args!("warning: game {} of table {} is left out: {error}", id.round, id.table));
}

pub fn run(args: &Args, data: &Path) -> anyhow::Result<()> {
    let mut admin = Admin::open(data)?;
    match &args.command {
        Command::Players { guests, format } => print(&admin.players(*guests)?, format)?,
        Command::Games { player, format } => {
            print(&admin.games(player.as_deref(), warn_left_out)?, format)?
        }
        Command::Standings { tournament, format } => {
            print(&admin.standings(tournament.as_deref())?, format)?
        }
        Command::ResetPassword(who) => say(admin.reset_password(&who.name)?)?,
        Command::Rename { who, new } => admin.rename(&who.name, new)?,
        Command::Mute(who) => admin.set_muted(&who.name, true)?,
        Command::Unmute(who) => admin.set_muted(&who.name, false)?,
        Command::Ban(who) => admin.set_banned(&who.name, true)?,
        Command::Unban(who) => admin.set_banned(&who.name, false)?,
    }
    Ok(())
}

fn print(sheet: &Sheet, format: &Format) -> std::io::Result<()> {
    if format.csv {
        return say(sheet.csv().trim_end());
    }
    if format.json {
        let names = || sheet.columns.iter().map(|name| name.to_string());
        let mut rows = sheet.rows.iter().filter_map(|row| row.as_array());
        return rows.try_for_each(|row| {
            say(Value::Object(Map::from_iter(names().zip(row.iter().cloned()))))
        });
    }
    let heading = sheet.columns.iter().map(|name| name.to_string()).collect();
    let rows: Vec<Vec<String>> = [heading].into_iter().chain(sheet.cells(str::to_owned)).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..sheet.columns.len()).map(width).collect();
    rows.iter().try_for_each(|row| {
        let line: String =
            row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        say(line.trim_end())
    })
}
