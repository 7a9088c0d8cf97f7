//! Follows a real hand through a plan's tree, and remembers the way.

use arrayvec::ArrayVec;

use super::ending::FirstTrick;
use super::last::offset;
use super::plan::{Choice, Plan};
use super::tree::{Kind, Span, Stage};
use super::trick::{HIDDEN, lane_of};

/// The chance that a player makes a move that its plan never would.
const STRAY: f32 = 0.005;

/// A move as everyone sees it. A fold ends the hand, so it is never followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// A class, or `None` face down.
    Card(Option<u8>),
    Raise,
    Accept,
}

/// A node, and the cards on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    node: u16,
    lane: u8,
    /// The last card that led a trick, unless it is face down.
    pub(super) led: Option<u8>,
}

impl Place {
    pub(super) fn node(self) -> usize {
        self.node.into()
    }

    pub(super) fn lane(self) -> usize {
        self.lane.into()
    }

    fn at(self, node: usize) -> Self {
        Self { node: node as u16, ..self }
    }

    fn in_lane(self, lane: usize) -> Self {
        Self { lane: lane as u8, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub place: Place,
    /// At most four cards, four raises, and their answers.
    trail: ArrayVec<(Place, Step), 12>,
}

impl Spot {
    pub fn start(plan: &Plan) -> Self {
        Self {
            place: Place { node: 0, lane: 0, led: None }.at(plan.tree.root()),
            trail: ArrayVec::new(),
        }
    }

    /// Follows steps from the start of a plan, until they or the plan end.
    pub fn along(plan: &Plan, steps: &mut impl Iterator<Item = Step>) -> Self {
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
        plan.tree.nodes[self.place.node()].kind == Kind::Leaf
    }

    /// Whether the plan takes the next move to be an answer.
    pub fn is_answer(&self, plan: &Plan) -> bool {
        matches!(plan.tree.nodes[self.place.node()].kind, Kind::Answer { .. })
    }

    /// Goes one step on. A raise that the tree leaves out is passed over, and so is its answer.
    pub fn follow(&mut self, plan: &Plan, mut step: Step) {
        let nodes = &plan.tree.nodes;
        if let (Step::Raise, Some(&(before, Step::Accept))) = (step, self.trail.last())
            && nodes[before.node()].player == nodes[self.place.node()].player
        {
            // Accepting and then raising is raising back.
            self.trail.pop();
            self.place = before;
        }
        let (place, node) = (self.place, &nodes[self.place.node()]);
        self.place = match (step, node.kind, node.raise) {
            (Step::Raise, _, Some(node)) => place.at(node),
            (Step::Raise | Step::Accept, Kind::Answer { accepted }, _) => {
                step = Step::Accept;
                place.at(accepted)
            }
            (Step::Card(card), Kind::Turn { next, .. }, _) => {
                let lane = |card: Option<u8>| card.map_or(HIDDEN, |class| lane_of(class.into()));
                let (next, span) = (place.at(next), plan.tree.span);
                match node.stage {
                    Stage::Lead(1) => Place { led: card, ..next },
                    Stage::Lead(_) => Place { led: card, ..next.in_lane(lane(card)) },
                    // Two cards face down are taken for a tie of the weakest class.
                    Stage::Follow(_) if span == Span::AfterTie => {
                        next.in_lane(lane(card.or(Some(0))))
                    }
                    Stage::Follow(_) => {
                        next.in_lane(place.lane() + offset(span, card.unwrap_or(0).into()))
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
        for &(place, step) in
            self.trail.iter().filter(|it| plan.tree.nodes[it.0.node()].player == player)
        {
            let choice = match step {
                Step::Card(Some(class)) => Choice::Play(class),
                Step::Card(None) => Choice::Hide(held[0]),
                Step::Raise => Choice::Raise,
                Step::Accept => Choice::Accept,
            };
            let mix = plan.mix(place, &held);
            let mut chance: f32 = mix.iter().filter(|it| it.0 == choice).map(|it| it.1).sum();
            if let Choice::Play(class) | Choice::Hide(class) = choice {
                // It laid one particular card of the class.
                chance /= held.iter().filter(|&&other| other == class).count().max(1) as f32;
                held.iter().position(|&other| other == class).map(|place| held.remove(place));
            }
            likelihood *= chance + STRAY * (1.0 - chance);
        }
        likelihood
    }

    /// The two cards on the way to the end of a first trick.
    pub(super) fn first_trick(&self) -> FirstTrick {
        let mut cards = self.trail.iter().filter_map(|&(_, step)| match step {
            Step::Card(class) => class,
            _ => None,
        });
        FirstTrick([(); 2].map(|()| cards.next().unwrap_or(0).into()))
    }
}
