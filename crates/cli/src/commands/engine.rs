use std::io::{self, BufRead, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use folkplay_games::{Engine, Kind, Reply, Watch};

use crate::args::{GAME_HELP, LimitArgs, own_player};
use crate::output::say;

/// The rest of a longer line is dropped, which makes it a bad line like any other.
const MAX_LINE_BYTES: u64 = 1 << 20;
/// How long a search may go on once the manager has asked the engine to quit.
const GRACE: Duration = Duration::from_millis(400);

/// Play through a protocol on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay engine gomoku --protocol gomocup")]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// gomocup, planete-h or json [default: the game's first; see `folkplay list GAME`]
    #[arg(long)]
    protocol: Option<String>,
    /// The player behind the protocol
    #[arg(long, default_value = "master", value_parser = own_player)]
    player: String,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Args {
    /// The engine that the binary's own name asks for, if it was started with no arguments.
    pub fn from_program_name() -> Option<Self> {
        let [program] = std::env::args_os().collect::<Vec<_>>().try_into().ok()?;
        let program = Path::new(&program).file_name()?.to_string_lossy().to_lowercase();
        Kind::all().iter().find_map(|kind| {
            let mut protocols = kind.protocols();
            let protocol =
                protocols.find(|it| it.program_prefix.is_some_and(|p| program.starts_with(p)))?;
            Some(Self {
                game: kind.info().name.into(),
                protocol: Some(protocol.name.into()),
                player: kind.players()[0].name.into(),
                limits: LimitArgs::default(),
            })
        })
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let kind: Kind = args.game.parse()?;
    // A game named after a protocol speaks that one.
    let usual = kind.protocol(kind.preset().name).ok().or(kind.protocols().next());
    let protocol =
        kind.protocol(args.protocol.as_deref().or(usual.map(|it| it.name)).unwrap_or_default())?;
    let mut engine =
        Engine::new(&kind, protocol, &args.player, args.limits.limits(), args.limits.rng()?)?;
    engine.greeting().map(say).transpose()?;

    let quitting = Arc::new(AtomicBool::new(false));
    for line in read_lines(protocol.interrupts, Arc::clone(&quitting)) {
        match engine.receive(&line, &MoveWatch { asked: Instant::now(), quitting: &quitting }) {
            Reply::Nothing => {}
            Reply::Text(text) => say(text)?,
            Reply::Quit => break,
        }
    }
    Ok(())
}

struct MoveWatch<'a> {
    asked: Instant,
    quitting: &'a AtomicBool,
}

impl Watch for MoveWatch<'_> {
    fn elapsed(&self) -> Duration {
        self.asked.elapsed()
    }

    fn stopped(&self) -> bool {
        self.quitting.load(Ordering::Relaxed) && self.elapsed() > GRACE
    }
}

/// Reads ahead on its own thread, so that a request to quit is seen during a search.
fn read_lines(interrupts: fn(&str) -> bool, quitting: Arc<AtomicBool>) -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(64);
    std::thread::spawn(move || {
        while let Ok(Some(line)) = read_line(&mut io::stdin().lock()) {
            quitting.fetch_or(interrupts(line.trim()), Ordering::Relaxed);
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    lines
}

/// The next line, whatever its bytes; `None` at the end of input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? as u64 == MAX_LINE_BYTES
        && !bytes.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok((!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned()))
}
