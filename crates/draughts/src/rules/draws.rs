//! The federations' draw rules. Each is a count of moves that runs while its condition holds.

use serde::Serialize;

use super::{Bits, Move, Position, Square, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Draws {
    /// The Brazilian confederation's rules annex.
    Cbjd,
    Fmjd64,
    Fmjd,
    Wcdf,
    None,
}

/// What a count runs for. In all but the first, both sides have a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "draughts.ts", rename = "DrawRule"))]
pub enum Rule {
    #[strum(to_string = "only kings move, with no capture")]
    KingMoves,
    /// Up to two pieces against a lone king, or three against one on the long diagonal; in Brazil
    /// also two kings against two pieces. A capture from one such ending to another restarts nothing.
    #[strum(to_string = "a short ending")]
    ShortEnding,
    #[strum(to_string = "three pieces against a lone king")]
    ThreePieces,
    #[strum(to_string = "three or more kings against a lone king")]
    ThreeKings,
    #[strum(to_string = "four or five pieces, with no capture or crowning")]
    FivePieces,
    #[strum(to_string = "six or seven pieces, with no capture or crowning")]
    SevenPieces,
}

impl Rule {
    /// Whether a capture or a crowning starts its count again.
    #[inline(always)]
    pub fn can_restart(self) -> bool {
        matches!(self, Self::KingMoves | Self::FivePieces | Self::SevenPieces)
    }
}

impl Variant {
    pub const fn own_draws(self) -> Draws {
        match self {
            Self::International => Draws::Fmjd,
            Self::Brazilian => Draws::Cbjd,
            Self::Russian => Draws::Fmjd64,
            Self::English => Draws::Wcdf,
        }
    }
}

impl Draws {
    /// Each rule with its limit in plies, starting with [`Rule::KingMoves`].
    #[inline]
    pub fn rules(self) -> &'static [(Rule, u8)] {
        use Rule::*;
        match self {
            Self::Cbjd => &[(KingMoves, 40), (ShortEnding, 10)],
            Self::Fmjd64 => &[
                (KingMoves, 30),
                (ShortEnding, 10),
                (ThreeKings, 30),
                (FivePieces, 60),
                (SevenPieces, 120),
            ],
            Self::Fmjd => &[(KingMoves, 50), (ShortEnding, 10), (ThreePieces, 32)],
            Self::Wcdf => &[(KingMoves, 80)],
            Self::None => &[],
        }
    }

    /// The plies of king moves that draw.
    #[inline]
    pub fn king_move_limit(self) -> usize {
        self.rules().first().map_or(usize::MAX, |&(_, limit)| limit.into())
    }

    /// Whether a rule of material applies, given that both sides have a king.
    fn applies(self, rule: Rule, position: &Position, variant: Variant) -> bool {
        let mut sides = [position.own, position.other];
        sides.sort_by_key(|pieces| pieces.count_ones());
        let [fewer, more] = sides.map(Bits::count_ones);
        match (rule, fewer, more) {
            (Rule::ShortEnding, 1, ..=2) | (Rule::ThreePieces, 1, 3) => true,
            (Rule::ShortEnding, 1, 3) => {
                self != Self::Fmjd && variant.is_on_long_diagonal(Square::first_of(sides[0]))
            }
            (Rule::ShortEnding, 2, 2) => self == Self::Cbjd && position.kings.count_ones() >= 3,
            (Rule::ThreeKings, 1, _) => position.kings.count_ones() >= 4,
            (Rule::FivePieces, ..) => (4..=5).contains(&(fewer + more)),
            (Rule::SevenPieces, ..) => (6..=7).contains(&(fewer + more)),
            _ => false,
        }
    }
}

/// For each of the rules in force: 0 if its count is not running, or else one more than its plies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts([u8; 5]);

impl Counts {
    /// At the start of a game.
    pub fn new(position: &Position, draws: Draws, variant: Variant) -> Self {
        Self::default().next(position, false, true, draws, variant)
    }

    #[inline(always)]
    #[must_use]
    pub fn after(self, before: &Position, mv: Move, draws: Draws, variant: Variant) -> Self {
        // No count runs until there are kings.
        if before.kings == 0 {
            return Self([1, 0, 0, 0, 0]);
        }
        let converts = mv.is_capture() || mv.crowns;
        self.next(&before.after(mv), before.is_reversible(mv), converts, draws, variant)
    }

    #[inline(always)]
    fn next(
        self,
        now: &Position,
        is_king_move: bool,
        converts: bool,
        draws: Draws,
        variant: Variant,
    ) -> Self {
        let mut counts = [0; 5];
        counts[0] = if is_king_move { self.0[0].saturating_add(1) } else { 1 };
        // No rule of material applies while both sides have several pieces, and over seven in all.
        let is_ending = || {
            now.occupied().count_ones() <= 7
                || now.own.is_power_of_two()
                || now.other.is_power_of_two()
        };
        if (now.own & now.kings != 0) & (now.other & now.kings != 0) && is_ending() {
            for (index, &(rule, _)) in draws.rules().iter().enumerate().skip(1) {
                let restarts = converts && rule.can_restart();
                if draws.applies(rule, now, variant) {
                    counts[index] = if restarts { 1 } else { self.0[index].saturating_add(1) };
                }
            }
        }
        Self(counts)
    }

    /// Each count that is running: its rule, its plies and its limit.
    #[inline(always)]
    pub fn running(self, draws: Draws) -> impl Iterator<Item = (Rule, u8, u8)> {
        let counts = draws.rules().iter().zip(self.0);
        counts.filter_map(|(&(rule, limit), count)| Some((rule, count.checked_sub(1)?, limit)))
    }

    /// The rule by which the game is drawn, unless the mover has already lost.
    #[inline(always)]
    pub fn expired(self, draws: Draws) -> Option<Rule> {
        self.running(draws).find(|&(_, plies, limit)| plies >= limit).map(|(rule, ..)| rule)
    }

    /// The plies since the last man's move or capture.
    #[inline(always)]
    pub fn king_moves(self) -> usize {
        usize::from(self.0[0]) - 1
    }

    /// The same, as if a man had just moved.
    #[must_use]
    pub fn without_king_moves(mut self) -> Self {
        self.0[0] = 1;
        self
    }

    /// A game that is won within this many plies cannot be cut short, whatever ending it comes to.
    pub fn safe_plies(self, draws: Draws) -> usize {
        let left = draws.rules().iter().zip(self.0);
        let left = left.map(|(&(_, limit), count)| (limit + 1).saturating_sub(count));
        left.min().map_or(usize::MAX, usize::from)
    }
}
