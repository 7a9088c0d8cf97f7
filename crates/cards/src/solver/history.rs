//! The public actions of a real hand, as a path through a strategy's tree.

use arrayvec::ArrayVec;

use super::classes::PublicAction::{self, Accept, Hide, Play, Raise};
use super::last_trick::offset;
use super::strategy::Strategy;
use super::tree::{NodeKind, PublicTree, Span, Stage};
use super::trick::{HIDDEN, lane_of};

/// The probability floor for an action that the strategy never takes, so that no range is empty.
const DEVIATION: f32 = 0.005;

/// What both players know: a node, and the cards on the table as a lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PublicState {
    pub node: usize,
    pub lane: usize,
    /// The last card that led a trick, unless it is face down.
    pub led: Option<u8>,
}

impl PublicState {
    pub fn root(tree: &PublicTree) -> Self {
        Self { node: tree.root(), lane: 0, led: None }
    }

    /// After a card of this class or one face down, which leads to node `next`.
    #[inline]
    #[must_use]
    pub fn after_card(self, tree: &PublicTree, card: Option<u8>, next: usize) -> Self {
        let lane = |card: Option<u8>| card.map_or(HIDDEN, |class| lane_of(class.into()));
        let next = Self { node: next, ..self };
        let in_lane = |lane| Self { lane, ..next };
        match tree.nodes[self.node].stage {
            Stage::Lead(1) => Self { led: card, ..next },
            Stage::Lead(_) => Self { led: card, lane: lane(card), ..next },
            // Two cards face down are taken for a tie of the weakest class.
            Stage::Follow(_) if tree.span == Span::AfterTie => in_lane(lane(card.or(Some(0)))),
            Stage::Follow(_) => in_lane(self.lane + offset(tree.span, card.unwrap_or(0).into())),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PublicHistory {
    pub state: PublicState,
    /// At most four cards, four raises, and their answers.
    path: ArrayVec<(PublicState, PublicAction), 12>,
}

impl PublicHistory {
    pub fn start(strategy: &Strategy) -> Self {
        Self { state: PublicState::root(&strategy.tree), path: ArrayVec::new() }
    }

    /// Takes actions from the root, until they or the tree end.
    pub fn replay(strategy: &Strategy, actions: &mut impl Iterator<Item = PublicAction>) -> Self {
        let mut history = Self::start(strategy);
        while !history.is_at_end(strategy)
            && let Some(action) = actions.next()
        {
            history.push(strategy, action);
        }
        history
    }

    /// Whether the tree's last card has been played.
    pub fn is_at_end(&self, strategy: &Strategy) -> bool {
        strategy.tree.nodes[self.state.node].kind == NodeKind::Leaf
    }

    /// Whether the tree expects an answer to a raise or to a mão de 11 here.
    pub fn is_answer(&self, strategy: &Strategy) -> bool {
        matches!(strategy.tree.nodes[self.state.node].kind, NodeKind::Answer { .. })
    }

    /// Takes one action. A raise that the tree leaves out is skipped, and so is its answer.
    pub fn push(&mut self, strategy: &Strategy, mut action: PublicAction) {
        let nodes = &strategy.tree.nodes;
        if let (Raise, Some(&(before, Accept))) = (action, self.path.last())
            && nodes[before.node].player == nodes[self.state.node].player
        {
            // Accepting and then raising is raising back.
            self.path.pop();
            self.state = before;
        }
        let (state, node) = (self.state, &nodes[self.state.node]);
        self.state = match (action, node.kind, node.raise) {
            (Raise, _, Some(node)) => PublicState { node, ..state },
            (Raise | Accept, NodeKind::Answer { accepted }, _) => {
                action = Accept;
                PublicState { node: accepted, ..state }
            }
            (Play(class), NodeKind::Card { next, .. }, _) => {
                state.after_card(&strategy.tree, Some(class), next)
            }
            (Hide, NodeKind::Card { next, .. }, _) => state.after_card(&strategy.tree, None, next),
            _ => return,
        };
        self.path.push((state, action));
    }

    /// The reach probability of a player who held the classes `start` at the root.
    pub fn reach(&self, strategy: &Strategy, player: usize, start: &[u8]) -> f32 {
        let mut held: ArrayVec<u8, 3> = start.iter().copied().collect();
        let mut reach = 1.0;
        let acts = |state: PublicState| strategy.tree.nodes[state.node].player == player;
        for &(state, action) in self.path.iter().filter(|it| acts(it.0)) {
            let probs = strategy.action_probs(state, &held);
            let mut prob: f32 = probs.iter().filter(|it| it.0 == action).map(|it| it.1).sum();
            if matches!(action, Play(_) | Hide) {
                let class = if let Play(class) = action { class } else { held[0] };
                // It played one particular card of the class.
                prob /= held.iter().filter(|&&other| other == class).count().max(1) as f32;
                held.iter().position(|&other| other == class).map(|at| held.remove(at));
            }
            reach *= prob + DEVIATION * (1.0 - prob);
        }
        reach
    }

    /// The classes played in the first trick: the leader's, then the follower's.
    pub fn first_trick(&self) -> [usize; 2] {
        let mut cards = self.path.iter().filter_map(|&(_, action)| match action {
            Play(class) => Some(class),
            _ => None,
        });
        [(); 2].map(|()| cards.next().unwrap_or(0).into())
    }
}
