//! The closed-form equilibrium of the last card's betting, which is poker's clairvoyance game.
//!
//! Once the last card is led, the follower knows who wins. It raises whenever it does not lose, and
//! bluffs just often enough to make the leader indifferent. The leader accepts just often enough
//! that a bluff gains nothing, or always folds if even all the bluffs would be too few.

use super::cfr::{Cfr, Ranges};
use super::classes::MAX_CLASSES;
use super::lanes::{Lanes, vectorised};
use super::tree::{PublicTree, Span};

/// What the leader gains.
#[derive(Clone, Copy)]
struct Gains {
    /// With no raise, or after a fold.
    won: f32,
    lost: f32,
    /// What accepting a raise gains over folding, against a worse, an equal and a better card.
    accepting: [f32; 3],
}

impl Gains {
    fn new(tree: &PublicTree, node: usize) -> Self {
        let (node, leader) = (&tree.nodes[node], tree.span.last_leader());
        let raises = node.bet.raises;
        let raised = raises + usize::from(node.raise.is_some());
        let gain = |winner: usize, raises: usize| tree.payoffs.gain(leader, winner, raises);
        let (lost, lost_more) = (gain(1 - leader, raises), gain(1 - leader, raised));
        // An equal card wins for whoever took the first trick.
        let tied = if tree.span == Span::AfterWin { lost_more } else { 0.0 };
        let accepting = [gain(leader, raised), tied, lost_more].map(|gain| gain - lost);
        Self { won: gain(leader, raises), lost, accepting }
    }
}

/// How both play after one lead.
struct Equilibrium {
    /// The reach of the follower's losing cards that raise.
    bluffs: Lanes,
    /// The probability that the leader accepts.
    accepts: Lanes,
    /// The leader's value.
    value: Lanes,
}

/// `worse`, `equal` and `better` are the reach of the follower's cards.
#[inline(always)]
fn equilibrium(gains: Gains, [worse, equal, better]: [Lanes; 3]) -> Equilibrium {
    let Gains { won, lost, accepting } = gains;
    let cost = equal * -accepting[1] + better * -accepting[2];
    let enough = cost.positive_part() * (1.0 / accepting[0]);
    let spare = (worse - enough).positive_part();
    let at_times = spare.if_positive(((won - lost) / accepting[0]).into(), Lanes::ZERO);
    let profit = (Lanes::ZERO - cost).positive_part();
    Equilibrium {
        bluffs: spare.if_positive(enough, worse),
        accepts: cost.if_positive(at_times, 1.0.into()),
        value: (worse + equal + better) * lost + spare * (won - lost) + profit,
    }
}

/// The traverser's values at the follower's last turn, which is `node`.
pub fn showdown(cfr: &mut Cfr, node: usize, deck: &[Lanes], ranges: Ranges, out: &mut [Lanes]) {
    let (tree, pass, classes) = (cfr.tree, cfr.pass, cfr.tree.classes());
    let (gains, leader, width) =
        (Gains::new(tree, node), tree.span.last_leader(), deck.len() / classes);
    let (leads, follows, is_leader) =
        (ranges[leader], ranges[1 - leader], pass.traverser == leader);
    let leader_wins_ties = tree.last_leader_wins_ties();
    let own_node = tree.nodes[node].raise.map(|raise| if is_leader { raise } else { node });
    let mut average = (cfr.average.as_mut().zip(own_node))
        .map(|(average, node)| average[tree.nodes[node].slice()].split_at_mut(deck.len()));
    vectorised!(pass.simd, {
        for column in 0..width {
            // Summed from the top, so that it is exactly zero above the best card.
            let mut better = [Lanes::ZERO; MAX_CLASSES];
            for row in (1..classes).rev() {
                let at = row * width + column;
                better[row - 1] = better[row] + deck[at] * follows[at];
            }
            // The follower's values against the leads so far, with a better card and a worse one.
            let (mut beating, mut losing) = (Lanes::ZERO, Lanes::ZERO);
            let mut worse = Lanes::ZERO;
            for (row, &better) in better[..classes].iter().enumerate() {
                let at = row * width + column;
                let twins = deck[at] - 1.0;
                let (beaten, tied) = match leader_wins_ties {
                    true => (worse + twins * follows[at], Lanes::ZERO),
                    false => (worse, twins * follows[at]),
                };
                let Equilibrium { bluffs, accepts, value } =
                    equilibrium(gains, [beaten, tied, better]);
                if is_leader {
                    out[at] = value;
                } else {
                    let gain = |accepting: f32| accepts * -accepting - gains.lost;
                    let bluffing = gain(gains.accepting[0]);
                    let lost = (bluffing + gains.won).if_positive(bluffing, (-gains.won).into());
                    losing += deck[at] * leads[at] * lost;
                    let tie = if leader_wins_ties { lost } else { gain(gains.accepting[1]) };
                    out[at] = beating + twins * leads[at] * tie - losing;
                    beating += deck[at] * leads[at] * gain(gains.accepting[2]);
                }
                if let Some((declined, taken)) = &mut average {
                    let (reach, took) =
                        if is_leader { (leads[at], leads[at] * accepts) } else { (beaten, bluffs) };
                    declined[at] += (reach - took) * pass.weight;
                    taken[at] += took * pass.weight;
                }
                worse += deck[at] * follows[at];
            }
            if !is_leader {
                (0..classes).for_each(|row| out[row * width + column] += losing);
            }
        }
    });
}
