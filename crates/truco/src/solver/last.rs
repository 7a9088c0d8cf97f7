//! The last trick. Each player's card is a row, and every second trick that leads here is a lane.

use super::lanes::{LANES, Lanes, Room, numbers, numbers_mut, vectorised};
use super::showdown::showdown;
use super::tree::Span;
use super::trick::{Sequel, after_the_lead, lane_of};
use super::walk::{Cards, Pass, Reaches, Walk};
use crate::classes::{CLASSES, Deck};

/// Where the lanes of the second trick's leads go, once the follower has laid this class.
pub fn offset(span: Span, followed: usize) -> usize {
    // After a win only the leads below the class are kept, so they pack into a triangle. After a
    // tie only the lead of the same class is, and that has a lane to itself.
    if span == Span::AfterWin { followed * (followed + 1) / 2 } else { 0 }
}

/// By the lane of the lead, a one where the follower's card has this result.
#[derive(Clone, Copy)]
struct Results {
    goes_on: Lanes,
    /// Who has won the hand.
    winner: [Lanes; 2],
}

pub struct Last {
    span: Span,
    /// The deck before the follower's second card.
    before: [Lanes; CLASSES],
    /// The deck after it, in this trick's rows and lanes.
    deck: Vec<Lanes>,
    results: [Results; CLASSES],
}

impl Last {
    pub fn new(span: Span, deck: &Deck) -> Self {
        let results = std::array::from_fn(|class| {
            let [lower, equal, higher] = [-1, 0, 1].map(|order| {
                Lanes::from_fn(|lane| (lane.cmp(&lane_of(class)) as i8 == order).into())
            });
            if span == Span::AfterWin {
                Results { goes_on: lower, winner: [equal + higher, Lanes::ZERO] }
            } else {
                Results { goes_on: equal, winner: [higher, lower] }
            }
        });
        let mut last = Self { span, before: after_the_lead(deck), deck: Vec::new(), results };
        let mut deck = vec![Lanes::ZERO; CLASSES * span.last_width()];
        last.pack(&mut deck, |followed, class| last.before[class] - f32::from(class == followed));
        last.deck = deck;
        last
    }

    /// Lays out an amount that depends on the follower's second card, and on the row.
    #[inline(always)]
    fn pack(&self, out: &mut [Lanes], amount: impl Fn(usize, usize) -> Lanes) {
        out.fill(Lanes::ZERO);
        let (out, width) = (numbers_mut(out), self.span.last_width() * LANES);
        for (followed, results) in self.results.iter().enumerate() {
            for row in 0..CLASSES {
                let at = row * width + offset(self.span, followed);
                (amount(followed, row) * results.goes_on).add_to(out, at);
            }
        }
    }
}

impl Sequel for Last {
    fn values(
        &self,
        walk: &mut Walk,
        next: usize,
        [led, followed]: Reaches,
        out: &mut [Lanes],
        mut room: Room,
    ) {
        let Pass { learner, level, .. } = walk.pass;
        let [leader, follower, later] = [(); 3].map(|()| room.take(self.deck.len()));
        vectorised!(level, {
            self.pack(
                leader,
                #[inline(always)]
                |_, row| led[row],
            );
            self.pack(
                follower,
                #[inline(always)]
                |class, row| followed[class * CLASSES + row],
            );
        });
        walk.visit(next, self, [leader, follower], later, room);

        let bet = walk.tree.nodes[next].bet;
        let gains = [0, 1].map(|winner| walk.tree.payoffs.gain(learner, winner, bet.level));
        let (later, width) = (numbers(later), self.span.last_width() * LANES);
        vectorised!(level, {
            for (class, results) in self.results.iter().enumerate() {
                let reach = if learner == 0 { &followed[class * CLASSES..] } else { led };
                let mut all = Lanes::ZERO - reach[class];
                for (&ways, &reach) in self.before.iter().zip(reach) {
                    all += ways * reach;
                }
                let gain = results.winner[0] * gains[0] + results.winner[1] * gains[1];
                for row in 0..CLASSES {
                    let later = Lanes::read(later, row * width + offset(self.span, class));
                    out[class * CLASSES + row] =
                        (all - reach[row]) * gain + later * results.goes_on;
                }
            }
        });
    }
}

impl Cards for Last {
    fn mass(&self, pass: Pass, reach: &[Lanes], out: &mut [Lanes], _: Room) {
        let width = self.span.last_width();
        vectorised!(pass.level, {
            for column in 0..width {
                let mut all = Lanes::ZERO;
                for at in (0..CLASSES).map(|row| row * width + column) {
                    all += self.deck[at] * reach[at];
                }
                for at in (0..CLASSES).map(|row| row * width + column) {
                    out[at] = all - reach[at];
                }
            }
        });
    }

    fn lay(&self, walk: &mut Walk, next: usize, reaches: Reaches, out: &mut [Lanes], _: Room) {
        showdown(walk, next, &self.deck, reaches, out);
    }
}
