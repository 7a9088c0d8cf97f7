//! What one seat knows of a match.

use std::sync::Arc;

use folkplay_cards::{Card, Event as Shared, PlayView, SeenSignals, TrickView, name, side_of};
use folkplay_core::{Gesture, Seat};
use serde::Serialize;

use super::event::Event;
use super::past::Past;
use super::{Call, Hand, Move, Phase, Rules};

/// It holds no card that its seat has not seen.
pub struct View {
    pub(crate) seat: Option<Seat>,
    pub(crate) rules: Rules,
    pub(crate) score: [u8; 2],
    pub(crate) next_mano: Seat,
    pub(crate) hand: Option<Hand>,
    pub(crate) past: Option<Past>,
    pub(super) log: Arc<Vec<Event>>,
    pub(crate) signals: SeenSignals,
}

/// Seats and sides count from 1, and `?` is an unseen card.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "envido.ts"))]
pub(super) struct EnvidoBoard {
    pub score: [u8; 2],
    pub target: u8,
    pub stake: u8,
    /// The stake that has been asked for and not yet answered.
    pub asked: Option<u8>,
    /// What `raise` would ask for.
    pub next_stake: Option<u8>,
    /// The envido or flor that awaits its answer. It comes before any raise.
    pub contest: Option<ContestView>,
    /// The points that refusing the latest call or raise gives away.
    pub fold_cost: u8,
    /// The muestra.
    pub vira: Option<String>,
    /// The four matas and then any piezas, weakest first.
    pub manilhas: Vec<String>,
    /// The mano.
    pub leader: u8,
    /// The seats that play in this hand or duel, and have not gone to the deck.
    pub seats_in: Vec<u8>,
    /// By seat: the cards still held.
    pub hands: Vec<Vec<String>>,
    /// What the viewer's cards count.
    pub count: Option<u8>,
    /// Whether they are a flor.
    pub flor: bool,
    /// This hand's tricks. A finished hand or duel stays until the next one has a card.
    #[cfg_attr(test, ts(type = "import(\"./cards\").TrickView[]"))]
    pub tricks: Vec<TrickView>,
    /// The whole match. It also has the events that every Truco has.
    pub log: Vec<Event>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "envido.ts"))]
pub(super) struct ContestView {
    pub call: Call,
    /// What the side that must answer wins, if it accepts and has the best count.
    pub points: u8,
    /// The seats that may then speak, from the mano.
    pub speakers: Vec<u8>,
}

impl View {
    /// The events since the latest deal, and that deal.
    pub(super) fn deal_events(&self) -> &[Event] {
        let deal = self.log.iter().rposition(|it| matches!(it, Event::Shared(Shared::Deal { .. })));
        &self.log[deal.unwrap_or(0)..]
    }

    pub(super) fn envido_board(&self) -> EnvidoBoard {
        let before_the_deal = EnvidoBoard {
            score: self.score,
            target: self.rules.target,
            stake: 1,
            leader: self.next_mano.number(),
            hands: vec![Vec::new(); self.rules.seats()],
            log: self.log.to_vec(),
            ..EnvidoBoard::default()
        };
        let Some(hand) = &self.hand else { return before_the_deal };
        let numbers = |seats: folkplay_cards::SeatSet| {
            seats.starting_at(hand.mano).map(Seat::number).collect::<Vec<_>>()
        };
        let contest = if let Phase::Contested(contest) = hand.phase { Some(contest) } else { None };
        let asked = hand.asker.filter(|_| hand.phase != Phase::Over).map(|_| hand.stake + 1);
        let may_raise = hand.due().iter().any(|&seat| hand.may_raise(seat));
        let own = self.seat.map(|seat| hand.dealt[seat.index()]).filter(|it| it.len() == 3);
        EnvidoBoard {
            stake: hand.stake,
            asked,
            next_stake: may_raise.then(|| asked.unwrap_or(hand.stake) + 1),
            contest: contest.map(|it| ContestView {
                call: it.call,
                points: hand.points_if_won(it, side_of(it.caller).other()),
                speakers: numbers(hand.speakers()),
            }),
            fold_cost: contest.map_or(hand.stake, |it| hand.points_if_refused(it)),
            vira: hand.ranking.muestra.map(|card| card.to_string()),
            manilhas: hand.ranking.trumps().iter().map(Card::to_string).collect(),
            leader: hand.mano.number(),
            seats_in: numbers(hand.seats_in),
            hands: Seat::all(self.rules.seats()).map(|seat| held(hand, seat)).collect(),
            count: own.map(|cards| hand.count_of(cards)),
            flor: own.is_some_and(|cards| hand.flor_of(cards).is_some()),
            tricks: self.tricks(),
            ..before_the_deal
        }
    }

    fn tricks(&self) -> Vec<TrickView> {
        let is_play = |event: &Event| matches!(event, Event::Shared(Shared::Play { .. }));
        let mut duels = self.deal_events().split(|event| matches!(event, Event::Duel { .. }));
        let mut tricks = Vec::<TrickView>::new();
        for &event in duels.rfind(|events| events.iter().any(is_play)).unwrap_or_default() {
            if is_play(&event) && tricks.last().is_none_or(|trick| trick.done) {
                tricks.push(TrickView::default());
            }
            match (event, tricks.last_mut()) {
                (Event::Shared(Shared::Play { seat, card }), Some(trick)) => {
                    trick.plays.push(PlayView { seat, card: name(card), down: false });
                }
                (Event::Shared(Shared::Trick { winner }), Some(trick)) => {
                    (trick.done, trick.winner) = (true, winner);
                }
                _ => {}
            }
        }
        tricks
    }
}

/// The known cards from the strongest, and then the unknown ones.
fn held(hand: &Hand, seat: Seat) -> Vec<String> {
    let has_left = hand.players.without(hand.seats_in).contains(seat);
    let known = if has_left { hand.held(seat) & hand.shown } else { hand.held(seat) };
    let mut cards: Vec<_> = known.iter().map(Some).collect();
    cards.sort_by_key(|card| std::cmp::Reverse(card.map(|card| hand.ranking.strength(card))));
    let unknown = if has_left { 0 } else { 3 - hand.dealt[seat.index()].len() };
    cards.into_iter().chain(std::iter::repeat_n(None, unknown)).map(name).collect()
}

impl folkplay_core::View for View {
    type Move = Move;

    fn legal(&self) -> Vec<Move> {
        let due =
            self.hand.as_ref().zip(self.seat).filter(|(hand, seat)| hand.due().contains(seat));
        due.into_iter().flat_map(|(hand, seat)| hand.actions(seat)).map(Move::Act).collect()
    }

    fn board(&self) -> impl Serialize {
        self.envido_board()
    }

    fn gestures(&self) -> Vec<Gesture> {
        let Some((hand, seat)) = self.hand.as_ref().zip(self.seat) else { return Vec::new() };
        let dealt = hand.dealt[seat.index()];
        hand.signals().gestures(dealt, hand.count_of(dealt))
    }

    fn see_gesture(&mut self, maker: Seat, name: &str) {
        self.signals.0.push((maker, name.into()));
    }
}
