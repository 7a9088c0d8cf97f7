//! The score, and who wins by it.

use folkplay_core::{Outcome, Seat, Side};

use super::{Chain, Count, Dots, End, FIRST, Margin, Rules, SECOND};

impl Dots {
    /// The Polish count with these pools, or else with the largest.
    pub(crate) fn count(&self, pools: Option<&[Chain]>) -> Option<Count> {
        let owned = |pool: &Chain| Some((self.board.cell(pool[0]).dot?, pool.clone()));
        let pools =
            || pools.map_or_else(|| self.board.pools(), |it| it.iter().filter_map(owned).collect());
        (self.options.rules == Rules::Polish).then(|| self.board.count(pools(), self.mover))
    }

    /// By seat: the points for captured dots.
    pub(crate) fn scores(&self) -> Vec<i32> {
        match &self.end {
            Some(End::Agreed(Some(count))) => count.dots.into(),
            _ => Seat::all(self.options.seats).map(|seat| self.board.score(seat)).collect(),
        }
    }

    /// By seat: what decides the game if it ends so. Only the differences mean anything.
    fn totals(&self, end: &End) -> Vec<Margin> {
        let points = match end {
            End::Grounded => vec![self.board.lead_after_grounding(self.mover), 0],
            End::Agreed(Some(count)) => vec![count.lead, 0],
            End::Full | End::Agreed(None) => self.scores(),
        };
        let mut totals: Vec<Margin> = points.into_iter().map(|points| Margin(2 * points)).collect();
        totals[SECOND.index()].0 += self.options.komi.0;
        totals
    }

    /// The first seat's lead over the best of the others, if the game ends so.
    pub(crate) fn margin(&self, end: &End) -> Margin {
        let totals = self.totals(end);
        Margin(totals[FIRST.index()].0 - totals[1..].iter().max().map_or(0, |it| it.0))
    }

    /// Who leads alone among these seats, if the game ends so.
    pub(super) fn outcome(&self, end: &End, seats: impl Iterator<Item = Seat>) -> Outcome {
        let totals = self.totals(end);
        outcome_by_score(seats.map(|seat| (seat, totals[seat.index()].0)))
    }
}

/// The seat with the highest total wins, unless another has as much.
pub fn outcome_by_score(totals: impl Iterator<Item = (Seat, i32)>) -> Outcome {
    let (mut outcome, mut highest) = (Outcome::Drawn, i32::MIN);
    for (seat, total) in totals {
        if total >= highest {
            let alone = Outcome::Won(Side::from_index(seat.index()));
            (outcome, highest) = (if total > highest { alone } else { Outcome::Drawn }, total);
        }
    }
    outcome
}
