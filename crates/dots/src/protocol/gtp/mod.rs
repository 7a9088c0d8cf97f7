//! GTP, as KataGoDots speaks it and as DotsGame expects.

mod analysis;
mod command;
mod engine;
mod limits;
mod manager;
mod notation;
mod state;
#[cfg(test)]
mod tests;

use folkplay_core::{Error, ProtocolKind, Result, Signal};

use self::command::Command;
use crate::rules::{Options, Rules};

pub const KIND: ProtocolKind = ProtocolKind {
    name: "gtp",
    program_prefix: None,
    open: |game, limits| Ok(Box::new(engine::Gtp::new(game, limits)?)),
    signal,
    quits_with_input: false,
    manage: || Box::<manager::GtpManager>::default(),
};

fn signal(line: &str) -> Option<Signal> {
    (Command::read(line)?.name == "kata-analyze").then_some(Signal::UntilNextLine)
}

/// Refuses a game whose moves the protocol cannot carry.
fn check_supported(options: &Options) -> Result<()> {
    if options.rules == Rules::Polish || options.seats > 2 {
        return Err(Error::usage(
            "gtp has two colours and no declared captures; use the protocol json for this game",
        ));
    }
    Ok(())
}
