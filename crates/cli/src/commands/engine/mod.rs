mod inbox;

use std::ffi::OsString;
use std::path::Path;

use folkplay_catalog::{Engine, EngineOutput, GameKind};

use self::inbox::Inbox;
pub use self::inbox::read_lines;
use crate::args::{GAME_HELP, LimitArgs, own_player};
use crate::output::say;

/// Play through a protocol on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay engine gomoku --protocol gomocup")]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// gomocup, planete-h, hub, gtp or json [default: the game's first; see `folkplay list GAME`]
    #[arg(long)]
    protocol: Option<String>,
    /// The player behind the protocol
    #[arg(long, default_value = "master", value_parser = own_player)]
    player: String,
    /// The name to report over gtp; DotsGame accepts only KataGoDots [default: Folkplay]
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Args {
    /// The engine that the binary's own name asks for, if it was started with no arguments.
    pub fn from_program_name(arguments: &[OsString]) -> Option<Self> {
        let [program] = arguments else { return None };
        let program = Path::new(&program).file_name()?.to_string_lossy().to_lowercase();
        GameKind::all().iter().find_map(|kind| {
            let mut protocols = kind.protocols();
            let protocol =
                protocols.find(|it| it.program_prefix.is_some_and(|p| program.starts_with(p)))?;
            Some(Self {
                game: kind.info().name.into(),
                protocol: Some(protocol.name.into()),
                player: kind.players()[0].name.into(),
                name: None,
                limits: LimitArgs::default(),
            })
        })
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let kind: GameKind = args.game.parse()?;
    // A game named after a protocol speaks that one.
    let usual = kind.protocol(kind.preset().name).ok().or(kind.protocols().next());
    let protocol =
        kind.protocol(args.protocol.as_deref().or(usual.map(|it| it.name)).unwrap_or_default())?;
    let mut engine =
        Engine::new(&kind, protocol, &args.player, args.limits.limits(), args.limits.rng()?)?;
    args.name.as_deref().map(|name| engine.rename(name)).transpose()?;
    engine.greeting().map(say).transpose()?;

    let mut inbox = Inbox::open(protocol);
    while let Some(line) = inbox.next_line() {
        // A closed output is noticed with the reply.
        match engine.receive_with_output(&line, &inbox.watch(&line), &|text| _ = say(text)) {
            EngineOutput::Nothing => {}
            EngineOutput::Text(text) => say(text)?,
            EngineOutput::Quit => break,
        }
    }
    Ok(())
}
