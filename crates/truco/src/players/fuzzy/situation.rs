//! What a seat can see, as the numbers that controllers take. It describes, and decides nothing.

use std::cmp::Ordering;

use arrayvec::ArrayVec;
use folkplay_core::{Seat, Side};

use super::aggression::aggression;
use crate::rules::{Action, Card, Hand, Phase, TARGET, View, side_of};

/// What a controller may ask for, by naming an input so. The manual defines each.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Input {
    Position,
    Tricks,
    Table,
    Highest,
    Middle,
    Lowest,
    Manilhas,
    OpponentCard,
    PartnerCard,
    Stake,
    Lead,
    OurGap,
    TheirGap,
    TheirRaise,
    Seats,
    Aggression,
}

/// The tricks so far.
#[derive(Clone, Copy)]
enum Tricks {
    Opening,
    Behind,
    Level,
    Ahead,
}

/// The trick under way.
#[derive(Clone, Copy)]
enum TrickStanding {
    Lost,
    Tied,
    Empty,
    Beatable,
    Ours,
}

pub struct Situation<'a> {
    view: &'a View,
    hand: &'a Hand,
    seat: Seat,
    side: Side,
    /// The seat's cards, weakest first.
    held: ArrayVec<Card, 3>,
    /// The side's cards that the seat can count on, strongest first: its own, its partner's in the
    /// mão de 11, and the one on the table if that is winning.
    live: ArrayVec<Card, 10>,
    /// The best card of each side in the trick under way.
    ours: Option<Card>,
    theirs: Option<Card>,
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View, hand: &'a Hand, seat: Seat) -> Self {
        let side = side_of(seat);
        let strength = |card: &Card| card.strength(hand.manilhas);
        let best_on_table = |side: Side| {
            let plays = hand.trick().iter().filter(|it| !it.down && side_of(it.seat) == side);
            plays.filter_map(|&play| hand.card_of(play)).max_by_key(strength)
        };
        let (ours, theirs) = (best_on_table(side), best_on_table(side.other()));
        let mut held: ArrayVec<_, 3> = hand.cards_of(seat).collect();
        held.sort_by_key(strength);

        let mut live: ArrayVec<_, 10> = held.iter().copied().collect();
        if matches!(hand.phase, Phase::Answering { asker: None, .. }) {
            live.extend(hand.rules.partners(seat).flat_map(|partner| hand.cards_of(partner)));
        }
        live.extend(ours.filter(|ours| Some(strength(ours)) >= theirs.as_ref().map(strength)));
        live.sort_by_key(|card| std::cmp::Reverse(strength(card)));
        Self { view, hand, seat, side, held, live, ours, theirs }
    }

    pub fn held(&self) -> &[Card] {
        &self.held
    }

    pub fn value(&self, input: Input) -> f64 {
        let Self { hand, side, .. } = *self;
        let opponents = side.other();
        let score = |side: Side| f64::from(hand.score[side.index()]);
        let gap = |side: Side| (f64::from(TARGET - hand.stake()) - score(side)).max(0.0);
        let is_manilha = |card: &&Card| hand.manilhas.contains(card);
        match input {
            // The controllers take trios for pairs.
            Input::Position => {
                (hand.rules.seats() / 2 - self.cards_played_by(opponents)).min(2) as f64
            }
            Input::Tricks => f64::from(self.tricks() as u8),
            Input::Table => f64::from(self.table() as u8),
            Input::Highest => self.power(self.live.first().copied()),
            Input::Middle => self.power(self.live.get(1).copied()),
            Input::Lowest => self.power(self.live.get(2).copied()),
            Input::Manilhas => self.live.iter().take(3).filter(is_manilha).count() as f64,
            Input::OpponentCard => self.power(self.theirs),
            Input::PartnerCard => self.power(self.ours.filter(|_| !self.has_played())),
            Input::Stake => hand.stake().into(),
            Input::Lead => score(side) - score(opponents),
            Input::OurGap => gap(side),
            Input::TheirGap => gap(opponents),
            Input::TheirRaise => hand.has_raise_left(opponents).into(),
            Input::Seats => hand.rules.seats().min(4) as f64,
            Input::Aggression => aggression(&self.view.log, opponents, hand.rules.mode),
        }
    }

    /// The move that a whole number on the scale of the output `card` stands for.
    pub fn card(&self, choice: u8) -> Action {
        let (lowest, highest) = (self.held[0], self.held[self.held.len() - 1]);
        let cheapest = |wanted: Ordering| match self.theirs {
            Some(_) => {
                let is_enough = |&card: &Card| {
                    self.against_theirs(card) >= wanted && self.strength(card) > self.to_improve()
                };
                self.held.iter().copied().find(is_enough).unwrap_or(lowest)
            }
            None => self.held[(self.held.len() - 1) / 2],
        };
        match choice {
            0 => Action::Hide(Some(lowest)),
            1 => Action::Play(lowest),
            2 => Action::Play(cheapest(Ordering::Equal)),
            3 => Action::Play(cheapest(Ordering::Greater)),
            _ => Action::Play(highest),
        }
    }

    fn strength(&self, card: Card) -> Option<u8> {
        Some(card.strength(self.hand.manilhas))
    }

    /// A card no better than the partner's adds nothing.
    fn to_improve(&self) -> Option<u8> {
        self.ours.and_then(|card| self.strength(card))
    }

    /// How a card stands against the opponents' best. After a first trick won, a tie is as good as
    /// a win.
    fn against_theirs(&self, card: Card) -> Ordering {
        let tie = if self.took(0) == Some(true) { Ordering::Greater } else { Ordering::Equal };
        self.strength(card).cmp(&self.theirs.and_then(|card| self.strength(card))).then(tie)
    }

    /// Whether the side took a trick, unless that is tied or still to come.
    fn took(&self, trick: usize) -> Option<bool> {
        self.hand.tricks.get(trick)?.map(|winner| side_of(winner) == self.side)
    }

    fn cards_played_by(&self, side: Side) -> usize {
        self.hand.trick().iter().filter(|play| side_of(play.seat) == side).count()
    }

    fn has_played(&self) -> bool {
        self.hand.trick().iter().any(|play| play.seat == self.seat)
    }

    fn tricks(&self) -> Tricks {
        match (self.hand.tricks.len(), self.took(0)) {
            (0, _) => Tricks::Opening,
            (1, Some(true)) => Tricks::Ahead,
            (1, Some(false)) => Tricks::Behind,
            _ => Tricks::Level,
        }
    }

    fn table(&self) -> TrickStanding {
        let to_come = self.held.last().filter(|_| !self.has_played());
        let standing = |card: Option<&Card>| card.map(|&card| self.against_theirs(card));
        match (standing(self.ours.as_ref()), standing(to_come)) {
            _ if self.hand.trick().is_empty() => TrickStanding::Empty,
            (Some(Ordering::Greater), _) => TrickStanding::Ours,
            (_, Some(Ordering::Greater)) => TrickStanding::Beatable,
            (Some(Ordering::Equal), _) | (_, Some(Ordering::Equal)) => TrickStanding::Tied,
            _ => TrickStanding::Lost,
        }
    }

    /// 0 for no card, 1 to 9 across the deck's ordinary ranks, and 10 to 13 for the manilhas, each
    /// of which moves up once a better one has been seen.
    fn power(&self, card: Option<Card>) -> f64 {
        let Hand { manilhas, rules, .. } = *self.hand;
        let Some(strength) = card.map(|card| card.strength(manilhas)) else { return 0.0 };
        if let Some(suit) = strength.checked_sub(Card::MANILHA) {
            let (seen, better) = (self.hand.known_cards(), &manilhas[usize::from(suit) + 1..]);
            return 13.0 - better.iter().filter(|card| seen & card.bit() == 0).count() as f64;
        }
        let ordinary = rules.mode.deck().filter(|card| !manilhas.contains(card));
        let ranks = ordinary.fold(0_u16, |ranks, card| ranks | 1 << card.strength(manilhas));
        let below = (ranks & ((1 << strength) - 1)).count_ones();
        1.0 + 8.0 * f64::from(below) / f64::from(ranks.count_ones() - 1)
    }
}
