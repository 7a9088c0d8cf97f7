//! What a player does for training data, and a game of it as data sets hold it.

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use crate::{Action, Analysis};

/// Some actions, each with its probability. Often there is only one.
pub type Policy = SmallVec<[(Action, f32); 2]>;

/// A player's move in self-play.
pub struct SelfPlayMove<M> {
    /// The move to play.
    pub mv: M,
    /// The mover's expected result and a probability for some moves, unless it did not search.
    pub search: Option<(f64, Vec<(M, f64)>)>,
    /// Whether the move was random, so that what follows says nothing of the search's value.
    pub is_exploratory: bool,
    /// The mover's result (1, 0.5 or 0), if playing on would teach little.
    pub adjudication: Option<f64>,
}

impl<M: Clone> SelfPlayMove<M> {
    /// A move that needs no search.
    pub fn forced(mv: M) -> Self {
        Self { mv, search: None, is_exploratory: false, adjudication: None }
    }

    /// A search's best move. The lines' probabilities are the policy, where they have any.
    pub fn searched(found: &Analysis<M>) -> Self {
        let mixed =
            found.lines.iter().filter_map(|line| Some((line.pv[0].clone(), line.probability?)));
        let mut policy: Vec<_> = mixed.collect();
        policy.extend(policy.is_empty().then(|| (found.best_move().clone(), 1.0)));
        Self {
            search: Some((found.best().value, policy)),
            ..Self::forced(found.best_move().clone())
        }
    }

    /// The same, with its moves in another form.
    pub fn map<N>(self, convert: impl Fn(M) -> N) -> SelfPlayMove<N> {
        let Self { mv, search, is_exploratory, adjudication } = self;
        let policy = |policy: Vec<(M, f64)>| {
            policy.into_iter().map(|(mv, share)| (convert(mv), share)).collect()
        };
        let search = search.map(|(value, shares)| (value, policy(shares)));
        SelfPlayMove { mv: convert(mv), search, is_exploratory, adjudication }
    }

    /// Plays another move in its place, if one is given.
    #[must_use]
    pub fn exploring(self, other: Option<M>) -> Self
    where
        M: PartialEq,
    {
        match other.filter(|other| *other != self.mv) {
            Some(mv) => Self { mv, is_exploratory: true, ..self },
            None => self,
        }
    }
}

/// A whole game. The fields of this and the types below are a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SelfPlayGame {
    /// The start, unless it is the usual one.
    pub position: Option<String>,
    /// Each is by the first seat due, or is a deal.
    pub plies: Vec<SelfPlayPly>,
    /// The side that won, from 1, or 0 for a draw.
    pub winner: u8,
    /// Whether it was cut short, so that the winner is the search's judgement.
    pub is_adjudicated: bool,
}

/// A move, and the search of the position before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct SelfPlayPly {
    pub mv: StoredMove,
    pub is_exploratory: bool,
    /// None for a deal, an opening move or a forced one.
    pub search: Option<StoredSearch>,
}

/// A move in a data set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StoredMove {
    /// By its number.
    Action(Action),
    /// In the game's notation, where no number stands for just this move.
    Text(String),
}

/// A search's value and policy, in 65,535ths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredSearch {
    value: u16,
    /// Empty where the move played has all of the probability.
    policy: Vec<(Action, u16)>,
}

fn to_stored(share: f64) -> u16 {
    (share * f64::from(u16::MAX)).round() as u16
}

fn from_stored(number: u16) -> f32 {
    f32::from(number) / f32::from(u16::MAX)
}

impl SelfPlayPly {
    /// A move with no search.
    pub fn new(mv: StoredMove) -> Self {
        Self { mv, is_exploratory: false, search: None }
    }

    /// The same move, with this value and policy.
    #[must_use]
    pub fn with_search(self, value: f64, policy: impl IntoIterator<Item = (Action, f64)>) -> Self {
        let stored = policy.into_iter().map(|(action, share)| (action, to_stored(share)));
        let mut policy: Vec<_> = stored.filter(|&(_, share)| share > 0).collect();
        if matches!(policy[..], [(only, _)] if self.mv == StoredMove::Action(only)) {
            policy.clear();
        }
        Self { search: Some(StoredSearch { value: to_stored(value), policy }), ..self }
    }

    /// The search's expected result for the mover.
    pub fn value(&self) -> Option<f32> {
        self.search.as_ref().map(|search| from_stored(search.value))
    }

    /// The search's probability of each action that has one.
    pub fn policy(&self) -> Policy {
        match (&self.search, &self.mv) {
            (Some(search), &StoredMove::Action(played)) if search.policy.is_empty() => {
                smallvec![(played, 1.0)]
            }
            (Some(search), _) => {
                search.policy.iter().map(|&(action, it)| (action, from_stored(it))).collect()
            }
            (None, _) => Policy::new(),
        }
    }
}
