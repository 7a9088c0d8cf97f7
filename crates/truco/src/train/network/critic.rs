//! The critic, which sees every hand (as in PerfectDou; Yang et al., 2022). It predicts each action's
//! rollout, and so takes some of the noise out of the policy gradient. It plays no part in a game.

use folkplay_cards::players::buckets::BUCKETS;
use folkplay_cards::players::features::Features;
use folkplay_core::Seat;

use crate::players::inference::decision::{Decision, held};
use crate::players::inference::features;
use crate::players::inference::state::HandState;

/// A card's bucket by how many cards its seat has left, and how it compares with the card to beat and
/// with each of the deciding seat's.
const CARD_FEATURES: usize = 3 * BUCKETS + 4 * 3;

pub fn count(seats: usize) -> usize {
    features::count(seats) + (seats - 1) * 3 * CARD_FEATURES
}

/// The policy's features, and then the other seats' cards.
pub fn features(state: &HandState, decision: &Decision, mut features: Features) -> Features {
    let (hand, seats) = (&state.hand, state.hand.rules.seats());
    let bucket = state.context.buckets.having_seen(state.shown);
    let own = |index: usize| decision.held.get(index).map(|&(strength, _)| strength);
    features.next_group = features::count(seats);
    for other in (1..seats).map(|places| -> Seat { hand.rules.after(decision.seat, places) }) {
        let cards = held(hand, other);
        for index in 0..3 {
            let strength = cards.get(index).map(|&(strength, _)| strength);
            let left = (cards.len().saturating_sub(1), 3);
            features.add_if(strength.is_some(), [left, (strength.map_or(0, &bucket), BUCKETS)]);
            for rival in [state.trick.top(), own(0), own(1), own(2)] {
                let order = (strength.cmp(&rival) as isize + 1) as usize;
                features.add_if(strength.and(rival).is_some(), [(order, 3)]);
            }
        }
    }
    features
}
