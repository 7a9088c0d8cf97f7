//! The policy network with its equity table, its file, and rollouts by it.

use std::sync::OnceLock;

use folkplay_cards::players::network::{self, WEIGHTS, draw, forced, read_numbers, slot_probs};
use folkplay_cards::side_of;
use folkplay_core::{Error, Host, Result, Rng, Seat, Side, Spec, trained};
use folkplay_lab::{Description, FileHeader};
use folkplay_nn::layers::sigmoid;

use super::decision::{Decision, SLOTS};
use super::equity::{EquityTable, TERMS};
use super::features;
use super::state::HandState;
use crate::rules::{Action, MAX_TARGET, Rules, View};

/// A logit for each slot, and then one for hand strength.
pub const OUTPUTS: usize = SLOTS + 1;

pub const HEADER: FileHeader = FileHeader { format: "envido policy", version: 1 };

pub type Weights<'a> = network::Weights<'a, OUTPUTS>;

pub struct Network<'a> {
    pub weights: Weights<'a>,
    pub equity: EquityTable,
}

pub fn built_in_file(seats: usize) -> &'static [u8] {
    match seats {
        2 => trained!("envido", "policy-2.bin"),
        4 => trained!("envido", "policy-4.bin"),
        _ => trained!("envido", "policy-6.bin"),
    }
}

/// A file's width and numbers: those of the network, and then the equity's terms.
pub fn read_file(seats: usize, file: &[u8]) -> Result<(usize, Vec<f32>)> {
    let (description, bytes) =
        Description::decode(&HEADER, file, |_, _| unreachable!("version 1 is the first"))?;
    let (width, numbers) = read_numbers(&description, &bytes)?;
    match numbers.len() == Weights::length(features::count(seats), width) + TERMS {
        true => Ok((width, numbers)),
        false => Err(Error::syntax(format!("it is not a network for {seats} seats"))),
    }
}

impl Network<'static> {
    pub fn built_in(seats: usize) -> &'static Self {
        static NETWORKS: [OnceLock<Network<'static>>; 3] = [const { OnceLock::new() }; 3];
        let read = || Self::read(seats, MAX_TARGET, built_in_file(seats));
        NETWORKS[seats / 2 - 1].get_or_init(|| read().expect("the built-in file is whole"))
    }

    fn read(seats: usize, target: u8, file: &[u8]) -> Result<Self> {
        let (width, mut numbers) = read_file(seats, file)?;
        let equity = EquityTable::new(&numbers.split_off(numbers.len() - TERMS), target);
        Ok(Self { weights: Weights { width, numbers: numbers.into() }, equity })
    }
}

/// The network that a player's options name, or else the built-in one.
#[derive(Default)]
pub struct ChosenNetwork(Option<Network<'static>>);

impl ChosenNetwork {
    pub fn new(spec: &Spec, game: &Spec, host: &dyn Host) -> Result<Self> {
        let rules = Rules::from_spec(game)?;
        spec.file(&WEIGHTS, host, |file| Network::read(rules.seats(), rules.target, file)).map(Self)
    }

    pub fn get(&self, rules: Rules) -> &Network<'static> {
        self.0.as_ref().unwrap_or_else(|| Network::built_in(rules.seats()))
    }

    /// Side 1's equity before a deal.
    pub fn static_value(&self, view: &View) -> Option<f64> {
        let equity = &self.get(view.rules).equity;
        Some(equity.of(Side::from_index(0), view.score, view.rules.target, view.next_mano).into())
    }
}

impl Network<'_> {
    /// Each slot's probability, and the chance to take the tricks if nobody bet from here on.
    pub fn predict(&self, state: &HandState, decision: &Decision) -> ([f32; SLOTS], f32) {
        let outputs = self.weights.forward(&features::of(state, decision));
        (slot_probs(&decision.actions, &outputs), sigmoid(outputs[SLOTS]))
    }

    pub fn choose(&self, state: &HandState, decision: &Decision, rng: &mut Rng) -> Option<Action> {
        let slots = &decision.actions;
        forced(slots).or_else(|| draw(slots, &self.predict(state, decision).0, rng))
    }

    /// The seat's match equity after this action and one rollout, in a hand whose cards are all known.
    pub fn rollout_after(
        &self,
        state: &HandState,
        seat: Seat,
        action: Action,
        mut rng: Rng,
    ) -> f32 {
        let mut state = state.clone();
        state.act(seat, action);
        while let Some(due) = state.hand.first_due()
            && let Some(action) = self.choose(&state, &Decision::new(&state.hand, due), &mut rng)
        {
            state.act(due, action);
        }
        state.equity_with(side_of(seat), [0, 0])
    }
}
