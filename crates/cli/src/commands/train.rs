use std::io::ErrorKind;
use std::num::NonZero;
use std::path::PathBuf;

use folkplay_arena::Shard;
use folkplay_core::{Error, Record, Result, Spec, Workshop};
use folkplay_games::Kind;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use walkdir::WalkDir;

use crate::args::{GAME_HELP, read_file};
use crate::output::{say, warn, write_file};

/// Make a player's trained data, in the data folder. The same command again resumes
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  folkplay train damas tables --pieces 5\n  \
    folkplay train damas patterns:rounds=4,games=500")]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// What to make, as name[:key=value,...]; see `folkplay list GAME` [default: the first there]
    what: Option<String>,
    /// Short for the option pieces=N
    #[arg(long, value_name = "N")]
    pieces: Option<String>,
    /// Play only the I-th of N parts of the games; all parts share the data folder
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// The threads to work on; they change no result [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args, data: PathBuf) -> anyhow::Result<()> {
    let kind: Kind = args.game.parse()?;
    let usual = kind.info().trainers.first().map(|trainer| trainer.name);
    let nothing = || Error::usage(format!("there is nothing to train for {}", kind.preset().name));
    let mut options: Spec = args.what.as_deref().or(usual).ok_or_else(nothing)?.parse()?;
    if let Some(pieces) = &args.pieces {
        options = options.with("pieces", pieces);
    }
    let trainer = kind.trainer(options.name())?;
    options.allow(trainer.options)?;
    if args.shard.is_some() && !trainer.runs_in_shards {
        Err(Error::usage(format!("{} cannot be made in shards", trainer.name)))?;
    }
    let threads = args.threads.map_or(0, |threads| threads.get().into());
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;

    let style = ProgressStyle::with_template("{bar:24} {percent}%, {eta} left  {wide_msg}")?;
    let folder = Folder {
        path: data,
        args,
        bar: ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear),
    };
    // Better to find out now than after an hour's work.
    folder.make("")?;
    Ok((trainer.run)(&kind.spec(), &options, &folder)?)
}

struct Folder<'a> {
    path: PathBuf,
    args: &'a Args,
    /// Draws nothing unless standard error is a terminal.
    bar: ProgressBar,
}

impl Folder<'_> {
    fn make(&self, subfolder: &str) -> Result<()> {
        let path = self.path.join(subfolder);
        std::fs::create_dir_all(&path)
            .map_err(|error| Error::syntax(format!("cannot make {}: {error}", path.display())))
    }
}

impl Workshop for Folder<'_> {
    fn seed(&self) -> u64 {
        self.args.seed
    }

    fn is_in_shard(&self, index: u64) -> bool {
        self.args.shard.is_none_or(|shard| shard.holds(index))
    }

    fn load(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.path.join(name);
        match std::fs::read(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::syntax(format!("cannot read {}: {error}", path.display()))),
        }
    }

    /// A file or a game that cannot be read is told of, and the rest go on.
    fn records(&self, folder: &str, game: &Spec) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
            let entry = match entry {
                Ok(entry) if entry.file_type().is_file() => entry,
                Ok(_) => continue,
                Err(error) if error.depth() == 0 => return Err(Error::syntax(error.to_string())),
                Err(error) => {
                    self.tell(&format!("warning: {error}"));
                    continue;
                }
            };
            match read_file(entry.path(), Some(&game.to_string())) {
                Ok(games) => games.for_each(|game| match game {
                    Ok(game) => records.push(game.record),
                    Err(error) => self.tell(&format!("warning: {error}")),
                }),
                Err(error) => self.tell(&format!("warning: {error:#}")),
            }
        }
        Ok(records)
    }

    fn save(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.make(name.rsplit_once('/').map_or("", |(subfolder, _)| subfolder))?;
        write_file(&self.path.join(name), bytes)
            .map_err(|error| Error::syntax(format!("{error:#}")))
    }

    fn deliver(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.save(name, bytes)?;
        // The work is safe, whether or not anyone is listening.
        let _ = self.bar.suspend(|| say(self.path.join(name).display()));
        Ok(())
    }

    fn begin(&self, title: &str, steps: u64) {
        if self.bar.is_hidden() {
            warn(title);
        }
        self.bar.reset();
        self.bar.set_length(steps);
        self.bar.set_message(title.to_owned());
    }

    fn advance(&self, steps: u64) {
        self.bar.inc(steps);
    }

    fn tell(&self, line: &str) {
        self.bar.suspend(|| warn(line));
    }
}
