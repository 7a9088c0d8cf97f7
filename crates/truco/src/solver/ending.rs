//! The second and third tricks, solved on their own.

use std::cmp::Ordering;

use fearless_simd::Level;

use super::holdings::{self, COUNT};
use super::lanes::{LANES, Lanes, Room, numbers_mut};
use super::last::Last;
use super::payoffs::Payoffs;
use super::plan::Plan;
use super::spot::Spot;
use super::tree::{Bet, Detail, Span, Tree};
use super::trick::Lead;
use super::walk::{Pass, Walk};
use crate::classes::Deck;

/// The vectors of working space that a pass needs.
pub const ROOM: usize = 12_000;

/// A reach, or values, for each holding of two cards.
pub type Range = [Lanes; COUNT[2].div_ceil(LANES)];

/// The classes of the first trick: the leader's, then the follower's.
#[derive(Clone, Copy)]
pub struct FirstTrick(pub [usize; 2]);

impl FirstTrick {
    /// Who leads the second trick, and so is player 0 of the ending.
    pub fn next_leader(self) -> usize {
        usize::from(self.order() == Ordering::Less)
    }

    /// How the leader's card compares.
    pub fn order(self) -> Ordering {
        self.0[0].cmp(&self.0[1])
    }

    fn span(self) -> Span {
        if self.order() == Ordering::Equal { Span::AfterTie } else { Span::AfterWin }
    }

    /// The betting of the ending, from that of the first trick.
    pub fn tree(self, detail: Detail, payoffs: Payoffs, bet: Bet) -> Tree {
        let last_raiser = bet.last_raiser.map(|player| player ^ self.next_leader());
        let payoffs = if self.next_leader() == 0 { payoffs } else { payoffs.swapped() };
        Tree::ending(self.span(), detail, payoffs, Bet { last_raiser, ..bet })
    }

    /// The cards of the ending, from the deck of the first trick.
    pub fn cards(self, mut deck: Deck) -> Lead<2, Last> {
        self.0.into_iter().for_each(|class| deck[class] -= 1.0);
        Lead::new(deck, Last::new(self.span(), &deck))
    }
}

pub struct Ending {
    pub plan: Plan,
    /// The player of the first trick that is player 0 here.
    pub leader: usize,
    pub iterations: u64,
}

impl Ending {
    /// Solves what follows `spot`, which is at the end of the first trick.
    pub fn solve(
        opening: &Plan,
        spot: &Spot,
        deck: Deck,
        detail: Detail,
        level: Level,
        mut is_enough: impl FnMut(u64) -> bool,
    ) -> Self {
        let (first, bet) =
            (FirstTrick(spot.first_trick()), opening.tree.nodes[spot.place.node].bet);
        let tree = first.tree(detail, opening.tree.payoffs, bet);
        let (cards, leader) = (first.cards(deck), first.next_leader());
        let ranges = [leader, 1 - leader].map(|player| range(opening, spot, player));

        let mut regrets = vec![Lanes::ZERO; tree.learned];
        let mut weights = vec![Lanes::ZERO; tree.size];
        let (mut room, mut values) = (vec![Lanes::ZERO; ROOM], Range::default());
        let mut iterations = 0;
        while iterations == 0 || !is_enough(iterations) {
            iterations += 1;
            for learner in 0..2 {
                let pass = Pass::new(iterations, learner, level);
                let average = Some(weights.as_mut_slice());
                let mut walk = Walk { tree: &tree, pass, regrets: &mut regrets, average };
                let reaches = ranges.each_ref().map(Range::as_slice);
                walk.visit(tree.root(), &cards, reaches, &mut values, Room(&mut room));
            }
        }
        Self { plan: Plan { tree, weights }, leader, iterations }
    }
}

/// How likely a player is to have come this way, with each pair of cards left.
fn range(opening: &Plan, spot: &Spot, player: usize) -> Range {
    let (mut range, laid) = (Range::default(), spot.first_trick()[player] as u8);
    for (reach, mut hand) in numbers_mut(&mut range).iter_mut().zip(holdings::all(2)) {
        hand.push(laid);
        hand.sort_unstable();
        *reach = spot.likelihood(opening, player, &hand);
    }
    range
}
