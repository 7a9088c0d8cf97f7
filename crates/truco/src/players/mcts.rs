//! `mcts`: information set MCTS (ISMCTS; Cowling, Powley and Whitehouse, 2012). Each iteration uses
//! a new uniform determinization, so it infers nothing from raises, and does not bluff.

use folkplay_core::{Analysis, Player, PlayerInfo, PlayerKind, Rng, Seat, Side, Task};
use folkplay_search::{Position, Simulation, mcts};

use super::equity::EquityTable;
use crate::rules::{Action, Hand, Move, Truco, View, side_of};

pub const KIND: PlayerKind<Truco> = PlayerKind {
    info: PlayerInfo {
        name: "mcts",
        about: "Monte Carlo tree search over samples of the hidden cards",
        options: &[],
    },
    build: |_, _, _| Ok(Box::new(Ismcts)),
};

pub struct Ismcts;

impl Player<Truco> for Ismcts {
    fn think(&mut self, view: &View, task: Task<'_, Move>) -> Analysis<Move> {
        let (hand, own) = view.hand.clone().zip(view.seat).expect("a seat that is due has a hand");
        let as_moves = |analysis: &Analysis<Action>| analysis.map(|&action| Move::Act(action));
        let Task { limits, watch, rng, report } = task;
        let report = |analysis: &Analysis<Action>| report(&as_moves(analysis));
        let root = Determinization {
            root_actions: &hand.actions(own),
            hand,
            own,
            is_root: true,
            equity: &EquityTable::new(view.rules.mode),
        };
        as_moves(&mcts(root, Task { limits, watch, rng, report: &report }))
    }

    fn static_value(&self, view: &View) -> Option<f64> {
        Some(EquityTable::new(view.rules.mode).of(view.score))
    }
}

#[derive(Clone)]
struct Determinization<'a> {
    hand: Hand,
    own: Seat,
    /// The searching seat's actions, as it knows them before determinization.
    root_actions: &'a [Action],
    is_root: bool,
    equity: &'a EquityTable,
}

impl Determinization<'_> {
    /// At the root the searching seat acts, even if its partner would be asked first.
    fn actor(&self) -> Option<Seat> {
        if self.is_root { Some(self.own) } else { self.hand.due().first().copied() }
    }
}

impl Position for Determinization<'_> {
    type Move = Action;

    fn mover(&self) -> Side {
        side_of(self.actor().unwrap_or(self.own))
    }

    fn moves(&self, moves: &mut Vec<Action>) {
        if self.is_root {
            moves.extend(self.root_actions);
        } else if let Some(seat) = self.actor() {
            moves.extend(self.hand.actions(seat));
        }
    }

    fn play(&mut self, action: Action) {
        if let Some(seat) = self.actor() {
            self.hand.act(seat, action);
            self.is_root = false;
        }
    }
}

impl Simulation for Determinization<'_> {
    const HAS_SECRETS: bool = true;
    const EXPLORATION: f32 = 0.4;

    fn sample(&mut self, rng: &mut Rng) {
        self.hand.determinize(rng);
    }

    fn value(&self, side: Side) -> f64 {
        let mut score = self.hand.score_now();
        score.rotate_left(side.index());
        self.equity.of(score)
    }

    /// Random raises and folds would drown what the cards say, so a playout only accepts and plays.
    fn play_out(&mut self, rng: &mut Rng, moves: &mut Vec<Action>) {
        loop {
            moves.clear();
            self.moves(moves);
            moves
                .retain(|action| !matches!(action, Action::Raise | Action::Fold | Action::Hide(_)));
            let Some(&action) = rng.pick(moves) else { return };
            self.play(action);
        }
    }
}

#[cfg(test)]
mod tests {
    use folkplay_core::{Limits, Stopwatch};

    use super::*;
    use crate::testing::view;

    fn think(moves: &str) -> Analysis<String> {
        let (view, watch) = (view("truco", "0-0/1", moves), Stopwatch::start());
        let task = Task::new(Limits { lines: 9, ..Limits::nodes(5_000) }, &watch, Rng::new(1));
        Ismcts.think(&view, task).map(ToString::to_string)
    }

    #[test]
    fn it_folds_a_lost_hand_and_never_a_won_one() {
        assert_eq!(think("deal:Qe:?,?,?:4o,4e,4c 3p 4o raise").best_move(), "fold");
        assert_ne!(think("deal:Qe:?,?,?:Jp,Jc,Je raise").best_move(), "fold");
    }

    #[test]
    fn cards_that_it_has_not_seen_change_nothing() {
        let unknown = think("deal:Qe:?,?,?:6p,Kc,2e 3o 6p ?-down");
        assert_eq!(think("deal:Qe:Jp,Je,3o:6p,Kc,2e 3o 6p Jp-down"), unknown);
        assert_eq!(think("deal:Qe:4o,3o,5c:6p,Kc,2e 3o 6p 5c-down"), unknown);
    }
}
