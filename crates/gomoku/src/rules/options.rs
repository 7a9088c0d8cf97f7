//! What players agree on before the first stone.

use folkplay_core::Setting;
use strum::VariantNames;

use super::Rule;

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

pub const SIZE: Setting = Setting {
    name: "size",
    about: "The board: a side or WIDTHxHEIGHT, from 5 to 50",
    choices: &["15", "12", "20", "30", "50"],
    open: true,
};

pub const OPENING: Setting = Setting::one_of(
    "opening",
    "With swap2, seat 1 lays three stones and seat 2 picks a colour",
    &["free", "swap2"],
);

pub const OPTIONS: &[Setting] = &[RULES, SIZE, EDGE, OVERLINE, OPENING];
