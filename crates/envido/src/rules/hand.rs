//! One hand or duel: the envido or flor, up to three tricks, and the betting on them.

use arrayvec::ArrayVec;
use folkplay_cards::{
    Cards, Deal, Event as Shared, SeatSet, hand_winner, seat_after, side_of, trick_winner,
};
use folkplay_core::{MAX_SEATS, Seat, Seats, Side};

use super::announcement::{Announcement, Said, Speech};
use super::contest::FLOR_POINTS;
use super::event::Event;
use super::ranking::{MAX_COUNT, Ranking};
use super::{Action, Call, Contest, FALTA_IN_A_DUEL, Rules};

/// Vale cuatro.
pub const MAX_STAKE: u8 = 4;

/// Three cards, a raise, three calls and the deck.
pub type Actions = ArrayVec<Action, 8>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The seat on turn plays, calls or leaves.
    Playing,
    /// This seat has a flor, and must say so.
    Declaring(Seat),
    Contested(Contest),
    /// This seat's raise awaits its answer.
    Raised(Seat),
    Over,
}

/// What a seat's words and silences have told of its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Told {
    pub has_flor: Option<bool>,
    /// The least and the most that they count.
    pub count: [u8; 2],
}

impl Told {
    pub const NOTHING: Self = Self { has_flor: None, count: [0, MAX_COUNT] };
}

/// Any card may be unknown, so this serves both as the truth and as what one seat knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    pub rules: Rules,
    pub ranking: Ranking,
    /// With the points of this hand so far.
    pub score: [u8; 2],
    pub mano: Seat,
    /// In a duel: how many of the deal's duels come after it.
    pub duels_left: Option<u8>,
    /// By seat: the known cards that it was dealt. This and the next three last through a deal's duels.
    pub dealt: [Cards; MAX_SEATS],
    pub played: Cards,
    /// The cards that have been shown to prove a count.
    pub shown: Cards,
    pub told: [Told; MAX_SEATS],
    /// The seats that began it, and those that have not left it.
    pub players: SeatSet,
    pub seats_in: SeatSet,
    /// The cards of the trick under way, by strength.
    pub table: ArrayVec<(Seat, u8), MAX_SEATS>,
    /// Who took each finished trick; `None` for a tie.
    pub tricks: ArrayVec<Option<Seat>, 3>,
    pub on_turn: Seat,
    pub phase: Phase,
    /// What the tricks are worth, which is also what refusing a raise gives away.
    pub stake: u8,
    pub last_raiser: Option<Side>,
    /// Whose raise has not been answered. It waits while an envido or a flor is settled.
    pub asker: Option<Seat>,
    /// Those who have refused the latest call or raise.
    pub refusers: SeatSet,
    /// Whether envido or flor has been called.
    pub has_contest: bool,
    /// The seats with a flor that they have not said, and those that have said one.
    pub holders: SeatSet,
    pub flors: SeatSet,
    /// The counts that were announced. A record that hides cards sets this before the acceptance.
    pub said: Option<Said>,
    trick_leader: Seat,
    /// The seat that won an accepted envido.
    best_count: Option<Seat>,
}

impl Hand {
    /// A hand that has yet to [begin](Self::begin).
    pub fn new(rules: Rules, score: [u8; 2], mano: Seat, is_of_duels: bool, deal: &Deal) -> Self {
        let known =
            |seat| deal.holdings.get(seat).into_iter().flatten().flatten().copied().collect();
        let (duels_left, dealt) = (is_of_duels.then_some(2), std::array::from_fn(known));
        Self::of_cards(rules, Ranking::new(deal.vira), score, mano, duels_left, dealt)
    }

    fn of_cards(
        rules: Rules,
        ranking: Ranking,
        score: [u8; 2],
        mano: Seat,
        duels_left: Option<u8>,
        dealt: [Cards; MAX_SEATS],
    ) -> Self {
        let players: SeatSet = match duels_left {
            Some(_) => [mano, seat_after(mano, 3, rules.seats())].into_iter().collect(),
            None => Seat::all(rules.seats()).collect(),
        };
        let has_flor = |seat: &Seat| rules.has_flor && ranking.flor(dealt[seat.index()]).is_some();
        Self {
            rules,
            ranking,
            score,
            mano,
            duels_left,
            dealt,
            played: Cards::NONE,
            shown: Cards::NONE,
            told: [Told::NOTHING; MAX_SEATS],
            players,
            seats_in: players,
            table: ArrayVec::new(),
            tricks: ArrayVec::new(),
            on_turn: mano,
            phase: Phase::Playing,
            stake: 1,
            last_raiser: None,
            asker: None,
            refusers: SeatSet::NONE,
            has_contest: false,
            holders: players.starting_at(mano).filter(has_flor).collect(),
            flors: SeatSet::NONE,
            said: None,
            trick_leader: mano,
            best_count: None,
        }
    }

