//! What players agree on before the first stone.

use folkplay_core::Setting;
use strum::VariantNames;

use super::Rule;

pub const RULES: Setting =
    Setting { name: "rules", about: "Which rows win", choices: Rule::VARIANTS, open: false };

pub const EDGE: Setting = Setting {
    name: "edge",
    about: "In caro: whether the edge of the board blocks a row",
    choices: &["open", "blocks"],
    open: false,
};

pub const OVERLINE: Setting = Setting {
    name: "closed-overline",
    about: "In caro: whether six or more win when both ends are blocked",
    choices: &["wins", "fails"],
    open: false,
};

pub const SIZE: Setting = Setting {
    name: "size",
    about: "The board: a side or WIDTHxHEIGHT, from 5 to 50",
    choices: &["15", "12", "20", "30", "50"],
    open: true,
};

pub const OPENING: Setting = Setting {
    name: "opening",
    about: "With swap2, seat 1 lays three stones and seat 2 picks a colour",
    choices: &["free", "swap2"],
    open: false,
};

pub const OPTIONS: &[Setting] = &[RULES, SIZE, EDGE, OVERLINE, OPENING];
