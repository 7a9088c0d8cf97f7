//! `mcts`: the [shared search](mcts), for these rules.

use folkplay_cards::players::mcts::{self, Playable};
use folkplay_core::{Analysis, Player, PlayerKind, Rng, Seat, Side, Task};

use super::equity::EquityTable;
use crate::rules::{Action, Hand, Move, Truco, View};

pub const KIND: PlayerKind<Truco> =
    PlayerKind { info: mcts::INFO, build: |_, _, _| Ok(Box::new(Ismcts)) };

pub struct Ismcts;

impl Player<Truco> for Ismcts {
    fn think(&mut self, view: &View, task: Task<'_, Move>) -> Analysis<Move> {
        let (hand, own) = view.hand.clone().zip(view.seat).expect("a seat that is due has a hand");
        mcts::search(Valued { hand, equity: &EquityTable::new(view.rules.mode) }, own, task)
    }

    fn static_value(&self, view: &View) -> Option<f64> {
        Some(EquityTable::new(view.rules.mode).of(view.score))
    }
}

#[derive(Clone)]
struct Valued<'a> {
    hand: Hand,
    equity: &'a EquityTable,
}

impl Playable for Valued<'_> {
    type Action = Action;

    fn first_due(&self) -> Option<Seat> {
        self.hand.due().first().copied()
    }

    fn actions(&self, seat: Seat) -> impl IntoIterator<Item = Action> {
        self.hand.actions(seat)
    }

    fn is_plain(action: Action) -> bool {
        !matches!(action, Action::Raise | Action::Fold | Action::Hide(_))
    }

    fn act(&mut self, seat: Seat, action: Action) {
        self.hand.act(seat, action);
    }

    fn determinize(&mut self, rng: &mut Rng) {
        self.hand.determinize(rng);
    }

    fn equity(&self, side: Side) -> f64 {
        let mut score = self.hand.score_now();
        score.rotate_left(side.index());
        self.equity.of(score)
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
