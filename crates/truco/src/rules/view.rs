//! What one seat knows of a match.

use std::sync::Arc;

use folkplay_cards::{PlayView, SeenSignals, TrickView, name};
use folkplay_core::{Gesture, Seat, Side};
use serde::Serialize;

use super::hand::{Hand, Phase, Play};
use super::{Event, Move, Rules, TARGET};

/// It holds no card that its seat has not seen.
pub struct View {
    pub(crate) seat: Option<Seat>,
    pub(crate) rules: Rules,
    pub(crate) score: [u8; 2],
    pub(crate) next_leader: Seat,
    pub(crate) hand: Option<Hand>,
    pub(crate) log: Arc<Vec<Event>>,
    pub(crate) signals: SeenSignals,
}

/// Seats and sides count from 1, and `?` is an unseen card.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "truco.ts"))]
pub(super) struct TrucoBoard {
    pub score: [u8; 2],
    pub target: u8,
    pub stake: u8,
    /// The stake that has been asked for and not yet answered.
    pub asked: Option<u8>,
    /// What `raise` would ask for.
    pub next_stake: Option<u8>,
    /// The side that must now accept or fold its mão de 11.
    pub deciding: Option<u8>,
    /// The points that folding gives away.
    pub fold_cost: u8,
    /// Whether this is a mão de ferro: both sides are on 11, or on 10 in Mineiro.
    pub ferro: bool,
    /// Whether this is a blind mão de ferro.
    pub blind: bool,
    pub vira: Option<String>,
    /// Weakest first.
    pub manilhas: Vec<String>,
    /// The seat that led this hand.
    pub leader: u8,
    /// By seat: the cards still held.
    pub hands: Vec<Vec<String>>,
    /// This hand's tricks. A finished hand stays until the next deal.
    #[cfg_attr(test, ts(type = "import(\"./cards\").TrickView[]"))]
    pub tricks: Vec<TrickView>,
    /// The whole match.
    #[cfg_attr(test, ts(type = "import(\"./cards\").TrucoEvent[]"))]
    pub log: Vec<Event>,
}

impl View {
    /// The events of the latest hand, from its deal on.
    pub(crate) fn hand_events(&self) -> &[Event] {
        let deal = self.log.iter().rposition(|event| matches!(event, Event::Deal { .. }));
        &self.log[deal.unwrap_or(0)..]
    }

    pub(super) fn truco_board(&self) -> TrucoBoard {
        let before_the_deal = TrucoBoard {
            score: self.score,
            target: TARGET,
            stake: self.rules.mode.stakes()[0],
            leader: self.next_leader.number(),
            hands: vec![Vec::new(); self.rules.seats()],
            log: self.log.to_vec(),
            ..TrucoBoard::default()
        };
        let Some(hand) = &self.hand else { return before_the_deal };
        let (asked, deciding) = match hand.phase {
            Phase::Answering { asker: Some(_), .. } => (hand.stake_after(1), None),
            Phase::Answering { asker: None, side, .. } => (None, Some(side)),
            Phase::Playing | Phase::Over { .. } => (None, None),
        };
        let may_raise = hand.due().iter().any(|&seat| hand.why_not_raise(seat).is_none());
        TrucoBoard {
            stake: hand.stake(),
            asked,
            next_stake: hand.stake_after(1 + u8::from(asked.is_some())).filter(|_| may_raise),
            deciding: deciding.map(Side::number),
            fold_cost: hand.stake(),
            ferro: hand.on_match_point() == [true; 2],
            blind: hand.is_blind(),
            vira: hand.vira.map(|vira| vira.to_string()),
            manilhas: hand.manilhas.iter().map(ToString::to_string).collect(),
            leader: hand.leader.number(),
            hands: Seat::all(self.rules.seats()).map(|seat| held(hand, seat)).collect(),
            tricks: tricks(hand),
            ..before_the_deal
        }
    }
}

fn held(hand: &Hand, seat: Seat) -> Vec<String> {
    let count = 3 - hand.plays.iter().filter(|play| play.seat == seat).count();
    let cards: Vec<String> = hand.unplayed(seat).map(|(_, card)| name(card)).collect();
    // After an unseen face-down card, there is no telling which of the others are left.
    if cards.len() == count { cards } else { vec![name(None); count] }
}

fn tricks(hand: &Hand) -> Vec<TrickView> {
    let play = |&play: &Play| PlayView {
        seat: play.seat.number(),
        card: name(hand.card_of(play)),
        down: play.down,
    };
    let trick = |(index, plays): (usize, &[Play])| TrickView {
        plays: plays.iter().map(play).collect(),
        done: index < hand.tricks.len(),
        winner: hand.tricks.get(index).and_then(|winner| winner.map(Seat::number)),
    };
    hand.plays.chunks(hand.rules.seats()).enumerate().map(trick).collect()
}

impl folkplay_core::View for View {
    type Move = Move;

    fn legal(&self) -> Vec<Move> {
        match (&self.hand, self.seat) {
            (Some(hand), Some(seat)) if hand.due().contains(&seat) => {
                hand.actions(seat).into_iter().map(Move::Act).collect()
            }
            _ => Vec::new(),
        }
    }

    fn board(&self) -> impl Serialize {
        self.truco_board()
    }

    fn gestures(&self) -> Vec<Gesture> {
        let Some((hand, seat)) = self.hand.as_ref().zip(self.seat) else { return Vec::new() };
        hand.signals().gestures(hand.holdings[seat.index()].into_iter().flatten().collect(), 0)
    }

    fn see_gesture(&mut self, maker: Seat, name: &str) {
        self.signals.0.push((maker, name.into()));
    }
}
