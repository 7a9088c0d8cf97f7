//! What happens at a table if nobody does anything, and when.

use std::time::Duration;

use folkplay_core::Seat;

use crate::messages::Claim;
use crate::occupant::Occupant;
use crate::state::TableState;
use crate::token::Token;

/// A seat in a waiting room is held just long enough for a reload.
const MAX_SEAT_HOLD: Duration = Duration::from_secs(10);
/// Someone who is there has at least this long for a move, however short the wait for the absent.
const MIN_TIME_TO_MOVE: Duration = Duration::from_secs(30);
/// A socket client that is replaced cannot come back, so its wait is this many times the usual.
const WAITS_FOR_A_SOCKET: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timeout {
    /// This seat loses on time.
    Flag(Seat),
    /// This person, who has left the waiting room, loses the seat.
    Vacate(Token),
    /// A bot plays for this person, until they are back.
    StandIn(Token),
    /// From then on, the opponent of this person may say what becomes of the game.
    Claim(Token),
    /// A bot takes the seat of this socket client, which is there but does not move.
    Replace(Token),
    /// Nobody has begun the game, so the table goes back to its waiting room.
    CallOff,
}

/// The timeouts that apply now, each with its deadline, which may have passed.
pub fn timeouts(state: &TableState) -> Vec<(Duration, Timeout)> {
    let wait = state.settings.stand_in_after;
    let (clock, seating, due) = (&state.clock, &state.seating, state.people_on_the_clock());
    let mut all = Vec::new();
    for &seat in due.iter().filter(|_| clock.is_running()) {
        all.extend(
            clock.left(seat).map(|left| (clock.now().saturating_add(left), Timeout::Flag(seat))),
        );
    }
    let may_be_called_off = !state.round.is_begun()
        && !seating.has_sockets()
        && state.config.pairing.is_none()
        && seating.tokens().any(|who| seating.has_company(who));
    let idle_since = clock.now().saturating_sub(clock.idle());
    if may_be_called_off && !due.is_empty() {
        all.push((idle_since + wait.max(MIN_TIME_TO_MOVE), Timeout::CallOff));
    }
    let sockets =
        due.iter().filter(|&&seat| seating.occupant(seat).is_some_and(Occupant::is_socket));
    for who in sockets.filter_map(|&seat| seating.token_at(seat)) {
        let keeps_others_waiting = seating.tokens().any(|other| other != who);
        let at = idle_since + WAITS_FOR_A_SOCKET * wait.max(MIN_TIME_TO_MOVE);
        all.extend(keeps_others_waiting.then_some((at, Timeout::Replace(who))));
    }
    for (who, since) in state.attendance.absences() {
        all.extend(
            if let Some(pairing) = state.config.pairing.as_ref().filter(|_| seating.is_waiting()) {
                Some((since + pairing.no_show, Timeout::Claim(who)))
            } else if seating.is_waiting() {
                // The host may be in another app, sending the link.
                (who != seating.host())
                    .then_some((since + wait.min(MAX_SEAT_HOLD), Timeout::Vacate(who)))
            } else if may_be_called_off {
                let is_due = seating.seats_of(who).any(|seat| due.contains(&seat));
                is_due.then_some((since + wait, Timeout::CallOff))
            } else if seating.count() == 2 || !state.config.permissions.stand_ins {
                Some((since + wait, Timeout::Claim(who)))
            } else {
                Some((since + wait, Timeout::StandIn(who)))
            },
        );
    }
    all
}

/// An opponent of `who` that has been gone for the whole wait. Their own side must be there.
pub fn absent_opponent(state: &TableState, who: Token) -> Option<Token> {
    let TableState { game, seating, attendance, .. } = state;
    let side = game.side(seating.only_seat_of(who)?);
    let is_partner = |other| seating.seats_of(other).any(|seat| game.side(seat) == side);
    let is_side_whole = !attendance.absences().any(|(absent, _)| is_partner(absent));
    timeouts(state).into_iter().find_map(|(at, timeout)| match timeout {
        Timeout::Claim(gone) if is_side_whole && at <= state.clock.now() => Some(gone),
        _ => None,
    })
}

/// What may be claimed against such an opponent.
pub fn claims(state: &TableState) -> &'static [Claim] {
    match (state.seating.is_waiting(), state.config.permissions.stand_ins) {
        (true, _) => &[Claim::Win],
        (false, false) => &[Claim::Win, Claim::Draw],
        (false, true) => &[Claim::Win, Claim::Draw, Claim::Bot],
    }
}