    /// The duel that follows this finished one, if any does.
    pub fn next_duel(&self) -> Option<Self> {
        let Self { rules, ranking, score, dealt, played, shown, told, .. } = *self;
        let is_due = self.phase == Phase::Over && rules.winner(score).is_none();
        let left = self.duels_left.filter(|_| is_due)?.checked_sub(1)?;
        let mano = seat_after(self.mano, 1, rules.seats());
        Some(Self {
            played,
            shown,
            told,
            ..Self::of_cards(rules, ranking, score, mano, Some(left), dealt)
        })
    }

    /// Puts the mano on turn, who may have a flor to say.
    pub fn begin(&mut self) {
        self.resume();
    }

    /// The known cards that a seat has left.
    pub fn held(&self, seat: Seat) -> Cards {
        self.dealt[seat.index()] - self.played
    }

    pub fn has_played(&self, seat: Seat) -> bool {
        !(self.dealt[seat.index()] & self.played).is_empty()
    }

    /// The flor of these cards, where flor is played.
    pub fn flor_of(&self, cards: Cards) -> Option<u8> {
        self.rules.has_flor.then(|| self.ranking.flor(cards))?
    }

    /// What three cards count: as a flor if they are one, and otherwise for envido.
    pub fn count_of(&self, cards: Cards) -> u8 {
        self.flor_of(cards).unwrap_or_else(|| self.ranking.envido(cards))
    }

    /// The seats due to act, in the order that they would be asked.
    pub fn due(&self) -> Seats {
        let (seats, first) = self.due_from();
        seats.starting_at(first).collect()
    }

    #[inline]
    pub fn first_due(&self) -> Option<Seat> {
        let (seats, first) = self.due_from();
        seats.starting_at(first).next()
    }

    #[inline]
    fn due_from(&self) -> (SeatSet, Seat) {
        let only = |seat| (SeatSet::from_iter([seat]), seat);
        let rivals = |seats: SeatSet, seat| seats.on(side_of(seat).other());
        match self.phase {
            Phase::Playing => only(self.on_turn),
            Phase::Declaring(seat) => only(seat),
            // A side's first holder speaks for it.
            Phase::Contested(Contest { call, caller, .. }) if call.is_of_flor() => {
                (rivals(self.flors, caller).starting_at(self.mano).take(1).collect(), caller)
            }
            Phase::Contested(Contest { caller, .. }) | Phase::Raised(caller) => {
                (rivals(self.seats_in, caller).without(self.refusers), caller)
            }
            Phase::Over => (SeatSet::NONE, self.mano),
        }
    }

    /// Whether a side could raise on its turn, once any pending raise is accepted.
    pub fn has_raise_left(&self, side: Side) -> bool {
        self.stake + u8::from(self.asker.is_some()) < MAX_STAKE && self.last_raiser != Some(side)
    }

    /// Whether a seat could open the envido, were it due.
    pub fn may_open(&self, seat: Seat) -> bool {
        !self.has_contest && self.stake == 1 && !self.has_played(seat)
    }

