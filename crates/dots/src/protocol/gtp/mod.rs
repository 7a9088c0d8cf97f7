//! The Go Text Protocol (GTP), as KataGoDots speaks it and as DotsGame expects.

mod analysis;
mod command;
mod engine;
mod manager;
#[cfg(test)]
mod tests;

use folkplay_core::{ProtocolKind, Signal};

use self::command::Command;
pub const KIND: ProtocolKind = ProtocolKind {
    name: "gtp",
    port: None,
    program_prefix: None,
    open: |game, limits| Ok(Box::new(engine::Gtp::new(game, limits)?)),
    signal,
    quits_with_input: false,
    manage: || Box::<manager::GtpManager>::default(),
};

fn signal(line: &str) -> Option<Signal> {
    (Command::read(line)?.name == "kata-analyze").then_some(Signal::UntilNextLine)
}
