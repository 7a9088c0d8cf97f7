//! What players agree on before the first stone.

use folkplay_core::{Result, Setting, Spec};
use strum::VariantNames;

use super::{Rule, Rules};

pub const RULES: Setting = Setting::one_of("rules", "Which rows win", Rule::VARIANTS);

pub const EDGE: Setting = Setting::one_of(
    "edge",
    "In caro: whether the edge of the board blocks a row",
    &["open", "blocks"],
);

pub const OVERLINE: Setting = Setting::one_of(
    "closed-overline",
    "In caro: whether six or more win when both ends are blocked",
    &["wins", "fails"],
);

pub const SIZE: Setting = Setting::open(
    "size",
    "The board: a side or WIDTHxHEIGHT, from 5 to 50",
    &["15", "12", "20", "30", "50"],
);

pub const OPENING: Setting = Setting::one_of(
    "opening",
    "A fair start: Swap2 under any rule, or in renju Soosyrv-8 or Taraguchi-10",
    Opening::VARIANTS,
);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Opening {
    Free,
    Swap2,
    Soosyrv8,
    Taraguchi10,
}

impl Opening {
    /// Whether it is one of renju's own. Under those, a player may also pass.
    pub fn is_renjus(self) -> bool {
        matches!(self, Self::Soosyrv8 | Self::Taraguchi10)
    }
}

pub const OPTIONS: &[Setting] = &[RULES, SIZE, EDGE, OVERLINE, OPENING];

impl Rules {
    pub fn from_spec(spec: &Spec) -> Result<Self> {
        let rule = spec.choice(&RULES)?;
        let is_changed = |setting: &Setting| -> Result<bool> {
            Ok(spec.choice::<String>(setting)? != setting.choices[0])
        };
        Ok(Self {
            rule,
            edge_blocks: is_changed(&EDGE)? && matches!(rule, Rule::Caro | Rule::CaroExact),
            closed_overline_fails: is_changed(&OVERLINE)? && rule == Rule::Caro,
        })
    }
}
