//! The second and third tricks, solved on their own.

use std::cmp::Ordering;

use fearless_simd::Level;

use super::cfr::{Cfr, Pass};
use super::history::PublicHistory;
use super::holdings::{self, COUNT};
use super::lanes::{LANES, Lanes, Stack, floats_mut};
use super::last_trick::LastTrick;
use super::payoffs::Payoffs;
use super::strategy::Strategy;
use super::tree::{Bet, Betting, PublicTree, Span};
use super::trick::Lead;
use crate::abstraction::Deck;

/// The vectors of working space that a pass needs.
pub const STACK_SIZE: usize = 12_000;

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
    pub fn tree(self, betting: Betting, payoffs: Payoffs, bet: Bet) -> PublicTree {
        let last_raiser = bet.last_raiser.map(|player| player ^ self.next_leader());
        let payoffs = if self.next_leader() == 0 { payoffs } else { payoffs.swapped() };
        PublicTree::subgame(self.span(), betting, payoffs, Bet { last_raiser, ..bet })
    }

    /// The cards of the ending, from the deck of the first trick.
    pub fn cards(self, mut deck: Deck) -> Lead<2, LastTrick> {
        self.0.into_iter().for_each(|class| deck[class] -= 1.0);
        Lead::new(deck, LastTrick::new(self.span(), &deck))
    }
}

pub struct Subgame {
    pub strategy: Strategy,
    /// The player of the first trick that is player 0 here.
    pub leader: usize,
    pub iterations: u64,
}

impl Subgame {
    /// Solves what follows `history`, which is at the end of the first trick.
    pub fn solve(
        blueprint: &Strategy,
        history: &PublicHistory,
        deck: Deck,
        betting: Betting,
        simd: Level,
        mut is_done: impl FnMut(u64) -> bool,
    ) -> Self {
        let (first, bet) =
            (FirstTrick(history.first_trick()), blueprint.tree.nodes[history.state.node].bet);
        let tree = first.tree(betting, blueprint.tree.payoffs, bet);
        let (cards, leader) = (first.cards(deck), first.next_leader());
        let ranges = [leader, 1 - leader].map(|player| range(blueprint, history, player));

        let mut regrets = vec![Lanes::ZERO; tree.regret_size];
        let mut average = vec![Lanes::ZERO; tree.size];
        let (mut stack, mut values) = (vec![Lanes::ZERO; STACK_SIZE], Range::default());
        let mut iterations = 0;
        while iterations == 0 || !is_done(iterations) {
            iterations += 1;
            for traverser in 0..2 {
                let pass = Pass::new(iterations, traverser, simd);
                let average = Some(average.as_mut_slice());
                let mut cfr = Cfr { tree: &tree, pass, regrets: &mut regrets, average };
                let ranges = ranges.each_ref().map(Range::as_slice);
                cfr.visit(tree.root(), &cards, ranges, &mut values, Stack(&mut stack));
            }
        }
        Self { strategy: Strategy { tree, average }, leader, iterations }
    }
}

/// How likely a player is to have come this way, with each pair of cards left.
fn range(blueprint: &Strategy, history: &PublicHistory, player: usize) -> Range {
    let (mut range, laid) = (Range::default(), history.first_trick()[player] as u8);
    for (reach, mut hand) in floats_mut(&mut range).iter_mut().zip(holdings::all(2)) {
        hand.push(laid);
        hand.sort_unstable();
        *reach = history.reach(blueprint, player, &hand);
    }
    range
}
