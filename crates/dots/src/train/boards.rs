//! The boards of training games. Each option of the game is either honoured or refused.

use std::ops::RangeInclusive;

use folkplay_core::{Error, Result, Spec};

use crate::rules::{BASE_DOT, KOMI, LOST_DOT, Options, RULES, SEATS, SIZE, START, Start};

/// What is not given is the trainer's to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardOptions {
    pub side: Option<usize>,
    pub start: Option<Start>,
}

impl BoardOptions {
    /// `game` has only the options that were given. The trainer can play on squares of these
    /// `sides`, from these `starts`.
    pub fn read(game: &Spec, sides: RangeInclusive<usize>, starts: &[Start]) -> Result<Self> {
        let usual = Spec::new(game.name()).with(RULES.name, "classic");
        let options = Options::read(&usual.clone().overridden_by(game))?;
        let refuse = |key: &str, wanted: String| {
            let given = game.get(key).unwrap_or_default();
            Err(Error::usage(format!(
                "this trainer cannot play with {key}={given}; give {wanted} or leave it out, \
                 since what it makes serves every game of Dots"
            )))
        };
        let (given, usual) = (options.spec(), Options::read(&usual)?.spec());
        for setting in [RULES, SEATS, KOMI, BASE_DOT, LOST_DOT] {
            if given.value(&setting) != usual.value(&setting) {
                return refuse(setting.name, format!("{}={}", setting.name, usual.value(&setting)));
            }
        }
        let side = game.get(SIZE.name).map(|_| options.size.width());
        if side.is_some_and(|side| side != options.size.height() || !sides.contains(&side)) {
            return refuse(SIZE.name, format!("a side from {} to {}", sides.start(), sides.end()));
        }
        let start = game.get(START.name).map(|_| options.start);
        if start.is_some_and(|start| !starts.contains(&start)) {
            let starts: Vec<_> = starts.iter().map(|start| format!("start={start}")).collect();
            return refuse(START.name, starts.join(", "));
        }
        Ok(Self { side, start })
    }
}
