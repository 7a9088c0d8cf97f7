//! `mcts`: information set MCTS (ISMCTS; Cowling, Powley and Whitehouse, 2012). Each iteration uses
//! a new uniform determinization, so it infers nothing from raises, and does not bluff.

use folkplay_core::{Analysis, PlayerInfo, Rng, Seat, Side, Task};
use folkplay_search::{Position, Simulation, mcts};

use crate::side_of;

pub const INFO: PlayerInfo = PlayerInfo {
    name: "mcts",
    about: "Monte Carlo tree search over samples of the hidden cards",
    options: &[],
};

/// A hand as one seat knows it, with what is needed to deal and to value it.
pub trait Playable: Clone {
    type Action: Copy + Eq;

    fn first_due(&self) -> Option<Seat>;

    fn actions(&self, seat: Seat) -> impl IntoIterator<Item = Self::Action>;

    /// Whether a playout may choose it. Random calls and folds would drown what the cards say.
    fn is_plain(action: Self::Action) -> bool;

    fn act(&mut self, seat: Seat, action: Self::Action);

    /// Fills in the unknown cards.
    fn determinize(&mut self, rng: &mut Rng);

    /// A side's match equity, once nobody is due.
    fn equity(&self, side: Side) -> f64;
}

/// Searches for a seat that is due.
pub fn search<H: Playable, M: From<H::Action>>(
    hand: H,
    own: Seat,
    task: Task<'_, M>,
) -> Analysis<M> {
    let as_moves = |analysis: &Analysis<H::Action>| analysis.map(|&action| M::from(action));
    let Task { limits, watch, rng, report } = task;
    let report = |analysis: &Analysis<H::Action>| report(&as_moves(analysis));
    let root_actions = &hand.actions(own).into_iter().collect::<Vec<_>>();
    let root = Determinization { hand, own, root_actions, is_root: true };
    as_moves(&mcts(root, Task { limits, watch, rng, report: &report }))
}

#[derive(Clone)]
struct Determinization<'a, H: Playable> {
    hand: H,
    own: Seat,
    /// The searching seat's actions, as it knows them before determinization.
    root_actions: &'a [H::Action],
    is_root: bool,
}

impl<H: Playable> Determinization<'_, H> {
    /// At the root the searching seat acts, even if its partner would be asked first.
    fn actor(&self) -> Option<Seat> {
        if self.is_root { Some(self.own) } else { self.hand.first_due() }
    }
}

impl<H: Playable> Position for Determinization<'_, H> {
    type Move = H::Action;

    fn mover(&self) -> Side {
        side_of(self.actor().unwrap_or(self.own))
    }

    fn moves(&self, moves: &mut Vec<H::Action>) {
        if self.is_root {
            moves.extend(self.root_actions);
        } else if let Some(seat) = self.actor() {
            moves.extend(self.hand.actions(seat));
        }
    }

    fn play(&mut self, action: H::Action) {
        if let Some(seat) = self.actor() {
            self.hand.act(seat, action);
            self.is_root = false;
        }
    }
}

impl<H: Playable> Simulation for Determinization<'_, H> {
    const HAS_SECRETS: bool = true;
    const EXPLORATION: f32 = 0.4;

    fn sample(&mut self, rng: &mut Rng) {
        self.hand.determinize(rng);
    }

    fn value(&self, side: Side) -> f64 {
        self.hand.equity(side)
    }

    fn play_out(&mut self, rng: &mut Rng, moves: &mut Vec<H::Action>) {
        loop {
            moves.clear();
            self.moves(moves);
            moves.retain(|&action| H::is_plain(action));
            let Some(&action) = rng.pick(moves) else { return };
            self.play(action);
        }
    }
}
