//! The engine protocols. Each line goes to both ends.

use folkplay_catalog::{Engine, EngineOutput, Limits, Rng, Stopwatch};

use crate::kind;

pub fn gomocup(bytes: &[u8]) {
    converse(bytes, "gomoku", "gomocup");
}

pub fn planete_h(bytes: &[u8]) {
    converse(bytes, "planete-h", "planete-h");
}

pub fn hub(bytes: &[u8]) {
    converse(bytes, "draughts", "hub");
}

pub fn dxp(bytes: &[u8]) {
    converse(bytes, "draughts", "dxp");
}

pub fn gtp(bytes: &[u8]) {
    converse(bytes, "dots:size=9", "gtp");
}

pub fn katago(bytes: &[u8]) {
    converse(bytes, "dots:size=9", "katago");
}

pub fn json(bytes: &[u8]) {
    converse(bytes, "truco", "json");
}

fn converse(bytes: &[u8], game: &str, protocol: &str) {
    let (kind, watch) = (kind(game), Stopwatch::start());
    let protocol = kind.protocol(protocol).unwrap();
    let mut engine = Engine::new(&kind, protocol, "random", Limits::nodes(1), Rng::new(1)).unwrap();
    let mut manager = (protocol.manage)();
    manager.begin(&kind.spec());
    watch.stop();
    for line in String::from_utf8_lossy(bytes).lines().map(str::trim).filter(|it| !it.is_empty()) {
        let _ = ((protocol.signal)(line), manager.read_reply(line), manager.queued_move());
        if engine.receive(line, &watch) == EngineOutput::Quit {
            break;
        }
    }
}
