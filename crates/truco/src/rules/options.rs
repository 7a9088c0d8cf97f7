//! What players agree on before the first deal.

use folkplay_core::{Result, Seat, Setting, Side, Spec};
use strum::VariantNames;

pub const NAME: &str = "truco";
/// The points that win a match.
pub const TARGET: u8 = 12;

/// Partners sit opposite each other.
pub fn side_of(seat: Seat) -> Side {
    Side::from_index(seat.index() % 2)
}

const SEATS: Setting = Setting::one_of("seats", "One against one, or pairs", &["2", "4"]);
const MODE: Setting =
    Setting::one_of("mode", "The deck, the manilhas and the stakes", Mode::VARIANTS);
const RERAISE: Setting =
    Setting::one_of("reraise", "Whether a raise may be answered with a higher one", &["on", "off"]);
const FERRO: Setting = Setting::one_of(
    "ferro",
    "Whether cards are seen when both sides are on eleven",
    &["seen", "blind"],
);
pub const OPTIONS: &[Setting] = &[SEATS, MODE, RERAISE, FERRO];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// The vira makes the manilhas.
    Paulista,
    /// Fixed manilhas, and hands worth two.
    Mineiro,
    /// Paulista with the fixed manilhas.
    Velha,
    /// Paulista without the 4s to 7s.
    Limpo,
}

impl Mode {
    /// What a hand is worth after each raise.
    pub fn stakes(self) -> [u8; 5] {
        if self == Self::Mineiro { [2, 4, 6, 10, 12] } else { [1, 3, 6, 9, 12] }
    }

    /// The score from which a hand with no raise wins the match: 11, or 10 in Mineiro.
    pub fn match_point(self) -> u8 {
        TARGET - self.stakes()[0]
    }

    pub fn has_vira(self) -> bool {
        matches!(self, Self::Paulista | Self::Limpo)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    seats: u8,
    pub mode: Mode,
    pub reraise: bool,
    pub blind_ferro: bool,
}

impl Rules {
    pub fn from_spec(spec: &Spec) -> Result<Self> {
        Ok(Self {
            seats: spec.choice(&SEATS)?,
            mode: spec.choice(&MODE)?,
            reraise: spec.choice::<String>(&RERAISE)? == "on",
            blind_ferro: spec.choice::<String>(&FERRO)? == "blind",
        })
    }

    pub fn spec(self) -> Spec {
        Spec::new(NAME)
            .with(SEATS.name, self.seats)
            .with(MODE.name, self.mode)
            .with(RERAISE.name, if self.reraise { "on" } else { "off" })
            .with(FERRO.name, if self.blind_ferro { "blind" } else { "seen" })
    }

    pub fn seats(self) -> usize {
        self.seats.into()
    }

    /// The seat that plays `places` after this one.
    pub fn after(self, seat: Seat, places: usize) -> Seat {
        // Both table sizes are powers of two.
        Seat::from_index((seat.index() + places) & (self.seats() - 1))
    }
}
