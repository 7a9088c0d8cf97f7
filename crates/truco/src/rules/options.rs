//! What players agree on before the first deal.

use folkplay_cards::{Card, Cards, seat_after};
use folkplay_core::{Result, Seat, Setting, Spec};
use strum::VariantNames;

pub const NAME: &str = "truco";
/// The points that win a match.
pub const TARGET: u8 = 12;

/// The number of values of [`Card::strength`].
pub const STRENGTHS: usize = Card::MANILHA as usize + 4;
/// 7 of diamonds, ace of spades, 7 of hearts, 4 of clubs.
const FIXED_MANILHAS: [Card; 4] =
    [Card::new(3, 0), Card::new(7, 1), Card::new(3, 2), Card::new(0, 3)];

pub const SEATS: Setting =
    Setting::one_of("seats", "One against one, pairs or trios", &["2", "4", "6"]);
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
    pub fn stakes(self) -> &'static [u8; 5] {
        if self == Self::Mineiro { &[2, 4, 6, 10, 12] } else { &[1, 3, 6, 9, 12] }
    }

    /// The score from which a hand with no raise wins the match: 11, or 10 in Mineiro.
    pub fn match_point(self) -> u8 {
        TARGET - self.stakes()[0]
    }

    pub fn has_vira(self) -> bool {
        matches!(self, Self::Paulista | Self::Limpo)
    }

    pub fn lowest_rank(self) -> u8 {
        if self == Self::Limpo { 4 } else { 0 }
    }

    pub fn deck(self) -> impl Iterator<Item = Card> {
        Cards(Cards::ALL.0 & u64::MAX << (4 * self.lowest_rank())).iter()
    }

    /// Weakest first: the rank after the vira's, or with no vira the fixed four.
    pub fn manilhas(self, vira: Option<Card>) -> [Card; 4] {
        vira.map_or(FIXED_MANILHAS, |vira| {
            let is_highest = vira.rank() + 1 == Card::MANILHA;
            let rank = if is_highest { self.lowest_rank() } else { vira.rank() + 1 };
            [0, 1, 2, 3].map(|suit| Card::new(rank, suit))
        })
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
        seat_after(seat, places, self.seats())
    }

    pub fn partners(self, seat: Seat) -> impl Iterator<Item = Seat> {
        (2..self.seats()).step_by(2).map(move |places| self.after(seat, places))
    }
}
