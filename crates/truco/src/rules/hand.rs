//! One hand: up to three tricks, and the betting on them.

use arrayvec::ArrayVec;
use folkplay_cards::{SeatSet, hand_winner, raised_twice, trick_winner};
use folkplay_core::{MAX_SEATS, Message, Seat, Seats, Side, message};

use super::{Action, Card, Deal, Holding, Rules, side_of};

/// In so many tricks, from the first, no card may be played face down.
pub const FACE_UP_TRICKS: usize = 1;

/// Three cards, each face up or down, and a raise.
pub type Actions = ArrayVec<Action, 7>;

/// A card on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub seat: Seat,
    /// Its place in the seat's holding; unknown for someone else's face-down card.
    pub place: Option<u8>,
    pub down: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The seat on turn plays or raises.
    Playing,
    /// A side must say whether it plays on: after a raise by `asker`, or in its mão de 11.
    Answering { side: Side, asker: Option<Seat>, folded: SeatSet },
    /// `winner` is `None` after three ties.
    Over { winner: Option<Side>, points: u8 },
}

/// Any card may be unknown, so this serves both as the truth and as what one seat knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    pub rules: Rules,
    /// The match score when the hand was dealt.
    pub score: [u8; 2],
    pub leader: Seat,
    pub vira: Option<Card>,
    pub manilhas: [Card; 4],
    pub holdings: [Holding; MAX_SEATS],
    pub plays: ArrayVec<Play, { 3 * MAX_SEATS }>,
    /// Who took each finished trick; `None` for a tie.
    pub tricks: ArrayVec<Option<Seat>, 3>,
    pub phase: Phase,
    /// By seat: a bit for each place that is known to have been played.
    played: [u8; MAX_SEATS],
    on_turn: Seat,
    raises: u8,
    last_raiser: Option<Side>,
}

impl Hand {
    pub fn new(rules: Rules, score: [u8; 2], leader: Seat, deal: &Deal) -> Self {
        let mut hand = Self {
            rules,
            score,
            leader,
            vira: deal.vira,
            manilhas: rules.mode.manilhas(deal.vira),
            holdings: std::array::from_fn(|seat| {
                deal.holdings.get(seat).copied().unwrap_or_default()
            }),
            plays: ArrayVec::new(),
            tricks: ArrayVec::new(),
            phase: Phase::Playing,
            played: [0; MAX_SEATS],
            on_turn: leader,
            raises: 0,
            last_raiser: None,
        };
        if let Some(side) = hand.side_on_eleven() {
            hand.phase = Phase::Answering { side, asker: None, folded: SeatSet::NONE };
        }
        hand
    }

    /// By side: whether it is on 11, or on 10 in Mineiro.
    pub fn on_match_point(&self) -> [bool; 2] {
        self.score.map(|points| points >= self.rules.mode.match_point())
    }

    /// The side whose mão de 11 this is.
    pub fn side_on_eleven(&self) -> Option<Side> {
        let [first, second] = self.on_match_point();
        (first != second).then_some(Side::from_index(second.into()))
    }

    /// Whether this is a mão de ferro in which nobody sees their cards.
    pub fn is_blind(&self) -> bool {
        self.rules.blind_ferro && self.on_match_point() == [true; 2]
    }

    /// What the hand is worth, which is also what a fold gives away.
    pub fn stake(&self) -> u8 {
        self.rules.mode.stakes()[usize::from(self.raises)]
    }

    /// How many raises have been accepted.
    pub fn raises(&self) -> usize {
        self.raises.into()
    }

    /// The seat that plays the next card.
    pub fn on_turn(&self) -> Seat {
        self.on_turn
    }

    /// What the hand would be worth after `more` raises, if they can be made.
    pub fn stake_after(&self, more: u8) -> Option<u8> {
        self.rules.mode.stakes().get(usize::from(self.raises + more)).copied()
    }

    /// The match score, with this hand's points once it is over.
    pub fn score_now(&self) -> [u8; 2] {
        let mut score = self.score;
        if let Phase::Over { winner: Some(side), points } = self.phase {
            score[side.index()] += points;
        }
        score
    }

    /// The seats due to act, in the order that they would be asked.
    pub fn due(&self) -> Seats {
        match self.phase {
            Phase::Playing => Seats::from_iter([self.on_turn]),
            Phase::Answering { side, asker, folded } => (0..self.rules.seats())
                .map(|places| self.rules.after(asker.unwrap_or(self.leader), places))
                .filter(|&seat| side_of(seat) == side && !folded.contains(seat))
                .collect(),
            Phase::Over { .. } => Seats::new(),
        }
    }

    /// The places of a seat's holding that are not known to have been played.
    pub fn unplayed(&self, seat: Seat) -> impl Iterator<Item = (u8, Option<Card>)> + use<> {
        let played = self.played[seat.index()];
        (0..3).zip(self.holdings[seat.index()]).filter(move |(place, _)| played >> place & 1 == 0)
    }

    /// The known cards that a seat has left.
    pub fn cards_of(&self, seat: Seat) -> impl Iterator<Item = Card> + use<> {
        self.unplayed(seat).filter_map(|(_, card)| card)
    }

    /// The first unplayed place that holds this card, or with `None` an unknown one.
    pub(super) fn place_of(&self, seat: Seat, card: Option<Card>) -> Option<u8> {
        self.unplayed(seat).find(|&(_, held)| held == card).map(|(place, _)| place)
    }

