use std::num::NonZero;
use std::time::Duration;

use anyhow::{anyhow, bail};
use folkplay_catalog::{Analysis, Game, Player, Stopwatch, Task, Watch};
use folkplay_core::{Line, Turn};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::args::{LimitArgs, PositionArgs, own_player};
use crate::input::read_file;
use crate::output::{say, warn};

/// Find the best move, from what the seat on turn knows
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  folkplay analyze caro --moves \"h8 i9 j7\" --time 2s --lines 3"
)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Which game of the file [default: 1]
    #[arg(long, value_name = "N", requires = "file")]
    number: Option<NonZero<usize>>,
    /// The player to ask
    #[arg(long, default_value = "master", value_parser = own_player)]
    player: String,
    /// How many of the best moves to show [default: 1, or all in a card game]
    #[arg(long, value_name = "N")]
    lines: Option<NonZero<usize>>,
    /// Search until Ctrl-C, and then print the result
    #[arg(long, conflicts_with_all = ["time", "nodes", "depth"])]
    infinite: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let game = game(args)?;
    let mut player = game.kind().player(&args.player)?;
    let seat = match game.turn() {
        Turn::Over(_) => bail!("the game is over, so there is no move to find"),
        Turn::Deal => return before_the_deal(args, &game, &player),
        Turn::Seats(due) => due[0],
    };

    let every_line = if game.has_secrets() { usize::MAX } else { 1 };
    let mut limits = args.limits.limits().for_analysis(args.lines.map_or(every_line, NonZero::get));
    // The spinner draws nothing unless standard error is a terminal.
    let progress = ProgressBar::new_spinner();
    progress.enable_steady_tick(Duration::from_millis(100));
    let watch = Stopwatch::start();
    if args.infinite {
        let watch = watch.clone();
        ctrlc::set_handler(move || watch.stop())?;
        limits.nodes = Some(u64::MAX);
        warn("Searching until Ctrl-C.");
    }
    let written =
        |found: &Analysis<String>, took| as_text(&found.map(|mv| game.display_move(mv)), took);
    let report = |found: &Analysis<String>| progress.set_message(written(found, watch.elapsed()));
    let task = Task { limits, watch: &watch, rng: args.limits.rng()?, report: &report };
    let found = player.think(&game.view(Some(seat)), task)?;
    let took = watch.elapsed();
    progress.finish_and_clear();
    if args.json {
        let mut object = as_json(&found, took);
        player.explain().into_iter().for_each(|why| object["explanation"] = why.data);
        let ownership = player.ownership(&game.view(Some(seat)));
        ownership.into_iter().for_each(|owners| object["ownership"] = json!(owners));
        say(object)?;
    } else {
        say(written(&found, took))?;
        player.explain().into_iter().try_for_each(|why| say(format_args!("\n{}", why.text)))?;
    }
    Ok(())
}

fn game(args: &Args) -> anyhow::Result<Game> {
    let Some(path) = &args.position.file else { return args.position.typed_game() };
    let mut games = read_file(path, args.position.game.as_deref())?;
    let number = args.number.map_or(1, NonZero::get);
    let loaded = games.nth(number - 1).ok_or_else(|| anyhow!("the file has no game {number}"))?;
    if args.number.is_none() && games.next().is_some() {
        warn("note: this is the first of several games; --number picks another");
    }
    Ok(loaded.map_err(anyhow::Error::msg)?.game)
}

fn before_the_deal(args: &Args, game: &Game, player: &Player) -> anyhow::Result<()> {
    let watch = Stopwatch::start();
    let Some(value) = player.static_value(&game.view(None))? else {
        let name = &args.player;
        bail!("{name} has no opinion before the deal; add a deal to --moves, or ask master");
    };
    let seconds = watch.elapsed().as_secs_f64();
    if args.json {
        say(
            json!({ "move": null, "value": value, "lines": [], "depth": 0, "nodes": 0, "seconds": seconds }),
        )?;
    } else {
        say(format_args!("A deal is due. Side 1 has about {:.1}% to win.", 100.0 * value))?;
    }
    Ok(())
}

fn as_text(found: &Analysis<String>, took: Duration) -> String {
    const MOVES_SHOWN: usize = 10;
    let (depth, nodes, seconds) = (found.depth, found.nodes, took.as_secs_f64());
    let speed = nodes as f64 / seconds.max(1e-6);
    let mut text = format!("depth {depth}, {nodes} nodes, {seconds:.2} s, {speed:.0} nodes/s");
    for line in &found.lines {
        let shown = if line.proof.is_some() { usize::MAX } else { MOVES_SHOWN };
        let rest: Vec<_> = line.pv.iter().skip(1).take(shown).map(String::as_str).collect();
        let detail =
            line.probability.map_or(rest.join(" "), |it| format!("weight {:.0}%", 100.0 * it));
        let lead =
            line.margin.filter(|_| line.proof.is_none()).map(|it| format!(", lead {it:+.1}"));
        let outlook = line.outlook() + &lead.unwrap_or_default();
        text += format!("\n{:<9}{outlook:<17} {detail}", line.pv[0]).trim_end();
    }
    text
}

fn as_json(found: &Analysis<String>, took: Duration) -> Value {
    let with_outlook = |mut object: Value, line: &Line<String>| {
        line.margin.into_iter().for_each(|lead| object["lead"] = json!(lead));
        if let Some(proof) = line.proof {
            object["proven"] = json!(proof.verdict);
            proof.plies.into_iter().for_each(|plies| object["plies_to_end"] = json!(plies));
        }
        object
    };
    let line = |line: &Line<String>| {
        let mut object = json!({ "move": line.pv[0], "value": line.value, "pv": line.pv });
        if let Some(probability) = line.probability {
            object["probability"] = json!(probability);
        }
        with_outlook(object, line)
    };
    let object = json!({
        "move": found.best_move(),
        "value": found.best().value,
        "lines": found.lines.iter().map(line).collect::<Value>(),
        "depth": found.depth,
        "nodes": found.nodes,
        "seconds": took.as_secs_f64(),
    });
    with_outlook(object, found.best())
}
