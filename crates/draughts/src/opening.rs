//! Random first moves, to vary the games of a match.

use folkplay_core::{Rng, Spec};

use crate::Draughts;

/// Four to seven random plies, and then any captures that they lead to.
pub fn random(spec: &Spec, rng: &mut Rng) -> Vec<String> {
    let Ok(mut game) = Draughts::start(spec, None) else { return Vec::new() };
    let (plies, mut moves) = (4 + rng.below(4), Vec::new());
    while let Some(mv) = rng.pick(&game.legal()) {
        if moves.len() >= plies && !mv.mv.is_capture() {
            break;
        }
        moves.push(mv.to_string());
        game.play(mv.mv);
    }
    moves
}
