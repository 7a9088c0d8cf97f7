//! The value of a move or of a list of pools: a point, if any, and then `.chain` for each chain.

use folkplay_core::Result;
use folkplay_core::sgf::{letters, read_point};

use crate::rules::{Chain, Point, Size};

pub fn read(value: &str, size: Size) -> Result<(Option<Point>, Vec<Chain>)> {
    // A long chain may be broken across lines.
    let value: String = value.split_whitespace().collect();
    let (point, chains) = value.split_once('.').unwrap_or((&value, ""));
    let point = (!point.is_empty()).then(|| read_point(point, size)).transpose()?;
    let chains = chains.split('.').filter(|chain| !chain.is_empty());
    Ok((point, chains.map(|chain| Chain::from_letters(chain, size)).collect::<Result<_>>()?))
}

pub fn write<'a>(point: Option<Point>, chains: impl Iterator<Item = &'a Chain>) -> String {
    let mut value = point.map(letters).unwrap_or_default();
    for chain in chains {
        value.push('.');
        value.extend(chain.iter().chain(chain.first()).copied().map(letters));
    }
    value
}
