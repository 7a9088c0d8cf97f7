//! Follows a real hand through a plan's tree, and remembers the way.

use arrayvec::ArrayVec;

use super::last::offset;
use super::plan::{Place, Plan};
use super::tree::{Kind, Span, Stage};
use super::trick::{HIDDEN, lane_of};
use crate::classes::PublicAction::{self, Accept, Hide, Play, Raise};

/// The chance that a player makes a move that its plan never would.
const STRAY: f32 = 0.005;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub place: Place,
    /// At most four cards, four raises, and their answers.
    trail: ArrayVec<(Place, PublicAction), 12>,
}

impl Spot {
    pub fn start(plan: &Plan) -> Self {
        let place = Place { node: plan.tree.root(), lane: 0, led: None };
        Self { place, trail: ArrayVec::new() }
    }

    /// Follows steps from the start of a plan, until they or the plan end.
    pub fn along(plan: &Plan, steps: &mut impl Iterator<Item = PublicAction>) -> Self {
        let mut spot = Self::start(plan);
        while !spot.is_at_end(plan)
            && let Some(step) = steps.next()
        {
            spot.follow(plan, step);
        }
        spot
    }

    /// Whether the plan's last card is down.
    pub fn is_at_end(&self, plan: &Plan) -> bool {
        plan.tree.nodes[self.place.node].kind == Kind::Leaf
    }

    /// Whether the plan takes the next move to be an answer.
    pub fn is_answer(&self, plan: &Plan) -> bool {
        matches!(plan.tree.nodes[self.place.node].kind, Kind::Answer { .. })
    }

    /// Goes one step on. A raise that the tree leaves out is passed over, and so is its answer.
    pub fn follow(&mut self, plan: &Plan, mut step: PublicAction) {
        let nodes = &plan.tree.nodes;
        if let (Raise, Some(&(before, Accept))) = (step, self.trail.last())
            && nodes[before.node].player == nodes[self.place.node].player
        {
            // Accepting and then raising is raising back.
            self.trail.pop();
            self.place = before;
        }
        let (place, node) = (self.place, &nodes[self.place.node]);
        self.place = match (step, node.kind, node.raise) {
            (Raise, _, Some(node)) => Place { node, ..place },
            (Raise | Accept, Kind::Answer { accepted }, _) => {
                step = Accept;
                Place { node: accepted, ..place }
            }
            (Play(_) | Hide, Kind::Turn { next, .. }, _) => {
                let card = if let Play(class) = step { Some(class) } else { None };
                let lane = |card: Option<u8>| card.map_or(HIDDEN, |class| lane_of(class.into()));
                let (next, span) = (Place { node: next, ..place }, plan.tree.span);
                match node.stage {
                    Stage::Lead(1) => Place { led: card, ..next },
                    Stage::Lead(_) => Place { led: card, lane: lane(card), ..next },
                    // Two cards face down are taken for a tie of the weakest class.
                    Stage::Follow(_) if span == Span::AfterTie => {
                        Place { lane: lane(card.or(Some(0))), ..next }
                    }
                    Stage::Follow(_) => {
                        Place { lane: place.lane + offset(span, card.unwrap_or(0).into()), ..next }
                    }
                }
            }
            _ => return,
        };
        self.trail.push((place, step));
    }

    /// The chance that a player comes this way, if it started the plan with these classes. It may
    /// have strayed, so no way is ruled out.
    pub fn likelihood(&self, plan: &Plan, player: usize, start: &[u8]) -> f32 {
        let mut held: ArrayVec<u8, 3> = start.iter().copied().collect();
        let mut likelihood = 1.0;
        let acted = |(place, _): &&(Place, _)| plan.tree.nodes[place.node].player == player;
        for &(place, step) in self.trail.iter().filter(acted) {
            let mix = plan.mix(place, &held);
            let mut chance: f32 = mix.iter().filter(|it| it.0 == step).map(|it| it.1).sum();
            if matches!(step, Play(_) | Hide) {
                let class = if let Play(class) = step { class } else { held[0] };
                // It laid one particular card of the class.
                chance /= held.iter().filter(|&&other| other == class).count().max(1) as f32;
                held.iter().position(|&other| other == class).map(|place| held.remove(place));
            }
            likelihood *= chance + STRAY * (1.0 - chance);
        }
        likelihood
    }

    /// The two cards on the way to the end of a first trick.
    pub(super) fn first_trick(&self) -> [usize; 2] {
        let mut cards = self.trail.iter().filter_map(|&(_, step)| match step {
            Play(class) => Some(class),
            _ => None,
        });
        [(); 2].map(|()| cards.next().unwrap_or(0).into())
    }
}
