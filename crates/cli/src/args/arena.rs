//! The arguments that `match`, `report` and `grade` share.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Context;
use folkplay_arena::{
    Conditions, Entrant, FischerClock, Model, ProtocolLog, Sprt, Submission, SubmissionOptions,
    duration, read_roster, with_submissions,
};
use folkplay_catalog::{Error, GameKind};
use folkplay_text::quote;

use super::LimitArgs;
use crate::input::read_bytes;
use crate::output::warn;
use crate::output_files::{Output, Outputs, Replaces};

#[derive(clap::Args)]
pub struct EntrantArgs {
    /// Players such as master or alphabeta:near=2, or other programs: json:COMMAND, gomocup:COMMAND,
    /// planete-h:COMMAND, hub:COMMAND, gtp:COMMAND, katago:COMMAND, dxp:HOST:PORT; or sources to build and sandbox: submission:PATH
    #[arg(value_name = "PLAYER")]
    players: Vec<String>,
    /// More players, from CSV with the columns name and player
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// More players, from a folder with a zip or a folder of Java, Python or Rust for each
    #[arg(long, value_name = "DIR")]
    pub submissions: Option<PathBuf>,
    /// The protocol that submissions speak
    #[arg(long, value_name = "NAME", default_value = "json")]
    protocol: String,
    /// Let submissions run with your files and your network
    #[arg(long)]
    no_sandbox: bool,
    #[command(flatten)]
    pub limits: LimitArgs,
    /// A clock for each seat, such as 60s+1s
    #[arg(long)]
    clock: Option<FischerClock>,
    /// Another name or other limits for one player, such as 2:time=1s,name=old; `off` lifts a limit
    #[arg(long = "for", value_name = "N:KEY=VALUE,...")]
    overrides: Vec<String>,
}

impl EntrantArgs {
    pub fn entrants(&self, kind: &GameKind) -> anyhow::Result<Vec<Entrant>> {
        let (limits, protocol) =
            (self.limits.time_control(self.clock), kind.protocol(&self.protocol)?.name);
        let options = SubmissionOptions { kind, protocol, is_sandboxed: !self.no_sandbox };
        let mut entrants: Vec<_> =
            self.players.iter().map(|player| Entrant::new(player, limits)).collect();
        if let Some(path) = &self.roster {
            let roster = read_roster(&read_bytes(path)?, limits, self.submissions.is_some());
            entrants.extend(roster.context(path.display().to_string())?);
        }
        for entrant in &mut entrants {
            *entrant = entrant.clone().with_named_submission(options)?;
        }
        if let Some(folder) = &self.submissions {
            let (submissions, others) = Submission::all_in(folder, options)?;
            if submissions.is_empty() {
                Err(Error::usage(format!(
                    "{} holds no zip, folder or source file",
                    folder.display()
                )))?;
            }
            others.iter().for_each(|name| {
                warn(format_args!("note: {} is no submission, and is left out", quote(name)))
            });
            entrants = with_submissions(entrants, submissions, limits);
            // One that is also named as a PLAYER plays once, in that place.
            for place in 0..self.players.len() {
                let is_same =
                    |it: &Entrant| it.submission().is_some() && it.player == entrants[place].player;
                if let Some(later) = entrants[self.players.len()..].iter().position(is_same) {
                    entrants[place] = entrants.remove(self.players.len() + later);
                }
            }
        }
        self.overrides.iter().try_for_each(|text| Entrant::apply_override(&mut entrants, text))?;
        Ok(entrants)
    }

    /// The roster, and the files that the players may name.
    pub fn inputs(&self, entrants: &[Entrant]) -> Vec<PathBuf> {
        entrants.iter().flat_map(named_files).chain(self.roster.clone()).collect()
    }
}

/// Every word of a player's spec, since any of them may name a file.
pub fn named_files(entrant: &Entrant) -> impl Iterator<Item = PathBuf> {
    entrant.player.split([':', ',', '=', ' ', '"', '\'']).map(PathBuf::from)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, Into::into)
}

#[derive(clap::Args)]
#[command(next_help_heading = "Refereeing")]
pub struct ConditionArgs {
    /// How late a move may be, or how far a clock may run below zero, before the game is forfeited
    #[arg(long, value_name = "TIME", default_value = "100ms", value_parser = duration)]
    margin: Duration,
    /// How long another program may take to start
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = duration)]
    startup: Duration,
    /// How long to wait for another program that has no time limit
    #[arg(long, value_name = "TIME", default_value = "1m", value_parser = duration)]
    hang_after: Duration,
    /// The memory that another program may use, such as 350MB [default: 1GiB in grade and for submissions]
    #[arg(long, value_name = "SIZE")]
    memory: Option<bytesize::ByteSize>,
    /// Freeze other programs between their moves, so that they cannot think on others' time
    #[arg(long)]
    suspend: bool,
    /// Append the traffic with other programs to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

impl ConditionArgs {
    /// The conditions, and whether Ctrl-C has been pressed. It stops play; a second one exits.
    pub fn conditions(
        &self,
        outputs: &mut Outputs,
    ) -> anyhow::Result<(Conditions, Arc<AtomicBool>)> {
        let Self { margin, startup, hang_after, suspend, .. } = *self;
        let memory = self.memory.map(|size| size.as_u64());
        if memory.is_some_and(|bytes| bytes < 1_000_000) {
            Err(Error::usage("--memory is under 1 MB; give a unit, as in 350MB"))?;
        }
        if (suspend && !cfg!(unix)) || (memory.is_some() && !cfg!(target_os = "linux")) {
            Err(Error::usage("--suspend needs Unix, and --memory needs Linux"))?;
        }
        let open = |log: Output| {
            ProtocolLog::open(log.path())
                .with_context(|| format!("cannot write {}", log.path().display()))
        };
        let log = outputs.claim_if_named(&self.log, Replaces::Starting(ProtocolLog::recognises))?;
        let log = log.map(open).transpose()?.map(Arc::new);

        let (stop, interrupted) = (Arc::<AtomicBool>::default(), Arc::<AtomicBool>::default());
        let flags = (Arc::clone(&stop), Arc::clone(&interrupted));
        ctrlc::set_handler(move || {
            if flags.1.swap(true, Ordering::Relaxed) {
                std::process::exit(Interrupted::STATUS.into());
            }
            flags.0.store(true, Ordering::Relaxed);
        })?;
        Ok((Conditions { margin, startup, hang_after, memory, suspend, log, stop }, interrupted))
    }
}

/// The command was stopped by Ctrl-C, after reporting what it had.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

impl Interrupted {
    pub const STATUS: u8 = 130;
}

#[derive(clap::Args)]
pub struct SprtArgs {
    /// Test whether the first of two players leads by ELO0 or by ELO1, such as 0,20
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<String>,
    /// What those bounds are in: normalized or logistic Elo [default: normalized]
    #[arg(long, value_name = "MODEL", requires = "sprt", value_parser = ["normalized", "logistic"], hide_possible_values = true)]
    sprt_model: Option<String>,
}

impl SprtArgs {
    /// The test, if one is asked for, between this many players.
    pub fn test(&self, players: usize) -> anyhow::Result<Option<Sprt>> {
        if self.sprt.is_some() && players != 2 {
            Err(Error::usage(format!("--sprt compares two players, not {players}")))?;
        }
        let model: Option<Model> = self.sprt_model.as_deref().map(str::parse).transpose()?;
        let parse = |bounds| Sprt::parse(bounds, model.unwrap_or_default());
        Ok(self.sprt.as_deref().map(parse).transpose()?)
    }
}
