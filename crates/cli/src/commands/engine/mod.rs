mod inbox;

use std::ffi::OsString;
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Shutdown, TcpListener};
use std::path::Path;

use anyhow::Context;
use folkplay_catalog::{Engine, EngineOutput, Error, GameKind};

use self::inbox::Inbox;
pub use self::inbox::read_lines;
use crate::args::{GAME_HELP, LimitArgs, own_player};
use crate::output::{say, warn};

/// Play through a protocol, on standard input and output or on a port
#[derive(clap::Args)]
#[command(after_help = "Example:\n  folkplay engine gomoku --protocol gomocup")]
pub struct Args {
    #[arg(help = GAME_HELP)]
    game: String,
    /// gomocup, planete-h, hub, dxp, gtp, katago or json [default: the game's first; see `folkplay list GAME`]
    #[arg(long)]
    protocol: Option<String>,
    /// The player behind the protocol
    #[arg(long, default_value = "master", value_parser = own_player)]
    player: String,
    /// The name to report over gtp or katago; DotsGame accepts only KataGoDots [default: Folkplay]
    #[arg(long)]
    name: Option<String>,
    /// For dxp: the address to listen on [default: 127.0.0.1]
    #[arg(long, value_name = "ADDRESS")]
    host: Option<IpAddr>,
    /// For dxp: the port to listen on, or 0 for any free one [default: 27531]
    #[arg(long)]
    port: Option<u16>,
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
                host: None,
                port: None,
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
    let new_engine = || {
        let (limits, rng) = (args.limits.limits(), args.limits.rng()?);
        let mut engine = Engine::new(&kind, protocol, &args.player, limits, rng)?;
        args.name.as_deref().map(|name| engine.rename(name)).transpose()?;
        anyhow::Ok(engine)
    };
    let mut engine = new_engine()?;
    let Some(usual_port) = protocol.port else {
        if args.host.is_some() || args.port.is_some() {
            Err(Error::usage("--host and --port are for --protocol dxp"))?;
        }
        return Ok(converse(&mut engine, Inbox::open(protocol, io::stdin()), &|text| say(text))?);
    };

    let (host, port) =
        (args.host.unwrap_or(Ipv4Addr::LOCALHOST.into()), args.port.unwrap_or(usual_port));
    let listener = TcpListener::bind((host, port))
        .with_context(|| format!("cannot listen on port {port} of {host}"))?;
    say(format_args!("Listening on {}", listener.local_addr()?))?;
    for stream in listener.incoming().flatten() {
        let send = |text: &str| (&stream).write_all((text.replace('\n', "\0") + "\0").as_bytes());
        // A connection that fails spoils no later one.
        let _ = stream.set_nodelay(true).and_then(|()| {
            converse(&mut engine, Inbox::open(protocol, stream.try_clone()?), &send)
        });
        let _ = stream.shutdown(Shutdown::Both);
        engine = new_engine()?;
    }
    Ok(())
}

fn converse(
    engine: &mut Engine,
    mut inbox: Inbox,
    send: &dyn Fn(&str) -> io::Result<()>,
) -> io::Result<()> {
    engine.startup_log().into_iter().for_each(warn);
    engine.greeting().as_deref().map(send).transpose()?;
    while let Some(line) = inbox.next_line() {
        // A closed output is noticed with the reply.
        match engine.receive_with_output(&line, &inbox.watch(&line), &|text| _ = send(text)) {
            EngineOutput::Nothing => {}
            EngineOutput::Text(text) => send(&text)?,
            EngineOutput::Quit => break,
        }
    }
    Ok(())
}
