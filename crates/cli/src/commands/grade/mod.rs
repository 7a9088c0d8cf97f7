mod folder;

use std::path::PathBuf;

use anyhow::Context;
use folkplay_arena::{
    Conditions, CourseRule, Entrant, Grade, Grader, Opponents, Suite, marks_as_csv, marks_as_json,
};
use folkplay_catalog::{Error, GameKind};
use indicatif::ProgressBar;
use rayon::prelude::*;

use self::folder::OutFolder;
use crate::args::GAME_HELP;
use crate::args::arena::{ConditionArgs, EntrantArgs, Interrupted, cores};
use crate::input::read_bytes;
use crate::output::{say, warn};
use crate::output_files::ForceArgs;

/// Mark bots for legal moves, set positions and play against the levels: one CSV row each
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  folkplay grade planete-h --submissions hand-ins --roster class.csv --time 2s --out marks"
)]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// The set positions, as CSV [default: the game's own]
    #[arg(long, value_name = "FILE")]
    suite: Option<PathBuf>,
    /// The whole games against each opponent; an even number
    #[arg(long, value_name = "N", default_value_t = 4)]
    games: u32,
    /// Play the levels up to this one, and give full marks for being as strong as it
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = clap::value_parser!(u8).range(1..=7))]
    top_level: u8,
    /// Play this player instead, and give marks for the share of the points
    #[arg(long, value_name = "PLAYER", conflicts_with = "top_level")]
    against: Option<String>,
    /// The marks for legal moves, set positions and play within the time
    #[arg(long, value_name = "A,B,C", default_value = "3,5,6", value_parser = marks)]
    marks: [f64; 3],
    /// The marks for a submission that builds, and is handed in as the course asks
    #[arg(long, value_name = "N", default_value = "1", value_parser = mark)]
    hand_in_marks: f64,
    /// The course's rules that may be broken: threads, pondering, files or memory
    #[arg(long, value_name = "RULE,...", value_delimiter = ',', value_parser = rule)]
    allow: Vec<CourseRule>,
    /// Write the marks and a page of feedback for each bot here; the same command again grades only
    /// what is new
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Grade every bot again
    #[arg(long, requires = "out")]
    restart: bool,
    /// How many games to play at a time [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    concurrency: Option<u16>,
    /// Print one JSON object a bot
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    force: ForceArgs,
    #[command(flatten)]
    entrants: EntrantArgs,
    #[command(flatten)]
    conditions: ConditionArgs,
}

fn mark(text: &str) -> Result<f64, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|mark| (0.0..=1e6).contains(mark))
        .ok_or("write a number from 0")
}

fn marks(text: &str) -> Result<[f64; 3], &'static str> {
    let marks: Result<Vec<f64>, _> = text.split(',').map(mark).collect();
    marks
        .ok()
        .and_then(|marks| marks.try_into().ok())
        .ok_or("write three numbers from 0, as in 3,5,6")
}

fn rule(text: &str) -> Result<CourseRule, &'static str> {
    text.trim().parse().map_err(|_| "choose from: threads, pondering, files, memory")
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let kind: GameKind = args.game.parse()?;
    let mut bots = args.entrants.entrants(&kind)?;
    if bots.is_empty() {
        Err(Error::usage("name a PLAYER to grade, a --roster or --submissions"))?;
    }
    Entrant::validate(&mut bots, &kind)?;
    let suite = match &args.suite {
        Some(path) => Suite::read(&read_bytes(path)?, &kind).context(path.display().to_string())?,
        None => Suite::own(&kind)?,
    };
    let mut outputs =
        args.force.outputs(args.entrants.inputs(&bots).into_iter().chain(args.suite.clone()));
    let (mut conditions, _) = args.conditions.conditions(&mut outputs)?;
    conditions.memory.get_or_insert(Conditions::COURSE_MEMORY);
    let [legal, positions, timely] = args.marks;
    let grader = Grader {
        kind,
        suite,
        games: args.games,
        opponents: args
            .against
            .clone()
            .map_or(Opponents::Levels(args.top_level), Opponents::Player),
        marks: [legal, positions, timely, args.hand_in_marks],
        allowed: args.allow.clone(),
        conditions,
        seed: args.entrants.limits.seed,
    };
    grader.plan(&bots[0])?;
    let open = |path| {
        OutFolder::claim(path, &bots, &grader, args.entrants.submissions.as_deref(), &mut outputs)
    };
    let folder = args.out.as_deref().map(open).transpose()?;

    let grades = grade_all(args, &grader, &bots, folder.as_ref())?;
    let (csv, is_complete) = (marks_as_csv(&grades), grades.len() == bots.len());
    if args.json {
        for (grade, bot) in &grades {
            say(serde_json::Value::Object(marks_as_json(grade, bot)))?;
        }
    } else {
        say(csv.trim_end())?;
    }
    if !is_complete {
        Err(Interrupted)?;
    }
    folder.map_or(Ok(()), |folder| folder.write_marks(&csv))
}

/// The marks of the bots that were graded before a stop, in order.
fn grade_all<'a>(
    args: &Args,
    grader: &Grader,
    bots: &'a [Entrant],
    folder: Option<&OutFolder>,
) -> anyhow::Result<Vec<(Grade, &'a Entrant)>> {
    let stored = |index| folder.filter(|_| !args.restart).map_or(Ok(None), |it| it.stored(index));
    let mut grades: Vec<_> = (0..bots.len()).map(stored).collect::<anyhow::Result<_>>()?;
    let kept = grades.iter().flatten().count();
    if kept > 0 {
        warn(format_args!(
            "note: {kept} of the bots keep their marks; --restart grades them again"
        ));
    }
    let (threads, left) = (args.concurrency.map_or_else(cores, Into::into), bots.len() - kept);
    let progress = ProgressBar::new(left as u64);
    progress.tick();
    let open = || bots.iter().zip(&grades).filter(|(_, grade)| grade.is_none());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    // No timed game shares the machine with a compiler.
    let build = |(bot, _): (&Entrant, _)| {
        _ = bot.submission().filter(|_| !grader.conditions.is_stopped()).map(|it| it.build())
    };
    pool.install(|| open().par_bridge().for_each(build));

    let grade = |(index, (bot, grade)): (usize, (&Entrant, &mut Option<Grade>))| {
        if grade.is_none()
            && !grader.conditions.is_stopped()
            && let Some((new, page)) = grader.grade(bot, (threads / left).max(1))?
        {
            folder.map(|it| it.store(index, &new, &page)).transpose()?;
            *grade = Some(new);
            progress.inc(1);
        }
        anyhow::Ok(())
    };
    pool.install(|| bots.iter().zip(&mut grades).enumerate().par_bridge().try_for_each(grade))?;
    progress.finish_and_clear();
    Ok(grades.into_iter().zip(bots).filter_map(|(grade, bot)| Some((grade?, bot))).collect())
}
