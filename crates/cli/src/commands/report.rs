use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use folkplay_arena::{HtmlReport, MissingGames, PlayedGame, Tally, is_page, read_results};
use folkplay_catalog::{Error, GameKind};
use folkplay_text::{MAX_FILE_BYTES, decode};

use crate::args::arena::SprtArgs;
use crate::output::{say, warn};
use crate::output_files::{ForceArgs, Replaces};

/// Merge the files that `match` wrote, and print a cross table
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay report shard-*.jsonl --html report.html")]
pub struct Args {
    /// Results of one game; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Also write one self-contained page, with charts and replays
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Put only the first N games in the page; each takes up to about 10 kB
    #[arg(long, value_name = "N", requires = "html")]
    replays: Option<usize>,
    /// Print the standings as CSV
    #[arg(long, group = "output")]
    csv: bool,
    /// Print one JSON object
    #[arg(long, group = "output")]
    json: bool,
    /// Print the games in this format [default: the game's first; see `folkplay list GAME`]
    #[arg(long, value_name = "FORMAT", group = "output", num_args = 0..=1, default_missing_value = "")]
    export: Option<String>,
    /// Accept a match with shards missing or unfinished
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    sprt: SprtArgs,
    #[command(flatten)]
    force: ForceArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let html =
        args.force.outputs(&args.files).claim_if_named(&args.html, Replaces::Starting(is_page))?;
    let mut page = html.as_ref().map(|_| HtmlReport::default());
    let mut failed_output = Ok(());
    let mut tally = read(args, |played, tally| {
        if let Some(page) =
            page.as_mut().filter(|page| page.replays() < args.replays.unwrap_or(usize::MAX))
        {
            page.add(played, tally)?;
        }
        if let (Some(format), Ok(())) = (&args.export, &failed_output) {
            failed_output = say(export(played, tally, format)?.trim_end());
        }
        Ok(())
    })?;
    failed_output?;
    if let Some(sprt) = args.sprt.test(tally.players())? {
        tally.set_sprt(sprt);
    }
    // Games that are only exported are not rated.
    if args.export.is_none() || html.is_some() {
        check_evidence(&tally, args.partial)?;
    }

    if let Some((page, html)) = page.zip(html) {
        html.write(page.finish(&tally)?)?;
    }
    match args {
        Args { export: Some(_), .. } => {}
        Args { json: true, .. } => say(serde_json::to_string(&tally.summary())?)?,
        Args { csv: true, .. } => say(tally.summary().csv().trim_end())?,
        _ => say(tally.summary())?,
    }
    Ok(())
}

fn check_evidence(tally: &Tally, is_partial: bool) -> anyhow::Result<()> {
    for missing in tally.missing() {
        if matches!(missing, MissingGames::Shards(_)) && !is_partial {
            bail!("{missing}; play the rest, or give --partial to rate what is there");
        }
        warn(format_args!("warning: {missing}"));
    }
    if let Some(text) = tally.summary().repeats_warning() {
        warn(format_args!("warning: {text}"));
    }
    Ok(())
}

fn read(
    args: &Args,
    mut visit: impl FnMut(&PlayedGame, &Tally) -> Result<(), Error>,
) -> anyhow::Result<Tally> {
    let mut tally = None;
    for path in &args.files {
        let name = path.display().to_string();
        if path == Path::new("-") {
            read_results(io::stdin(), &mut tally, &mut visit).context("standard input")?;
            continue;
        }
        let (source, length) = open(path).with_context(|| format!("cannot read {name}"))?;
        if read_results(source, &mut tally, &mut visit).context(name.clone())? < length {
            warn(format_args!("warning: the last line of {name} is cut short, and is left out"));
        }
    }
    let tally = tally
        .ok_or_else(|| anyhow!("there are no results; `folkplay match --out FILE` writes them"))?;
    if tally.duplicates() > 0 {
        warn(format_args!(
            "note: {} games stood twice and count once; separate runs need their own --seed",
            tally.duplicates()
        ));
    }
    if let Some(name) = tally.ambiguous_name() {
        warn(format_args!(
            "warning: {name} is not the same player, or has other limits, in every file"
        ));
    }
    Ok(tally)
}

fn export(played: &PlayedGame, tally: &Tally, format: &str) -> Result<String, Error> {
    let (kind, record) = (GameKind::from_spec(tally.game())?, tally.record(played));
    // A file can be edited, and writers expect legal moves.
    folkplay_catalog::Game::replay(&record)?;
    let own = kind.formats().next().filter(|_| format.is_empty());
    (own.map_or_else(|| kind.format(format), Ok)?.write)(&record)
}

/// A file as UTF-8, and its length. PowerShell turns what `--out -` prints into UTF-16.
fn open(path: &Path) -> anyhow::Result<(Box<dyn Read>, u64)> {
    let mut file = BufReader::new(File::open(path)?);
    if !file.fill_buf()?.iter().take(4).any(|&byte| byte == 0) {
        let length = file.get_ref().metadata()?.len();
        return Ok((Box::new(file), length));
    }
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let text = decode(&bytes)?;
    let length = text.len() as u64;
    Ok((Box::new(Cursor::new(text)), length))
}
