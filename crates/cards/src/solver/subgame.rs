//! Subgame re-solving of the second and third tricks. It takes both ranges from the blueprint, so
//! it is the *unsafe* kind: endgame solving as in Ganzfried and Sandholm, 2015.

use std::cmp::Ordering;

use fearless_simd::Level;

use super::cfr::{Cfr, Pass};
use super::classes::{Deck, MAX_CLASSES};
use super::history::PublicHistory;
use super::holdings;
use super::lanes::{LANES, Lanes, Stack, floats, floats_mut};
use super::last_trick::LastTrick;
use super::payoffs::{Payoffs, Variant};
use super::strategy::Strategy;
use super::tree::{Bet, Betting, PublicTree, Span, Stage};
use super::trick::Lead;

/// The vectors that a pass needs.
pub const STACK_SIZE: usize = 16_000;

/// A number for each holding of two cards. A variant with fewer classes uses only the start.
pub type Range = [Lanes; holdings::count(MAX_CLASSES, 2).div_ceil(LANES)];

/// The classes of the first trick: the leader's, then the follower's.
#[derive(Clone, Copy)]
pub struct FirstTrick(pub [usize; 2]);

impl FirstTrick {
    /// Who leads the second trick, and so is player 0 of the subgame.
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

    /// The subgame's tree, from the first trick's payoffs and betting.
    pub fn tree(self, betting: Betting, payoffs: Payoffs, bet: Bet) -> PublicTree {
        let last_raiser = bet.last_raiser.map(|player| player ^ self.next_leader());
        let payoffs = if self.next_leader() == 0 { payoffs } else { payoffs.swapped() };
        PublicTree::subgame(self.span(), betting, payoffs, Bet { last_raiser, ..bet })
    }

    /// The subgame's cards, from the first trick's deck.
    pub fn cards(self, variant: Variant, mut deck: Deck) -> Lead<2, LastTrick> {
        self.0.into_iter().for_each(|class| deck[class] -= 1.0);
        let deck = &deck[..variant.classes];
        Lead::new(deck, !variant.has_envido, LastTrick::new(self.span(), deck))
    }
}

pub struct Subgame {
    pub strategy: Strategy,
    /// The player of the first trick that is player 0 here.
    pub leader: usize,
    pub iterations: u64,
}

impl Subgame {
    /// Solves what follows a finished first trick. `is_done` gets the count after each iteration.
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
        debug_assert!(history.is_at_end(blueprint));
        let tree = first.tree(betting, blueprint.tree.payoffs, bet);
        let (cards, leader) = (first.cards(tree.payoffs.variant, deck), first.next_leader());
        let ranges = [leader, 1 - leader].map(|player| range(blueprint, history, player));

        let mut regrets = vec![Lanes::ZERO; tree.regret_size];
        let mut average = vec![Lanes::ZERO; tree.size];
        let (mut stack, mut values) = (vec![Lanes::ZERO; STACK_SIZE], Range::default());
        let (mut iterations, plane) = (0, tree.plane(Stage::Lead(2), 0));
        while iterations == 0 || !is_done(iterations) {
            iterations += 1;
            for traverser in 0..2 {
                let pass = Pass::new(iterations, traverser, simd);
                let average = Some(average.as_mut_slice());
                let mut cfr = Cfr { tree: &tree, pass, regrets: &mut regrets, average };
                let ranges = ranges.each_ref().map(|range| &range[..plane]);
                cfr.visit(tree.root(), &cards, ranges, &mut values[..plane], Stack(&mut stack));
            }
        }
        debug_assert!(floats(&regrets).iter().all(|&regret| regret >= 0.0));
        Self { strategy: Strategy { tree, average }, leader, iterations }
    }
}

/// A player's blueprint range, by the two cards that it has left.
fn range(blueprint: &Strategy, history: &PublicHistory, player: usize) -> Range {
    let (mut range, laid) = (Range::default(), history.first_trick()[player] as u8);
    for (reach, mut hand) in
        floats_mut(&mut range).iter_mut().zip(holdings::all(blueprint.tree.classes(), 2))
    {
        hand.push(laid);
        hand.sort_unstable();
        *reach = history.reach(blueprint, player, &hand);
        debug_assert!((0.0..1.001).contains(reach));
    }
    range
}
