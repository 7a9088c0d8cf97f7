//! The options of a game.

use folkplay_core::{Error, Result, Seat, Setting, Spec, message};
use folkplay_text::quote;
use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

use super::{Margin, NAME, Size};

pub const RULES: Setting =
    Setting::one_of("rules", "How dots are captured, and how the game ends", Rules::VARIANTS);
pub const SIZE: Setting = Setting::open(
    "size",
    "The board: a side or WIDTHxHEIGHT, from 3 to 52",
    &["39x32", "10", "15", "20", "25", "30"],
);
pub const START: Setting =
    Setting::one_of("start", "The dots that stand at the start", Start::VARIANTS);
pub const SEATS: Setting =
    Setting::one_of("seats", "How many play; more than two under classic rules", &["2", "3", "4"]);
pub const KOMI: Setting =
    Setting::open("komi", "Points given to the second seat, in steps of 0.5", &["0", "0.5"]);
pub const BASE_DOT: Setting = Setting::one_of(
    "base-dot",
    "The points for capturing a dot that has formed a base",
    &["1", "2", "3"],
);
pub const LOST_DOT: Setting = Setting::one_of(
    "lost-dot",
    "The points taken off for each of one's own dots lost",
    &["0", "2", "3"],
);

pub const OPTIONS: &[Setting] = &[RULES, SIZE, START, SEATS, KOMI, BASE_DOT, LOST_DOT];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "dots.ts"))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Rules {
    /// Automatic capture, and grounding.
    Russian,
    /// Automatic capture.
    Classic,
    /// Declared captures, and pools are counted.
    Polish,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Start {
    Cross,
    Empty,
    DoubleCross,
    FourCrosses,
}

/// What a captured dot is worth, beyond the usual point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DotValues {
    /// To its captor, if it has formed a base.
    pub base_bonus: i32,
    /// Off its owner's score.
    pub penalty: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub rules: Rules,
    pub size: Size,
    pub start: Start,
    pub seats: usize,
    pub komi: Margin,
    pub values: DotValues,
}

impl Options {
    pub fn read(spec: &Spec) -> Result<Self> {
        let komi = Margin::read(spec.value(&KOMI)).ok_or_else(|| {
            let (komi, most) = (quote(spec.value(&KOMI)), Margin::MAX_POINTS);
            Error::usage(message!(
                "dots-komi",
                "komi is {komi}; give a multiple of 0.5 from {least} to {most}",
                komi,
                least = -most,
                most
            ))
        })?;
        let options = Self {
            rules: spec.choice(&RULES)?,
            size: spec.value(&SIZE).parse()?,
            start: spec.choice(&START)?,
            seats: spec.choice(&SEATS)?,
            komi,
            values: DotValues {
                base_bonus: spec.choice::<i32>(&BASE_DOT)? - 1,
                penalty: spec.choice(&LOST_DOT)?,
            },
        };
        if options.seats > 2 && options.rules != Rules::Classic {
            let Self { rules, seats, .. } = options;
            return Err(Error::usage(message!(
                "dots-for-two",
                "{rules} rules are for two; {seats} seats need rules=classic",
                rules,
                seats
            )));
        }
        Ok(options)
    }

    pub fn spec(&self) -> Spec {
        Spec::new(NAME)
            .with(RULES.name, self.rules)
            .with(SIZE.name, self.size)
            .with(START.name, self.start)
            .with(SEATS.name, self.seats)
            .with(KOMI.name, self.komi)
            .with(BASE_DOT.name, self.values.base_bonus + 1)
            .with(LOST_DOT.name, self.values.penalty)
    }

    /// Who moves after `seat`.
    pub fn next(&self, seat: Seat) -> Seat {
        Seat::from_index(if seat.index() + 1 == self.seats { 0 } else { seat.index() + 1 })
    }
}
