use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::ensure;
use folkplay_analysis::{Puzzle, PuzzleFinder, game_between_levels};
use folkplay_arena::TimeControl;
use folkplay_catalog::{Game, GameKind, Limits, Rng};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::args::GAME_HELP;
use crate::input::read_file;
use crate::output::{say, warn};
use crate::output_files::{ForceArgs, Replaces};

/// Find puzzles in a file's games, or in games between the levels
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay puzzles damas --games 100 --out puzzles.jsonl")]
pub struct Args {
    #[arg(help = GAME_HELP, required_unless_present = "file")]
    game: Option<String>,
    /// The games to look through, or - for standard input
    #[arg(long, required_unless_present = "games")]
    file: Option<PathBuf>,
    /// Play so many games instead
    #[arg(long, value_name = "N", conflicts_with = "file")]
    games: Option<usize>,
    /// Stop at so many puzzles
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// The search that finds a puzzle; one ten times as long confirms it [default: about 10ms' worth]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1 << 40))]
    nodes: Option<u64>,
    /// The most megabytes for each engine's transposition table [default: 128]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=TimeControl::MAX_HASH))]
    hash: Option<u64>,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write the puzzles here, one JSON object a line
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    force: ForceArgs,
}

/// The games that are shared among the cores at a time, for each core.
const BATCH: usize = 8;

/// A game of a file, or one that is still to be played.
type Source = Result<Option<Game>, String>;

pub fn run(args: &Args) -> anyhow::Result<()> {
    let kind: Option<GameKind> = args.game.as_deref().map(str::parse).transpose()?;
    let out = args.force.outputs(args.file.clone()).claim_if_named(&args.out, Replaces::Nothing)?;
    let mut sources: Box<dyn Iterator<Item = Source>> = match &args.file {
        Some(path) => Box::new(read_file(path, args.game.as_deref())?.map(|it| Ok(Some(it?.game)))),
        None => Box::new(std::iter::repeat_n(Ok(None), args.games.unwrap_or(0))),
    };
    let limits =
        Limits { nodes: args.nodes, hash: args.hash.map(|it| it << 20), ..Limits::default() };
    let find = |(source, mut rng): (Source, Rng)| -> Result<Vec<Puzzle>, String> {
        let played = |rng| game_between_levels(kind.as_ref().expect("it is required"), rng);
        let game = source?.map_or_else(|| played(&mut rng), Ok).map_err(|it| it.to_string())?;
        PuzzleFinder::new(&game, limits, rng)
            .and_then(|it| it.find(&game))
            .map_err(|it| it.to_string())
    };

    let (mut rng, mut keys, mut lines) = (Rng::new(args.seed), HashSet::new(), Vec::new());
    let (wanted, mut games, mut failed) = (args.count.unwrap_or(usize::MAX), 0, 0);
    let bar = args.games.map_or_else(ProgressBar::new_spinner, |it| ProgressBar::new(it as u64));
    while lines.len() < wanted {
        let batch = sources.by_ref().take(BATCH * rayon::current_num_threads());
        let batch: Vec<_> = batch.map(|source| (source, rng.fork())).collect();
        if batch.is_empty() {
            break;
        }
        games += batch.len();
        for found in batch.into_par_iter().map(find).collect::<Vec<_>>() {
            let found = found.inspect_err(|error| {
                failed += 1;
                bar.suspend(|| warn(format_args!("error: {error}")));
            });
            for puzzle in found.into_iter().flatten() {
                if lines.len() < wanted && puzzle.key.is_none_or(|key| keys.insert(key)) {
                    let json = serde_json::to_string(&puzzle)?;
                    if args.json || out.is_none() {
                        let text = if args.json { json.clone() } else { as_text(&puzzle)? };
                        bar.suspend(|| say(text))?;
                    }
                    lines.push(json + "\n");
                }
            }
        }
        bar.set_position(games as u64);
    }
    bar.finish_and_clear();
    out.map(|out| out.write(lines.concat())).transpose()?;
    warn(format_args!("Puzzles: {}, from {games} games.", lines.len()));
    ensure!(failed == 0, "{failed} of {games} games failed");
    Ok(())
}

fn as_text(puzzle: &Puzzle) -> anyhow::Result<String> {
    let mut game = GameKind::from_spec(&puzzle.game)?.start(puzzle.position.as_deref())?;
    puzzle.moves.iter().try_for_each(|mv| game.play(mv))?;
    let seat = game.turn().first().expect("a puzzle has a move to find");
    let solution: Vec<_> = puzzle.solution.iter().map(|mv| game.display_move(mv)).collect();
    let reason = puzzle.reason.as_ref().map(|it| {
        let (best, second, less) = (100.0 * it.value, &it.second, 100.0 * it.second_value);
        format!(", which wins {best:.1}% of matches. The next best, {second}, wins {less:.1}%.")
    });
    let themes = puzzle.themes.join(", ");
    let (view, rating) = (game.view(Some(seat)), puzzle.rating);
    Ok(format!(
        "{view}\n\nSeat {seat} to move ({themes}; rated {rating}).\nSolution: {}{}\n",
        solution.join(" "),
        reason.unwrap_or_default()
    ))
}
