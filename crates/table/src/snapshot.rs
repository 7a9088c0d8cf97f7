//! What a table shows.

use std::time::Duration;

use folkplay_catalog::Game;
use folkplay_core::{Outcome, Seat, Side};

use crate::config::{Enrolled, GOAL};
use crate::messages::{
    Access, Countdown, GameResult, Listing, PlayedMove, Presence, RoomState, SeatState, Snapshot,
    Termination, Timing,
};
use crate::offers::offers;
use crate::state::TableState;
use crate::timeouts::{Timeout, absent_opponent, claims, timeouts};
use crate::token::Token;

/// For `who`, with the view of `viewer`.
pub fn live(state: &TableState, who: Token, viewer: Option<Seat>) -> Snapshot {
    let TableState { game, engines, .. } = state;
    let (kind, turn, view) = (game.kind(), game.turn(), game.view(viewer));
    let ply = |(index, ply): (usize, folkplay_core::Ply<String>)| PlayedMove {
        seat: ply.seat.map(Seat::number),
        mv: ply.mv,
        stand_in: state.round.is_stand_in_move(index),
    };
    let count = game.outcome_of_stopping().filter(|_| !game.has_agreed_draws());
    let is_host = who == state.seating.host() && !state.is_online();
    let is_playing = turn.outcome().is_none() && !state.seating.is_waiting();
    Snapshot {
        name: kind.preset().name.into(),
        family: kind.info().name.into(),
        title: kind.preset().title.into(),
        game: game.spec().to_string(),
        position: game.position().map(String::from),
        set_up: game.position().is_some() || state.round.is_set_up(),
        timing: Timing {
            think_ms: state.config.think_ms,
            pace: state.config.pace,
            clock: state.clock.control(),
        },
        seats: Seat::all(game.seats()).map(|seat| seat_state(state, seat, who)).collect(),
        viewer: viewer.map(Seat::number),
        handover: state.seating.due_of(who, game).filter(|_| viewer.is_none()).map(Seat::number),
        turn: turn.seats().iter().map(|seat| seat.number()).collect(),
        legal: if is_playing { view.legal_inline() } else { Vec::new() },
        moves: game.seen_by(viewer).into_iter().enumerate().map(ply).collect(),
        board: view.board(),
        result: result(game),
        resigned: state.round.resigned().map(Seat::number),
        hint: viewer.and_then(|seat| engines.hint_for(seat)).map(String::from),
        hinting: viewer.is_some_and(|seat| engines.is_hinting(seat)),
        stop: state.stop_offer(),
        count: count.map(|outcome| game_result(outcome, Termination::Agreement)),
        explained: if is_host { engines.explanations.public(game) } else { Vec::new() },
        decision: engines.explanations.opened().filter(|_| is_host),
        paused: state.clock.is_paused(),
        offers: offers(state, who),
        round: state.round.number(),
        draws: state.round.draws(game),
        room: state.is_online().then(|| room_state(state, who)),
        progress: progress(state),
        rated: state.config.is_rated,
        tournament: state.config.pairing.as_ref().map(|it| it.tournament.clone()),
        signals: state.signals.state(game, state.signal_rule(), viewer),
        queda: state.config.is_queda.then(|| state.round.queda(game)),
    }
}

/// The same for a replay or an analysis: no controls, room, presence or clocks.
pub fn inactive(state: &TableState, who: Token, viewer: Option<Seat>) -> Snapshot {
    let mut snapshot = live(state, who, viewer);
    (snapshot.offers, snapshot.handover, snapshot.room, snapshot.signals) = Default::default();
    snapshot.seats.iter_mut().for_each(|it| (it.presence, it.clock) = (Presence::Here, None));
    snapshot
}

pub fn result(game: &Game) -> Option<GameResult> {
    let reason = match game.ending() {
        Some(ending) => ending.reason.into(),
        None if game.is_counted() => Termination::Agreement,
        None => Termination::Board,
    };
    game.turn().outcome().map(|outcome| game_result(outcome, reason))
}

/// At a table of the study: the volunteer's finished matches, and how many are hoped for.
fn progress(state: &TableState) -> Option<[u32; 2]> {
    let Enrolled { done, void, .. } = state.config.study?;
    let has_result = state.is_over() && !state.is_void();
    let here = state.round.number().saturating_sub(void).saturating_add(has_result.into());
    Some([done.saturating_add(here), GOAL])
}

