//! Hub, version 2: the protocol of Scan and of the GUIs that run it.

mod engine;
mod level;
mod line;
mod manager;
#[cfg(test)]
mod tests;

use folkplay_core::{ProtocolKind, Signal};

use self::line::HubLine;
use super::notation;

pub const KIND: ProtocolKind = ProtocolKind {
    name: "hub",
    port: None,
    program_prefix: None,
    open: |game, limits| Ok(Box::new(engine::Hub::new(game, limits)?)),
    signal,
    quits_with_input: true,
    manage: || Box::<manager::HubManager>::default(),
};

fn signal(line: &str) -> Option<Signal> {
    let message = HubLine::read(line);
    match message.command {
        "ping" => Some(Signal::Echo("pong")),
        "go" if message.get("ponder").is_some() => Some(Signal::HoldClock),
        "ponder-hit" => Some(Signal::StartClock),
        "stop" => Some(Signal::Stop),
        "quit" => Some(Signal::Quit),
        _ => None,
    }
}
