//! KataGo's analysis protocol, as KataGoDots speaks it and as DotsGame expects. Each line is a JSON
//! object, and each query has the whole game.

mod engine;
mod manager;
mod query;
#[cfg(test)]
mod tests;

use folkplay_core::{ProtocolKind, Signal};
use folkplay_lab::fingerprint;

use self::query::Envelope;

pub const KIND: ProtocolKind = ProtocolKind {
    name: "katago",
    port: None,
    program_prefix: None,
    open: |game, limits| Ok(Box::new(engine::AnalysisEngine::new(game, limits)?)),
    signal,
    quits_with_input: false,
    manage: || Box::new(manager::AnalysisManager::default()),
};

fn signal(line: &str) -> Option<Signal> {
    let Envelope { id, action, terminate_id } = serde_json::from_str(line).ok()?;
    match action.as_deref() {
        None => Some(Signal::Named(fingerprint(id.as_bytes()))),
        Some("terminate") => Some(Signal::StopNamed(fingerprint(terminate_id?.as_bytes()))),
        Some("terminate_all") => Some(Signal::Stop),
        Some(_) => None,
    }
}
