//! A match: hands until a side has twelve points.

use std::sync::Arc;

use folkplay_cards::{deal_is_due, hand_is_not_over, read_position};
use folkplay_core::{
    Game, Line, Message, MovesLeft, Outcome, Ply, Result, Rng, Seat, Side, Spec, Turn, message,
};
use serde::Serialize;

use super::{Action, Deal, Event, Hand, Move, Phase, Rules, TARGET, View, side_of};

/// A match of Truco, with every card that its record names.
#[derive(Clone, Debug)]
pub struct Truco {
    rules: Rules,
    score: [u8; 2],
    /// Who leads the next hand to be dealt.
    next_leader: Seat,
    /// A finished hand stays until the next deal.
    hand: Option<Hand>,
    /// Shared with views, so that making one copies no history.
    log: Arc<Vec<Event>>,
}

impl Truco {
    /// The match that `spec` names, from 0-0 or from a position such as `10-4/2`.
    pub(crate) fn start(spec: &Spec, position: Option<&str>) -> Result<Self> {
        let rules = Rules::from_spec(spec)?;
        let (score, next_leader) =
            read_position(position.unwrap_or("0-0/1"), TARGET, rules.seats())?;
        Ok(Self { rules, score, next_leader, hand: None, log: Arc::default() })
    }

    pub(crate) fn hand_in_play(&self) -> Option<&Hand> {
        self.hand.as_ref().filter(|hand| !matches!(hand.phase, Phase::Over { .. }))
    }

    fn begin_hand(&mut self, deal: &Deal) {
        let leader = self.next_leader;
        self.hand = Some(Hand::new(self.rules, self.score, leader, deal));
        self.next_leader = self.rules.after(leader, 1);
        Arc::make_mut(&mut self.log).push(Event::Deal { leader: leader.number(), vira: deal.vira });
    }

    fn act(&mut self, actor: Seat, action: Action) {
        let Some(hand) = &mut self.hand else { return };
        let (log, seat, tricks) = (Arc::make_mut(&mut self.log), actor.number(), hand.tricks.len());
        hand.act(actor, action);
        log.push(match action {
            Action::Raise => Event::Raise { seat, stake: hand.stake_after(1).unwrap_or(TARGET) },
            Action::Accept => Event::Accept { seat, stake: hand.stake() },
            Action::Fold => Event::Fold { seat },
            Action::Hide(_) => Event::Play { seat, card: None },
            Action::Play(_) | Action::PlayPlace(_) => {
                Event::Play { seat, card: hand.plays.last().and_then(|&play| hand.card_of(play)) }
            }
        });
        if let Some(winner) = hand.tricks.get(tricks) {
            log.push(Event::Trick { winner: winner.map(Seat::number) });
        }
        if let Phase::Over { winner, points } = hand.phase {
            self.score = hand.score_now();
            log.push(Event::Hand { winner: winner.map(Side::number), points, score: self.score });
        }
    }
}

impl Game for Truco {
    type Move = Move;
    type View = View;
    const HAS_SECRETS: bool = true;

    fn spec(&self) -> Spec {
        self.rules.spec()
    }

    fn seats(&self) -> usize {
        self.rules.seats()
    }

    fn side(&self, seat: Seat) -> Side {
        side_of(seat)
    }

    fn moves_left(&self) -> MovesLeft {
        // The longest match is won a point at a time. A hand takes three cards and some answers.
        let hands: u8 = self.score.iter().map(|&points| TARGET.saturating_sub(points)).sum();
        MovesLeft { likely: 2 * usize::from(hands), most: 5 * usize::from(hands) }
    }

    fn turn(&self) -> Turn {
        match (self.hand_in_play(), self.score.iter().position(|&points| points >= TARGET)) {
            (Some(hand), _) => Turn::Seats(hand.due()),
            (None, Some(side)) => Turn::Over(Outcome::Won(Side::from_index(side))),
            (None, None) => Turn::Deal,
        }
    }

