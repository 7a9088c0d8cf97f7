//! A solved tree: how often to make each choice, with each holding.

use arrayvec::ArrayVec;

use super::holdings::{self, COUNT};
use super::lanes::{LANES, Lanes, numbers, numbers_mut};
use super::payoffs::Payoffs;
use super::tree::{Kind, Node, Stage, Tree};
use super::trick::lane_of;
use crate::classes::{CLASSES, PublicAction};

/// A chance below this is left over from the first iterations, and is dropped.
const NEGLIGIBLE: f32 = 0.004;
/// A stored chance is its square root in so many steps, which are finest where a choice is rare.
const STEPS: f32 = 32.0;
/// Stored for the likeliest choice, which has what the others leave.
const REST: u8 = u8::MAX;

/// Choices with their chances. With two cards of a class, a choice is there twice.
pub type Mix = ArrayVec<(PublicAction, f32), 4>;

/// A node, and the cards on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub(super) node: usize,
    pub(super) lane: usize,
    /// The last card that led a trick, unless it is face down.
    pub(super) led: Option<u8>,
}

pub struct Plan {
    pub(super) tree: Tree,
    /// Laid out as the nodes say. The choices at one place are in proportion to their chances.
    pub(super) weights: Vec<Lanes>,
}

impl Plan {
    pub fn heap_bytes(&self) -> usize {
        self.tree.nodes.capacity() * size_of::<Node>()
            + self.weights.capacity() * size_of::<Lanes>()
    }

    /// What the player who is due does with these classes, which are in rising order.
    pub fn mix(&self, place: Place, held: &[u8]) -> Mix {
        let node = &self.tree.nodes[place.node];
        let mut choices = choices(node, held);
        let row = match (node.stage, node.kind, place.led) {
            (Stage::Follow(1), Kind::Answer { .. }, None) => return only(PublicAction::Fold),
            (Stage::Follow(1), Kind::Turn { .. }, led) if Some(held[0]) >= led => {
                return only(choices[choices.len() - 1].0);
            }
            // Neither's hidden card matters any more, so the row is the card that was led.
            (Stage::Follow(1), _, Some(led)) => led.into(),
            _ => holdings::row(held),
        };
        let chances = self.chances(node, self.width(node) * row + place.lane);
        choices.iter_mut().zip(chances).for_each(|((_, chance), found)| *chance = found);
        choices
    }

    /// The numbers in each of a node's rows.
    fn width(&self, node: &Node) -> usize {
        match node.stage {
            Stage::Lead(1) | Stage::Follow(1) => self.tree.span.last_width() * LANES,
            Stage::Lead(_) => 1,
            Stage::Follow(_) => LANES,
        }
    }

    fn chances(&self, node: &Node, slot: usize) -> ArrayVec<f32, 4> {
        let planes = self.weights[node.numbers()].chunks_exact(node.plane);
        let mut chances: ArrayVec<_, 4> = planes.map(|plane| numbers(plane)[slot]).collect();
        let least = NEGLIGIBLE * chances.iter().sum::<f32>();
        chances.iter_mut().filter(|chance| **chance < least).for_each(|chance| *chance = 0.0);
        let (sum, count) = (chances.iter().sum::<f32>(), chances.len() as f32);
        chances.iter_mut().for_each(|it| *it = if sum > 0.0 { *it / sum } else { 1.0 / count });
        chances
    }

    /// A first trick's plan as bytes, which compress well.
    #[cfg(feature = "train")]
    pub fn pack(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (node, slots) in stored(&self.tree) {
            let roots: Vec<_> = slots.map(|slot| roots(&self.chances(node, slot))).collect();
            for choice in 0..node.choices() {
                bytes.extend(roots.iter().map(|it| it[choice]));
            }
        }
        bytes
    }

    /// The first trick's plan that these bytes hold, if they are of the right length.
    pub fn unpack(payoffs: Payoffs, mut bytes: &[u8]) -> Option<Self> {
        let tree = Tree::opening(payoffs);
        let mut weights = vec![Lanes::ZERO; tree.size];
        let square = |root: u8| if root == REST { 0.0 } else { f32::from(root) * f32::from(root) };
        for (node, slots) in stored(&tree) {
            let count = slots.clone().count();
            let roots = bytes.split_off(..count * node.choices())?.chunks_exact(count);
            let mut rests = vec![STEPS * STEPS; count];
            for roots in roots.clone() {
                rests.iter_mut().zip(roots).for_each(|(rest, &root)| *rest -= square(root));
            }
            let planes = weights[node.numbers()].chunks_exact_mut(node.plane).map(numbers_mut);
            for (plane, roots) in planes.zip(roots) {
                slots.clone().enumerate().for_each(|(index, slot)| {
                    let root = roots[index];
                    plane[slot] = if root == REST { rests[index].max(0.0) } else { square(root) };
                });
            }
        }
        bytes.is_empty().then_some(Self { tree, weights })
    }
}

/// The chances at one place, as they are stored.
#[cfg(feature = "train")]
fn roots(chances: &[f32]) -> ArrayVec<u8, 4> {
    let mut roots: ArrayVec<_, 4> =
        chances.iter().map(|chance| (chance.sqrt() * STEPS).round() as u8).collect();
    roots.iter_mut().max().into_iter().for_each(|likeliest| *likeliest = REST);
    roots
}

/// The first trick's decisions, each with the places in its planes that are in use.
fn stored(tree: &Tree) -> impl Iterator<Item = (&Node, impl Iterator<Item = usize> + Clone)> {
    tree.nodes.iter().filter(|node| node.choices() > 1).map(|node| {
        let (rows, width, lanes) = match node.stage {
            Stage::Lead(_) => (COUNT[3], 1, 0..1),
            Stage::Follow(_) => (node.plane, LANES, lane_of(0)..lane_of(CLASSES)),
        };
        (node, lanes.flat_map(move |lane| (0..rows).map(move |row| row * width + lane)))
    })
}

/// A node's choices in its order, each as if it were certain.
fn choices(node: &Node, held: &[u8]) -> Mix {
    let mut choices = ArrayVec::<_, 4>::new();
    if let Kind::Turn { cards, .. } = node.kind {
        choices.extend(held.iter().map(|&class| PublicAction::Play(class)));
        choices.extend((cards > held.len()).then_some(PublicAction::Hide));
    } else {
        choices.extend([PublicAction::Fold, PublicAction::Accept]);
    }
    choices.extend(node.raise.map(|_| PublicAction::Raise));
    choices.into_iter().map(|choice| (choice, 1.0)).collect()
}

fn only(choice: PublicAction) -> Mix {
    Mix::from_iter([(choice, 1.0)])
}
