//! Who takes a trick and a hand, and where a match stands between hands.

use folkplay_core::{Error, Result, Seat, Side, message};
use folkplay_text::quote;

use super::side_of;

/// Who played the strongest card first, unless the other side matched it.
#[inline]
pub fn trick_winner<S: Ord + Copy>(plays: impl Iterator<Item = (Seat, S)> + Clone) -> Option<Seat> {
    let best = plays.clone().map(|(_, strength)| strength).max()?;
    let mut seats = plays.filter(|&(_, strength)| strength == best).map(|(seat, _)| seat);
    seats.next().filter(|&first| seats.all(|seat| side_of(seat) == side_of(first)))
}

/// `None` until the tricks decide the hand; then its winner, which is `None` after three ties.
#[inline]
pub fn hand_winner(tricks: &[Option<Seat>]) -> Option<Option<Side>> {
    let side = |trick: usize| tricks[trick].map(side_of);
    match tricks.len() {
        2 => match (side(0), side(1)) {
            (Some(first), Some(second)) => (first == second).then_some(Some(first)),
            (first, second) => first.or(second).map(Some),
        },
        3 => Some(side(2).or(side(0))),
        _ => None,
    }
}

/// Reads the score and the seat that leads, as in `10-4/2`.
pub fn read_position(text: &str, target: u8, seats: usize) -> Result<([u8; 2], Seat)> {
    let read = || {
        let (score, leader) = text.split_once('/').unwrap_or((text, "1"));
        let (first, second) = score.split_once('-')?;
        let points = |text: &str| text.trim().parse().ok().filter(|&points| points < target);
        Some(([points(first)?, points(second)?], Seat::parse(leader, seats)?))
    };
    read().ok_or_else(|| {
        Error::syntax(message!(
            "truco-position",
            "{text} is not a position; write two scores from 0 to {most} and the seat \
            that leads (1 to {seats}), as in 10-4/2",
            text = quote(text),
            most = target - 1,
            seats
        ))
    })
}