    fn view(&self, seat: Option<Seat>) -> View {
        View {
            seat,
            rules: self.rules,
            score: self.score,
            next_leader: self.next_leader,
            hand: self.hand.as_ref().map(|hand| hand.seen_by(seat)),
            log: Arc::clone(&self.log),
            signals: Default::default(),
        }
    }

    fn revealed_view(&self) -> View {
        View { hand: self.hand.clone(), ..self.view(None) }
    }

    fn read_move(&self, seat: Option<Seat>, text: &str) -> Result<Move> {
        let mv = text.parse()?;
        match (&mv, self.hand_in_play().zip(seat)) {
            (Move::Deal(deal), None) => self.rules.check(deal)?,
            (Move::Act(action), Some((hand, seat))) => hand.check(seat, *action)?,
            (Move::Deal(_), Some(_)) => return Err(hand_is_not_over()),
            (Move::Act(_), None) => return Err(deal_is_due(self.rules.deal(&mut Rng::new(0)))),
        }
        Ok(mv)
    }

    fn why_not_offered(&self, seat: Seat, mv: &Move) -> Option<Message> {
        let actions = self.hand_in_play()?.actions(seat);
        let is_offered = actions.iter().any(|&action| Move::Act(action) == *mv);
        (!is_offered).then(|| {
            message!("truco-unseen", "{mv} only tells of a card unseen; name the card to play", mv)
        })
    }

    fn play_unchecked(&mut self, ply: &Ply<Move>) {
        match (&ply.mv, ply.seat) {
            (Move::Deal(deal), _) => self.begin_hand(deal),
            (Move::Act(action), Some(seat)) => self.act(seat, *action),
            (Move::Act(_), None) => {}
        }
    }

    fn deal(&self, rng: &mut Rng) -> Option<Move> {
        (self.turn() == Turn::Deal).then(|| Move::Deal(self.rules.deal(rng)))
    }

    fn redact(&self, plies: &mut [Ply<Move>], viewer: Option<Seat>) {
        let mut game = self.clone();
        for plies in plies.chunk_by_mut(|_, next| next.seat.is_some()) {
            plies.iter().for_each(|ply| game.play_unchecked(ply));
            let Some(hand) = game.hand.as_ref().map(|hand| hand.seen_by(viewer)) else { continue };
            for ply in plies {
                match &mut ply.mv {
                    Move::Act(Action::Hide(card)) if ply.seat != viewer => *card = None,
                    Move::Act(_) => {}
                    Move::Deal(deal) => {
                        for (seat, holding) in Seat::all(self.seats()).zip(&mut deal.holdings) {
                            // `card2` does not say what the card was, so the deal has to.
                            if hand.is_blind() {
                                let seen = hand.holdings[seat.index()];
                                *holding = [0, 1, 2].map(|place| holding[place].and(seen[place]));
                            } else if !hand.shows(seat, viewer) {
                                *holding = [None; 3];
                            }
                        }
                    }
                }
            }
        }
    }

    fn determinize(&self, plies: &mut [Ply<Move>], rng: &mut Rng) {
        for hand in plies.chunk_by_mut(|_, next| next.seat.is_some()) {
            if let [Ply { mv: Move::Deal(deal), .. }, plays @ ..] = hand {
                self.rules.complete(deal, plays, rng);
            }
        }
    }

    fn themes(&self, best: &Line<Move>, _: &Line<Move>) -> Vec<&'static str> {
        let (Some(Move::Act(action)), Some(hand)) = (best.pv.first(), self.hand_in_play()) else {
            return Vec::new();
        };
        vec![match (hand.phase, action) {
            (Phase::Answering { asker: None, .. }, _) => "mao-de-11",
            (Phase::Answering { .. }, _) => "answer",
            (_, Action::Raise) => "raise",
            _ => "card",
        }]
    }

    fn facts(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Facts {
            score: [u8; 2],
            stake: u8,
        }
        let stake = self.hand_in_play().map_or(self.rules.mode.stakes()[0], Hand::stake);
        Facts { score: self.score, stake }
    }

    fn viewing_time(&self) -> u32 {
        self.log.last().map_or(1, |event| event.viewing_time())
    }
}
