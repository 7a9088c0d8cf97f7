//! Tables as release 0.1 stored them.

use std::time::Duration;

use folkplay_core::MAX_SEATS;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::config::{Enrolled, Permissions, TableConfig};
use crate::messages::{Access, Pace, TimeControl};
use crate::token::Token;

#[derive(Deserialize)]
pub struct OldState {
    terms: OldTerms,
    seats: Vec<Option<OldOccupant>>,
    round: u32,
    draws: u32,
    is_waiting: bool,
    is_paused: bool,
    has_hints: bool,
    chat: Value,
}

#[derive(Deserialize)]
struct OldTerms {
    host: Token,
    access: Access,
    think_ms: u32,
    pace: Pace,
    clock: Option<TimeControl>,
    study: Option<Enrolled>,
    has_given_moves: bool,
}

#[derive(Deserialize)]
struct OldOccupant {
    name: String,
    role: Value,
    wins: u32,
    used: Duration,
    /// How many increments it has earned.
    moves: u32,
}

/// The default names were stored in the page's language. They are now stored in English, which
/// the page translates. Only a lone person at one screen was called "You".
fn in_english(name: &str, may_be_you: bool) -> String {
    match name.split_once(' ') {
        None if may_be_you && ["Vous", "Ty", "Você", "Bạn"].contains(&name) => "You".into(),
        Some(("Joueur" | "Gracz" | "Jogador" | "Người", seat @ ("1" | "2" | "3" | "4"))) => {
            ["Player", seat].join(" ")
        }
        _ => name.into(),
    }
}

/// The same table in the present form.
pub fn migrate(old: OldState) -> Value {
    let OldTerms { host, access, think_ms, pace, clock, study, has_given_moves } = old.terms;
    let permissions =
        if study.is_some() { Permissions::STRICT } else { Permissions::casual(access) };
    let left: [Duration; MAX_SEATS] = std::array::from_fn(|seat| {
        let occupant = old.seats.get(seat).and_then(Option::as_ref);
        let (used, moves) = occupant.map_or((Duration::ZERO, 0), |it| (it.used, it.moves));
        let earned = |it: TimeControl| u64::from(it.increment_ms) * u64::from(moves);
        Duration::from_millis(clock.map_or(0, |it| u64::from(it.start_ms) + earned(it)))
            .saturating_sub(used)
    });
    let movers = || old.seats.iter().flatten().filter(|it| it.moves > 0);
    let is_person = |it: &OldOccupant| it.role.get("bot").is_none();
    let people = old.seats.iter().flatten().filter(|it| is_person(it)).count();
    let is_alone = access == Access::Screen && study.is_none() && people == 1;
    let occupant = |it: &OldOccupant| {
        let name = in_english(&it.name, is_alone && is_person(it));
        json!({ "name": name, "role": it.role, "wins": it.wins })
    };
    let seats: Vec<_> = old.seats.iter().map(|seat| seat.as_ref().map(occupant)).collect();
    json!({
        "terms": TableConfig { permissions, study, ..TableConfig::casual(access, think_ms, pace) },
        "seating": { "host": host, "seats": seats, "is_waiting": old.is_waiting },
        "round": {
            "number": old.round,
            "earlier_draws": old.draws,
            "is_set_up": has_given_moves && old.round == 0,
            "is_begun": movers().any(is_person),
            "stand_in_moves": [],
        },
        "clock": {
            "control": clock,
            "left": left,
            "is_started": movers().next().is_some(),
            "is_paused": old.is_paused,
        },
        "negotiation": { "has_hints": old.has_hints },
        "chat": old.chat,
    })
}
