//! The gestures that partners have made in the hand on the table, and who saw each.

use folkplay_catalog::Game;
use folkplay_core::{Rng, Seat};
use serde::{Deserialize, Serialize};

use crate::messages::{GestureOffer, SeenSignal, SignalRule, SignalsState};

/// How often each opponent sees a signal, where signals may be caught.
const CATCH_RATE: f64 = 0.1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Signals(Vec<Sent>);

#[derive(Clone, Serialize, Deserialize)]
struct Sent {
    seat: Seat,
    gesture: String,
    seen_by: Vec<Seat>,
}

/// The number of the game's latest deal.
pub fn deal_of(game: &Game) -> usize {
    (0..game.plies()).filter(|&ply| game.mover_at(ply).is_none()).count()
}

impl Signals {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Makes those of a seat's gestures that `is_wanted` picks by name and truth, each once a hand.
    pub fn send(
        &mut self,
        (game, seat): (&Game, Seat),
        rule: SignalRule,
        rng: &mut Rng,
        is_wanted: impl Fn(&str, bool) -> bool,
    ) {
        for gesture in game.view(Some(seat)).gestures() {
            let is_new = !self.0.iter().any(|it| it.seat == seat && it.gesture == gesture.name);
            if rule != SignalRule::Off && is_new && is_wanted(gesture.name, gesture.is_true) {
                let sees = |&other: &Seat| {
                    game.side(other) == game.side(seat)
                        || (rule == SignalRule::Caught && rng.fraction() < CATCH_RATE)
                };
                let seen_by = Seat::all(game.seats()).filter(sees).collect();
                self.0.push(Sent { seat, gesture: gesture.name.into(), seen_by });
            }
        }
    }

    /// Each with its maker. A seat's own are among them.
    pub fn seen_by(&self, viewer: Seat) -> Vec<(Seat, String)> {
        let seen = self.0.iter().filter(|it| it.seen_by.contains(&viewer));
        seen.map(|it| (it.seat, it.gesture.clone())).collect()
    }

    /// What a page is told. A spectator sees none.
    pub fn state(
        &self,
        game: &Game,
        rule: SignalRule,
        viewer: Option<Seat>,
    ) -> Option<SignalsState> {
        let offer = |it: folkplay_core::Gesture| GestureOffer {
            name: it.name.into(),
            meaning: it.meaning.into(),
            cards: it.cards,
            is_true: it.is_true,
        };
        let seen = viewer.into_iter().flat_map(|viewer| self.seen_by(viewer));
        (rule != SignalRule::Off).then(|| SignalsState {
            rule,
            deal: deal_of(game),
            gestures: game.view(viewer).gestures().into_iter().map(offer).collect(),
            seen: seen.map(|(seat, gesture)| SeenSignal { seat: seat.number(), gesture }).collect(),
        })
    }
}
