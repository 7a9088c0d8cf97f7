//! The betting on envido, or on flor where both sides have one.

use folkplay_core::Seat;
use serde::Serialize;

/// What a flor pays if the other side has none, and what each further flor adds.
pub const FLOR_POINTS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "envido.ts", rename = "EnvidoCall"))]
pub enum Call {
    Envido,
    Real,
    Falta,
    Flor,
    Contraflor,
    Resto,
}

impl Call {
    pub const COUNT: usize = 6;
    pub const OPENING: [Self; 3] = [Self::Envido, Self::Real, Self::Falta];

    pub fn is_of_flor(self) -> bool {
        matches!(self, Self::Flor | Self::Contraflor | Self::Resto)
    }

    /// Whether it is played for the falta, in place of the earlier calls.
    pub fn is_for_the_rest(self) -> bool {
        matches!(self, Self::Falta | Self::Resto)
    }
}

/// A call that awaits its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    pub call: Call,
    pub caller: Seat,
    /// What the best count gets if it is accepted, unless it is for the rest.
    pub points: u8,
    /// What the caller gets if it is refused.
    pub forfeit: u8,
}

impl Contest {
    pub fn open(call: Call, caller: Seat) -> Self {
        match call {
            Call::Flor => Self { call, caller, points: 4, forfeit: FLOR_POINTS },
            _ => Self { call, caller, points: 0, forfeit: 0 }.raised(call, caller),
        }
    }

    #[must_use]
    pub fn raised(self, call: Call, caller: Seat) -> Self {
        let more = match call {
            Call::Envido | Call::Contraflor => 2,
            Call::Real => 3,
            Call::Falta | Call::Flor | Call::Resto => 0,
        };
        Self { call, caller, points: self.points + more, forfeit: self.points.max(1) }
    }

    /// The calls that may answer it.
    pub fn higher(self) -> &'static [Call] {
        match self.call {
            Call::Envido if self.points == 2 => &Call::OPENING,
            Call::Envido => &[Call::Real, Call::Falta],
            Call::Real => &[Call::Falta],
            Call::Flor => &[Call::Contraflor, Call::Resto],
            Call::Contraflor => &[Call::Resto],
            Call::Falta | Call::Resto => &[],
        }
    }
}
