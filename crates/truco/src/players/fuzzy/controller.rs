//! The controllers: which there are, and loading one and wiring it up by its variables' names.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use folkplay_core::{Error, Host, Result};
use folkplay_fuzzy::{Evaluator, System, Variable};
use strum::VariantNames;

use super::situation::{Input, Situation};

/// The built-in controllers, each a file name and its text, in the order of [`Role::ALL`].
pub const CONTROLLERS: [(&str, &str); 5] = [
    ("action.fis", include_str!("../../../assets/fuzzy/action.fis")),
    ("reaction.fis", include_str!("../../../assets/fuzzy/reaction.fis")),
    ("eleven.fis", include_str!("../../../assets/fuzzy/eleven.fis")),
    ("bluff.fis", include_str!("../../../assets/fuzzy/bluff.fis")),
    ("induction.fis", include_str!("../../../assets/fuzzy/induction.fis")),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Action,
    Reaction,
    Eleven,
    Bluff,
    Induction,
}

impl Role {
    pub const ALL: [Self; 5] =
        [Self::Action, Self::Reaction, Self::Eleven, Self::Bluff, Self::Induction];

    fn outputs(self) -> &'static [&'static str] {
        match self {
            Self::Action => &["raise", "card"],
            Self::Reaction => &["accept"],
            Self::Eleven => &["play"],
            Self::Bluff => &["bluff"],
            Self::Induction => &["feign", "raise_back"],
        }
    }
}

#[derive(Clone)]
pub struct Controller {
    pub role: Role,
    pub system: Arc<System>,
    /// What it was last asked with, in the system's order.
    pub readings: Vec<f64>,
    evaluator: Evaluator,
    inputs: Vec<Input>,
    results: Vec<f64>,
    /// Where each of the role's outputs is among the system's.
    places: Vec<usize>,
}

impl Controller {
    pub fn built_in(role: Role) -> Self {
        static ALL: LazyLock<[Controller; 5]> = LazyLock::new(|| {
            Role::ALL.map(|role| {
                let text = CONTROLLERS[role as usize].1;
                Controller::read(role, text.as_bytes()).expect("the built-in controllers are valid")
            })
        });
        ALL[role as usize].clone()
    }

    /// From the one file in `folder` that is named after the role.
    pub fn load(role: Role, folder: &str, host: &dyn Host) -> Result<Self> {
        let [fis, fcl] = ["fis", "fcl"].map(|format| format!("{folder}/{role}.{format}"));
        match (host.read(&fis)?, host.read(&fcl)?) {
            (Some(bytes), None) => Self::shared(role, bytes).map_err(|error| error.within(fis)),
            (None, Some(bytes)) => Self::shared(role, bytes).map_err(|error| error.within(fcl)),
            (Some(_), Some(_)) => {
                Err(Error::syntax(format!("{fis} and {fcl} both exist; keep one")))
            }
            (None, None) => Err(Error::syntax(format!(
                "there is no {fis} or {role}.fcl; `folkplay export truco FOLDER` writes a full set"
            ))),
        }
    }

    /// A match makes its players anew for every game, so the latest files are kept compiled.
    fn shared(role: Role, bytes: Vec<u8>) -> Result<Self> {
        const KEPT: usize = 32;
        static LATEST: Mutex<Vec<(Vec<u8>, Controller)>> = Mutex::new(Vec::new());
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, known)) = latest.iter().find(|it| it.1.role == role && it.0 == bytes) {
            return Ok(known.clone());
        }
        let controller = Self::read(role, &bytes)?;
        latest.insert(0, (bytes, controller.clone()));
        latest.truncate(KEPT);
        Ok(controller)
    }

    fn read(role: Role, bytes: &[u8]) -> Result<Self> {
        let system = System::read(bytes).map_err(|error| Error::syntax(error.to_string()))?;
        let input = |variable: &Variable| {
            variable.name().parse().map_err(|_| {
                let known = Input::VARIANTS.iter().copied();
                Error::syntax(Error::unknown("input", variable.name(), known).to_string())
            })
        };
        let place = |name: &&str| {
            let found = system.outputs().iter().position(|it| it.name().eq_ignore_ascii_case(name));
            found.ok_or_else(|| Error::syntax(format!("it needs an output named '{name}'")))
        };
        Ok(Self {
            role,
            readings: vec![0.0; system.inputs().len()],
            evaluator: system.compile(),
            inputs: system.inputs().iter().map(input).collect::<Result<_>>()?,
            results: vec![0.0; system.outputs().len()],
            places: role.outputs().iter().map(place).collect::<Result<_>>()?,
            system: Arc::new(system),
        })
    }

    /// The role's outputs, in its order.
    pub fn consult<const N: usize>(&mut self, situation: &Situation<'_>) -> [f64; N] {
        for (reading, &input) in self.readings.iter_mut().zip(&self.inputs) {
            *reading = situation.value(input);
        }
        // An edited controller may leave a gap or a range too narrow. It plays on as MATLAB would.
        let _ = self.evaluator.eval(&self.readings, &mut self.results);
        std::array::from_fn(|output| self.results[self.places[output]])
    }
}
