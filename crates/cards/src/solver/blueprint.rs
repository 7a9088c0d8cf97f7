//! Computes a blueprint: CFR over the first trick and every subgame that can follow it.

use fearless_simd::Level;

use super::cfr::{Cfr, Pass, Ranges};
use super::classes::Deck;
use super::holdings;
use super::lanes::{Lanes, Stack, floats, floats_mut};
use super::last_trick::LastTrick;
use super::payoffs::Payoffs;
use super::strategy::Strategy;
use super::subgame::{self, FirstTrick, Range};
use super::tree::{Betting, NodeKind, PublicTree, Stage};
use super::trick::{Lead, TrickContinuation, lane_of};

/// The vectors that a pass needs, besides those of a subgame.
const STACK_SIZE: usize = 70_000;

/// The first trick's average strategy, and the leader's match equity.
pub fn solve_blueprint(
    payoffs: Payoffs,
    deck: Deck,
    iterations: u64,
    advance: impl Fn(),
) -> (Strategy, f32) {
    let tree = PublicTree::first_trick(payoffs);
    let subgames = Subgames::new(&tree, deck);
    let mut regrets = vec![Lanes::ZERO; subgames.end];
    let mut average = vec![Lanes::ZERO; tree.size];
    let (cards, simd) = (Lead::<3, _>::new(&deck[..tree.classes()], false, subgames), Level::new());

    let every_hand = vec![Lanes::from(1.0); tree.plane(Stage::Lead(3), 0)];
    let (mut stack, mut values) =
        (vec![Lanes::ZERO; STACK_SIZE + subgame::STACK_SIZE], every_hand.clone());
    let deals = deals(tree.classes(), deck);
    let (mut gain, mut weight) = (0.0, 0.0);
    for iteration in 1..=iterations {
        for (traverser, sign) in [(0, 1.0), (1, -1.0)] {
            let pass = Pass::new(iteration, traverser, simd);
            let average = Some(average.as_mut_slice());
            let mut cfr = Cfr { tree: &tree, pass, regrets: &mut regrets, average };
            cfr.visit(tree.root(), &cards, [&every_hand; 2], &mut values, Stack(&mut stack));
            // Each player profits from the other's trembles, so the two biases cancel.
            let expected: f32 = deals.iter().zip(floats(&values)).map(|(deal, it)| deal * it).sum();
            gain += f64::from(sign * expected * pass.weight);
            weight += f64::from(pass.weight);
        }
        advance();
    }
    (Strategy { tree, average }, payoffs.equity((gain / weight) as f32))
}

/// For each holding: its combos, divided by the number of deals.
fn deals(classes: usize, deck: Deck) -> Vec<f32> {
    let cards: f32 = deck.iter().sum();
    let deals = (0..6).map(|drawn| cards - drawn as f32).product::<f32>() / 36.0;
    holdings::all(classes, 3)
        .iter()
        .map(|holding| holdings::combos(deck, holding) / deals)
        .collect()
}

struct Subgames {
    /// For each first trick that can be dealt.
    cards: Vec<(FirstTrick, Lead<2, LastTrick>)>,
    /// By the first trick's node; empty but for its leaves.
    leaves: Vec<Leaf>,
    /// The size of all the regrets: the first trick's, then each subgame's.
    end: usize,
}

#[derive(Default)]
struct Leaf {
    /// After the leader lost, tied and won the first trick.
    trees: Vec<PublicTree>,
    /// Where the regrets for each first trick start.
    starts: Vec<usize>,
}

impl Leaf {
    fn tree(&self, first: FirstTrick) -> &PublicTree {
        &self.trees[(first.order() as i8 + 1) as usize]
    }
}

impl Subgames {
    fn new(blueprint: &PublicTree, deck: Deck) -> Self {
        let count = blueprint.classes();
        let cards: Vec<_> = (0..count * count)
            .map(|index| [index % count, index / count])
            .filter(|&[led, followed]| led != followed || deck[led] > 1.0)
            .map(|classes| {
                (FirstTrick(classes), FirstTrick(classes).cards(blueprint.payoffs.variant, deck))
            })
            .collect();
        let mut end = blueprint.regret_size;
        let mut leaves = Vec::new();
        for node in &blueprint.nodes {
            let mut leaf = Leaf::default();
            if node.kind == NodeKind::Leaf {
                let betting = Betting::Capped { more: 2 };
                let tree = |classes| FirstTrick(classes).tree(betting, blueprint.payoffs, node.bet);
                leaf.trees = [[0, 1], [0, 0], [1, 0]].map(tree).into();
                for &(first, _) in &cards {
                    leaf.starts.push(end);
                    end += leaf.tree(first).regret_size;
                }
            }
            leaves.push(leaf);
        }
        Self { cards, leaves, end }
    }
}

impl TrickContinuation for Subgames {
    fn visit(&self, cfr: &mut Cfr, id: usize, ranges: Ranges, out: &mut [Lanes], mut stack: Stack) {
        let [led, followed] = ranges;
        let (leaf, rests) = (&self.leaves[id], holdings::count(cfr.tree.classes(), 2));
        let vectors = cfr.tree.plane(Stage::Lead(2), 0);
        out.fill(Lanes::ZERO);
        for (&(first, ref cards), &start) in self.cards.iter().zip(&leaf.starts) {
            let (lane, plane) = (lane_of(first.0[0]), first.0[1] * rests);
            let mut ranges = [led, &followed[plane..][..rests]].map(|rows| {
                let mut range = Range::default();
                floats_mut(&mut range).iter_mut().zip(rows).for_each(|(to, row)| *to = row.0[lane]);
                range
            });
            ranges.rotate_left(first.next_leader());

            let (tree, mut pass, mut values) = (leaf.tree(first), cfr.pass, Range::default());
            pass.traverser ^= first.next_leader();
            let mut subgame = Cfr { tree, pass, regrets: &mut cfr.regrets[start..], average: None };
            let ranges = ranges.each_ref().map(|range| &range[..vectors]);
            subgame.visit(tree.root(), cards, ranges, &mut values[..vectors], stack.lend());
            for (row, &value) in out[plane..][..rests].iter_mut().zip(floats(&values)) {
                row.0[lane] = value;
            }
        }
    }
}
