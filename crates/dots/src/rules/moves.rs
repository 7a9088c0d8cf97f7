//! Moves, and how they are written.

use std::fmt;

use folkplay_core::{Error, Result, message};

use super::{Chain, Point, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// A dot, and under Polish rules the chains declared with it: `3,4/3,4;4,5;3,6;2,5`. With no
    /// dot it is `skip`, which only a record may hold: files give one seat several dots in a row.
    Play(Option<Point>, Vec<Chain>),
    Ground,
    /// The players have agreed to stop: `count`. Under Polish rules the pools may follow, as chains
    /// or as `none`; by default they are the largest there are.
    Count(Option<Vec<Chain>>),
}

impl Move {
    pub const SKIP: Self = Self::Play(None, Vec::new());

    /// A dot that declares nothing.
    pub const fn dot(point: Point) -> Self {
        Self::Play(Some(point), Vec::new())
    }

    /// Reads a move for a board of this size, without looking at what stands on it.
    pub fn read(text: &str, size: Size) -> Result<Self> {
        let text = text.to_lowercase();
        let mut parts = text.split('/').map(str::trim);
        let (head, tail): (_, Vec<_>) = (parts.next().unwrap_or_default(), parts.collect());
        let chain = |text: &&str| {
            Chain::new(text.split(';').map(|dot| size.read_point(dot)).collect::<Result<_>>()?)
        };
        let chains = || tail.iter().map(chain).collect::<Result<Vec<_>>>();
        Ok(match (head, tail.as_slice()) {
            ("ground", []) => Self::Ground,
            ("ground", _) => {
                let why = message!("dots-after-ground", "nothing may follow ground");
                return Err(Error::syntax(why));
            }
            ("pass", _) => {
                return Err(Error::illegal(message!("no-passing", "there is no passing")));
            }
            ("count", []) => Self::Count(None),
            ("count", ["none"]) => Self::Count(Some(Vec::new())),
            ("count", _) => Self::Count(Some(chains()?)),
            ("skip", _) => Self::Play(None, chains()?),
            (point, _) => Self::Play(Some(size.read_point(point)?), chains()?),
        })
    }

    /// The chains that are written with it.
    pub fn chains(&self) -> &[Chain] {
        match self {
            Self::Play(_, chains) | Self::Count(Some(chains)) => chains,
            Self::Ground | Self::Count(None) => &[],
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(Some(point), _) => write!(f, "{point}"),
            Self::Play(None, _) => f.write_str("skip"),
            Self::Ground => f.write_str("ground"),
            Self::Count(Some(pools)) if pools.is_empty() => f.write_str("count/none"),
            Self::Count(_) => f.write_str("count"),
        }?;
        self.chains().iter().try_for_each(|chain| write!(f, "/{chain}"))
    }
}
