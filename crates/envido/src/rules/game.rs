//! A match: hands until a side has the points that it is played to.

use std::sync::Arc;

use folkplay_cards::{
    Deal, Event as Shared, deal_is_due, hand_is_not_over, read_position, seat_after, side_of,
};
use folkplay_core::{
    Error, Game, Message, MovesLeft, Outcome, Ply, Result, Rng, Seat, Side, Spec, Turn, message,
};
use serde::Serialize;

use super::event::Event;
use super::past::Past;
use super::{Action, Call, Hand, Move, Phase, Rules, View};

/// A match of Truco with envido, with every card that its record names.
#[derive(Clone, Debug)]
pub struct Envido {
    rules: Rules,
    score: [u8; 2],
    /// Who is the mano of the next deal.
    next_mano: Seat,
    /// Whether that deal is played as duels, if the score allows it.
    are_duels_next: bool,
    /// A finished hand stays until the next deal.
    hand: Option<(Past, Hand)>,
    /// Shared with views, so that making one copies no history.
    log: Arc<Vec<Event>>,
    /// Where the hand's actions start in it.
    log_start: usize,
}

impl Envido {
    /// The match that `spec` names, from 0-0 or from a position such as `10-4/2`. A `d` after that
    /// starts it with duels.
    pub(crate) fn start(spec: &Spec, position: Option<&str>) -> Result<Self> {
        let (rules, text) = (Rules::from_spec(spec)?, position.unwrap_or("0-0/1").trim_end());
        let of_duels = text.strip_suffix(['d', 'D']);
        let (score, next_mano) =
            read_position(of_duels.unwrap_or(text), rules.target, rules.seats())?;
        if of_duels.is_some() && !rules.allows_duels_at(score) {
            return Err(Error::syntax(message!(
                "envido-no-duels",
                "duels need six seats, and both scores below the option duels"
            )));
        }
        let (are_duels_next, log) = (of_duels.is_some(), Arc::default());
        Ok(Self { rules, score, next_mano, are_duels_next, hand: None, log, log_start: 0 })
    }

    pub(crate) fn hand_in_play(&self) -> Option<&Hand> {
        self.hand.as_ref().map(|(_, hand)| hand).filter(|hand| hand.phase != Phase::Over)
    }

    #[cfg(feature = "train")]
    pub(crate) fn past(&self) -> Option<&Past> {
        self.hand.as_ref().map(|(past, _)| past)
    }

    fn deal_out(&mut self, deal: &Deal) {
        let (mano, is_of_duels) =
            (self.next_mano, self.are_duels_next && self.rules.allows_duels_at(self.score));
        (self.next_mano, self.are_duels_next) = (seat_after(mano, 1, self.seats()), !is_of_duels);
        Arc::make_mut(&mut self.log)
            .push(Shared::Deal { leader: mano.number(), vira: deal.vira }.into());
        self.begin(Hand::new(self.rules, self.score, mano, is_of_duels, deal));
    }

    fn begin(&mut self, start: Hand) {
        if start.duels_left.is_some() {
            let seats = [0, 3].map(|places| seat_after(start.mano, places, self.seats()).number());
            Arc::make_mut(&mut self.log).push(Event::Duel { seats });
        }
        let past = Past::new(start);
        (self.hand, self.log_start) = (Some((past.clone(), past.begun())), self.log.len());
    }

    /// Goes back over the hand, for a flor that its known cards did not lead one to expect.
    fn with_hidden_flor(&self, seat: Seat) -> Option<Self> {
        let (past, hand) = self.hand.as_ref()?;
        (!hand.holders.contains(seat) && !hand.flors.contains(seat)).then_some(())?;
        let mut log = self.log[..self.log_start].to_vec();
        let hand = past.with_hidden_flor(seat, &mut |event| log.push(event))?;
        Some(Self { score: hand.1.score, hand: Some(hand), log: log.into(), ..*self })
    }

    fn act(&mut self, seat: Seat, action: Action) {
        if let Some(game) =
            (action == Action::Flor(seat)).then(|| self.with_hidden_flor(seat)).flatten()
        {
            *self = game;
        }
        let Some((past, hand)) = &mut self.hand else { return };
        let log = Arc::make_mut(&mut self.log);
        past.actions.push((seat, action));
        hand.act_and_tell(seat, action, &mut |event| log.push(event));
        self.score = hand.score;
        hand.next_duel().into_iter().for_each(|duel| self.begin(duel));
    }
}

