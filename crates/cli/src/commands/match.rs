use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::Context;
use folkplay_arena::{Openings, Origin, Plan, PlayedGame, ResultsFile, Shard, Submission, Tally};
use folkplay_catalog::{Game, GameKind};
use folkplay_training::BUILD;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::args::GAME_HELP;
use crate::args::arena::{ConditionArgs, EntrantArgs, Interrupted, SprtArgs, cores};
use crate::input::read_bytes;
use crate::output::{say, warn};
use crate::output_files::{ForceArgs, Replaces};

/// Play a match, a round robin or a gauntlet, and rate the players
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  folkplay match caro master \"json:python3 bot.py\" --games 200 --time 100ms --out games.jsonl"
)]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// The games for each pairing; an even number
    #[arg(long, value_name = "N", default_value_t = 100)]
    games: u32,
    /// The first player meets all the others, and they do not meet each other
    #[arg(long)]
    gauntlet: bool,
    /// How many games to play at a time [default: 1; with --submissions, one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    concurrency: Option<u16>,
    /// Players that learn, such as adaptive, remember their opponent for this many games in a row
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    series: Option<u32>,
    /// A file of openings, or `none` [default: generated]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Start every game here, such as 11-11/1 in Truco
    #[arg(long, value_name = "TEXT", conflicts_with = "openings")]
    position: Option<String>,
    /// Append each game to this file, and resume from it; - prints the games instead of the table
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Play only the I-th of N fixed parts; `report` merges them
    #[arg(long, value_name = "I/N", conflicts_with = "sprt")]
    shard: Option<Shard>,
    #[command(flatten)]
    sprt: SprtArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    force: ForceArgs,
    #[command(flatten)]
    entrants: EntrantArgs,
    #[command(flatten)]
    conditions: ConditionArgs,
}

fn origin(plan: &Plan) -> Origin {
    let (kind, players) = (plan.start().kind(), plan.config().players.iter());
    let own = players.filter(|it| !it.is_program(kind)).flat_map(|it| kind.identify(&it.player));
    Origin { build: BUILD.clone(), players: own.map(|it| it.to_string()).collect() }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let plan = plan(args)?;
    let mut header = plan.header(args.sprt.test(plan.config().players.len())?);
    header.origin = args.out.is_some().then(|| origin(&plan));
    let inputs = args.entrants.inputs(&plan.config().players).into_iter();
    let mut outputs = args.force.outputs(inputs.chain(args.openings.clone()));
    let is_piped = args.out.as_deref() == Some(Path::new("-"));
    // A results file knows its own match, and refuses to be another's.
    let out =
        outputs.claim_if_named(&args.out.clone().filter(|_| !is_piped), Replaces::Anything)?;
    let (conditions, interrupted) = args.conditions.conditions(&mut outputs)?;
    let (mut out, mut tally) = match out {
        None if is_piped => {
            (Some(ResultsFile::stream(io::stdout(), &header)?), Tally::new(&header))
        }
        None => (None, Tally::new(&header)),
        Some(out) => {
            let opened = ResultsFile::open(out.path(), &header, args.force.force);
            let (file, tally) = opened.context(out.path().display().to_string())?;
            (Some(file), tally)
        }
    };
    if tally.games() > 0 {
        warn(format_args!("note: resuming; the file has {} of the games", tally.games()));
        if tally.origin != header.origin {
            warn("note: another build of Folkplay began this match, and its players may differ");
        }
    }

    // No game waits for a compiler, or shares the machine with one.
    plan.config().players.par_iter().for_each(|entrant| {
        if let Some(Err(why)) = entrant.submission().map(Submission::build) {
            warn(format_args!("warning: {} forfeits every game: {why}", entrant.name));
        }
    });
    let plan = plan.resuming(&tally);
    let progress = Progress::new(&plan, &tally)?;
    let show = |played: &PlayedGame, tally: &Tally| progress.show(played, tally);
    let usual = if args.entrants.submissions.is_some() { cores() } else { 1 };
    let threads = args.concurrency.map_or(usual, Into::into);
    let played = folkplay_arena::run(&plan, &conditions, threads, &mut tally, out.as_mut(), &show);
    progress.bar.finish_and_clear();
    played.context("cannot write a game; those before it are kept")?;

    let summary = tally.summary();
    summary.repeats_warning().into_iter().for_each(|text| warn(format_args!("warning: {text}")));
    if !is_piped {
        if args.json { say(serde_json::to_string(&summary)?) } else { say(summary) }?;
    }
    if interrupted.load(Ordering::Relaxed) { Err(Interrupted.into()) } else { Ok(()) }
}

fn plan(args: &Args) -> anyhow::Result<Plan> {
    let start = args.game.parse::<GameKind>()?.start(args.position.as_deref())?;
    let (entrants, openings) = (args.entrants.entrants(start.kind())?, openings(args, &start)?);
    let plan =
        Plan::new(start, entrants, args.gauntlet, args.games, openings, args.entrants.limits.seed)?;
    Ok(plan.series(args.series.and_then(NonZero::new)).shard(args.shard.unwrap_or(Shard::ALL)))
}

fn openings(args: &Args, start: &Game) -> anyhow::Result<Openings> {
    let openings = match &args.openings {
        None if args.position.is_none() => Openings::Generated,
        Some(path) if path != Path::new("none") => {
            Openings::read(&read_bytes(path)?, start).context(path.display().to_string())?
        }
        _ => Openings::None,
    };
    if let Some(count) = openings.count().filter(|&count| count < args.games as usize / 2) {
        warn(format_args!(
            "warning: {count} openings must repeat; games that repeat with them are no evidence"
        ));
    }
    Ok(openings)
}

/// A bar with the running score. It draws nothing unless standard error is a terminal.
struct Progress {
    bar: ProgressBar,
    /// When the score was last worked out, and how many forfeits have been told.
    state: Mutex<(Option<Instant>, u32)>,
}

impl Progress {
    const MAX_FORFEITS_SHOWN: u32 = 5;

    fn new(plan: &Plan, tally: &Tally) -> anyhow::Result<Self> {
        let style = ProgressStyle::with_template("{bar:24} {pos}/{len}, {eta} left  {wide_msg}")?;
        let (all, done) = (plan.game_count(), plan.games_in(tally));
        let bar = ProgressBar::new(all).with_style(style).with_position(done);
        // The games of an earlier run say nothing of this one's speed.
        bar.tick();
        bar.reset_eta();
        bar.enable_steady_tick(Duration::from_millis(200));
        Ok(Self { bar, state: Mutex::default() })
    }

    fn show(&self, played: &PlayedGame, tally: &Tally) {
        let Ok(mut state) = self.state.lock() else { return };
        let (scored, told) = &mut *state;
        self.bar.inc(1);
        if !self.bar.is_hidden()
            && scored.is_none_or(|at| at.elapsed() > Duration::from_millis(100))
        {
            self.bar.set_message(tally.summary().headline());
            *scored = Some(Instant::now());
        }
        if let Some((forfeit, winner)) =
            played.forfeit.as_ref().zip(played.winner).filter(|_| *told < Self::MAX_FORFEITS_SHOWN)
        {
            *told += 1;
            let (number, loser) = (played.index + 1, tally.names(played.index)[1 - winner.index()]);
            self.bar.suspend(|| {
                warn(format_args!("warning: {loser} forfeits game {number}, {forfeit}"))
            });
        }
    }
}