    /// Sets or clears the place in its holding that the `index`th card on the table came from.
    pub(super) fn set_place(&mut self, index: usize, place: Option<u8>) {
        let play = &mut self.plays[index];
        for place in [std::mem::replace(&mut play.place, place), place].into_iter().flatten() {
            self.played[play.seat.index()] ^= 1 << place;
        }
    }

    pub fn card_of(&self, play: Play) -> Option<Card> {
        self.holdings[play.seat.index()][usize::from(play.place?)]
    }

    /// The cards of the trick under way.
    pub fn trick(&self) -> &[Play] {
        &self.plays[self.tricks.len() * self.rules.seats()..]
    }

    /// Why the seat may not raise now, if it may not.
    pub fn why_not_raise(&self, seat: Seat) -> Option<Message> {
        let is_answer = self.phase != Phase::Playing;
        if self.on_match_point() != [false; 2] {
            Some(message!("truco-eleven", "nobody may raise while a side is one hand from winning"))
        } else if is_answer && !self.rules.reraise {
            Some(message!("truco-no-reraise", "raising back is switched off"))
        } else if self.stake_after(1 + u8::from(is_answer)).is_none() {
            Some(message!("truco-twelve", "nothing is higher than twelve"))
        } else {
            (self.last_raiser == Some(side_of(seat))).then(raised_twice)
        }
    }

    /// Whether a side could raise on its turn, once any pending raise is accepted.
    pub fn has_raise_left(&self, side: Side) -> bool {
        let is_answer = self.phase != Phase::Playing;
        self.on_match_point() == [false; 2]
            && self.stake_after(1 + u8::from(is_answer)).is_some()
            && self.last_raiser != Some(side)
    }

    /// Why the seat may not play face down now, if it may not.
    pub fn why_not_hide(&self, seat: Seat) -> Option<Message> {
        let partner_hid = |play: &Play| play.down && side_of(play.seat) == side_of(seat);
        if self.tricks.len() < FACE_UP_TRICKS {
            Some(message!("truco-first-up", "the first trick is played face up"))
        } else {
            self.trick().iter().any(partner_hid).then_some(message!(
                "truco-one-down",
                "only one partner may play face down in a trick"
            ))
        }
    }

    /// What a seat that is due may do.
    pub fn actions(&self, seat: Seat) -> Actions {
        let mut actions = Actions::new();
        if self.phase != Phase::Playing {
            actions.extend([Action::Accept, Action::Fold]);
        } else {
            let seen = |card: Option<Card>| card.filter(|_| !self.is_blind());
            let face_up = |(place, card)| seen(card).map_or(Action::PlayPlace(place), Action::Play);
            actions.extend(self.unplayed(seat).map(face_up));
            if self.why_not_hide(seat).is_none() {
                let cards = self.unplayed(seat).filter_map(|(_, card)| seen(card));
                actions.extend(cards.map(|card| Action::Hide(Some(card))));
            }
        }
        if self.why_not_raise(seat).is_none() {
            actions.push(Action::Raise);
        }
        actions
    }

    /// Carries out an action that is allowed.
    pub fn act(&mut self, seat: Seat, action: Action) {
        debug_assert!(!matches!(self.phase, Phase::Over { .. }));
        match action {
            Action::Play(card) => {
                let place = self.reveal(seat, card);
                self.lay(seat, place, false);
            }
            Action::Hide(card) => {
                let place = card.and_then(|card| self.reveal(seat, card));
                self.lay(seat, place, true);
            }
            Action::PlayPlace(place) => self.lay(seat, Some(place), false),
            Action::Raise => {
                // As an answer, it first accepts what was asked.
                self.raises += u8::from(self.phase != Phase::Playing);
                self.last_raiser = Some(side_of(seat));
                let side = side_of(seat).other();
                self.phase = Phase::Answering { side, asker: Some(seat), folded: SeatSet::NONE };
            }
            Action::Accept => {
                self.raises += 1;
                self.phase = Phase::Playing;
            }
            Action::Fold => match &mut self.phase {
                Phase::Answering { folded, .. } if 2 * (folded.len() + 1) < self.rules.seats() => {
                    folded.insert(seat);
                }
                _ => self.finish(Some(side_of(seat).other())),
            },
        }
    }

    /// The place of a card that a seat plays. An unknown card becomes known.
    fn reveal(&mut self, seat: Seat, card: Card) -> Option<u8> {
        let place = self.place_of(seat, Some(card)).or_else(|| self.place_of(seat, None))?;
        self.holdings[seat.index()][usize::from(place)] = Some(card);
        Some(place)
    }

    fn lay(&mut self, seat: Seat, place: Option<u8>, down: bool) {
        self.plays.push(Play { seat, place: None, down });
        self.set_place(self.plays.len() - 1, place);
        self.on_turn = self.rules.after(seat, 1);
        if self.trick().len() == self.rules.seats() {
            let strength = |&play: &Play| {
                let face_up = self.card_of(play).filter(|_| !play.down);
                (play.seat, face_up.map(|card| card.strength(self.manilhas)))
            };
            let winner = trick_winner(self.trick().iter().map(strength));
            // After a tie the turn has come round to the same leader.
            self.on_turn = winner.unwrap_or(self.on_turn);
            self.tricks.push(winner);
            if let Some(winner) = hand_winner(&self.tricks) {
                self.finish(winner);
            }
        }
    }

    fn finish(&mut self, winner: Option<Side>) {
        self.phase = Phase::Over { winner, points: winner.map_or(0, |_| self.stake()) };
    }
}
