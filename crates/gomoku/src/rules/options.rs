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
    "With swap2, seat 1 lays three stones and seat 2 picks a colour",
    &["free", "swap2"],
);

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
