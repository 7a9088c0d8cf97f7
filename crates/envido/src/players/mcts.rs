//! `mcts`: the [shared search](mcts), for these rules. Its deals fit the counts that were said.

use folkplay_cards::players::mcts::{self, Playable};
use folkplay_core::{Analysis, Player, PlayerKind, Rng, Seat, Side, Task};

use super::belief::Belief;
use super::equity::EquityTable;
use super::network::{ChosenNetwork, Network};
use crate::rules::{Action, Envido, Hand, Move, View};

pub const KIND: PlayerKind<Envido> =
    PlayerKind { info: mcts::INFO, build: |_, _, _| Ok(Box::new(Ismcts)) };

pub struct Ismcts;

impl Player<Envido> for Ismcts {
    fn think(&mut self, view: &View, mut task: Task<'_, Move>) -> Analysis<Move> {
        let (hand, own) = view.hand.as_ref().zip(view.seat).expect("a seat that is due has a hand");
        let (belief, network) =
            (&Belief::uniform(hand, &mut task.rng), Network::built_in(view.rules.seats()));
        mcts::search(Valued { hand: hand.clone(), belief, table: &network.equity }, own, task)
    }

    fn static_value(&self, view: &View) -> Option<f64> {
        ChosenNetwork::default().static_value(view)
    }
}

#[derive(Clone)]
struct Valued<'a> {
    hand: Hand,
    belief: &'a Belief<'a>,
    table: &'a EquityTable,
}

impl Playable for Valued<'_> {
    type Action = Action;

    fn first_due(&self) -> Option<Seat> {
        self.hand.first_due()
    }

    fn actions(&self, seat: Seat) -> impl IntoIterator<Item = Action> {
        self.hand.actions(seat)
    }

    fn is_plain(action: Action) -> bool {
        matches!(action, Action::Play(_) | Action::Accept | Action::Flor(_))
    }

    fn act(&mut self, seat: Seat, action: Action) {
        self.hand.act(seat, action);
    }

    fn determinize(&mut self, rng: &mut Rng) {
        self.hand = self.belief.sample(rng);
    }

    fn equity(&self, side: Side) -> f64 {
        let Hand { score, rules, mano, .. } = self.hand;
        self.table.of(side, score, rules.target, mano.other()).into()
    }
}
