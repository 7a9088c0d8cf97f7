//! What a person may do at a table now.

use crate::engines::do_people_decide;
use crate::messages::{Offer, StopOffer};
use crate::state::TableState;
use crate::token::Token;

/// `Hurry` is offered only for a longer search than this.
const SHORT_SEARCH_MS: u32 = 1000;

pub fn offers(state: &TableState, who: Token) -> Vec<Offer> {
    let TableState { game, seating, .. } = state;
    if seating.is_waiting() || !seating.members().contains(&who) {
        return Vec::new();
    }
    let (viewer, is_over) = (seating.viewer(who), game.turn().outcome().is_some());
    let is_watched = seating.people().next().is_none() && !is_over;
    let is_on_turn = viewer.is_some() && viewer == seating.due_of(who, game);
    let is_long_search = state.engines.is_searching() && state.config.think_ms > SHORT_SEARCH_MS;
    let (may_ask, permissions) = (!seating.has_sockets(), state.config.permissions);
    let can_stop = || match state.is_online() && do_people_decide(game, seating) {
        true => !game.has_secrets() && viewer.is_some() && game.turn().first().is_some(),
        false => {
            is_on_turn
                && matches!(state.stop_offer(), None | Some(StopOffer::Made))
                && game.outcome_of_stopping().is_some()
        }
    };
    let offers = [
        (Offer::Undo, may_ask && permissions.takebacks && ply_to_undo(state, who).is_some()),
        (Offer::Hint, may_ask && permissions.hints && is_on_turn),
        (Offer::Stop, may_ask && can_stop()),
        (Offer::Hurry, is_long_search && !state.is_online()),
        (Offer::Resign, viewer.is_some() && !is_over),
        (Offer::Rematch, is_over && state.config.pairing.is_none()),
        (Offer::Pause, is_watched && !state.clock.is_paused()),
        (Offer::Resume, is_watched && state.clock.is_paused()),
    ];
    let applying = offers.into_iter().filter_map(|(offer, applies)| applies.then_some(offer));
    applying.filter(|&offer| state.negotiation.may_propose(who, offer)).collect()
}

/// The last move of `who`, if it may be taken back.
pub fn ply_to_undo(state: &TableState, who: Token) -> Option<usize> {
    let TableState { game, seating, .. } = state;
    let is_allowed = !game.has_secrets() || seating.has_company(who);
    let seen = (is_allowed && game.ending().is_none()).then(|| game.seen_by(None))?;
    let ply = seen.iter().rposition(|ply| seating.seats_of(who).any(|it| ply.seat == Some(it)))?;
    // With cards, only a move that nobody has answered and that showed its maker nothing new.
    let shows_nothing = || {
        let (mut before, seat) = (game.clone(), seen[ply].seat);
        before.rewind(ply);
        let now = game.seen_by(seat);
        now.starts_with(&before.seen_by(seat)) && now.last() == game.written().last()
    };
    (!game.has_secrets() || (ply + 1 == seen.len() && shows_nothing())).then_some(ply)
}
