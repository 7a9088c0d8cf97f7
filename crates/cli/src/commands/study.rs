use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use folkplay_server::{Admin, DATABASE, Dated};
use folkplay_table::messages::{LevelTally, Proportion, StudyResult, Subject};
use folkplay_table::study::{Trial, findings};
use folkplay_text::sheet::{self, as_text};
use serde_json::{Value, json};

use super::club::warn_left_out;
use crate::output::say;
use crate::output_files::{ForceArgs, Replaces};

/// Show the study's results against people, by level
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay study --out matches.csv")]
pub struct Args {
    /// Print CSV, with one row for each match
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also write those rows to this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print one JSON object for each game and player
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    force: ForceArgs,
}

pub fn run(args: &Args, data: &Path) -> anyhow::Result<()> {
    let trials = Admin::open(data)?.trials(warn_left_out)?;
    let ours = Replaces::Starting(|start| start.starts_with(spreadsheet(&[]).as_bytes()));
    let database = ["", "-wal", "-shm"].map(|part| data.join(format!("{DATABASE}{part}")));
    if let Some(out) = args.force.outputs(database).claim_if_named(&args.out, ours)? {
        out.write(spreadsheet(&trials))?;
    }
    if args.csv {
        return Ok(say(rows(&trials).trim_end())?);
    }
    let trials: Vec<_> = trials.into_iter().map(|(_, trial)| trial).collect();
    if trials.is_empty() && !args.json {
        say(
            "No matches have been played yet. Run `folkplay serve`, and send volunteers to /study.",
        )?;
    }
    for StudyResult { subject: Subject { game, player, .. }, levels } in findings(&trials) {
        match args.json {
            true => say(
                json!({ "game": game, "player": player, "levels": levels.iter().map(as_json).collect::<Value>() }),
            )?,
            false => {
                say(format_args!("{game}: volunteers against {player}\n\n{}", as_columns(&levels)))?
            }
        }
    }
    Ok(())
}

fn as_json(
    LevelTally { level, volunteers, wins, losses, draws, abandoned, void }: &LevelTally,
) -> Value {
    let rate = |it: &Proportion| json!({ "share": it.share, "low": it.low, "high": it.high });
    json!({
        "level": level,
        "volunteers": volunteers,
        "wins": wins.count,
        "draws": draws,
        "losses": losses.count,
        "abandoned": abandoned,
        "void": void,
        "win_rate": rate(wins),
        "loss_rate": rate(losses),
    })
}

fn as_columns(levels: &[LevelTally]) -> String {
    let line = |[level, people, won, lost, drawn, left, void]: [&str; 7]| {
        format!(
            "{level:<12}  {people:>10}  {won:>22}  {lost:>22}  {drawn:>5}  {left:>9}  {void:>4}\n"
        )
    };
    let row = |it: &LevelTally| {
        let finished = it.wins.count + it.losses.count + it.draws;
        let [won, lost] = [&it.wins, &it.losses].map(|it| {
            let [share, low, high] = [it.share, it.low, it.high].map(|it| 100.0 * it);
            let text = format!("{} = {share:.0}% ({low:.0} to {high:.0})", it.count);
            if finished == 0 { "0".into() } else { text }
        });
        let [people, drawn, left, void] =
            [it.volunteers, it.draws, it.abandoned, it.void].map(|it| it.to_string());
        line([&it.level.to_string(), &people, &won, &lost, &drawn, &left, &void])
    };
    let (won, lost) = ("Won (95% interval)", "Lost (95% interval)");
    let header = ["Level", "Volunteers", won, lost, "Drawn", "Abandoned", "Void"];
    line(header) + &levels.iter().map(row).collect::<String>()
}

/// Without the byte order mark, Excel misreads every accent.
fn spreadsheet(trials: &[Dated<Trial>]) -> String {
    format!("\u{feff}{}", rows(trials))
}

fn rows(trials: &[Dated<Trial>]) -> String {
    let mut numbers = HashMap::new();
    let row = |(started, trial): &Dated<Trial>| {
        let next = numbers.len() + 1;
        let started = SystemTime::UNIX_EPOCH + Duration::from_secs((*started).into());
        vec![
            humantime::format_rfc3339_seconds(started).to_string(),
            as_text(&trial.subject.game),
            as_text(&trial.subject.player),
            numbers.entry(trial.volunteer).or_insert(next).to_string(),
            as_text(&trial.name),
            trial.level.to_string(),
            trial.seat.to_string(),
            trial.outcome.to_string(),
            trial.reason.map(|reason| reason.to_string()).unwrap_or_default(),
            trial.plies.to_string(),
        ]
    };
    let header = "started,game,player,volunteer,name,level,seat,result,reason,plies";
    sheet::write(&Vec::from_iter(header.split(',')), trials.iter().map(row))
}
