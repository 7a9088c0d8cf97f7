mod print;

use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use folkplay_analysis::{Review, annotate};
use folkplay_arena::{is_page, page_with};
use folkplay_catalog::{GameKind, Loaded, Stopwatch};
use folkplay_core::Record;
use folkplay_table::query::{ReviewedGame, imported_game};
use indicatif::{ProgressBar, ProgressStyle};

use super::for_each_game;
use crate::args::LimitArgs;
use crate::input::GameFile;
use crate::output::say;
use crate::output_files::{ForceArgs, Replaces};

/// Find the inaccuracies, mistakes and blunders in a file's games
#[derive(clap::Args)]
#[command(
    after_help = "The limits are those of each search. With none, a game takes 5 to 30 seconds.\n\n\
                        Example:\n  folkplay review damas --file game.pdn --html review.html"
)]
pub struct Args {
    /// The game, for whatever the file does not state
    game: Option<String>,
    /// The file to read, or - for standard input
    #[arg(long)]
    file: PathBuf,
    /// Only this game of the file
    #[arg(long, value_name = "N")]
    number: Option<NonZero<usize>>,
    /// Write the games with the review in them: as json if the name ends so, else as SGF or PDN
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write one self-contained page, with the graph and the mistakes to try again
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    force: ForceArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut outputs = args.force.outputs([&args.file]);
    let out = outputs.claim_if_named(&args.out, Replaces::Nothing)?;
    let html = outputs.claim_if_named(&args.html, Replaces::Starting(is_page))?;
    let mut file = GameFile::open(&args.file, args.game.as_deref())?;
    let (skipped, most) = args.number.map_or((0, usize::MAX), |it| (it.get() - 1, 1));
    let mut games = || anyhow::Ok(file.games()?.zip(1_usize..).skip(skipped).take(most));
    let lengths = games()?.map(|(loaded, _)| loaded.map_or(0, |it| it.game.plies() as u64 + 1));
    let (count, positions) = lengths.fold((0, 0), |(count, sum), it| (count + 1, sum + it));
    ensure!(count > 0, "the file has no game {}", skipped + 1);
    let style = ProgressStyle::with_template("{bar:24} {percent}%, {eta} left")?;
    let bar = ProgressBar::new(positions).with_style(style);

    let (mut annotated, mut reviewed, mut rng) = (String::new(), Vec::new(), args.limits.rng()?);
    let mut review = |loaded: Loaded| {
        let (entry, Loaded { mut record, game, .. }) =
            (imported_game(loaded.record.clone(), &loaded.game), loaded);
        let mut review = Review::new(game.clone(), 0, args.limits.limits(), rng.fork())?;
        while review.step(&Stopwatch::start())?.is_some() {
            bar.inc(1);
        }
        let (notes, sides) = (review.notes(), review.summaries());
        let text = match args.json {
            true => print::as_json(&game, &notes, &sides).to_string(),
            false => print::as_text(&game, &entry, &notes, &sides),
        };
        if let Some(out) = &out {
            annotate(&mut record, &game, &notes);
            annotated += &written(&record, game.kind(), out.path())?;
        }
        if html.is_some() {
            reviewed.push(ReviewedGame::new(&game, entry, notes, sides)?);
        }
        Ok::<_, folkplay_catalog::Error>(text)
    };
    let is_one = count == 1;
    let texts = games()?.map(|(loaded, number)| {
        let text = review(loaded?).map_err(|error| format!("game {number}: {error}"))?;
        Ok(if args.json || is_one { text } else { format!("Game {number}. {text}\n") })
    });
    let all_read = for_each_game(texts, args.json, |text| Ok(bar.suspend(|| say(text))?));
    bar.finish_and_clear();

    if let Some(out) = out.filter(|_| !annotated.is_empty()) {
        out.write(annotated)?;
    }
    if let Some(html) = html.filter(|_| !reviewed.is_empty()) {
        html.write(page_with(&reviewed)?)?;
    }
    all_read
}

/// In the game's own format with room for comments, if that can hold it.
fn written(record: &Record, kind: &GameKind, path: &Path) -> folkplay_catalog::Result<String> {
    let is_json = path.extension().is_some_and(|it| it == "json" || it == "jsonl");
    let own = kind.formats().find(|format| ["sgf", "pdn"].contains(&format.name) && !is_json);
    match own.map(|format| (format.write)(record)) {
        Some(Ok(text)) => Ok(text),
        _ => (kind.format("json")?.write)(record),
    }
}
