//! The public tree of the envido's betting, and a strategy for it.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use folkplay_core::Seat;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::rules::{Action, Call, Contest, SUIT_BONUS};

/// The counts that there are: 0 to 7, and 20 to 33.
pub const COUNTS: usize = 22;
const COUNTS_WITHOUT_A_PAIR: u8 = 8;

/// A number for each count, in rising order.
pub type ByCount = [f64; COUNTS];

pub fn row_of(count: u8) -> usize {
    count.checked_sub(SUIT_BONUS).map_or(count, |pips| COUNTS_WITHOUT_A_PAIR + pips).into()
}

#[cfg(feature = "train")]
pub fn count_in(row: usize) -> u8 {
    let row = row as u8;
    row.checked_sub(COUNTS_WITHOUT_A_PAIR).map_or(row, |pips| SUIT_BONUS + pips)
}

/// A contest's caller is a player here, not a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// This player may open. Each has one chance, the mano first.
    Opening(usize),
    Answering(Contest),
    Unopened,
    Refused(Contest),
    Accepted(Contest),
}

pub struct Node {
    /// What leads here. `None` is to go on with the tricks instead of opening.
    pub action: Option<Action>,
    pub state: State,
    pub children: ArrayVec<usize, 5>,
}

/// A parent comes before its children, so the root is first.
pub static TREE: LazyLock<Vec<Node>> = LazyLock::new(|| {
    fn add(tree: &mut Vec<Node>, action: Option<Action>, state: State) -> usize {
        let id = tree.len();
        tree.push(Node { action, state, children: ArrayVec::new() });
        let children = state.branches().into_iter().map(|(action, next)| add(tree, action, next));
        tree[id].children = children.collect();
        id
    }
    let mut tree = Vec::new();
    add(&mut tree, None, State::Opening(0));
    tree
});

impl State {
    /// Who is due, unless the betting is over.
    #[cfg(feature = "train")]
    pub fn player(self) -> Option<usize> {
        match self {
            Self::Opening(player) => Some(player),
            Self::Answering(contest) => Some(contest.caller.other().index()),
            Self::Unopened | Self::Refused(_) | Self::Accepted(_) => None,
        }
    }

    fn branches(self) -> Vec<(Option<Action>, Self)> {
        let called =
            |contest: Contest| (Some(Action::Call(contest.call)), Self::Answering(contest));
        match self {
            Self::Opening(player) => {
                let passed = if player == 0 { Self::Opening(1) } else { Self::Unopened };
                let open = |call| called(Contest::open(call, Seat::from_index(player)));
                [(None, passed)].into_iter().chain(Call::OPENING.map(open)).collect()
            }
            Self::Answering(contest) => {
                let raise = |&call| called(contest.raised(call, contest.caller.other()));
                let fold = (Some(Action::Fold), Self::Refused(contest));
                let accept = (Some(Action::Accept), Self::Accepted(contest));
                [fold, accept].into_iter().chain(contest.higher().iter().map(raise)).collect()
            }
            Self::Unopened | Self::Refused(_) | Self::Accepted(_) => Vec::new(),
        }
    }

    /// The score once the betting has ended here, if `best` has the best count.
    #[cfg(feature = "train")]
    pub fn score_after(self, lacking: [u8; 2], best: usize) -> [u8; 2] {
        let (winner, points) = match self {
            Self::Refused(contest) => (contest.caller.index(), contest.forfeit),
            Self::Accepted(it) if it.call.is_for_the_rest() => (best, lacking[0].min(lacking[1])),
            Self::Accepted(contest) => (best, contest.points),
            _ => (best, 0),
        };
        super::after_scoring(lacking, winner, points)
    }
}

/// For each node: how often its parent's player goes there, by that player's count.
pub struct ContestStrategy(Vec<ByCount>);

impl ContestStrategy {
    /// From weights that are not normalised.
    pub fn new(mut weights: Vec<ByCount>) -> Self {
        for (node, row) in TREE.iter().flat_map(|node| (0..COUNTS).map(move |row| (node, row))) {
            let sum: f64 = node.children.iter().map(|&child| weights[child][row]).sum();
            let even = 1.0 / node.children.len() as f64;
            for &child in &node.children {
                weights[child][row] = if sum > 0.0 { weights[child][row] / sum } else { even };
            }
        }
        Self(weights)
    }

    pub fn probs_of(&self, node: usize) -> &ByCount {
        &self.0[node]
    }

    pub fn action_probs(&self, state: State, count: u8) -> Vec<(Option<Action>, f64)> {
        let children = TREE.iter().filter(|it| it.state == state).flat_map(|it| &it.children);
        children.map(|&child| (TREE[child].action, self.probs_of(child)[row_of(count)])).collect()
    }

    /// Deflated bytes. Each is a probability's square root, so that rare bluffs keep precision.
    #[cfg(feature = "train")]
    pub fn encode(&self) -> Vec<u8> {
        const STEPS: f64 = 100.0;
        /// Thresholding: a probability below this is left over from early iterations.
        const NEGLIGIBLE: f64 = 0.002;
        let root = |&prob: &f64| if prob < NEGLIGIBLE { 0.0 } else { STEPS * prob.sqrt() };
        let roots: Vec<_> = self.0.as_flattened().iter().map(|it| root(it).round() as u8).collect();
        miniz_oxide::deflate::compress_to_vec(&roots, 9)
    }

    pub fn decode(packed: &[u8]) -> Option<Self> {
        let length = TREE.len() * COUNTS;
        let roots = decompress_to_vec_with_limit(packed, length).ok()?;
        let squares = |roots: &[u8; COUNTS]| roots.map(|root| f64::from(root) * f64::from(root));
        (roots.len() == length)
            .then(|| Self::new(roots.as_chunks().0.iter().map(squares).collect()))
    }
}