    /// The calls that a seat which is due may make.
    pub fn calls(&self, seat: Seat) -> &'static [Call] {
        match self.phase {
            Phase::Contested(contest) => contest.higher(),
            Phase::Playing | Phase::Raised(_) if self.may_open(seat) => &Call::OPENING,
            _ => &[],
        }
    }

    pub fn may_raise(&self, seat: Seat) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Raised(_))
            && self.has_raise_left(side_of(seat))
    }

    /// What a seat that is due may do.
    pub fn actions(&self, seat: Seat) -> Actions {
        let mut actions: Actions = match self.phase {
            Phase::Playing => self.held(seat).iter().map(Action::Play).collect(),
            Phase::Declaring(_) => [Action::Flor(seat)].into_iter().collect(),
            Phase::Contested(_) | Phase::Raised(_) => {
                [Action::Accept, Action::Fold].into_iter().collect()
            }
            Phase::Over => Actions::new(),
        };
        actions.extend(self.may_raise(seat).then_some(Action::Raise));
        actions.extend(self.calls(seat).iter().copied().map(Action::Call));
        actions.extend((self.phase == Phase::Playing).then_some(Action::Deck));
        actions
    }

    /// What a contest pays a side that accepts it and wins, or whose call is accepted and wins.
    pub fn points_if_won(&self, contest: Contest, side: Side) -> u8 {
        match self.duels_left {
            _ if !contest.call.is_for_the_rest() => contest.points + self.further_flors(side),
            Some(_) => FALTA_IN_A_DUEL,
            None => self.rules.falta(self.score, side),
        }
    }

    /// What its caller gets if it is refused.
    pub fn points_if_refused(&self, contest: Contest) -> u8 {
        contest.forfeit + self.further_flors(side_of(contest.caller))
    }

    fn further_flors(&self, side: Side) -> u8 {
        FLOR_POINTS * self.flors.on(side).len().saturating_sub(1) as u8
    }

    /// What accepting the open contest leads to, if these are the counts.
    pub fn announcement(&self, count_of: impl Fn(Seat) -> Option<u8>) -> Option<Announcement> {
        Announcement::new(self.speakers().starting_at(self.mano), count_of)
    }

    /// Those whose counts are compared.
    pub fn speakers(&self) -> SeatSet {
        if self.flors.is_empty() { self.seats_in } else { self.flors }
    }

    pub fn known_count(&self, seat: Seat) -> Option<u8> {
        Some(self.dealt[seat.index()]).filter(|it| it.len() == 3).map(|it| self.count_of(it))
    }

    /// Carries out an action that is allowed.
    #[inline]
    pub fn act(&mut self, seat: Seat, action: Action) {
        self.act_and_tell(seat, action, &mut |_| {});
    }

    /// The same, and `tell` is given what everyone sees of it.
    pub fn act_and_tell(&mut self, actor: Seat, action: Action, tell: &mut impl FnMut(Event)) {
        let (seat, side) = (actor.number(), side_of(actor));
        if self.phase == Phase::Playing {
            self.rule_out_flor(actor);
        }
        match (action, self.phase) {
            (Action::Play(card), _) => {
                tell(Shared::Play { seat, card: Some(card) }.into());
                self.dealt[actor.index()].insert(card);
                self.played.insert(card);
                self.table.push((actor, self.ranking.strength(card)));
                self.pass_turn(tell);
            }
            (Action::Deck, _) => {
                tell(Event::Leave { seat });
                self.leave(actor, tell);
            }
            (Action::Flor(_), _) => {
                tell(Event::Call { seat, call: Call::Flor });
                self.holders.remove(actor);
                self.flors.insert(actor);
                (self.told[actor.index()].has_flor, self.has_contest) = (Some(true), true);
                self.hear_flors(tell);
            }
            (Action::Raise, _) => {
                // As an answer, it first accepts what was asked.
                self.stake += u8::from(self.asker.replace(actor).is_some());
                tell(Shared::Raise { seat, stake: self.stake + 1 }.into());
                self.last_raiser = Some(side);
                self.ask(Phase::Raised(actor));
            }
            (Action::Call(call), phase) => {
                tell(Event::Call { seat, call });
                self.has_contest = true;
                self.ask(Phase::Contested(match phase {
                    Phase::Contested(contest) => contest.raised(call, actor),
                    _ => Contest::open(call, actor),
                }));
            }
            (Action::Accept, Phase::Contested(contest)) => self.compare(contest, actor, tell),
            (Action::Accept, _) => {
                (self.stake, self.asker) = (self.stake + 1, None);
                tell(Shared::Accept { seat, stake: self.stake }.into());
                self.resume();
            }
            (Action::Fold, phase) => {
                tell(Shared::Fold { seat }.into());
                self.refusers.insert(actor);
                match phase {
                    Phase::Contested(it) if it.call.is_of_flor() || self.first_due().is_none() => {
                        self.settle(side.other(), self.points_if_refused(it), tell);
                    }
                    _ if self.first_due().is_none() => self.finish(side.other(), self.stake, tell),
                    _ => {}
                }
            }
        }
    }

    fn rule_out_flor(&mut self, seat: Seat) {
        self.told[seat.index()].has_flor.get_or_insert(false);
    }

    /// Puts a call or a raise to the other side, but first every holder says flor.
    fn ask(&mut self, phase: Phase) {
        self.refusers = SeatSet::NONE;
        self.phase = self.next_holder().map_or(phase, Phase::Declaring);
    }

    /// Those who come before it, or all if there is none, are now known to have no flor.
    fn next_holder(&mut self) -> Option<Seat> {
        self.seats_in.starting_at(self.mano).find(|&seat| {
            let is_holder = self.holders.contains(seat);
            if !is_holder {
                self.rule_out_flor(seat);
            }
            is_holder
        })
    }

    /// Goes on to the next holder, and after the last to what their flors come to.
    fn hear_flors(&mut self, tell: &mut impl FnMut(Event)) {
        let first = self.flors.starting_at(self.mano).next().unwrap_or(self.mano);
        let side = side_of(first);
        match self.next_holder() {
            Some(seat) => self.phase = Phase::Declaring(seat),
            None if self.flors.on(side.other()).is_empty() => {
                self.settle(side, FLOR_POINTS + self.further_flors(side), tell);
            }
            None => self.phase = Phase::Contested(Contest::open(Call::Flor, first)),
        }
    }

    fn compare(&mut self, contest: Contest, actor: Seat, tell: &mut impl FnMut(Event)) {
        let count_of =
            |seat| self.said.as_ref().map(|it| it.count_of(seat)).or(self.known_count(seat));
        let announcement = self.announcement(count_of).expect("the counts are known or said");
        let stake = self.points_if_won(contest, side_of(actor));
        tell(Shared::Accept { seat: actor.number(), stake }.into());
        for &Speech { seat, count, most } in &announcement.speeches {
            tell(Event::Count { seat: seat.number(), count });
            self.told[seat.index()].count = [count.unwrap_or(0), most];
        }
        self.said = Some(announcement.said(self.rules.seats()));
        self.best_count = Some(announcement.winner).filter(|_| self.flors.is_empty());
        let side = side_of(announcement.winner);
        self.settle(side, self.points_if_won(contest, side), tell);
    }

    /// Pays for the envido or the flor, which may end the match.
    fn settle(&mut self, side: Side, points: u8, tell: &mut impl FnMut(Event)) {
        self.score[side.index()] += points;
        let flor = !self.flors.is_empty();
        tell(Event::Contest { winner: side.number(), flor, points, score: self.score });
        if self.rules.winner(self.score).is_some() { self.close(tell) } else { self.resume() }
    }

    /// Goes back to a raise that was waiting, or to the seat on turn.
    fn resume(&mut self) {
        self.refusers = SeatSet::NONE;
        self.phase = match self.asker {
            Some(asker) => Phase::Raised(asker),
            None if self.holders.contains(self.on_turn) => Phase::Declaring(self.on_turn),
            None => Phase::Playing,
        };
    }

    fn leave(&mut self, seat: Seat, tell: &mut impl FnMut(Event)) {
        let side = side_of(seat);
        self.seats_in.remove(seat);
        if !self.seats_in.on(side).is_empty() {
            return self.pass_turn(tell);
        }
        let has_played = self.players.on(side).starting_at(seat).any(|it| self.has_played(it));
        let is_untouched = !has_played && !self.has_contest && self.last_raiser.is_none();
        self.finish(side.other(), if is_untouched { 2 } else { self.stake }, tell);
    }

    /// To the next seat that has yet to play in the trick, or else to the leader of the next.
    fn pass_turn(&mut self, tell: &mut impl FnMut(Event)) {
        let to_play = self.seats_in.without(self.table.iter().map(|&(seat, _)| seat).collect());
        let mut next = to_play.starting_at(self.on_turn).next();
        if next.is_none() {
            let winner = trick_winner(self.table.iter().copied());
            tell(Shared::Trick { winner: winner.map(Seat::number) }.into());
            self.table.clear();
            self.tricks.push(winner);
            if let Some(winner) = hand_winner(&self.tricks) {
                return self.finish(winner.unwrap_or(side_of(self.mano)), self.stake, tell);
            }
            next = self.seats_in.starting_at(winner.unwrap_or(self.trick_leader)).next();
        }
        self.on_turn = next.unwrap_or(self.on_turn);
        if self.table.is_empty() {
            self.trick_leader = self.on_turn;
        }
        self.resume();
    }

    fn finish(&mut self, side: Side, points: u8, tell: &mut impl FnMut(Event)) {
        self.score[side.index()] += points;
        self.close(tell);
        tell(Shared::Hand { winner: Some(side.number()), points, score: self.score }.into());
    }

    /// Ends the hand. Every flor is shown, and so are the cards that won an envido.
    fn close(&mut self, tell: &mut impl FnMut(Event)) {
        self.phase = Phase::Over;
        for seat in self.best_count.into_iter().chain(self.flors.starting_at(self.mano)) {
            let dealt = self.dealt[seat.index()];
            let cards = if self.flors.contains(seat) { dealt } else { self.proof_of_count(seat) };
            for card in (cards - self.played).iter() {
                tell(Event::Show { seat: seat.number(), card });
            }
            self.shown = self.shown | cards;
        }
    }

    /// The fewest of a seat's known cards that make the count that it said.
    fn proof_of_count(&self, seat: Seat) -> Cards {
        let singles = self.dealt[seat.index()].iter().map(Cards::from);
        let pairs = singles.clone().flat_map(|first| singles.clone().map(move |it| first | it));
        let [count, _] = self.told[seat.index()].count;
        singles
            .clone()
            .chain(pairs)
            .find(|&it| self.ranking.envido(it) == count)
            .unwrap_or_default()
    }
}
