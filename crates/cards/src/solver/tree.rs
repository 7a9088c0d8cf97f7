//! The public tree of a hand's betting. Cards make no branches here: a node stands for one decision
//! with any cards on the table, and its lanes tell those apart.
//!
//! A raise that follows the seat's own acceptance is left out, as it is the same as raising back. A
//! *needless* raise, where the present stake already gives the raiser the match, is never played.

use super::holdings::count;
use super::lanes::LANES;
use super::last_trick::offset;
use super::payoffs::Payoffs;

/// Who plays the next card. Player 0 leads a tree's first trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The leader, while both hold so many cards.
    Lead(usize),
    /// The other, who still holds so many.
    Follow(usize),
}

/// Which tricks a tree covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    First,
    /// The second and third, after player 0 took the first.
    AfterWin,
    AfterTie,
}

/// Where the betting stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bet {
    /// The raises that have been accepted.
    pub raises: usize,
    pub last_raiser: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// The actions are the cards from the weakest, then in Brazil's second lead the weaker card
    /// face down, then any raise. `cards` counts all but the raise.
    Card { cards: usize, next: usize },
    /// The actions are to fold, to accept, and any raise.
    Answer { accepted: usize },
    /// The tree's last card is down.
    Leaf,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub stage: Stage,
    pub player: usize,
    pub bet: Bet,
    pub kind: NodeKind,
    pub raise: Option<usize>,
    /// Where it starts in a strategy, which has a plane of `plane` vectors for each action.
    pub at: usize,
    pub plane: usize,
}

impl Node {
    pub fn action_count(&self) -> usize {
        let others = match self.kind {
            NodeKind::Card { cards, .. } => cards,
            NodeKind::Answer { .. } => 2,
            NodeKind::Leaf => 0,
        };
        others + usize::from(self.raise.is_some())
    }

    /// Its part of a strategy. A node with nothing to choose has none.
    pub fn slice(&self) -> std::ops::Range<usize> {
        let actions = self.action_count();
        self.at..self.at + if actions > 1 { actions * self.plane } else { 0 }
    }
}

/// Action abstraction: how much of a subgame's betting is in its tree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Betting {
    Full,
    /// For values only. Before the last card there are at most `more` further raises, and none just
    /// after the seat's own card, since raising before that card would reveal less.
    Capped {
        more: usize,
    },
}

#[derive(Clone)]
pub struct PublicTree {
    pub span: Span,
    /// The most raises before the last card, unless the betting is in full.
    cap: Option<usize>,
    pub payoffs: Payoffs,
    /// Children come before their parent, so the root is last.
    pub nodes: Vec<Node>,
    /// The vectors in a strategy.
    pub size: usize,
    /// How many of those, from the start, have regrets. The rest are the showdown's.
    pub regret_size: usize,
}

impl Span {
    /// Who leads the last trick.
    pub fn last_leader(self) -> usize {
        usize::from(self == Self::AfterWin)
    }

    /// The vectors that a row of the last trick takes: a lane for each way to get there.
    pub fn last_width(self, classes: usize) -> usize {
        // A whole vector is read from the last offset.
        (offset(self, classes - 1) + LANES).div_ceil(LANES)
    }
}

impl PublicTree {
    /// The first trick, with any mão de 11 before it.
    pub fn first_trick(payoffs: Payoffs) -> Self {
        let mut tree = Self::empty(Span::First, None, payoffs);
        let (stage, bet) = (Stage::Lead(3), Bet { raises: 0, last_raiser: None });
        match payoffs.on_eleven() {
            Some(player) => tree.answer(stage, player, bet),
            None => tree.turn(stage, bet, true),
        };
        tree.laid_out()
    }

    /// The second and third tricks.
    pub fn subgame(span: Span, betting: Betting, payoffs: Payoffs, bet: Bet) -> Self {
        let cap =
            if let Betting::Capped { more } = betting { Some(bet.raises + more) } else { None };
        let mut tree = Self::empty(span, cap, payoffs);
        tree.turn(Stage::Lead(2), bet, true);
        tree.laid_out()
    }

