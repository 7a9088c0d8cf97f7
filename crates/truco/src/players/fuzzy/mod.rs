//! `fuzzy`: the classic agent. Its controllers, in `assets/fuzzy`, say how likely each move is;
//! this code tells them what is on the table and draws a move by those chances.

mod aggression;
mod controller;
mod reasoning;
mod situation;
#[cfg(test)]
mod tests;

use folkplay_core::{
    Analysis, Explanation, Host, Limits, Line, Player, PlayerInfo, PlayerKind, Result, Setting,
    Spec, Task, Watch,
};
use strum::VariantNames;

pub use self::controller::CONTROLLERS;
use self::controller::{Controller, Role};
use self::reasoning::Trace;
use self::situation::{Input, Situation};
use crate::rules::{Action, Move, Phase, Truco, View};
use folkplay_cards::players::probability::sample_to_front;

const STYLE: Setting = Setting::one_of(
    "style",
    "Intermediate bluffs; advanced also feigns weakness and raises back",
    Style::VARIANTS,
);
const DIR: Setting = Setting::path("dir", "A folder of controllers; see `folkplay export truco`");

pub const KIND: PlayerKind<Truco> = PlayerKind {
    info: PlayerInfo {
        name: "fuzzy",
        about: "Rules of thumb in fuzzy logic. It bluffs, and explains itself after each hand",
        options: &[STYLE, DIR],
    },
    build: |spec, _, host| Ok(Box::new(Fuzzy::new(spec, host)?)),
};

#[derive(Clone, Copy, strum::EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Style {
    Advanced,
    Intermediate,
    Basic,
}

impl Style {
    fn roles(self) -> &'static [Role] {
        match self {
            Self::Basic => &Role::ALL[..3],
            Self::Intermediate => &Role::ALL[..4],
            Self::Advanced => &Role::ALL,
        }
    }
}

struct Fuzzy {
    controllers: Vec<Controller>,
    last: Trace,
}

impl Fuzzy {
    fn new(spec: &Spec, host: &dyn Host) -> Result<Self> {
        let load = |&role: &Role| match spec.get(DIR.name) {
            Some("") => Controller::load(role, ".", host),
            Some(folder) => Controller::load(role, folder, host),
            None => Ok(Controller::built_in(role)),
        };
        let roles = spec.choice::<Style>(&STYLE)?.roles();
        Ok(Self {
            controllers: roles.iter().map(load).collect::<Result<_>>()?,
            last: <_>::default(),
        })
    }

    /// A controller's outputs, or zeros if this style goes without it.
    fn consult<const N: usize>(&mut self, role: Role, situation: &Situation<'_>) -> [f64; N] {
        self.controllers.get_mut(role as usize).map_or([0.0; N], |controller| {
            self.last.consulted.push(role);
            controller.consult(situation)
        })
    }

    fn decide(&mut self, view: &View) {
        let (hand, seat) =
            view.hand.as_ref().zip(view.seat).expect("a seat that is due has a hand");
        let (situation, legal) = (Situation::new(view, hand, seat), hand.actions(seat));
        let (held, aggression) = (situation.held().to_vec(), situation.value(Input::Aggression));
        self.last = Trace { held, aggression, ..Trace::default() };
        match hand.phase {
            Phase::Answering { asker: None, .. } => self.answer(Role::Eleven, &situation, &legal),
            Phase::Answering { .. } => self.answer(Role::Reaction, &situation, &legal),
            // In a blind hand there is nothing to go by.
            _ if self.last.held.is_empty() => self.last.consider(legal[0], 1.0),
            _ => self.play(&situation, &legal),
        }
    }

    fn play(&mut self, situation: &Situation<'_>, legal: &[Action]) {
        let [raise, card] = self.consult(Role::Action, situation);
        let may_raise = legal.contains(&Action::Raise);
        let [bluff] = if may_raise { self.consult(Role::Bluff, situation) } else { [0.0] };
        let [feign, _] = self.consult(Role::Induction, situation);
        let card_for = |choice: u8| match situation.card(choice) {
            hide @ Action::Hide(Some(card)) if !legal.contains(&hide) => Action::Play(card),
            action => action,
        };
        self.last.consider(card_for(1), feign);
        if may_raise {
            self.last.consider(Action::Raise, raise);
            self.last.consider(Action::Raise, bluff);
        }
        // Between two choices of card, the nearer is the likelier.
        let card = card.max(0.0);
        self.last.consider(card_for(card.ceil() as u8), card.fract());
        self.last.consider(card_for(card as u8), 1.0);
    }

    fn answer(&mut self, role: Role, situation: &Situation<'_>, legal: &[Action]) {
        let [accept] = self.consult(role, situation);
        if legal.contains(&Action::Raise) {
            let [_, raise_back] = self.consult(Role::Induction, situation);
            self.last.consider(Action::Raise, raise_back);
        }
        self.last.consider(Action::Accept, accept);
        self.last.consider(Action::Fold, 1.0);
    }
}

impl Player<Truco> for Fuzzy {
    fn think(&mut self, view: &View, mut task: Task<'_, Move>) -> Analysis<Move> {
        self.decide(view);
        sample_to_front(&mut self.last.chances, |&(_, chance)| chance, &mut task.rng);
        let line = |&(action, chance): &(Action, f64)| Line {
            probability: Some(chance),
            ..Line::estimated(vec![Move::Act(action)], 0.5)
        };
        let lines = self.last.chances.iter().take(task.limits.lines.max(1)).map(line).collect();
        Analysis { lines, depth: 0, nodes: self.last.consulted.len() as u64 }
    }

    fn policy(&mut self, view: &View, _: &Limits, _: &dyn Watch) -> Option<Vec<(Move, f64)>> {
        self.decide(view);
        Some(self.last.chances.iter().map(|&(action, it)| (Move::Act(action), it)).collect())
    }

    fn explain(&self) -> Option<Explanation> {
        reasoning::explain(&self.last, &self.controllers)
    }
}
