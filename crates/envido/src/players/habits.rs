//! How a beginner bets on the envido: by its count alone, and without bluffing.

use crate::rules::Call;

/// What a point of its count adds to the logit of a call.
pub const CALL_SLOPE: f64 = 0.4;
/// It accepts a call with so many points fewer than it makes one with.
pub const ACCEPTING_MARGIN: f64 = 4.0;

/// By how much a count exceeds the one with which it makes this call half of the time.
pub fn surplus(count: u8, call: Call, has_muestra: bool) -> f64 {
    let (plain, with_a_muestra) = match call {
        Call::Envido => (27.0, 29.0),
        Call::Real => (33.0, 35.0),
        Call::Falta => (36.0, 39.0),
        Call::Flor => (28.0, 33.0),
        Call::Contraflor => (35.0, 40.0),
        Call::Resto => (40.0, 46.0),
    };
    f64::from(count) - if has_muestra { with_a_muestra } else { plain }
}