    pub fn classes(&self) -> usize {
        self.payoffs.variant.classes
    }

    /// The vectors in a player's range.
    pub fn plane(&self, stage: Stage, player: usize) -> usize {
        let classes = self.classes();
        match stage {
            Stage::Lead(1) | Stage::Follow(1) => classes * self.span.last_width(classes),
            Stage::Lead(held) => count(classes, held).div_ceil(LANES),
            Stage::Follow(held) => count(classes, held - 1 + player),
        }
    }

    pub fn root(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Whether the node has a raise only so that the tree has an answer to it.
    pub fn has_needless_raise(&self, node: &Node) -> bool {
        let asked = node.raise.map(|answer| self.nodes[answer].bet);
        asked.is_some_and(|bet| self.payoffs.is_raise_needless(node.player, bet.raises))
    }

    /// Whether an equal last card wins for the seat that led it.
    pub fn last_leader_wins_ties(&self) -> bool {
        self.span == Span::AfterTie && self.payoffs.variant.has_envido
    }

    fn empty(span: Span, cap: Option<usize>, payoffs: Payoffs) -> Self {
        Self { span, cap, payoffs, nodes: Vec::new(), size: 0, regret_size: 0 }
    }

    fn on_turn(&self, stage: Stage) -> usize {
        match stage {
            Stage::Lead(1) => self.span.last_leader(),
            Stage::Follow(1) => 1 - self.span.last_leader(),
            Stage::Lead(_) => 0,
            Stage::Follow(_) => 1,
        }
    }

    fn turn(&mut self, stage: Stage, bet: Bet, may_raise: bool) -> usize {
        let (cards, next) = match stage {
            Stage::Lead(held) => {
                let may_hide = held == 2 && !self.payoffs.variant.has_envido;
                (held + usize::from(may_hide), self.turn(Stage::Follow(held), bet, true))
            }
            Stage::Follow(2) => (2, self.turn(Stage::Lead(1), bet, true)),
            Stage::Follow(held) => (held, self.add(stage, 0, bet, NodeKind::Leaf, None)),
        };
        let player = self.on_turn(stage);
        let raise = if may_raise { self.raise(stage, player, bet) } else { None };
        self.add(stage, player, bet, NodeKind::Card { cards, next }, raise)
    }

    fn raise(&mut self, stage: Stage, player: usize, bet: Bet) -> Option<usize> {
        let is_allowed = self.cap.is_none_or(|cap| match stage {
            Stage::Follow(1) => true,
            Stage::Lead(1) if self.span == Span::AfterWin => false,
            _ => bet.raises < cap,
        });
        let is_worth_asking = is_allowed
            && bet.last_raiser != Some(player)
            && self.payoffs.has_raise(player, bet.raises);
        let asked = Bet { last_raiser: Some(player), ..bet };
        is_worth_asking.then(|| self.answer(stage, 1 - player, asked))
    }

    fn answer(&mut self, stage: Stage, player: usize, bet: Bet) -> usize {
        let raised = Bet { raises: bet.raises + 1, ..bet };
        let accepted = self.turn(stage, raised, false);
        // With the last card led, the asker knows who wins, so raising back gains nothing.
        let raise =
            if stage == Stage::Follow(1) { None } else { self.raise(stage, player, raised) };
        self.add(stage, player, bet, NodeKind::Answer { accepted }, raise)
    }

    fn add(
        &mut self,
        stage: Stage,
        player: usize,
        bet: Bet,
        kind: NodeKind,
        raise: Option<usize>,
    ) -> usize {
        let plane = self.plane(stage, player);
        self.nodes.push(Node { stage, player, bet, kind, raise, at: 0, plane });
        self.root()
    }

    fn laid_out(mut self) -> Self {
        for by_formula in [false, true] {
            self.regret_size = self.size;
            let is_next = |node: &&mut Node| (node.stage == Stage::Follow(1)) == by_formula;
            for node in self.nodes.iter_mut().rev().filter(is_next) {
                node.at = self.size;
                self.size = node.slice().end;
            }
        }
        self
    }
}