impl Game for Envido {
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
        // The longest match is won a point at a time, but most hands pay about three.
        // A hand takes three cards and some calls.
        let lacking = |&points: &u8| usize::from(self.rules.target.saturating_sub(points));
        let hands: usize = self.score.iter().map(lacking).sum();
        MovesLeft { likely: hands, most: 6 * hands }
    }

    fn turn(&self) -> Turn {
        match (self.hand_in_play(), self.rules.winner(self.score)) {
            (Some(hand), _) => Turn::Seats(hand.due()),
            (None, Some(side)) => Turn::Over(Outcome::Won(side)),
            (None, None) => Turn::Deal,
        }
    }

    fn is_out_of_turn(&self, seat: Seat, text: &str) -> bool {
        text.parse() == Ok(Call::Flor) && self.with_hidden_flor(seat).is_some()
    }

    fn view(&self, seat: Option<Seat>) -> View {
        let seen = |(past, hand): &(Past, Hand)| (past.seen_by(seat, hand), hand.seen_by(seat));
        let (past, hand) = self.hand.as_ref().map(seen).unzip();
        let Self { rules, score, next_mano, .. } = *self;
        View {
            seat,
            rules,
            score,
            next_mano,
            hand,
            past,
            log: Arc::clone(&self.log),
            signals: Default::default(),
        }
    }

    fn revealed_view(&self) -> View {
        View { hand: self.hand.as_ref().map(|(_, hand)| hand.clone()), ..self.view(None) }
    }

    fn read_move(&self, seat: Option<Seat>, text: &str) -> Result<Move> {
        let mv = Move::read(text, seat.unwrap_or(self.next_mano))?;
        let declaring = seat.filter(|&seat| mv == Move::Act(Action::Flor(seat)));
        let revised = declaring.and_then(|seat| self.with_hidden_flor(seat));
        match (&mv, revised.as_ref().unwrap_or(self).hand_in_play().zip(seat)) {
            (Move::Deal(deal), None) => self.rules.check(deal)?,
            (Move::Deal(_), Some(_)) => return Err(hand_is_not_over()),
            (Move::Act(action), Some((hand, seat))) => hand.check(seat, *action, None)?,
            (Move::Announced(said), Some((hand, seat))) => {
                hand.check(seat, Action::Accept, Some(said))?
            }
            (_, None) => return Err(deal_is_due(self.rules.deal(&mut Rng::new(0)))),
        }
        Ok(mv)
    }

    fn why_not_offered(&self, seat: Seat, mv: &Move) -> Option<Message> {
        let hand = self.hand_in_play().filter(|hand| hand.due().contains(&seat));
        let is_offered =
            hand.is_some_and(|it| it.actions(seat).iter().any(|&it| Move::Act(it) == *mv));
        (!is_offered).then(|| {
            message!(
                "envido-unseen",
                "{mv} tells of cards unseen, so only a record may hold it",
                mv
            )
        })
    }

    fn play_unchecked(&mut self, ply: &Ply<Move>) {
        match (&ply.mv, ply.seat) {
            (Move::Deal(deal), _) => self.deal_out(deal),
            (Move::Act(action), Some(seat)) => self.act(seat, *action),
            (Move::Announced(said), Some(seat)) => {
                self.hand.iter_mut().for_each(|(_, hand)| hand.said = Some(said.clone()));
                self.act(seat, Action::Accept);
            }
            (_, None) => {}
        }
    }

    fn deal(&self, rng: &mut Rng) -> Option<Move> {
        (self.turn() == Turn::Deal).then(|| Move::Deal(self.rules.deal(rng)))
    }

    fn redact(&self, plies: &mut [Ply<Move>], viewer: Option<Seat>) {
        let mut game = self.clone();
        for plies in plies.chunk_by_mut(|_, next| next.seat.is_some()) {
            for ply in plies.iter_mut() {
                let said = |game: &Self| game.hand.as_ref().and_then(|(_, hand)| hand.said.clone());
                let was_silent = said(&game).is_none();
                game.play_unchecked(ply);
                if let Some(said) = said(&game).filter(|_| was_silent) {
                    ply.mv = Move::Announced(said);
                }
            }
            if let (Move::Deal(deal), Some((_, hand))) = (&mut plies[0].mv, &game.hand) {
                let holdings = Seat::all(self.seats()).zip(&mut deal.holdings);
                for card in holdings.filter(|&(seat, _)| Some(seat) != viewer).flat_map(|it| it.1) {
                    *card = card.filter(|&card| hand.shown.contains(card));
                }
            }
        }
    }

    fn determinize(&self, plies: &mut [Ply<Move>], rng: &mut Rng) {
        let mut game = self.clone();
        for plies in plies.chunk_by_mut(|_, next| next.seat.is_some()) {
            plies.iter().for_each(|ply| game.play_unchecked(ply));
            if let (Move::Deal(deal), Some((_, hand))) = (&mut plies[0].mv, &game.hand) {
                hand.complete(deal, rng);
            }
        }
    }

    fn facts(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Facts {
            score: [u8; 2],
            stake: u8,
        }
        Facts { score: self.score, stake: self.hand_in_play().map_or(1, |hand| hand.stake) }
    }

    fn viewing_time(&self) -> u32 {
        match self.log.last() {
            None => 1,
            Some(Event::Shared(event)) => event.viewing_time(),
            Some(Event::Leave { .. }) => 3,
            Some(Event::Call { .. }) => 5,
            Some(_) => 8,
        }
    }
}
