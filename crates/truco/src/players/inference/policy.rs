//! How every seat is expected to play: by instinct, bent for the opponents by their manner.

use folkplay_core::{Rng, Seat, Side};

use super::decision::Decision;
use super::inputs::Inputs;
use super::manner::Manner;
use super::network::{Leaning, Network};
use super::scene::Scene;
use crate::rules::{Action, side_of};

#[derive(Clone, Copy)]
pub struct Policy<'a> {
    pub network: &'a Network,
    /// A side that departs from instinct.
    pub opponents: Option<(Side, &'a Manner)>,
}

impl Policy<'_> {
    pub fn leaning(&self, scene: &Scene, decision: &Decision) -> Leaning {
        let outputs = self.network.run(&Inputs::new(scene, decision)).outputs;
        let leaning = Leaning::new(decision, &outputs);
        match self.opponents {
            Some((side, manner)) if side == side_of(decision.seat) => manner.bend(leaning),
            _ => leaning,
        }
    }

    pub fn choose(&self, scene: &Scene, decision: &Decision, rng: &mut Rng) -> Option<Action> {
        decision.forced().or_else(|| self.leaning(scene, decision).draw(decision, rng))
    }

    /// Plays to the end of a hand whose cards are all known.
    pub fn play_out(&self, scene: &mut Scene, rng: &mut Rng) {
        while let Some(&seat) = scene.hand.due().first() {
            let action = if scene.hand.is_blind() {
                scene.hand.actions(seat).first().copied()
            } else {
                self.choose(scene, &Decision::new(&scene.hand, seat), rng)
            };
            let Some(action) = action else { return };
            scene.act(seat, action);
        }
    }

    /// The chance to win the match that one play-out gives the seat after this action. Actions
    /// that are to be compared get copies of one generator, so that they meet the same luck.
    pub fn try_out(&self, scene: &Scene, seat: Seat, action: Action, mut luck: Rng) -> f32 {
        let mut scene = scene.clone();
        scene.act(seat, action);
        self.play_out(&mut scene, &mut luck);
        scene.backdrop.stakes.value(&scene.hand, side_of(seat))
    }
}