fn seat_state(state: &TableState, seat: Seat, who: Token) -> SeatState {
    let game = &state.game;
    let (occupant, token) = (state.seating.occupant(seat), state.seating.token_at(seat));
    let is_running = || state.clock.is_running() && state.people_on_the_clock().contains(&seat);
    let has_won = state.round.is_won_by(seat, game);
    SeatState {
        name: occupant.map(|it| it.name.clone()).unwrap_or_default(),
        player: occupant.and_then(|it| it.player()).map(String::from),
        side: game.side(seat).number(),
        thinking: state.engines.is_thinking(seat),
        yours: token == Some(who),
        presence: presence(state, seat),
        clock: token.and(state.clock.left(seat)).map(|left| countdown(left, is_running())),
        wins: occupant.map_or(0, |it| it.wins.saturating_add(has_won.into())),
        ready: occupant.filter(|it| it.is_socket()).map(|it| it.is_ready),
        badge: None,
    }
}

fn presence(state: &TableState, seat: Seat) -> Presence {
    let attendance = &state.attendance;
    match state.seating.occupant(seat).map(|it| it.token()) {
        None => Presence::Open,
        Some(None) if state.player_at(seat).is_some() => Presence::Here,
        Some(None) => Presence::Away { wait: None },
        Some(Some(who)) if attendance.is_present(who) => Presence::Here,
        Some(Some(who)) if attendance.has_stand_in(who) => Presence::StoodIn,
        Some(Some(who)) => Presence::Away {
            wait: time_until(state, &[Timeout::StandIn(who), Timeout::Claim(who)]),
        },
    }
}

fn room_state(state: &TableState, who: Token) -> RoomState {
    let members = state.seating.members();
    RoomState {
        waiting: state.seating.is_waiting(),
        public: state.config.access == Access::Public,
        hosting: who == state.seating.host() && members.contains(&who),
        spectators: state.attendance.present().iter().filter(|it| !members.contains(it)).count(),
        chat: state.chat.lines(),
        proposal: state.negotiation.state(&state.seating),
        hints: state.negotiation.are_hints_free(who, &state.seating),
        claims: absent_opponent(state, who).map_or(Vec::new(), |_| claims(state).into()),
        call_off: time_until(state, &[Timeout::CallOff]),
        called_off: state.seating.is_waiting() && state.round.was_called_off(),
    }
}

fn time_until(state: &TableState, wanted: &[Timeout]) -> Option<Countdown> {
    let times = timeouts(state).into_iter().filter(|(_, it)| wanted.contains(it));
    let at = times.map(|(at, _)| at).min()?;
    Some(countdown(at.saturating_sub(state.clock.now()), true))
}

fn countdown(left: Duration, running: bool) -> Countdown {
    Countdown { ms: left.as_millis().try_into().unwrap_or(u32::MAX), running }
}

pub fn listing(state: &TableState, id: &str) -> Option<Listing> {
    let TableState { game, seating, .. } = state;
    let owners = || state.seating.members().into_iter().chain([seating.host()]);
    let is_attended = || owners().any(|who| state.attendance.is_present(who));
    (state.config.access == Access::Public && is_attended()).then(|| Listing {
        id: id.into(),
        family: game.kind().info().name.into(),
        title: game.kind().preset().title.into(),
        game: game.spec().to_string(),
        names: Seat::all(game.seats()).map(|it| Some(seating.occupant(it)?.name.clone())).collect(),
        clock: state.clock.control(),
        rated: state.config.is_rated,
        waiting: state.seating.is_waiting(),
    })
}

pub fn game_result(outcome: Outcome, reason: Termination) -> GameResult {
    GameResult { winner: outcome.winner().map(Side::number), reason }
}

impl From<folkplay_core::Reason> for Termination {
    fn from(reason: folkplay_core::Reason) -> Self {
        use folkplay_core::Reason::*;
        match reason {
            Resignation => Self::Resignation,
            Time => Self::Time,
            Agreement => Self::Agreement,
            Forfeit => Self::Forfeit,
        }
    }
}
