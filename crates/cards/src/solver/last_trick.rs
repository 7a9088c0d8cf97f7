//! The last trick. Each player's card is a row, and every second trick that leads here is a lane.

use super::cfr::{CardStage, Cfr, Pass, Ranges};
use super::lanes::{LANES, Lanes, Stack, floats, floats_mut, vectorised};
use super::showdown::showdown;
use super::tree::Span;
use super::trick::{TrickContinuation, after_the_lead, lane_of};

/// The first lane of the last trick for second tricks in which the follower played this class.
pub fn offset(span: Span, followed: usize) -> usize {
    // After a win only the leads below the class are kept, so they pack into a triangle. After a
    // tie only the lead of the same class is, and that has a lane to itself.
    if span == Span::AfterWin { followed * (followed + 1) / 2 } else { 0 }
}

/// Masks, by the lane of the second trick's lead: 1 where the follower's card has this outcome.
#[derive(Clone, Copy)]
struct Outcomes {
    goes_on: Lanes,
    /// Who has won the hand.
    winner: [Lanes; 2],
}

pub struct LastTrick {
    span: Span,
    /// The deck before the follower's second card.
    before: Vec<Lanes>,
    /// The deck after it, in this trick's rows and lanes.
    deck: Vec<Lanes>,
    /// By the class of the follower's card.
    outcomes: Vec<Outcomes>,
}

impl LastTrick {
    pub fn new(span: Span, deck: &[f32]) -> Self {
        let classes = deck.len();
        let outcomes = (0..classes).map(|class| {
            let [lower, equal, higher] = [-1, 0, 1].map(|order| {
                Lanes::from_fn(|lane| (lane.cmp(&lane_of(class)) as i8 == order).into())
            });
            if span == Span::AfterWin {
                Outcomes { goes_on: lower, winner: [equal + higher, Lanes::ZERO] }
            } else {
                Outcomes { goes_on: equal, winner: [higher, lower] }
            }
        });
        let outcomes = outcomes.collect();
        let mut last = Self { span, before: after_the_lead(deck), deck: Vec::new(), outcomes };
        let mut deck = vec![Lanes::ZERO; classes * span.last_width(classes)];
        last.pack(&mut deck, |followed, class| last.before[class] - f32::from(class == followed));
        last.deck = deck;
        last
    }

    /// Lays out `amount(follower's second card, row)` in this trick's rows and lanes.
    #[inline(always)]
    fn pack(&self, out: &mut [Lanes], amount: impl Fn(usize, usize) -> Lanes) {
        out.fill(Lanes::ZERO);
        let classes = self.before.len();
        let (out, width) = (floats_mut(out), self.span.last_width(classes) * LANES);
        for (followed, outcomes) in self.outcomes.iter().enumerate() {
            for row in 0..classes {
                let at = row * width + offset(self.span, followed);
                (amount(followed, row) * outcomes.goes_on).add_to(out, at);
            }
        }
    }
}

impl TrickContinuation for LastTrick {
    fn visit(&self, cfr: &mut Cfr, id: usize, ranges: Ranges, out: &mut [Lanes], mut stack: Stack) {
        let ([led, followed], classes) = (ranges, self.before.len());
        let Pass { traverser, simd, .. } = cfr.pass;
        let [leader, follower, later] = [(); 3].map(|()| stack.take(self.deck.len()));
        vectorised!(simd, {
            self.pack(
                leader,
                #[inline(always)]
                |_, row| led[row],
            );
            self.pack(
                follower,
                #[inline(always)]
                |class, row| followed[class * classes + row],
            );
        });
        cfr.visit(id, self, [leader, follower], later, stack);

        let bet = cfr.tree.nodes[id].bet;
        let gains = [0, 1].map(|winner| cfr.tree.payoffs.gain(traverser, winner, bet.raises));
        let (later, width) = (floats(later), self.deck.len() / classes * LANES);
        vectorised!(simd, {
            for (class, outcomes) in self.outcomes.iter().enumerate() {
                let reach = if traverser == 0 { &followed[class * classes..] } else { led };
                let mut all = Lanes::ZERO - reach[class];
                for (&combos, &reach) in self.before.iter().zip(reach) {
                    all += combos * reach;
                }
                let gain = outcomes.winner[0] * gains[0] + outcomes.winner[1] * gains[1];
                for row in 0..classes {
                    let later = Lanes::read(later, row * width + offset(self.span, class));
                    out[class * classes + row] =
                        (all - reach[row]) * gain + later * outcomes.goes_on;
                }
            }
        });
    }
}

impl CardStage for LastTrick {
    fn opponent_reach(&self, pass: Pass, reach: &[Lanes], out: &mut [Lanes], _: Stack) {
        let classes = self.before.len();
        let width = self.deck.len() / classes;
        vectorised!(pass.simd, {
            for column in 0..width {
                let mut all = Lanes::ZERO;
                for at in (0..classes).map(|row| row * width + column) {
                    all += self.deck[at] * reach[at];
                }
                for at in (0..classes).map(|row| row * width + column) {
                    out[at] = all - reach[at];
                }
            }
        });
    }

    fn play(&self, cfr: &mut Cfr, id: usize, ranges: Ranges, out: &mut [Lanes], _: Stack) {
        showdown(cfr, id, &self.deck, ranges, out);
    }
}
