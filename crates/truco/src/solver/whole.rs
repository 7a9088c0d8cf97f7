//! A whole hand at one score: the first trick, with every ending that it can lead to.

use fearless_simd::Level;

use super::ending::{self, FirstTrick, Range};
use super::holdings::{self, COUNT};
use super::lanes::{LANES, Lanes, Room, numbers, numbers_mut};
use super::last::Last;
use super::payoffs::Payoffs;
use super::plan::Plan;
use super::tree::{Detail, Kind, Tree};
use super::trick::{Lead, Sequel, lane_of};
use super::walk::{Pass, Reaches, Walk};
use crate::classes::{CLASSES, Deck};

/// The vectors of working space that a pass needs, before those of an ending.
const ROOM: usize = 50_000;

/// The first trick's plan, and the leader's chance to win the match.
pub fn solve_hand(
    payoffs: Payoffs,
    deck: Deck,
    iterations: u64,
    advance: impl Fn(),
) -> (Plan, f32) {
    let tree = Tree::opening(payoffs);
    let endings = Endings::new(&tree, deck);
    let mut regrets = vec![Lanes::ZERO; endings.end];
    let mut weights = vec![Lanes::ZERO; tree.size];
    let (cards, level) = (Lead::<3, _>::new(deck, endings), Level::new());

    let every_hand = [Lanes::from(1.0); COUNT[3].div_ceil(LANES)];
    let (mut room, mut values) = (vec![Lanes::ZERO; ROOM + ending::ROOM], every_hand);
    let deals = deals(deck);
    let (mut gain, mut weight) = (0.0, 0.0);
    for iteration in 1..=iterations {
        for (learner, sign) in [(0, 1.0), (1, -1.0)] {
            let pass = Pass::new(iteration, learner, level);
            let average = Some(weights.as_mut_slice());
            let mut walk = Walk { tree: &tree, pass, regrets: &mut regrets, average };
            walk.visit(tree.root(), &cards, [&every_hand; 2], &mut values, Room(&mut room));
            // Each counts on the other's slips, so the two estimates err in opposite ways.
            let expected: f32 =
                deals.iter().zip(numbers(&values)).map(|(deal, it)| deal * it).sum();
            gain += f64::from(sign * expected * pass.weight);
            weight += f64::from(pass.weight);
        }
        advance();
    }
    (Plan { tree, weights }, payoffs.chance((gain / weight) as f32))
}

/// The chance of one deal, times the ways to draw each holding.
fn deals(deck: Deck) -> Vec<f32> {
    let cards: f32 = deck.iter().sum();
    let deals = (0..6).map(|drawn| cards - drawn as f32).product::<f32>() / 36.0;
    holdings::all(3).iter().map(|holding| holdings::ways(deck, holding) / deals).collect()
}

struct Endings {
    /// For each first trick that can be dealt.
    cards: Vec<(FirstTrick, Lead<2, Last>)>,
    /// By the first trick's node; empty but for its leaves.
    leaves: Vec<Leaf>,
    /// Where the regrets of the last ending end.
    end: usize,
}

#[derive(Default)]
struct Leaf {
    /// After the leader lost, tied and won the first trick.
    trees: Vec<Tree>,
    /// Where the regrets for each first trick start.
    starts: Vec<usize>,
}

impl Leaf {
    fn tree(&self, first: FirstTrick) -> &Tree {
        &self.trees[(first.order() as i8 + 1) as usize]
    }
}

impl Endings {
    fn new(opening: &Tree, deck: Deck) -> Self {
        let cards: Vec<_> = (0..CLASSES * CLASSES)
            .map(|index| [index % CLASSES, index / CLASSES])
            .filter(|&[led, followed]| led != followed || deck[led] > 1.0)
            .map(|classes| (FirstTrick(classes), FirstTrick(classes).cards(deck)))
            .collect();
        let mut end = opening.learned;
        let mut leaves = Vec::new();
        for node in &opening.nodes {
            let mut leaf = Leaf::default();
            if node.kind == Kind::Leaf {
                let detail = Detail::Sketch { more: 2 };
                let tree = |classes| FirstTrick(classes).tree(detail, opening.payoffs, node.bet);
                leaf.trees = [[0, 1], [0, 0], [1, 0]].map(tree).into();
                for &(first, _) in &cards {
                    leaf.starts.push(end);
                    end += leaf.tree(first).learned;
                }
            }
            leaves.push(leaf);
        }
        Self { cards, leaves, end }
    }
}

impl Sequel for Endings {
    fn values(
        &self,
        walk: &mut Walk,
        next: usize,
        [led, followed]: Reaches,
        out: &mut [Lanes],
        mut room: Room,
    ) {
        let leaf = &self.leaves[next];
        out.fill(Lanes::ZERO);
        for (&(first, ref cards), &start) in self.cards.iter().zip(&leaf.starts) {
            let (lane, plane) = (lane_of(first.0[0]), first.0[1] * COUNT[2]);
            let mut ranges = [led, &followed[plane..][..COUNT[2]]].map(|rows| {
                let mut range = Range::default();
                numbers_mut(&mut range)
                    .iter_mut()
                    .zip(rows)
                    .for_each(|(to, row)| *to = row.0[lane]);
                range
            });
            ranges.rotate_left(first.next_leader());

            let (tree, mut pass, mut values) = (leaf.tree(first), walk.pass, Range::default());
            pass.learner ^= first.next_leader();
            let mut ending =
                Walk { tree, pass, regrets: &mut walk.regrets[start..], average: None };
            let reaches = ranges.each_ref().map(Range::as_slice);
            ending.visit(tree.root(), cards, reaches, &mut values, room.lend());
            for (row, &value) in out[plane..][..COUNT[2]].iter_mut().zip(numbers(&values)) {
                row.0[lane] = value;
            }
        }
    }
}
