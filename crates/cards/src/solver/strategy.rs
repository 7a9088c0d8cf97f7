//! A strategy for both players: action probabilities at each information set, and their encoding.

use arrayvec::ArrayVec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::classes::PublicAction;
use super::history::PublicState;
use super::holdings;
use super::lanes::{LANES, Lanes, floats, floats_mut};
use super::payoffs::Payoffs;
use super::tree::{Node, NodeKind, PublicTree, Stage};
use super::trick::lane_of;
use crate::players::probability::is_distribution;

/// Thresholding: a probability below this is left over from early iterations, and is dropped.
const NEGLIGIBLE: f32 = 0.004;
/// A probability is stored as its square root in so many steps, so rare actions keep precision.
const STEPS: f32 = 32.0;
/// Stored for the likeliest action, whose probability is what the others leave.
const REST: u8 = u8::MAX;
/// The limit on an inflated blueprint: several times the largest.
const MAX_BYTES: usize = 4 << 20;

/// With two cards of one class, the action that plays it is listed twice.
pub type ActionProbs = ArrayVec<(PublicAction, f32), 4>;

pub struct Strategy {
    pub tree: PublicTree,
    /// CFR's average strategy, not normalised. Each node has its [`Node::slice`].
    pub(super) average: Vec<Lanes>,
}

impl Strategy {
    pub fn heap_bytes(&self) -> usize {
        self.tree.nodes.capacity() * size_of::<Node>()
            + self.average.capacity() * size_of::<Lanes>()
    }

    /// The sums that the probabilities come from.
    pub fn weights(&self) -> &[f32] {
        floats(&self.average)
    }

    /// The strategy of the player who is due, holding these classes in rising order.
    pub fn action_probs(&self, state: PublicState, held: &[u8]) -> ActionProbs {
        debug_assert!(held.is_sorted());
        let node = &self.tree.nodes[state.node];
        let mut actions = actions(node, held);
        let row = match (node.stage, node.kind, state.led) {
            (Stage::Follow(1), NodeKind::Answer { .. }, None) => return pure(PublicAction::Fold),
            (Stage::Follow(1), NodeKind::Card { .. }, led)
                if Some(held[0])
                    >= led.map(|it| it + u8::from(self.tree.last_leader_wins_ties())) =>
            {
                return pure(actions[self.played_actions(node) - 1].0);
            }
            // After the last lead, the showdown's formula stores its strategy by the card led.
            (Stage::Follow(1), _, Some(led)) => led.into(),
            _ => holdings::row(held),
        };
        let probs = self.probs(node, self.width(node) * row + state.lane);
        actions.iter_mut().zip(probs).for_each(|((_, prob), found)| *prob = found);
        debug_assert!(is_distribution(actions.iter().map(|&(_, prob)| prob)));
        actions
    }

    /// The numbers in each of a node's rows.
    fn width(&self, node: &Node) -> usize {
        match node.stage {
            Stage::Lead(1) | Stage::Follow(1) => {
                self.tree.span.last_width(self.tree.classes()) * LANES
            }
            Stage::Lead(_) => 1,
            Stage::Follow(_) => LANES,
        }
    }

    /// How many of a node's actions may be played, from the first.
    fn played_actions(&self, node: &Node) -> usize {
        node.action_count() - usize::from(self.tree.has_needless_raise(node))
    }

    fn probs(&self, node: &Node, slot: usize) -> ArrayVec<f32, 4> {
        let planes = self.average[node.slice()].chunks_exact(node.plane);
        let weights = planes.clone().take(self.played_actions(node)).map(|it| floats(it)[slot]);
        let mut probs: ArrayVec<_, 4> = weights.map(|weight| weight.max(0.0)).collect();
        let least = NEGLIGIBLE * probs.iter().sum::<f32>();
        probs.iter_mut().filter(|prob| **prob < least).for_each(|prob| *prob = 0.0);
        let (sum, count) = (probs.iter().sum::<f32>(), probs.len() as f32);
        probs.iter_mut().for_each(|it| *it = if sum > 0.0 { *it / sum } else { 1.0 / count });
        probs.extend((probs.len() < planes.len()).then_some(0.0));
        probs
    }

    /// A blueprint as deflated bytes.
    #[cfg(feature = "train")]
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (node, slots) in stored(&self.tree) {
            let roots: Vec<_> = slots.map(|slot| roots(&self.probs(node, slot))).collect();
            for action in 0..node.action_count() {
                bytes.extend(roots.iter().map(|it| it[action]));
            }
        }
        miniz_oxide::deflate::compress_to_vec(&bytes, 9)
    }

    /// The blueprint that these bytes hold, if they are of the right length.
    pub fn decode(payoffs: Payoffs, packed: &[u8]) -> Option<Self> {
        let mut bytes = &*decompress_to_vec_with_limit(packed, MAX_BYTES).ok()?;
        let tree = PublicTree::first_trick(payoffs);
        let mut average = vec![Lanes::ZERO; tree.size];
        let square = |root: u8| if root == REST { 0.0 } else { f32::from(root) * f32::from(root) };
        for (node, slots) in stored(&tree) {
            let count = slots.clone().count();
            let roots = bytes.split_off(..count * node.action_count())?.chunks_exact(count);
            let mut rests = vec![STEPS * STEPS; count];
            for roots in roots.clone() {
                rests.iter_mut().zip(roots).for_each(|(rest, &root)| *rest -= square(root));
            }
            let planes = average[node.slice()].chunks_exact_mut(node.plane).map(floats_mut);
            for (plane, roots) in planes.zip(roots) {
                slots.clone().enumerate().for_each(|(index, slot)| {
                    let root = roots[index];
                    plane[slot] = if root == REST { rests[index].max(0.0) } else { square(root) };
                });
            }
        }
        bytes.is_empty().then_some(Self { tree, average })
    }
}

/// The quantised probabilities of one information set.
#[cfg(feature = "train")]
fn roots(probs: &[f32]) -> ArrayVec<u8, 4> {
    let mut roots: ArrayVec<_, 4> =
        probs.iter().map(|prob| (prob.sqrt() * STEPS).round() as u8).collect();
    roots.iter_mut().max().into_iter().for_each(|likeliest| *likeliest = REST);
    roots
}

/// The first trick's decision nodes, each with the slots of its planes that are in use.
fn stored(tree: &PublicTree) -> impl Iterator<Item = (&Node, impl Iterator<Item = usize> + Clone)> {
    tree.nodes.iter().filter(|node| node.action_count() > 1).map(|node| {
        let (rows, width, lanes) = match node.stage {
            Stage::Lead(_) => (holdings::count(tree.classes(), 3), 1, 0..1),
            Stage::Follow(_) => (node.plane, LANES, lane_of(0)..lane_of(tree.classes())),
        };
        (node, lanes.flat_map(move |lane| (0..rows).map(move |row| row * width + lane)))
    })
}

/// A node's actions in the order of its planes, each with probability 1 for now.
fn actions(node: &Node, held: &[u8]) -> ActionProbs {
    let mut actions = ArrayVec::<_, 4>::new();
    if let NodeKind::Card { cards, .. } = node.kind {
        actions.extend(held.iter().map(|&class| PublicAction::Play(class)));
        actions.extend((cards > held.len()).then_some(PublicAction::Hide));
    } else {
        actions.extend([PublicAction::Fold, PublicAction::Accept]);
    }
    actions.extend(node.raise.map(|_| PublicAction::Raise));
    actions.into_iter().map(|action| (action, 1.0)).collect()
}

fn pure(action: PublicAction) -> ActionProbs {
    ActionProbs::from_iter([(action, 1.0)])
}
