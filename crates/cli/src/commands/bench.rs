use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use folkplay_arena::duration;
use folkplay_catalog::{Game, GameKind, Limits, Rng, Stopwatch, Task, Watch};
use serde_json::json;

use crate::output::say;

/// Measure speed, the gain from a second thread, memory and start-up time
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay bench gomoku")]
pub struct Args {
    /// The game [default: one of each family]
    game: Option<String>,
    /// The time for each position
    #[arg(long, default_value = "500ms", value_parser = duration)]
    time: Duration,
    /// Print one node count, which is the same on every machine and changes when `master` does
    #[arg(long, conflicts_with = "time")]
    pub signature: bool,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, launcher: &[OsString]) -> anyhow::Result<()> {
    let kinds = match &args.game {
        Some(game) => vec![game.parse()?],
        None => GameKind::all()
            .into_iter()
            .filter(|kind| kind.preset().name == kind.info().name)
            .collect(),
    };
    for kind in &kinds {
        match (args.signature, args.json) {
            (false, _) => bench(kind, args, launcher)?,
            (true, true) => say(json!({ "game": kind.spec(), "signature": signature(kind)? }))?,
            (true, false) if args.game.is_some() => say(signature(kind)?)?,
            (true, false) => say(format_args!("{} {}", kind.info().name, signature(kind)?))?,
        }
    }
    Ok(())
}

/// The nodes that the strongest player searches in a few plies from each sample.
///
/// Not every search has a depth to stop at, and a fixed node limit would give a fixed count. So each
/// limit has a checksum of the last search's result added to it.
fn signature(kind: &GameKind) -> anyhow::Result<u64> {
    const PLIES: u64 = 6;
    let (mut total, mut checksum) = (0, 0);
    for sample in samples(kind)? {
        let mut game = sample.determinized(&mut Rng::new(1))?;
        let mut player = kind.player(kind.players()[0].name)?;
        for ply in 0..PLIES {
            let Some(seat) = game.turn().first() else { break };
            let view = game.view(Some(seat));
            let nodes = player.nodes_per_second(&view).map_or(100, |speed| speed / 10);
            let limits = Limits::nodes(nodes + checksum % (nodes / 2)).for_analysis(1);
            let found =
                player.think(&view, Task::new(limits, &Stopwatch::start(), Rng::new(ply)))?;
            let result = format!("{} {:.4} {:?}", found.depth, found.best().value, found.best().pv);
            checksum = crc32fast::hash(result.as_bytes()).into();
            total += found.nodes;
            game.play_for(seat, found.best_move())?;
        }
    }
    Ok(total)
}

fn bench(kind: &GameKind, args: &Args, launcher: &[OsString]) -> anyhow::Result<()> {
    let (samples, players) = (samples(kind)?, kind.players());
    let speed = |player: &str, threads| {
        speed(&samples, player, Limits { threads, ..Limits::time(args.time) })
    };
    let report = |line: String| if args.json { Ok(()) } else { say(line) };
    report(kind.spec().to_string())?;

    // A level stops at its few nodes.
    let is_worth_timing = |name: &&str| *name != "random" && !name.starts_with("level");
    let mut speeds = serde_json::Map::new();
    let strongest = players[0].name;
    let (one, two) = (speed(strongest, 1)?, speed(strongest, 2)?);
    for player in players.iter().map(|player| player.name).filter(is_worth_timing) {
        let speed = if player == strongest { one } else { speed(player, 1)? };
        report(format!("  {player:<24}{speed:>12.0} nodes/s"))?;
        speeds.insert(player.into(), json!(speed.round()));
    }
    let label = format!("{strongest}, two threads");
    report(format!("  {label:<24}{two:>12.0} nodes/s, {:.2} times one", two / one))?;

    let Launch { first_move, peak_megabytes } = launch(launcher, &samples[0])?;
    let first_move_ms = first_move.as_secs_f64() * 1e3;
    report(format!("  {:<24}{first_move_ms:>12.1} ms", "launch to first move"))?;
    if let Some(megabytes) = peak_megabytes {
        report(format!("  {:<24}{megabytes:>12.1} MB", "memory, default limits"))?;
    }
    if args.json {
        say(json!({
            "game": kind.spec(),
            "nodes_per_second": speeds,
            "two_thread_ratio": two / one,
            "first_move_ms": first_move_ms,
            "memory_mb": peak_megabytes,
        }))?;
    }
    Ok(())
}

/// The family's own positions where these options allow them, or else one move from the start.
fn samples(kind: &GameKind) -> anyhow::Result<Vec<Game>> {
    let start = kind.start(None)?;
    let sample = |moves: &&str| {
        let mut game = start.clone();
        game.play_all(moves).ok().map(|()| game)
    };
    let mut samples: Vec<Game> = kind.info().samples.iter().filter_map(sample).collect();
    if samples.is_empty() {
        let (mut game, mut rng) = (start, Rng::new(1));
        game.deal(&mut rng);
        let legal = game.view(game.turn().first()).legal();
        game.play(&legal[legal.len() / 2])?;
        samples.push(game);
    }
    Ok(samples)
}

fn speed(samples: &[Game], player: &str, limits: Limits) -> anyhow::Result<f64> {
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for game in samples {
        let (mut player, watch) = (game.kind().player(player)?, Stopwatch::start());
        let view = game.view(game.turn().first());
        nodes += player.think(&view, Task::new(limits, &watch, Rng::new(1)))?.nodes;
        time += watch.elapsed();
    }
    Ok(nodes as f64 / time.as_secs_f64())
}

struct Launch {
    first_move: Duration,
    /// After a search with the default limits. Only Linux tells.
    peak_megabytes: Option<f64>,
}

/// Starts this binary as an engine, and asks for a move at once and then for an ordinary one.
fn launch(launcher: &[OsString], game: &Game) -> anyhow::Result<Launch> {
    let (spec, launched) = (game.spec().to_string(), Instant::now());
    let mut child = Command::new(&launcher[0])
        .args(&launcher[1..])
        .args(["engine", &spec, "--protocol", "json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let mut replies = BufReader::new(output).lines();
    let moves: Vec<String> = game.written().into_iter().map(|ply| ply.mv).collect();
    let mut ask = |time_ms: Option<u32>| -> anyhow::Result<()> {
        writeln!(input, "{}", json!({ "moves": moves, "time_ms": time_ms }))?;
        let reply = replies.next().context("the engine ended")??;
        ensure!(reply.starts_with(r#"{"move""#), "the engine answered {reply}");
        Ok(())
    };
    ask(Some(0))?;
    let first_move = launched.elapsed();
    ask(None)?;
    let peak_megabytes = peak_megabytes(child.id());
    drop(input);
    child.wait()?;
    Ok(Launch { first_move, peak_megabytes })
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}
